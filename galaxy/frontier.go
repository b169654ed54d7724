package galaxy

import (
	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/warmap"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
)

// The Frontier's types, so that the door and the commands import only this package.
type (
	Frontier        = warmap.Frontier
	Nightfall       = warmap.Nightfall
	FrontierHistory = warmap.History
	PastNight       = warmap.PastNight
	WarRoom         = warmap.Room
	Comrade         = warmap.Comrade
	PooledIntel     = warmap.PooledIntel
	Post            = warmap.Post
)

// The most characters of a post on the wall, and of the words that go with a pin.
const (
	MaxPost     = warmap.MaxPost
	MaxRallying = warmap.MaxRallying
)

// Frontier returns what anyone may know of the map, or nil in a season that has none.
func (g *Galaxy) Frontier() (*FrontierHistory, error) { return engine.Query(g.engine, warmap.Public) }

// readAsRuler is a query for the caller's empire.
func readAsRuler[T any](v *Visit, read func(*engine.Tx, *data.Empire) (T, error)) (T, error) {
	return engine.Query(v.g.engine, func(t *engine.Tx) (none T, err error) {
		e := t.Empires.OfPlayer(v.player.ID)
		if e == nil {
			return none, ErrNoEmpire
		}
		return read(t, e)
	})
}

// changeAsRuler is one transaction for the caller's empire.
func (v *Visit) changeAsRuler(change func(*engine.Tx, *data.Empire) error) error {
	return v.g.engine.Update(func(t *engine.Tx) error {
		e, err := v.ruler(t)
		if err != nil {
			return err
		}
		return change(t, e)
	})
}

// Frontier returns what the caller may know of the map. It is nil in a season that has none, and until they found an empire.
func (v *Visit) Frontier() (*Frontier, error) {
	return engine.Query(v.g.engine, func(t *engine.Tx) (*Frontier, error) {
		if e := t.Empires.OfPlayer(v.player.ID); e != nil {
			return warmap.Look(t, e.Empire)
		}
		return nil, nil
	})
}

// Order changes the caller's orders for tonight. When the rules forbid it, the error is a game.Refusal and nothing has changed.
func (v *Visit) Order(c frontier.Command) error {
	return v.changeAsRuler(func(t *engine.Tx, e *data.Empire) error { return warmap.Order(t, e.Empire, c) })
}

// BuyAndSend buys forces and gives an order that needs them. If either is refused, nothing has changed.
func (v *Visit) BuyAndSend(buy game.Forces, send frontier.Send) error {
	return v.changeAsRuler(func(t *engine.Tx, e *data.Empire) error {
		t.Actor = e.ID
		for _, purchase := range []game.Buy{{Item: game.Fighters, Count: buy.Fighters}, {Item: game.Generals, Count: buy.Generals},
			{Item: game.Troops, Count: buy.Troops}} {
			if purchase.Count == 0 {
				continue
			}
			if _, err := v.g.act(t, e.Empire, purchase); err != nil {
				return err
			}
		}
		return warmap.Order(t, e.Empire, send)
	})
}

// Nights returns the resolved nights that follow one, oldest first, without what the caller's side may not know.
func (v *Visit) Nights(after int64) ([]frontier.Report, error) {
	return readAsRuler(v, func(t *engine.Tx, e *data.Empire) ([]frontier.Report, error) {
		return warmap.Nights(t, e.Empire, after)
	})
}

// MarkNightsSeen records that the caller has been shown the nights up to one.
func (v *Visit) MarkNightsSeen(night int64) error {
	return v.changeAsRuler(func(t *engine.Tx, e *data.Empire) error { return warmap.MarkSeen(t, e.Empire, night) })
}

// WarRoom returns that of the caller's side.
func (v *Visit) WarRoom() (WarRoom, error) {
	return readAsRuler(v, func(t *engine.Tx, e *data.Empire) (WarRoom, error) { return warmap.RoomFor(t, e.Empire) })
}

// Vote casts the caller's vote for a commander. One for 0 takes it back.
func (v *Visit) Vote(empire int64) error {
	return v.changeAsRuler(func(t *engine.Tx, e *data.Empire) error { return warmap.Vote(t, e.Empire, empire) })
}

// Pin sets the side's target, or with 0 takes it down. Where no person commands, whoever pins takes command.
func (v *Visit) Pin(system int, words string) error {
	return v.changeAsRuler(func(t *engine.Tx, e *data.Empire) error { return warmap.Pin(t, e.Empire, system, words) })
}

// Post writes on the war room's wall.
func (v *Visit) Post(text string) error {
	return v.changeAsRuler(func(t *engine.Tx, e *data.Empire) error { return warmap.Write(t, e, text) })
}
