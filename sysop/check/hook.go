package check

import (
	"slices"
	"strings"

	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/game/text"
	"galacticdynasty/gd/sysop/hook"
	"galacticdynasty/gd/sysop/report"
)

// checkHook does not run it, since that would post something.
func (c *checker) checkHook() {
	if !hook.IsSet(c.Config) {
		return
	}
	setting := config.Setting{Key: "bbs.on_event"}
	path, err := hook.Program(c.Config)
	if err != nil {
		c.problemf("%s", c.atLinef(setting, "bbs.on_event cannot be run: %v", err))
		return
	}
	if at := slices.IndexFunc(c.Config.BBS.OnEvent, needsShell); at > 0 {
		c.warningf("%s", c.atLinef(setting, "bbs.on_event has %q, which the program gets as it stands, since no shell runs it; "+
			"write paths in full, and put pipes and redirections in a script", c.Config.BBS.OnEvent[at]))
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

func needsShell(word string) bool {
	return slices.Contains([]string{">", ">>", "<", "|", "&", "&&", "2>&1"}, word) || strings.HasPrefix(word, "~/")
}
