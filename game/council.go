package game

import (
	"slices"

	"galacticdynasty/gd/game/text"
)

// Council turns on the daily dilemma. Package council chooses it, and this one keeps and settles it.
type Council struct {
	RepeatDays      int64 `json:"repeat_days"`       // before a ruler can meet the same dilemma again
	IncomePerPlanet int64 `json:"income_per_planet"` // credits a turn; the stakes are shares of a day of that
}

// DynastyCouncil returns the council of a new season.
func DynastyCouncil() *Council { return &Council{RepeatDays: 60, IncomePerPlanet: 800} }

// NewsCouncil is the kind of news that an answer to a dilemma makes.
const NewsCouncil NewsKind = "council"

// Agenda is an empire's business with its council.
type Agenda struct {
	Day     Day         `json:"day,omitempty"`     // on which it last sat
	Matter  *Matter     `json:"matter,omitempty"`  // awaits an answer, and never changes
	Met     []Mark      `json:"met,omitempty"`     // dilemmas, oldest first
	Flags   []string    `json:"flags,omitempty"`   // left by answers
	Sequels []Sequel    `json:"sequels,omitempty"` // dilemmas that answers have set in motion
	Boons   []TimedBoon `json:"boons,omitempty"`
	Arrears int64       `json:"arrears,omitempty"` // credits that an answer cost and the treasury lacked
	Front   FrontBrief  `json:"front,omitzero"`
}

// Mark is the day on which a ruler met a dilemma.
type Mark struct {
	ID  string `json:"id"`
	Day Day    `json:"day"`
}

// Sequel is a dilemma that comes on or after a day, with the people and places of the one that caused it.
type Sequel struct {
	ID   string    `json:"id"`
	Due  Day       `json:"due"`
	Cast []Casting `json:"cast,omitempty"`
}

// Casting is the name that stands for one of a dilemma's placeholders.
type Casting struct {
	Part string `json:"part"`
	Name string `json:"name"`
}

// TimedBoon is a boon that ends.
type TimedBoon struct {
	Boon
	Days int64 `json:"days"` // left, today included
}

// FrontBrief is what the council knows of the side's war, as the last night left it. The names are systems'.
type FrontBrief struct {
	Night     int64  `json:"night,omitempty"`
	Systems   int64  `json:"systems,omitempty"`
	Oldest    string `json:"oldest,omitempty"`
	Won       string `json:"won,omitempty"`
	Lost      string `json:"lost,omitempty"`
	Relieved  string `json:"relieved,omitempty"`
	Besieged  string `json:"besieged,omitempty"`
	Besieging string `json:"besieging,omitempty"`
	Building  string `json:"building,omitempty"`
	Built     string `json:"built,omitempty"`
}

// Matter is a dilemma as it was put to one ruler, with every name and amount filled in.
// It is stored whole, so that it can be settled whatever becomes of the file that it came from.
type Matter struct {
	ID      string    `json:"id"`
	Title   string    `json:"title"`
	Speaker string    `json:"speaker"` // a portrait
	Text    string    `json:"text"`
	Cast    []Casting `json:"cast,omitempty"`
	Heir    string    `json:"heir,omitempty"` // whom it concerns
	Options []Option  `json:"options"`
	Default int       `json:"default"` // position in Options
}

// Option is one answer to a Matter. If it is a gamble, one of Won and Lost follows Sure.
type Option struct {
	Label  string  `json:"label"`
	Sure   Upshot  `json:"sure,omitzero"`
	Chance int64   `json:"chance,omitempty"` // percent
	Won    *Upshot `json:"won,omitempty"`
	Lost   *Upshot `json:"lost,omitempty"`
}

func (a Agenda) clone() Agenda {
	a.Met, a.Flags, a.Sequels, a.Boons = slices.Clone(a.Met), slices.Clone(a.Flags), slices.Clone(a.Sequels), slices.Clone(a.Boons)
	return a
}

// dates lists the agenda's days, for a move of the calendar.
func (a *Agenda) dates() []*Day {
	days := []*Day{&a.Day}
	for i := range a.Met {
		days = append(days, &a.Met[i].Day)
	}
	for i := range a.Sequels {
		days = append(days, &a.Sequels[i].Due)
	}
	return days
}

// afterFall is what a realm that begins again keeps: enough that it draws nothing twice.
func (a Agenda) afterFall() Agenda { return Agenda{Day: a.Day, Met: a.Met} }

// CouncilDue reports whether the empire's council has yet to sit today.
func (s *State) CouncilDue(e *Empire) bool {
	return s.Rules.Council != nil && e.Council.Day < s.Board.Day
}

// StillFresh drops, in place, the marks of dilemmas that may come again.
func (s *State) StillFresh(met []Mark) []Mark {
	return slices.DeleteFunc(met, func(m Mark) bool { return int64(s.Board.Day-m.Day) >= s.Rules.Council.RepeatDays })
}

// Convene puts the day's dilemma before the ruler. With no Matter, the council sits and has nothing to ask.
type Convene struct{ Matter *Matter }

func (a Convene) apply(s *step, e *Empire) error {
	if !s.CouncilDue(e) {
		return refuse("The council has already sat today.")
	}
	c, today := &e.Council, s.Board.Day
	c.Day, c.Matter = today, a.Matter
	c.Met = s.StillFresh(c.Met)
	const patience = 7 // days for which a sequel waits for its conditions
	c.Sequels = slices.DeleteFunc(c.Sequels, func(q Sequel) bool {
		return a.Matter != nil && q.ID == a.Matter.ID || q.Due+patience < today
	})
	if a.Matter != nil {
		c.Met = append(c.Met, Mark{a.Matter.ID, today})
	}
	return nil
}

// Decide answers the dilemma with that id, by position in its options. The ruler is told the aftermath in a notice.
type Decide struct {
	Matter string
	Option int
}

func (a Decide) apply(s *step, e *Empire) error {
	switch m := e.Council.Matter; {
	case m == nil || m.ID != a.Matter:
		return refuse("That matter has already been settled.")
	case a.Option < 0 || a.Option >= len(m.Options):
		return refuse("There is no such answer.")
	}
	s.settleMatter(e, a.Option, "")
	return nil
}

// Ruling is how a dilemma was settled.
type Ruling struct {
	Label     string   `json:"label"`
	Luck      Tone     `json:"luck,omitempty"` // of a gamble
	Aftermath string   `json:"aftermath"`
	Changes   []Change `json:"changes,omitempty"`
	Continues bool     `json:"continues,omitempty"` // a sequel is to come
}

func (s *step) settleMatter(e *Empire, option int, how string) {
	m := e.Council.Matter
	e.Council.Matter = nil
	o := &m.Options[option]
	ruling, upshots := Ruling{Label: o.Label}, []*Upshot{&o.Sure}
	switch {
	case o.Won == nil || o.Lost == nil:
	case s.dice.Chance(o.Chance):
		ruling.Luck, upshots = Good, append(upshots, o.Won)
	default:
		ruling.Luck, upshots = Bad, append(upshots, o.Lost)
	}
	for _, u := range upshots {
		ruling.Aftermath, ruling.Changes = u.Aftermath, append(ruling.Changes, s.Changes(e, m, u)...)
		ruling.Continues = ruling.Continues || u.Next != ""
		s.bringAbout(e, m, u)
	}
	changes := make([]string, len(ruling.Changes))
	for i, c := range ruling.Changes {
		changes[i] = c.Text
	}
	s.notify(e, Notice{Kind: Event, Tone: ruling.Luck, Text: m.Title + how, Ruling: &ruling,
		Detail: o.Label + ". " + ruling.Aftermath + " (" + text.List(changes, "no change") + ")"})
}

// dropHeirsMatter follows a succession, which brings new heirs. An answer that changes one of the old
// would keep its gains without that cost, and tell of something that did not happen.
func (s *step) dropHeirsMatter(e *Empire) {
	onHeir := func(u *Upshot) bool { return u != nil && (u.Fate != "" || u.Heir != Makeover{}) }
	m := e.Council.Matter
	if m != nil && slices.ContainsFunc(m.Options, func(o Option) bool { return onHeir(&o.Sure) || onHeir(o.Won) || onHeir(o.Lost) }) {
		e.Council.Matter = nil
		s.notify(e, Notice{Kind: Event, Text: m.Title + ": the matter is dropped",
			Detail: "It concerned the succession, and the crown has passed."})
	}
}

// councilDawn ends boons, and gives a dilemma that was left alone its default.
// Only a call draws a dilemma, so a ruler who stays away takes one default at most.
func (s *step) councilDawn(e *Empire, days int64) {
	c := &e.Council
	for i := range c.Boons {
		c.Boons[i].Days -= days
	}
	c.Boons = slices.DeleteFunc(c.Boons, func(b TimedBoon) bool { return b.Days <= 0 })
	if c.Matter != nil {
		s.settleMatter(e, c.Matter.Default, ": the council chose")
	}
}

// payArrears gives up to half of the credits in hand to what the council's answers still cost.
func (l *Ledger) payArrears(arrears int64) {
	l.Instalment = min(arrears, l.After.Credits/2)
	l.After.Credits -= l.Instalment
}
