package engine

import (
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/sealed"
)

// Coordinator is the node that gives a league its orders, until another succeeds it.
const Coordinator = sealed.Coordinator

// StrayLife is how long packets wait for a board that is not on the roster.
const StrayLife = 3 * 24 * time.Hour

// SignOfLife is the longest that a board with nothing new to say goes without repeating its scores.
const SignOfLife = 3 * 24 * time.Hour

// Seat is a board's place in its league.
type Seat struct {
	Format string // empty outside a league
	Number uint32
	Node   int
	// Successor is the coordinator's node, in a sealed league where that is not 1.
	Successor int
}

// CoordinatorNode returns the node that gives the league's orders.
func (s Seat) CoordinatorNode() int { return max(s.Successor, Coordinator) }

// InLeague reports whether the board plays with others.
func (s Seat) InLeague() bool { return s.Format != "" }

// Coordinates reports whether this board gives the league's orders.
func (s Seat) Coordinates() bool { return s.InLeague() && s.Node == s.CoordinatorNode() }

// Format is how a board deals with others: a codec beneath the league's messages,
// which are game.Message, game.Standing and Order. A board that plays alone has
// one too. A value belongs to one transaction.
type Format interface {
	PacketReader

	Seat() Seat
	Traits() Traits
	// BoardName is this board's name in the league's tables.
	BoardName() (string, error)
	// LeagueFame is the hall of fame that the league keeps, if it keeps one.
	LeagueFame() ([]data.Honour, error)
	// CanSend reports whether the board has all that it needs to give the league an order.
	CanSend() bool
	// Linked reports whether the board is set up for the live link, running or not.
	Linked() (bool, error)

	// FitAction cuts an action down to what a packet can carry.
	FitAction(game.Action) game.Action
	Send(game.Message) error
	// WriteScores sends the league what it does not know of our empires.
	WriteScores(ScoreChanges) error
	// Order sends the coordinator's order to every board, and obeys it here.
	Order(Order) error

	// Maintain does the format's own share of a maintenance run, after the inbox.
	// Unread says that packets may be lying there still.
	Maintain(unread bool) error
	// AfterRestore is called when a backup has become the game again.
	AfterRestore() error
	// Finish is called as each writing transaction ends.
	Finish() error
}

// Traits are the ways in which formats differ, as far as the engine must know.
type Traits struct {
	// OwnsRoster says that the league lists its boards, and gd.toml does not.
	OwnsRoster bool
	// OwnsSeason says that only the coordinator can end a season.
	OwnsSeason bool
	// CarriesAllRules says that any ruleset can be played, and not only classic.
	CarriesAllRules bool
	// AddressesByName says that packets know an empire by its name alone.
	AddressesByName bool
	// Broadcasts says that a packet for node 0 is for every board.
	Broadcasts bool
	// LetterLimit is the most characters of a letter to another board.
	LetterLimit int
}

// FormatChooser gives a transaction its format.
type FormatChooser func(*Tx) (Format, error)

// InLeague reports whether the board plays with others.
func (t *Tx) InLeague() bool { return t.Format.Seat().InLeague() }

// coordinates reports whether this board gives the orders of a league that can be played.
func (t *Tx) coordinates() bool { return t.Format.Seat().Coordinates() && t.Conflict() == nil }
