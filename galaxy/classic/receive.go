package classic

import (
	"errors"
	"log/slog"
	"strconv"
	"strings"
	"time"

	"galacticdynasty/gd/galaxy/audit"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs"
	"galacticdynasty/gd/ibbs/gal"
)

func (c format) Receive(file engine.Arrival) error {
	p, err := gal.Decode(file.Bytes)
	if err != nil {
		return engine.Reject("corrupt: %v", err)
	}
	if err := c.checkSender(p); err != nil {
		return err
	}
	if c.ofEndedSeason(p) {
		return c.receiveLate(p, file)
	}
	if err := c.checkSeason(p); err != nil {
		return err
	}
	order, err := c.decodeOrder(p)
	if err != nil {
		return err
	}
	// The original can send a fleet's result with any settings, so those pass.
	otherTurns := p.From != engine.Coordinator && turnsOf(p) != c.Turns()
	if otherTurns && p.Type != gal.Result && p.Type != gal.Invasion {
		return engine.RejectForNow("node %d plays %v, and this board %v", p.From, turnsOf(p), c.Turns())
	}
	if err := c.adoptSettings(p); err != nil {
		return err
	}
	switch {
	case p.Type == gal.Score:
		standing := game.Standing{Ref: RefOf(int(p.From), p.Player), Score: int64(p.Score)}
		err = errors.Join(c.StoreRemoteScore(standing, createdAt(p)), audit.SeeScores(c.Tx, standing))
	case p.Type >= gal.Roster:
		err = c.ObeyOrder(order)
	case p.Type == gal.Invasion && otherTurns:
		err = c.returnInvasion(p)
	default:
		err = c.receiveMessage(p, file.Name, file.Repeat)
	}
	if err != nil {
		return err
	}
	return errors.Join(c.NoteHeardFrom(int(p.From), createdAt(p)), audit.SeeClock(c.Tx, int(p.From), createdAt(p)))
}

func (c format) checkSender(p gal.Packet) error {
	last := gal.NewID
	if p.Version == gal.V9 {
		last = gal.Reset
	}
	_, known, err := c.OtherBoard(int(p.From))
	// A board that lists nobody yet must still hear the orders that fill its roster.
	known = known || p.From == engine.Coordinator && !c.Seat().Coordinates()
	switch {
	case err != nil:
		return err
	case !known:
		return engine.RejectForNow("from node %d, which is not another board of this league", p.From)
	case p.Type < gal.Score || p.Type > last:
		return engine.Reject("unknown packet type %d", p.Type)
	case p.Type >= gal.Roster && p.From != engine.Coordinator:
		return engine.Reject("a %v order from node %d; only node %d may give one", p.Type, p.From, engine.Coordinator)
	}
	return nil
}

func (c format) checkSeason(p gal.Packet) error {
	league := c.Game.League
	accepted := p.GameID == league.GameID
	if p.Version == gal.V9 {
		// The original's node 1 forgets its own id after a reset.
		accepted = accepted || league.GameID == 0 || p.From == engine.Coordinator && (p.GameID == 0 || p.Type == gal.Reset)
	}
	switch created := createdAt(p); {
	case !accepted:
		return engine.RejectForNow("game id %d, but this game's is %d", p.GameID, league.GameID)
	case c.Predates(created, league.ResetAt) || p.Type == gal.Reset && created.Equal(league.ResetAt):
		return engine.Reject("written %s, before the league's last reset", created.UTC().Format(time.DateTime))
	}
	return nil
}

// adoptSettings takes over the game id where there is none, and node 1's newest settings.
func (c format) adoptSettings(p gal.Packet) error {
	league := &c.Game.League
	if createdAt(p).Before(league.ResetAt) {
		league.ResetAt = time.Time{} // it came from a wrong clock, and would shut out packets again as its date drew near
	}
	if league.GameID == 0 && p.GameID != 0 {
		if err := c.SetGameID(p.GameID); err != nil {
			return err
		}
	}
	if p.From != engine.Coordinator || turnsOf(p).Check() != nil || c.Predates(createdAt(p), league.TurnsAt) {
		return nil
	}
	league.TurnsAt = createdAt(p).UTC()
	return c.SetTurns(turnsOf(p))
}

func (c format) decodeOrder(p gal.Packet) (engine.Order, error) {
	o := engine.Order{Written: createdAt(p)}
	number, _ := strconv.ParseInt(strings.TrimSpace(p.Player), 10, 64) // 0 is refused below
	switch p.Type {
	case gal.Reset:
		o.Reset, o.GameID = true, p.GameID
	case gal.NewID:
		if number < 1 || number > engine.MaxGameID {
			return o, engine.Reject("%q is no game id", gal.ToUTF8(p.Player))
		}
		o.GameID = uint32(number)
	case gal.Roster:
		switch {
		case number < 1 || number > ibbs.MaxNode:
			return o, engine.Reject("%q is no node number", gal.ToUTF8(p.Player))
		case strings.EqualFold(p.Victim, gal.Add):
			o.Add = &engine.RosterEntry{Node: int(number), Name: gal.ToUTF8(p.Message)}
		case strings.EqualFold(p.Victim, gal.Remove) && number != engine.Coordinator:
			o.Remove = int(number)
		default:
			return o, engine.Reject("%q for node %d is no roster order", gal.ToUTF8(p.Victim), number)
		}
	}
	return o, nil
}

func (c format) decodeMessage(p gal.Packet) game.Message {
	m := game.Message{From: RefOf(int(p.From), p.Player), To: c.localRef(p.Victim), Sent: createdAt(p)}
	forces := game.Forces{Troops: int64(p.Troops), Generals: int64(p.Generals), Fighters: int64(p.Fighters)}
	switch p.Type {
	case gal.Invasion:
		m.Body = &game.Invasion{Forces: forces}
	case gal.Result:
		m.From, m.To = RefOf(int(p.From), p.Victim), c.localRef(p.Player)
		result := &game.Result{Outcome: game.BattleOutcome(min(p.Score, gal.NotFought)), Survivors: forces}
		if p.Score == gal.Victory {
			result.Plunder = game.Goods{
				Credits: int64(p.PlunderCredits), Food: int64(p.PlunderFood), People: int64(p.PlunderPeople),
			}
		}
		m.Body = result
	default:
		m.Body = &game.Letter{Text: gal.ToUTF8(p.Message), Returned: p.Score == returnedMark}
	}
	return m
}

// returnInvasion answers an invasion from a board with other turn settings. The
// answer carries that board's own, so that it is accepted; but node 1's would
// be adopted, so it sends the real ones.
func (c format) returnInvasion(invasion gal.Packet) error {
	p, err := c.encode(c.decodeMessage(invasion).Unfought())
	if err != nil {
		return err
	}
	if !c.Seat().Coordinates() {
		p.TurnsPerDay, p.TurnsInProtection = invasion.TurnsPerDay, invasion.TurnsInProtection
	}
	c.Warn("invasion sent home: its board has other turn settings", slog.Int("node", int(invasion.From)),
		slog.String("theirs", turnsOf(invasion).String()), slog.String("ours", c.Turns().String()))
	return c.write(p, int(invasion.From))
}

func (c format) receiveMessage(p gal.Packet, file string, repeat bool) error {
	m := c.decodeMessage(p)
	if m.To.Name == "" && p.Type == gal.Message {
		return engine.Reject("mail from %s names no recipient", m.From.Name)
	}
	if done, err := c.receiveForEndedEmpire(p, m); done || err != nil {
		return err
	}
	if r, ok := m.Body.(*game.Result); ok {
		r.Repeat = repeat
		if err := c.dropImpossiblePlunder(r, m.From, file); err != nil {
			return err
		}
	}
	if err := audit.SeeMessage(c.Tx, m); err != nil {
		return err
	}
	answers, err := c.deliver(m, p)
	switch {
	case errors.Is(err, game.ErrNoFleet) && repeat:
		return engine.ErrDuplicate
	case errors.Is(err, game.ErrNoFleet):
		return engine.Reject("%v from %s to %s: %v", p.Type, m.From.Name, m.To.Name, err)
	case err != nil:
		return err
	}
	for _, answer := range answers {
		if err := c.Send(answer); err != nil {
			return err
		}
	}
	return nil
}

// dropImpossiblePlunder drops the garbage that the original sends for a plunder of 0.
func (c format) dropImpossiblePlunder(r *game.Result, from game.Ref, file string) error {
	victim, known, err := c.DB.RemoteStanding(from)
	if !known {
		return err
	}
	claimed := r.Plunder
	r.Plunder = c.Game.Rules.DropImpossiblePlunder(claimed, victim.Score)
	if r.Plunder != claimed {
		c.Warn("plunder beyond the victim's whole score taken as 0", slog.String("file", file), slog.Int64("score", victim.Score),
			slog.Int64("credits", claimed.Credits), slog.Int64("food", claimed.Food), slog.Int64("people", claimed.People))
	}
	return nil
}
