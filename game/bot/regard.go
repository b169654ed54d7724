package bot

import (
	"cmp"
	"slices"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/rivals"
)

// TakeOver makes a new empire the character's, and gives it a persona.
func (c *Character) TakeOver(s *game.State, e *game.Empire, dice *game.Dice) {
	e.Computer = c.Name
	if s.Rules.Rivals == nil {
		return
	}
	var others []game.Persona
	for _, other := range s.Empires.All() {
		if other.IsRival() {
			others = append(others, other.Persona)
		}
	}
	e.TakePersona(rivals.Cast(c.Name, c.hunts(), others, dice))
}

// neighbour returns another empire of the board if the player is a rival, and otherwise nil.
// Of its record a rival reads only the standing, the treaties, which are news, and its own dealings.
func (p *Player) neighbour(ref game.Ref) *game.Empire {
	if !p.Empire.IsRival() || !ref.Local() {
		return nil
	}
	return p.State.Empires.Find(ref)
}

// appetite is how keen it is to harm an empire, in percent. It is 0 for one that it leaves alone.
// In a hard game it goes for people first.
func (p *Player) appetite(ref game.Ref) int64 {
	other := p.neighbour(ref)
	if other == nil {
		return 100
	}
	g, threat := other.Rivalry.RegardOf(p.Empire.ID), other.Threat()
	if g.Truce >= p.State.Board.Day || g.Points >= p.State.Rules.Rivals.Friend || threat != nil && threat.From.Is(p.Empire.Ref()) {
		return 0
	}
	if other.Computer == "" && p.State.Rules.Difficulty == game.Hard {
		return 2 * (100 - g.Points)
	}
	return 100 - g.Points
}

// Objection is why a rival would not sign a treaty with another empire of its board, in its own words.
// It is empty if the treaty is in its interest.
func Objection(s *game.State, rival, other *game.Empire, kind game.TreatyKind) string {
	const (
		trusted   = 25  // regard
		fearsome  = 130 // percent of its own score
		tooSlight = 60
	)
	c, g, threat := characterOf(rival), other.Rivalry.RegardOf(rival.ID), other.Threat()
	size := 100 * s.Rules.Score(other) / max(s.Rules.Score(rival), 1)
	feared := size >= fearsome || slices.Contains(g.Recent, game.YouWon)
	switch {
	case g.Betrayed:
		return "You have broken your word to me before."
	case threat != nil && threat.From.Is(rival.Ref()):
		return "There is the matter of my demand."
	case g.Points <= s.Rules.Rivals.Foe:
		return "I have not forgotten what you did."
	case s.IsNearWinner(other.Ref()):
		return "You are too near winning."
	case !slices.Contains(c.Pacts, kind):
		return "I have no use for that kind of treaty."
	case kind == game.Alliance && size < tooSlight:
		return "You are too small to be of use as an ally."
	case !c.hunts():
		return ""
	case slices.ContainsFunc(rival.Treaties, func(t game.Treaty) bool { return t.Stage != game.Received }):
		return "I keep only one treaty at a time."
	case dealsWithAnotherHunter(s, other, rival):
		return "You are already dealing with one of my kind."
	case g.Points < trusted && !feared:
		return "You are worth more to me as prey."
	}
	return ""
}

// noteObjection keeps its reason for turning a person down, since things may have changed when it writes at dawn.
func (p *Player) noteObjection(t game.Treaty) {
	other := p.neighbour(t.With)
	if other == nil || other.Computer != "" {
		return
	}
	why := Objection(p.State, p.Empire, other, t.Kind)
	other.Rivalry.Memory(p.Empire.ID).Objection = cmp.Or(why, CannotSign(p.State, p.Empire))
}

// CannotSign is what a rival says of a treaty that it would like, and that the rules do not allow it.
func CannotSign(s *game.State, rival *game.Empire) string {
	if rival.Reputation < s.Rules.Diplomacy.Outcast {
		return "My signature is worth nothing at present."
	}
	return "I have all the treaties that I can keep."
}

// dealsWithAnotherHunter counts a person's talks as well as treaties, or they could collect proposals and then sign them all.
func dealsWithAnotherHunter(s *game.State, e, hunter *game.Empire) bool {
	return slices.ContainsFunc(e.Treaties, func(t game.Treaty) bool {
		if t.Stage != game.InForce && e.Computer != "" || !t.With.Local() || t.With.Is(hunter.Ref()) {
			return false
		}
		partner := s.Empires.Find(t.With)
		return partner.IsRival() && characterOf(partner).hunts()
	})
}

// betray has a faithless rival break a treaty with a partner who is better prey than anyone else.
func (p *Player) betray() {
	const nerve, richSpoils = 40, 80 // percent
	s, e := p.State, p.Empire
	if !e.Persona.Faithless || s.Rules.Protected(e) || e.Reputation < s.Rules.Diplomacy.UsualReputation {
		return
	}
	spoils := func(prey game.Standing) int64 {
		if p.Covert {
			return s.MissionSpoils(e, prey)
		}
		return s.Spoils(e, prey, p.Attack)
	}
	var best int64
	if others := p.targets(spoils); len(others) > 0 {
		best = spoils(others[0]) * others[0].Score
	}
	for _, t := range e.Treaties {
		partner := p.neighbour(t.With)
		if partner == nil || t.Stage != game.InForce || t.Until <= s.Board.Day || p.appetite(t.With) == 0 {
			continue
		}
		prey := s.Rules.Standing(partner)
		_, scouted := e.IntelOn(t.With)
		tooStrong := p.Warlike && scouted && s.Edge(e, p.assault(t.With)) < p.GoodEdge
		if !prey.Protected && !tooStrong && spoils(prey) >= richSpoils && spoils(prey)*prey.Score >= best && p.Dice.Chance(nerve) {
			p.Do(game.BreakTreaty{With: t.With})
			return
		}
	}
}
