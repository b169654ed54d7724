package sim

import (
	"testing"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/bot"
	"galacticdynasty/gd/game/frontier"
)

// playAmongRivals plays a lone board's season of six computers and three simulated people.
// Morning sees each person after the computers have played and written.
func playAmongRivals(seed uint64, morning func(*game.State, *game.Empire)) *season {
	const computers, people = 6, 3
	s := emptySeason(charted(game.NewDynasty(), game.Chart{Seed: seed, Sides: computers + people}), seed)
	for n := range uint64(people) {
		c := bot.Characters()[(seed+n)%6]
		s.add(c.Name, c)
	}
	war := frontier.New(s.state.Rules)
	for day := range s.state.Rules.Season.Days {
		bot.Dawn(&s.state, computers+people*int(min(day, 1)), s.dice, opening.AddDate(0, 0, int(day)))
		for _, st := range s.seats {
			if st.Empire != nil {
				morning(&s.state, st.Empire)
			}
		}
		s.playDay(day)
		war = s.playNight(war)
	}
	return s
}

func TestRivalsKeepTheirLimitsAndTheirWord(t *testing.T) {
	type reader struct {
		seed uint64
		id   int64
	}
	type reading struct {
		reader
		line uint32
	}
	lastRead, lastPurse, threats := map[reading]game.Day{}, map[reader]game.Day{}, map[reader]game.RivalLetter{}
	replies, perDay := map[string]int{}, map[int]int{}
	var carriedOut, betrayals int64
	for seed := range uint64(12) {
		s := playAmongRivals(seed, func(s *game.State, e *game.Empire) {
			who, today, count := reader{seed, e.ID}, s.Board.Day, 0
			for _, l := range e.Rivalry.Letters {
				if l.Day == today-4 && l.Terms.Kind != "" {
					replies[string(l.Terms.Kind)+" "+string(l.Reply)]++
					if l.Open() || l.Reply == game.Promised {
						t.Errorf("seed %d: never settled: %+v", seed, l)
					}
				}
				if l.Day != today {
					continue
				}
				count++
				if last, read := lastRead[reading{who, l.Line}]; read && today-last < 7 {
					t.Errorf("seed %d: twice in a week: %s", seed, l.Text)
				}
				lastRead[reading{who, l.Line}] = today
				if l.Terms.Purse > 0 {
					if today-lastPurse[who] < s.Rules.Rivals.PurseDays {
						t.Errorf("seed %d: a second purse so soon: %+v", seed, l)
					}
					lastPurse[who] = today
				}
			}
			if perDay[count]++; count > 2 {
				t.Errorf("seed %d: %d letters in a day", seed, count)
			}
			if late := s.ThreatDue(e); late != nil {
				t.Errorf("seed %d: the attack did not come: %+v", seed, late)
			}
			if was, threatened := threats[who]; threatened && !e.Rivalry.Letter(was.ID).Terms.Threat {
				carriedOut++
			}
			delete(threats, who)
			if l := e.Threat(); l != nil {
				threats[who] = *l
			}
		})
		for _, e := range s.state.Empires.All() {
			betrayals += e.Persona.Betrayals
			if e.Persona.Betrayals > 0 && !e.Persona.Faithless {
				t.Errorf("seed %d: %+v broke a treaty", seed, e.Persona)
			}
		}
	}
	t.Logf("days by letters %v; replies %v; %d threats carried out; %d betrayals", perDay, replies, carriedOut, betrayals)
	for _, want := range []string{"tribute accepted", "tribute refused", "pact accepted", "pact refused", "trade refused",
		"bounty refused", "withdraw refused"} {
		if replies[want] == 0 {
			t.Errorf("no %s in any season", want)
		}
	}
	if carriedOut == 0 || betrayals == 0 || perDay[0] > perDay[1]+perDay[2] {
		t.Error("the rivals are too quiet")
	}
}
