package game

import (
	"slices"

	"galacticdynasty/gd/game/text"
)

// Tender is a trade offer that waits, in escrow, for an empire's answer.
type Tender struct {
	From  Ref   `json:"from"`
	ID    int64 `json:"id"` // unique among the offers of From
	Goods Goods `json:"goods"`
	Price int64 `json:"price"` // credits, for all of it
	Until Day   `json:"until"`
}

// MaxCargoes bounds the shipments and offers that one empire has out.
const MaxCargoes = 8

// String lists the goods in words: "500 credits and 20 food".
func (g Goods) String() string {
	var parts []string
	for _, row := range [...]struct {
		n         int64
		one, many string
	}{{g.Credits, "credit", "credits"}, {g.Food, "food", "food"}, {g.Ore, "ore", "ore"},
		{g.Sprockets, "sprocket", "sprockets"}, {g.People, "million people", "million people"}} {
		if row.n != 0 {
			parts = append(parts, text.Count(row.n, row.one, row.many))
		}
	}
	return text.List(parts, "nothing")
}

func (r *Rules) priceOf(f Forces) (credits int64) {
	for i := range r.Wares {
		if n := f.At(r.Wares[i].Item); n != nil {
			credits += times(*n, r.Wares[i].Price)
		}
	}
	return credits
}

// Value is what goods and forces cost at their usual prices.
func (r *Rules) Value(g Goods, f Forces) int64 {
	return g.Credits + r.priceOf(f) + r.priceOfGoods(&g)
}

func (r *Rules) priceOfGoods(g *Goods) (credits int64) {
	if r.Market != nil {
		for i := range r.Market.Goods {
			good := &r.Market.Goods[i]
			credits += times(*g.At(good.Item), good.Price)
		}
	}
	return credits
}

func (r *Rules) describeCargo(g Goods, f Forces) string {
	switch {
	case f == Forces{}:
		return g.String()
	case g == Goods{}:
		return r.Describe(f)
	}
	return r.Describe(f) + ", with " + g.String()
}

// CanDeal returns why the empire can neither give nor trade, or nil.
func (s *State) CanDeal(e *Empire) error {
	switch {
	case s.Rules.Diplomacy == nil:
		return errNotInRules
	case s.Rules.Protected(e):
		return Refusal("An empire under protection can neither give nor trade.")
	case e.Bank < 0:
		return Refusal("The bank lets no debtor give or trade. Repay it first.")
	}
	return nil
}

// sendCargo sends a cargo, or refuses and changes nothing.
func (s *step) sendCargo(e *Empire, to Ref, c Cargo) error {
	other, err := s.otherEmpire(e, to)
	if err != nil {
		return err
	}
	var out int
	for _, f := range e.Fleets {
		if f.Errand.traits().shipment {
			out++
		}
	}
	c.Score = s.Rules.Score(e)
	inRange := c.Goods == c.Goods.clamped() && c.Forces == c.Forces.clamped()
	switch {
	case out >= MaxCargoes:
		return refuse("You have %d shipments and offers out. Wait for an answer.", MaxCargoes)
	case !inRange || c.Goods.People > 0 || s.Rules.Value(c.Goods, c.Forces) == 0:
		return refuse("Name credits, goods or forces to send.")
	case c.Goods.Minus(e.Goods) != Goods{} || !e.Covers(c.Forces):
		return refuse("You do not have that much.")
	}
	if other != nil {
		bar := s.cargoBar(e.asSender(), &c, other)
		if bar == BarQuota && c.Price == 0 {
			return refuse("%s can take %s credits' worth more today.", other.Name, text.Commas(s.aidRoom(other)))
		}
		if bar != NoBar {
			return s.cargoRefusal(e, other, bar)
		}
	}
	fleet := Fleet{Errand: ToAid, Target: to, Forces: c.Forces, Cargo: c.Goods, Price: c.Price}
	if c.Price > 0 {
		fleet.Errand = ToSell
	}
	c.Fleet = e.launch(fleet, s.now)
	return s.send(Message{From: e.Ref(), To: to, Body: &c})
}

// cargoRefusal explains a bar between two empires of this board, where the score that aid stops at is known.
func (s *State) cargoRefusal(e, to *Empire, bar Bar) error {
	if bar != BarStronger {
		return Refusal(bar.Explain(to.Name))
	}
	if s.Board.MiddleScore == 0 && s.keepsUp(to, e.asSender()) {
		return refuse("Aid to another caller here depends on the board's middle score, which is not yet known. Try tomorrow.")
	}
	most := s.Rules.Diplomacy.AidPercent
	limit, whom, of := percent(s.Rules.Score(e), most), "an empire", "your score"
	if share := s.Rules.Fairness.PeopleAidPercent; s.keepsUp(to, e.asSender()) && percent(s.Board.MiddleScore, share) < limit {
		most, limit, whom, of = share, percent(s.Board.MiddleScore, share), "another caller here", "the board's middle score"
	}
	return refuse("%s scores %s. You can aid %s only below %s, which is %d%% of %s. Offer a trade instead.",
		to.Name, text.Commas(s.Rules.Score(to)), whom, text.Commas(limit), most, of)
}

// CanAid returns why the empire can send no aid at all to another, or nil. One on another board is checked on arrival.
func (s *State) CanAid(e *Empire, to Ref) error {
	if err := s.CanDeal(e); err != nil {
		return err
	}
	other, err := s.otherEmpire(e, to)
	if other == nil {
		return err
	}
	if bar := s.cargoBar(e.asSender(), &Cargo{Score: s.Rules.Score(e)}, other); bar != NoBar {
		return s.cargoRefusal(e, other, bar)
	}
	return nil
}

// Aid gives credits, goods or forces to an empire with a much lower score.
type Aid struct {
	To     Ref
	Goods  Goods
	Forces Forces
}

func (a Aid) apply(s *step, e *Empire) error {
	if err := s.CanDeal(e); err != nil {
		return err
	}
	return s.sendCargo(e, a.To, Cargo{Goods: a.Goods, Forces: a.Forces})
}

func (s *State) aidRoom(e *Empire) int64 {
	return Clamp(times(e.Planets.Total(), s.Rules.Diplomacy.AidPerPlanet) - e.Today.Aid)
}

// TradeRoom is the credits' worth of offers that the empire may still make or take today.
func (s *State) TradeRoom(e *Empire) int64 {
	if s.Rules.Diplomacy == nil {
		return 0
	}
	return Clamp(times(e.Planets.Total(), s.Rules.Diplomacy.TradePerPlanet) - e.Today.Trade)
}

// PriceRange is the least and the most that an offer may ask for each unit.
func (s *State) PriceRange(item Item) (low, high int64) {
	if s.Rules.Diplomacy == nil {
		return 0, 0
	}
	price := s.Price(item)
	margin := percent(price, s.Rules.Diplomacy.HagglePercent)
	return max(price-margin, 1), price + margin
}

// Offer puts a commodity in escrow for another empire to buy, at Each credits a unit.
type Offer struct {
	To    Ref
	Item  Item
	Count int64
	Each  int64
}

func (a Offer) apply(s *step, e *Empire) error {
	if err := s.CanDeal(e); err != nil {
		return err
	}
	if _, ok := s.Rules.Commodity(a.Item); !ok {
		return refuse("There is no market for that.")
	}
	if low, high := s.PriceRange(a.Item); a.Each < low || a.Each > high {
		return refuse("Ask from %d to %d each, near the market price.", low, high)
	}
	can := min(s.TradeRoom(e)/a.Each, *e.At(a.Item))
	if a.Count < 1 || a.Count > can {
		return outOfRange(a.Count, "You can offer "+text.Commas(can)+" today.")
	}
	c := Cargo{Price: a.Count * a.Each}
	*c.Goods.At(a.Item) = a.Count
	if err := s.sendCargo(e, a.To, c); err != nil {
		return err
	}
	e.Today.Trade += c.Price
	return nil
}

// AnswerOffer buys or declines a Tender.
type AnswerOffer struct {
	From   Ref
	ID     int64
	Accept bool
}

func (a AnswerOffer) apply(s *step, e *Empire) error {
	at := slices.IndexFunc(e.Tenders, func(t Tender) bool { return t.ID == a.ID && t.From.Is(a.From) })
	if at < 0 {
		return refuse("That offer has lapsed.")
	}
	if !a.Accept {
		s.closeTender(e, at, BarDeclined)
		return nil
	}
	t := e.Tenders[at]
	switch err := s.CanDeal(e); {
	case err != nil:
		return err
	case e.Credits < t.Price:
		return refuse("It costs %s credits.", text.Commas(t.Price))
	case s.TradeRoom(e) < t.Price:
		return refuse("You can trade %s credits' worth more today.", text.Commas(s.TradeRoom(e)))
	}
	e.Credits -= t.Price
	e.Today.Trade += t.Price
	e.Goods = e.Goods.Plus(t.Goods)
	s.closeTender(e, at, NoBar)
	return nil
}

func (s *step) closeTender(e *Empire, at int, bar Bar) {
	t := e.Tenders[at]
	e.Tenders = slices.Delete(e.Tenders, at, at+1)
	s.closeTradeTerms(e, t, bar)
	s.post(Message{From: e.Ref(), To: t.From, Body: &Receipt{Fleet: t.ID, Bar: bar}})
}

func (s *step) expireTenders(e *Empire) {
	for at := len(e.Tenders) - 1; at >= 0; at-- {
		if e.Tenders[at].Until < s.Board.Day {
			s.closeTender(e, at, BarDeclined)
		}
	}
}
