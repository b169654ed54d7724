package closing

import (
	"errors"
	"log/slog"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/audit"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/wire"
	"galacticdynasty/gd/ibbs/sealed"
)

// Report sends the report of the last close. Its standings are those after the dawn, so that the
// referee's result leaves every table right.
func (*Closer) Report(t *engine.Tx) error { return deskOf(t).reportClose() }

func (d *desk) reportClose() error {
	closed := d.state.Closed
	d.state.Unsent = false
	if d.post == nil {
		return nil
	}
	if err := d.post.LeaveScoresToReferee(); err != nil {
		return err
	}
	var r wire.Report
	if !closed.IsZero() {
		r.Closed = closed.Unix()
	}
	return d.sendReport(r)
}

// sendReport completes a report, and sends it unless this board is the referee.
func (d *desk) sendReport(r wire.Report) error {
	key, err := d.post.KeyOf(d.post.Referee())
	if err != nil || d.referees() {
		return err
	}
	if own, err := d.post.KeyOf(d.node); err != nil || own == (sealed.PublicKey{}) {
		return err // this board has been removed
	}
	if r.Table, err = d.ownTable(); err != nil {
		return err
	}
	r.Day, r.History.Applied = d.state.Day, d.state.Applied
	if d.StandingsAreFinal() {
		r.Final, r.Since = d.state.Final, d.state.Applied-d.state.FinalApplied
	}
	if r.Sheets, err = d.sealSheets(key); err != nil {
		return err
	}
	if len(r.History.Nights) > 0 && len(r.Sheets) > sealed.MaxBody-historyBytes-MaxOrders {
		r.Sheets = nil // they follow with the next report
	}
	body, err := packWithin(func(rows int) ([]byte, error) {
		r.Table = r.Table.Best(rows)
		return sealed.Pack(r)
	})
	if err != nil {
		return err
	}
	return d.post.Mail(d.post.Referee(), sealed.KindReport, body)
}

// packWithin leaves the lowest rows out of tables that would not fit in an event.
func packWithin(pack func(rows int) ([]byte, error)) ([]byte, error) {
	for rows := sealed.MaxItems; ; rows /= 2 {
		body, err := pack(rows)
		if err == nil && len(body) > sealed.MaxBody {
			err = errors.New("a night is too large to send")
		}
		if err == nil || rows == 0 {
			return body, err
		}
	}
}

func (d *desk) ownTable() (wire.Table, error) {
	if err := d.SaveEmpires(); err != nil {
		return wire.Table{}, err
	}
	standings, standingsErr := d.OwnStandings()
	serial, err := d.post.TableSerial(d.node)
	own, ownErr := audit.Own(d.Tx)
	table := wire.TableOf(d.node, serial, standings)
	table.Disclosure = &own
	return table, errors.Join(standingsErr, ownErr, err)
}

func (d *desk) sealSheets(referee sealed.PublicKey) ([]byte, error) {
	sheets, err := d.DB.OpenSheets(d.node)
	if err != nil || len(sheets) == 0 {
		return nil, err
	}
	packed, err := sealed.Pack(sheets)
	if err != nil {
		return nil, err
	}
	encrypted, err := d.cover(d.node).Encrypt(referee, packed)
	if err != nil {
		d.Warn("the night's orders cannot be encrypted to the coordinator's key", slog.String("error", err.Error()))
	}
	return encrypted, nil
}

// ReceiveReport takes in another board's report. One that cannot be read is logged and skipped.
func ReceiveReport(t *engine.Tx, from int, body []byte) error {
	d := leagueDesk(t)
	if d == nil || !d.referees() {
		return nil // its sender will hear who the referee is, and report again
	}
	var r wire.Report
	if err := sealed.Unpack(body, &r); err != nil {
		t.Warn("a report was skipped", slog.Int("node", from), slog.String("reason", err.Error()))
		return nil
	}
	r.Table.Node = from
	before := d.state.Applied
	if err := errors.Join(d.storeSheets(from, r.Sheets), d.noteReport(r), d.applyHistory(from, r.History)); err != nil {
		return err
	}
	switch h, applied := r.History, d.state.Applied; {
	case h.Lacks && h.Applied < applied:
		return d.sendResults([]int{from}, false)
	case h.Applied > applied && (len(h.Nights) == 0 || applied > before):
		return d.sendResults([]int{from}, true) // the referee has forgotten some nights, or is new and missed them
	}
	return nil
}

func (d *desk) storeSheets(from int, encrypted []byte) error {
	if len(encrypted) == 0 {
		return nil
	}
	var sheets []data.Sheet
	var packed []byte
	key, why := d.post.OwnKey()
	if why == nil {
		packed, why = d.cover(from).Decrypt(key, encrypted)
	}
	if why == nil {
		why = sealed.Unpack(packed, &sheets)
	}
	if why != nil {
		d.Warn("a board's orders cannot be read, and will come again with its next report", slog.Int("node", from),
			slog.String("reason", why.Error()))
		return nil
	}
	var err error
	for _, s := range sheets[:min(len(sheets), maxOpenSheets)] {
		if s.Night >= 1 && s.Night <= d.state.Night+1 && len(s.Orders) <= MaxOrders {
			err = errors.Join(err, d.DB.AddSheet(from, s))
		}
	}
	return err
}

// noteReport stores a report's table, and what it shows of its board.
func (d *desk) noteReport(r wire.Report) error {
	a, err := d.DB.Attendance(r.Table.Node)
	if err != nil {
		return err
	}
	s := &a.Season
	if closed := time.Unix(r.Closed, 0); r.Closed != 0 {
		if r.Day > s.Day && d.Now.Sub(d.state.Back) >= oneDay {
			a.Lag = max(min(d.Now.Sub(closed), maxLag), a.Lag*3/4, time.Second)
		}
		d.notePlaying(s, closed)
	}
	if r.History.Applied > d.state.Applied && r.Day > s.Day && r.Day <= d.state.Day && s.Ahead != d.state.Day {
		// So that there is time to get those nights back. Once a day, or one board could put a night off for ever.
		d.state.Back, s.Ahead = d.Now.UTC(), d.state.Day
	}
	// The first final standings stand: their board may since have seen the others', or gone back to a backup.
	if r.Table.Serial > s.Serial {
		if !d.isFinal(*s) {
			s.Final, s.Settled, err = r.Final, r.History.Applied-r.Since, d.post.StoreTable(r.Table)
		}
		s.Serial, s.Day, s.Applied = r.Table.Serial, r.Day, r.History.Applied
	}
	return errors.Join(err, d.DB.SaveAttendance(r.Table.Node, a))
}

// Wanted helps a board that is new or has been restored. The referee sends it the newest night,
// from which it learns what it lacks. To the referee, a member reports again.
func Wanted(t *engine.Tx, by int) error {
	d := leagueDesk(t)
	if d == nil {
		return nil
	}
	if by == d.post.Referee() {
		return d.sendReport(wire.Report{})
	}
	if reports, err := d.post.Reports(by); err != nil || !reports || !d.referees() || d.state.Applied == 0 {
		return err
	}
	return d.sendResults([]int{by}, false)
}
