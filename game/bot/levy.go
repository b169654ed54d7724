package bot

import (
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
)

// spare is the forces at home that can go to the map without leaving it bare.
func (p *Player) spare() (spare game.Forces) {
	r, e := p.State.Rules, p.Empire
	for i := range r.Wares {
		w := &r.Wares[i]
		if w.Item != game.Troops && w.Item != game.Generals && w.Item != game.Fighters {
			continue
		}
		*spare.At(w.Item) = *e.At(w.Item)
		if !r.Protected(e) {
			*spare.At(w.Item) = game.Clamp(*e.At(w.Item) - game.Percent(p.wantedAtHome(w), p.HomeKept))
		}
	}
	return spare
}

// warChest is the credits that it keeps out of land at the day's end, to buy forces with at the close.
func (p *Player) warChest() int64 {
	r, e := p.State.Rules, p.Empire
	if r.Frontier == nil {
		return 0
	}
	wanted := game.Percent(game.Times(r.RealmScore(e), r.Frontier.LimitPerPoint), p.Commit)
	return game.Clamp(wanted - frontier.Cost(r, e.Front.Out().Forces.Plus(p.spare())))
}

// funds is what it can spend at the close. The next day's first turns repay a loan.
func (p *Player) funds() int64 { return game.Clamp(p.Empire.Credits + p.State.CanWithdraw(p.Empire)) }

// draw goes to the bank for what it lacks of so many credits.
func (p *Player) draw(credits int64) {
	if short := min(credits-p.Empire.Credits, p.State.CanWithdraw(p.Empire)); short > 0 {
		p.Do(game.Withdraw{Amount: short})
	}
}

// recruits is what it would buy for the map with the credits.
func (p *Player) recruits(credits int64) (f game.Forces) {
	r := p.State.Rules
	price := func(f game.Forces) int64 { return max(frontier.Cost(r, f), 1) }
	f.Fighters = game.Percent(credits, p.Fighters) / price(game.Forces{Fighters: 1})
	f.Generals = (credits - frontier.Cost(r, f)) / price(game.Forces{Generals: 1, Troops: r.War.TroopsPerGeneral})
	f.Troops = (credits - frontier.Cost(r, f)) / price(game.Forces{Troops: 1})
	return f
}

// raise returns forces worth so many credits: those that it can spare, and the rest bought.
func (p *Player) raise(credits int64) game.Forces {
	spare, had := p.spare(), p.Empire.Forces
	short := credits - frontier.Cost(p.State.Rules, spare)
	if short <= 0 {
		return spare
	}
	p.draw(short)
	f := p.recruits(short)
	for _, unit := range [...]game.Item{game.Fighters, game.Troops, game.Generals} {
		p.buy(unit, *f.At(unit))
	}
	return spare.Plus(p.Empire.Forces.Minus(had))
}
