package galaxy

import (
	"maps"
	"slices"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/game"
)

// empires is a game.Empires that loads each empire when the rules first ask
// for it. The rules know no I/O, so the first fault is kept in err, and fails
// the transaction.
type empires struct {
	db      *data.Tx
	loaded  map[int64]*data.Empire // nil for one that does not exist
	all     bool
	removed bool
	err     error
}

func newEmpires(db *data.Tx) *empires { return &empires{db: db, loaded: map[int64]*data.Empire{}} }

func (c *empires) note(err error) {
	if c.err == nil {
		c.err = err
	}
}

func (c *empires) byID(id int64) *data.Empire {
	e, known := c.loaded[id]
	if !known && id != 0 {
		var err error
		e, err = c.db.Empire(id)
		c.note(err)
		c.loaded[id] = e
	}
	return e
}

func (c *empires) named(name string) *data.Empire {
	id, err := c.db.EmpireNamed(name)
	c.note(err)
	return c.byID(id)
}

func (c *empires) of(playerID int64) *data.Empire {
	id, err := c.db.EmpireOf(playerID)
	c.note(err)
	return c.byID(id)
}

func (c *empires) Find(ref game.Ref) *game.Empire {
	var e *data.Empire
	switch {
	case !ref.Local():
	case ref.ID != 0:
		e = c.byID(ref.ID)
	default:
		e = c.named(ref.Name)
	}
	if e == nil {
		return nil
	}
	return e.Empire
}

// records returns every empire, in order of id.
func (c *empires) records() []*data.Empire {
	if !c.all {
		stored, err := c.db.Empires()
		c.note(err)
		for _, e := range stored {
			if _, known := c.loaded[e.ID]; !known {
				c.loaded[e.ID] = e
			}
		}
		c.all = true
	}
	return c.inMemory()
}

func (c *empires) inMemory() []*data.Empire {
	list := make([]*data.Empire, 0, len(c.loaded))
	for _, id := range slices.Sorted(maps.Keys(c.loaded)) {
		if e := c.loaded[id]; e != nil {
			list = append(list, e)
		}
	}
	return list
}

func (c *empires) All() []*game.Empire {
	var all []*game.Empire
	for _, e := range c.records() {
		all = append(all, e.Empire)
	}
	return all
}

// withFleets returns the empires that had forces away when last saved.
func (c *empires) withFleets() []*data.Empire {
	ids, err := c.db.EmpiresWithFleets()
	c.note(err)
	var list []*data.Empire
	for _, id := range ids {
		if e := c.byID(id); e != nil {
			list = append(list, e)
		}
	}
	return list
}

func (c *empires) Add(e *game.Empire) {
	record, err := c.db.AddEmpire(e)
	c.note(err)
	c.loaded[e.ID] = record
}

func (c *empires) Remove(e *game.Empire) {
	c.note(c.db.DeleteEmpire(e.ID))
	c.loaded[e.ID], c.removed = nil, true
}

// save stores what has changed, and reports whether the score table did.
func (c *empires) save(rules *game.Rules) (changed bool, err error) {
	for _, e := range c.inMemory() {
		moved, err := c.db.SaveEmpire(e, rules.Standing(e.Empire))
		if err != nil {
			return false, err
		}
		changed = changed || moved
	}
	return changed || c.removed, c.err
}
