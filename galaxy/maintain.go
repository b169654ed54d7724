package galaxy

import (
	"errors"
	"fmt"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/intake"
	"galacticdynasty/gd/game/text"
	"galacticdynasty/gd/ibbs"
)

// maintenancePatience is how long a run waits for another to finish.
const maintenancePatience = 10 * time.Minute

// Maintain does the day's work, reads the inbox, and sends scores and whatever
// else is queued. It does all that it can: the error joins what it could not,
// and nothing is lost by it. Progress may be nil.
func (g *Galaxy) Maintain(progress Progress) (Summary, error) {
	unlock, err := g.engine.Store.Lock(data.MaintenanceLock, maintenancePatience)
	if err != nil {
		return Summary{}, err
	}
	defer unlock()

	// The day's packets stay queued, to be counted with the rest.
	start, err := g.engine.Write((*engine.Tx).RunDueJobs)
	if err != nil {
		return Summary{}, err
	}
	var summary Summary
	problems := []error{g.backupAndPrune(start), start.Conflict()}
	switch {
	case !start.InLeague():
		_, err = g.engine.UpdateUnpublished((*engine.Tx).RecallOverdue)
	case start.Conflict() == nil:
		summary, err = g.exchangePackets(start.Format, progress)
	}
	problems = append(problems, err)

	report, err := g.engine.Publish(engine.PublishPatience)
	summary.Sent += report.Sent
	problems = append(problems, err)
	for _, w := range report.Waiting {
		problems = append(problems, waitingError(w))
	}
	if summary != (Summary{Ignored: summary.Ignored}) {
		g.engine.Log.Info("maintenance", "applied", summary.Applied, "forwarded", summary.Forwarded, "duplicates",
			summary.Duplicates,
			"ignored", summary.Ignored, "set_aside", summary.SetAside, "sent", summary.Sent)
	}
	return summary, errors.Join(problems...)
}

func waitingError(w ibbs.Waiting) error {
	return fmt.Errorf("%s for node %d cannot leave: %w; make or mend its outbox, and they go with the next run",
		text.Count(int64(w.Packets), "packet", "packets"), w.Dest, w.Err)
}

// exchangePackets reads the inbox, then queues what the league should hear.
func (g *Galaxy) exchangePackets(f engine.Format, progress Progress) (Summary, error) {
	summary, unread, inboxErr := intake.Run(g.engine, f, progress)
	_, err := g.engine.UpdateUnpublished(func(t *engine.Tx) error {
		if !t.InLeague() {
			return nil
		}
		if err := errors.Join(t.DB.DateListings(t.Now), t.Format.Maintain(unread)); err != nil {
			return err
		}
		return t.SendScores()
	})
	return summary, errors.Join(inboxErr, err)
}
