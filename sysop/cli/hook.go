package cli

import (
	"errors"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/sysop/hook"
	"galacticdynasty/gd/sysop/report"
)

// hookPatience is the longest that "gd maint" waits for bbs.on_event.
const hookPatience = 2 * time.Second

// openWithHook opens the game so that the events which this process records reach the hook, if there is one.
func (a *App) openWithHook() (*galaxy.Galaxy, error) {
	options := a.GalaxyOptions()
	if hook.IsSet(a.Config) && !a.RunsHook {
		a.waker = hook.NewWaker(a.Config, a.Log)
		options.OnEvent = a.waker.Nudge
	}
	g, err := galaxy.Open(a.Config, options)
	if err != nil {
		return nil, err
	}
	a.OnExit(g.Close)
	if a.waker != nil {
		a.waker.Watch(g.Feed())
		a.OnExit(a.waker.Close)
	}
	return g, nil
}

// noteTroubles ends a run of maintenance by making events of what needs the sysop.
func (a *App) noteTroubles(g *galaxy.Galaxy, idle bool) {
	if err := report.NoteTroubles(g, idle); err != nil {
		a.Log.Error("trouble could not be made an event", "error", err)
	}
}

// AwaitHook ends "gd maint", whose outcome it is given. It has the hook try whatever waits, and allows it a moment.
// The game is nil if it did not open.
func (a *App) AwaitHook(g *galaxy.Galaxy, outcome error) {
	if !hook.IsSet(a.Config) {
		return
	}
	damaged := errors.Is(outcome, data.ErrDamaged) || errors.Is(outcome, data.ErrMissing)
	if outcome == nil {
		hook.ClearAlarm(a.Config)
	} else if damaged && (g == nil || !g.Feed().HasToldOfDamage()) {
		_ = hook.RaiseAlarm(a.Config, outcome, a.Now()) // it fails if the folder is gone too, which the outcome reports
	}
	if a.waker == nil {
		a.waker = hook.NewWaker(a.Config, a.Log)
	}
	a.waker.Linger(hookPatience)
	if g == nil {
		return
	}
	if q, err := g.Feed().Queue(); err == nil && q.Failure != "" {
		a.Warnf("%s", report.HookFailure(q, g.Now()))
	}
}
