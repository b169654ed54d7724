package data

import (
	"fmt"
	"testing"
)

func TestImportOfTheFirstReleaseIsRecognised(t *testing.T) {
	for _, c := range []struct{ name, league, player, want string }{
		{"imported", `{"imported_at":"2030-01-01T00:00:00Z"}`, `{}`, "true 1 0 1"},
		{"imported, then reset", `{}`, `{"imported":true}`, "true 0 0 0"},
		{"never imported", `{}`, `damaged`, "false 0 0 0"},
	} {
		s := upgraded(t, fmt.Sprintf(`INSERT INTO settings VALUES ('league', '%s');
			INSERT INTO players VALUES (1, '', '', '%s');
			INSERT INTO empires (name, name_key, state) VALUES ('Old', 'old', '{}'), ('New', 'new', '{}'), ('c', 'c', 'damaged');
			INSERT INTO turn_scores VALUES (1, 1, 26), (2, 0, 26);
			INSERT INTO set_aside (file, name, at, reason, early) VALUES ('f', 'f', 0, 'no fleet', 0);`, c.league, c.player))
		got, err := Read(s, func(tx *Tx) (string, error) {
			league, _ := setting[League](tx, "league")
			old, _ := tx.EmpireImportedAs("OLD")
			due, _ := tx.AsideToRetry()
			founded, err := tx.EmpireImportedAs("New")
			return fmt.Sprint(league.Imported, old, founded, len(due)), err
		})
		if got != c.want || err != nil {
			t.Errorf("%s: got %s, %v; want %s", c.name, got, err, c.want)
		}
	}
}
