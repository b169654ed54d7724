package engine

import (
	"errors"
	"slices"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/ibbs"
	"galacticdynasty/gd/ibbs/gal"
)

// PublishPatience covers another process writing out a large backlog.
const PublishPatience = time.Minute

func (g *Engine) Routes() ibbs.Routes { return g.Config.League.Routes() }

// queueSplit is the queue, shared between the fileboxes and the live link.
type queueSplit struct {
	seat   Seat
	byMail ibbs.Store
	// stranded says that some packet has no filebox, and no board is live.
	stranded bool
}

// splitQueue leaves to the link the packets for a board that is live, and for one
// that has no filebox.
func (t *Tx) splitQueue() (queueSplit, error) {
	queue := data.Outgoing{Store: t.Engine.Store}
	s := queueSplit{seat: t.Format.Seat(), byMail: queue}
	if linked, err := t.Format.Linked(); err != nil || !linked {
		return s, err
	}
	live, err := t.LiveBoards()
	if err != nil {
		return s, err
	}
	nodes, err := t.DB.QueuedNodes()
	routes := t.Engine.Routes()
	s.byMail = data.ByMail{Outgoing: queue, Nodes: slices.DeleteFunc(nodes, func(node int) bool {
		_, noRoute := routes.Outbox(node)
		s.stranded = s.stranded || noRoute != nil && len(live) == 0
		return noRoute != nil || slices.ContainsFunc(live, func(b data.LiveBoard) bool { return b.Node == node })
	})}
	return s, err
}

// PublishReport is the outcome of Publish.
type PublishReport struct {
	ibbs.Report
	stranded bool // see queueSplit; it is no fault
}

// Publish puts the queued packets in their outboxes and flow files, and logs those that wait.
func (g *Engine) Publish(patience time.Duration) (PublishReport, error) {
	flows := g.flowFiles()
	if first, err := (data.Outgoing{Store: g.Store}).Unsent(0, 1); err != nil || len(first)+len(flows) == 0 {
		return PublishReport{}, err
	}
	sorted, err := Query(g, (*Tx).splitQueue)
	if err != nil || !sorted.seat.InLeague() {
		return PublishReport{}, err
	}
	unlock, err := g.Store.Lock(data.PublishLock, patience)
	if err != nil {
		return PublishReport{}, err
	}
	defer unlock()
	g.published.Store(true)
	for _, flow := range flows {
		if err := flow.MakeOutbox(); err != nil {
			g.Log.Warn("no folder for a flow file's packets", "node", flow.node, "error", err)
		}
	}
	report, err := ibbs.Publisher{Store: sorted.byMail, Routes: g.Routes(), Node: sorted.seat.Node, Ext: gal.Ext}.Flush(g.Now())
	report.Waiting = append(report.Waiting, g.attach(flows)...)
	for _, w := range report.Waiting {
		g.Log.Warn("packets are waiting", "node", w.Dest, "packets", w.Packets, "error", w.Err)
	}
	return PublishReport{report, sorted.stranded}, err
}

type flowFile struct {
	ibbs.FlowFile
	node int
}

func (g *Engine) flowFiles() (flows []flowFile) {
	for _, link := range g.Config.League.Links {
		flow := ibbs.FlowFile{Path: link.FlowFile, Outbox: link.Outbox, Ext: gal.Ext}
		if flow.Path != "" && !slices.ContainsFunc(flows, func(f flowFile) bool { return f.FlowFile == flow }) {
			flows = append(flows, flowFile{flow, link.Node})
		}
	}
	return flows
}

// attach enters packets in the flow files. A mailer that is in a call is no fault: the next command does it.
func (g *Engine) attach(flows []flowFile) (waiting []ibbs.Waiting) {
	for _, flow := range flows {
		switch left, err := flow.Attach(); {
		case errors.Is(err, ibbs.ErrBusy):
			g.Log.Info("packets wait for the mailer's call to end", "node", flow.node, "packets", left)
		case left > 0:
			waiting = append(waiting, ibbs.Waiting{Dest: flow.node, Packets: left, Err: err})
		}
	}
	return waiting
}

// PublishNow follows a commit, which stands whatever happens here. It reports
// whether every packet is on its way.
func (g *Engine) PublishNow() bool {
	report, err := g.Publish(PublishPatience)
	if err != nil {
		g.Log.Error("packets stay queued", "error", err)
	}
	return err == nil && len(report.Waiting) == 0 && !report.stranded
}

// PublishLeftovers sends what a crash left queued, once in each process, unless
// another is already at it.
func (g *Engine) PublishLeftovers() {
	if g.published.Swap(true) {
		return
	}
	if _, err := g.Publish(0); err != nil && !errors.As(err, &data.BusyError{}) {
		g.Log.Error("packets stay queued", "error", err)
	}
}

// LiveBoards returns the other boards that packets reach by the link.
func (t *Tx) LiveBoards() ([]data.LiveBoard, error) {
	live, err := t.DB.LiveBoards()
	if len(live) == 0 || !t.Engine.Store.LinkRuns() {
		return nil, err
	}
	return live, err
}
