package data

import (
	"database/sql"
	"errors"

	"galacticdynasty/gd/game/gazette"
)

// Boast is what a ruler sent to the Gazette. No id is used twice.
type Boast struct {
	gazette.Boast
	Issue    int64
	PlayerID int64
	Removed  bool
}

// AddBoast stores one, and drops those for issues before the oldest that is kept.
func (t *Tx) AddBoast(b Boast, oldestIssue int64) error {
	return errors.Join(t.exec("DELETE FROM boasts WHERE issue < ?", oldestIssue),
		t.exec("INSERT INTO boasts (issue, player_id, empire_id, first_id, name, text) VALUES (?, ?, ?, ?, ?, ?)",
			b.Issue, b.PlayerID, b.By.ID, b.By.FirstID, b.By.Name, b.Text))
}

// Boasts returns those for an issue and all later ones, oldest first.
func (t *Tx) Boasts(fromIssue int64) ([]Boast, error) {
	return list(t, func(r *sql.Rows, b *Boast) error {
		return r.Scan(&b.ID, &b.Issue, &b.PlayerID, &b.By.ID, &b.By.FirstID, &b.By.Name, &b.Text, &b.Removed)
	}, "SELECT id, issue, player_id, empire_id, first_id, name, text, removed FROM boasts WHERE issue >= ? ORDER BY id", fromIssue)
}

// RemoveBoast marks one as not to be printed.
func (t *Tx) RemoveBoast(id int64) error {
	return t.exec("UPDATE boasts SET removed = 1 WHERE id = ?", id)
}
