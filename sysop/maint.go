package sysop

import (
	"errors"
	"flag"
	"fmt"
	"strings"
	"time"

	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game/text"
	"galacticdynasty/gd/sysop/bulletin"
)

func maintCommand() command {
	return command{
		name:    "maint",
		aliases: []string{"maintenance"},
		summary: "Do the day's work, read and send packets, and write the bulletins",
		details: "Run it every few minutes, or whenever mail arrives. Callers can play meanwhile.",
		setup: func(flags *flag.FlagSet) action {
			asJSON := jsonFlag(flags)
			return func(a *app, _ []string) error {
				g, err := a.openGalaxy()
				if err != nil {
					return err
				}
				return a.runMaintenance(g, *asJSON)
			}
		},
	}
}

func (a *app) runMaintenance(g *galaxy.Galaxy, asJSON bool) error {
	progress, done := a.progressBar()
	summary, err := a.maintain(g, progress)
	done()
	a.warnOfMembership(g)
	if asJSON {
		return errors.Join(err, a.printJSON(summary))
	}
	a.printf("Packets: %d applied, %d forwarded, %d duplicates, %d ignored, %d set aside, %d sent.\n",
		summary.Applied, summary.Forwarded, summary.Duplicates, summary.Ignored, summary.SetAside, summary.Sent)
	if summary.SetAside > 0 {
		a.printf("See why with: gd league aside\n")
	}
	return err
}

func (a *app) maintain(g *galaxy.Galaxy, progress galaxy.Progress) (galaxy.Summary, error) {
	summary, err := g.Maintain(progress)
	a.logFile.Prune()
	return summary, errors.Join(err, bulletin.Update(g, a.build.Version))
}

// maintainQuietly is maintenance after a call, whose failure is not the caller's concern.
func (a *app) maintainQuietly(g *galaxy.Galaxy) {
	if _, err := a.maintain(g, nil); err != nil {
		a.log.Error("maintenance failed", "error", err)
	}
}

// progressBar shows a long run's progress at a terminal; done erases it.
func (a *app) progressBar() (progress galaxy.Progress, done func()) {
	const longRun = 500 // packets
	if !isTerminal(a.stderr) {
		return nil, func() {}
	}
	var drawn time.Time
	width := 0
	progress = func(done, total int) {
		if total < longRun || time.Since(drawn) < 100*time.Millisecond {
			return
		}
		filled := 30 * min(done, total) / total
		line := fmt.Sprintf("Packets [%s%s] %s of %s", strings.Repeat("#", filled), strings.Repeat(".", 30-filled),
			text.Commas(int64(done)), text.Commas(int64(total)))
		fmt.Fprintf(a.stderr, "\r%-*s", width, line)
		drawn, width = time.Now(), max(width, len(line))
	}
	return progress, func() {
		if width > 0 {
			fmt.Fprintf(a.stderr, "\r%*s\r", width, "")
		}
	}
}
