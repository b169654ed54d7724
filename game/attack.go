package game

// Attack sends forces against an empire. On this board the battle is fought
// at once; against another board it is an armada, away until its result comes.
type Attack struct {
	Target Ref
	Forces Forces
}

// Invasion is a fleet arriving.
type Invasion struct {
	Fleet  int64  `json:"fleet"` // 0 where the packet format carries no id
	Forces Forces `json:"forces"`
}

// CanSend is the part of the empire's forces that can leave home.
func (e *Empire) CanSend() Forces {
	return Forces{Troops: e.Troops, Generals: e.Generals, Fighters: e.Fighters}
}

func (a Attack) apply(s *step, e *Empire) error {
	if err := s.rival(e, a.Target); err != nil {
		return err
	}
	used, again := &e.Used.Attack, "You have already attacked this turn."
	if !a.Target.Local() {
		used, again = &e.Used.Armada, "You have already launched an armada this turn."
	}
	switch {
	case *used:
		return Refusal(again)
	case a.Forces.Troops < 1:
		return refuse("An attack needs at least one troop.")
	case a.Forces != a.Forces.clamped() || !e.CanSend().Covers(a.Forces):
		return refuse("You can send %s.", s.Rules.Describe(e.CanSend()))
	}
	*used = true
	fleet := e.launch(a.Target, a.Forces, s.now)
	if !a.Target.Local() {
		s.notify(e, Notice{Kind: Report, From: a.Target, Text: "Armada sent against " + a.Target.Name,
			Detail: "It carries " + s.Rules.Describe(a.Forces) + "."})
	}
	return s.send(Message{From: e.Ref(), To: a.Target, Invasion: &Invasion{Fleet: fleet.ID, Forces: a.Forces}})
}

// Unfought is the answer that sends an invasion home whole.
func (m Message) Unfought() Message {
	return Message{From: m.To, To: m.From, Sent: m.Sent,
		Result: &Result{Fleet: m.Invasion.Fleet, Outcome: NotFought, Survivors: m.Invasion.Forces.clamped()}}
}

func (i *Invasion) receive(s *step, m Message, to *Empire) error {
	if to == nil || s.Rules.Protected(to) {
		return s.send(m.Unfought())
	}
	b := s.fight(m.From, i.Forces.clamped(), to)
	notice := Notice{Kind: Report, Tone: Good, From: m.From, Text: m.From.Name + " attacked you and lost", Battle: b}
	if b.Outcome == Victory {
		notice.Tone, notice.Text = Bad, m.From.Name+" attacked you and won"
		s.announce("%s broke the defences of %s.", m.From.Name, to.Name)
	} else {
		s.announce("%s drove off %s.", to.Name, m.From.Name)
	}
	s.notify(to, notice)
	return s.answer(m, Message{Result: &Result{
		Fleet: i.Fleet, Outcome: b.Outcome, Survivors: b.Sent.Minus(b.AttackerLosses),
		Defence: b.Defence, Plunder: b.Plunder, Planets: b.Planets,
	}})
}
