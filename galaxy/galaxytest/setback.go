package galaxytest

import (
	"os"
	"path/filepath"

	"galacticdynasty/gd/data"
)

// Setback is a way for a board to go back to a backup.
type Setback func(s *Site, backup string)

// Setbacks are all of them, by name.
var Setbacks = map[string]Setback{
	"gd restore":   (*Site).RestoreFrom,
	"a lost log":   (*Site).LoseLog,
	"a whole disk": (*Site).CopyBack,
}

// LoseLog puts the database back as it was, and nothing else, as a damaged write-ahead log does.
func (s *Site) LoseLog(backup string) {
	s.T.Helper()
	s.Must(s.Close())
	s.Must(os.WriteFile(data.Path(s.Config().BBS.DataDir), Got(os.ReadFile(backup)), 0o666))
	s.Open()
}

// CopyBack leaves no sign on the board itself that it went back, as with a whole disk that is put back.
func (s *Site) CopyBack(backup string) {
	s.T.Helper()
	s.Must(os.RemoveAll(filepath.Join(s.Config().BBS.DataDir, "gd.mark")))
	s.LoseLog(backup)
}

// Snapshot takes a backup that no later one rotates away.
func (s *Site) Snapshot() string { return Got(s.Backup(filepath.Join(Scratch(s.T), "snapshot.db"))) }
