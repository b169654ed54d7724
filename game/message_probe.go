package game

// Probe is spies arriving.
type Probe struct {
	Fleet       int64   `json:"fleet,omitempty"`
	Mission     Mission `json:"mission,omitempty"`
	Agents      int64   `json:"agents,omitempty"`
	Bonus       int64   `json:"bonus,omitempty"` // percent, to their spycraft
	SpoilsBonus int64   `json:"greed,omitempty"` // percent, to the mission's effect
	Score       int64   `json:"score,omitempty"` // the sender's
}

var probeKey = register[*Probe]("probe")

func (*Probe) key() bodyKey { return probeKey }
func (p *Probe) role() Role { return asks(p.Fleet) }

func (p *Probe) bounce(Message) Body { return &Findings{Fleet: p.Fleet, Bar: BarUndelivered} }

func (p *Probe) receive(s *step, m Message, to *Empire) error {
	if s.Rules.Covert != nil || !m.From.Local() {
		return s.answer(m, s.runMission(m.From, p, to))
	}
	if s.dice.Chance(s.Rules.SpyCaughtPercent) {
		s.notify(to, Notice{Kind: Report, From: m.From, Text: "You caught a spy from " + m.From.Name})
		return s.answer(m, &Findings{Caught: true})
	}
	return s.answer(m, &Findings{Holdings: to.Holdings})
}

// runMission carries out a mission against the empire.
func (s *step) runMission(from Ref, p *Probe, to *Empire) *Findings {
	f, op, harm := &Findings{Fleet: p.Fleet}, s.Rules.Operation(p.Mission), Subverted
	if p.Mission == Look {
		harm = harmless
	}
	f.Bar = s.bar(from, to, harm)
	if f.Bar != NoBar {
		return f
	}
	if op == nil {
		f.Bar = BarUndelivered
		return f
	}
	bonus := Believable(p.Bonus) + s.bonusAgainst(to.Ref())
	if !s.dice.Chance(op.chance(Clamp(p.Agents), bonus, s.Rules.Guard(to))) {
		f.Caught = true
		s.rememberSpies(from, to, true)
		detail := "They were counting your forces. An attack may follow."
		if p.Mission != Look {
			detail = "Their mission: " + op.Name + "."
			s.announce(Newsf(NewsSpiesCaught, "%s catches agents of %s in the act.", to.Ref(), from))
		}
		s.notify(to, Notice{Kind: Report, Tone: Good, From: from, Text: "You caught spies from " + from.Name, Detail: detail})
		return f
	}
	if p.Mission != Look {
		s.doHarm(f, op, boosted(s.spoils(from, Clamp(p.Score), to, Subverted), Believable(p.SpoilsBonus)), to)
		s.countWin(to, &to.Grudges, from, Subverted)
		if p.Score >= percent(s.Rules.Score(to), s.Rules.Fairness.ShieldPercent) {
			to.Alert = s.Board.Day
		}
	}
	s.rememberSpies(from, to, false)
	guard := s.Rules.defender(to)
	f.Holdings, f.Bonus, f.Militia, f.Guard = to.Holdings, guard.bonus, guard.militia, s.Rules.Guard(to)
	f.Posture = s.shownPosture(to)
	return f
}

// doHarm does a mission's harm. The victim is not told by whom.
func (s *step) doHarm(f *Findings, op *Operation, spoils int64, to *Empire) {
	f.Renown = share(s.Rules.Score(to), op.Renown*spoils, 100_000)
	var headline string
	switch op.Mission {
	case Sabotage:
		pct := min(percent(op.Effect, spoils), 100)
		f.Wrecked = Forces{Fighters: percent(to.Fighters, pct), Stations: percent(to.Stations, pct)}
		to.Forces = to.Forces.Minus(f.Wrecked)
		headline = "Saboteurs struck your fleet"
	case Theft:
		haul := times(to.Planets.Total(), op.Effect) + percent(max(to.Bank, 0), s.Rules.Covert.SavingsPercent)
		f.Credits = s.takeCredits(to, percent(haul, spoils))
		headline = "Thieves robbed your treasury"
	case Incite:
		f.Unrest = min(percent(op.Effect, spoils), to.Approval)
		to.Approval -= f.Unrest
		headline = "Agitators stirred up your people"
	case StealScience:
		f.Science = Clamp(percent(times(to.Planets.Research, op.Effect), spoils))
		headline = "Spies got into your laboratories"
	}
	s.notify(to, Notice{Kind: Report, Tone: Bad, Text: headline,
		Detail: "They " + s.Rules.harmDone(op.Mission, f) + ", and got away unseen. " +
			"Spies at home and counter-intelligence make that harder."})
}
