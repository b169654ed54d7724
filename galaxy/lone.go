package galaxy

import (
	"errors"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs"
)

// lone is the format of a board that is in no league.
type lone struct{ name string }

// newLone returns the format of a board that is in no league.
func newLone(t *tx) format { return lone{name: t.g.config.BBS.Name} }

var errNoLeague = errors.New("this board is in no league; set enabled = true under [league]")

func (lone) seat() Seat                         { return Seat{} }
func (lone) Traits() Traits                     { return Traits{CarriesAllRules: true} }
func (l lone) BoardName() (string, error)       { return boardName(0, l.name), nil }
func (lone) LeagueFame() ([]Honour, error)      { return nil, nil }
func (lone) CanSend() bool                      { return true }
func (lone) Linked() (bool, error)              { return false, nil }
func (lone) fit(action game.Action) game.Action { return action }
func (lone) send(game.Message) error            { return errNoLeague }
func (lone) tell(scoreNews) error               { return nil }
func (lone) order(Order) error                  { return errNoLeague }
func (lone) tend(bool) error                    { return nil }
func (lone) AfterRestore() error                { return nil }
func (lone) finish() error                      { return nil }

// A board can leave its league while maintenance is reading the inbox.

func (lone) envelope() ibbs.Format   { return ibbs.Format{} }
func (lone) glance(ibbs.File) glance { return glance{} }
func (lone) receive(Arrival) error   { return reject("this board is in no league") }
func (lone) forwards(Arrival) error  { return reject("this board is in no league") }
