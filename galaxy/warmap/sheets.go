package warmap

import (
	"errors"
	"log/slog"
	"slices"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/audit"
	"galacticdynasty/gd/galaxy/closing"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/wire"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
	"galacticdynasty/gd/game/text"
)

// scoreLeeway is how many times its board's best published score a ruler may claim.
// A claim may be days older than the table, and the realm may have been beaten since.
const scoreLeeway = 4

// fitSheet encodes a board's sheet within closing.MaxOrders, and returns the orders that it had to leave out.
// Rulers who only report their score go first, and then the last in the sheet.
func fitSheet(sheet frontier.Sheet) (raw []byte, left []frontier.Orders) {
	sheet.Ended = sheet.Ended[:min(len(sheet.Ended), frontier.MaxRulers)]
	all := sheet.Rulers
	for {
		raw, tooLarge := wire.EncodeSheet(sheet)
		if tooLarge == nil && len(raw) <= closing.MaxOrders || len(sheet.Rulers) == 0 {
			return raw, slices.DeleteFunc(all[len(sheet.Rulers):], idle)
		}
		if len(sheet.Rulers) == len(all) {
			all = slices.Concat(slices.DeleteFunc(slices.Clone(all), idle),
				slices.DeleteFunc(slices.Clone(all), func(o frontier.Orders) bool { return !idle(o) }))
		}
		sheet.Rulers = all[:len(sheet.Rulers)*19/20]
	}
}

func idle(o frontier.Orders) bool {
	return game.FrontOrders{Moves: o.Moves, Recalls: o.Recalls, Gift: o.Gift, Build: o.Build}.Empty()
}

// sendSheet returns the board's orders as they travel. What is left out comes home with the night's result.
func sendSheet(t *engine.Tx, sheet frontier.Sheet) ([]byte, error) {
	sheet.Era = t.Game.League.Closing.Era
	raw, left := fitSheet(sheet)
	var fx game.Effects
	for _, o := range left {
		fx.Notices = append(fx.Notices, game.Notice{To: o.ID, Kind: game.Report, Tone: game.Bad,
			Text:   "Your orders for night " + text.Commas(sheet.Night) + " on the Frontier were not sent.",
			Detail: "This galaxy gave more orders than one night can carry. Your forces come home with the night's result."})
	}
	if len(left) > 0 {
		t.Warn("some rulers' orders did not fit in the night's sheet", slog.Int("rulers", len(left)))
	}
	return raw, t.Record(fx)
}

// PlayLeague works a league's night into a copy of the map. It depends on nothing else, so every board gets the same.
func PlayLeague(r *game.Rules, before *frontier.State, night wire.Night) (*frontier.State, frontier.Report) {
	var sides []frontier.Attendance
	var unread []frontier.Refused
	eras := map[frontier.SideID]int64{}
	for _, side := range night.Sides {
		a, era, readable := readSide(before, side)
		if !readable {
			unread = append(unread, frontier.Refused{Side: a.ID, Reason: "The orders could not be read."})
		}
		before, sides, eras[a.ID] = before.Renewed(a.ID, era), append(sides, a), era
	}
	after, report := frontier.Resolve(r, before, frontier.Night{Number: night.Number, Seed: night.Seed(), Sides: sides})
	for i := range after.Sides {
		if era, present := eras[after.Sides[i].ID]; present {
			after.Sides[i].Era = era // of those seated tonight
		}
	}
	report.Refused = append(report.Refused, unread...)
	return after, report
}

// readSide returns a side's sheets of its newest era. One that cannot be read counts as empty, so that its forces come home.
func readSide(m *frontier.State, side wire.Side) (a frontier.Attendance, era int64, readable bool) {
	a, readable = frontier.Attendance{ID: frontier.SideID(side.Node), Name: side.Name}, true
	if known := m.Side(a.ID); known != nil {
		era = known.Era
	}
	for _, stored := range side.Sheets {
		sheet, err := wire.DecodeSheet(stored.Orders)
		if err != nil {
			sheet, readable = frontier.Sheet{Night: stored.Night, Era: era}, readable && len(stored.Orders) == 0
		}
		if sheet.Era != era {
			a.Sheets, era = nil, sheet.Era
		}
		for i := range sheet.Rulers {
			if side.Best != nil {
				sheet.Rulers[i].Score = min(sheet.Rulers[i].Score, game.Clamp(*side.Best)*scoreLeeway)
			}
		}
		a.Sheets = append(a.Sheets, sheet)
	}
	return a, era, readable
}

// auditOrders shows the audit what other boards' rulers ordered, before any limit cut it down.
func auditOrders(t *engine.Tx, night wire.Night) (err error) {
	for _, side := range night.Sides {
		if !t.InLeague() || side.Node == t.Format.Seat().Node || side.Node == data.OwnNode {
			continue
		}
		for _, stored := range side.Sheets {
			if sheet, unreadable := wire.DecodeSheet(stored.Orders); unreadable == nil {
				err = errors.Join(err, audit.SeeOrders(t, side.Node, sheet.Rulers))
			}
		}
	}
	return err
}
