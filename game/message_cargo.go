package game

import (
	"fmt"
	"galacticdynasty/gd/game/text"
)

// Cargo is a shipment arriving: aid, or with a Price the goods of a trade
// offer. The sender keeps it on record until a Receipt comes.
type Cargo struct {
	Fleet  int64  `json:"fleet"`
	Goods  Goods  `json:"goods,omitzero"`
	Forces Forces `json:"forces,omitzero"`
	Price  int64  `json:"price,omitempty"`
	Score  int64  `json:"score,omitempty"` // the sender's
}

var cargoKey = register[*Cargo]("cargo")

func (*Cargo) key() bodyKey { return cargoKey }
func (c *Cargo) role() Role { return asks(c.Fleet) }

func (c *Cargo) bounce(Message) Body { return &Receipt{Fleet: c.Fleet, Bar: BarUndelivered} }

// cargoBar returns why the addressee's board turns a cargo away, or NoBar.
func (s *State) cargoBar(from Ref, c *Cargo, to *Empire) Bar {
	offer := c.Price > 0
	switch {
	case s.Rules.Diplomacy == nil:
		return BarUndelivered
	case to == nil:
		return BarGone
	case s.Rules.Protected(to):
		return BarProtected
	case offer && (to.HasMuted(from) || c.Forces != Forces{}):
		return BarDeclined
	case offer && len(to.Tenders) >= maxPending:
		return BarQuota
	case offer:
	case s.Rules.Score(to) >= percent(c.Score, s.Rules.Diplomacy.AidPercent), s.keepsUp(to, from):
		return BarStronger
	case s.Rules.Value(c.Goods, c.Forces) > s.aidRoom(to):
		return BarQuota
	}
	return NoBar
}

// keepsUp reports whether the empire is too near the middle of its board to take aid from another of its callers.
func (s *State) keepsUp(e *Empire, giver Ref) bool {
	most := s.Rules.Fairness.PeopleAidPercent
	return most > 0 && s.bothPeople(e, giver) && s.Rules.Score(e) >= percent(s.Board.MiddleScore, most)
}

func (c *Cargo) receive(s *step, m Message, to *Empire) error {
	cargo := Cargo{Goods: c.Goods.clamped(), Forces: c.Forces.clamped(), Price: Clamp(c.Price), Score: Clamp(c.Score)}
	cargo.Goods.People = 0
	bar := s.cargoBar(m.From, &cargo, to)
	switch {
	case bar != NoBar:
	case cargo.Price > 0:
		until := s.Board.Day + Day(s.Rules.Diplomacy.AnswerDays)
		to.Tenders = append(to.Tenders, Tender{From: m.From, ID: c.Fleet, Goods: cargo.Goods, Price: cargo.Price, Until: until})
		s.notify(to, Notice{Kind: Report, From: m.From, Text: m.From.Name + " offers a trade",
			Detail: fmt.Sprintf("%v for %s credits. Answer by %s.", cargo.Goods, text.Commas(cargo.Price), until.Spoken())})
		s.Remember(s.neighbour(m.From), to, Moment{Occasion: ItOffers, Thing: cargo.Goods.String()})
		return nil
	default:
		s.rememberAid(m.From, to, cargo)
		to.Today.Aid += s.Rules.Value(cargo.Goods, cargo.Forces)
		to.unload(Fleet{Forces: cargo.Forces, Cargo: cargo.Goods})
		s.notify(to, Notice{Kind: Report, Tone: Good, From: m.From, Text: "Aid arrives from " + m.From.Name,
			Detail: "It brings " + s.Rules.describeCargo(cargo.Goods, cargo.Forces) + "."})
	}
	return s.answer(m, &Receipt{Fleet: c.Fleet, Bar: bar})
}
