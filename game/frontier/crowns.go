package frontier

import (
	"slices"

	"galacticdynasty/gd/game"
)

// Commitment is the percentage of a side's crowns that a ruler earns with those forces on the map. Crowns
// are not divided, so a recruit costs nobody theirs. Where the empire is the side, it earns them all.
func Commitment(r *game.Rules, score int64, onMap game.Forces) int64 {
	if !InLeague(r) {
		return 100
	}
	full := game.Percent(limit(r, score, false), r.Frontier.FullShare)
	return min(game.Share(Cost(r, onMap), 100, max(full, 1)), 100)
}

// commitments notes each ruler's before the battles, so that those who are beaten have still served.
func (n *resolver) commitments() [][]int64 {
	shares := make([][]int64, len(n.Sides))
	for i, side := range n.Sides {
		for _, ruler := range side.Rulers {
			shares[i] = append(shares[i], Commitment(n.rules, ruler.Score, ruler.Account.OnMap()))
		}
	}
	return shares
}

// contestedSides is how many sides make a sector a fair fight.
const contestedSides = 5

// earnings is what each side's systems pay tonight, in the order of Sides. A side that has a new sector nearly to
// itself earns no more than the average of the sides that earn in contested ones.
func (s *State) earnings(r *game.Rules) []int64 {
	earned, counts := make([]int64, len(s.Sides)), s.sidesBySector()
	for i := range s.Systems {
		if at, held := s.findSide(s.Systems[i].Holder); held {
			earned[at] += Pay(r, &s.Systems[i])
		}
	}
	var crowns, earners int64
	for i := range s.Sides {
		if counts[s.Sides[i].Sector] >= contestedSides && earned[i] > 0 {
			crowns, earners = crowns+earned[i], earners+1
		}
	}
	for i := range s.Sides {
		if counts[s.Sides[i].Sector] < contestedSides && earners > 0 {
			earned[i] = min(earned[i], crowns/earners)
		}
	}
	return earned
}

func (n *resolver) payCrowns(shares [][]int64) {
	for i, crowns := range n.earnings(n.rules) {
		side := &n.Sides[i]
		side.Crowns += crowns
		for at := range side.Rulers {
			side.Rulers[at].Crowns += crowns * shares[i][at]
		}
		if side.Crowns > 0 && !side.Gone {
			n.report.Earnings = append(n.report.Earnings, Earning{Side: side.ID, Tonight: crowns, Total: side.Crowns})
		}
	}
}

// revalue keeps natives, works and crowns in step with the realms. It goes by the middle side's middle
// ruler, so that no one board can move it far, and neither figure ever falls.
func (n *resolver) revalue() {
	var middles []int64
	var crowns, sides int64
	for _, side := range n.Sides {
		var scores []int64
		for _, ruler := range side.Rulers {
			if ruler.Account.OnMap() != (game.Forces{}) {
				scores = append(scores, ruler.Score)
			}
		}
		if len(scores) > 0 {
			middles = append(middles, median(scores))
		}
		if side.Crowns > 0 && !side.Gone {
			crowns, sides = crowns+side.Crowns, sides+1
		}
	}
	if len(middles) > 0 {
		n.Middling = max(n.Middling, median(middles))
	}
	f := n.rules.Frontier
	usual := max(crowns/max(sides, 1), f.CrownFloor, 1)
	percent := f.CrownPercent
	if InLeague(n.rules) {
		percent = f.LeagueCrownPercent
	}
	n.CrownWorth = max(n.CrownWorth, game.Clamp(game.Share(n.Middling, percent, usual)))
}

func median(values []int64) int64 {
	slices.Sort(values)
	return values[(len(values)-1)/2]
}
