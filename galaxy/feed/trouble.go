package feed

import (
	"slices"
	"strings"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

// The causes of trouble.
const (
	CauseSetAside = "set_aside"
	CauseSilence  = "silence"
	CauseOutbox   = "outbox"
	CauseClock    = "clock"
	CauseLeague   = "league"
	CauseReferee  = "referee"
	CauseDamage   = "damage"
	CauseEdit     = "edit"
	CauseAudit    = "audit"
	CauseReport   = "report"
	CauseMail     = "mail"
)

// Trouble is something that the sysop should act on.
type Trouble struct {
	Cause  string
	Text   string // with the cure
	Node   int    // the other board that it concerns, if any
	Report int64  // the number of a report of abuse
	// Key tells it from others of its cause. A Mark that has risen makes it new again.
	Key  string
	Mark int64
}

// Troubles takes all the present troubles of some causes, and records those that are new.
func (r Recorder) Troubles(causes []string, present []Trouble) error {
	told, err := r.DB.ToldTroubles()
	if data.IsStorageError(err) {
		return err
	}
	fresh, keep := review(told, causes, present)
	for _, t := range fresh {
		if err := r.Trouble(t); err != nil {
			return err
		}
	}
	return r.DB.SaveToldTroubles(keep)
}

// TroublesHaveChanged reports whether Recorder.Troubles would have anything to do.
func (b Book) TroublesHaveChanged(causes []string, present []Trouble) (bool, error) {
	told, err := data.Read(b.Store, (*data.Tx).ToldTroubles)
	if data.IsStorageError(err) {
		return false, err
	}
	_, keep := review(told, causes, present)
	return err != nil || !slices.Equal(told, keep), nil
}

// ClaimSurvey reports true once an hour, which is often enough to look for trouble that only time brings.
func (b Book) ClaimSurvey() (bool, error) {
	if last, err := data.Read(b.Store, (*data.Tx).Surveyed); err == nil && b.Now().Sub(last).Abs() < time.Hour {
		return false, nil
	}
	return true, b.Store.Update(func(db *data.Tx) error { return db.SaveSurveyed(b.Now()) })
}

// HasToldOfDamage reports whether the database has been able to store that it is damaged.
func (b Book) HasToldOfDamage() bool {
	told, err := data.Read(b.Store, (*data.Tx).ToldTroubles)
	return err == nil && slices.ContainsFunc(told, func(t data.ToldTrouble) bool { return t.Cause == CauseDamage })
}

// review returns the troubles that are new, and the list to keep. One that has cleared is
// forgotten, so that it is told if it comes back.
func review(told []data.ToldTrouble, causes []string, present []Trouble) (fresh []Trouble, keep []data.ToldTrouble) {
	keep = slices.DeleteFunc(slices.Clone(told), func(old data.ToldTrouble) bool {
		return slices.Contains(causes, old.Cause) && !slices.ContainsFunc(present, func(t Trouble) bool { return t.is(old) })
	})
	for _, t := range present {
		switch at := slices.IndexFunc(keep, t.is); {
		case at < 0:
			fresh, keep = append(fresh, t), append(keep, data.ToldTrouble{Cause: t.Cause, Key: t.Key, Mark: t.Mark})
		case t.Mark > keep[at].Mark:
			fresh, keep[at].Mark = append(fresh, t), t.Mark
		}
	}
	return fresh, keep
}

func (t Trouble) is(old data.ToldTrouble) bool { return t.Cause == old.Cause && t.Key == old.Key }

// Trouble records one at the moment that it happens. One that lasts is for Troubles.
func (r Recorder) Trouble(t Trouble) error {
	return r.Record(data.FeedEvent{Kind: KindTrouble, Text: text.CleanLine(strings.ReplaceAll(t.Text, "\n", "; "), game.MaxLetter),
		FeedDetails: data.FeedDetails{Cause: t.Cause, Node: t.Node, Report: t.Report}}, "")
}
