package data

import (
	"crypto/sha256"
	"encoding/hex"
	"io/fs"
	"testing"
)

// releases has each one's count of migrations, and the start of the SHA-256 of those files in order.
var releases = []struct {
	version    string
	migrations int
	digest     string
}{
	{"1.0.0", 1, "d5b9d31acc5d8466"},
	{"2.0.0", 18, "7ede6a874f6ac040"},
}

// A database that has had a migration never runs it again, so an edit would reach only new games.
func TestReleasedMigrationsAreUnchanged(t *testing.T) {
	names, err := fs.Glob(schema, "schema/*.sql")
	if err != nil {
		t.Fatal(err)
	}
	for _, r := range releases {
		sum := sha256.New()
		for _, name := range names[:r.migrations] {
			text, err := schema.ReadFile(name)
			if err != nil {
				t.Fatal(err)
			}
			sum.Write(text)
		}
		if got := hex.EncodeToString(sum.Sum(nil)[:8]); got != r.digest {
			t.Errorf("the migrations of %s give %s, not %s; undo the edit, and add a new migration", r.version, got, r.digest)
		}
	}
}
