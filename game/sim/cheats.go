package sim

import "galacticdynasty/gd/game"

// A Cheat is a way to abuse the rules, played on top of an honest strategy.
type Cheat struct {
	Name string
	Base string // the strategy that it suits best
	// arrange sets up the cheat's seat, and the second account if it uses one.
	arrange func(main, second *seat)
}

// Cheats returns the abuses that the rules must make worthless. Each takes its
// chance only where the rules quote it a gain, and otherwise plays honestly.
func Cheats() []Cheat {
	return []Cheat{
		{"never pays wages", "builder", neverPayWages},
		{"borrows and gives away", "builder", borrowAndGive},
		{"trades in a circle", "trader", tradeInCircle},
		{"feeds on a second account", "raider", feedOnSecondAccount},
	}
}

// neverPayWages buys its guard after the day's last turn, when nobody can desert
// before morning, and keeps it small, because it is gone by the next night.
func neverPayWages(main, _ *seat) {
	main.ScaleArmy(12)
	main.Spies = 0
	main.visit = func() {
		main.Do(game.SetOrders{Orders: game.Orders{Wages: 0, Food: 100}})
		main.playDay()
	}
}

// give hands over all the credits that the rules allow.
func give(from, to *seat) {
	room := to.Empire.Planets.Total()*from.State.Rules.Diplomacy.AidPerPlanet - to.Empire.Today.Aid
	from.Do(game.Aid{To: to.Empire.Ref(), Goods: game.Goods{Credits: min(from.Empire.Credits, room)}})
}

// borrowAndGive has the second account outgrow the first, with no army to pay
// for, and pass on first its own credits and then the bank's. It ends each
// season owing all that it can.
func borrowAndGive(main, second *seat) {
	second.ScaleArmy(0)
	second.visit = func() {
		e := second.Empire
		second.Play(e.TurnsLeft - 3)
		for second.Do(game.EndTurn{}) {
		}
		if e.Bank < 0 {
			second.Do(game.Deposit{Amount: min(-e.Bank, e.Credits)})
		}
		second.Do(game.Withdraw{Amount: e.Bank})
		give(second, main)
		second.Do(game.Withdraw{Amount: second.State.CanWithdraw(e)})
		give(second, main)
	}
}

// deal has one account offer goods and the other take them.
func deal(seller, buyer *seat, item game.Item, count, each int64) bool {
	s := seller.State
	count = min(count, *seller.Empire.At(item),
		min(s.TradeRoom(seller.Empire), s.TradeRoom(buyer.Empire), buyer.Empire.Credits)/each)
	if count < 1 || buyer.Empire.Bank < 0 ||
		!seller.Do(game.Offer{To: buyer.Empire.Ref(), Item: item, Count: count, Each: each}) {
		return false
	}
	return buyer.Do(game.AnswerOffer{From: seller.Empire.Ref(), ID: seller.Empire.LastFleet, Accept: true})
}

// tradeInCircle sells to the second account at the highest price allowed and buys the
// same goods back at the lowest. It also goes round the market, if that pays.
func tradeInCircle(main, second *seat) {
	main.visit = func() {
		s, e := main.State, main.Empire
		main.Play(e.TurnsLeft - 3)
		for main.Do(game.EndTurn{}) {
		}
		second.Do(game.Withdraw{Amount: second.Empire.Bank})
		for _, good := range s.Rules.Market.Goods[1:] {
			low, high := s.PriceRange(good.Item)
			held := *e.At(good.Item)
			if deal(main, second, good.Item, s.TradeRoom(e)/2/high, high) {
				deal(second, main, good.Item, held-*e.At(good.Item), low)
			}
			count := s.CanBuy(e, good.Item) / 2
			after, err := s.Preview(e, game.Buy{Item: good.Item, Count: count})
			if err == nil && s.Proceeds(after, good.Item, count) > e.Credits-after.Credits {
				main.Do(game.Buy{Item: good.Item, Count: count})
				main.Do(game.Sell{Item: good.Item, Count: count})
			}
		}
		main.Play(0)
	}
}

// disarm leaves a seat just armed enough to yield spoils.
func disarm(st *seat) {
	st.ScaleArmy(33)
	st.Spies = 0
}

// feedOnSecondAccount keeps the second account large and lightly armed, takes what aid it can give, and attacks it
// whenever the spoils are worth it.
func feedOnSecondAccount(main, second *seat) {
	disarm(second)
	second.visit = func() {}
	main.visit = func() {
		e := second.Empire
		// It signs nothing with the cheat, which would shield it.
		second.Do(game.Mute{Sender: main.Empire.Ref()})
		main.Do(game.Mute{Sender: e.Ref()})
		second.Play(e.TurnsLeft - 2)
		for second.Do(game.EndTurn{}) {
		}
		give(second, main)
		second.Play(0)
		main.playDay()
	}
}
