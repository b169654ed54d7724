package galaxy

import (
	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/classic"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/sealedleague"
)

// formats chooses each transaction's league format, and holds what the formats
// remember from one transaction to the next.
type formats [data.MaxConnections]struct {
	classic classic.Cache
	sealed  sealedleague.Cache
}

func (all *formats) choose(t *engine.Tx) (engine.Format, error) {
	f := &all[t.DB.Connection()]
	switch me, err := t.DB.Membership(); {
	case err != nil:
		return nil, err
	case me.Node != 0:
		return sealedleague.New(t, me, &f.sealed), nil
	case t.Engine.Config.League.Classic() && !t.IgnoresClassic():
		return classic.New(t, &f.classic), nil
	}
	return engine.NewLone(t), nil
}
