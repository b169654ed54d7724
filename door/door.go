// Package door is a caller's visit: the screens of the game, a file for each,
// and the loop that keeps them current. It holds no rule: a screen reads a
// galaxy.View, asks package game what an action would do, and has galaxy do it.
//
// It is the program's own package and may change.
package door

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"runtime/debug"
	"time"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/galaxy"
)

const (
	// pollEvery is how often the door asks whether the game has changed.
	pollEvery = 100 * time.Millisecond
	// crowdedPollEvery is that on a crowded board, where asking would cost more than playing.
	crowdedPollEvery = 400 * time.Millisecond
	// watchedPollEvery is that in a server, where a change wakes the visit and only its clocks need polling.
	watchedPollEvery = 3 * time.Second
	// dismissalTime is how long the farewell may take when the server is stopping.
	dismissalTime = 400 * time.Millisecond
)

// Options describe one visit.
type Options struct {
	Galaxy *galaxy.Galaxy
	Config *config.Config
	Log    *slog.Logger
	Caller galaxy.Caller
	// TimeLeft is what the BBS allows. Zero, or more than a day, is no limit.
	TimeLeft time.Duration
	// IdleLimit is how long the caller may press no key. Zero is no limit.
	IdleLimit time.Duration
	// Hosted says that a BBS takes the screen back when the visit ends.
	Hosted  bool
	Version string
	// Lobby, if set, finds out who the Caller is.
	Lobby *Lobby
	// Guest says that the caller is another board's, and gets no account here.
	Guest bool
	// OwnDisplay says that the caller chooses a display at their own end, so the player's settings do not apply.
	OwnDisplay bool
	// CloseNight is set only in the demo, where a key on the map ends the day.
	CloseNight func() error
}

// Play runs a visit over a caller's line, which it leaves open. The player's
// own display settings override mode. Quitting, hanging up, running out of
// time and the end of ctx are all ordinary endings, and return nil. The line
// must fail a write that stalls, as a line.Line does. If the cause of ctx's
// end is a game.Refusal, the caller is told it.
func Play(ctx context.Context, line io.ReadWriter, mode ansi.Mode, o Options) error {
	return NewCall(line, mode).Play(ctx, o)
}

// PlayLocal runs a visit at the program's own terminal.
func PlayLocal(ctx context.Context, o Options) error {
	term, err := ansi.OpenLocal()
	if err != nil {
		return err
	}
	defer term.Close()
	return newVisit(o, time.Now).run(ctx, term)
}

func (v *visit) run(ctx context.Context, term ansi.Terminal) error {
	err := v.playRecovering(ctx, term)
	if cause := context.Cause(ctx); !galaxy.Refused(cause) {
		v.leave()
	} else {
		defer v.leave() // the caller is told first, in case the database is busy
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(context.WithoutCancel(ctx), dismissalTime)
		defer cancel()
		err = cause
	}
	switch {
	case errors.Is(err, errLeftLobby):
		err = nil
	case errors.Is(err, ansi.ErrHangUp), ctx.Err() != nil:
		v.Log.Info("caller hung up", slog.String("caller", v.Caller.Alias))
		return nil
	case galaxy.Refused(err):
		v.ending, err = err.Error(), nil
	case err != nil:
		v.Log.Error("the door failed", slog.String("error", err.Error()))
		v.ending = "Sorry: the game has hit a fault and must close. All that you did is saved, and the sysop's log " +
			"has the details."
	}
	c := ansi.NewCanvas(term.Plain())
	v.drawFarewell(c)
	if term.Show(ctx, c) == nil {
		v.holdFarewell(ctx, term)
	}
	return err
}

func (v *visit) leave() {
	if v.session != nil {
		_ = v.callerError(v.session.Leave()) // presence lapses by itself
	}
}

// playRecovering is the visit up to its leaving, with a panic as its error.
func (v *visit) playRecovering(ctx context.Context, term ansi.Terminal) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			v.Log.Error("panic", slog.String("cause", fmt.Sprint(cause)), slog.String("stack", string(debug.Stack())))
			err = fmt.Errorf("panic: %v", cause)
		}
	}()
	if v.Lobby != nil {
		if err := v.signIn(ctx, term); err != nil {
			return err
		}
	}
	if v.session, err = v.Galaxy.Approach(v.Caller); err != nil {
		return err
	}
	if err := v.open(); err != nil {
		return err
	}
	// The call is recorded while the caller reads the title.
	return ansi.RunAfter(ctx, term, v, pollEvery, v.session.Arrive)
}
