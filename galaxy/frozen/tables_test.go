package frozen

import (
	"database/sql"
	"maps"
	"path/filepath"
	"slices"
	"testing"

	. "galacticdynasty/gd/galaxy/galaxytest"
)

// leftEmpty says why no frozen game has a row in a table.
var leftEmpty = map[string]string{
	"live_boards": "its rows mean something only while gd link runs",
}

// emptyTables lists those in which none of a release's games has a row. It reads the files as they were stored.
func emptyTables(dir, version string) (empty []string) {
	rows := map[string]int{}
	for _, path := range Got(filepath.Glob(filepath.Join(dir, version+"-*.db"))) {
		db := Got(sql.Open("sqlite3", "file:"+filepath.ToSlash(path)+"?mode=ro&immutable=1"))
		defer db.Close()
		var names string
		scan(db, "SELECT json_group_array(name) FROM sqlite_schema WHERE type = 'table'", &names)
		for _, name := range tree([]byte(names)).([]any) {
			var count int
			scan(db, "SELECT count(*) FROM "+name.(string), &count)
			rows[name.(string)] += count
		}
	}
	for _, name := range slices.Sorted(maps.Keys(rows)) {
		if rows[name] == 0 {
			empty = append(empty, name)
		}
	}
	return empty
}

func scan[T any](db *sql.DB, query string, into *T) {
	if err := db.QueryRow(query).Scan(into); err != nil {
		panic(err)
	}
}

func checkTables(t *testing.T, dir, version string) {
	t.Helper()
	for _, name := range emptyTables(dir, version) {
		if leftEmpty[name] == "" {
			t.Errorf("no game of %s has a row in %s; play one into it, or say why not in leftEmpty", version, name)
		}
	}
}

// Release 1.0.0, which froze no packets, made no such claim.
func TestAReleasesGamesFillItsTables(t *testing.T) {
	t.Parallel()
	for _, version := range named(t, "-packets.json") {
		checkTables(t, frozenDir, version)
	}
}
