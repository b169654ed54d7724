package closing

import (
	"errors"
	"log/slog"
	"slices"
	"time"

	"galacticdynasty/gd/galaxy/audit"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/wire"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/sealed"
)

// sendResults sends boards every table, and the nights that each lacks. Lacks asks them to report again,
// with any nights that the referee lacks.
func (d *desk) sendResults(nodes []int, lacks bool) error {
	roll, err := d.rollCall()
	if err != nil {
		return err
	}
	r := wire.Result{Awaited: nodesOf(d.awaitedForVerdict(roll))}
	if r.Tables, err = d.tables(roll); err != nil {
		return err
	}
	r.FirstMarked = max(d.state.Applied-nightsKept+1, 0)
	if r.Marks, err = d.marksAfter(r.FirstMarked - 1); err != nil {
		return err
	}
	if d.state.Since.IsZero() {
		r.Day = d.state.Day
	}
	for _, m := range roll {
		if m.reports && m.Season.Day < r.Day {
			r.Missing = append(r.Missing, m.Node)
		}
	}
	bodies := map[int64][]byte{} // by the night that they follow
	for _, m := range roll {
		if !slices.Contains(nodes, m.Node) {
			continue
		}
		after := m.Season.Applied
		if m.silent() || m.Season.Serial == 0 { // it will ask for the rest
			after = d.state.Applied - 1
		}
		if bodies[after] == nil {
			if bodies[after], err = d.packResult(r, after, lacks); err != nil {
				return err
			}
		}
		if err := d.post.Mail(m.Node, sealed.KindResult, bodies[after]); err != nil {
			return err
		}
	}
	return nil
}

func (d *desk) packResult(r wire.Result, after int64, lacks bool) (body []byte, err error) {
	if r.History, err = d.historyAfter(after); err != nil {
		return nil, err
	}
	r.History.Lacks, r.Tables = lacks, slices.Clone(r.Tables)
	return packWithin(func(rows int) ([]byte, error) {
		for i := range r.Tables {
			r.Tables[i] = r.Tables[i].Best(rows)
		}
		return sealed.Pack(r)
	})
}

func (d *desk) tables(roll []member) ([]wire.Table, error) {
	own, ownErr := d.ownTable()
	remote, err := d.DB.RemoteStandings()
	byNode := map[int][]game.Standing{}
	for _, r := range remote {
		byNode[r.Node] = append(byNode[r.Node], r.Standing)
	}
	tables := []wire.Table{own}
	for _, m := range roll {
		serial, failed := d.post.TableSerial(m.Node)
		said, saidErr := audit.Said(d.Tx, m.Node)
		table := wire.TableOf(m.Node, serial, byNode[m.Node])
		table.Disclosure = said
		table.Heard, table.Lag = max(m.LastHeard.Unix(), 0), int64(m.Lag/time.Second)
		tables, err = append(tables, table), errors.Join(err, failed, saidErr)
	}
	return tables, errors.Join(ownErr, err)
}

// ReceiveResult takes in the referee's result. One that cannot be read is logged and skipped.
func ReceiveResult(t *engine.Tx, from int, body []byte) error {
	d := leagueDesk(t)
	if d == nil || from != d.post.Referee() {
		return nil
	}
	var r wire.Result
	if err := sealed.Unpack(body, &r); err != nil {
		t.Warn("a night's result was skipped", slog.Int("node", from), slog.String("reason", err.Error()))
		return nil
	}
	c, before := d.state, d.state.Applied
	if err := errors.Join(d.storeTables(r.Tables), d.undoStrays(r), d.applyHistory(from, r.History)); err != nil {
		return err
	}
	if r.Day >= c.Day {
		c.Since, c.Awaited = time.Time{}, r.Awaited
		if slices.Contains(r.Missing, d.node) { // the others have not had our table
			if err := d.DB.SetNeedScores(true); err != nil {
				return err
			}
		}
	}
	h := r.History
	switch {
	case h.Lacks:
		history, err := d.historyAfter(h.Applied)
		if err != nil {
			return err
		}
		history.Lacks = h.Applied > c.Applied
		return d.sendReport(wire.Report{History: history})
	case h.Applied > c.Applied && (c.Applied != before || c.Asked != game.DayOf(t.Now)):
		c.Asked = game.DayOf(t.Now) // once a day, if asking brings nothing
		return d.sendReport(wire.Report{History: wire.History{Lacks: true}})
	}
	return nil
}

func (d *desk) storeTables(tables []wire.Table) error {
	for _, table := range tables {
		if table.Node == d.node {
			d.state.Lag = time.Duration(min(max(table.Lag, 0), int64(maxLag/time.Second))) * time.Second
			if err := audit.Remind(d.Tx, table.Disclosure); err != nil {
				return err
			}
		}
		_, known, err := d.OtherBoard(table.Node)
		if err == nil && known {
			// Members write to the referee alone, so its word is their sign of life.
			heard := time.Unix(min(table.Heard, d.Now.Unix()), 0)
			err = errors.Join(d.post.StoreTable(table), d.DB.HeardFrom(table.Node, heard))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Patience is the least time to wait before a report or result is sent to a board again. It follows
// the mail's measured lag, so that slow mail alone causes no second copy.
func Patience(t *engine.Tx, node int, roundTrip time.Duration) (time.Duration, error) {
	d := leagueDesk(t)
	if d == nil || t.AwaitsVerdict() {
		return 0, nil
	}
	a, err := t.DB.Attendance(node)
	if !d.referees() {
		a.Lag = d.state.Lag
	}
	if a.Lag == 0 && roundTrip == 0 {
		return oneDay, err
	}
	return min(3*a.Lag+minGrace, oneDay), err
}
