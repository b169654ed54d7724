package data

import (
	"database/sql"
	"time"
)

const linkSetting = "link"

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
	Playing   []PlayingEmpire
}

// PlayingEmpire is a caller as other boards know them: by their empire alone.
type PlayingEmpire struct {
	ID     int64  `json:"id" cbor:"1,keyasint"`
	Empire string `json:"empire" cbor:"2,keyasint"`
	Since  int64  `json:"since" cbor:"3,keyasint"` // Unix seconds
}

// LiveBoards returns the boards that gd link last saw, in order of node.
func (t *Tx) LiveBoards() ([]LiveBoard, error) {
	return list(t, func(r *sql.Rows, b *LiveBoard) error {
		err := r.Scan(&b.Node, &b.RoundTrip, document[[]PlayingEmpire]{&b.Playing})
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
