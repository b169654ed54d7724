package sim

import (
	"slices"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/bot"
)

// fights is how many times a battle is fought for each replay of an answer, so that one lucky roll does not decide.
const fights = 30

// battle returns a share of an answer: the same battle with other dice each time.
func battle(chance int64, fight func(*bot.Player)) (answer Answer) {
	for n := range uint64(fights) {
		answer = append(answer, Outcome{chance / fights, func(p *bot.Player) {
			p.Dice = game.NewDice(p.Dice.Uint64(), n)
			fight(p)
		}})
	}
	return answer
}

// HuntPlans is the choice of plan against the strongest pirates whom some plan would probably beat.
func HuntPlans() Decision {
	const likely = 60
	return Decision{Name: "the plan of a hunt", AtOnce: true, Answers: func(realm *bot.Player) (answers []Answer) {
		for band := range slices.Backward(realm.State.Board.Pirates) {
			hunt := game.Hunt{Band: band, Forces: realm.Empire.CanSend()}
			if hunt.Forces.Troops == 0 || realm.State.HuntOdds(realm.Empire, hunt) < likely {
				continue
			}
			for _, plan := range game.AllPlans {
				answers = append(answers, battle(90, func(p *bot.Player) { p.Do(game.Hunt{Band: band, Forces: hunt.Forces, Plan: plan}) }))
			}
			break
		}
		return answers
	}}
}

// wellMatched reports whether a raid is allowed, and is neither hopeless nor a walkover.
func wellMatched(s *game.State, attacker, defender *game.Empire) bool {
	attack, defence := s.Rules.AttackStrength(attacker.CanSend()), s.Rules.DefenceStrength(defender.Forces)
	return attacker != defender && attacker.Troops > 0 && s.CanAttack(attacker, defender.Ref(), game.Raid) == nil &&
		3*attack >= 2*defence && attack <= 2*defence
}

func raid(p *bot.Player, attacker, defender game.Ref, plan game.Plan) {
	by := *p
	by.Empire = p.State.Empires.Find(attacker)
	by.Do(game.Attack{Target: defender, Kind: game.Raid, Forces: by.Empire.CanSendOn(game.Raid), Plan: plan})
}

// neighbour returns the first of a realm's neighbours that suits, or nil.
func neighbour(realm *bot.Player, suits func(*game.Empire) bool) *game.Empire {
	all := realm.State.Empires.All()
	if at := slices.IndexFunc(all, suits); at >= 0 {
		return all[at]
	}
	return nil
}

// RaidPlans is the choice of plan against a well-matched neighbour, in the posture that it really holds.
func RaidPlans() Decision {
	return Decision{Name: "the plan of a raid", AtOnce: true, Answers: func(realm *bot.Player) (answers []Answer) {
		foe := neighbour(realm, func(e *game.Empire) bool { return wellMatched(realm.State, realm.Empire, e) })
		if foe == nil {
			return nil
		}
		for _, plan := range game.AllPlans {
			answers = append(answers, battle(90, func(p *bot.Player) { raid(p, p.Empire.Ref(), foe.Ref(), plan) }))
		}
		return answers
	}}
}

// Postures is the choice of posture before a well-matched neighbour raids. The ruler cannot know its plan, so each is as likely.
func Postures() Decision {
	return Decision{Name: "a posture", AtOnce: true, Answers: func(realm *bot.Player) (answers []Answer) {
		foe := neighbour(realm, func(e *game.Empire) bool { return wellMatched(realm.State, e, realm.Empire) })
		if foe == nil {
			return nil
		}
		for _, posture := range game.AllPostures {
			var answer Answer
			for _, plan := range game.AllPlans {
				answer = append(answer, battle(30, func(p *bot.Player) {
					p.Do(game.SetPosture{Posture: posture})
					raid(p, foe.Ref(), p.Empire.Ref(), plan)
				})...)
			}
			answers = append(answers, answer)
		}
		return answers
	}}
}

// Pacts is the choice to accept or refuse a neighbour's offer of a trade pact.
func Pacts() Decision {
	return Decision{Name: "an offer of a pact", Answers: func(realm *bot.Player) (answers []Answer) {
		s, own := realm.State, realm.Empire
		suitor := neighbour(realm, func(e *game.Empire) bool {
			_, talking := own.TreatyWith(e.Ref())
			return e != own && !talking && s.CanSign(e, game.TradePact) == nil
		})
		if suitor == nil || s.CanSign(own, game.TradePact) != nil {
			return nil
		}
		for _, accept := range []bool{true, false} {
			answers = append(answers, Answer{{100, func(p *bot.Player) {
				by := *p
				by.Empire = p.State.Empires.Find(suitor.Ref())
				by.Do(game.Propose{To: own.Ref(), Kind: game.TradePact})
				p.Do(game.AnswerTreaty{From: suitor.Ref(), Accept: accept})
			}}})
		}
		return answers
	}}
}
