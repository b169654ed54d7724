package data

import (
	"database/sql"
	"time"
)

// SysopLetter is one between this board's sysop and another's.
type SysopLetter struct {
	ID    int64
	At    time.Time
	Node  int // the other board
	Board string
	Ours  bool // this board's sysop wrote it
	Token int64
	Text  string
	Seen  bool
}

// AddSysopLetter stores a letter unless it has it already, and keeps only the newest of those that went the same way.
func (t *Tx) AddSysopLetter(l SysopLetter, kept int) (added bool, err error) {
	n, err := t.changed("INSERT OR IGNORE INTO sysop_letters (at, node, board, ours, token, text, seen) VALUES (?, ?, ?, ?, ?, ?, ?)",
		l.At.Unix(), l.Node, l.Board, l.Ours, l.Token, l.Text, l.Seen)
	if err != nil || n == 0 {
		return false, err
	}
	return true, t.exec(`DELETE FROM sysop_letters WHERE id IN
		(SELECT id FROM sysop_letters WHERE node = ? AND ours = ? ORDER BY id DESC LIMIT -1 OFFSET ?)`, l.Node, l.Ours, kept)
}

// SysopLetters returns them all, oldest first.
func (t *Tx) SysopLetters() ([]SysopLetter, error) {
	return list(t, func(r *sql.Rows, l *SysopLetter) error {
		return r.Scan(&l.ID, unixTime{&l.At}, &l.Node, &l.Board, &l.Ours, &l.Token, &l.Text, &l.Seen)
	}, "SELECT id, at, node, board, ours, token, text, seen FROM sysop_letters ORDER BY id")
}

// MarkSysopLetterSeen records that the sysop has read one.
func (t *Tx) MarkSysopLetterSeen(id int64) error {
	return t.exec("UPDATE sysop_letters SET seen = 1 WHERE id = ?", id)
}
