package house

import (
	"cmp"
	"slices"
	"strings"
)

const (
	// MostFeuds is how many quarrels a house remembers.
	MostFeuds = 12
	// FeudHeat is how many battles make a quarrel a feud. One betrayal does it alone.
	FeudHeat = 3
)

// Foe is a house of this board, whatever its empire is called, or else an empire of another board.
type Foe struct {
	House int64  `json:"house,omitempty"`
	Node  int    `json:"node,omitempty"`
	Name  string `json:"name"` // of its empire, when they last met
}

func (f Foe) is(o Foe) bool {
	return f.House == o.House && f.Node == o.Node && (f.House != 0 || strings.EqualFold(f.Name, o.Name))
}

// Feud is what has passed between a house and one foe.
type Feud struct {
	Foe
	Since    int64 `json:"since"` // a season
	Won      int64 `json:"won,omitempty"`
	Lost     int64 `json:"lost,omitempty"`
	Betrayed int64 `json:"betrayed,omitempty"` // by the foe
	Wronged  int64 `json:"wronged,omitempty"`  // times that the house betrayed the foe
}

func (f Feud) heat() int64 { return f.Won + f.Lost + FeudHeat*(f.Betrayed+f.Wronged) }

// Feuds lists quarrels, hottest first.
type Feuds []Feud

// Open returns those that have become feuds.
func (list Feuds) Open() Feuds {
	return slices.DeleteFunc(slices.Clone(list), func(f Feud) bool { return f.heat() < FeudHeat })
}

// Brewing returns those that have not become feuds yet.
func (list Feuds) Brewing() Feuds {
	return slices.DeleteFunc(slices.Clone(list), func(f Feud) bool { return f.heat() >= FeudHeat })
}

// Nemesis returns the foe that did the most harm, or the zero value if none did any.
func (list Feuds) Nemesis() (worst Feud) {
	harm := func(f Feud) int64 { return f.Lost + FeudHeat*f.Betrayed }
	for _, f := range list {
		if harm(f) > harm(worst) {
			worst = f
		}
	}
	return worst
}

// add reports whether the blow turned a quarrel into a feud. A new foe takes the place of the coolest in a full list.
func (list *Feuds) add(blow Feud) (opened bool) {
	at := slices.IndexFunc(*list, func(f Feud) bool { return f.is(blow.Foe) })
	if at < 0 {
		at = min(len(*list), MostFeuds-1)
		*list = append((*list)[:at], Feud{Since: blow.Since})
	}
	f := &(*list)[at]
	opened = f.heat() < FeudHeat && f.heat()+blow.heat() >= FeudHeat
	*f = Feud{blow.Foe, f.Since, f.Won + blow.Won, f.Lost + blow.Lost, f.Betrayed + blow.Betrayed, f.Wronged + blow.Wronged}
	slices.SortStableFunc(*list, func(a, b Feud) int { return cmp.Compare(b.heat(), a.heat()) })
	return opened
}
