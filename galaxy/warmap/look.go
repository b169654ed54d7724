package warmap

import (
	"errors"
	"slices"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/bot"
	"galacticdynasty/gd/game/frontier"
)

// Nightfall is how the nights stand for one caller. Reading it does not decode the map.
type Nightfall struct {
	Tonight int64     // the night that today's orders are for
	Closes  time.Time // zero in a pause with no end, and after the last night
	Awaited bool      // a closed night's result has not come yet
	// Seen is the last night that the caller has been shown, and Unseen counts those resolved since.
	Seen, Unseen int64
}

// Same reports whether nothing has changed between two readings.
func (n Nightfall) Same(o Nightfall) bool {
	return n.Tonight == o.Tonight && n.Closes.Equal(o.Closes) && n.Awaited == o.Awaited && n.Seen == o.Seen && n.Unseen == o.Unseen
}

// Frontier is what one caller may know.
type Frontier struct {
	Nightfall
	Map         *frontier.View // with the side's pending orders
	Limit, Room int64          // the caller's, in credits
	InLeague    bool
	// Commander is the caller on a lone board, and nobody on a league's board where no one has taken part.
	Commander game.Ref
	Target    int    // the pinned system, or 0
	Rallying  string // the commander's words

	shipyards bool // the side holds some
}

// Reckon sets Limit and Room for the empire as it is now.
func (f *Frontier) Reckon(r *game.Rules, e *game.Empire) {
	f.Limit, f.Room = frontier.Allowance(r, e, f.shipyards)
}

// NightfallFor returns nil in a season without the Frontier. The empire's id may be 0.
func NightfallFor(t *engine.Tx, empireID int64) (n *Nightfall, err error) {
	if !t.HasFrontier() {
		return nil, nil
	}
	closing := t.Game.League.Closing
	n = &Nightfall{Tonight: max(t.Calendar().NightAt(t.Now), closing.Applied+1), Awaited: closing.Night > closing.Applied}
	if closes, known := t.Calendar().NightCloses(n.Tonight); known {
		n.Closes = closes
	}
	if empireID != 0 {
		n.Seen, n.Unseen, err = t.DB.NightsSeen(empireID)
	}
	return n, err
}

// Look returns nil in a season without the Frontier.
func Look(t *engine.Tx, e *game.Empire) (*Frontier, error) {
	nightfall, err := NightfallFor(t, e.ID)
	if nightfall == nil || err != nil {
		return nil, err
	}
	m, err := shownTo(t, e)
	if err != nil {
		return nil, err
	}
	command, comrades, err := comradesOf(t, e)
	if err != nil {
		return nil, err
	}
	rules, side := t.Game.Rules, sideOf(t, e)
	f := &Frontier{Nightfall: *nightfall, Map: m.Look(rules, side, comrades), InLeague: t.InLeague(),
		Target: command.pin.System, Rallying: command.pin.Words, shipyards: m.Holds(side, game.Shipyards)}
	f.Reckon(rules, e)
	if commander := command.commander; commander != nil {
		f.Commander = commander.Ref()
		if commander.Computer != "" {
			f.Target, f.Rallying = bot.Target(rules, f.Map)
		}
	}
	f.Map.Sides = Judged(t, f.Map.Sides)
	return f, nil
}

// Judged returns the sides as people are shown them: those that are disqualified are marked, and come last.
func Judged(t *engine.Tx, sides []frontier.Standing) []frontier.Standing {
	sanctions, sides := t.Sanctions(), slices.Clone(sides)
	for i, side := range sides {
		sides[i].Disqualified = sanctions.Board(int(side.ID))
	}
	slices.SortStableFunc(sides, func(a, b frontier.Standing) int { return data.Last(a.Disqualified, b.Disqualified) })
	return sides
}

// shownTo returns the map with a ruler's own side on it. The empire may be nil.
func shownTo(t *engine.Tx, e *game.Empire) (*frontier.State, error) {
	m, err := tonightsMap(t)
	switch {
	case err != nil:
		return nil, err
	case t.InLeague():
		return m, nameBoards(t, m)
	case e != nil:
		return m, introduceEmpires(t, m, e)
	}
	return m, nil
}

// comradesOf returns who commands an empire's side, and those of its empires that take part, the commander first.
func comradesOf(t *engine.Tx, e *game.Empire) (command, []*game.Empire, error) {
	if !t.InLeague() {
		pin, err := standingPin(t, sideOf(t, e))
		return command{commander: e, pin: pin}, []*game.Empire{e}, err
	}
	ids, idsErr := t.DB.EmpiresOnFront()
	c, err := elect(t)
	return c, c.first(load(t, ids)), errors.Join(idsErr, err)
}

// Nights returns the resolved nights that follow one, oldest first, as an empire's side may know them.
func Nights(t *engine.Tx, e *game.Empire, after int64) (reports []frontier.Report, err error) {
	nights, err := t.DB.FrontierNights(after, ReportsKept)
	for _, night := range nights {
		reports = append(reports, night.KnownTo(sideOf(t, e)))
	}
	return reports, err
}

// PastNight is a night's public report, and who held what after it.
type PastNight = data.FrontierNight

// History is what anyone may know.
type History struct {
	Rules    *game.Rules
	Sectors  []*frontier.View // an Overview of each
	Night    int64            // the last one resolved
	Tonight  int64
	Closes   time.Time // zero when that is not known
	Awaited  bool
	InLeague bool
	Nights   []PastNight // oldest first
}

// Public returns nil in a season without the Frontier.
func Public(t *engine.Tx) (*History, error) {
	nightfall, err := NightfallFor(t, 0)
	if nightfall == nil || err != nil {
		return nil, err
	}
	m, err := shownTo(t, nil)
	if err != nil {
		return nil, err
	}
	h := &History{Rules: t.Game.Rules, Night: m.Night, Tonight: nightfall.Tonight, Closes: nightfall.Closes,
		Awaited: nightfall.Awaited, InLeague: t.InLeague()}
	for sector := range m.Sectors {
		h.Sectors = append(h.Sectors, m.Overview(h.Rules, sector))
		h.Sectors[sector].Sides = Judged(t, h.Sectors[sector].Sides)
	}
	h.Nights, err = t.DB.FrontierNights(0, ReportsKept)
	for i := range h.Nights {
		h.Nights[i].Report = h.Nights[i].KnownTo(frontier.Nobody)
	}
	return h, err
}
