package warmap

import (
	"errors"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/closing"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/wire"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/bot"
	"galacticdynasty/gd/game/frontier"
)

// Game is the Frontier as it is played at night. In a season without one it does nothing.
type Game struct{}

var _ closing.Game = Game{}

// Freeze has the computers give their orders, and closes everyone's.
func (Game) Freeze(t *engine.Tx, night int64) ([]byte, error) {
	if !t.HasFrontier() {
		return nil, nil
	}
	m, err := tonightsMap(t)
	if err = errors.Join(err, t.SaveEmpires(), t.DB.StirFrontier()); err != nil {
		return nil, err
	}
	if t.InLeague() {
		return freezeBoard(t, m, night)
	}
	return freezeEmpires(t, m, night)
}

// Thaw brings home what those orders held, and tells their rulers.
func (Game) Thaw(t *engine.Tx, after int64) error {
	if !t.HasFrontier() || !t.InLeague() {
		return nil // a lone board resolves each night as it closes
	}
	var fx game.Effects
	for _, e := range t.Empires.All() {
		if e.TakeBackOrders(after) && e.Computer == "" {
			fx.Notices = append(fx.Notices, game.Notice{To: e.ID, Kind: game.Report, Tone: game.Bad,
				Text:   "Some of your orders on the Frontier were taken back.",
				Detail: "This galaxy's clock was ahead, and their night has not come. What you sent is back at home."})
		}
	}
	return errors.Join(t.Record(fx), t.DB.StirFrontier())
}

// Resolve returns the digest of the new map. Every board works out the map itself.
func (Game) Resolve(t *engine.Tx, night wire.Night) ([]byte, error) {
	if !t.HasFrontier() || !t.InLeague() {
		return nil, nil
	}
	before, err := mapAfter(t, night.Previous)
	if err != nil {
		return nil, err
	}
	after, _ := play(t, before, night)
	return wire.Digest(after), nil
}

// Apply plays the night, stores it, and tells the board.
func (Game) Apply(t *engine.Tx, night wire.Night) error {
	if !t.HasFrontier() {
		return nil
	}
	before, err := mapAfter(t, night.Previous)
	if err != nil {
		return err
	}
	after, report := play(t, before, night)
	record := data.FrontierNight{Report: report, Sides: after.Standings(t.Game.Rules)}
	for _, sys := range after.Systems {
		record.Holders, record.Besiegers = append(record.Holders, sys.Holder), append(record.Besiegers, sys.Besieger)
	}
	if err := t.DB.PutFrontierNight(after, record, mapsKept, ReportsKept); err != nil {
		return err
	}
	settle(t, after)
	own := frontier.Nobody
	if t.InLeague() {
		own = ownSide(t)
	}
	bot.HearNight(t.State(), after, &report, own)
	titles, err := t.Heralds().Night(after, report, own)
	return errors.Join(err, t.Record(titles), t.Record(tell(t, before, after, report)),
		recordNight(t, t.Game.Rules, night, after, report), auditOrders(t, night))
}

// Undo puts the earlier map back.
func (Game) Undo(t *engine.Tx, night wire.Night) error {
	if !t.HasFrontier() {
		return nil
	}
	before, err := mapAfter(t, night.Previous)
	if err != nil {
		return err
	}
	before.Introduce([]frontier.Attendance{{ID: ownSide(t)}}) // it may have come to the map that night
	settle(t, before)
	return t.DB.ForgetFrontierAfter(night.Previous)
}

// settle brings this board's empires, and its brief of the map, up to the map.
func settle(t *engine.Tx, m *frontier.State) {
	rules := t.Game.Rules
	if !t.InLeague() {
		for _, side := range m.Sides {
			if !side.Gone {
				m.Settle(rules, side.ID, load(t, []int64{int64(side.ID)}))
			}
		}
		return
	}
	m.Renewed(ownSide(t), t.Game.League.Closing.Era).Settle(rules, ownSide(t), t.Empires.All())
	brief := data.FrontierBrief{Boons: m.Boons(rules, ownSide(t)), Crowns: map[int]int64{}}
	for _, row := range m.Standings(rules) {
		brief.Crowns[int(row.ID)] = row.Crowns
	}
	t.Game.League.Frontier = brief
}
