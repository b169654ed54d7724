package game

import (
	"slices"

	"galacticdynasty/gd/game/text"
)

// Diplomacy turns on treaties, reputation, trade offers and aid.
type Diplomacy struct {
	Pacts        []Pact `json:"pacts"`
	MostTreaties int    `json:"most_treaties"` // in force or proposed
	TreatyDays   int64  `json:"treaty_days"`
	AnswerDays   int64  `json:"answer_days"` // for a proposal or an offer

	UsualReputation       int64 `json:"usual_reputation"`
	Honour                int64 `json:"honour"`    // gained by keeping a treaty to its end
	Dishonour             int64 `json:"dishonour"` // lost by breaking one
	Outcast               int64 `json:"outcast"`   // below this, no treaties
	ReputationPerApproval int64 `json:"reputation_per_approval"`

	TradePerPlanet int64 `json:"trade_per_planet"` // credits' worth of offers made or taken in a day
	HagglePercent  int64 `json:"haggle_percent"`   // how far an offer may be from the market price
	DutyPercent    int64 `json:"duty_percent"`     // of the price, paid by the seller
	AidPerPlanet   int64 `json:"aid_per_planet"`   // credits' worth received in a day
	AidPercent     int64 `json:"aid_percent"`      // of the giver's score, below which an empire can take aid
}

// TreatyKind is a kind of treaty. The values travel in packets.
type TreatyKind int

// The kinds of treaty. Each forbids attacks and spying between the two.
const (
	Peace TreatyKind = iota
	TradePact
	Alliance
)

// Pact is a row of the table of treaties.
type Pact struct {
	Kind  TreatyKind `json:"kind"`
	Name  string     `json:"name"`
	Most  int        `json:"most"`
	Boons []Boon     `json:"boons"`
}

// Pact returns the row for a kind of treaty, or nil.
func (r *Rules) Pact(kind TreatyKind) *Pact {
	if r.Diplomacy != nil {
		for i := range r.Diplomacy.Pacts {
			if r.Diplomacy.Pacts[i].Kind == kind {
				return &r.Diplomacy.Pacts[i]
			}
		}
	}
	return nil
}

// Gain says in words what the treaty brings.
func (p *Pact) Gain() string {
	switch {
	case len(p.Boons) == 0:
		return "peace"
	case p.Kind == Alliance:
		return "peace, " + DescribeBoons(p.Boons) + ", shared spy reports"
	}
	return "peace, " + DescribeBoons(p.Boons)
}

// Stage is how far a treaty has come. The values are stored.
type Stage int

// The stages.
const (
	Proposed Stage = iota // by this empire, which waits for an answer
	Received              // from the other, who waits for one
	InForce
)

// Treaty is one empire's record of a treaty. There is one at most with each other empire.
type Treaty struct {
	ID    int64      `json:"id"` // the same on both sides
	With  Ref        `json:"with"`
	Kind  TreatyKind `json:"kind"`
	Stage Stage      `json:"stage"`
	Until Day        `json:"until"` // its last day
	// OwnID is set when two proposals crossed in the mail. ID is then the other's
	// proposal, and this is the empire's own; the other side may use either.
	OwnID int64 `json:"own_id,omitempty"`
}

// maxPending bounds the proposals, and the offers, that wait for one empire's answer.
const maxPending = 8

func (e *Empire) treaty(with Ref) int {
	for i := range e.Treaties {
		if e.Treaties[i].With.Is(with) {
			return i
		}
	}
	return -1
}

// TreatyWith returns the treaty, at any stage, with another empire.
func (e *Empire) TreatyWith(other Ref) (Treaty, bool) {
	if at := e.treaty(other); at >= 0 {
		return e.Treaties[at], true
	}
	return Treaty{}, false
}

// Bound reports whether a treaty is in force with the other empire.
func (e *Empire) Bound(other Ref) bool {
	at := e.treaty(other)
	return at >= 0 && e.Treaties[at].Stage == InForce
}

// TreatyDeadline is a treaty's or a proposal's last day as a ruler is told it, since the finale ends them all.
func (s *State) TreatyDeadline(until Day) Day {
	if left, counted := s.DaysLeft(); counted {
		return min(until, s.Board.Day+Day(left-s.Rules.Season.FinaleLength()-1))
	}
	return until
}

// TreatyTerm says how long a treaty that is signed today lasts, to begin a sentence.
func (s *State) TreatyTerm() string {
	days := s.Rules.Diplomacy.TreatyDays
	if until := s.Board.Day + Day(days); s.TreatyDeadline(until) < until {
		return "Until the finale"
	}
	return "For " + text.Count(days, "day", "days")
}

// CanSign returns the Refusal that a new treaty of the kind would meet, or nil.
func (s *State) CanSign(e *Empire, kind TreatyKind) error {
	d, pact := s.Rules.Diplomacy, s.Rules.Pact(kind)
	var all, alike int
	for _, t := range e.Treaties {
		if t.Stage != Received {
			all++
			if t.Kind == kind {
				alike++
			}
		}
	}
	switch {
	case pact == nil:
		return errNotInRules
	case s.Finale():
		return Refusal("No treaty holds in the finale.")
	case e.Reputation < d.Outcast:
		return Refusal("With your reputation, nobody will sign. It mends by 1 a day.")
	case kind == Alliance && s.IsNearWinner(e.Ref()):
		return Refusal("An empire so near victory can make no new alliance.")
	case all >= d.MostTreaties:
		return refuse("You can keep %d treaties, counting those you have proposed.", d.MostTreaties)
	case alike >= pact.Most:
		return refuse("You can keep only %s.", text.Count(int64(pact.Most), pact.Name, pact.Name+"s"))
	}
	return nil
}

// Propose offers a treaty.
type Propose struct {
	To   Ref
	Kind TreatyKind
}

func (a Propose) apply(s *step, e *Empire) error {
	if err := s.CanSign(e, a.Kind); err != nil {
		return err
	}
	if _, err := s.otherEmpire(e, a.To); err != nil {
		return err
	}
	if e.treaty(a.To) >= 0 {
		return refuse("You already have a treaty, or talks, with %s.", a.To.Name)
	}
	// The proposer waits longer than the other may take, to allow for the mail.
	t := Treaty{ID: s.dice.Roll(1, MaxAmount), With: a.To, Kind: a.Kind, Until: s.Board.Day + Day(s.Rules.Diplomacy.TreatyDays)}
	e.Treaties = append(e.Treaties, t)
	s.sendEnvoy(e, t, Proposes)
	return nil
}

// AnswerTreaty accepts or declines the treaty that another empire has proposed.
type AnswerTreaty struct {
	From   Ref
	Accept bool
}

func (a AnswerTreaty) apply(s *step, e *Empire) error {
	at := e.treaty(a.From)
	if at < 0 || e.Treaties[at].Stage != Received {
		return refuse("%s has no proposal before you.", a.From.Name)
	}
	if !a.Accept {
		s.sendEnvoy(e, e.dropTreaty(at), Declines)
		return nil
	}
	t := &e.Treaties[at]
	if err := s.CanSign(e, t.Kind); err != nil {
		return err
	}
	s.sign(e, t)
	return nil
}

// sign accepts the other side's proposal, and tells them.
func (s *step) sign(e *Empire, t *Treaty) {
	t.Stage, t.Until = InForce, s.Board.Day+Day(s.Rules.Diplomacy.TreatyDays)
	s.recordAlliance(e, *t)
	s.announce(Newsf(NewsTreatySigned, "%s and %s sign %s.", t.With, e.Ref(), text.WithArticle(s.Rules.Pact(t.Kind).Name)))
	s.sendEnvoy(e, *t, Accepts)
}

func (s *step) recordAlliance(e *Empire, t Treaty) {
	if t.Kind == Alliance {
		e.Ruler.record("Allied with " + t.With.Name)
	}
}

func (e *Empire) dropTreaty(at int) Treaty {
	t := e.Treaties[at]
	e.Treaties = slices.Delete(e.Treaties, at, at+1)
	return t
}

// BreakTreaty ends a treaty at once, at a cost in reputation.
type BreakTreaty struct{ With Ref }

func (a BreakTreaty) apply(s *step, e *Empire) error {
	if !e.Bound(a.With) {
		return refuse("You have no treaty with %s.", a.With.Name)
	}
	t := e.dropTreaty(e.treaty(a.With))
	gain(&e.Reputation, -s.Rules.Diplomacy.Dishonour)
	e.Ruler.record("Broke faith with " + t.With.Name)
	s.announceToLeague(Newsf(NewsTreatyBroken, "%s breaks its word to %s.", e.Ref(), t.With))
	s.sendEnvoy(e, t, Breaks)
	return nil
}

// expireTreaties ends what has run its term. Both sides know the day, so a
// treaty in force ends with no message.
func (s *step) expireTreaties(e *Empire, days int64) {
	d := s.Rules.Diplomacy
	if e.Reputation < d.UsualReputation {
		e.Reputation = min(e.Reputation+days, d.UsualReputation)
	}
	for at := len(e.Treaties) - 1; at >= 0; at-- {
		if e.Treaties[at].Until >= s.Board.Day && !s.Finale() {
			continue
		}
		t := e.dropTreaty(at)
		switch t.Stage {
		case Received:
			s.sendEnvoy(e, t, Declines)
		case InForce:
			e.Reputation = min(e.Reputation+d.Honour, 100)
			s.Remember(s.neighbour(t.With), e, Moment{Occasion: TreatyRanOut, Thing: s.Rules.Pact(t.Kind).Name})
			s.notify(e, Notice{Kind: Event, From: t.With, Text: "Your treaty with " + t.With.Name + " has ended"})
		}
	}
}
