package check

import (
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy"
)

// checkRecords reports whether every record can be read.
func (c *checker) checkRecords(g *galaxy.Galaxy) (sound bool) {
	findings, err := g.DamagedRecords()
	if err != nil {
		findings = append(findings, err)
	}
	for _, finding := range findings {
		c.problemf("%v", finding)
	}
	return len(findings) == 0
}

// checkBackups reads every backup, since one that has rotted is found otherwise only when it is needed.
func (c *checker) checkBackups() {
	for _, path := range data.Backups(c.Config.BBS.DataDir) {
		if err := data.VerifyBackup(path); err != nil {
			c.warningf("the backup %s cannot be used (%v); delete it, and run gd backup", path, err)
		}
	}
}

// clearOldProbes removes what a killed check left in a folder.
func clearOldProbes(dir string) {
	_ = data.RemoveStale(dir, `^\.gd-check-\d+$`, time.Minute) // the probe that follows reports an unwritable folder
}
