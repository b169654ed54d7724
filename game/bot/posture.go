package bot

import "galacticdynasty/gd/game"

// Bearing is how a character awaits attack.
type Bearing struct {
	Favours  game.Posture `json:"favours"`
	Restless int64        `json:"restless"` // percent of days on which it holds another posture
	Feints   int64        `json:"feints"`   // percent of days on which it shows spies a decoy
}

// setPosture chooses the posture for the night. After a defeat it never holds the one that the winner saw.
func (p *Player) setPosture() {
	s, e := p.State, p.Empire
	if s.Rules.Postures == nil {
		return
	}
	posture, shunned := p.Favours, game.NoPosture
	if last := len(e.Grudges) - 1; last >= 0 && e.Grudges[last].Day >= s.Board.Day-1 {
		shunned = s.PostureOf(e)
	}
	if posture == shunned || posture == game.NoPosture || p.Dice.Chance(p.Restless) {
		var others []game.Posture
		for _, other := range game.AllPostures {
			if other != p.Favours && other != shunned {
				others = append(others, other)
			}
		}
		posture = others[p.Dice.Roll(0, int64(len(others)-1))]
	}
	p.Do(game.SetPosture{Posture: posture, Feint: p.Dice.Chance(p.Feints)})
}

// planned gives an attack the plan that its intel calls for. It trusts a posture seen today, and
// otherwise takes the plan that does best against all three.
func (p *Player) planned(a game.Attack) game.Attack {
	m, known := p.State.Matchup(p.Empire, a)
	if !known || p.State.Rules.Postures == nil {
		return a
	}
	const trustedHours = 12
	if intel, _ := p.Empire.IntelOn(a.Target); p.Now.Sub(intel.When).Hours() > trustedHours {
		m = m.Against(game.NoPosture)
	}
	a.Plan = m.BestPlan()
	return a
}
