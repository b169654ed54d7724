package game

import "slices"

// Rivals gives computer rulers a persona, a memory and letters. They deal only with their own board.
type Rivals struct {
	LettersPerDay int `json:"letters_per_day"` // to one person, from all rivals together
	FreshDays     Day `json:"fresh_days"`      // within which nobody reads a line twice

	TributePerPlanet int64 `json:"tribute_per_planet"` // credits, for each planet of the payer
	TruceDays        Day   `json:"truce_days"`         // that tribute buys
	PursePerPlanet   int64 `json:"purse_per_planet"`   // credits that a rival offers, for each of its own planets
	PurseDays        Day   `json:"purse_days"`         // between two purses offered to one person
	BountyDays       Day   `json:"bounty_days"`
	BountySpoils     int64 `json:"bounty_spoils"` // the least percentage of full spoils for a win to count

	Friend     int64 `json:"friend"`     // the regard from which a rival leaves an empire alone
	Foe        int64 `json:"foe"`        // the regard at or below which it signs nothing
	Forgetting int64 `json:"forgetting"` // regard that fades in a day
}

// DynastyRivals returns the rivals of a new season.
func DynastyRivals() *Rivals {
	return &Rivals{LettersPerDay: 2, FreshDays: 7, TributePerPlanet: 2200, TruceDays: 1,
		PursePerPlanet: 1000, PurseDays: 5, BountyDays: 3, BountySpoils: 50, Friend: 50, Foe: -20, Forgetting: 2}
}

// Temper is a rival's voice and way of taking things. The values are stored.
type Temper string

// The tempers.
const (
	Proud      Temper = "proud"
	Craven     Temper = "craven"
	Honourable Temper = "honourable"
	Sly        Temper = "sly"
	Cold       Temper = "cold"
)

// Persona is who rules a computer's empire. Each heir takes the same name, with the next numeral.
type Persona struct {
	Title     string `json:"title"`
	Name      string `json:"name"`
	Face      string `json:"face"` // a portrait
	Temper    Temper `json:"temper"`
	Faithless bool   `json:"faithless,omitempty"` // it breaks a treaty when that pays
	Betrayals int64  `json:"betrayals,omitempty"`
}

// IsRival reports whether the empire is a computer's with a persona. The empire may be nil.
func (e *Empire) IsRival() bool { return e != nil && e.Persona.Name != "" }

// TakePersona makes the reigning ruler the first of the persona's name.
func (e *Empire) TakePersona(p Persona) {
	e.Persona, e.Ruler.Given, e.Ruler.Name = p, p.Name, p.Name+" "+numeral(1)
}

// Signature is a rival's title and name.
func (e *Empire) Signature() string { return e.Persona.Title + " " + e.Ruler.Name }

// Rivalry is what has passed between an empire and its board's rivals. It is kept with that empire,
// and not with the rivals, so that no record grows with the number of callers.
type Rivalry struct {
	Regards []Regard      `json:"regards,omitempty"`
	Unsaid  []Moment      `json:"unsaid,omitempty"`  // a person's, since rivals last wrote
	Letters []RivalLetter `json:"letters,omitempty"` // oldest first
}

// Regard is what one rival thinks of the empire.
type Regard struct {
	Rival  int64      `json:"rival"`
	Points int64      `json:"points,omitempty"` // from -100 to 100
	Recent []Occasion `json:"recent,omitempty"` // the last few things that moved it, oldest first
	Truce  Day        `json:"truce,omitempty"`  // the last day on which it keeps its hands off

	Objection string `json:"objection,omitempty"` // why it last turned down a person's treaty, in its own words

	Greeted  bool `json:"greeted,omitempty"`
	Behind   bool `json:"behind,omitempty"`   // the empire's score was well below the rival's
	Betrayed bool `json:"betrayed,omitempty"` // the empire has broken its word to the rival
	Sued     bool `json:"sued,omitempty"`     // the rival has offered to pay for peace, which it does once
	Unmasked bool `json:"unmasked,omitempty"` // the empire's spies know whether the rival is faithless
}

// RegardOf returns what the rival with that id thinks of the empire.
func (r *Rivalry) RegardOf(rival int64) Regard {
	if at := slices.IndexFunc(r.Regards, func(g Regard) bool { return g.Rival == rival }); at >= 0 {
		return r.Regards[at]
	}
	return Regard{Rival: rival}
}

// Memory is RegardOf for changing. The pointer is good until the next call.
func (r *Rivalry) Memory(rival int64) *Regard {
	at := slices.IndexFunc(r.Regards, func(g Regard) bool { return g.Rival == rival })
	if at < 0 {
		at, r.Regards = len(r.Regards), append(r.Regards, Regard{Rival: rival})
	}
	return &r.Regards[at]
}

func (r Rivalry) clone() Rivalry {
	return Rivalry{slices.Clone(r.Regards), slices.Clone(r.Unsaid), slices.Clone(r.Letters)} // Recent is never changed in place
}

func (r *Rivalry) days() (days []*Day) {
	for i := range r.Regards {
		days = append(days, &r.Regards[i].Truce)
	}
	for i := range r.Letters {
		days = append(days, &r.Letters[i].Day, &r.Letters[i].Terms.Until)
	}
	return days
}
