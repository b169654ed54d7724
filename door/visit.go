package door

import (
	"errors"
	"log/slog"
	"reflect"
	"time"

	"github.com/gdamore/tcell/v2"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/advisor"
)

// doubleEnter is the time within which an Enter counts as an accident. It runs from the Enter that
// closed a panel or, in plain mode, from a letter that needed no Enter.
const doubleEnter = 600 * time.Millisecond

// visit is the state that all screens share, and the screen that holds the others.
type visit struct {
	Options
	session *galaxy.Visit
	stack   *ansi.Stack
	clock   clock
	display func(galaxy.Prefs) // nil at the local terminal, and in a browser

	// The game as it was last loaded. It is only ever shown, never saved.
	view   galaxy.View
	state  *game.State
	rules  *game.Rules
	empire *game.Empire // nil until one is founded; the last one seen after it ends
	ledger game.Ledger
	advice advisor.Advice
	front  *galaxy.Frontier           // nil in a season without one, and until an empire is founded
	boards map[int]galaxy.LeagueBoard // by node; loaded when first wanted

	mapLoaded time.Time
	thread    *thread // nil unless the chancellor is showing the way
	steward   stewardship

	status      string // about the last action; any key clears it
	alert       string // about something that another did; it stays until the dashboard takes a key
	flash       flash
	lastAlerted int64     // the newest notice that the player has been told of
	awaited     game.Ref  // where the last key sent an armada or spies
	closedAt    time.Time // when the last key was an Enter that closed a panel
	hotkeyAt    time.Time // when the last key was a letter that acted by itself
	mayBeText   bool      // unless it proves to have begun an answer
	typing      bool      // the last frame's prompt had an answer under way
	plain       bool      // the last frame was for plain mode
	refreshed   time.Time
	failing     bool   // the last poll failed
	ending      string // why the visit ended, unless the player chose to

	telling       ansi.Screen // the open panel of tidings, if any
	tellingDepth  int         // its place in the stack
	interruptedAt time.Time   // when one last opened by itself
	toldOfSeason  bool

	opened      int   // how much of the opening is past
	letterShown int64 // the latest of the rivals' letters that this call has opened
	nightShown  int64 // the latest night that this call has opened
	reignSeen   reign
}

func newVisit(o Options, now func() time.Time) *visit {
	if o.Log == nil {
		o.Log = slog.New(slog.DiscardHandler)
	}
	return &visit{Options: o, clock: newClock(now, o.TimeLeft, o.IdleLimit)}
}

func (v *visit) open() error {
	if v.display != nil {
		v.display(v.session.Prefs())
	}
	if err := v.loadRealm(); err != nil { // the title has no need of the map
		return err
	}
	v.resetScreens(v.title(), nil)
	return nil
}

// resetScreens replaces every screen with a first one, under a panel unless that is nil.
func (v *visit) resetScreens(first, panel ansi.Screen) {
	v.alert, v.stack, v.telling = "", ansi.NewStack(first), nil
	v.stack.Go(ansi.Open(panel))
}

// load takes a new view of the game.
func (v *visit) load() error {
	if err := v.loadRealm(); err != nil {
		return err
	}
	return v.loadMap()
}

// loadRealm takes a new view of all but the Frontier's map, which is slow to decode.
func (v *visit) loadRealm() error {
	view, err := v.session.View()
	if err != nil {
		return err
	}
	v.view, v.state, v.rules, v.boards = view, view.State, view.State.Rules, nil
	if view.Empire != nil {
		v.empire, v.ledger, v.advice = view.Empire, v.state.Forecast(view.Empire), advisor.Advise(v.state, view.Empire)
	}
	v.alertNewNotices(view.Recent)
	return nil
}

// mapLife is how long a caller who only ends turns may go without seeing comrades' orders.
const mapLife = 15 * time.Second

func (v *visit) loadMap() (err error) {
	v.front, err = v.session.Frontier()
	v.mapLoaded = v.clock.now()
	v.completeAdvice()
	return err
}

func (v *visit) completeAdvice() {
	v.adviseOnFrontier()
	v.followThread()
}

// loadAfterAction is load, but keeps the map unless a night or the action has changed it.
func (v *visit) loadAfterAction() error {
	before := v.view
	if err := v.loadRealm(); err != nil {
		return err
	}
	e, night := v.view.Empire, v.view.Nightfall
	if v.front == nil || e == nil || night == nil || before.Empire == nil || e.ID != before.Empire.ID || !night.Same(v.front.Nightfall) ||
		!reflect.DeepEqual(e.Front, before.Empire.Front) || v.clock.now().Sub(v.mapLoaded) >= mapLife {
		return v.loadMap()
	}
	v.front.Reckon(v.rules, e)
	v.completeAdvice()
	return nil
}

// reload loads a new view during play. If the empire or the season has ended, it closes every screen and says so.
func (v *visit) reload() { v.reloadBy(v.load) }

func (v *visit) reloadBy(load func() error) {
	before := v.view
	if v.callerError(load()) != nil || before.Empire == nil {
		return
	}
	switch e := v.view.Empire; {
	case v.view.Season != before.Season && v.view.HasTidings:
		v.resetScreens(v.title(), nil)
		v.openTidings()
	case v.view.Season != before.Season && e == nil:
		v.resetScreens(v.title(), widget.Message("The end of an age", "A new season has begun."))
	case e == nil || e.ID != before.Empire.ID:
		why := before.Empire.Name + " is no more. You can found another empire."
		v.resetScreens(v.title(), widget.Message("The end of an age", why))
	}
}

// do takes an action, and returns the notices that it brought the player.
func (v *visit) do(action game.Action) ([]galaxy.StoredNotice, error) {
	out, err := v.session.Do(action)
	v.reloadBy(v.loadAfterAction)
	if out.Delayed {
		v.alert = ansi.Warn("The mail is held up. What you sent is safe, and leaves when it can.")
	}
	return out.Notices, v.callerError(err)
}

func (v *visit) check(question func(*game.State, *game.Empire) error) error {
	return v.callerError(v.session.Check(question))
}

var errFault = errors.New("something went wrong, and nothing was changed; the sysop's log has the details")

// callerError passes a refusal on. Any other error goes to the log, and comes back worded for the caller.
func (v *visit) callerError(err error) error {
	if err == nil || galaxy.Refused(err) {
		return err
	}
	v.Log.Error("the door could not reach the game", slog.String("error", err.Error()))
	return errFault
}

func (v *visit) setStatus(word string) { v.status = word }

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
	if v.clock.now().Sub(v.interruptedAt) < doubleEnter {
		return ansi.Idle() // the key was meant for the screen beneath
	}
	sinceHotkey := v.clock.now().Sub(v.hotkeyAt)
	v.hotkeyAt = time.Time{}
	if v.plain && ev.Key == tcell.KeyEnter && sinceHotkey < doubleEnter && (!v.mayBeText || !v.typing) {
		return ansi.Idle() // a client that sends whole lines puts an Enter after every letter
	}
	top, inPanel := v.stack.Top(), !v.onDashboard()
	v.status, v.awaited = "", game.Ref{}
	if !inPanel {
		v.alert = ""
	}
	v.stack.Update(ev)
	v.continueOpening()
	v.tellAfterKey(top)
	v.closedAt = time.Time{}
	if inPanel && ev.Key == tcell.KeyEnter {
		v.closedAt = v.clock.now()
	}
	if stayed := inPanel && v.stack.Top() == top; ev.Letter() > ' ' && (!stayed || !v.typing) {
		v.hotkeyAt, v.mayBeText = v.clock.now(), stayed
	}
	if v.stack.Depth() == 0 {
		return ansi.Close()
	}
	return ansi.Stay()
}

// Pace implements ansi.Paced. A crowded board is polled less often, unless the caller waits for a report.
func (v *visit) Pace() time.Duration {
	if v.replaying() {
		return frameTime
	}
	if _, isLive := v.stack.Top().(live); v.Wake() != nil && !isLive {
		return watchedPollEvery
	}
	if v.session.Crowded() && v.awaited == (game.Ref{}) {
		return crowdedPollEvery
	}
	return pollEvery
}

// Wake implements ansi.Woken.
func (v *visit) Wake() <-chan struct{} { return v.session.Wake() }

func (v *visit) tick() ansi.Step {
	if v.view.Banned {
		v.Log.Info("call ended", slog.String("caller", v.session.Name()), slog.String("why", galaxy.ErrBanned.Error()))
		v.ending = galaxy.ErrBanned.Error()
		return ansi.Close()
	}
	v.ending = v.clock.expired()
	if v.ending != "" {
		v.Log.Info("caller timed out", slog.String("caller", v.session.Name()), slog.String("why", v.ending))
		return ansi.Close()
	}
	changed, err := v.session.Changed()
	if !v.failing {
		_ = v.callerError(err) // once, not ten times a second
	}
	_, isLive := v.stack.Top().(live)
	v.failing = err != nil
	switch {
	case changed && !v.failing:
		v.reload()
		v.showAwaited()
		v.tellOfNight()
		v.interrupt()
	case v.replaying():
	case isLive && v.clock.now().Sub(v.refreshed) >= time.Second:
	case v.flash.ends(v.clock.now()), v.clock.moved():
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
// spare line, or else on the bottom row, which panels leave free. A screen with its keys there lends it for a moment.
func (v *visit) Draw(c *ansi.Canvas) {
	v.plain = c.Plain()
	v.stack.Draw(c)
	v.typing = c.Typing()
	urgent := v.alertLine()
	if urgent == "" {
		return
	}
	c.Announce("* " + urgent)
	y, stays := ansi.Rows-1, v.clock.warning() != ""
	if !v.onDashboard() && (stays || !c.ShowsKey(y) || v.flash.shows(urgent, v.clock.now())) {
		c.Put(0, y, ansi.Left(" "+urgent, ansi.Width))
		c.Highlight(0, y, ansi.Width)
	}
}

// now is the game's time, which a rehearsal may have moved.
func (v *visit) now() time.Time { return v.Galaxy.Now() }
