package warmap

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
	"galacticdynasty/gd/game/text"
)

// AbsentDays is how long a ruler may go without calling, and still vote or command.
const AbsentDays = 5

// pinDays is how long a target stands, counting the day on which it was pinned.
const pinDays = 3

// standingPin returns a side's pin. One that has lapsed has no target, but still says who took command.
func standingPin(t *engine.Tx, side frontier.SideID) (data.Pin, error) {
	pin, err := t.DB.Pin(side)
	if t.State().SeasonDay() >= pin.Day+pinDays {
		pin = data.Pin{By: pin.By}
	}
	return pin, err
}

// command is who leads a side.
type command struct {
	commander *game.Empire // nil if nobody does
	pin       data.Pin     // zero unless the commander, being a person, set it
	votes     []data.Vote  // those that count
}

func (c command) votesFor(id int64) (count int) {
	for _, v := range c.votes {
		if v.For == id {
			count++
		}
	}
	return count
}

// first moves the commander to the head of some empires, so that its plan for a work is the one that counts.
func (c command) first(empires []*game.Empire) []*game.Empire {
	if at := slices.Index(empires, c.commander); at > 0 {
		copy(empires[1:at+1], empires[:at])
		empires[0] = c.commander
	}
	return empires
}

// present reports whether a person rules the empire, and has called of late.
func present(t *engine.Tx, id int64) (bool, error) {
	e := t.Empires.ByID(id)
	if e == nil || e.PlayerID == 0 {
		return false, nil
	}
	player, err := t.DB.Player(e.PlayerID)
	return !player.Banned && t.At.Sub(player.LastCall) < AbsentDays*24*time.Hour, err
}

// elect finds the commander of a league's board among the people who have a vote, or take part on the map: the one with
// most votes, then the one whose pin stands, then the greatest realm. With no such person the best computer commands.
func elect(t *engine.Tx) (c command, err error) {
	votes, votesErr := t.DB.Votes()
	candidates, frontErr := t.DB.EmpiresOnFront()
	pin, err := standingPin(t, ownSide(t))
	err = errors.Join(votesErr, frontErr, err)
	absent := func(id int64) bool {
		here, failed := present(t, id)
		err = errors.Join(err, failed)
		return !here
	}
	c.votes = slices.DeleteFunc(votes, func(v data.Vote) bool { return absent(v.By) || absent(v.For) })
	for _, v := range c.votes {
		candidates = append(candidates, v.For)
	}
	people := load(t, slices.DeleteFunc(append(candidates, pin.By), absent))
	if len(people) == 0 {
		computers, failed := t.DB.ComputerEmpires()
		if best := load(t, computers); len(best) > 0 {
			c.commander = best[0]
		}
		return c, errors.Join(err, failed)
	}
	pinned := func(e *game.Empire) int {
		if e.ID == pin.By {
			return 1
		}
		return 0
	}
	c.commander = slices.MaxFunc(people, func(a, b *game.Empire) int {
		return cmp.Or(c.votesFor(a.ID)-c.votesFor(b.ID), pinned(a)-pinned(b),
			cmp.Compare(t.Game.Rules.Score(a), t.Game.Rules.Score(b)), cmp.Compare(b.ID, a.ID))
	})
	if c.commander.ID == pin.By {
		muted, failed := t.DB.PlayerMuted(t.Empires.ByID(pin.By).PlayerID)
		if c.pin, err = pin, errors.Join(err, failed); muted {
			c.pin.Words = ""
		}
	}
	return c, err
}

// Vote casts a ruler's vote for a commander. One for 0 takes it back.
func Vote(t *engine.Tx, e *game.Empire, candidate int64) error {
	stands, err := present(t, candidate)
	switch {
	case err != nil:
		return err
	case !t.HasFrontier():
		return ErrNoFrontier
	case !t.InLeague():
		return game.Refusal("Each empire here is its own side, so you command yours.")
	case candidate != 0 && !stands:
		return game.Refusal("Only a person who has called in the last " + text.Count(AbsentDays, "day", "days") + " can command.")
	}
	return errors.Join(t.DB.SaveVote(data.Vote{By: e.ID, For: candidate}), t.DB.StirFrontier())
}

// Pin sets the side's target, or with 0 takes it down. Where no person commands, whoever pins takes command.
func Pin(t *engine.Tx, e *game.Empire, system int, words string) error {
	if !t.HasFrontier() {
		return ErrNoFrontier
	}
	c, _, commandErr := comradesOf(t, e)
	m, err := tonightsMap(t)
	if err = errors.Join(commandErr, err); err != nil {
		return err
	}
	if leader := c.commander; leader != nil && leader != e && leader.Computer == "" {
		return game.Refusal("Only the commander, " + leader.Name + ", can pin the target. The side's rulers elect one.")
	}
	side := sideOf(t, e)
	if sys := m.System(system); system != 0 && (sys == nil || sys.Sector != m.SectorOf(side)) {
		return game.Refusal("There is no such system on your map.")
	}
	if words, err = cleanLine(words, MaxRallying); err != nil {
		return err
	}
	pin := data.Pin{By: e.ID, System: system, Words: words, Day: t.State().SeasonDay()}
	return errors.Join(t.DB.SavePin(side, pin), stirComrades(t))
}
