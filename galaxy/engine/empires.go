package engine

import (
	"errors"
	"maps"
	"slices"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/game"
)

// Empires is a game.Empires that loads each empire when the rules first ask
// for it. The rules know no I/O, so the first fault is kept in err, and fails
// the transaction. An empire whose record is damaged is absent, so that it stops no other.
type Empires struct {
	db      *data.Tx
	loaded  map[int64]*data.Empire // nil for one that does not exist
	damaged map[int64]data.DamagedEmpire
	all     bool
	removed bool
	added   []*game.Empire // since the last save
	Err     error
}

func newEmpires(db *data.Tx) *Empires {
	return &Empires{db: db, loaded: map[int64]*data.Empire{}, damaged: map[int64]data.DamagedEmpire{}}
}

func (c *Empires) note(err error) {
	if c.Err == nil {
		c.Err = err
	}
}

// ByID returns nil if there is no such empire, as do Named and OfPlayer.
func (c *Empires) ByID(id int64) *data.Empire {
	e, known := c.loaded[id]
	if !known && id != 0 {
		var err error
		e, err = c.db.Empire(id)
		if d := (data.DamagedEmpire{}); errors.As(err, &d) {
			c.damaged[id], err = d, nil
		}
		c.note(err)
		c.loaded[id] = e
	}
	return e
}

// Reload reads an empire again, after its record has been replaced.
func (c *Empires) Reload(id int64) *data.Empire {
	delete(c.loaded, id)
	delete(c.damaged, id)
	return c.ByID(id)
}

// Named fails the transaction if the empire is damaged, since its name is neither free nor usable.
func (c *Empires) Named(name string) *data.Empire {
	e, damage := c.named(name)
	c.note(damage)
	return e
}

func (c *Empires) named(name string) (e *data.Empire, damage error) {
	id, err := c.db.EmpireNamed(name)
	c.note(err)
	e = c.ByID(id)
	if d, found := c.damaged[id]; found {
		return nil, d
	}
	return e, nil
}

// RefuseIfDamaged turns away the ruler of a damaged empire, who would otherwise be asked to found one.
func (c *Empires) RefuseIfDamaged(playerID int64) error {
	c.OfPlayer(playerID)
	for _, d := range c.damaged {
		if d.PlayerID == playerID && playerID != 0 {
			return game.Refusal("The records of " + d.Name + " are damaged. Please ask the sysop to run gd repair.")
		}
	}
	return nil
}

// addressee is Find for a message from another board. One that goes by name to a damaged empire
// fails, and so its packet is set aside. One that goes by id shares a packet with others, and bounces.
func (c *Empires) addressee(ref game.Ref) *game.Empire {
	if ref.Local() && ref.ID == 0 {
		c.Named(ref.Name)
	}
	return c.Find(ref)
}

func (c *Empires) OfPlayer(playerID int64) *data.Empire {
	id, err := c.db.EmpireOf(playerID)
	c.note(err)
	return c.ByID(id)
}

func (c *Empires) Find(ref game.Ref) *game.Empire {
	var e *data.Empire
	switch {
	case !ref.Local():
	case ref.ID != 0:
		e = c.ByID(ref.ID)
	default:
		var damage error
		if e, damage = c.named(ref.Name); damage != nil {
			return &game.Empire{Name: ref.Name} // enough to show that the name is taken
		}
	}
	if e == nil {
		return nil
	}
	return e.Empire
}

// Records returns every empire, in order of id.
func (c *Empires) Records() []*data.Empire {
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

func (c *Empires) inMemory() []*data.Empire {
	list := make([]*data.Empire, 0, len(c.loaded))
	for _, id := range slices.Sorted(maps.Keys(c.loaded)) {
		if e := c.loaded[id]; e != nil {
			list = append(list, e)
		}
	}
	return list
}

func (c *Empires) All() []*game.Empire {
	var all []*game.Empire
	for _, e := range c.Records() {
		all = append(all, e.Empire)
	}
	return all
}

// WithFleets returns the empires that had forces away when last saved.
func (c *Empires) WithFleets() []*data.Empire {
	ids, err := c.db.EmpiresWithFleets()
	c.note(err)
	var list []*data.Empire
	for _, id := range ids {
		if e := c.ByID(id); e != nil {
			list = append(list, e)
		}
	}
	return list
}

func (c *Empires) Add(e *game.Empire) {
	record, err := c.db.AddEmpire(e)
	c.note(err)
	c.loaded[e.ID], c.added = record, append(c.added, e)
}

func (c *Empires) Remove(e *game.Empire) {
	c.note(c.db.DeleteEmpire(e))
	c.loaded[e.ID], c.removed = nil, true
}

// save stores what has changed, and reports whether the score table did.
func (c *Empires) save(rules *game.Rules) (changed bool, err error) {
	for _, e := range c.inMemory() {
		moved, err := c.db.SaveEmpire(e, rules.Standing(e.Empire))
		if err != nil {
			return false, err
		}
		changed = changed || moved
	}
	return changed || c.removed, c.Err
}
