package game

import (
	"fmt"
	"slices"

	"galacticdynasty/gd/game/text"
)

// TermsKind is what a rival's letter asks. The values are stored. A letter that asks nothing has none.
type TermsKind string

// The kinds of terms.
const (
	TributeTerms  TermsKind = "tribute"
	PactTerms     TermsKind = "pact"  // the rival's proposal of a treaty; with a purse, it sues for peace
	TradeTerms    TermsKind = "trade" // the rival's Tender
	BountyTerms   TermsKind = "bounty"
	WithdrawTerms TermsKind = "withdraw" // from a system of the Frontier
)

// Terms are a letter's demand or offer.
type Terms struct {
	Kind    TermsKind `json:"kind"`
	Until   Day       `json:"until"`             // the last day to answer, and to do what was promised
	Tribute int64     `json:"tribute,omitempty"` // credits asked
	Purse   int64     `json:"purse,omitempty"`   // credits offered, which have left the rival's treasury
	Threat  bool      `json:"threat,omitempty"`  // unless the terms are met, the rival attacks on the day after Until
	Tender  int64     `json:"tender,omitempty"`
	Quarry  Ref       `json:"quarry,omitzero"`
	System  int       `json:"system,omitempty"`
	Place   string    `json:"place,omitempty"` // that system's name
}

// Reply is what has become of a letter's terms. The values are stored.
type Reply string

// The replies.
const (
	Unanswered Reply = ""
	Accepted   Reply = "accepted"
	Refused    Reply = "refused"
	Lapsed     Reply = "lapsed"
	Promised   Reply = "promised" // a bounty or a withdrawal, which is then Kept or NotKept
	Kept       Reply = "kept"
	NotKept    Reply = "not_kept"
)

// RivalLetter is a letter from a rival to a person.
type RivalLetter struct {
	ID     int64  `json:"id"`
	Day    Day    `json:"day"`
	From   Ref    `json:"from"`
	Signed string `json:"signed"`
	Face   string `json:"face"`
	Line   uint32 `json:"line"` // tells its wording from any other, whatever names were put in
	Text   string `json:"text"`
	Terms  Terms  `json:"terms,omitzero"`
	Reply  Reply  `json:"reply,omitempty"`
	Read   bool   `json:"read,omitempty"`
}

// Open reports whether the letter waits for an answer.
func (l *RivalLetter) Open() bool { return l.Terms.Kind != "" && l.Reply == Unanswered }

// Letter returns the letter with that id, or nil.
func (r *Rivalry) Letter(id int64) *RivalLetter {
	return r.find(func(l RivalLetter) bool { return l.ID == id })
}

func (r *Rivalry) find(wanted func(RivalLetter) bool) *RivalLetter {
	if at := slices.IndexFunc(r.Letters, wanted); at >= 0 {
		return &r.Letters[at]
	}
	return nil
}

// LettersLeft is how many more letters rivals may write to the empire today.
func (s *State) LettersLeft(e *Empire) int {
	if s.Rules.Rivals == nil || e.Computer != "" {
		return 0
	}
	left := s.Rules.Rivals.LettersPerDay
	for i := range e.Rivalry.Letters {
		if e.Rivalry.Letters[i].Day == s.Board.Day {
			left--
		}
	}
	return left
}

// HasRead reports whether the empire has had that line too lately to have it again.
func (s *State) HasRead(e *Empire, line uint32) bool {
	return e.Rivalry.find(func(l RivalLetter) bool { return l.Line == line && s.Board.Day-l.Day < s.Rules.Rivals.FreshDays }) != nil
}

// MayOfferPurse reports whether any rival may offer the empire credits today. The wait keeps rivals from being farmed.
func (s *State) MayOfferPurse(e *Empire) bool {
	return e.Rivalry.find(func(l RivalLetter) bool { return l.Terms.Purse > 0 && s.Board.Day-l.Day < s.Rules.Rivals.PurseDays }) == nil
}

// Threat returns the letter that threatens the empire with an attack still to come, or nil. There is one at most.
func (e *Empire) Threat() *RivalLetter {
	return e.Rivalry.find(func(l RivalLetter) bool { return l.Terms.Threat && l.Reply != Accepted && l.Reply != Kept })
}

// ThreatDue returns the Threat whose deadline has passed unmet, or nil.
func (s *State) ThreatDue(e *Empire) *RivalLetter {
	if l := e.Threat(); l != nil && l.Terms.Until < s.Board.Day && l.Reply != Promised {
		return l
	}
	return nil
}

// Means is the most that the empire can pay at once, with its savings and what the bank would lend.
func (s *State) Means(e *Empire) int64 { return e.Credits + Clamp(e.Bank+s.Overdraft(e)) }

// SendLetter is a rival writing to a person on its board.
type SendLetter struct {
	To    Ref
	Line  uint32
	Text  string
	Terms Terms
}

func (a SendLetter) apply(s *step, e *Empire) error {
	to := s.neighbour(a.To)
	switch {
	case to == nil || !e.IsRival():
		return errNotInRules
	case s.LettersLeft(to) < 1 || s.HasRead(to, a.Line) || to.HasMuted(e.Ref()):
		return Refusal(BarQuota.Explain(to.Name))
	case a.Terms.Threat && to.Threat() != nil:
		return refuse("%s is already under threat.", to.Name)
	case a.Terms.Purse > 0 && (!s.MayOfferPurse(to) || a.Terms.Purse > s.Means(e)):
		return refuse("You cannot offer that.")
	}
	e.charge(a.Terms.Purse)
	r := &to.Rivalry
	letter := RivalLetter{ID: 1, Day: s.Board.Day, From: e.Ref(), Signed: e.Signature(), Face: e.Persona.Face,
		Line: a.Line, Text: a.Text, Terms: a.Terms}
	if n := len(r.Letters); n > 0 {
		letter.ID = r.Letters[n-1].ID + 1
	}
	kept := s.Rules.Rivals.LettersPerDay * int(s.Rules.Rivals.FreshDays+1)
	r.Letters = append(r.Letters[max(len(r.Letters)+1-kept, 0):], letter)
	return nil
}

// ReadLetter marks a rival's letter as read.
type ReadLetter struct{ ID int64 }

func (a ReadLetter) apply(_ *step, e *Empire) error { //nolint:unparam // it is an Action, and a letter that has gone is no fault
	if l := e.Rivalry.Letter(a.ID); l != nil {
		l.Read = true
	}
	return nil
}

// AnswerLetter accepts or refuses the terms of a rival's letter.
type AnswerLetter struct {
	ID     int64
	Accept bool
}

func (a AnswerLetter) apply(s *step, e *Empire) error {
	l := e.Rivalry.Letter(a.ID)
	if l == nil || !l.Open() {
		return refuse("That letter no longer waits for an answer.")
	}
	rival := s.neighbour(l.From)
	switch {
	case !a.Accept && rival == nil:
		s.conclude(e, l, Refused)
	case rival == nil:
		return errGone(l.From)
	case l.Terms.Kind == PactTerms:
		return AnswerTreaty{From: l.From, Accept: a.Accept}.apply(s, e)
	case l.Terms.Kind == TradeTerms:
		return AnswerOffer{From: l.From, ID: l.Terms.Tender, Accept: a.Accept}.apply(s, e)
	case !a.Accept:
		s.conclude(e, l, Refused)
	case l.Terms.Kind == TributeTerms:
		return s.payTribute(e, rival, l)
	case l.Terms.Kind == WithdrawTerms:
		e.leaveSystem(l.Terms.System)
		l.Reply = Promised
	default:
		l.Reply = Promised
	}
	return nil
}

func (s *step) payTribute(e, rival *Empire, l *RivalLetter) error {
	if s.Means(e) < l.Terms.Tribute {
		return refuse("You can raise only %s credits. Play some turns, and answer from Mail.", text.Commas(s.Means(e)))
	}
	gain(&rival.Credits, s.takeCredits(e, l.Terms.Tribute))
	e.Rivalry.Memory(rival.ID).Truce = s.Board.Day + s.Rules.Rivals.TruceDays
	s.conclude(e, l, Accepted)
	s.Remember(rival, e, Moment{Occasion: YouPaid, Thing: text.Count(l.Terms.Tribute, "credit", "credits")})
	return nil
}

// leaveSystem takes back tonight's orders for a system, and recalls the fleet that stands there.
func (e *Empire) leaveSystem(system int) {
	o := &e.Front.Tonight
	o.Moves = slices.DeleteFunc(o.Moves, func(d Deployment) bool {
		if d.System == system {
			e.Forces = e.Forces.Plus(d.Forces)
		}
		return d.System == system
	})
	if !slices.Contains(o.Recalls, system) {
		o.Recalls = append(o.Recalls, system)
	}
}

// conclude ends a letter's terms. The purse goes to the reader if they were met, and otherwise back to the rival.
func (s *State) conclude(e *Empire, l *RivalLetter, reply Reply) {
	l.Reply = reply
	rival := s.neighbour(l.From)
	switch {
	case reply == Accepted || reply == Kept:
		gain(&e.Credits, l.Terms.Purse)
	case rival != nil:
		gain(&rival.Credits, l.Terms.Purse)
	}
	switch reply {
	case Kept:
		s.Remember(rival, e, Moment{Occasion: YouKept, Thing: l.Terms.Quarry.Name + l.Terms.Place})
	case NotKept:
		s.Remember(rival, e, Moment{Occasion: YouFailed, Thing: l.Terms.Quarry.Name + l.Terms.Place})
	}
}

// closeTerms concludes the letter that came with a proposal or an offer, however that was answered.
func (s *State) closeTerms(e *Empire, from Ref, kind TermsKind, reply Reply) {
	if l := e.Rivalry.find(func(l RivalLetter) bool { return l.Open() && l.Terms.Kind == kind && l.From.Is(from) }); l != nil {
		s.conclude(e, l, reply)
	}
}

func (s *step) closeTradeTerms(e *Empire, t Tender, bar Bar) {
	l := e.Rivalry.find(func(l RivalLetter) bool { return l.Open() && l.Terms.Tender == t.ID && l.From.Is(t.From) })
	switch {
	case l == nil || t.Until < s.Board.Day:
	case bar == NoBar:
		s.conclude(e, l, Accepted)
	default:
		s.conclude(e, l, Refused)
	}
}

// lapse gives a letter its default once its day has passed.
func (s *State) lapse(e *Empire, l *RivalLetter) {
	const grace = 2 // days for a night's result to come, or a threatened fleet
	late := s.Board.Day - l.Terms.Until
	_, talking := e.TreatyWith(l.From)
	switch {
	case l.Open() && (late > 0 || l.Terms.Kind == PactTerms && !talking):
		s.conclude(e, l, Lapsed)
	case l.Reply == Promised && l.Terms.Kind == BountyTerms && s.neighbour(l.Terms.Quarry) == nil:
		s.conclude(e, l, Lapsed)
	case l.Reply == Promised && l.Terms.Kind == BountyTerms && late > 0:
		s.conclude(e, l, NotKept)
	case l.Reply == Promised && late > grace:
		s.conclude(e, l, Lapsed)
	}
	if l.Terms.Threat && (late > grace || s.neighbour(l.From) == nil) {
		l.Terms.Threat = false
	}
}

// lettersOf visits the letters that an empire has had or, if it is a rival, has sent.
func (s *State) lettersOf(e *Empire, visit func(reader *Empire, l *RivalLetter)) {
	readers := []*Empire{e}
	if e.IsRival() {
		readers = s.Empires.All()
	}
	for _, reader := range readers {
		for i := range reader.Rivalry.Letters {
			if l := &reader.Rivalry.Letters[i]; reader == e || l.From.Is(e.Ref()) {
				visit(reader, l)
			}
		}
	}
}

// endThreats is for an empire that can no longer attack or be attacked, so that nobody pays to be spared.
func (s *State) endThreats(e *Empire) {
	s.lettersOf(e, func(reader *Empire, l *RivalLetter) {
		if l.Terms.Threat && l.Open() {
			s.conclude(reader, l, Lapsed)
		}
		l.Terms.Threat = false
	})
}

// endTerms is for an empire that leaves the board. The purses that it was offered go back. What was promised
// to a rival can still be earned, and its goods can still be bought, since both have left its hands.
func (s *State) endTerms(e *Empire) {
	s.endThreats(e)
	s.lettersOf(e, func(reader *Empire, l *RivalLetter) {
		if l.Open() && l.Terms.Kind != TradeTerms || l.Reply == Promised && reader == e {
			s.conclude(reader, l, Lapsed)
		}
	})
}

func (s *step) claimBounty(e *Empire, b *Battle) {
	l := e.Rivalry.find(func(l RivalLetter) bool {
		return l.Reply == Promised && l.Terms.Kind == BountyTerms && l.Terms.Quarry.Is(b.Defender)
	})
	if l == nil || b.Kind == Bombard {
		return
	}
	if least := s.Rules.Rivals.BountySpoils; b.Spoils < least {
		s.notify(e, Notice{Kind: Event, Tone: Bad, From: l.From,
			Text: fmt.Sprintf("No bounty yet: you won %d%% of full spoils, and it takes %d%%", b.Spoils, least)})
		return
	}
	s.conclude(e, l, Kept)
	s.notify(e, Notice{Kind: Event, Tone: Good, From: l.From,
		Text: l.From.Name + " pays its bounty of " + text.Count(l.Terms.Purse, "credit", "credits")})
}

// JudgeWithdrawal settles the empire's promise to leave a system, after the night. Fought says where its forces were in battle.
func (s *State) JudgeWithdrawal(e *Empire, fought func(system int) bool) {
	l := e.Rivalry.find(func(l RivalLetter) bool { return l.Reply == Promised && l.Terms.Kind == WithdrawTerms })
	switch {
	case l == nil:
	case fought(l.Terms.System):
		s.conclude(e, l, NotKept)
	default:
		s.conclude(e, l, Kept)
	}
}
