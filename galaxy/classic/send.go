package classic

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs"
	"galacticdynasty/gd/ibbs/gal"
)

// packet starts a packet from this board, as its settings now are.
func (c format) packet(kind gal.Type) gal.Packet {
	seat, turns := c.Seat(), c.Turns()
	return gal.Packet{
		Version: seat.Format, League: seat.Number, GameID: c.Game.League.GameID, Type: kind, From: uint32(seat.Node),
		Created:     gal.Amount(max(c.Now.Unix(), c.Game.League.Floor)),
		TurnsPerDay: gal.Amount(turns.PerDay), TurnsInProtection: gal.Amount(turns.InProtection),
	}
}

// redated remembers how far each repeated packet has been moved on, so that a
// thousand equal answers do not each walk past all those before.
type redated map[ibbs.Digest]uint32

const maxRedated = 4096

// write queues a packet. A receiver takes equal bytes for a duplicate, so one
// that has been written before is dated a second later.
func (c format) write(p gal.Packet, dest int) error {
	p.Dest = uint32(dest)
	var first ibbs.Digest
	for tries := 0; ; tries++ {
		packet, err := p.Encode()
		if err != nil {
			return err
		}
		digest := sha256.Sum256(packet)
		before, err := c.DB.NoteSeen(data.Fingerprint{Created: int64(p.Created), Digest: digest}, c.Now)
		switch {
		case err != nil:
			return err
		case before == 0:
			if tries > 0 {
				if c.cache.redated == nil || len(c.cache.redated) >= maxRedated {
					c.cache.redated = redated{}
				}
				c.cache.redated[first] = p.Created
			}
			c.Game.League.Latest = max(c.Game.League.Latest, int64(p.Created))
			return c.QueuePacket(dest, packet)
		case tries == 0:
			first = digest
		}
		p.Created = max(p.Created, c.cache.redated[first]) + 1
	}
}

func (c format) broadcast(p gal.Packet) error {
	boards, err := c.OtherBoards()
	if err != nil {
		return err
	}
	for _, b := range boards {
		if err := c.write(p, b.Node); err != nil {
			return err
		}
	}
	return nil
}

func (c format) Send(m game.Message) error {
	p, err := c.encode(m)
	if err != nil {
		return err
	}
	return c.write(p, m.To.Node)
}

// returnedMark, in the score field that mail does not otherwise use, marks a letter
// on its way back. Other programs ignore it, and show the letter as ordinary mail.
const returnedMark = 0x4241434B // "BACK"

const errCannotCarry = game.Refusal("This league's packets cannot carry that.")

func (c format) encode(m game.Message) (gal.Packet, error) {
	p := c.packet(0)
	p.Player, p.Victim = c.packetName(m.From), nameOf(m.To)
	setForces := func(f game.Forces) {
		p.Troops, p.Generals, p.Fighters = gal.Amount(f.Troops), gal.Amount(f.Generals), gal.Amount(f.Fighters)
	}
	switch body := m.Body.(type) {
	case *game.Invasion:
		p.Type = gal.Invasion
		setForces(body.Forces)
	case *game.Result:
		p.Type, p.Score = gal.Result, uint32(body.Outcome)
		p.Player, p.Victim = p.Victim, p.Player
		setForces(body.Survivors)
		p.PlunderCredits, p.PlunderFood = gal.Amount(body.Plunder.Credits), gal.Amount(body.Plunder.Food)
		p.PlunderPeople = gal.Amount(body.Plunder.People)
	case *game.Letter:
		if m.To.Name == "" {
			return p, errCannotCarry
		}
		if utf8.RuneCountInString(body.Text) > gal.MaxMessage {
			return p, game.Refusal(fmt.Sprintf("A letter to another galaxy has at most %d characters.", gal.MaxMessage))
		}
		// The original prints a message as it is, and a bare line feed would stagger it.
		p.Type, p.Message = gal.Message, gal.FromUTF8(strings.ReplaceAll(body.Text, "\n", " "), gal.MaxMessage)
		if body.Returned {
			p.Score = returnedMark
		}
	default:
		return p, errCannotCarry
	}
	return p, nil
}

func (c format) WriteScores(news engine.ScoreChanges) error {
	boards, err := c.OtherBoards()
	if err != nil {
		return err
	}
	// The newer date wins, so it must rise even when the clock is set back.
	p := c.packet(gal.Score)
	c.Game.League.ScoresAt = max(int64(p.Created), c.Game.League.ScoresAt+1)
	p.Created = gal.Amount(c.Game.League.ScoresAt)
	var ended []game.Standing // these formats can only say 0
	for _, ref := range news.Ended {
		if c.Empires.Named(ref.Name) == nil {
			ended = append(ended, game.Standing{Ref: ref})
		}
	}
	for _, b := range boards {
		standings := news.Changed
		if b.NeedsScores {
			standings = news.All
		}
		for _, list := range [][]game.Standing{ended, standings} {
			for _, s := range list {
				p.Player, p.Score = c.packetName(s.Ref), gal.Amount(s.Score)
				if err := c.write(p, b.Node); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// showLife repeats one score when none has been sent for some days, so that a board
// where nobody plays is not taken for a silent one.
func (c format) showLife() error {
	league := c.Game.League
	if min(c.Now.Sub(time.Unix(league.ScoresAt, 0)), c.Now.Sub(league.ImportedAt)) < engine.SignOfLife {
		return nil
	}
	changed, err := c.DB.UnsentStandings()
	if err != nil || len(changed) > 0 {
		return err
	}
	boards, err := c.OtherBoards()
	if err != nil || slices.ContainsFunc(boards, func(b data.OtherBoard) bool { return b.NeedsScores }) {
		return err
	}
	standings, err := c.DB.Standings()
	if err != nil || len(standings) == 0 {
		return err
	}
	return c.WriteScores(engine.ScoreChanges{Changed: standings[:1]})
}
