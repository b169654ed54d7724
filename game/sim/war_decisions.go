package sim

import (
	"cmp"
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

// Targets is the choice of whom to raid, among the first three neighbours that the door would list as within reach.
func Targets() Decision {
	const listed = 3
	return Decision{Name: "whom to raid", Answers: func(realm *bot.Player) (answers []Answer) {
		s, own := realm.State, realm.Empire
		foes := slices.DeleteFunc(slices.Clone(s.Empires.All()), func(e *game.Empire) bool {
			return e == own || s.CanAttack(own, e.Ref(), game.Raid) != nil
		})
		if len(foes) < listed || !slices.ContainsFunc(foes, func(e *game.Empire) bool { return wellMatched(s, own, e) }) {
			return nil
		}
		slices.SortStableFunc(foes, func(a, b *game.Empire) int { return cmp.Compare(s.Rules.Score(b), s.Rules.Score(a)) })
		for _, foe := range foes[:listed] {
			var answer Answer
			for _, plan := range game.AllPlans {
				answer = append(answer, Outcome{33, func(p *bot.Player) { raid(p, p.Empire.Ref(), foe.Ref(), plan) }})
			}
			answers = append(answers, answer)
		}
		return answers
	}}
}
