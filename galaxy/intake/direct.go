package intake

import (
	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/engine"
)

// Direct is a packet that came over the live link, and so was never a file.
type Direct struct {
	Name  string // what the log calls it
	Bytes []byte
	// Keep is asked whether the packet, which has been rejected, is worth a
	// file in the set-aside folder.
	Keep func() bool
	// Done is called once the packet's transaction has committed.
	Done func()
}

// Apply deals with packets as if they had been found in the inbox, in the order given.
func Apply(g *engine.Engine, f engine.Format, arrivals []Direct) error {
	in := newIntake(g, f, nil)
	packets := make([]*packet, len(arrivals))
	for i, a := range arrivals {
		packets[i] = in.packet(in.inbox.Classify(a.Name, a.Bytes))
	}
	for done := 0; done < len(packets); {
		n, err := in.batch(packets[done:])
		if err != nil {
			return err
		}
		for end := done + n; done < end; done++ {
			if err := in.finishDirect(packets[done], arrivals[done]); err != nil {
				return err
			}
		}
	}
	return nil
}

func (in *intake) finishDirect(p *packet, a Direct) (err error) {
	switch {
	case p.result.disposition != setAside:
	case a.Keep():
		err = saveAside(in.g.Config, *p.result.aside, p.Bytes)
	default: // the log has its reason
		err = in.g.Store.Update(func(db *data.Tx) error { return db.ForgetAside(p.result.aside.File) })
	}
	if err == nil {
		a.Done()
	}
	return err
}
