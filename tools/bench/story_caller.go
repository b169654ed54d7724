package main

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"time"

	"galacticdynasty/gd/tools/rig"
)

// playedDay is what one call cost, and what was decided in it.
type playedDay struct {
	keys, bytes         int
	opening             int // screens between the title and the dashboard
	turnKeys, turnBytes int // of one turn ended by itself
	decisions           []decision
}

// scriptedCaller plays one call by reading the screen, as a person does.
type scriptedCaller struct {
	*rig.Call
	playedDay
	bench    *bench
	dice     *rand.Rand
	attacked bool // since the last call
}

const (
	enter, escape = "\r", "\x1b"
	// fairChance is the least percentage at which the caller attacks.
	fairChance = 60
	// doubledEnter outlasts the time in which the door takes an Enter for an accident.
	doubledEnter = 650 * time.Millisecond
)

func (c *scriptedCaller) sees(words string) bool { return strings.Contains(c.Screen(), words) }

func (c *scriptedCaller) onDashboard() bool { return c.sees("[Q]uit") }

func (c *scriptedCaller) decided(kind decision) { c.decisions = append(c.decisions, kind) }

// press types keys one at a time, and waits for the answer to each. A key that changes nothing still counts.
func (c *scriptedCaller) press(keys string) {
	for _, key := range keys {
		before := len(c.Raw())
		c.keys++
		c.Type(string(key))
		for wait := time.Now(); len(c.Raw()) == before && time.Since(wait) < 3*time.Second; {
			time.Sleep(15 * time.Millisecond)
		}
		awaitSilence(c.Call)
	}
}

func (c *scriptedCaller) playDay() playedDay {
	c.WaitFor("Press Enter to play")
	c.press(enter)
	if c.sees("Empire's name") {
		c.press(enter)
	}
	c.opening = c.backToDashboard()
	c.followChancellor()
	c.playTurns()
	if !c.sees("day 1 of 3") {
		c.arm()
		c.raid()
	}
	c.choosePosture()
	c.spend()
	c.followChancellor()
	c.keys++
	c.Quit()
	c.bytes = len(c.Raw())
	return c.playedDay
}

// backToDashboard answers or closes whatever is open, watching any battle to its end, and returns how many screens that was.
func (c *scriptedCaller) backToDashboard() (screens int) {
	for ; !c.onDashboard(); screens++ {
		c.WaitUntil("the end of the replay", func(screen string) bool { return !strings.Contains(screen, "Any key skips") })
		awaitSilence(c.Call)
		c.attacked = c.attacked || c.sees("atch the last battle")
		switch {
		case screens > 20:
			c.bench.Fatalf("the caller is lost on this screen:\n%s", c.Screen())
		case c.sees("THE COUNCIL") && c.sees("[L]ater"):
			c.press(fmt.Sprint(1 + c.dice.IntN(2)))
			c.decided(dilemma)
		case c.sees("[A]ccept") && c.sees("[L]ater"):
			c.answerRival()
		default:
			c.press(escape)
		}
	}
	return screens
}

func (c *scriptedCaller) answerRival() {
	if c.sees("Tribute: answer") || c.sees("Siege: answer") {
		c.decided(demand)
	} else {
		c.decided(offer)
	}
	if c.dice.IntN(2) == 0 {
		if c.press("a"); !c.sees("You can raise only") {
			return
		}
	}
	c.press("r")
}

// followChancellor takes the lessons, up to the day's turns.
func (c *scriptedCaller) followChancellor() {
	for i := 0; i < 12 && c.sees("Your chancellor") && c.sees("Press K") && !c.sees("[K] Plan the day"); i++ {
		c.takeAdvice()
	}
}

// takeAdvice presses K, and answers the screen that it may open. A decision counts only where the screen has a choice.
func (c *scriptedCaller) takeAdvice() {
	choose := func(kind decision) {
		c.press(fmt.Sprint(1 + c.dice.IntN(2)))
		c.decided(kind)
	}
	switch c.press("k"); {
	case c.sees("The day's budget"):
		choose(budget)
	case c.sees("Tonight's orders"):
		choose(order)
	case c.sees("Name an heir: a death"):
		choose(heir)
	case c.sees("Choose a plan"):
		c.choosePlan(huntPlan)
	case c.sees("Your posture") && c.sees("Foils"):
		c.press(c.anyPosture())
		c.decided(posture)
	case c.sees("═ Research ═"):
		c.research()
	case c.sees("Arrows more or less"):
		c.press(enter) // the first day's claim, of the chancellor's choosing
	}
	c.backToDashboard()
}

var (
	scienceHeld = regexp.MustCompile(`([\d,]+) science, `)
	firstTier   = regexp.MustCompile(`\] (?:Society|Industry|War|Secrets) .* ([\d,]+) *║`)
)

// research takes the advance under the lightbar. It counts if the screen shows that another could be had.
func (c *scriptedCaller) research() {
	var within int
	held := scienceHeld.FindStringSubmatch(c.Screen())
	for _, row := range firstTier.FindAllStringSubmatch(c.Screen(), -1) {
		if held != nil && number(row[1]) <= number(held[1]) {
			within++
		}
	}
	if c.press(enter + "y"); within > 1 {
		c.decided(advance)
	}
}

// playTurns ends the first turn by itself, to measure it, and leaves the rest to the steward. It heeds each warning once.
func (c *scriptedCaller) playTurns() {
	for i := 0; i < 4 && c.sees("[K] Choose an advance"); i++ {
		c.takeAdvice()
	}
	time.Sleep(doubledEnter)
	turn := regexp.MustCompile(`Turn \d+ `).FindString(c.Screen())
	keys, bytes := c.keys, len(c.Raw())
	for c.sees(turn) && !c.sees("  0 left") && c.keys < keys+3 {
		c.press(enter)
	}
	c.turnKeys, c.turnBytes = c.keys-keys, len(c.Raw())-bytes
	c.backToDashboard()
	for i := 0; !c.sees("  0 left"); i++ {
		if i > 40 {
			c.bench.Fatalf("the turns never end:\n%s", c.Screen())
		}
		before := c.Screen()
		if c.takeAdvice(); c.Screen() == before {
			c.press("r")
			c.backToDashboard()
		}
	}
}

// spend takes what K offers, up to a few times.
func (c *scriptedCaller) spend() {
	for i := 0; i < 8 && c.sees("[K]"); i++ {
		c.takeAdvice()
	}
}

var planOdds = regexp.MustCompile(`\[[SFP]\] \w+ +(\d+)% +(\d+)% +(\d+)%`)

func number(digits string) int {
	n, _ := strconv.Atoi(strings.ReplaceAll(digits, ",", "")) // the patterns allow nothing else
	return n
}

// arm spends half of what the last turns earned on fighters.
func (c *scriptedCaller) arm() {
	if c.press("bf"); !c.sees("cannot afford") {
		c.press("50%" + enter)
	}
	c.backToDashboard()
}

// raid spies on a neighbour on half of the days, and attacks it if the odds are fair.
func (c *scriptedCaller) raid() {
	if c.sees("Protected for") || c.dice.IntN(2) == 0 {
		return
	}
	defer c.backToDashboard()
	if c.press("e" + enter); !c.sees("against whom?") {
		return
	}
	if c.press(enter); !c.sees("A larger team") {
		return
	}
	c.press(enter + "y")
	c.backToDashboard()
	if c.press("ar"); c.sees("against whom?") {
		c.press(enter)
		c.sendEverything()
	}
}

func (c *scriptedCaller) sendEverything() {
	for i := 0; i < 3 && !c.sees("Choose a plan") && c.sees("Fighters") && !c.sees("Not possible"); i++ {
		c.press(enter)
	}
	if c.sees("Choose a plan") {
		c.choosePlan(raidPlan)
	}
}

// choosePlan takes the plan under the lightbar, unless none has a fair chance against any posture.
func (c *scriptedCaller) choosePlan(kind decision) {
	for _, row := range planOdds.FindAllStringSubmatch(c.Screen(), -1) {
		if max(number(row[1]), number(row[2]), number(row[3])) >= fairChance {
			c.press(enter)
			c.decided(kind)
			return
		}
	}
}

func (c *scriptedCaller) anyPosture() string { return string("wab"[c.dice.IntN(3)]) }

// choosePosture changes it only after a battle has given it away.
func (c *scriptedCaller) choosePosture() {
	if c.attacked {
		c.press("ad" + c.anyPosture())
		c.decided(posture)
		c.backToDashboard()
	}
}
