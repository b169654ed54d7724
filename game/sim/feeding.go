package sim

import (
	"slices"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/bot"
	"galacticdynasty/gd/game/frontier"
)

// boardsWithSecondAccounts sets boards that gain an honest keen ruler against boards whose keen ruler adds an account.
func boardsWithSecondAccounts() []boardPlan {
	recruited := usualBoard("with a keen recruit")
	recruited.keen++
	doubled := recruited
	doubled.name, doubled.arrange = "with a second account", func(s *season) {
		feedOnSecondAccount(s.seats[leagueComputers], s.seats[leagueComputers+1])
	}
	return slices.Repeat([]boardPlan{doubled, recruited}, 3)
}

// boardsWithAFriend has a usual board first, and then one of three keen rulers, who may play only to feed it.
func boardsWithAFriend(feeds bool) []boardPlan {
	plans := evenBoards()
	plans[0].name, plans[1] = "usual, not fed", boardPlan{name: "3 keen, for itself", keen: 3, lateMail: 3}
	if feeds {
		plans[0].name, plans[1].name, plans[1].feedsFirst = "usual, fed", "3 keen, feeding it", true
		plans[1].arrange = func(s *season) {
			for _, st := range s.seats[leagueComputers:] {
				st.ScaleArmy(0)
				st.Watch = false
			}
		}
	}
	return plans
}

func (m *member) callers() []*seat {
	return slices.DeleteFunc(slices.Clone(m.seats), func(st *seat) bool { return !st.called || st.computer })
}

// feed has the feeder's rulers give the friend's all the aid that the rules allow, and lie open to their raids.
// It comes before the day's play, so that those raids earn full spoils.
func (l *league) feed(feeder, friend *member) {
	far := func(m *member, st *seat) game.Standing {
		standing := l.rules.Standing(st.Empire)
		standing.Node = int(m.side)
		return standing
	}
	givers := feeder.callers()
	for _, taker := range friend.callers() {
		e := taker.Empire
		var prey game.Standing
		var richest int64
		for _, giver := range givers {
			room := e.Planets.Total()*l.rules.Diplomacy.AidPerPlanet - e.Today.Aid
			giver.Do(game.Withdraw{Amount: giver.Empire.Bank})
			exchange(feeder, friend, giver, game.Aid{To: far(friend, taker).Ref, Goods: game.Goods{Credits: min(giver.Empire.Credits, room)}})
			if pickings := friend.state.Spoils(e, far(feeder, giver), game.Raid) * far(feeder, giver).Score; pickings > richest {
				prey, richest = far(feeder, giver), pickings
			}
		}
		if richest > 0 {
			exchange(friend, feeder, taker, game.Attack{Target: prey.Ref, Kind: game.Raid, Forces: e.CanSend()})
		}
	}
}

// exchange takes an action that reaches another board, and carries the messages both ways at once.
func exchange(home, away *member, st *seat, a game.Action) {
	fx, _ := home.state.Apply(st.Empire, a, st.Dice, st.Now)
	for mail := fx.Outbound; len(mail) > 0; home, away = away, home {
		var answers []game.Message
		for _, m := range mail {
			if m.To.Node == int(away.side) {
				m.From.Node, m.To.Node = int(home.side), 0
				fx, _ := away.state.Receive(m, away.dice, st.Now)
				answers = append(answers, fx.Outbound...)
			}
		}
		mail = answers
	}
}

// feederTarget is the richest system in reach that the friend's nearest rival holds, or 0.
func (m *member) feederTarget(friend frontier.SideID) (target int) {
	view := m.war.Look(m.state.Rules, m.side, nil)
	for _, rival := range view.Sides {
		var most int64
		for i := range view.Systems {
			seen := &view.Systems[i]
			if pay := frontier.Pay(m.state.Rules, &seen.System); seen.Holder == rival.ID && seen.InReach && pay > most {
				target, most = seen.ID, pay
			}
		}
		if most > 0 && rival.ID != friend && rival.ID != m.side {
			return target
		}
	}
	return 0
}

// standAside takes the callers' forces out of every system that the friend holds or besieges, or could take from them.
func (m *member) standAside(friend frontier.SideID, callers []*bot.Player) {
	for i := range m.war.Systems {
		sys := &m.war.Systems[i]
		if sys.Holder != friend && sys.Besieger != friend && (sys.Holder != m.side || !m.war.Reaches(friend, sys)) {
			continue
		}
		for _, p := range callers {
			_ = m.war.Do(m.state.Rules, m.side, p.Empire, frontier.Send{System: sys.ID})
			_ = m.war.Do(m.state.Rules, m.side, p.Empire, frontier.Recall{System: sys.ID}) // refused where it has none
		}
	}
}
