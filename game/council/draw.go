package council

import (
	"slices"
	"strings"

	"galacticdynasty/gd/game"
)

// Draw chooses the realm's dilemma for today: a sequel that is due, or else one by weight among those that fit and
// that the ruler has not met lately. Earlier is what they met in past seasons. It returns nil if none is left.
func (b Book) Draw(r *Realm, earlier []game.Mark, dice *game.Dice) *game.Matter {
	met := idSet{ids: make([]string, 0, len(earlier)+len(r.Empire.Council.Met))}
	for _, marks := range [...][]game.Mark{earlier, r.Empire.Council.Met} {
		for _, m := range marks {
			if int64(r.Board.Day-m.Day) < r.Rules.Council.RepeatDays {
				met.add(m.ID)
			}
		}
	}
	for _, q := range r.Empire.Council.Sequels {
		if q.Due > r.Board.Day || met.has(q.ID) {
			continue
		}
		if d := b.find(q.ID); d != nil {
			if m := d.Put(r, q.Cast); m != nil {
				return m
			}
		}
	}
	var total int64
	open := make(Book, 0, len(b))
	for _, d := range b {
		if !d.sequel && !met.has(d.ID) {
			open, total = append(open, d), total+d.weight
		}
	}
	// Drawing first and testing after comes to the same odds, and tests only a few.
	for len(open) > 0 {
		at := 0
		for roll := dice.Roll(1, total); roll > open[at].weight; at++ {
			roll -= open[at].weight
		}
		if m := open[at].Put(r, nil); m != nil {
			return m
		}
		total -= open[at].weight
		open = slices.Delete(open, at, at+1)
	}
	return nil
}

// idSet is a few ids, among which the whole book is looked for. The simulator does that so often that a map is too slow.
type idSet struct {
	ids    []string
	hinted [256]bool // rules out most other ids without comparing them
}

func hintOf(id string) byte {
	if id == "" {
		return 0
	}
	return byte(len(id)) + 7*id[0] + 31*id[len(id)/2] + 61*id[len(id)-1]
}

func (s *idSet) add(id string) { s.ids, s.hinted[hintOf(id)] = append(s.ids, id), true }

func (s *idSet) has(id string) bool { return s.hinted[hintOf(id)] && slices.Contains(s.ids, id) }

// Put fills in the dilemma for a realm, with any names from an earlier episode. It returns nil if it does not fit the realm.
func (d *Dilemma) Put(r *Realm, earlier []game.Casting) *game.Matter {
	d = d.whole()
	for i := range d.when {
		if !d.when[i].holds(r) {
			return nil
		}
	}
	if c, complete := r.castFor(d, earlier); complete {
		return d.matter(r, c)
	}
	return nil
}

func (d *Dilemma) matter(r *Realm, c cast) *game.Matter {
	m := &game.Matter{ID: d.ID, Title: c.fill(d.title), Speaker: d.speaker, Text: c.fill(d.text),
		Cast: c, Heir: c.name("heir"), Default: d.usual, Options: make([]game.Option, len(d.answers))}
	for i := range d.answers {
		a, o := &d.answers[i], &m.Options[i]
		o.Label, o.Chance = c.fill(a.label), a.chance
		a.sure.fill(&o.Sure, r, c)
		if a.chance > 0 {
			o.Won, o.Lost = &game.Upshot{}, &game.Upshot{}
			a.won.fill(o.Won, r, c)
			a.lost.fill(o.Lost, r, c)
		}
	}
	return m
}

func (b *branch) fill(u *game.Upshot, r *Realm, c cast) {
	u.Aftermath, u.Deed = c.fill(b.aftermath), c.fill(b.deed)
	for _, fx := range b.effects {
		fx.add(u, r)
	}
	if before, after, found := strings.Cut(b.news, "{empire}"); found {
		u.News = new(game.Newsf(game.NewsCouncil, "%s%s%s", c.fill(before), r.Empire.Ref(), c.fill(after)))
	}
}

// Widest is Put with the longest names and no conditions, for trying a layout. The heir is the realm's first.
func (d *Dilemma) Widest(r *Realm) *game.Matter {
	var c cast
	for name, p := range parts {
		c = append(c, game.Casting{Part: name, Name: strings.Repeat("W", p.longest)})
	}
	m := d.whole().matter(r, c)
	m.Heir = r.Empire.Heirs[0].Name
	return m
}
