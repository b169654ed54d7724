package game

import (
	"galacticdynasty/gd/game/text"
	"slices"
)

// Receipt settles a cargo: taken, or with a Bar sent back.
type Receipt struct {
	Fleet int64 `json:"fleet"`
	Bar   Bar   `json:"bar,omitempty"`
}

var receiptKey = register[*Receipt]("receipt")

func (*Receipt) key() bodyKey        { return receiptKey }
func (r *Receipt) role() Role        { return answers(r.Fleet) }
func (*Receipt) bounce(Message) Body { return nil }

// receive takes the amounts from the sender's own record, so a false receipt can add nothing.
func (r *Receipt) receive(s *step, m Message, to *Empire) error {
	if to == nil {
		return ErrNoFleet
	}
	at := slices.IndexFunc(to.Fleets, func(f Fleet) bool {
		return f.ID == r.Fleet && f.Errand.traits().shipment && f.Target.Is(m.From)
	})
	if at < 0 {
		return ErrNoFleet
	}
	f := to.land(at)
	name, load := f.Target.Name, s.Rules.describeCargo(f.Cargo, f.Forces)
	notice := Notice{Kind: Report, Tone: Good, From: f.Target}
	switch {
	case r.Bar != NoBar:
		to.unload(f)
		notice.Tone, notice.Text, notice.Detail = Neutral, "Cargo back from "+name, r.Bar.Explain(name)+" Home again: "+load+"."
	case f.Errand == ToSell:
		paid := f.Price - percentUp(f.Price, s.Rules.Diplomacy.DutyPercent)
		gain(&to.Credits, paid)
		notice.Text, notice.Detail = name+" takes your offer", "You sold "+load+" for "+text.Commas(paid)+" credits, after duty."
	default:
		notice.Text, notice.Detail = "Your aid reached "+name, "It brought "+load+"."
	}
	s.notify(to, notice)
	return nil
}
