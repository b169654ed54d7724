package galaxy

import (
	"errors"
	"slices"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/ibbs"
	"galacticdynasty/gd/ibbs/gal"
)

// publishPatience covers another process writing out a large backlog.
const publishPatience = time.Minute

func (g *Engine) routes() ibbs.Routes {
	routes := ibbs.Routes{Default: g.config.League.DefaultOutbox}
	for _, link := range g.config.League.Links {
		routes.Links = append(routes.Links, ibbs.Link{Node: link.Node, Outbox: link.Outbox, Via: link.Via})
	}
	return routes
}

// sorting is the queue, shared between the fileboxes and the live link.
type sorting struct {
	seat   Seat
	byMail ibbs.Store
	// stranded says that some packet has no filebox, and no board is live.
	stranded bool
}

// sortQueue leaves to the link the packets for a board that is live, and for one
// that has no filebox.
func (t *tx) sortQueue() (sorting, error) {
	queue := data.Outgoing{Store: t.g.store}
	s := sorting{seat: t.format.seat(), byMail: queue}
	if linked, err := t.format.Linked(); err != nil || !linked {
		return s, err
	}
	live, err := t.liveBoards()
	if err != nil {
		return s, err
	}
	nodes, err := t.QueuedNodes()
	routes := t.g.routes()
	s.byMail = data.ByMail{Outgoing: queue, Nodes: slices.DeleteFunc(nodes, func(node int) bool {
		_, noRoute := routes.Outbox(node)
		s.stranded = s.stranded || noRoute != nil && len(live) == 0
		return noRoute != nil || slices.ContainsFunc(live, func(b data.LiveBoard) bool { return b.Node == node })
	})}
	return s, err
}

// sendOff is the outcome of publish.
type sendOff struct {
	ibbs.Report
	stranded bool // see sorting; it is no fault
}

// publish puts the queued packets in their outboxes, and logs those that wait.
func (g *Engine) publish(patience time.Duration) (sendOff, error) {
	if first, err := (data.Outgoing{Store: g.store}).Unsent(0, 1); err != nil || len(first) == 0 {
		return sendOff{}, err
	}
	sorted, err := query(g, (*tx).sortQueue)
	if err != nil || !sorted.seat.InLeague() {
		return sendOff{}, err
	}
	unlock, err := g.store.Lock(data.PublishLock, patience)
	if err != nil {
		return sendOff{}, err
	}
	defer unlock()
	g.published.Store(true)
	report, err := ibbs.Publisher{Store: sorted.byMail, Routes: g.routes(), Node: sorted.seat.Node, Ext: gal.Ext}.Flush(g.Now())
	for _, w := range report.Waiting {
		g.log.Warn("packets are waiting", "node", w.Dest, "packets", w.Packets, "error", w.Err)
	}
	return sendOff{report, sorted.stranded}, err
}

// publishNow follows a commit, which stands whatever happens here. It reports
// whether every packet is on its way.
func (g *Engine) publishNow() bool {
	report, err := g.publish(publishPatience)
	if err != nil {
		g.log.Error("packets stay queued", "error", err)
	}
	return err == nil && len(report.Waiting) == 0 && !report.stranded
}

// publishLeftovers sends what a crash left queued, once in each process, unless
// another is already at it.
func (g *Engine) publishLeftovers() {
	if g.published.Swap(true) {
		return
	}
	if _, err := g.publish(0); err != nil && !errors.As(err, &data.BusyError{}) {
		g.log.Error("packets stay queued", "error", err)
	}
}

// liveBoards returns the other boards that packets reach by the link.
func (t *tx) liveBoards() ([]data.LiveBoard, error) {
	live, err := t.LiveBoards()
	if len(live) == 0 || !t.g.store.LinkRuns() {
		return nil, err
	}
	return live, err
}
