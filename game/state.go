// Package game holds the rules: empires, turns and battles. It does no I/O,
// reads no clock and owns no dice, so a seeded game replays exactly.
//
// An Action changes only the empire that takes it and the Board. Whatever
// reaches another empire travels as a Message: delivered at once on the same
// board, or left in Effects.Outbound for the league to carry.
//
// The package is the program's own and may change.
package game

import (
	"fmt"
	"slices"
	"sync"
	"time"
)

// Empires gives the rules access to a board's empires. The rules change the
// returned values in place, so each empire must always be the same pointer.
type Empires interface {
	// Find returns the empire with the ref's id or, when that is 0, its name
	// in any letter case. It returns nil when there is none.
	Find(Ref) *Empire
	// All returns every empire, in order of id.
	All() []*Empire
	// Add gives the empire an id that was never used before, and keeps it.
	Add(*Empire)
	// Remove forgets the empire.
	Remove(*Empire)
}

// BoardState is what all the empires of one board share.
type BoardState struct {
	Day      Day `json:"day"`       // the last day whose work was done
	FirstDay Day `json:"first_day"` // when this season began

	// A league's calendar. DaysAhead is how many days' turns the board has had beyond those that the
	// calendar counts up to Day, as when it heard late of a pause. It is negative when days are owed.
	Pauses    []Pause `json:"pauses,omitempty"`
	NightDays int64   `json:"night_days,omitempty"`
	DaysAhead int64   `json:"days_ahead,omitempty"`
	HeardOn   int64   `json:"heard_on,omitempty"` // the playing day on which the board learned of the season

	// Noted at dawn, so that a turn need load no other empire.
	MiddlePlanets int64 `json:"middle_planets,omitempty"`
	MiddleScore   int64 `json:"middle_score,omitempty"`
	NearWinner    Ref   `json:"near_winner,omitzero"`
	RunnerUp      Ref   `json:"runner_up,omitzero"` // only under rules with RunnerUpSpoils

	// Unplayed has the ids of the computers that have yet to play this day, in the order of their hours.
	Unplayed []int64 `json:"unplayed,omitempty"`

	Market     []Stall  `json:"market,omitempty"` // in the order of the ruleset's goods
	Pirates    []Band   `json:"pirates,omitempty"`
	Armadas    []Armada `json:"armadas,omitempty"`
	LastArmada int64    `json:"last_armada,omitempty"`
}

// State is one board's game.
type State struct {
	Rules   *Rules
	Board   *BoardState
	Empires Empires
	// Events, when set, replaces the built-in random events.
	Events func(*Empire, *Dice) []Notice
	// League is set when the board's league can carry every kind of Message.
	League *League
	// Mixed is set in a league that the original program can play in.
	Mixed bool
}

// Action is something an empire does. Each is a small struct in this package.
type Action interface {
	// apply changes nothing when it returns an error.
	apply(s *step, e *Empire) error
}

// Effects is what an action caused, besides the changes made to the state.
type Effects struct {
	Notices  []Notice
	News     []News
	Outbound []Message // for other boards
	Ledger   *Ledger   // set when a turn ended
	// Unread has the reports of battles and spies that were for computers. Only their houses take note.
	Unread []Notice
}

// Add appends the effects of a later step.
func (fx *Effects) Add(later Effects) {
	fx.Notices = append(fx.Notices, later.Notices...)
	fx.Unread = append(fx.Unread, later.Unread...)
	fx.News = append(fx.News, later.News...)
	fx.Outbound = append(fx.Outbound, later.Outbound...)
}

const errNotInRules = Refusal("This game's rules do not have that.")

// Refusal is an action that the rules do not allow, worded for the player.
type Refusal string

func (r Refusal) Error() string { return string(r) }

func refuse(format string, args ...any) error { return Refusal(fmt.Sprintf(format, args...)) }

// step is one application of the rules, collecting its effects.
type step struct {
	*State
	dice *Dice
	now  time.Time
	fx   Effects
}

func (s *State) begin(dice *Dice, now time.Time) *step {
	return &step{State: s, dice: dice, now: now}
}

// spareSteps saves an allocation for each action, of which a simulated season takes thousands.
var spareSteps = sync.Pool{New: func() any { return new(step) }}

// Apply has the empire take the action. An error is a Refusal, and then
// nothing has changed.
func (s *State) Apply(e *Empire, a Action, dice *Dice, now time.Time) (Effects, error) {
	if err := s.CanSpend(e); err != nil && spends(a) {
		return Effects{}, err
	}
	st := spareSteps.Get().(*step)
	*st = step{State: s, dice: dice, now: now}
	defer spareSteps.Put(st)
	if err := a.apply(st, e); err != nil {
		return Effects{}, err
	}
	e.DaysAway = 0
	return st.fx, nil
}

// Preview returns a copy of the empire as the action would leave it, were it
// alone in the galaxy. It serves screens that show an effect while one types.
func (s *State) Preview(e *Empire, a Action) (*Empire, error) {
	after, board := e.Clone(), s.Board.clone()
	alone := State{Rules: s.Rules, Board: board, Empires: &Roster{empires: []*Empire{after}}, Mixed: s.Mixed}
	_, err := alone.Apply(after, a, NewDice(0, 0), time.Time{})
	return after, err
}

func (b *BoardState) clone() *BoardState {
	c := *b
	c.Market, c.Pirates, c.Armadas = slices.Clone(b.Market), slices.Clone(b.Pirates), slices.Clone(b.Armadas)
	for i := range c.Armadas {
		c.Armadas[i].Members = slices.Clone(c.Armadas[i].Members)
	}
	return &c
}

func (s *step) notify(e *Empire, n Notice) {
	n.To = e.ID
	s.fx.Notices = append(s.fx.Notices, n)
}
