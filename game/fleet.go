package game

import (
	"slices"
	"time"
)

// maxRecalled bounds the memory of fleets that came home with no result.
const maxRecalled = 100

// Fleet is anything of an empire's that is away from home and waits for an
// answer. Its id is unique within its empire.
type Fleet struct {
	ID       int64     `json:"id"`
	Target   Ref       `json:"target"`
	Forces   Forces    `json:"forces"`
	Launched time.Time `json:"launched"`

	Errand  Errand     `json:"errand,omitempty"`
	Kind    AttackKind `json:"kind,omitempty"`
	Armada  int64      `json:"armada,omitempty"` // the group it is part of
	Mission Mission    `json:"mission,omitempty"`
	Cargo   Goods      `json:"cargo,omitzero"`
	Price   int64      `json:"price,omitempty"`  // asked for the cargo
	Unpaid  int64      `json:"unpaid,omitempty"` // troops who will desert when it lands
}

// launch takes the fleet's load from home and returns its id.
func (e *Empire) launch(f Fleet, now time.Time) int64 {
	e.Forces, e.Goods = e.Forces.Minus(f.Forces), e.Goods.Minus(f.Cargo)
	e.LastFleet++
	f.ID, f.Launched = e.LastFleet, now.Truncate(time.Second).UTC()
	e.Fleets = append(e.Fleets, f)
	return f.ID
}

// fleet returns the position of the fleet that an answer from the target names, or -1.
func (e *Empire) fleet(id int64, errand Errand, target Ref) int {
	return slices.IndexFunc(e.Fleets, func(f Fleet) bool { return f.ID == id && f.Errand == errand && f.Target.Is(target) })
}

// land takes a fleet off the record.
func (e *Empire) land(at int) Fleet {
	f := e.Fleets[at]
	e.Fleets = slices.Delete(e.Fleets, at, at+1)
	return f
}

func (e *Empire) unload(f Fleet) { e.Forces, e.Goods = e.Forces.Plus(f.Forces), e.Goods.Plus(f.Cargo) }

// Recall brings home, whole, each of the empire's fleets for which givenUp is
// true. Why is a sentence for the player.
func (s *State) Recall(e *Empire, givenUp func(Fleet) bool, why string) Effects {
	st := s.begin(nil, time.Time{})
	e.Fleets = slices.DeleteFunc(e.Fleets, func(f Fleet) bool {
		if !givenUp(f) {
			return false
		}
		errand := f.Errand.traits()
		e.unload(f)
		st.removeMember(e, f.Armada)
		if errand.lateAnswer {
			e.Recalled = append(e.Recalled[max(len(e.Recalled)+1-maxRecalled, 0):], f)
		}
		st.notify(e, Notice{Kind: Report, From: f.Target, Text: errand.recalled + " " + f.Target.Name,
			Detail: why + " Home again: " + s.Rules.describeCargo(f.Cargo, f.Forces) + "."})
		st.desertOnReturn(e, f, f.Forces.Troops)
		return true
	})
	return st.fx
}
