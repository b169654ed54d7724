package sim

import (
	"slices"
	"testing"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/bot"
)

// playAmongRivals plays a lone board's season of six computers and three simulated people.
// Morning sees each person after the computers have played and written.
func playAmongRivals(seed uint64, morning func(*game.State, *game.Empire)) *season {
	const people = 3
	s := Table{Rules: game.NewDynasty(), Computers: bot.Characters()}.season(seed)
	for n := range uint64(people) {
		c := bot.Characters()[(seed+n)%6]
		st := s.add("A "+c.Name, c)
		if st.hour = LastToCall; n == 0 {
			// The first reads a letter before answering what it is about, and wins no battle that would shield the others.
			st.hour, st.name, st.Warlike = FirstToCall, earlyBird, false
		}
		st.visit = func() {
			morning(&s.state, st.Empire)
			for _, t := range slices.Clone(st.Empire.Treaties) {
				if n == 0 && t.Stage == game.Received { // the first of them signs nothing
					st.Do(game.AnswerTreaty{From: t.With})
				}
			}
			st.playDay()
		}
	}
	s.play()
	return s
}

const earlyBird = "An early bird"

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
				if l.Terms.Kind == game.TributeTerms && l.Terms.Tribute <= 0 {
					t.Errorf("seed %d: a demand for nothing: %s", seed, l.Text)
				}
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
			if late := s.ThreatDue(e); late != nil && e.Name != earlyBird {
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
	if lapsed := replies["tribute lapsed"]; lapsed > 0 {
		t.Errorf("%d demands came after the day's call, and could never be answered", lapsed)
	}
	if carriedOut == 0 || betrayals == 0 || perDay[0] > perDay[1]+perDay[2] {
		t.Error("the rivals are too quiet")
	}
}
