package console

import (
	"path/filepath"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/data"
	"galacticdynasty/gd/sysop/report"
)

func (c *console) openBackups() ansi.Step {
	return ansi.Open(menuPanel("Backups", func() ([]string, []widget.Item) {
		items := []widget.Item{{Key: 'S', Label: "Save a backup now", Do: c.saveBackup}}
		if c.backups > 0 {
			items = append(items, widget.Item{Key: 'R', Label: "Restore one", Do: c.chooseBackup,
				Help: "The game that it replaces is kept."})
		}
		return []string{"Maintenance takes a backup each day. Both of these are safe while people play."}, items
	}))
}

func (c *console) saveBackup() ansi.Step {
	path, err := c.Game.Backup("")
	return ansi.Swap(resultPanel("Backup", err, "Saved as "+path))
}

func (c *console) chooseBackup() ansi.Step {
	paths := data.Backups(c.Game.Config().BBS.DataDir)
	table := listPanel("Restore", 2, func() (report.List, error) { return report.Backups(paths, c.Game.Now()), nil })
	table.Choose = func(row int) ansi.Step {
		name := report.OneLine(filepath.Base(paths[row]))
		return c.confirm("Restore", report.RestoreQuestion(name), func() ([]string, error) {
			kept, err := c.Restore(paths[row])
			if err != nil {
				return nil, err
			}
			if kept != "" {
				kept = filepath.Base(kept)
			}
			return report.Restored(c.Game, name, kept)
		})
	}
	return ansi.Open(table)
}
