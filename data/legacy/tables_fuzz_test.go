package legacy

import (
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"galacticdynasty/gd/game"
)

func TestTableThatCostsMoreThanItsFileIsRefused(t *testing.T) {
	const endless = "WITH RECURSIVE n(id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n) "
	for schema, want := range map[string]string{
		"CREATE VIEW Users AS " + endless + "SELECT id, '' AS name FROM n": "not a plain table",
		"CREATE TABLE users (id, name AS (hex(zeroblob(400000000))))":      "not a plain table",
		"CREATE TABLE users (id INTEGER PRIMARY KEY); " + endless + "INSERT INTO users SELECT id FROM n LIMIT 40000; " +
			"ALTER TABLE users ADD name DEFAULT '" + strings.Repeat("x", maxText) + "'": "over 256 MiB",
	} {
		path := filepath.Join(t.TempDir(), "users.db3")
		db, err := sql.Open("sqlite3", path)
		if err != nil {
			t.Fatal(err)
		}
		_, err = db.Exec(schema)
		if err := errors.Join(err, db.Close()); err != nil {
			t.Fatal(err)
		}
		err = scanTable(path, "users", []column{text("name", new(string))}, func() {})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60s: got %v, want %q", schema, err, want)
		}
	}
}

// Whatever bytes of users.db3 are overwritten, it is refused or its amounts are in range.
func FuzzUsersTable(f *testing.F) {
	f.Add(uint16(0), []byte{})
	f.Add(uint16(16), []byte{0, 3})
	f.Add(uint16(4096), []byte{5, 0, 0, 0xff, 0xff})
	f.Add(uint16(8150), []byte("\xff\xff\xff\xff\xff\xff\xff\xff"))
	f.Fuzz(func(t *testing.T, at uint16, patch []byte) {
		in := Install{Dir: install(t, nil)}
		path, _ := in.Find("users.db3")
		content, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		copy(content[int(at)%len(content):], patch)
		if err := os.WriteFile(path, content, 0o600); err != nil {
			t.Fatal(err)
		}
		if in.readEmpires() != nil {
			return
		}
		for _, e := range in.Empires {
			if e.Troops != game.Clamp(e.Troops) || e.Credits != game.Clamp(e.Credits) || len(e.Name) > maxText {
				t.Errorf("accepted %+v", e)
			}
		}
	})
}
