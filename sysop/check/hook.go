package check

import (
	"galacticdynasty/gd/game/text"
	"galacticdynasty/gd/sysop/hook"
	"galacticdynasty/gd/sysop/report"
)

// checkHook does not run it, since that would post something.
func (c *checker) checkHook() {
	if !hook.IsSet(c.Config) {
		return
	}
	path, err := hook.Program(c.Config)
	if err != nil {
		c.problemf("bbs.on_event cannot be run: %v", err)
		return
	}
	if g := c.game; g != nil {
		switch q, err := g.Feed().Queue(); {
		case err != nil:
			return // it is the game's fault, which has been reported
		case q.Failure != "":
			c.problemf("%s", report.HookFailure(q, g.Now()))
			return
		case q.Waiting > 0 && !g.Feed().Store.HookRuns():
			c.warningf("%s for bbs.on_event; the next gd maint or gd hook sees to that",
				text.Count(q.Waiting, "event waits", "events wait"))
		}
	}
	c.okf("bbs.on_event is %s; gd hook --test tries it", path)
}
