package game

import "slices"

// Roster is an in-memory Empires, for simulations and tests.
type Roster struct {
	empires []*Empire
	lastID  int64
}

// Find implements Empires.
func (r *Roster) Find(ref Ref) *Empire {
	for _, e := range r.empires {
		if e.Ref().Is(ref) {
			return e
		}
	}
	return nil
}

// All implements Empires.
func (r *Roster) All() []*Empire { return slices.Clone(r.empires) }

// Add implements Empires.
func (r *Roster) Add(e *Empire) {
	r.lastID++
	e.ID = r.lastID
	r.empires = append(r.empires, e)
}

// Remove implements Empires.
func (r *Roster) Remove(e *Empire) {
	r.empires = slices.DeleteFunc(r.empires, func(o *Empire) bool { return o == e })
}
