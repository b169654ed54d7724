package bot

import (
	"slices"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
)

// post is a system in which the general has forces, or could.
type post struct {
	prospect
	others  []int64 // the strengths of comrades' fleets, largest first
	present int64   // the strength of its own
	cost    int64   // of its own
	sent    int64   // credits' worth, tonight
	next    bid
}

// A bid is more forces for a post, and their gain in hundredths of a crown a night for a whole limit's worth.
type bid struct{ credits, rate int64 }

// together is frontier.Together for the comrades' fleets and one more.
func (p *post) together(own int64) (strength int64) {
	if len(p.others) == 0 {
		return own
	}
	for rank, fleet := range p.others {
		strength += max(fleet, own) / int64(rank+1)
		own = min(fleet, own)
	}
	return strength + own/int64(len(p.others)+1)
}

func (g *general) chanceWith(p *post, credits int64) int64 {
	return p.chance(p.together(p.present + game.Share(credits, g.yield, 1000)))
}

// rate is what a change in the chance of winning is worth, for each limit's worth of the credits that buy it.
func (g *general) rate(p *post, change, credits int64) int64 {
	return game.Share(p.stake*change, g.limit, max(credits, 1)) / certain
}

func (g *general) posts() []post {
	const whim, commanded = 15, 30 // percent; a rival cannot work out where it will go
	posts := g.scratch[:0]
	for i := range g.Systems {
		seen := &g.Systems[i]
		if !seen.InReach || frontier.CheckProtection(g.rules, g.Side, g.Empire, &seen.System, g.ShutOut) != nil {
			continue
		}
		p := post{prospect: g.prospect(seen, &g.Manner)}
		p.stake = game.Boosted(p.stake, g.Dice.Roll(-whim, whim))
		if seen.ID == g.pin.system {
			p.stake = game.Boosted(p.stake, commanded)
		}
		if g.nightsLeft() <= 1 && seen.Holder != frontier.Nobody && !seen.Besieged() {
			p.stake = 0 // no siege can end in time
		}
		for _, c := range seen.Own {
			if strength := frontier.Strength(g.rules, c.Tonight(), c.Bonus); c.Ruler == g.Empire.ID {
				p.present, p.cost = strength, frontier.Cost(g.rules, c.Tonight())
			} else {
				p.others = append(p.others, strength)
			}
		}
		if len(p.others) > 1 {
			slices.Sort(p.others)
			slices.Reverse(p.others)
		}
		posts = append(posts, p)
	}
	return posts
}

// bestBid finds the fleet, of those that the budget allows, that gains most for its cost.
func (g *general) bestBid(p *post, budget int64) (best bid) {
	now := g.chanceWith(p, p.sent)
	for _, percent := range [...]int64{5, 10, 16, 24, 34, 48, 68, 100} {
		credits := min(game.Percent(g.limit, percent), budget)
		if g.rate(p, certain-now, credits) <= best.rate {
			break
		}
		if rate := g.rate(p, g.chanceWith(p, p.sent+credits)-now, credits); rate > best.rate {
			best = bid{credits, rate}
		}
		if credits == budget {
			break
		}
	}
	return best
}

// deploy shares out its free forces where they gain most, and recalls those that would do more elsewhere.
func (g *general) deploy() {
	r, e := g.rules, g.Empire
	g.yield = frontier.Strength(r, g.recruits(1_000_000), g.bonus) / 1000
	posts, out := g.posts(), frontier.Cost(r, e.Front.Out().Forces)
	budget := min(game.Percent(g.limit, g.Commit)-out, g.board.Room(r, g.Side, e), frontier.Cost(r, g.spare())+g.funds())
	budget = game.Clamp(budget)
	left := budget - g.obey(posts, budget)
	left = g.allot(posts, left, g.Thrift)
	// In a league a ruler earns all the board's crowns only with enough on the map.
	var duty int64
	if frontier.InLeague(r) {
		const margin = 5
		duty = game.Percent(game.Times(r.RealmScore(e), r.Frontier.LimitPerPoint), min(r.Frontier.FullShare+margin, g.Commit))
	}
	if short := min(duty-(out+budget-left), left); short > 0 {
		left -= short - g.allot(posts, short, 0)
	}
	g.withdraw(posts, out+budget-left-duty, left)
	raised := g.raise(budget - left)
	for i := range posts {
		if p := &posts[i]; p.sent > 0 {
			raised = raised.Minus(g.send(p, raised))
		}
	}
}

// obey sends a person's target its share, or as much of that as makes the night safe. It returns the cost.
func (g *general) obey(posts []post, budget int64) int64 {
	const safe, steps = certain * 92 / 100, 6
	at := slices.IndexFunc(posts, func(p post) bool { return p.ID == g.pin.system })
	if at < 0 || !g.pin.byPerson {
		return 0
	}
	p := &posts[at]
	for step := int64(1); step <= steps && (step == 1 || g.chanceWith(p, p.sent) < safe); step++ {
		p.sent = game.Percent(budget, g.Loyalty) * step / steps
	}
	return p.sent
}

// allot takes the best bids that beat a rate, and returns what is left of the budget.
func (g *general) allot(posts []post, budget, least int64) int64 {
	const crumb = 2 // percent of the limit
	for i := range posts {
		posts[i].next = bid{credits: budget + 1}
	}
	for budget > game.Percent(g.limit, crumb) {
		var best *post
		for i := range posts {
			p := &posts[i]
			if p.next.credits > budget {
				p.next = g.bestBid(p, budget)
			}
			if p.next.credits > 0 && p.next.rate > least && (best == nil || p.next.rate > best.next.rate) {
				best = p
			}
		}
		if best == nil {
			break
		}
		best.sent, budget = best.sent+best.next.credits, budget-best.next.credits
		best.next = g.bestBid(best, budget)
	}
	return budget
}

// withdraw recalls the fleets that do least, in quiet places or hopeless ones, up to so many credits' worth.
// A fleet must do more to stay when the general has little else free for tomorrow.
func (g *general) withdraw(posts []post, most, free int64) {
	const wantedFree, scarce = 50, 150 // percent of the limit; a rate
	if g.nightsLeft() <= 1 {
		return
	}
	for {
		least, idlest := g.Thrift/2, (*post)(nil)
		if free < game.Percent(g.limit, wantedFree) {
			least = scarce
		}
		for i := range posts {
			p := &posts[i]
			if p.cost == 0 || p.cost > most || p.sent > 0 || p.ID == g.pin.system && g.pin.byPerson {
				continue
			}
			if rate := g.rate(p, g.chanceWith(p, 0)-p.chance(p.together(0)), p.cost); rate < least {
				least, idlest = rate, p
			}
		}
		if idlest == nil {
			return
		}
		if g.command(frontier.Recall{System: idlest.ID}) {
			g.contingent(idlest.Seen).Recalled = true
			most, free = most-idlest.cost, free+idlest.cost
		}
		idlest.cost = 0
	}
}

// send orders a post its share of the raised forces, and returns what went.
func (g *general) send(p *post, raised game.Forces) game.Forces {
	room := g.board.Room(g.rules, g.Side, g.Empire) // buying forces has lowered its score, and so its limit
	forces := frontier.Muster(g.rules, raised, min(p.sent, room))
	if !g.command(frontier.Send{System: p.ID, Forces: forces}) {
		return game.Forces{}
	}
	c := g.contingent(p.Seen)
	c.Coming = c.Coming.Plus(forces)
	return forces
}

// contingent is the general's own line in the View, which it keeps current for those who order after it.
func (g *general) contingent(seen *frontier.Seen) *frontier.Contingent {
	at := slices.IndexFunc(seen.Own, func(c frontier.Contingent) bool { return c.Ruler == g.Empire.ID })
	if at < 0 {
		at, seen.Own = len(seen.Own), append(seen.Own, frontier.Contingent{Ruler: g.Empire.ID, Bonus: g.bonus})
	}
	return &seen.Own[at]
}
