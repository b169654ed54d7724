package live

import (
	"errors"
	"maps"
	"slices"
	"time"

	"galacticdynasty/gd/data"
)

// storedLink is what other processes read of the link.
type storedLink struct {
	report data.LinkReport
	boards []data.LiveBoard
	stale  bool // a restore may have replaced it

	told     data.LinkReport // to the hook
	toldLive int
}

// followLive takes note of the boards that have come and gone, and reports
// whether any has gone.
func (c *carrier) followLive() (lost bool, err error) {
	live := c.wire.Live()
	for node := range c.live {
		if live[node] == 0 {
			lost = true
			delete(c.in, node)
		}
	}
	came := slices.DeleteFunc(slices.Collect(maps.Keys(live)), func(node int) bool { return c.live[node] != 0 })
	if len(came) > 0 {
		c.out.repeat()
		if err := c.resendNow(came); err != nil {
			return false, err
		}
	}
	c.live = live
	return lost, nil
}

// resendNow sends boards that have come what they have not acknowledged, since it
// may be lying in a filebox.
func (c *carrier) resendNow(nodes []int) error {
	open, err := data.Read(c.g.Store, (*data.Tx).OpenEvents)
	nodes = slices.DeleteFunc(nodes, func(node int) bool { return open[node] == 0 })
	if err != nil || len(nodes) == 0 {
		return err
	}
	defer c.chores.maintainSoon()
	return c.g.Store.Update(func(db *data.Tx) (err error) {
		for _, node := range nodes {
			err = errors.Join(err, db.MakeEventsDue(node))
		}
		return err
	})
}

// report stores the link's state if that has changed enough to show.
func (c *carrier) report() error {
	report := data.LinkReport{Address: c.wire.Address(), Hub: c.seat.Hub}
	if c.seat.Refusal != "" {
		report.Trouble = "the coordinator refused this board: " + c.seat.Refusal
	} else if trouble := c.wire.Trouble(); trouble != nil {
		report.Trouble = trouble.Error()
	}
	var boards []data.LiveBoard
	for _, node := range slices.Sorted(maps.Keys(c.live)) {
		board := data.LiveBoard{Node: node, RoundTrip: max(c.live[node].Round(time.Millisecond), time.Millisecond)}
		if h := c.in[node]; h != nil {
			board.Playing = h.playing
		}
		boards = append(boards, board)
	}
	s := &c.stored
	if err := s.reload(c.g.Store); err != nil {
		return err
	}
	if report != s.report || !slices.EqualFunc(boards, s.boards, looksAlike) {
		err := c.g.Store.Update(func(db *data.Tx) error { return errors.Join(db.SetLiveBoards(boards), db.SetLinkReport(report)) })
		if err != nil {
			return err
		}
		s.report, s.boards = report, boards
	}
	if report != s.told || len(boards) != s.toldLive {
		s.told, s.toldLive = report, len(boards)
		c.hooks.Changed(Status{SetUp: true, Running: true, LinkReport: report}, len(boards))
	}
	return nil
}

func (s *storedLink) reload(store *data.Store) error {
	if !s.stale {
		return nil
	}
	return store.View(func(db *data.Tx) (err error) {
		if s.report, err = db.LinkReport(); err == nil {
			s.boards, err = db.LiveBoards()
		}
		s.stale = err != nil
		return err
	})
}

// looksAlike spares the disk a write for each wobble of a round trip.
func looksAlike(a, b data.LiveBoard) bool {
	return a.Node == b.Node && slices.Equal(a.Playing, b.Playing) &&
		(a.RoundTrip-b.RoundTrip).Abs() <= 5*time.Millisecond+b.RoundTrip/4
}
