package check

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/galaxy/script"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

const (
	// trialTurns is enough to meet a script's rare events.
	trialTurns = 300
	// trialTime ends the turns of each kind of empire early when a script is slow.
	trialTime = 5 * time.Second
)

// eventsTrial plays a script, and gathers where Lua 5.3 would differ.
type eventsTrial struct {
	events      *script.Script
	now         time.Time
	turns       int64
	differences []script.Difference
}

// play takes the empires in turn, and returns the one for which the script failed.
func (t *eventsTrial) play(empires ...*game.Empire) (*game.Empire, error) {
	dice, start := game.NewDice(1, 0), time.Now()
	for i := range max(trialTurns, 10*len(empires)) {
		if len(empires) == 0 || time.Since(start) > trialTime {
			break
		}
		// The turns are spread over a year's days and hours, for events that go by the calendar.
		e, when := empires[i%len(empires)], t.now.Add(time.Duration(i)*29*time.Hour)
		differences, err := t.events.Try(e, i/len(empires)%2 == 0, dice, when)
		t.turns++
		for _, d := range differences {
			if !slices.Contains(t.differences, d) {
				t.differences = append(t.differences, d)
			}
		}
		if err != nil {
			return e, err
		}
	}
	return nil, nil
}

func (c *checker) checkEvents() {
	const cure = "correct the script, or remove it to have the built-in events"
	path := c.Config.EventsFile()
	if script.Hash(path) != "" && c.scriptsForbidden() {
		c.warningf("%s does not run, because the league's coordinator has forbidden scripts; callers get the built-in events", path)
		return
	}
	events, err := script.Load(path)
	if err != nil {
		c.problemf("%v; %s", err, cure)
	}
	if events == nil {
		return
	}
	trial := &eventsTrial{events: events, now: c.LocalNow()}
	players := c.playersEmpires()
	if _, err := trial.play(game.Classic().NewEmpire("Trial", 0)); err != nil {
		c.problemf("%v; %s", err, cure)
	} else if e, err := trial.play(players...); err != nil {
		c.problemf("%v (on a turn of %s); %s", err, e.Name, cure)
	} else if e, err := trial.play(madeUpEmpires()...); err != nil {
		c.warningf("%v (on a turn of %s); correct the script before a player gets there", err, e.Name)
	} else {
		c.okf("%s played %s without an error, on made-up empires and %d of this board's",
			path, text.Count(trial.turns, "turn", "turns"), len(players))
	}
	slices.SortStableFunc(trial.differences, func(a, b script.Difference) int { return cmp.Compare(a.Line, b.Line) })
	for _, d := range trial.differences {
		c.warningf("%s:%d: %s", filepath.Base(path), d.Line, d.What)
	}
}

// scriptsForbidden is false if the game cannot be read, which checkGame reports.
func (c *checker) scriptsForbidden() bool {
	if !galaxy.Exists(c.Config) {
		return false
	}
	g, err := c.OpenGalaxy()
	if err != nil {
		return false
	}
	forbidden, err := g.ScriptsForbidden()
	return err == nil && forbidden
}

// playersEmpires returns none if the game cannot be read, which checkGame reports.
func (c *checker) playersEmpires() (empires []*game.Empire) {
	if !galaxy.Exists(c.Config) {
		return nil
	}
	g, err := c.OpenGalaxy()
	if err != nil {
		return nil
	}
	all, err := g.AllEmpireDetails()
	if err != nil {
		return nil
	}
	for _, e := range all {
		if e.Owner != "" {
			empires = append(empires, e.Empire)
		}
	}
	return empires
}

func madeUpEmpires() (empires []*game.Empire) {
	for _, n := range []int64{0, 1, 150, 20_000, 1_000_000_000} {
		planets := min(n, 20_000)
		empires = append(empires, &game.Empire{
			Name: fmt.Sprintf("an empire with %d of everything", n),
			Holdings: game.Holdings{
				Goods:   game.Goods{Credits: n, Food: n, People: n},
				Forces:  game.Forces{Troops: n, Generals: n, Fighters: n, Stations: n, Spies: n},
				Planets: game.Planets{Food: planets, Ore: planets, Soldier: planets, Industrial: planets, Urban: planets},
			},
		})
	}
	return empires
}
