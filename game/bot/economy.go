package bot

import "galacticdynasty/gd/game"

// landValue is what more land is worth to an empire. It holds until a turn ends, or its planets or perks change.
type landValue struct {
	perk     int64 // the percentage added to its price
	price    int64 // of one more city
	points   int64 // of score, that 100 credits spent on land would bring by the season's end
	first    bool  // land still returns so much that every credit should go into it
	sprocket int64 // the price below which a sprocket does more in the ship than its credits would in land
}

func (p *Player) valueLand() (land landValue) {
	const endless, gross = 20, 1100 // days; credits that a planet earns each turn
	r, e := p.State.Rules, p.Empire
	days, counted := p.State.DaysLeft()
	if !counted {
		days = endless
	}
	turns := max(days-1, 0)*r.TurnsPerDay + e.TurnsLeft
	planets, perks, c := e.Planets.Total(), r.Perks(e), r.Economy
	list := r.PlanetPrice + r.RealmPremium*planets
	profit := gross - (c.Upkeep(planets+1)-c.Upkeep(planets))*(100+perks[game.OnUpkeep])/100
	land.perk = perks[game.OnLand]
	land.price = r.LandCost(e, game.UrbanPlanet, 1, land.perk)
	land.points = (list*c.LandWorthPercent + 100*profit*turns) / land.price
	land.first = profit*r.TurnsPerDay*100 > p.BorrowAbove*land.price
	land.sprocket = c.ShipWorth * 100 * p.ShipZeal / max(land.points, 100) / (100 + perks[game.OnShip])
	return land
}

// invest works on the command ship when sprockets are cheap, and buys land for as long as it pays.
// It keeps back so many credits.
func (p *Player) invest(kept int64) {
	s, e, land := p.State, p.Empire, p.valueLand()
	if land.first {
		if loan := s.CanWithdraw(e); loan > 0 {
			p.Do(game.Withdraw{Amount: loan})
		}
	} else if e.Bank > 0 {
		p.Do(game.Withdraw{Amount: e.Bank})
	} else if debt := min(-e.Bank, e.Credits); debt > 0 {
		p.Do(game.Deposit{Amount: debt})
	}
	l := s.Forecast(e)
	if short := 4*(l.FoodDue-l.Harvest) - e.Food; short > 0 {
		p.buy(game.Food, short)
	}
	p.buildShip(land.sprocket)
	if land.points < p.LandAbove {
		return
	}
	count := s.CanColonise(e, game.UrbanPlanet)
	reserve := kept + max(3*(l.Upkeep+l.WagesDue*e.Orders.Wages/100-l.Tax), -kept)
	if reserve > e.Credits-s.Rules.LandCost(e, game.UrbanPlanet, count, land.perk) {
		count -= reserve/land.price + 1
	}
	p.colonise(count, &l, land)
}

// colonise buys so many planets, as farms where the cities will need them.
func (p *Player) colonise(count int64, l *game.Ledger, land landValue) {
	e := p.Empire
	// Each city's room and each farm's harvest, as they are with its perks.
	room, harvest := l.Room/max(e.Planets.Urban, 1), max(l.Harvest/max(e.Planets.Food, 1), 1)
	realm, mix := e.Planets, p.stage().Mix
	// The command ship takes any number of sprockets, once credits are no longer needed for land.
	if p.glutted(game.Sprockets) && (e.Ship == 100 || land.sprocket < p.State.Price(game.Sprockets)) {
		mix.Industrial = 0
	}
	if p.glutted(game.Ore) && (mix.Industrial == 0 || realm.Ore > realm.Industrial) {
		mix.Ore = 0
	}
	for range min(count, 1000) {
		kind := nextPlanet(&mix, &realm)
		if realm.Urban*room/p.State.Rules.PeoplePerFood >= realm.Food*harvest {
			kind = game.FoodPlanet
		}
		*realm.At(kind)++
	}
	for kind := game.FoodPlanet; kind <= game.ResearchPlanet; kind++ {
		if n := *realm.At(kind) - *e.Planets.At(kind); n > 0 {
			p.Do(game.Colonise{Kind: kind, Count: n})
		}
	}
}

// glutted reports whether a good sells too badly to make more of it.
func (p *Player) glutted(good game.Item) bool {
	const unsold = 2000 // credits' worth for each planet
	usual := p.State.Rules.UsualPrice(good)
	return 100*p.State.Price(good) < p.MineAbove*usual || *p.Empire.At(good)*usual > unsold*p.Empire.Planets.Total()
}

// nextPlanet is the kind furthest below its share.
func nextPlanet(mix, realm *game.Planets) game.PlanetKind {
	next, least := game.UrbanPlanet, int64(-1)
	for kind := game.OrePlanet; kind <= game.ResearchPlanet; kind++ {
		share := *mix.At(kind)
		if share == 0 {
			continue
		}
		if filled := (2**realm.At(kind) + 1) * 10_000 / share; least < 0 || filled < least {
			next, least = kind, filled
		}
	}
	return next
}

func (p *Player) buy(item game.Item, count int64) {
	if count = p.State.CanBuyOf(p.Empire, item, count); count > 0 {
		p.Do(game.Buy{Item: item, Count: count})
	}
}

// buildShip turns the sprockets that it did not sell into ship, and buys more while they are worth it.
func (p *Player) buildShip(worth int64) {
	s, e := p.State, p.Empire
	for e.Ship < 100 {
		if short := s.ShipCost(e, 1) - e.Sprockets; short > 0 {
			if cost := s.Cost(e, game.Sprockets, short); cost > e.Credits || cost > worth*short {
				return
			}
			p.buy(game.Sprockets, short)
		}
		if !p.Do(game.BuildShip{Percent: 1}) {
			return
		}
	}
}

// trade sells what it can spare down to a price it can bear. A merchant also
// buys in a glut, and offers goods to rivals.
func (p *Player) trade() {
	s, e := p.State, p.Empire
	days, counted := s.DaysLeft()
	land := p.valueLand()
	hungry, closing := land.first, counted && days <= 1
	if p.Merchant && e.Today.Trade == 0 && len(e.Fleets) == 0 && !s.Rules.Protected(e) {
		p.offerSprockets()
	}
	for _, good := range s.Rules.Market.Goods {
		floor, spare := p.SellAbove, *e.At(good.Item)
		switch {
		case good.Item == game.Food:
			spare -= e.People / s.Rules.PeoplePerFood * 5
		case hungry || spare*good.Price > 8000*e.Planets.Total():
			floor = min(floor, 60)
		case closing:
			floor = min(floor, 80)
		}
		if good.Item == game.Sprockets && e.Ship < 100 {
			floor = max(floor, land.sprocket*105/good.Price)
		}
		if spare > 0 {
			if n := p.untilPrice(good.Item, -min(spare, s.CanSell(e, good.Item)), good.Price*floor/100); n < 0 {
				p.Do(game.Sell{Item: good.Item, Count: -n})
			}
		}
		cheap := good.Price * 72 / 100
		if p.Merchant && !hungry && !closing && s.Price(good.Item) < cheap {
			p.buy(good.Item, p.untilPrice(good.Item, e.Credits/good.Price, cheap))
		}
	}
}

// untilPrice is the part of a purchase, or with a negative count a sale, that stops at the limit.
func (p *Player) untilPrice(item game.Item, count, limit int64) int64 {
	now := p.State.Price(item)
	if count < 0 && now <= limit || count > 0 && now >= limit {
		return 0
	}
	if then := p.State.PriceAfter(item, count); count < 0 && then < limit || count > 0 && then > limit {
		return count * (limit - now) / (then - now)
	}
	return count
}

// offerSprockets tries a lot of sprockets on one rival.
func (p *Player) offerSprockets() {
	s, e := p.State, p.Empire
	if e.Bank < 0 && (e.Credits < -e.Bank || !p.Do(game.Deposit{Amount: -e.Bank})) {
		return // a debtor may not trade
	}
	_, each := s.PriceRange(game.Sprockets)
	if count := min(e.Sprockets, s.TradeRoom(e)/each/4); count > 0 {
		if rivals := p.rivals(); len(rivals) > 0 && !s.Rules.Protected(rivals[0]) {
			p.Do(game.Offer{To: rivals[0].Ref(), Item: game.Sprockets, Count: count, Each: each})
		}
	}
}

// wantsOffer reports whether to accept an offer: of goods that it needs, at less than the market
// would ask, or of any that it could sell at a profit.
func (p *Player) wantsOffer(t game.Tender) bool {
	s, e := p.State, p.Empire
	for _, good := range s.Rules.Market.Goods {
		count := *t.Goods.At(good.Item)
		useful := good.Item == game.Sprockets && e.Ship < 100 && t.Price < count*p.valueLand().sprocket ||
			good.Item == game.Food && e.Food < e.People
		if count > 0 && (s.Proceeds(e, good.Item, count) > t.Price || useful && t.Price < s.Cost(e, good.Item, count)) {
			return true
		}
	}
	return false
}

// depositSpare banks the credits that it does not need overnight, where a raid takes less of them.
func (p *Player) depositSpare() {
	const keepToTrade = 1000 // for each planet
	if spare := p.Empire.Credits - keepToTrade*p.Empire.Planets.Total(); spare > 0 {
		p.Do(game.Deposit{Amount: spare})
	}
}
