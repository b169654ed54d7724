package sim

import (
	"slices"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/advisor"
	"galacticdynasty/gd/game/bot"
)

// Question is a kind of decision that the door puts to a caller who follows the advisor.
type Question string

// The questions. The first answer to each is the one that such a caller gives.
const (
	DaysBudget  Question = "the day's budget"
	Destination Question = "where to send forces"
	NextAdvance Question = "which advance to take"
	Heir        Question = "the heir"
	Demand      Question = "a rival's demand"
	Offer       Question = "a rival's offer"
)

// guest is a follower who calls as the door has it: the letters, the council, the steward, and then the advisor's word.
// Its call can be taken up again at any question, in a copy of the season.
type guest struct {
	follower
	budget  advisor.Budget
	planned bool // it has given the steward today's budget
	// asked, when set, sees each question before it is answered.
	asked func(Question, []reply)
}

// reply gives one answer, in the season that was asked or in a copy.
type reply func(*guest)

func (s *season) seatGuest(st *seat) *guest {
	g := &guest{follower: follower{seat: st, board: s}}
	st.staysHome, st.hour, st.visit = true, LastToCall, func() {
		g.planned = false
		g.call()
	}
	return g
}

func (g *guest) ask(q Question, replies []reply) {
	if g.asked != nil && len(replies) > 1 {
		g.asked(q, replies)
	}
	replies[0](g)
}

func (g *guest) call() {
	if g.board.war != nil {
		g.readLetters()
		g.HoldCouncil()
	} else {
		g.Do(game.Convene{}) // a realm that plays alone meets no dilemma, as when one is weighed
	}
	g.takeTurns(g.act, func() advisor.Budget {
		if !g.planned && g.Empire.TurnsLeft > 0 {
			g.ask(DaysBudget, budgets())
		}
		return g.budget
	})
}

func budgets() (replies []reply) {
	for _, b := range advisor.Budgets {
		replies = append(replies, func(g *guest) { g.budget, g.planned = b, true })
	}
	return replies
}

func (g *guest) readLetters() {
	for _, l := range slices.Clone(g.Empire.Rivalry.Letters) {
		if !l.Open() {
			continue
		}
		q := Offer
		if l.Terms.Kind == game.TributeTerms || l.Terms.Kind == game.WithdrawTerms {
			q = Demand
		}
		refuse := func(g *guest) { g.Do(game.AnswerLetter{ID: l.ID}) }
		g.ask(q, []reply{func(g *guest) {
			if !g.Do(game.AnswerLetter{ID: l.ID, Accept: true}) {
				refuse(g)
			}
		}, refuse})
	}
}

// act takes one piece of advice, and reports whether it could.
func (g *guest) act(a advisor.Advice) bool {
	var q Question
	var replies []reply
	switch a.Cure {
	case advisor.CureFrontier:
		q, replies = Destination, g.destinations(a)
	case advisor.CureResearch:
		q, replies = NextAdvance, g.advances()
	case advisor.CureCourt:
		q = Heir
		for i := range g.Empire.Heirs {
			replies = append(replies, func(g *guest) { g.Do(game.NameHeir{Heir: i}) })
		}
	}
	if len(replies) == 0 {
		return g.follow(a)
	}
	g.ask(q, replies)
	return true
}

func (g *guest) destinations(a advisor.Advice) (replies []reply) {
	side, comrades := g.board.sideOf(g.seat)
	r := g.State.Rules
	for _, d := range advisor.Destinations(r, g.Empire, g.board.war.Look(r, side, comrades), a) {
		replies = append(replies, func(g *guest) {
			order := a
			order.System = d.ID
			g.order(order)
		})
	}
	return replies
}

// advances are those that the science in hand would buy, in the order of the labs' list.
func (g *guest) advances() (replies []reply) {
	tree := g.State.Rules.Research
	for n, advance := range tree.Advances {
		if tree.Progress(g.Empire, n) == game.Open && advance.Cost <= g.Empire.Science {
			replies = append(replies, func(g *guest) { g.Do(game.Discover{Advance: n}) })
		}
	}
	return replies
}

// Occasion is a season stopped at a question.
type Occasion struct {
	at      *guest
	replies []reply
}

// Occasions plays so many seasons at the usual table, and returns each time that the door put each question, in a random order.
func Occasions(seasons int, seed uint64) map[Question][]Occasion {
	cfg := Standard(seasons, seed)
	all := map[Question][]Occasion{}
	for _, met := range PlaySeeds(seasons, seed, func(seed uint64) map[Question][]Occasion {
		s, met := cfg.table().season(seed), map[Question][]Occasion{}
		builder, _ := bot.Named("builder")
		g := s.seatGuest(s.add("The Caller", builder))
		g.asked = func(q Question, replies []reply) { met[q] = append(met[q], Occasion{g.fork(seed), replies}) }
		s.play()
		return met
	}) {
		for q, occasions := range met {
			all[q] = append(all[q], occasions...)
		}
	}
	for _, occasions := range all {
		shuffle(occasions, game.NewDice(seed, 100))
	}
	return all
}

// atHome reports whether the answers change only the realm itself.
func (q Question) atHome() bool { return q == DaysBudget || q == NextAdvance || q == Heir }

// Weigh plays each answer forward on so many occasions. For a question about the realm itself, the neighbours and the Frontier
// stand still, as they do for a dilemma. Otherwise the whole board plays, with its nights. Each replay is the mean of so many plays.
func (q Question) Weigh(occasions []Occasion, most, plays int) Verdict {
	v := Verdict{Name: string(q), Realms: min(len(occasions), most)}
	if v.Realms > 0 {
		v.judge(PlaySeeds(v.Realms, 0, func(n uint64) []scores { return occasions[n].replay(n, uint64(plays), q.atHome()) }))
	}
	return v
}

func (o Occasion) replay(seed, plays uint64, alone bool) []scores {
	r := o.at.State.Rules
	all, before := make([]scores, len(o.replies)), float64(max(r.Score(o.at.Empire), 1))
	for i, reply := range o.replies {
		for n := range replays * plays {
			g := o.at.fork(seed*replays*plays + n)
			if alone {
				g.board.war, g.board.seats = nil, []*seat{g.seat}
			}
			reply(g)
			g.playOn()
			all[i][n%replays] += 100 * float64(r.Score(g.Empire)) / before / float64(plays)
		}
	}
	return all
}

// playOn finishes the call and the days ahead. The guest calls last, so only the night is left of today.
// Each dawn, day and night has fresh dice, so that one roll more or less does not change all the luck after it.
func (g *guest) playOn() {
	s, today := g.board, g.State.SeasonDay()
	deal := func(day, part int64) { s.reseed(s.seed + uint64(3*day+part)<<32) }
	g.call()
	s.answerAtOnce()
	for day := today; ; day++ {
		if deal(day, 0); s.war != nil {
			s.playNight()
		}
		if day == min(today+daysAhead-1, s.state.Rules.Season.Days) {
			return
		}
		deal(day, 1)
		callers := s.beginDay(day)
		deal(day, 2)
		s.takeCalls(callers)
	}
}

// fork copies the guest and its season, so that the copy can play on with dice of its own.
func (g *guest) fork(seed uint64) *guest {
	s := &season{state: *fork(&g.Player).State, seed: seed, war: g.board.war.Clone()}
	for _, st := range g.board.seats {
		s.seats = append(s.seats, &seat{name: st.name, called: st.called, computer: st.computer,
			Player: bot.Player{Character: st.Character, State: &s.state, Empire: s.state.Empires.Find(st.Empire.Ref()), Now: st.Now}})
	}
	s.reseed(seed)
	twin := s.seatGuest(s.seats[slices.Index(g.board.seats, g.seat)])
	twin.budget, twin.planned = g.budget, g.planned
	return twin
}

func (s *season) reseed(seed uint64) {
	s.dice = game.NewDice(seed, 0)
	for i, st := range s.seats {
		st.Dice = game.NewDice(seed, uint64(1+i))
	}
}
