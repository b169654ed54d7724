package bot

import (
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
)

// Campaign has each computer among a side's empires buy what it needs, and give tonight's orders.
// Target is the system that a human commander has pinned, or 0. Only computers' empires change.
func Campaign(state *game.State, m *frontier.State, side frontier.SideID, comrades []*game.Empire, target int, dice *game.Dice) {
	if !CanPlay(state.Rules) {
		return
	}
	var players []*Player
	for _, e := range comrades {
		if e.Computer != "" {
			players = append(players, &Player{Character: characterOf(e), State: state, Empire: e, Dice: dice})
		}
	}
	GiveOrders(players, m, side, comrades, target)
}

// GiveOrders is Campaign for players of any character. They order in turn, and each sees what the others have sent.
// They read the map only through the side's View and their own Room.
func GiveOrders(players []*Player, m *frontier.State, side frontier.SideID, comrades []*game.Empire, target int) {
	if len(players) == 0 {
		return
	}
	r := players[0].State.Rules
	s := newSurvey(r, m.Look(r, side, comrades))
	pin := pin{system: target, byPerson: true}
	if seen := s.System(target); seen == nil || !seen.InReach {
		pin.system, pin.byPerson = 0, false
		if len(comrades) > 1 {
			if seen := s.target(); seen != nil {
				pin.system = seen.ID
			}
		}
	}
	for i := range players {
		p := players[(i+int(s.Night))%len(players)]
		if !p.Empire.Front.Tonight.Empty() {
			continue
		}
		g := &general{Player: p, survey: s, board: m, pin: pin, bonus: frontier.Bonus(r, p.Empire),
			limit: max(m.Limit(r, side, r.RealmScore(p.Empire)), 1)}
		g.deploy()
		g.patronise()
	}
}

// pin is the commander's target.
type pin struct {
	system   int
	byPerson bool
}

// orderBook is all that a general may do with the map itself.
type orderBook interface {
	Do(r *game.Rules, side frontier.SideID, e *game.Empire, c frontier.Command) error
	Room(r *game.Rules, side frontier.SideID, e *game.Empire) int64
}

// general is a player giving one night's orders.
type general struct {
	*Player
	*survey
	board orderBook
	pin   pin
	limit int64
	bonus int64
	yield int64 // the strength of a thousand credits' worth of its forces
}

func (g *general) command(c frontier.Command) bool {
	return g.board.Do(g.rules, g.Side, g.Empire, c) == nil
}

// nightsLeft counts tonight.
func (g *general) nightsLeft() int64 {
	const endless = 20
	if days, counted := g.State.DaysLeft(); counted {
		return days
	}
	return endless
}
