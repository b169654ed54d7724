package galaxy

import (
	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/moderation"
	"galacticdynasty/gd/game"
)

// mailboxSize is the most letters, and the most other notices, that a player can look back through.
const mailboxSize = 500

// readOwn reads something of the caller's empire; with no empire, the id is 0.
func readOwn[T any](v *Visit, read func(db *data.Tx, empireID int64) (T, error)) (T, error) {
	return data.Read(v.g.engine.Store, func(db *data.Tx) (value T, err error) {
		id, err := db.EmpireOf(v.player.ID)
		if err != nil {
			return value, err
		}
		return read(db, id)
	})
}

// Notices returns the mailbox, newest first.
func (v *Visit) Notices() ([]StoredNotice, error) {
	return readOwn(v, func(db *data.Tx, id int64) ([]StoredNotice, error) { return db.Mailbox(id, mailboxSize) })
}

// Unseen returns what the player has not seen yet, oldest first.
func (v *Visit) Unseen() ([]StoredNotice, error) {
	return readOwn(v, func(db *data.Tx, id int64) ([]StoredNotice, error) { return db.UnseenNotices(id, mailboxSize) })
}

// History returns the empire's score after each turn, oldest first.
func (v *Visit) History() ([]TurnScore, error) { return readOwn(v, (*data.Tx).TurnScores) }

// MarkSeen records that the player has seen these notices.
func (v *Visit) MarkSeen(ids ...int64) error { return v.eachNotice(ids, (*data.Tx).MarkSeen) }

// Report asks the sysop to look at some words. If it cannot be taken, the error is a game.Refusal.
func (v *Visit) Report(what Reportable) error {
	return v.changeAsRuler(func(t *engine.Tx, e *data.Empire) error { return moderation.File(t, e, what) })
}

// Lookalike returns another empire that a letter's writer could be taken for. Its Name is empty if there is none.
func (v *Visit) Lookalike(writer game.Ref) (Row, error) {
	return engine.Query(v.g.engine, func(t *engine.Tx) (Row, error) { return moderation.Lookalike(t, writer) })
}

// Discard deletes notices.
func (v *Visit) Discard(ids ...int64) error { return v.eachNotice(ids, (*data.Tx).DeleteNotice) }

func (v *Visit) eachNotice(ids []int64, change func(db *data.Tx, empireID, id int64) error) error {
	if len(ids) == 0 {
		return nil
	}
	return v.g.engine.Store.Update(func(db *data.Tx) error {
		empireID, err := db.EmpireOf(v.player.ID)
		for _, id := range ids {
			if err == nil {
				err = change(db, empireID, id)
			}
		}
		return err
	})
}
