package sim

import (
	"slices"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/bot"
)

// Plan is how a simulated caller plays: as a computer could, and with whatever tricks a person might try.
type Plan struct {
	bot.Plan
	Tricks `json:"tricks,omitzero"`
}

// Tricks are ways to play that no computer has. The zero value is none.
type Tricks struct {
	// A cycle changes a setting for one turn in every so many, and a squeeze for the season's last turns.
	Cycles      [Settings]Swing `json:"cycles,omitzero"`
	Squeezes    [Settings]Swing `json:"squeezes,omitzero"`
	CyclesAbove int64           `json:"cycles_above,omitempty"` // the approval below which cycles rest

	WatchesAtNight bool  `json:"watches_at_night,omitempty"` // counter-intelligence is on only between calls
	SignsAll       bool  `json:"signs_all,omitempty"`        // it seeks and accepts every treaty
	RefusesTribute bool  `json:"refuses_tribute,omitempty"`
	EndsInDebt     bool  `json:"ends_in_debt,omitempty"`    // it spends the whole overdraft on the last day
	AbdicatesOn    int64 `json:"abdicates_on,omitempty"`    // a day of the season, on which it founds again
	FixedAnswer    int   `json:"fixed_answer,omitempty"`    // to every dilemma, from 1
	MissesWeekends bool  `json:"misses_weekends,omitempty"` // it does not call on two days running of every seven
	Hour           Hour  `json:"hour,omitempty"`
}

// Setting is something that a ruler can change before any turn.
type Setting int

// The settings.
const (
	TaxRate Setting = iota
	WageOrder
	FoodOrder
	Settings
)

// Swing is a setting's other value, and a number of turns. With no turns it does nothing.
type Swing struct {
	Turns int64 `json:"turns"`
	Value int64 `json:"value"`
}

// Hour is when a ruler calls, among the day's others.
type Hour int

// The hours.
const (
	FirstToCall Hour = iota - 1
	AnyHour
	LastToCall
)

// addCaller seats a plan. Unlike a computer, a caller gives the night's orders during the call.
func (s *season) addCaller(plan *Plan) {
	st := s.add("The Caller", bot.Character{Plan: plan.Plan})
	c := &caller{seat: st, board: s, Tricks: &plan.Tricks}
	st.staysHome, st.hour, st.visit, st.BeforeTurn = true, plan.Hour, c.call, c.setTurn
}

type caller struct {
	*seat
	*Tricks
	board *season
}

func (c *caller) call() {
	if c.MissesWeekends && (c.State.SeasonDay()-1)%7 >= 5 {
		return
	}
	if c.State.SeasonDay() == c.AbdicatesOn {
		c.foundAgain()
	}
	if c.FixedAnswer > 0 {
		if m := c.Convene(); m != nil {
			c.Do(game.Decide{Matter: m.ID, Option: min(c.FixedAnswer, len(m.Options)) - 1})
		}
	}
	for _, l := range slices.Clone(c.Empire.Rivalry.Letters) {
		if c.RefusesTribute && l.Open() && l.Terms.Kind == game.TributeTerms {
			c.Do(game.AnswerLetter{ID: l.ID})
		}
	}
	if c.SignsAll {
		c.signWithEveryone()
	}
	c.playDay()
	c.board.giveOrders(c.seat)
	if c.WatchesAtNight {
		c.Do(game.Withdraw{Amount: min(c.State.Rules.WatchFee(c.Empire)-c.Empire.Credits, c.State.CanWithdraw(c.Empire))})
		c.Do(game.SetWatch{On: true})
	}
	if left, _ := c.State.DaysLeft(); left == 1 && c.EndsInDebt {
		c.Do(game.Withdraw{Amount: c.State.CanWithdraw(c.Empire)})
		c.Do(game.Colonise{Kind: game.UrbanPlanet, Count: c.State.CanColonise(c.Empire, game.UrbanPlanet)})
	}
}

func (c *caller) setTurn() {
	e, r := c.Empire, c.State.Rules
	days, _ := c.State.DaysLeft()
	values := [Settings]int64{TaxRate: c.TaxRate(), WageOrder: 100, FoodOrder: 100}
	for setting := range Settings {
		if cycle := c.Cycles[setting]; cycle.Turns > 0 && e.TotalTurns%cycle.Turns == 0 && e.Approval >= c.CyclesAbove {
			values[setting] = cycle.Value
		}
		if squeeze := c.Squeezes[setting]; (days-1)*r.TurnsPerDay+e.TurnsLeft <= squeeze.Turns {
			values[setting] = squeeze.Value
		}
	}
	if values[TaxRate] != e.TaxRate {
		c.Do(game.SetTax{Rate: values[TaxRate]})
	}
	if orders := (game.Orders{Wages: values[WageOrder], Food: values[FoodOrder]}); orders != e.Orders {
		c.Do(game.SetOrders{Orders: orders})
	}
}

func (c *caller) foundAgain() {
	legacy := c.Empire.Legacy()
	if !c.Do(game.Abdicate{}) {
		return
	}
	var err error
	if c.Empire, _, err = c.State.FoundAfter(&legacy, c.name, c.Dice, c.Now); err != nil {
		panic("sim: an abdicated empire's name is not free")
	}
}

// signWithEveryone goes first to those who have done it harm.
func (c *caller) signWithEveryone() {
	e := c.Empire
	for _, t := range slices.Clone(e.Treaties) {
		if t.Stage == game.Received {
			c.Do(game.AnswerTreaty{From: t.With, Accept: true})
		}
	}
	var others []game.Ref
	for _, feud := range slices.Backward(e.Grudges) {
		others = append(others, feud.With)
	}
	for _, other := range c.State.Empires.All() {
		others = append(others, other.Ref())
	}
	for _, with := range others {
		for _, kind := range [...]game.TreatyKind{game.TradePact, game.Alliance, game.Peace} {
			if _, talking := e.TreatyWith(with); !talking && c.Do(game.Propose{To: with, Kind: kind}) {
				c.board.answerAtOnce()
			}
		}
	}
}
