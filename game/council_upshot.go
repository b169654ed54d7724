package game

import (
	"slices"
	"strings"

	"galacticdynasty/gd/game/text"
)

// Upshot is what an answer to a dilemma does. Amounts are gains, or losses when negative.
type Upshot struct {
	Holdings   Holdings    `json:"holdings,omitzero"` // all but the ship and the bank
	Reputation int64       `json:"reputation,omitempty"`
	Renown     int64       `json:"renown,omitempty"`
	Boons      []TimedBoon `json:"boons,omitempty"`

	Ruler Makeover `json:"ruler,omitzero"`
	Heir  Makeover `json:"heir,omitzero"`
	Fate  HeirFate `json:"fate,omitempty"`

	Raise  []string `json:"raise,omitempty"` // flags
	Lower  []string `json:"lower,omitempty"`
	Next   string   `json:"next,omitempty"` // a dilemma
	NextIn int64    `json:"next_in,omitempty"`

	Aftermath string `json:"aftermath,omitempty"`
	Deed      string `json:"deed,omitempty"` // for the chronicle
	News      *News  `json:"news,omitempty"`
}

// Makeover changes a ruler or an heir. Traits go by name.
type Makeover struct {
	Virtue string `json:"virtue,omitempty"`
	Flaw   string `json:"flaw,omitempty"`
	Years  int64  `json:"years,omitempty"`
}

// HeirFate is what becomes of the heir whom a dilemma concerns. The values are stored.
type HeirFate string

// The fates.
const (
	HeirNamed   HeirFate = "named"
	HeirLeaves  HeirFate = "leaves" // and a cousin takes the place
	HeirCrowned HeirFate = "crowned"
)

// Change is one thing that an answer does, worded for the ruler.
type Change struct {
	Text string `json:"text"`
	Tone Tone   `json:"tone,omitempty"`
}

// SciencePrice is what the council counts a point of science as, in credits.
const SciencePrice = 100

// UsualPrice is what one of an item usually costs in credits. People have no price.
func (r *Rules) UsualPrice(item Item) int64 {
	if good, ok := r.Commodity(item); ok {
		return good.Price
	}
	if item == Credits {
		return 1
	}
	ware, _ := r.Ware(item)
	return ware.Price
}

// payable turns what the realm cannot spare into credits, so that no answer is free to one who has hidden the goods.
func (s *State) payable(e *Empire, h Holdings) Holdings {
	spare := func(change *int64, most, price int64) {
		if short := -*change - most; short > 0 {
			*change, h.Credits = -most, h.Credits-times(short, price)
		}
	}
	for item := Troops; item <= Sprockets; item++ {
		switch held := *e.At(item); {
		case *h.At(item) >= 0:
		case item <= Spies, item == Food, item == People:
			spare(h.At(item), held/2, s.Rules.UsualPrice(item))
		case item != Credits:
			spare(h.At(item), held, s.Rules.UsualPrice(item))
		}
	}
	spare(&h.Science, e.Science, SciencePrice)
	for kind := range planetKinds {
		if change := h.Planets.At(kind); *change < 0 {
			spare(change, *e.Planets.At(kind)/4, s.ColonyCost(e, kind, 1))
		}
	}
	return h
}

// Bill is the most credits that an answer can cost the empire now.
func (s *State) Bill(e *Empire, o Option) int64 {
	cost := func(u *Upshot) int64 {
		if u == nil {
			return 0
		}
		return -s.payable(e, u.Holdings).Credits
	}
	return Clamp(cost(&o.Sure) + max(cost(o.Won), cost(o.Lost), 0))
}

// Changes lists exactly what the upshot would do to the empire now, losses first.
func (s *State) Changes(e *Empire, m *Matter, u *Upshot) (changes []Change) {
	add := func(n int64, one, many string) {
		switch {
		case n > 0:
			changes = append(changes, Change{"+" + text.Count(n, one, many), Good})
		case n < 0:
			changes = append(changes, Change{"-" + text.Count(-n, one, many), Bad})
		}
	}
	h := s.payable(e, u.Holdings)
	add(h.Credits, "credit", "credits")
	add(h.Food, "food", "food")
	add(h.Ore, "ore", "ore")
	add(h.Sprockets, "sprocket", "sprockets")
	add(h.People, "million people", "million people")
	for i := range s.Rules.Wares {
		if w := &s.Rules.Wares[i]; w.IsUnit() {
			add(*h.At(w.Item), w.One, w.Many)
		}
	}
	for i := range s.Rules.Planets {
		if p := &s.Rules.Planets[i]; *h.Planets.At(p.Kind) != 0 {
			add(*h.Planets.At(p.Kind), p.Name+" planet", p.Name+" planets")
		}
	}
	add(h.Science, "science", "science")
	add(h.Approval, "approval", "approval")
	add(u.Reputation, "reputation", "reputation")
	add(u.Renown, "renown", "renown")
	for _, b := range u.Boons {
		changes = append(changes, Change{b.String(), b.Tone()})
	}
	changes = append(changes, s.courtChanges(e, m, u)...)
	slices.SortStableFunc(changes, func(a, b Change) int { return int(a.Tone - b.Tone) })
	return changes
}

// String writes the boon as "+10% tax for 3 days".
func (b TimedBoon) String() string {
	return b.Boon.String() + " for " + text.Count(b.Days, "day", "days")
}

// Tone says whether the boon helps. More of a price does not.
func (b Boon) Tone() Tone {
	if slices.Contains([]Effect{OnUpkeep, OnLand, OnFee, OnWages, OnShip}, b.On) == (b.By > 0) {
		return Bad
	}
	return Good
}

// EffectNamed returns the effect that screens call by that name.
func EffectNamed(name string) (Effect, bool) {
	at := slices.Index(effectNames[:], name)
	return Effect(at), at >= 0
}

// TraitNamed returns the position of a trait in a table, or -1.
func TraitNamed(traits []Trait, name string) int {
	return slices.IndexFunc(traits, func(t Trait) bool { return strings.EqualFold(t.Name, name) })
}

// HeirNamed returns the position of the heir with that name, or -1.
func (e *Empire) HeirNamed(name string) int {
	return slices.IndexFunc(e.Heirs, func(r Ruler) bool { return r.Name == name })
}

func (s *State) courtChanges(e *Empire, m *Matter, u *Upshot) []Change {
	c := s.Rules.Court
	if c == nil {
		return nil
	}
	changes := c.describe(e.Ruler, u.Ruler)
	heir := e.HeirNamed(m.Heir)
	if heir < 0 {
		return changes
	}
	changes = append(changes, c.describe(e.Heirs[heir], u.Heir)...)
	switch u.Fate {
	case HeirNamed:
		changes = append(changes, Change{Text: m.Heir + " is named heir"})
	case HeirLeaves:
		changes = append(changes, Change{m.Heir + " leaves the succession", Bad})
	case HeirCrowned:
		changes = append(changes, Change{Text: m.Heir + " takes the throne"})
	}
	return changes
}

func (c *Court) describe(r Ruler, m Makeover) (changes []Change) {
	if m == (Makeover{}) {
		return nil
	}
	virtue, flaw := c.Traits(r)
	if at := TraitNamed(c.Virtues, m.Virtue); at >= 0 && at != r.Virtue {
		changes = append(changes, Change{r.Name + ": " + c.Virtues[at].String() + ", not " + virtue.Name, Good})
	}
	if at := TraitNamed(c.Flaws, m.Flaw); at >= 0 && at != r.Flaw {
		changes = append(changes, Change{r.Name + ": " + c.Flaws[at].String() + ", not " + flaw.Name, Bad})
	}
	if m.Years > 0 {
		changes = append(changes, Change{r.Name + " ages " + text.Count(m.Years, "year", "years"), Bad})
	} else if m.Years < 0 {
		changes = append(changes, Change{r.Name + " sheds " + text.Count(-m.Years, "year", "years"), Good})
	}
	return changes
}

func (c *Court) makeOver(r *Ruler, m Makeover) {
	if at := TraitNamed(c.Virtues, m.Virtue); at >= 0 {
		r.Virtue = at
	}
	if at := TraitNamed(c.Flaws, m.Flaw); at >= 0 {
		r.Flaw = at
	}
	const youngest = 16
	r.Age = max(r.Age+m.Years, youngest)
}

func (s *step) bringAbout(e *Empire, m *Matter, u *Upshot) {
	s.changeHoldings(e, s.payable(e, u.Holdings))
	e.Reputation = min(Clamp(e.Reputation+u.Reputation), 100)
	gain(&e.Renown, u.Renown)
	c := &e.Council
	c.Boons = append(c.Boons, u.Boons...)
	c.Flags = slices.DeleteFunc(c.Flags, func(f string) bool { return slices.Contains(u.Lower, f) || slices.Contains(u.Raise, f) })
	const maxFlags = 64
	c.Flags = append(c.Flags[max(len(c.Flags)-maxFlags, 0):], u.Raise...)
	if u.Next != "" {
		c.Sequels = append(c.Sequels, Sequel{ID: u.Next, Due: s.Board.Day + Day(u.NextIn), Cast: m.Cast})
	}
	if u.Deed != "" {
		e.Ruler.record(u.Deed)
	}
	// The news is for people's doings: a board's computers would fill it with the same few stories.
	if u.News != nil && e.Computer == "" {
		s.announce(*u.News)
	}
	if s.Rules.Court != nil {
		s.changeCourt(e, m, u)
	}
}

// changeHoldings takes credits from hand, then from savings, and leaves the rest as arrears.
func (s *step) changeHoldings(e *Empire, h Holdings) {
	short := Clamp(-h.Credits - e.Credits)
	saved := min(short, Clamp(e.Bank))
	e.Bank -= saved
	gain(&e.Council.Arrears, short-saved)
	e.Goods, e.Forces = e.Goods.Plus(h.Goods), e.Forces.Plus(h.Forces)
	for kind := range planetKinds {
		gain(e.Planets.At(kind), *h.Planets.At(kind))
	}
	gain(&e.Science, h.Science)
	e.Approval = min(Clamp(e.Approval+h.Approval), 100)
}

func (s *step) changeCourt(e *Empire, m *Matter, u *Upshot) {
	c := s.Rules.Court
	c.makeOver(&e.Ruler, u.Ruler)
	heir := e.HeirNamed(m.Heir)
	if heir < 0 {
		return
	}
	c.makeOver(&e.Heirs[heir], u.Heir)
	switch u.Fate {
	case HeirNamed:
		for i := range e.Heirs {
			e.Heirs[i].Named = i == heir
		}
	case HeirLeaves:
		cousins := c.drawHeirs(len(e.Heirs)+1, s.dice)
		if at := slices.IndexFunc(cousins, func(r Ruler) bool { return e.HeirNamed(r.Name) < 0 }); at >= 0 {
			e.Heirs[heir] = cousins[at]
		}
	case HeirCrowned:
		s.crownHeir(e, heir, Retired, 0)
	}
}
