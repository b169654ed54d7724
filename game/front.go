package game

import "slices"

// Front is an empire's part in the Frontier. What it has sent stays on its own books, so
// the map never holds the only record of anyone's forces.
type Front struct {
	Tonight FrontOrders   `json:"tonight,omitzero"` // can be changed until the close
	Closed  []FrontOrders `json:"closed,omitempty"` // await their night's result, oldest first
	Account Account       `json:"account,omitzero"` // as of the last night settled

	Crowns      int64  `json:"crowns,omitempty"`       // the ruler's own share
	CrownPoints int64  `json:"crown_points,omitempty"` // what they add to the score
	Boons       []Boon `json:"boons,omitempty"`        // from the systems that its side holds
}

// FrontOrders are one ruler's orders for one night. Their forces and credits have left home.
type FrontOrders struct {
	Night   int64        `json:"night,omitempty"` // set at the close
	Moves   []Deployment `json:"moves,omitempty"`
	Recalls []int        `json:"recalls,omitempty"` // systems
	Gift    int64        `json:"gift,omitempty"`    // credits for the side's great work
	Build   *WorkPlan    `json:"build,omitempty"`
	// Score is the realm's when forces were last sent, so that a defeat at home does not void them.
	Score int64 `json:"score,omitempty"`
}

// Deployment sends forces from home to a system.
type Deployment struct {
	System int    `json:"system"`
	Forces Forces `json:"forces"`
}

// WorkPlan begins a great work.
type WorkPlan struct {
	System int      `json:"system"`
	Kind   WorkKind `json:"kind"`
}

// Account is the running totals between one empire and the map. With totals, settling comes out
// right when a night is settled twice, when only the latest of several is, and when one is taken back.
type Account struct {
	Taken    Forces `json:"taken,omitzero"`
	Returned Forces `json:"returned,omitzero"`
	Fallen   Forces `json:"fallen,omitzero"`
	Given    int64  `json:"given,omitempty"` // credits
}

// OnMap is the forces that stand in systems.
func (a Account) OnMap() Forces {
	left := func(taken, returned, fallen int64) int64 { return Clamp(taken - returned - fallen) }
	t, r, f := &a.Taken, &a.Returned, &a.Fallen
	return Forces{left(t.Troops, r.Troops, f.Troops), left(t.Generals, r.Generals, f.Generals), left(t.Fighters, r.Fighters, f.Fighters),
		left(t.Stations, r.Stations, f.Stations), left(t.Spies, r.Spies, f.Spies)}
}

// drawn is all that has left home and not come back.
func (a Account) drawn() Assets {
	return Assets{Forces: a.Taken.Minus(a.Returned), Goods: Goods{Credits: a.Given}}
}

// Empty reports whether nothing is ordered.
func (o FrontOrders) Empty() bool {
	return len(o.Moves) == 0 && len(o.Recalls) == 0 && o.Gift == 0 && o.Build == nil
}

// Load is what the orders took from home.
func (o FrontOrders) Load() (load Assets) {
	o.addTo(&load)
	return load
}

// addTo sums in place, because every score comes through here.
func (o *FrontOrders) addTo(load *Assets) {
	for i := range o.Moves {
		load.Forces.add(&o.Moves[i].Forces)
	}
	gain(&load.Goods.Credits, o.Gift)
}

// Out is all that is on the map or on its way there.
func (f *Front) Out() (out Assets) {
	if f.Account.Taken != (Forces{}) {
		out.Forces = f.Account.OnMap()
	}
	f.Tonight.addTo(&out)
	for i := range f.Closed {
		f.Closed[i].addTo(&out)
	}
	return out
}

// TakesPart reports whether the empire has orders, or has had any carried out.
func (f *Front) TakesPart() bool {
	return f.Account != Account{} || len(f.Closed) > 0 || !f.Tonight.Empty()
}

func (f Front) clone() Front {
	f.Tonight.Moves, f.Tonight.Recalls = slices.Clone(f.Tonight.Moves), slices.Clone(f.Tonight.Recalls)
	f.Closed = slices.Clone(f.Closed) // closed orders and boons never change
	return f
}

// SettleFront brings the empire's books up to the map's account of it. Heard is the last night whose
// orders the map has had from its side: what those held and the map did not take comes home.
// What the map took and the empire lacks, as after a restore, is owed.
func (e *Empire) SettleFront(account Account, heard int64) {
	f := &e.Front
	for len(f.Closed) > 0 && f.Closed[0].Night <= heard {
		e.add(f.Closed[0].Load())
		f.Closed = f.Closed[1:]
	}
	if len(f.Closed) == 0 {
		f.Closed = nil
	}
	was, is := f.Account.drawn(), account.drawn()
	e.add(was.minus(is))
	taken := is.minus(was)
	e.Owed = e.Owed.plus(taken.minus(Assets{Goods: e.Goods, Forces: e.Forces}))
	e.Goods, e.Forces = e.Goods.Minus(taken.Goods), e.Forces.Minus(taken.Forces)
	f.Account = account
}

// TakeBackOrders brings home what the closed orders of the nights after one hold. It reports whether there were any.
func (e *Empire) TakeBackOrders(after int64) bool {
	var kept []FrontOrders
	for _, o := range e.Front.Closed {
		if o.Night > after {
			e.add(o.Load())
		} else {
			kept = append(kept, o)
		}
	}
	had := len(e.Front.Closed)
	e.Front.Closed = kept
	return len(kept) < had
}

// WithdrawFront brings everything home from a map that the board may yet find itself on again, as when its removal is undone.
// The account stays, or the map would then charge the empire again for its fallen and its gifts.
func (e *Empire) WithdrawFront() {
	account := e.Front.Account
	account.Returned = account.Returned.Plus(account.OnMap())
	e.LeaveFront()
	e.Front.Account = account
}

// LeaveFront brings everything home from a map that the board has left, and forgets its crowns.
func (e *Empire) LeaveFront() {
	e.add(e.Front.Out())
	e.Front = Front{}
}

// RealmScore is the score without crowns, which sets the limit of forces on the map.
func (r *Rules) RealmScore(e *Empire) int64 {
	w := r.Worth(e)
	return Clamp(w.Total() - w.Crowns)
}
