package closing

import (
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/game"
)

// Close closes the day that ends at Tx.At. Days that end no night are closed too, so that
// tables travel and silence means trouble, also in a pause.
func (*Closer) Close(t *engine.Tx) error {
	d := deskOf(t)
	c, today := d.state, game.DayOf(t.Now)
	night := t.Calendar().NightAt(t.At) - 1
	c.Unsent = d.post != nil
	if c.Day > today {
		return d.takeBack(night)
	}
	c.Day, c.Closed = max(c.Day, game.DayOf(t.At)), t.At.UTC()
	if c.Since.IsZero() && d.post != nil {
		c.Since, c.Late = c.Closed, false
	}
	c.Late = c.Late || t.Now.Sub(t.At) >= minGrace
	if t.Now.Sub(t.At) >= oneDay {
		c.Back = t.Now.UTC()
	}
	if night > c.Night {
		c.Night = night
		if err := d.freezeOrders(); err != nil {
			return err
		}
	}
	last := game.DayOf(t.At) == t.EndDay()
	if last {
		if err := d.freezeStandings(); err != nil {
			return err
		}
	}
	if d.post == nil && c.Night > c.Applied {
		return d.resolve(last)
	}
	return nil
}

// takeBack undoes the closes that a fast clock brought early. The coming night's sheet stands, since the referee may have it.
// Later ones are dropped, or the board could give no orders until their nights had come.
func (d *desk) takeBack(night int64) error {
	c := d.state
	c.Day, c.Night, c.Closed = game.DayOf(d.Now), min(c.Night, night), time.Time{}
	if c.Final > c.Day {
		c.Final = 0
	}
	if d.post != nil {
		c.Since = d.Now.UTC()
	}
	coming := max(night, c.Applied) + 1 // if later nights have been fought, it may be now that the clock is wrong
	if err := d.DB.DropOpenSheets(d.node, coming); err != nil || d.game == nil {
		return err
	}
	return d.game.Thaw(d.Tx, coming)
}

func (d *desk) freezeOrders() error {
	sheet := data.Sheet{Night: d.state.Night}
	open, openErr := d.DB.OpenSheets(d.node)
	known, err := d.DB.HasSheet(d.node, sheet.Night)
	if err = errors.Join(openErr, err); err != nil || known || len(open) >= maxOpenSheets {
		return err
	}
	if d.game != nil {
		if sheet.Orders, err = d.game.Freeze(d.Tx, sheet.Night); err != nil {
			return err
		}
	}
	if d.post != nil && len(sheet.Orders) > MaxOrders {
		d.Warn("the night's orders are too large to send, and were left out", slog.Int("bytes", len(sheet.Orders)))
		sheet.Orders = nil
	}
	sheet.Share = d.share(d.Game.League.Season, sheet)
	return d.DB.AddSheet(d.node, sheet)
}

// share comes from the game's secret seed, so that a seeded game replays and a restore draws no new one.
// In a league it depends on the orders too, so that nobody else can write a sheet that this board takes for its own.
func (d *desk) share(season int64, sheet data.Sheet) int64 {
	secret := fmt.Appendf(nil, "night %d %d %d %d", d.Game.Dice.Seed, d.node, season, sheet.Night)
	if d.post != nil && len(sheet.Orders) > 0 {
		secret = fmt.Appendf(secret, " %x", sha256.Sum256(sheet.Orders))
	}
	sum := sha256.Sum256(secret)
	return int64(binary.BigEndian.Uint64(sum[:]) >> 1)
}

func (d *desk) freezeStandings() error {
	d.state.Final, d.state.FinalApplied, d.BulletinsStale = d.EndDay(), d.state.Applied, true
	if d.post == nil {
		return nil
	}
	if err := d.SaveEmpires(); err != nil {
		return err
	}
	standings, err := d.DB.Standings()
	if err != nil {
		return err
	}
	return errors.Join(d.DB.SaveFinalStandings(standings), d.Announce(game.Newsf(game.NewsCountdown,
		"The season has closed. The table is provisional until every galaxy has reported.")))
}

// OpenSeason has a league's new tables travel as a night's do, and not from every board to every other.
func OpenSeason(t *engine.Tx) {
	if d := leagueDesk(t); d != nil {
		d.state.Unsent, d.state.Since = true, t.Now.UTC()
	}
}
