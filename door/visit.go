package door

import (
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"time"

	"github.com/gdamore/tcell/v2"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game"
)

// doubleEnter is how soon after the Enter that closed a panel a second is taken for a slip.
const doubleEnter = 600 * time.Millisecond

// visit is the state that all screens share, and the screen that holds the others.
type visit struct {
	Options
	stay    *galaxy.Visit
	stack   *ansi.Stack
	clock   clock
	display func(galaxy.Prefs) // nil at the local terminal

	// The game as it was last loaded. It is only ever shown, never saved.
	view   galaxy.View
	state  *game.State
	rules  *game.Rules
	empire *game.Empire // nil until one is founded; the last one seen after it ends
	ledger game.Ledger
	advice game.Advice
	boards map[int]galaxy.Board // by node; loaded when first wanted

	word      string    // about the last action; any key clears it
	alert     string    // about something from outside; it stays until the dashboard takes a key
	heard     int64     // the newest dispatch that the player has been told of
	awaited   game.Ref  // where the last key sent an armada or spies
	closedAt  time.Time // when the last key was an Enter that closed a panel
	refreshed time.Time
	failing   bool   // the last poll failed
	ending    string // why the visit ended, unless the player chose to
}

func newVisit(o Options, now func() time.Time) *visit {
	if o.Log == nil {
		o.Log = slog.New(slog.DiscardHandler)
	}
	return &visit{Options: o, clock: newClock(now, o.TimeLeft, o.IdleLimit)}
}

func (v *visit) open() error {
	if v.display != nil {
		v.display(v.stay.Prefs())
	}
	if err := v.load(); err != nil {
		return err
	}
	v.alert, v.stack = "", ansi.NewStack(v.title())
	return nil
}

// load takes a new view of the game.
func (v *visit) load() error {
	view, err := v.stay.View()
	if err != nil {
		return err
	}
	v.view, v.state, v.rules, v.boards = view, view.State, view.State.Rules, nil
	if view.Empire != nil {
		v.empire, v.ledger, v.advice = view.Empire, v.state.Forecast(view.Empire), v.state.Advise(view.Empire)
	}
	v.hear(view.Recent)
	return nil
}

// hear raises the alert for dispatches that have just come, newest first. A battle outranks the rest.
func (v *visit) hear(recent []galaxy.Dispatch) {
	fresh := slices.DeleteFunc(slices.Clone(recent), func(d galaxy.Dispatch) bool { return d.Seen || d.ID <= v.heard })
	if len(fresh) == 0 {
		return
	}
	v.heard = fresh[0].ID
	v.alert = headline(fresh[max(0, slices.IndexFunc(fresh, func(d galaxy.Dispatch) bool { return d.Battle != nil }))].Notice)
	if more := len(fresh) - 1; more > 0 {
		v.alert += fmt.Sprintf(", and %d more", more)
	}
}

// showAwaited opens the report from another board for a player who has touched no key since sending for it.
func (v *visit) showAwaited() {
	for _, d := range v.view.Recent {
		if d.Seen {
			return // the word of its sending: all before it is older
		}
		ours := d.Intel != nil || d.Battle != nil && d.Battle.Attacker.Is(v.empire.Ref())
		if ours && v.awaited.Name != "" && d.From.Is(v.awaited) && v.onDashboard() {
			v.word, v.alert, v.awaited = "", "", game.Ref{}
			v.stack.Go(ansi.Open(v.read(d)))
			return
		}
	}
}

// reload is load during play: an empire that has ended, by any hand, takes its screens with it.
func (v *visit) reload() {
	before := v.view
	if v.note(v.load()) != nil || before.Empire == nil {
		return
	}
	if e := v.view.Empire; e == nil || e.ID != before.Empire.ID || v.view.Season != before.Season {
		why := before.Empire.Name + " is no more."
		if v.view.Season != before.Season {
			why = "The season is over, and a new one has begun. " + v.champion(time.Time{})
		}
		v.alert, v.stack = "", ansi.NewStack(v.title())
		v.stack.Go(ansi.Open(widget.Message("The end of an age", why)))
	}
}

// do takes an action, and returns the dispatches that it brought the player.
func (v *visit) do(action game.Action) ([]galaxy.Dispatch, error) {
	out, err := v.stay.Do(action)
	v.reload()
	if out.Delayed {
		v.alert = ansi.Warn("The mail is held up. What you sent is safe, and leaves when it can.")
	}
	return out.Dispatches, v.note(err)
}

func (v *visit) check(question func(*game.State, *game.Empire) error) error {
	return v.note(v.stay.Check(question))
}

var errFault = errors.New("something went wrong, and nothing was changed; the sysop's log has the details")

// note passes a refusal on. Any other error goes to the log, and comes back worded for the caller.
func (v *visit) note(err error) error {
	if err == nil || galaxy.Refused(err) {
		return err
	}
	v.Log.Error("the door could not reach the game", slog.String("error", err.Error()))
	return errFault
}

func (v *visit) tell(word string) { v.word = word }

func (v *visit) onDashboard() bool {
	_, is := v.stack.Top().(*dashboard)
	return is
}

func (v *visit) enterWasDoubled() bool { return v.clock.now().Sub(v.closedAt) < doubleEnter }

// Update implements ansi.Screen.
func (v *visit) Update(ev ansi.Event) ansi.Step {
	if ev.Refresh {
		return v.tick()
	}
	v.clock.keyPressed()
	inPanel := !v.onDashboard()
	if v.word, v.awaited = "", (game.Ref{}); !inPanel {
		v.alert = ""
	}
	v.stack.Update(ev)
	if v.closedAt = (time.Time{}); inPanel && ev.Key == tcell.KeyEnter {
		v.closedAt = v.clock.now()
	}
	if v.stack.Depth() == 0 {
		return ansi.Close()
	}
	return ansi.Stay()
}

func (v *visit) tick() ansi.Step {
	if v.ending = v.clock.expired(); v.ending != "" {
		v.Log.Info("caller timed out", slog.String("caller", v.stay.Name()), slog.String("why", v.ending))
		return ansi.Close()
	}
	changed, err := v.stay.Changed()
	if !v.failing {
		_ = v.note(err) // once, not ten times a second
	}
	_, isLive := v.stack.Top().(live)
	switch v.failing = err != nil; {
	case changed && !v.failing:
		v.reload()
		v.showAwaited()
	case isLive && v.clock.now().Sub(v.refreshed) >= time.Second:
	case v.clock.moved():
		return ansi.Stay()
	default:
		return ansi.Idle()
	}
	v.refreshed = v.clock.now()
	v.stack.Update(ansi.Event{Refresh: true})
	return ansi.Stay()
}

// live is a screen of things that change without the player's own game changing. It is refreshed every second.
type live struct{ ansi.Screen }

// Draw implements ansi.Screen. What must not be missed goes on the dashboard's
// spare line, or else on the bottom row, which panels leave free.
func (v *visit) Draw(c *ansi.Canvas) {
	v.stack.Draw(c)
	urgent := v.urgent()
	if urgent == "" {
		return
	}
	c.Announce("* " + urgent)
	if !v.onDashboard() {
		c.Put(0, ansi.Rows-1, ansi.Left(" "+urgent, ansi.Width))
		c.Highlight(0, ansi.Rows-1, ansi.Width)
	}
}

func (v *visit) urgent() string {
	if warning := v.clock.warning(); warning != "" {
		return ansi.Warn(warning)
	}
	if v.alert != "" && v.view.Unread > 0 && v.onDashboard() {
		return v.alert + ansi.Drawn("   "+widget.Hint("D", "to read"))
	}
	return v.alert
}

// now is the game's time, which a rehearsal may have moved.
func (v *visit) now() time.Time { return v.Galaxy.Now() }

func (v *visit) date(t time.Time) string { return t.In(v.now().Location()).Format("2 Jan 15:04") }

// hour names a time within the next day or so.
func (v *visit) hour(t time.Time) string { return t.In(v.now().Location()).Format("Mon 15:04") }
