package game

import (
	"slices"
	"time"
)

// This file does again what a board did with other boards before it went back in time.
// Nothing is decided afresh, and nothing is sent: the other board has had it all.

// Sortie is the asking board's own record of what a question took from home.
type Sortie struct {
	Fleets []OwnedFleet `json:"fleets"`
	Armada *Armada      `json:"armada,omitempty"`
}

// OwnedFleet is a fleet and the id of its empire.
type OwnedFleet struct {
	Empire int64 `json:"empire"`
	Fleet  Fleet `json:"fleet"`
}

// SortieOf returns the record of a question that has just been asked.
func (s *State) SortieOf(question Message) (sortie Sortie) {
	add := func(owner Ref, id int64) {
		if e := s.Empires.Find(owner); e != nil {
			if at := slices.IndexFunc(e.Fleets, func(f Fleet) bool { return f.ID == id }); at >= 0 {
				sortie.Fleets = append(sortie.Fleets, OwnedFleet{e.ID, e.Fleets[at]})
			}
		}
	}
	if i, isInvasion := question.Body.(*Invasion); isInvasion && s.armada(i.Armada) != nil {
		sortie.Armada = s.armada(i.Armada)
		for _, m := range sortie.Armada.Members {
			add(m.Empire, m.Brings.Fleet)
		}
	} else {
		add(question.From, question.Role().Fleet)
	}
	return sortie
}

// Relaunch sends a forgotten sortie away again, to wait for its answer.
func (s *State) Relaunch(sortie Sortie) Effects {
	st := s.begin(nil, time.Time{})
	st.launchAgain(sortie)
	st.chargeSortie(sortie)
	return st.fx
}

// Resettle sends a forgotten sortie away again, and brings it home by the first of the answers that fits.
func (s *State) Resettle(sortie Sortie, answers []Message, dice *Dice, now time.Time) Effects {
	st := s.begin(dice, now)
	st.answerAlone(sortie, answers)
	st.chargeSortie(sortie)
	st.fx.Outbound = nil
	return st.fx
}

// answerAlone puts all other fleets aside meanwhile, since one launched after the setback may have the same id.
func (s *step) answerAlone(sortie Sortie, answers []Message) {
	armadas := s.Board.Armadas
	s.Board.Armadas = nil
	defer func() { s.Board.Armadas = armadas }()
	for _, f := range sortie.Fleets {
		if e := s.Empires.Find(Ref{ID: f.Empire}); e != nil {
			fleets, recalled := e.Fleets, e.Recalled
			e.Fleets, e.Recalled = nil, nil
			defer func() { e.Fleets, e.Recalled = fleets, recalled }()
		}
	}
	s.launchAgain(sortie)
	for _, m := range answers {
		if m.Role().Answer && m.Body.receive(s, m, s.Empires.Find(m.To)) == nil {
			return
		}
	}
}

func (s *step) launchAgain(sortie Sortie) {
	for _, f := range sortie.Fleets {
		if e := s.Empires.Find(Ref{ID: f.Empire}); e != nil {
			e.Fleets, e.LastFleet = append(e.Fleets, f.Fleet), max(e.LastFleet, f.Fleet.ID)
			e.Owed = e.Owed.plus(f.Fleet.Load())
		}
	}
	if sortie.Armada != nil {
		s.Board.Armadas = append(s.Board.Armadas, *sortie.Armada)
	}
}

func (s *step) chargeSortie(sortie Sortie) {
	for _, f := range sortie.Fleets {
		if e := s.Empires.Find(Ref{ID: f.Empire}); e != nil {
			s.repay(e)
			s.notify(e, Notice{Kind: Report, From: f.Fleet.Target, Text: "Still stands: " + f.Fleet.Purpose() + " " + f.Fleet.Target.Name,
				Detail: "Before the galaxy was set back, you sent " + s.Rules.DescribeAssets(f.Fleet.Load()) + "." + s.stillOwed(e)})
		}
	}
}

// toller is a question that can tell from its answer what its addressee gained and lost. Every question must be one.
type toller interface {
	toll(answer Body) exchange
}

type exchange struct{ gained, lost Assets }

func (*Invasion) toll(answer Body) (x exchange) {
	if r, ok := answer.(*Result); ok && r.Defence != nil {
		x.lost = Assets{Goods: r.Plunder, Forces: r.Defence.Losses, Planets: r.Planets}
	}
	return x
}

func (*Probe) toll(answer Body) (x exchange) {
	if f, ok := answer.(*Findings); ok {
		x.lost = Assets{Goods: Goods{Credits: f.Credits}, Forces: f.Wrecked}
	}
	return x
}

func (c *Cargo) toll(answer Body) (x exchange) {
	if r, ok := answer.(*Receipt); ok && r.Bar == NoBar {
		x.gained, x.lost.Goods.Credits = Assets{Goods: c.Goods.clamped(), Forces: c.Forces.clamped()}, Clamp(c.Price)
		x.gained.Goods.People = 0
	}
	return x
}

// Reanswer gives a question's addressee the effect of the answer that its asker acted on, which this
// board has forgotten. Void is another that the board has given since, and is undone. Either may be nil.
func (s *State) Reanswer(question Message, counted, void Body) Effects {
	st := s.begin(nil, time.Time{})
	q, isQuestion := question.Body.(toller)
	e, from := s.Empires.Find(question.To), question.From
	if e == nil || !isQuestion {
		return st.fx
	}
	e.Tenders = slices.DeleteFunc(e.Tenders, func(t Tender) bool { return t.ID == question.Role().Fleet && t.From.Is(from) })
	stands, undone := q.toll(counted), q.toll(void)
	in, out := stands.gained.plus(undone.lost), stands.lost.plus(undone.gained)
	in, out = in.minus(out), out.minus(in)
	e.add(in)
	e.Owed = e.Owed.plus(out)
	st.repay(e)

	notice := Notice{Kind: Report, From: from, Text: "Still stands: a dealing with " + from.Name,
		Detail: "It was settled before the galaxy was set back."}
	if void != nil {
		notice.Detail += " The later outcome is undone."
	}
	if in != (Assets{}) {
		notice.Detail += " You gain " + s.Rules.DescribeAssets(in) + "."
	}
	if out != (Assets{}) {
		notice.Detail += " You lose " + s.Rules.DescribeAssets(out) + "." + st.stillOwed(e)
	}
	switch question.Body.(type) {
	case *Invasion:
		notice.Text = "Still stands: an attack by " + from.Name
	case *Probe: // spies who did harm got away unseen
		notice.From, notice.Text = Ref{}, "Still stands: the work of spies"
	}
	if in != out {
		st.notify(e, notice)
	}
	return st.fx
}

// Resay gives the sender of a forgotten message that was no question its own side of it.
// Only an envoy has one.
func (s *State) Resay(m Message) {
	v, isEnvoy := m.Body.(*Envoy)
	e := s.Empires.Find(m.From)
	if !isEnvoy || e == nil {
		return
	}
	at := e.treaty(m.To)
	treaty := Treaty{ID: v.Treaty, With: m.To, Kind: v.Kind, Stage: Proposed, Until: v.Until}
	if at >= 0 && v.Word != Proposes && e.Treaties[at].ID == v.Treaty {
		treaty.OwnID, at = e.dropTreaty(at).OwnID, -1
	}
	if v.Word == Accepts {
		treaty.Stage = InForce
	}
	if at < 0 && v.Word <= Accepts && v.Until >= s.Board.Day {
		e.Treaties = append(e.Treaties, treaty)
	}
}
