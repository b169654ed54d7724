package check

import (
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/sysop/report"
)

func (c *checker) checkSetback(g *galaxy.Galaxy) {
	summary, warnings, err := report.Setback(g)
	if err != nil {
		c.problemf("%v", err)
	} else if summary != "" {
		c.warningf("%s", summary)
	}
	for _, warning := range warnings {
		c.warningf("%s", warning)
	}
}
