package bot

import (
	"slices"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/rivals"
)

// court is a grown board of six rivals and one person, with nothing yet between them. The rivals act only when a test has them.
type court struct {
	*game.State
	t      *testing.T
	dice   *game.Dice
	now    time.Time
	you    *game.Empire
	rivals map[string]*game.Empire
}

func newCourt(t *testing.T, chart game.Chart) *court {
	t.Helper()
	r := game.NewDynasty()
	r.Council, r.Frontier.Chart = nil, chart
	s, dice := newBoard(r)
	c := &court{State: s, t: t, dice: dice, now: opening, rivals: computers(s)}
	for range 5 {
		c.now = c.now.AddDate(0, 0, 1)
		Dawn(s, 6, dice, c.now)
	}
	var err error
	if c.you, _, err = s.Found("Vega Union", dice, c.now); err != nil {
		t.Fatal(err)
	}
	model := c.rivals["builder"].Clone()
	model.Credits, model.Bank = 200_000, 0
	for _, e := range s.Empires.All() {
		e.Holdings, e.TotalTurns, e.Renown, e.Bank, e.Ship = model.Holdings, 200, 0, 0, 0
		e.Treaties, e.Tenders, e.Fleets, e.Rivalry = nil, nil, nil, game.Rivalry{}
		e.Reputation = r.Diplomacy.UsualReputation
	}
	c.dawn()
	return c
}

func loneCourt(t *testing.T) *court {
	t.Helper()
	return newCourt(t, game.Chart{Seed: 3, Sides: 7})
}

func (c *court) try(e *game.Empire, a game.Action) error {
	fx, err := c.Apply(e, a, c.dice, c.now)
	React(c.State, &fx, c.dice, c.now)
	return err
}

func (c *court) do(e *game.Empire, a game.Action) {
	c.t.Helper()
	if err := c.try(e, a); err != nil {
		c.t.Fatalf("%T: %v", a, err)
	}
}

func (c *court) dawn() {
	c.now = c.now.AddDate(0, 0, 1)
	c.Dawn(c.dice, c.now)
}

// post returns what the rival writes today, or nil. Some letters are left to chance, so they get many tries.
func (c *court) post(from *game.Empire) *game.RivalLetter {
	r := &c.you.Rivalry
	unsaid := r.Unsaid
	for range 40 {
		r.Unsaid = slices.Clone(unsaid)
		writeTo(c.State, c.you, []*Player{playerOf(c.State, from, nil, c.dice, c.now)})
		r.Unsaid = nil
		if n := len(r.Letters); n > 0 && r.Letters[n-1].Day == c.Board.Day && r.Letters[n-1].From.Is(from.Ref()) {
			return &r.Letters[n-1]
		}
	}
	return nil
}

// letter requires that the rival writes today about the occasion.
func (c *court) letter(from *game.Empire, about game.Occasion) game.RivalLetter {
	c.t.Helper()
	l := c.post(from)
	if l == nil {
		c.t.Fatalf("no letter about %s", about)
	}
	lines := rivals.Lines(about, from.Persona.Temper)
	if !slices.ContainsFunc(lines, func(line rivals.Line) bool { return line.ID() == l.Line }) || strings.ContainsAny(l.Text, "{}") {
		c.t.Fatalf("not about %s: %+v", about, *l)
	}
	return *l
}

func (c *court) answer(l game.RivalLetter, accept bool) {
	c.t.Helper()
	c.do(c.you, game.AnswerLetter{ID: l.ID, Accept: accept})
}

func (c *court) wantReply(l game.RivalLetter, want game.Reply) {
	c.t.Helper()
	if got := c.you.Rivalry.Letter(l.ID).Reply; got != want {
		c.t.Fatalf("the letter is %q, want %q", got, want)
	}
}

func (c *court) regard(rival *game.Empire) int64 { return c.you.Rivalry.RegardOf(rival.ID).Points }

func (c *court) wantWealth(e *game.Empire, want int64) {
	c.t.Helper()
	if got := wealth(e); got != want {
		c.t.Errorf("%s has %d credits, want %d", e.Name, got, want)
	}
}

func wealth(e *game.Empire) int64 { return e.Credits + e.Bank }

// beat has the person win a raid.
func (c *court) beat(e *game.Empire) {
	c.t.Helper()
	c.you.Fighters = 3 * (e.Troops + e.Fighters + 10*e.Stations)
	c.do(c.you, game.Attack{Target: e.Ref(), Kind: game.Raid, Forces: c.you.CanSendOn(game.Raid)})
	if recent := c.you.Rivalry.RegardOf(e.ID).Recent; len(recent) == 0 || recent[len(recent)-1] != game.YouWon {
		c.t.Fatalf("the raid did not win: %v", recent)
	}
}
