package game

import "galacticdynasty/gd/game/text"

// Findings is what spies bring back: nothing, when caught or barred.
type Findings struct {
	Fleet    int64    `json:"fleet,omitempty"`
	Bar      Bar      `json:"bar,omitempty"`
	Caught   bool     `json:"caught,omitempty"`
	Holdings Holdings `json:"holdings,omitzero"`
	Bonus    int64    `json:"bonus,omitempty"` // these four as in Intel
	Militia  int64    `json:"militia,omitempty"`
	Guard    int64    `json:"guard,omitempty"`
	Posture  Posture  `json:"posture,omitempty"`

	Wrecked Forces `json:"wrecked,omitzero"`
	Credits int64  `json:"credits,omitempty"`
	Unrest  int64  `json:"unrest,omitempty"`
	Science int64  `json:"science,omitempty"`
	Renown  int64  `json:"renown,omitempty"`
}

var findingsKey = register[*Findings]("findings")

func (*Findings) key() bodyKey        { return findingsKey }
func (f *Findings) role() Role        { return answers(f.Fleet) }
func (*Findings) bounce(Message) Body { return nil }

func (f *Findings) receive(s *step, m Message, to *Empire) error {
	if to == nil {
		return ErrNoFleet
	}
	if s.Rules.Covert != nil || !m.From.Local() {
		at := to.fleet(f.Fleet, ToSpy, m.From)
		if at < 0 {
			return ErrNoFleet
		}
		s.spiesReturn(to, to.land(at), f)
		return nil
	}
	if f.Caught {
		gain(&to.Spies, -1)
		s.notify(to, Notice{Kind: Report, Tone: Bad, From: m.From, Text: m.From.Name + " caught your spy"})
		return nil
	}
	intel := Intel{Of: m.From, When: s.now, Source: FromSpy, Holdings: f.Holdings}
	to.learn(intel)
	s.notify(to, Notice{Kind: Report, Tone: Good, From: m.From, Text: "Your spy reports on " + m.From.Name, Intel: &intel})
	return nil
}

// spiesReturn brings a team of spies home, with what it found.
func (s *step) spiesReturn(e *Empire, team Fleet, f *Findings) {
	notice := Notice{Kind: Report, From: team.Target}
	name := team.Target.Name
	switch {
	case f.Bar != NoBar:
		notice.Text, notice.Detail = "Spies home from "+name, "They could do nothing. "+f.Bar.Explain(name)
	case f.Caught:
		lost := percentUp(team.Forces.Spies, s.Rules.Covert.CaughtPercent)
		team.Forces.Spies -= lost
		notice.Tone, notice.Text, notice.Detail = Bad, name+" caught your spies", "You lost "+text.Count(lost, "spy", "spies")+"."
		if team.Mission != Look {
			gain(&e.Reputation, -s.Rules.Covert.Disgrace)
			notice.Detail += " Your reputation falls by " + text.Commas(s.Rules.Covert.Disgrace) + "."
		}
	default:
		intel := Intel{
			Of: team.Target, When: s.now, Source: FromSpy,
			Holdings: f.Holdings, Bonus: f.Bonus, Militia: f.Militia, Guard: f.Guard, Posture: f.Posture,
		}.clamped()
		e.learn(intel)
		s.shareIntel(e, intel)
		notice.Tone, notice.Text, notice.Intel = Good, "Your spies report on "+name, &intel
		if team.Mission != Look {
			gain(&e.Credits, Clamp(f.Credits))
			gain(&e.Science, Clamp(f.Science))
			gain(&e.Renown, Clamp(f.Renown))
			s.countWin(e, &e.Victories, team.Target, Subverted)
			e.Ruler.record("Outwitted " + name)
			notice.Text = "Your spies struck at " + name
			notice.Detail = "They " + s.Rules.harmDone(team.Mission, f) + ". Renown: +" + text.Commas(Clamp(f.Renown)) + "."
		}
	}
	e.unload(team)
	s.notify(e, notice)
}

func (r *Rules) harmDone(mission Mission, f *Findings) string {
	switch mission {
	case Sabotage:
		if f.Wrecked.clamped() == (Forces{}) {
			return "found nothing to wreck"
		}
		return "wrecked " + r.Describe(f.Wrecked.clamped())
	case Theft:
		return "stole " + text.Count(Clamp(f.Credits), "credit", "credits")
	case Incite:
		return "lowered approval by " + text.Commas(Clamp(f.Unrest))
	}
	return "copied " + text.Commas(Clamp(f.Science)) + " science"
}
