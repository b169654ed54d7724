package wire

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

// MaxRulings is how many empires and boards can be ruled on in one season.
const MaxRulings = 50

// Ruling is the coordinator's last word on one empire or board in one season.
// A pardon stays listed, so that it outweighs the disqualification when two charters are joined.
type Ruling struct {
	data.Sanction
	At       int64 `cbor:"5,keyasint"` // Unix milliseconds, and later than the ruling that it replaced
	Pardoned bool  `cbor:"6,keyasint,omitzero"`
}

func (t Terms) rulingOn(s data.Sanction) int {
	return slices.IndexFunc(t.Rulings, func(r Ruling) bool { return r.Same(s) })
}

// Rule enters a disqualification or a pardon.
func (t *Terms) Rule(s data.Sanction, pardoned bool, now time.Time) (Ruling, error) {
	r := Ruling{s, now.UnixMilli(), pardoned}
	if at := t.rulingOn(s); at >= 0 {
		r.At = max(r.At, t.Rulings[at].At+1)
	} else if len(slices.DeleteFunc(slices.Clone(t.Rulings), func(o Ruling) bool { return o.Season != s.Season })) >= MaxRulings {
		return r, fmt.Errorf("a season can have rulings on at most %d empires and boards", MaxRulings)
	}
	t.TakeRulings([]Ruling{r})
	return r, nil
}

// TakeRulings adds those of another charter. Of two on the same matter, the later stands.
func (t *Terms) TakeRulings(others []Ruling) {
	for _, r := range others {
		if at := t.rulingOn(r.Sanction); at < 0 {
			t.Rulings = append(t.Rulings, r)
		} else if r.At > t.Rulings[at].At {
			t.Rulings[at] = r
		}
	}
	slices.SortStableFunc(t.Rulings, func(a, b Ruling) int { return cmp.Compare(a.At, b.At) })
}

// Sanctions returns those in force, with their text cleaned.
func (t Terms) Sanctions() (list data.Sanctions) {
	for _, r := range t.Rulings {
		if r.Name = text.CleanLine(r.Name, game.MaxBoardName); !r.Pardoned {
			list = append(list, r.Sanction)
		}
	}
	return list
}

// RuledSince returns the rulings that change what earlier terms had, oldest first.
func (t Terms) RuledSince(old Terms) []Ruling {
	before := old.Sanctions()
	return slices.DeleteFunc(slices.Clone(t.Rulings), func(r Ruling) bool { return slices.ContainsFunc(before, r.Same) != r.Pardoned })
}

// News words a ruling for callers. Board is the name of its node.
func (r Ruling) News(board string) game.News {
	who := "the galaxy " + board
	if r.Empire != 0 {
		who = text.CleanLine(r.Name, game.MaxName) + " of " + board
	}
	if r.Pardoned {
		return game.Newsf(game.NewsPardoned, "The coordinator has pardoned %s for season %d.", who, r.Season)
	}
	return game.Newsf(game.NewsDisqualified, "The coordinator has disqualified %s from season %d.", who, r.Season)
}
