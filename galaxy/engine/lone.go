package engine

import (
	"errors"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs"
)

// lone is the format of a board that is in no league.
type lone struct{ name string }

// NewLone returns the format of a board that is in no league.
func NewLone(t *Tx) Format { return lone{name: t.Engine.Config.BBS.Name} }

var errNoLeague = errors.New("this board is in no league; set enabled = true under [league]")

func (lone) Seat() Seat                               { return Seat{} }
func (lone) Traits() Traits                           { return Traits{CarriesAllRules: true} }
func (l lone) BoardName() (string, error)             { return BoardName(0, l.name), nil }
func (lone) LeagueFame() ([]data.Honour, error)       { return nil, nil }
func (lone) CanSend() bool                            { return true }
func (lone) Linked() (bool, error)                    { return false, nil }
func (lone) FitAction(action game.Action) game.Action { return action }
func (lone) Send(game.Message) error                  { return errNoLeague }
func (lone) WriteScores(ScoreChanges) error           { return nil }
func (lone) Order(Order) error                        { return errNoLeague }
func (lone) Maintain(bool) error                      { return nil }
func (lone) AfterRestore() error                      { return nil }
func (lone) Finish() error                            { return nil }

// A board can leave its league while maintenance is reading the inbox.

func (lone) Envelope() ibbs.Format        { return ibbs.Format{} }
func (lone) Inspect(ibbs.File) PacketInfo { return PacketInfo{} }
func (lone) Receive(Arrival) error        { return Reject("this board is in no league") }
func (lone) Forwards(Arrival) error       { return Reject("this board is in no league") }

func classicSeat(league config.League) data.ClassicSeat {
	if !league.Classic() {
		return data.ClassicSeat{}
	}
	return data.ClassicSeat{Format: league.Format, Number: league.Number, Node: league.Node}
}

// PlayAlone ends the board's part in any league, also in a classic one that
// gd.toml has gone on describing since the board moved from it.
func (t *Tx) PlayAlone() {
	t.Format = NewLone(t)
	t.LeaveLeagueClock()
	t.Game.League.LeftClassic = classicSeat(t.Engine.Config.League)
}

// IgnoresClassic reports whether gd.toml describes a classic league that the board has left.
func (t *Tx) IgnoresClassic() bool {
	league := t.Engine.Config.League
	return league.Classic() && classicSeat(league) == t.Game.League.LeftClassic
}
