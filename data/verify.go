package data

import (
	"cmp"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/mattn/go-sqlite3"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
	"galacticdynasty/gd/game/house"
	"galacticdynasty/gd/ibbs/sealed"
)

var errCorrupt = sqlite3.Error{Code: sqlite3.ErrCorrupt}

// ErrIndexDamaged marks a database whose pages are sound, but whose indexes disagree with its tables.
var ErrIndexDamaged = errors.New("has a damaged index")

// Verify reads the whole database, and fails if a page, an index, the game's settings or a league's traffic are damaged.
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
	return cmp.Or(err, t.verifyTraffic())
}

// verifyTraffic reads a sealed league's events, and the nights. To drop a damaged one would double or lose what it carried, so
// the cure is a restore, after which the other boards replay them.
func (t *Tx) verifyTraffic() error {
	var errs []error
	for _, kept := range []struct {
		table, column string
		into          sql.Scanner
	}{
		{"sealed_events", "event", packed[sealed.Event]{new(sealed.Event)}},
		{"sealed_asked", "answer", packed[sealed.Event]{new(sealed.Event)}},
		{"sealed_seen", "seen", packed[sealed.Set]{new(sealed.Set)}},
		{"sealed_journal", "event", packed[sealed.Event]{new(sealed.Event)}},
		{"sealed_journal", "answer", packed[sealed.Event]{new(sealed.Event)}},
		{"nights", "record", nightReader{}},
	} {
		has, err := t.number("SELECT count(*) FROM sqlite_master WHERE name = ?", kept.table) // an old backup may not
		if has > 0 {
			_, err = list(t, func(r *sql.Rows, _ *struct{}) error { return r.Scan(kept.into) }, "SELECT "+kept.column+" FROM "+kept.table)
		}
		errs = append(errs, err)
	}
	return cmp.Or(errs...)
}

// nightReader fails on a night's record that cannot be unpacked.
type nightReader struct{}

func (nightReader) Scan(value any) error {
	record, _ := value.([]byte)
	if sealed.Unpack(record, new(struct{})) != nil {
		return errCorrupt
	}
	return nil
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
	// Records counts the others, which lesserRecords lists.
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
	{"SELECT rowid, empires FROM results WHERE empires IS NOT NULL", "UPDATE results SET empires = NULL WHERE rowid = ?",
		readsAs[[]FinalEmpire]},
	{"SELECT rowid, leaders FROM results", "DELETE FROM results WHERE rowid = ?", readsAs[[]FinalEmpire]},
	{"SELECT rowid, boards FROM results", "DELETE FROM results WHERE rowid = ?", readsAs[[]FinalBoard]},
	{"SELECT node, record FROM night_attendance", "DELETE FROM night_attendance WHERE node = ?", readsAs[Attendance]},
	{"SELECT id, record FROM sealed_invitations", "DELETE FROM sealed_invitations WHERE id = ?", readsAs[Invitation]},
	{"SELECT id, record FROM players", renewPlayer, readsAs[Player]},
}

// renewPlayer makes a record from a player's names. One who signed up, or whom a guest sent, stays out of any dropfile's reach.
const renewPlayer = `UPDATE players SET record = coalesce(
	(SELECT json_object('alias', alias_key, 'served', json('true')) FROM guest_callers WHERE player_id = id),
	(SELECT json_object('alias', name, 'served', json('true')) FROM accounts
		WHERE player_id = id AND name_key = alias_key AND real_key = ''),
	json_object('alias', alias_key, 'real_name', real_key, 'imported', json('true'))) WHERE id = ?`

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

// ClearUnreadable deletes the lesser records that cannot be read, and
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
