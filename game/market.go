package game

import "galacticdynasty/gd/game/text"

// Market turns on a market for goods, shared by the board.
type Market struct {
	Goods      []Commodity `json:"goods"`
	FeePercent int64       `json:"fee_percent"` // on buying and on selling
	// DepthPerPlanet is the credits' worth, for each planet on the board, that
	// it takes to double a price in one day.
	DepthPerPlanet int64 `json:"depth_per_planet"`
	SwingPercent   int64 `json:"swing_percent"` // by chance, each night
}

// Commodity is a good with its usual price.
type Commodity struct {
	Item  Item   `json:"item"`
	Name  string `json:"name"`
	Price int64  `json:"price"`
}

// Stall is the day's trade in one commodity. The price depends only on the
// net amount bought, so no order or splitting of trades gains anything.
type Stall struct {
	Open   int64 `json:"open"`
	Depth  int64 `json:"depth"`
	Bought int64 `json:"bought,omitempty"` // net, since it opened
}

const (
	minMarketPlanets = 100
	maxDepth         = 1e11 // keeps the worth of a whole stall well within int64
)

func (t Stall) price() int64  { return share(t.Open, t.Depth+t.Bought, t.Depth) }
func (t Stall) supply() int64 { return 3*t.Depth - t.Bought }
func (t Stall) demand() int64 { return t.Depth*3/4 + t.Bought }

// worth sums the price over n units, starting where the net amount is from.
func (t Stall) worth(from, n int64) int64 {
	return share(times(n, t.Open), 2*(t.Depth+from)+n, 2*t.Depth)
}

func (m *Market) stall(good Commodity, open, planets int64) Stall {
	return Stall{Open: open, Depth: min(share(max(planets, minMarketPlanets), m.DepthPerPlanet, good.Price), maxDepth)}
}

// Commodity returns the market's row for an item.
func (r *Rules) Commodity(item Item) (Commodity, bool) {
	if at := r.commodity(item); at >= 0 {
		return r.Market.Goods[at], true
	}
	return Commodity{}, false
}

func (r *Rules) commodity(item Item) int {
	if r.Market != nil {
		for at := range r.Market.Goods {
			if r.Market.Goods[at].Item == item {
				return at
			}
		}
	}
	return -1
}

func (s *State) stall(item Item) (Stall, bool) {
	switch at := s.Rules.commodity(item); {
	case at < 0:
		return Stall{}, false
	case at < len(s.Board.Market):
		return s.Board.Market[at], true
	default:
		good := s.Rules.Market.Goods[at]
		return s.Rules.Market.stall(good, good.Price, 0), true
	}
}

// trade records a net purchase.
func (s *State) trade(item Item, bought int64) {
	for _, good := range s.Rules.Market.Goods[min(len(s.Board.Market), len(s.Rules.Market.Goods)):] {
		stall, _ := s.stall(good.Item)
		s.Board.Market = append(s.Board.Market, stall)
	}
	s.Board.Market[s.Rules.commodity(item)].Bought += bought
}

// Price is what one unit of a commodity fetches at this moment, before the fee.
func (s *State) Price(item Item) int64 {
	if stall, ok := s.stall(item); ok {
		return stall.price()
	}
	return 0
}

// fee is the market's cut, in hundredths of a percent.
func (s *State) fee(e *Empire) int64 {
	return boosted(100*s.Rules.Market.FeePercent, s.Rules.Perks(e)[OnFee])
}

func (t Stall) cost(count, fee int64) int64 {
	if count <= 0 {
		return 0
	}
	// Adding 2 makes up for rounding down twice, so that small lots are not cheaper.
	return share(t.worth(t.Bought, Clamp(count)), 10_000+fee, 10_000) + 2
}

// Proceeds is what selling count of a commodity brings, after the fee.
func (s *State) Proceeds(e *Empire, item Item, count int64) int64 {
	stall, ok := s.stall(item)
	if !ok {
		return 0
	}
	count = min(max(count, 0), stall.demand())
	return share(stall.worth(stall.Bought-count, count), max(10_000-s.fee(e), 0), 10_000)
}

// CanSell is the most of a commodity that the empire has and the market will take today.
func (s *State) CanSell(e *Empire, item Item) int64 {
	if stall, ok := s.stall(item); ok {
		return min(*e.At(item), stall.demand())
	}
	return 0
}

// PriceAfter is the price once count more are bought, or sold when negative.
func (s *State) PriceAfter(item Item, count int64) int64 {
	stall, ok := s.stall(item)
	if !ok {
		return 0
	}
	stall.Bought += min(max(count, -stall.demand()), stall.supply())
	return stall.price()
}

// Sell sells a commodity on the market. Buy buys one.
type Sell struct {
	Item  Item
	Count int64
}

func (a Sell) apply(s *step, e *Empire) error {
	good, ok := s.Rules.Commodity(a.Item)
	if !ok {
		return refuse("There is no market for that.")
	}
	can := s.CanSell(e, a.Item)
	if a.Count < 1 || a.Count > can {
		return outOfRange(a.Count, "You can sell "+text.Commas(can)+" "+good.Name+" today.")
	}
	gain(&e.Credits, s.Proceeds(e, a.Item, a.Count))
	*e.At(a.Item) -= a.Count
	s.trade(a.Item, -a.Count)
	return nil
}

// openMarket moves each price halfway back to its usual one, and adds a random swing.
func (s *step) openMarket(planets int64) {
	m := s.Rules.Market
	stalls := make([]Stall, len(m.Goods))
	for at, good := range m.Goods {
		open := boosted((s.Price(good.Item)+good.Price)/2, s.dice.Roll(-m.SwingPercent, m.SwingPercent))
		stalls[at] = m.stall(good, max(open, 1), planets)
		switch {
		case open >= boosted(good.Price, 15):
			s.announce(Newsf(NewsShortage, "A shortage of %s lifts its price to %d.", good.Name, open))
		case open <= boosted(good.Price, -30):
			s.announce(Newsf(NewsGlut, "A glut of %s drops its price to %d.", good.Name, open))
		}
	}
	s.Board.Market = stalls
}
