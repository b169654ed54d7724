package bot

import (
	"fmt"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
)

// Target is the system that a computer commander pins, and its words. It is 0 when nothing is in reach.
// It goes by the map as the night left it, so the day's orders do not move the pin.
func Target(r *game.Rules, v *frontier.View) (system int, words string) {
	s := newSurvey(r, v)
	seen := s.target()
	switch {
	case seen == nil:
		return 0, ""
	case seen.Holder == v.Side && seen.Besieged():
		words = "Relieve %s, or it falls tonight."
	case seen.Holder == v.Side:
		words = "Stand fast at %s."
	case seen.Besieger == v.Side:
		words = "One more night, and %s is ours."
	case seen.Besieged():
		words = "%s is reeling. Win there tonight, and it is ours."
	case seen.Holder == frontier.Nobody:
		words = "%s is free for the taking."
	case seen.Holder == s.leader:
		words = "The leader has had %s long enough."
	default:
		words = "Lay siege to %s."
	}
	return seen.ID, fmt.Sprintf(words, seen.Name)
}

// target is where one strong fleet would do the side most good.
func (s *survey) target() (best *frontier.Seen) {
	manner, most := usualManner(), int64(-1)
	for i := range s.Systems {
		seen := &s.Systems[i]
		if !seen.InReach {
			continue
		}
		fleets := make([]int64, 0, len(seen.Own))
		for _, c := range seen.Own {
			fleets = append(fleets, frontier.Strength(s.rules, c.Present, c.Bonus))
		}
		p, present := s.prospect(seen, &manner), frontier.Together(fleets)
		if gain := p.stake * (p.chance(present+2*s.usual) - p.chance(present)); gain > most {
			best, most = seen, gain
		}
	}
	return best
}
