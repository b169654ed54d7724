package galaxy

import (
	"database/sql"
	"testing"

	"galacticdynasty/gd/data"
)

// damage does to the database what the program never would.
func damage(t *testing.T, s *site, statement string) {
	t.Helper()
	db := got(sql.Open("sqlite3", data.Path(s.config.BBS.DataDir)))
	defer db.Close()
	got(db.Exec(statement))
}
