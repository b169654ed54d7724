package cli

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game/text"
	"galacticdynasty/gd/sysop/bulletin"
	"galacticdynasty/gd/sysop/report"
)

// RunMaintenance is Maintain with a progress bar and a printed summary.
func (a *App) RunMaintenance(g *galaxy.Galaxy, asJSON bool) error {
	progress, done := a.progressBar()
	summary, err := a.maintain(g, progress)
	defer a.AwaitHook(g, err)
	done()
	a.warnOfMembership(g)
	a.warnOfClock(g)
	if asJSON {
		return errors.Join(err, a.PrintJSON(summary))
	}
	a.Printf("Packets: %d applied, %d forwarded, %d duplicates, %d ignored, %d set aside, %d sent.\n",
		summary.Applied, summary.Forwarded, summary.Duplicates, summary.Ignored, summary.SetAside, summary.Sent)
	if summary.SetAside > 0 {
		a.Printf("See why with: gd league aside\n")
	}
	waiting, _ := g.Moderation().Waiting() // gd check reports what cannot be read
	for _, line := range report.Unattended(waiting) {
		a.Printf("%s\n", line)
	}
	return err
}

func (a *App) warnOfClock(g *galaxy.Galaxy) {
	settings, _ := g.Settings() // maintenance has reported a game that cannot be read
	if err := errors.Join(settings.ClockDoubt, a.Config.BBS.ZoneProblem()); err != nil {
		a.Warnf("%v", err)
	}
}

// Maintain runs the game's maintenance, prunes old logs and updates the bulletins. It does not wait for the hook.
func (a *App) Maintain(g *galaxy.Galaxy, progress galaxy.Progress) (galaxy.Summary, error) {
	if a.waker != nil {
		defer a.waker.Retry()
	}
	return a.maintain(g, progress)
}

func (a *App) maintain(g *galaxy.Galaxy, progress galaxy.Progress) (galaxy.Summary, error) {
	summary, err := g.Maintain(progress)
	a.noteTroubles(g, err == nil && summary.Applied == 0)
	if settings, err := g.Settings(); err == nil && settings.ClockDoubt == nil {
		a.LogFile.Prune()
	}
	return summary, errors.Join(err, bulletin.Update(g, a.Build.Version))
}

// MaintainQuietly runs maintenance after a call. A failure goes to the log and not to the caller.
func (a *App) MaintainQuietly(g *galaxy.Galaxy) {
	if _, err := a.Maintain(g, nil); err != nil {
		a.Log.Error("maintenance failed", "error", err)
	}
}

// progressBar shows a long run's progress at a terminal; done erases it.
func (a *App) progressBar() (progress galaxy.Progress, done func()) {
	const longRun = 500 // packets
	if !IsTerminal(a.Stderr) {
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
		fmt.Fprintf(a.Stderr, "\r%-*s", width, line)
		drawn, width = time.Now(), max(width, len(line))
	}
	return progress, func() {
		if width > 0 {
			fmt.Fprintf(a.Stderr, "\r%*s\r", width, "")
		}
	}
}

// warnOfMembership warns if the league has not admitted this board and something is wrong.
func (a *App) warnOfMembership(g *galaxy.Galaxy) {
	m, err := g.Membership()
	if err == nil && !m.Admitted && m.Trouble != nil {
		a.Warnf("%v", m.Trouble)
	}
}

// WarnOfUnsentPackets tells the sysop when an order's packets could not leave.
func (a *App) WarnOfUnsentPackets(g *galaxy.Galaxy) {
	health, _ := g.Health() // the order is saved either way, and maintenance reports the error
	for _, h := range health {
		if h.Waiting > 0 && g.Config().League.Classic() {
			a.Warnf("%s for node %d must wait for a working outbox; gd maint says why",
				text.Count(int64(h.Waiting), "packet", "packets"), h.Node)
		}
	}
}
