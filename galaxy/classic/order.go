package classic

import (
	"errors"
	"strconv"
	"time"

	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/gal"
)

// dateOrder dates an order after every packet written so far and before all
// that follow, since boards apply packets by date. A clock that was once far ahead is
// not followed further than an hour.
func (c format) dateOrder() time.Time {
	league := &c.Game.League
	date := max(c.Now.Unix(), league.Floor, min(league.Latest+1, c.Now.Add(time.Hour).Unix()))
	league.Floor = date + 1
	return time.Unix(date, 0)
}

func (c format) Order(o engine.Order) error {
	o.Written = c.dateOrder()
	var p gal.Packet
	switch {
	case o.Turns != nil:
		return c.orderTurns(o)
	case o.Add != nil:
		return c.orderAdd(o)
	case o.Remove != 0:
		p = c.packet(gal.Roster)
		p.Player, p.Victim = strconv.Itoa(o.Remove), gal.Remove
	case o.Reset && c.Seat().Format == gal.V9:
		for o.GameID == 0 || o.GameID == c.Game.League.GameID {
			o.GameID = uint32(c.Dice.Roll(1, engine.MaxGameID))
		}
		p = c.packet(gal.Reset)
		p.GameID = o.GameID
	case o.Reset:
		p = c.packet(gal.Reset)
	case c.Seat().Format == gal.V9:
		return errors.New("format 00009 has no packet for a new game id; gd reset gives the league a new one")
	default:
		p = c.packet(gal.NewID)
		p.Player = strconv.FormatUint(uint64(o.GameID), 10)
	}
	p.Created = gal.Amount(o.Written.Unix())
	if err := c.broadcast(p); err != nil {
		return err
	}
	return c.ObeyOrder(o)
}

// orderTurns needs no packet of its own, as every packet carries the settings.
// Scores will do; a board with no empire repeats its own roster entry.
func (c format) orderTurns(o engine.Order) error {
	if err := c.ObeyOrder(o); err != nil {
		return err
	}
	if _, empires, err := c.DB.Rank(0); err != nil || empires > 0 {
		return errors.Join(err, c.SendScores())
	}
	return c.broadcast(c.rosterEntry(engine.Coordinator, c.Engine.Config.BBS.Name, o.Written))
}

func (c format) rosterEntry(node int, name string, written time.Time) gal.Packet {
	p := c.packet(gal.Roster)
	p.Player, p.Victim, p.Message = strconv.Itoa(node), gal.Add, gal.FromUTF8(name, gal.MaxMessage)
	p.Created = gal.Amount(written.Unix())
	return p
}

// orderAdd tells the league of the new board, and the new board of the league:
// its roster and every score, which boards of the original would never resend.
func (c format) orderAdd(o engine.Order) error {
	if err := c.ObeyOrder(o); err != nil {
		return err
	}
	if err := c.broadcast(c.rosterEntry(o.Add.Node, o.Add.Name, o.Written)); err != nil {
		return err
	}
	boards, err := c.OtherBoards()
	if err != nil {
		return err
	}
	remote, err := c.DB.RemoteStandings()
	if err != nil {
		return err
	}
	var welcome []gal.Packet
	for _, b := range boards {
		if b.Node != o.Add.Node {
			welcome = append(welcome, c.rosterEntry(b.Node, b.Name, o.Written))
		}
	}
	for _, s := range remote {
		if s.Node != o.Add.Node {
			welcome = append(welcome, c.relayedScore(s.Standing, s.Created))
		}
	}
	for _, p := range welcome {
		if err := c.write(p, o.Add.Node); err != nil {
			return err
		}
	}
	return c.SendScores()
}

// relayedScore keeps its own board's date, so that it loses to a newer one.
func (c format) relayedScore(s game.Standing, created time.Time) gal.Packet {
	p := c.packet(gal.Score)
	p.From, p.Created = uint32(s.Node), gal.Amount(created.Unix())
	p.Player, p.Score = nameOf(s.Ref), gal.Amount(s.Score)
	return p
}
