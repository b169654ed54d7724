package game

import (
	"slices"
	"strconv"

	"galacticdynasty/gd/game/text"
)

// Court turns on rulers, heirs and the chronicle.
type Court struct {
	Virtues      []Trait `json:"virtues"` // rulers store positions: add at the end
	Flaws        []Trait `json:"flaws"`
	Heirs        int     `json:"heirs"`
	TurnsPerYear int64   `json:"turns_per_year"`
	OldAge       int64   `json:"old_age"`  // from here a ruler may retire, or die
	Mourning     int64   `json:"mourning"` // approval lost by a death
	Crisis       int64   `json:"crisis"`   // the same, with no heir named
}

// Houses turns on the houses that outlive a season, and its ending. They give no power, so it has no numbers: see game/house.
type Houses struct{}

// Trait is a virtue or a flaw.
type Trait struct {
	Name string `json:"name"`
	Boon Boon   `json:"boon"`
}

// String writes the trait as "Shrewd (+8% tax)".
func (t Trait) String() string { return t.Name + " (" + t.Boon.String() + ")" }

// Ruler is a past ruler, the reigning one or an heir.
type Ruler struct {
	Name   string   `json:"name"`            // once crowned, with a numeral: "Rhea II"
	Given  string   `json:"given,omitempty"` // once crowned, the name without its numeral
	Age    int64    `json:"age"`             // an heir's is the age at which they would be crowned
	Virtue int      `json:"virtue"`
	Flaw   int      `json:"flaw"`
	Named  bool     `json:"named,omitempty"` // the chosen heir
	Turns  int64    `json:"turns,omitempty"` // reigned
	Deeds  []string `json:"deeds,omitempty"`
	Fate   Fate     `json:"fate,omitempty"` // empty while reigning
}

// Fate is how a reign ended. The values are stored.
type Fate string

// The ways in which a reign ends.
const (
	Died    Fate = "died"
	Retired Fate = "retired"
	Fell    Fate = "fell" // the empire was ruined, and started again
)

// Limits that keep an empire's record small.
const (
	maxDeeds  = 6
	maxReigns = 30
)

var givenNames = [...]string{
	"Aldric", "Brenna", "Casimir", "Dagny", "Evander", "Freya", "Goran", "Hesper", "Ilya", "Juno", "Kaelen", "Livia",
	"Marek", "Nerys", "Orsin", "Petra", "Quillon", "Rhea", "Soren", "Talia", "Ulric", "Vesna", "Xanthe", "Zoltan",
}

// Traits returns the ruler's virtue and flaw.
func (c *Court) Traits(r Ruler) (virtue, flaw Trait) {
	if !c.hasTraits(&r) {
		return virtue, flaw
	}
	return c.Virtues[r.Virtue], c.Flaws[r.Flaw]
}

func (c *Court) hasTraits(r *Ruler) bool {
	return r.Name != "" && r.Virtue < len(c.Virtues) && r.Flaw < len(c.Flaws)
}

// Years is the length of the ruler's reign.
func (c *Court) Years(r Ruler) int64 { return r.Turns / c.TurnsPerYear }

// DeathChance is the percent chance that the ruler dies on the next birthday.
func (c *Court) DeathChance(r Ruler) int64 { return min(2*max(r.Age+1-c.OldAge, 0), 100) }

// record adds a deed to the reign. When the list is full, the oldest deed but the first is dropped.
func (r *Ruler) record(deed string) {
	if r.Name == "" || slices.Contains(r.Deeds, deed) {
		return
	}
	if len(r.Deeds) >= maxDeeds {
		r.Deeds = slices.Concat(r.Deeds[:1], r.Deeds[2:])
	}
	r.Deeds = append(slices.Clip(r.Deeds), deed)
}

// drawHeirs returns n children who differ in name and in virtue.
func (c *Court) drawHeirs(n int, dice *Dice) []Ruler {
	pick := func(count int) int { return int(dice.Roll(0, int64(count-1))) }
	var children []Ruler
	for len(children) < min(n, len(c.Virtues)) {
		child := Ruler{Name: givenNames[pick(len(givenNames))], Age: dice.Roll(20, 45),
			Virtue: pick(len(c.Virtues)), Flaw: pick(len(c.Flaws))}
		alike := func(o Ruler) bool { return o.Name == child.Name || o.Virtue == child.Virtue }
		virtue, flaw := c.Traits(child)
		if virtue.Boon.On != flaw.Boon.On && !slices.ContainsFunc(children, alike) {
			children = append(children, child)
		}
	}
	return children
}

// crownFounder gives the empire a founder old enough that a first succession comes within days.
func (c *Court) crownFounder(e *Empire, dice *Dice) {
	founder := c.drawHeirs(1, dice)[0]
	founder.Age = c.OldAge - 15
	c.crown(e, founder, dice)
	e.Ruler.record("Founded " + e.Name)
}

func (c *Court) crown(e *Empire, heir Ruler, dice *Dice) {
	if e.IsRival() {
		heir.Name = e.Persona.Name
	}
	namesakes := 1
	for _, past := range e.Chronicle {
		if past.Given == heir.Name {
			namesakes++
		}
	}
	heir.Given, heir.Name = heir.Name, heir.Name+" "+numeral(namesakes)
	heir.Named = false
	e.Ruler, e.Heirs = heir, c.drawHeirs(c.Heirs, dice)
}

func numeral(n int) string {
	numerals := [...]string{"I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X"}
	if n <= len(numerals) {
		return numerals[n-1]
	}
	return strconv.Itoa(n)
}

// endReign enters the ruler in the chronicle.
func (e *Empire) endReign(fate Fate) {
	e.Ruler.Fate = fate
	e.Chronicle = append(e.Chronicle[max(len(e.Chronicle)+1-maxReigns, 0):], e.Ruler)
}

// NamedHeir returns the position of the chosen heir, or -1.
func (e *Empire) NamedHeir() int {
	return slices.IndexFunc(e.Heirs, func(r Ruler) bool { return r.Named })
}

// ageRuler passes one turn of the reign.
func (s *step) ageRuler(e *Empire) {
	c := s.Rules.Court
	if len(e.Heirs) == 0 {
		c.crownFounder(e, s.dice)
	}
	e.Ruler.Turns++
	if e.Ruler.Turns%c.TurnsPerYear != 0 {
		return
	}
	frailty := c.DeathChance(e.Ruler)
	e.Ruler.Age++
	switch heir := e.NamedHeir(); {
	case !s.dice.Chance(frailty):
	case heir < 0:
		s.crownHeir(e, int(s.dice.Roll(0, int64(len(e.Heirs)-1))), Died, c.Crisis)
	default:
		s.crownHeir(e, heir, Died, c.Mourning)
	}
}

func (s *step) crownHeir(e *Empire, heir int, fate Fate, shock int64) {
	old := e.Ruler
	e.endReign(fate)
	s.Rules.Court.crown(e, e.Heirs[heir], s.dice)
	gain(&e.Approval, -shock)
	virtue, flaw := s.Rules.Court.Traits(e.Ruler)
	detail := e.Ruler.Name + " takes the throne at " + text.Commas(e.Ruler.Age) +
		": " + virtue.String() + " but " + flaw.String() + "."
	if shock > 0 {
		detail += " Approval falls by " + text.Commas(shock) + "."
	}
	s.notify(e, Notice{Kind: Alert, Text: old.Name + " has " + string(fate) + " at " + text.Commas(old.Age), Detail: detail})
	s.announce(Newsf(NewsSuccession, "%s of %s has %s. Long live %s!", old.Name, e.Ref(), fate, e.Ruler.Name))
	s.dropHeirsMatter(e)
}

// NameHeir chooses who rules next, by position in Empire.Heirs.
type NameHeir struct{ Heir int }

func (a NameHeir) apply(_ *step, e *Empire) error {
	if a.Heir < 0 || a.Heir >= len(e.Heirs) {
		return refuse("There is no such heir.")
	}
	for i := range e.Heirs {
		e.Heirs[i].Named = i == a.Heir
	}
	return nil
}

// Retire hands an old ruler's throne to the named heir, at no cost in approval.
type Retire struct{}

func (Retire) apply(s *step, e *Empire) error {
	switch c := s.Rules.Court; {
	case c == nil:
		return errNotInRules
	case e.Ruler.Age < c.OldAge:
		return refuse("%s will not hear of retiring before %d.", e.Ruler.Name, c.OldAge)
	case e.NamedHeir() < 0:
		return refuse("Name an heir first.")
	}
	s.crownHeir(e, e.NamedHeir(), Retired, 0)
	return nil
}
