// Package closing closes each day. Every board freezes what it has to say and reports it; the
// referee resolves the night and sends one result to all; and the last night's result is the
// season's verdict. A lone board is its own referee. docs/seasons.md has the rules.
//
// The package is the program's own and may change.
package closing

import (
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/wire"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/sealed"
)

const (
	// MaxOrders bounds a board's orders for one night in a league, in bytes.
	MaxOrders = 48 << 10
	// maxOpenSheets is how many nights' orders a board freezes while none is answered.
	maxOpenSheets = 7
	// MaxSides bounds all sides' orders in a league's night, and maxNight its whole record, once packed.
	MaxSides = 224 << 10
	maxNight = 384 << 10
	// nightsKept bounds the records of an endless season.
	nightsKept = 400

	oneDay = 24 * time.Hour
)

// Game is what is played at night. Its orders and outcomes are in its own encoding. An error
// from any method is a fault of this machine, and undoes the transaction: bad orders are not one.
type Game interface {
	// Freeze returns this board's orders as a night closes, at Tx.At, in at most MaxOrders bytes.
	// A night may be passed over, as when many are unanswered. A restored board may freeze one again,
	// and then only the sheet that the referee had first counts: Apply shows which.
	Freeze(t *engine.Tx, night int64) (orders []byte, err error)
	// Thaw takes back the orders of the nights after one, which a fast clock froze early.
	Thaw(t *engine.Tx, after int64) error
	// Resolve runs on the referee, and on every other board as a check, once the earlier nights are applied. It must change nothing,
	// and take its dice from the night's Seed. Sheets of earlier nights are late orders.
	Resolve(t *engine.Tx, night wire.Night) (outcome []byte, err error)
	// Apply runs on every board, once for each night and in order, also after a restore or a late join.
	// In a league only the referee applies the last night, since the verdict resets every other board: see Repeater.
	Apply(t *engine.Tx, night wire.Night) error
	// Undo takes back the last night that was applied, when a new referee has resolved it otherwise. That
	// befalls only a board that was cut off as the coordinator changed. The night's sheets are open again.
	Undo(t *engine.Tx, night wire.Night) error
	// Judge runs on a league's referee after it has applied the last night. It may add that night
	// to the standings, which are those of the close, and bar boards from the titles.
	Judge(t *engine.Tx, boards []engine.BoardStandings) error
}

// Closer is the engine's. Game is nil where nothing is played at night.
type Closer struct{ Game Game }

// Post is a league format that carries reports and results.
type Post interface {
	// Referee returns the coordinator's node.
	Referee() int
	// FormerReferees returns the keys of the other boards that have coordinated, and when the present one took office.
	FormerReferees() (keys []sealed.PublicKey, until time.Time, err error)
	// KeyOf returns a member's key, or the zero key.
	KeyOf(node int) (sealed.PublicKey, error)
	OwnKey() (sealed.PrivateKey, error)
	// Reports is false of a member on 1.0.0.
	Reports(node int) (bool, error)
	// Mail sends an event in the place of any of its kind that has not arrived.
	Mail(node int, kind sealed.Kind, body []byte) error
	// TableSerial returns the serial of a board's standings as this one has them.
	TableSerial(node int) (int64, error)
	// StoreTable stores another board's standings, unless later ones have come.
	StoreTable(table wire.Table) error
	// LeaveScoresToReferee sends changed standings to the boards on 1.0.0 alone, and counts them as told to all.
	LeaveScoresToReferee() error
}

// desk is the closing's work in one transaction.
type desk struct {
	*engine.Tx
	state *data.Closing
	game  Game // may be nil
	post  Post // nil on a lone board
	node  int
}

func deskOf(t *engine.Tx) *desk {
	closer, _ := t.Engine.Closer.(*Closer)
	d := &desk{Tx: t, state: &t.Game.League.Closing, node: t.Format.Seat().Node}
	if closer != nil {
		d.game = closer.Game
	}
	d.post, _ = t.Format.(Post)
	return d
}

// leagueDesk returns nil unless the board is in a league that closes its nights.
func leagueDesk(t *engine.Tx) *desk {
	if d := deskOf(t); d.post != nil && t.ClosesNights() {
		return d
	}
	return nil
}

func (d *desk) referees() bool { return d.post == nil || d.post.Referee() == d.node }

func (d *desk) start(day game.Day) time.Time { return day.Start(d.Now.Location()) }

func (d *desk) cover(from int) sealed.Cover {
	return sealed.Cover{League: d.Format.Seat().Number, Season: d.Game.League.Season, From: from}
}
