package data

import (
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/mattn/go-sqlite3"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
	"galacticdynasty/gd/game/house"
)

var errCorrupt = sqlite3.Error{Code: sqlite3.ErrCorrupt}

// ErrIndexDamaged marks a database whose pages are sound, but whose indexes disagree with its tables.
var ErrIndexDamaged = errors.New("has a damaged index")

// Verify reads the whole database, and fails if a page, an index or the game's settings are damaged.
func (s *Store) Verify() error {
	return s.View(func(t *Tx) error {
		err := t.verify()
		if errors.Is(err, ErrIndexDamaged) {
			return fmt.Errorf("%s %w; run gd repair, which rebuilds it and loses nothing", Path(s.dir), err)
		}
		return err
	})
}

func (t *Tx) verify() error {
	verdict, err := t.word("PRAGMA integrity_check(1)")
	if err != nil {
		return err
	}
	if verdict != "ok" {
		// This check is the same, less the comparison of each index with its table.
		if verdict, _ = t.word("PRAGMA quick_check(1)"); verdict == "ok" {
			return ErrIndexDamaged
		}
		return errCorrupt
	}
	unreadable, err := t.number("SELECT count(*) FROM settings WHERE NOT json_valid(value)")
	if unreadable > 0 {
		return errCorrupt
	}
	return err
}

func (t *Tx) word(query string) (string, error) {
	word, _, err := first(t, func(r *sql.Rows, v *string) error { return r.Scan(v) }, query)
	return word, err
}

// MendIndexes verifies the database, after rebuilding its indexes if they are damaged.
func (t *Tx) MendIndexes() (rebuilt bool, err error) {
	if err := t.verify(); !errors.Is(err, ErrIndexDamaged) {
		return false, err
	}
	if err = t.script("REINDEX"); err == nil {
		err = t.verify()
	}
	if err != nil && !IsStorageError(err) {
		err = errCorrupt // the table was at fault
	}
	return true, err
}

// Damage is the records that cannot be read, in a database that SQLite finds sound.
type Damage struct {
	Empires []DamagedEmpire
	// Records counts the others: notices, news, players, legacies, and the Frontier's maps and reports.
	Records int64
}

// None reports whether every record can be read.
func (d Damage) None() bool { return len(d.Empires) == 0 && d.Records == 0 }

// lesserRecords are the JSON documents that the game can do without, and how each is cleared.
var lesserRecords = []struct {
	list, clear string
	readable    func([]byte) bool
}{
	{"SELECT id, notice FROM notices", "DELETE FROM notices WHERE id = ?", readsAs[game.Notice]},
	{"SELECT id, parties FROM news", "DELETE FROM news WHERE id = ?", json.Valid},
	{"SELECT player_id, legacy FROM legacies", "DELETE FROM legacies WHERE player_id = ?", readsAs[game.Legacy]},
	{"SELECT night, map FROM frontier_maps", "DELETE FROM frontier_maps WHERE night = ?",
		func(text []byte) bool { return decodeMap(text, new(frontier.State)) }},
	{"SELECT night, report FROM frontier_reports", "DELETE FROM frontier_reports WHERE night = ?", readsAs[FrontierNight]},
	{"SELECT id, report FROM reports", "DELETE FROM reports WHERE id = ?", readsAs[Report]},
	{"SELECT id, house FROM houses", "DELETE FROM houses WHERE id = ?", readsAs[house.House]},
	{"SELECT id, ending FROM endings", "DELETE FROM endings WHERE id = ?", readsAs[house.Ending]},
	{"SELECT id, review FROM placings WHERE review IS NOT NULL", "UPDATE placings SET review = NULL WHERE id = ?", readsAs[house.Review]},
	{"SELECT id, record FROM players",
		"UPDATE players SET record = json_object('alias', alias_key, 'real_name', real_key, 'imported', json('true')) WHERE id = ?",
		readsAs[Player]},
}

func readsAs[T any](text []byte) bool { return json.Unmarshal(text, new(T)) == nil }

// eachUnreadable calls found for each lesser record that cannot be read.
func (t *Tx) eachUnreadable(found func(clear string, id int64) error) error {
	for _, kind := range lesserRecords {
		var ids []int64
		_, err := list(t, func(r *sql.Rows, _ *struct{}) error {
			var id int64
			var text []byte
			err := r.Scan(&id, &text)
			if !kind.readable(text) {
				ids = append(ids, id)
			}
			return err
		}, kind.list)
		for _, id := range ids {
			err = errors.Join(err, found(kind.clear, id))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Damage reads every record, and returns those that are unreadable.
func (t *Tx) Damage() (d Damage, err error) {
	if _, d.Empires, err = t.readEmpires("ORDER BY id"); err != nil {
		return d, err
	}
	err = t.eachUnreadable(func(string, int64) error {
		d.Records++
		return nil
	})
	return d, err
}

// ClearUnreadable deletes the notices, news and legacies that cannot be read, and
// gives such a player a new record under the same names.
func (t *Tx) ClearUnreadable() error {
	return t.eachUnreadable(func(clear string, id int64) error { return t.exec(clear, id) })
}

// VerifyBackup reads the whole of a file in the backup folder, and fails if it is damaged.
func VerifyBackup(path string) error {
	s, err := connect(path, "ro&immutable=1")
	if err != nil {
		return err
	}
	defer s.Close()
	return (&Tx{store: s}).verify()
}

// NewestGoodBackup returns the newest backup that is not itself damaged.
func NewestGoodBackup(dir string) (path string, found bool) {
	for _, path := range Backups(dir) {
		if VerifyBackup(path) == nil {
			return path, true
		}
	}
	return "", false
}

func restoreAdvice(dir string) string {
	if path, found := NewestGoodBackup(dir); found {
		return "to go back to the newest good backup, run: gd restore " + path
	}
	return "no good backup was found in " + BackupDir(dir) + ", but gd restore takes a copy of your own"
}
