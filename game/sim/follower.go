package sim

import (
	"slices"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/advisor"
	"galacticdynasty/gd/game/bot"
	"galacticdynasty/gd/game/frontier"
)

// follower is a caller who does what the advisor says, and nothing else. The advisor has no answer to an heir,
// an advance, a dilemma or a rival's letter, so there it chooses as the builder would.
type follower struct {
	*seat
	board *season
	mute  bool // it leaves dilemmas and letters to their defaults
}

// addIdler seats a caller who presses only Enter.
func (s *season) addIdler() *seat {
	st := s.add("idle", bot.Character{})
	st.staysHome, st.visit = true, func() {
		for st.Do(game.EndTurn{}) {
		}
	}
	return st
}

func (s *season) addFollower(mute bool) {
	builder, _ := bot.Named("builder")
	st := s.add("The Caller", builder)
	st.staysHome, st.visit = true, (&follower{st, s, mute}).call
}

// takeTurns is the call after the council, as K leads through it. Act takes the advice that the steward leaves to the ruler.
func (f *follower) takeTurns(act func(advisor.Advice) bool, budget func() advisor.Budget) {
	const patience = 40
	for range patience {
		a := f.advice()
		switch {
		case f.Empire.TurnsLeft > 0 && a.NeedsRuler() && act(a):
		case f.Empire.TurnsLeft > 0 && advisor.AdvanceDue(f.Realm()) && act(advisor.Advice{Cure: advisor.CureResearch}):
		case f.Empire.TurnsLeft > 0:
			budget().Run(f)
		case a.Routine() && !a.ForMap:
			if budget().Chore(f.Realm()) == nil || !budget().Spend(f) {
				return
			}
		case !act(a):
			return
		}
	}
}

// Realm implements advisor.Estate.
func (f *follower) Realm() (*game.State, *game.Empire) { return f.State, f.Empire }

func (f *follower) call() {
	if f.mute {
		f.Convene()
	} else {
		f.HoldCouncil()
		f.AnswerLetters()
	}
	f.takeTurns(f.follow, func() advisor.Budget { return advisor.AsAdvised })
}

func (f *follower) advice() advisor.Advice {
	r, e, war := f.State.Rules, f.Empire, f.board.war
	advice := advisor.Advise(f.State, e)
	if war == nil {
		return advice
	}
	side, comrades := f.board.sideOf(f.seat)
	front := advisor.Front{Map: war.Look(r, side, comrades), Limit: war.Limit(r, side, r.RealmScore(e)), Room: war.Room(r, side, e)}
	return advisor.OnFrontier(f.State, e, front, advice)
}

func (f *follower) follow(a advisor.Advice) bool {
	e := f.Empire
	if a.Action != nil {
		return f.Do(a.Action)
	}
	switch a.Cure {
	case advisor.CureFrontier:
		return f.order(a)
	case advisor.CureAttack:
		return f.Do(game.Hunt{Band: a.Band, Forces: e.CanSend()})
	case advisor.CureCourt:
		return f.Do(game.NameHeir{Heir: f.BestHeir()})
	case advisor.CureResearch:
		return f.Research()
	case advisor.CureDiplomacy:
		return f.deal()
	}
	return false
}

func (f *follower) order(a advisor.Advice) bool {
	var c frontier.Command = frontier.Send{System: a.System, Forces: a.Send}
	if a.Recall {
		c = frontier.Recall{System: a.System}
	}
	for unit := game.Troops; unit <= game.Fighters; unit++ {
		if count := *a.Raise.At(unit); count > 0 && !f.Do(game.Buy{Item: unit, Count: count}) {
			return false
		}
	}
	side, _ := f.board.sideOf(f.seat)
	return f.board.war.Do(f.State.Rules, side, f.Empire, c) == nil
}

// deal accepts what awaits an answer, or else proposes a trade pact to each neighbour until one signs.
func (f *follower) deal() bool {
	e := f.Empire
	for _, t := range slices.Clone(e.Treaties) {
		if t.Stage == game.Received && f.Do(game.AnswerTreaty{From: t.With, Accept: true}) {
			return true
		}
	}
	for _, t := range slices.Clone(e.Tenders) {
		if f.Do(game.AnswerOffer{From: t.From, ID: t.ID, Accept: true}) {
			return true
		}
	}
	for _, other := range f.State.Empires.All() {
		if f.Do(game.Propose{To: other.Ref(), Kind: game.TradePact}) {
			if f.board.answerAtOnce(); e.Bound(other.Ref()) {
				return true
			}
		}
	}
	return false
}
