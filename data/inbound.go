package data

import (
	"database/sql"
	"time"

	"galacticdynasty/gd/ibbs"
)

// Fingerprint identifies a packet by its content.
type Fingerprint struct {
	Created int64 // from the packet itself, so the same for every copy
	Digest  ibbs.Digest
}

// Half of a SHA-256 is ample to tell packets apart, and halves the table.
func (f Fingerprint) key() []byte { return f.Digest[:16] }

// NoteSeen records a packet and returns how often it had been recorded before.
func (t *Tx) NoteSeen(f Fingerprint, now time.Time) (before int64, err error) {
	added, err := t.changed("INSERT OR IGNORE INTO seen VALUES (?, ?, ?, 1)", f.Created, f.key(), now.Unix())
	if err != nil || added == 1 {
		return 0, err
	}
	return t.number("UPDATE seen SET times = times + 1, at = ? WHERE created = ? AND digest = ? RETURNING times - 1",
		now.Unix(), f.Created, f.key())
}

// ForgetSeen takes back one See.
func (t *Tx) ForgetSeen(f Fingerprint) error {
	if err := t.exec("UPDATE seen SET times = times - 1 WHERE created = ? AND digest = ?", f.Created, f.key()); err != nil {
		return err
	}
	return t.exec("DELETE FROM seen WHERE created = ? AND digest = ? AND times = 0", f.Created, f.key())
}

// LeftFile is a file that maintenance left in the inbox.
type LeftFile struct {
	Name   string
	Status ibbs.Status
	Since  time.Time
}

// LeftFiles returns the files that the last run left in the inbox.
func (t *Tx) LeftFiles() ([]LeftFile, error) {
	return list(t, func(r *sql.Rows, f *LeftFile) error { return r.Scan(&f.Name, &f.Status, unixTime{&f.Since}) },
		"SELECT name, status, since FROM left_files ORDER BY name")
}

// SetLeftFiles replaces that list.
func (t *Tx) SetLeftFiles(files []LeftFile) error {
	if err := t.exec("DELETE FROM left_files"); err != nil {
		return err
	}
	for _, f := range files {
		if err := t.exec("INSERT INTO left_files VALUES (?, ?, ?)", f.Name, int(f.Status), f.Since.Unix()); err != nil {
			return err
		}
	}
	return nil
}

// Aside is a packet that could not be applied.
type Aside struct {
	ID     int64
	File   string // its name in the set-aside folder
	Name   string // as it arrived
	At     time.Time
	Reason string
	// Early marks one that an order still on its way may make good.
	Early bool
}

const selectAside = "SELECT id, file, name, at, reason, early FROM set_aside "

func scanAside(r *sql.Rows, a *Aside) error {
	return r.Scan(&a.ID, &a.File, &a.Name, unixTime{&a.At}, &a.Reason, &a.Early)
}

// SetAside returns the packets that are set aside, oldest first.
func (t *Tx) SetAside() ([]Aside, error) { return list(t, scanAside, selectAside+"ORDER BY id") }

// AsideToRetry returns those that maintenance is to try again.
func (t *Tx) AsideToRetry() ([]Aside, error) {
	return list(t, scanAside, selectAside+"WHERE retry ORDER BY id")
}

// PutAside records a packet as set aside, or its new reason.
func (t *Tx) PutAside(a Aside) error {
	return t.exec(`INSERT INTO set_aside (file, name, at, reason, early) VALUES (?1, ?2, ?3, ?4, ?5)
		ON CONFLICT (file) DO UPDATE SET reason = ?4, early = ?5, retry = 0`, a.File, a.Name, a.At.Unix(), a.Reason, a.Early)
}

// RetryAside has maintenance try a packet again, and reports whether it exists.
func (t *Tx) RetryAside(id int64) (bool, error) {
	n, err := t.changed("UPDATE set_aside SET retry = 1 WHERE id = ?", id)
	return n > 0, err
}

// RetryEarly has maintenance try again all that came before their order.
func (t *Tx) RetryEarly() error {
	return t.exec("UPDATE set_aside SET retry = 1 WHERE early AND NOT retry")
}

// DeleteAside forgets a packet that was set aside.
func (t *Tx) DeleteAside(id int64) error { return t.exec("DELETE FROM set_aside WHERE id = ?", id) }

// ForgetAside forgets a set-aside packet by the name of its file.
func (t *Tx) ForgetAside(file string) error {
	return t.exec("DELETE FROM set_aside WHERE file = ?", file)
}
