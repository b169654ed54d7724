package data

import (
	"database/sql"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"galacticdynasty/gd/ibbs"
)

// LinkLock is held by gd link for as long as it runs, and taken before any other.
const LinkLock Lock = "link"

const linkSetting = "link"

// LinkRuns reports whether some process holds LinkLock.
func (s *Store) LinkRuns() bool {
	// A shared lock, so that two who ask do not take each other for the link.
	file := flock.New(filepath.Join(s.dir, string(LinkLock)+".lock"), flock.SetPermissions(0o666))
	defer file.Close()
	got, err := file.TryRLock()
	return err == nil && !got
}

// LinkReport is what gd link says of itself.
type LinkReport struct {
	Address string `json:"address,omitempty"` // where the hub listens
	Hub     bool   `json:"hub,omitempty"`     // this board is the hub
	Trouble string `json:"trouble,omitempty"` // why it is not connected
}

// LinkReport returns the last report.
func (t *Tx) LinkReport() (LinkReport, error) { return setting[LinkReport](t, linkSetting) }

// SetLinkReport replaces it.
func (t *Tx) SetLinkReport(r LinkReport) error { return setSetting(t, linkSetting, r) }

// LiveBoard is another board that is on the link.
type LiveBoard struct {
	Node      int
	RoundTrip time.Duration
	Playing   []Ruler
}

// Ruler is a caller as other boards know them: by their empire alone.
type Ruler struct {
	ID     int64  `json:"id" cbor:"1,keyasint"`
	Empire string `json:"empire" cbor:"2,keyasint"`
	Since  int64  `json:"since" cbor:"3,keyasint"` // Unix seconds
}

// LiveBoards returns the boards that gd link last saw, in order of node.
func (t *Tx) LiveBoards() ([]LiveBoard, error) {
	return list(t, func(r *sql.Rows, b *LiveBoard) error {
		err := r.Scan(&b.Node, &b.RoundTrip, document[[]Ruler]{&b.Playing})
		b.RoundTrip *= time.Millisecond
		return err
	}, "SELECT node, round_trip, playing FROM live_boards ORDER BY node")
}

// SetLiveBoards replaces them.
func (t *Tx) SetLiveBoards(boards []LiveBoard) error {
	if err := t.exec("DELETE FROM live_boards"); err != nil {
		return err
	}
	for _, b := range boards {
		playing, err := encode(b.Playing)
		if err == nil {
			err = t.exec("INSERT INTO live_boards VALUES (?, ?, ?)", b.Node, b.RoundTrip.Milliseconds(), playing)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// NextQueued returns the oldest packets for a node that no outbox has claimed,
// passing over the given ids.
func (t *Tx) NextQueued(dest int, except []int64, limit int) ([]ibbs.Outgoing, error) {
	ids, err := encode(append([]int64{}, except...))
	if err != nil {
		return nil, err
	}
	return list(t, scanQueued, `SELECT id, dest, packet FROM outgoing
		WHERE dest = ? AND name = '' AND id NOT IN (SELECT value FROM json_each(?)) ORDER BY id LIMIT ?`, dest, ids, limit)
}

// LastQueued returns the newest packets for a node that are small enough to be verdicts.
func (t *Tx) LastQueued(dest, limit int) ([]ibbs.Outgoing, error) {
	return list(t, scanQueued, `SELECT id, dest, packet FROM outgoing
		WHERE dest = ? AND name = '' AND length(packet) <= 4096 ORDER BY id DESC LIMIT ?`, dest, limit)
}

func scanQueued(r *sql.Rows, p *ibbs.Outgoing) error { return r.Scan(&p.ID, &p.Dest, &p.Bytes) }

// ForgetAside forgets a set-aside packet by the name of its file.
func (t *Tx) ForgetAside(file string) error {
	return t.exec("DELETE FROM set_aside WHERE file = ?", file)
}

// QueuedNodes returns the nodes that packets are waiting for.
func (t *Tx) QueuedNodes() ([]int, error) {
	// One look at the index for each node, however much is held for it.
	return list(t, func(r *sql.Rows, node *int) error { return r.Scan(node) },
		`WITH RECURSIVE nodes (dest) AS (
			SELECT min(dest) FROM outgoing
			UNION ALL SELECT (SELECT min(dest) FROM outgoing WHERE dest > nodes.dest) FROM nodes WHERE dest IS NOT NULL)
		SELECT dest FROM nodes WHERE dest IS NOT NULL`)
}

// Unqueue forgets a packet, unless an outbox has claimed it meanwhile.
func (t *Tx) Unqueue(id int64) error {
	return t.exec("DELETE FROM outgoing WHERE id = ? AND name = ''", id)
}

// TrimQueue drops the oldest packets for a node, beyond a count or a size, and
// returns how many.
func (t *Tx) TrimQueue(dest int, count, size int64) (int64, error) {
	return t.changed(`DELETE FROM outgoing WHERE id IN (SELECT id FROM (
		SELECT id, count(*) OVER newer AS n, sum(length(packet)) OVER newer AS size
		FROM outgoing WHERE dest = ? AND name = '' WINDOW newer AS (ORDER BY id DESC)) WHERE n > ? OR size > ?)`, dest, count, size)
}

// ByMail is the queue as an ibbs.Store, with only the packets for some nodes, and
// those that an outbox has claimed. The rest are left to the link.
type ByMail struct {
	Outgoing
	Nodes []int
}

// Unsent implements ibbs.Store.
func (m ByMail) Unsent(after int64, limit int) ([]ibbs.Outgoing, error) {
	nodes, err := encode(append([]int{}, m.Nodes...))
	if err != nil {
		return nil, err
	}
	return m.packets("WHERE id > ? AND (name != '' OR dest IN (SELECT value FROM json_each(?))) ORDER BY id LIMIT ?", after, nodes, limit)
}
