package bot

import (
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
)

// survey is what a side makes of its View, before anyone's taste comes into it.
type survey struct {
	*frontier.View
	rules    *game.Rules
	usual    int64 // the strength of a rival's usual fleet
	leader   frontier.SideID
	features []game.FeatureKind // of the systems that the side holds
	scratch  []post             // room that each general uses in turn
}

func newSurvey(r *game.Rules, v *frontier.View) *survey {
	s := &survey{View: v, rules: r}
	var fleets, strength, natives, inReach int64
	for i := range v.Systems {
		seen := &v.Systems[i]
		natives = max(natives, seen.Natives)
		for _, rival := range seen.Rivals {
			fleets, strength = fleets+1, game.Clamp(strength+rival.Strength)
		}
		if seen.Holder == v.Side {
			s.features = append(s.features, seen.Feature)
		}
		if seen.InReach {
			inReach++
		}
	}
	s.scratch = make([]post, 0, inReach)
	s.usual = max(strength/max(fleets, 1), natives, 1)
	for _, row := range v.Sides {
		if row.Sector == v.Sector && row.Crowns > 0 {
			s.leader = row.ID
			break
		}
	}
	return s
}

// A prospect is one system's night as a ruler foresees it.
type prospect struct {
	*frontier.Seen
	stake   int64 // what winning tonight is worth, in hundredths of a crown a night
	natives int64 // those that fight for the side
	boost   int64 // percent added to the side's strength
	// The strongest rival is as seen, or with a chance of stirred percent has a small or a large fleet more.
	seen, small, large int64
	stirred            int64
}

// The chances, in percent, that a rival sends forces to a system tonight.
const (
	stirredSiege    = 70
	stirredFree     = 45
	stirredBorder   = 35
	stirredGarrison = 15
	stirredInland   = 3
)

// firstNight is the percentage of a system that is won or lost on the first night of a siege.
const firstNight = 45

func (s *survey) prospect(seen *frontier.Seen, m *Manner) prospect {
	p := prospect{Seen: seen, stake: s.worth(seen, m), stirred: stirredSiege}
	more, own := game.Percent(s.usual, m.Caution), seen.Holder == s.Side
	switch {
	case seen.Holder == frontier.Nobody:
		p.stirred = stirredFree
	case seen.Besieged():
	case !own:
		p.stirred, p.stake = stirredGarrison, p.stake*firstNight/100
	case s.exposed(seen):
		p.stirred, p.stake = stirredBorder, p.stake*firstNight/100
	default:
		p.stirred, p.stake = stirredInland, p.stake*firstNight/100
	}
	spurred := s.rules.Frontier.OverreachBonus
	weigh := func(side frontier.SideID, strength, more int64) {
		var boost int64
		if side == seen.Holder {
			boost = s.citadel(seen)
		}
		fought := func(n int64) int64 {
			if s.Overreacher == s.Side && side != frontier.Nobody {
				n = game.Boosted(n, spurred)
			}
			return game.Boosted(n, boost)
		}
		p.seen, p.small, p.large = max(p.seen, fought(strength)), max(p.small, fought(strength+more/2)), max(p.large, fought(strength+more*3/2))
	}
	defence, meetsLeader := seen.Natives, seen.Holder == s.Overreacher
	for _, rival := range seen.Rivals {
		meetsLeader = meetsLeader || rival.Side == s.Overreacher
		if rival.Side == seen.Holder {
			defence += rival.Strength
		} else {
			weigh(rival.Side, rival.Strength, s.reserve(rival.Side, more))
		}
	}
	const stranger frontier.SideID = -1
	weigh(stranger, 0, more)
	switch {
	case own:
		p.natives, p.boost = seen.Natives, s.citadel(seen)
	case seen.Holder == frontier.Nobody:
		weigh(frontier.Nobody, defence, 0)
	default:
		weigh(seen.Holder, defence, s.reserve(seen.Holder, more))
	}
	if !own && !seen.Besieged() && seen.Holder != frontier.Nobody {
		p.stirred += stirredGarrison // others may have seen the same chance
	}
	if meetsLeader && s.Overreacher != frontier.Nobody && s.Overreacher != s.Side {
		p.boost = game.Boosted(100+p.boost, spurred) - 100
	}
	return p
}

// reserve cuts a guess at what a rival will add down to what a listening post says that it has.
func (s *survey) reserve(side frontier.SideID, guess int64) int64 {
	for _, known := range s.Reserves {
		if known.Side == side {
			return min(guess, known.Strength)
		}
	}
	return guess
}

func (s *survey) citadel(seen *frontier.Seen) int64 {
	if !seen.Has(game.Citadel) {
		return 0
	}
	work, _ := s.rules.Frontier.Work(game.Citadel)
	return work.Effect
}

// exposed reports whether a rival can land in one of the side's systems.
func (s *survey) exposed(seen *frontier.Seen) bool {
	return seen.Ring == frontier.Rim || s.rivalNeighbours(seen) > 0
}

func (s *survey) rivalNeighbours(seen *frontier.Seen) (count int64) {
	for _, id := range seen.Lanes {
		if holder := s.System(id).Holder; holder != s.Side && holder != frontier.Nobody {
			count++
		}
	}
	return count
}

// holds counts the side's systems with a feature.
func (s *survey) holds(kind game.FeatureKind) (count int) {
	for _, feature := range s.features {
		if feature == kind {
			count++
		}
	}
	return count
}

// worth is what holding a system means to a ruler, in hundredths of a crown a night.
func (s *survey) worth(seen *frontier.Seen, m *Manner) int64 {
	const newFeature, fancied, work, wayIn = 40, 40, 100, 12
	own, worth := seen.Holder == s.Side, 100*frontier.Pay(s.rules, &seen.System)
	if held := s.holds(seen.Feature); held == 0 || own && held == 1 {
		worth += newFeature
		if seen.Feature == m.Fancies {
			worth += fancied
		}
	}
	if seen.Work != nil && !seen.Has(game.Beacon) {
		worth += work
	}
	for _, id := range seen.Lanes {
		if near := s.System(id); near.Ring > seen.Ring && (own || !near.InReach) {
			worth += wayIn * int64(near.Ring)
		}
	}
	switch {
	case own:
		return worth * m.Guard / 100
	case seen.Holder == frontier.Nobody:
		return worth
	case seen.Holder == s.leader:
		return worth * (m.Greed + m.Spite) / 100
	}
	return worth * m.Greed / 100
}

// certain is a chance of one.
const certain = 10_000

// chance is that of winning the night with fleets of that strength.
func (p *prospect) chance(fleets int64) int64 {
	own := game.Boosted(fleets+p.natives, p.boost)
	return ((100-p.stirred)*beats(own, p.seen) + p.stirred*(beats(own, p.small)+beats(own, p.large))/2) / 100
}

// beats is the chance that one strength beats another, allowing for luck and for poor sight of the other.
func beats(own, rival int64) int64 {
	switch {
	case own >= 3*rival:
		return certain
	case 2*own <= rival:
		return 0
	}
	const even = 100 * 100 * 100 * 100 * 100 * 100
	ratio := 100 * own / rival
	cube := ratio * ratio * ratio
	return certain * cube * cube / (cube*cube + even)
}
