package galaxy

import (
	"errors"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/ibbs"
	"galacticdynasty/gd/ibbs/gal"
)

// publishPatience covers another process writing out a large backlog.
const publishPatience = time.Minute

func (g *Galaxy) routes() ibbs.Routes {
	routes := ibbs.Routes{Default: g.config.League.DefaultOutbox}
	for _, link := range g.config.League.Links {
		routes.Links = append(routes.Links, ibbs.Link{Node: link.Node, Outbox: link.Outbox, Via: link.Via})
	}
	return routes
}

// publish puts the queued packets in their outboxes, and logs those that wait.
func (g *Galaxy) publish(patience time.Duration) (ibbs.Report, error) {
	queue := data.Outgoing{Store: g.store}
	if first, err := queue.Unsent(0, 1); err != nil || len(first) == 0 {
		return ibbs.Report{}, err
	}
	seat, err := query(g, func(t *tx) (Seat, error) { return t.seat(), nil })
	if err != nil || !seat.InLeague() {
		return ibbs.Report{}, err
	}
	unlock, err := g.store.Lock(data.PublishLock, patience)
	if err != nil {
		return ibbs.Report{}, err
	}
	defer unlock()
	g.published.Store(true)
	report, err := ibbs.Publisher{Store: queue, Routes: g.routes(), Node: seat.Node, Ext: gal.Ext}.Flush(g.Now())
	for _, w := range report.Waiting {
		g.log.Warn("packets are waiting", "node", w.Dest, "packets", w.Packets, "error", w.Err)
	}
	return report, err
}

// publishNow follows a commit, which stands whatever happens here. It reports
// whether every packet has left.
func (g *Galaxy) publishNow() bool {
	report, err := g.publish(publishPatience)
	if err != nil {
		g.log.Error("packets stay queued", "error", err)
	}
	return err == nil && len(report.Waiting) == 0
}

// publishLeftovers sends what a crash left queued, once in each process, unless
// another is already at it.
func (g *Galaxy) publishLeftovers() {
	if g.published.Swap(true) {
		return
	}
	if _, err := g.publish(0); err != nil && !errors.As(err, &data.BusyError{}) {
		g.log.Error("packets stay queued", "error", err)
	}
}
