package sim

import (
	"cmp"
	"fmt"
	"slices"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/bot"
	"galacticdynasty/gd/game/frontier"
)

// A boardPlan says who plays on one board of a league, beside its computers.
type boardPlan struct {
	name               string
	keen, casual, idle int
	lateMail           int64             // the percentage of its sheets, and of results for it, that miss a close
	richer             int64             // percent by which its realms are kept above the other boards'
	manner             func(*bot.Manner) // changes every ruler's
	arrange            func(*season)     // adds to the seats, or changes them
	feedsFirst         bool              // its callers play only to help the league's first board
}

const (
	leagueComputers = 4
	// The percentages of days on which rulers do not call.
	casualAbsence, idleAbsence = 60, 90
)

// member is one board in a league's season.
type member struct {
	*season
	plan   *boardPlan
	unsent []frontier.Sheet // still in the mail
}

// leagueSeason is what one season showed. Its slices are in the order of the plans.
type leagueSeason struct {
	captures   int
	leaders    []int // the board that led after each night
	crowns     []int64
	scores     []int64   // the mean of each board's rulers, computers included
	rulers     [][]int64 // each board's final scores, by seat
	crownShare float64   // of the champion ruler's score
}

func (s leagueSeason) winner() int { return s.leaders[len(s.leaders)-1] }

type league struct {
	rules   *game.Rules
	dice    *game.Dice
	war     *frontier.State
	members []*member
	result  leagueSeason
}

func (cfg *Config) playLeague(plans []boardPlan, seed uint64) leagueSeason {
	chart := game.Chart{Seed: seed, Sides: len(plans)}
	for i := range plans {
		chart.Nodes = append(chart.Nodes, i+1)
	}
	l := &league{rules: charted(cfg.Rules, chart), dice: game.NewDice(seed, 0)}
	l.war = frontier.New(l.rules)
	for i := range plans {
		m := &member{season: emptySeason(l.rules, l.dice.Uint64()), plan: &plans[i]}
		m.side, m.war, m.state.League = frontier.SideID(i+1), l.war, &game.League{Node: i + 1}
		m.seatRulers(cfg.Strategies)
		l.members = append(l.members, m)
	}
	for day := range l.rules.Season.Days {
		orders := make([][]*seat, len(l.members))
		for i, m := range l.members {
			orders[i] = m.beginDay(day)
			if m.plan.feedsFirst {
				l.feed(m, l.members[0])
			}
		}
		for i, m := range l.members {
			m.takeCalls(orders[i])
		}
		l.enrich()
		l.playNight()
	}
	l.judge()
	return l.result
}

// seatRulers seats the computers and then the callers, so that one more caller changes nobody's character.
func (m *member) seatRulers(characters []bot.Character) {
	first := int(m.dice.Roll(0, int64(len(characters)-1)))
	add := func(count int, absence int64) {
		for range count {
			c := characters[(first+len(m.seats))%len(characters)]
			if m.plan.manner != nil {
				m.plan.manner(&c.Manner)
			}
			m.add(fmt.Sprint("Ruler ", len(m.seats)), c).absence = absence
		}
	}
	add(leagueComputers, 0)
	for _, st := range m.seats {
		st.computer = true
	}
	add(m.plan.keen, 0)
	add(m.plan.casual, casualAbsence)
	add(m.plan.idle, idleAbsence)
	if m.plan.arrange != nil {
		m.plan.arrange(m.season)
	}
}

// enrich gives the rulers of a richer board what they lack of their lead over those in the same seats elsewhere.
func (l *league) enrich() {
	for _, m := range l.members {
		if m.plan.richer == 0 {
			continue
		}
		for i, st := range m.seats {
			var others int64
			for _, other := range l.members {
				if other != m {
					others += l.rules.RealmScore(other.seats[i].Empire)
				}
			}
			short := game.Boosted(others/int64(len(l.members)-1), m.plan.richer) - l.rules.RealmScore(st.Empire)
			st.Empire.Credits += game.Clamp(short) * l.rules.PointsPerScore * l.rules.CreditsPerPoint
		}
	}
}

func (l *league) playNight() {
	night := frontier.Night{Number: l.war.Night + 1, Seed: l.dice.Uint64()}
	for _, m := range l.members {
		if !l.dice.Chance(m.plan.lateMail) {
			m.hear(l.war)
		}
		m.closeDay(night.Number)
		attendance := frontier.Attendance{ID: m.side, Name: m.plan.name}
		if !l.dice.Chance(m.plan.lateMail) {
			attendance.Sheets, m.unsent = m.unsent, nil
		}
		night.Sides = append(night.Sides, attendance)
	}
	var report frontier.Report
	l.war, report = frontier.Resolve(l.rules, l.war, night)
	for _, b := range report.Battles {
		if b.Outcome == frontier.Captured {
			l.result.captures++
		}
	}
	l.result.leaders = append(l.result.leaders, int(l.war.Standings(l.rules)[0].ID)-1)
}

func (m *member) hear(war *frontier.State) {
	m.war = war
	war.Settle(m.state.Rules, m.side, m.state.Empires.All())
}

// closeDay has the day's callers give their orders and then the computers, on the map that the board knows.
func (m *member) closeDay(night int64) {
	var computers, callers []*bot.Player
	for _, st := range m.seats {
		if st.computer {
			computers = append(computers, &st.Player)
		} else if st.called && !st.staysHome {
			callers = append(callers, &st.Player)
		}
	}
	empires := m.state.Empires.All()
	const first frontier.SideID = 1
	var target int
	if m.plan.feedsFirst {
		target = m.feederTarget(first)
	}
	bot.GiveOrders(callers, m.war, m.side, empires, target)
	if m.plan.feedsFirst {
		m.standAside(first, callers)
	}
	bot.GiveOrders(computers, m.war, m.side, empires, target)
	m.unsent = append(m.unsent, m.war.Close(m.state.Rules, m.side, empires, night))
}

func (l *league) judge() {
	var rulers []*game.Empire
	for _, m := range l.members {
		m.hear(l.war)
		var total int64
		var finals []int64
		for _, st := range m.seats {
			score := l.rules.Score(st.Empire)
			rulers, finals, total = append(rulers, st.Empire), append(finals, score), total+score
		}
		l.result.rulers = append(l.result.rulers, finals)
		l.result.crowns = append(l.result.crowns, l.war.Side(m.side).Crowns)
		l.result.scores = append(l.result.scores, total/int64(len(m.seats)))
	}
	champion := slices.MaxFunc(rulers, func(a, b *game.Empire) int { return cmp.Compare(l.rules.Score(a), l.rules.Score(b)) })
	l.result.crownShare = crownShare(l.rules, champion)
}
