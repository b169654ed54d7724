package heralds_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/galaxy/engine"
	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
	"galacticdynasty/gd/game/house"
)

func lone(t *testing.T, rules string) *Site {
	t.Parallel()
	return loneSite(t, rules)
}

func loneSite(t *testing.T, rules string) *Site {
	s := NewSite(t, NewClock(), "[bbs]\nname = 'Lone'\ntime_zone = 'UTC'\n[game]\nturns_in_protection = 0\ncomputer_empires = 0\n"+
		"season_days = 30\nrules = '"+rules+"'\n")
	s.Found("Vega")
	s.Found("Lyra")
	return s
}

func houseOf(s *Site, empire string) house.House { return Got(s.Visit(empire).House()) }

func chronicle(s *Site, empire string) string {
	var lines []string
	for _, e := range houseOf(s, empire).Chronicle {
		lines = append(lines, e.Text)
	}
	return strings.Join(lines, "\n")
}

func hunt(s *Site, empire string) {
	s.Set(empire, func(e *game.Empire) { e.Troops, e.Fighters, e.Credits = 9000, 900, 900_000 })
	s.Do(empire, game.Hunt{Forces: game.Forces{Troops: 9000, Fighters: 900}})
}

func endSeason(s *Site) {
	s.Clock.Advance(engine.FirstDays * OneDay)
	s.Must(s.Reset())
}

func ending(s *Site, empire string) *galaxy.SeasonEnd {
	return Got(s.Visit(empire).TakeTidings()).SeasonEnd
}

func newsOfKind(s *Site, kind game.NewsKind) (lines string) {
	for _, n := range Got(s.News(100)) {
		if n.Kind == kind {
			lines += n.Text + "\n"
		}
	}
	return lines
}

func TestAHouseAndItsFeudsOutliveAbdicationAndTheSeason(t *testing.T) {
	s := lone(t, "dynasty")
	s.Must(s.Visit("Vega").SetArms("Lark", 7))
	s.Do("Vega", game.Propose{To: s.Empire("Lyra").Ref(), Kind: game.TradePact})
	s.Do("Lyra", game.AnswerTreaty{From: s.Empire("Vega").Ref(), Accept: true})
	s.Do("Lyra", game.BreakTreaty{With: s.Empire("Vega").Ref()})
	s.Do("Vega", game.Abdicate{})
	endSeason(s)
	s.Must(s.Visit("Vega").Found("Vega"))
	s.Must(s.Visit("Lyra").Found("Lyra Reborn"))
	s.Set("Vega", func(e *game.Empire) { e.Troops, e.Fighters = 9000, 900 })
	s.Do("Vega", game.Attack{Target: s.Empire("Lyra Reborn").Ref(), Kind: game.Raid, Forces: game.Forces{Troops: 9000, Fighters: 900}})

	h := houseOf(s, "Vega")
	Equal(t, "the arms", fmt.Sprint(h.Name, h.Crest), "Lark7")
	Equal(t, "feuds", len(h.Feuds), 1)
	lyra := house.Foe{House: houseOf(s, "Lyra").ID, Name: "Lyra Reborn"}
	Equal(t, "the feud", h.Feuds[0], house.Feud{Foe: lyra, Since: 1, Won: 1, Betrayed: 1})
	Mentions(t, "the chronicle", chronicle(s, "Vega"), "Was betrayed by Lyra.\nA feud began with Lyra.\nGave up the throne of Vega.")
	Mentions(t, "the traitor's", chronicle(s, "Lyra"), "Broke its word to Vega.")
}

func TestPrestigeGivesNoPower(t *testing.T) {
	t.Parallel()
	play := func(record string) (state string, prestige int64) {
		s := loneSite(t, "dynasty")
		endSeason(s)
		Damage(t, s, "UPDATE houses SET house = json_patch(house, '"+record+"') WHERE id = 1")
		s.Found("Vega")
		s.Found("Lyra")
		for range 4 {
			hunt(s, "Vega")
			s.Do("Vega", game.EndTurn{})
			s.Do("Vega", game.Attack{Target: s.Empire("Lyra").Ref(), Kind: game.Raid, Forces: game.Forces{Troops: 50}})
			s.Clock.Advance(OneDay)
		}
		both := []*game.Empire{s.Empire("Vega").Empire, s.Empire("Lyra").Empire}
		return string(Got(json.Marshal(both))), houseOf(s, "Vega").Prestige
	}
	humble, little := play(`{"prestige": 0}`)
	grand, much := play(`{"prestige": 5000, "deeds": {"victories": 99, "planets": 999, "crownings": 5}}`)
	Equal(t, "the houses differ", much >= little+5000, true)
	Equal(t, "the empires", grand, humble)
}

func TestAwardsAndTitlesAreNewsAndPartOfTheEnding(t *testing.T) {
	s := lone(t, "dynasty")
	for range 3 {
		hunt(s, "Lyra")
		s.Clock.Advance(OneDay)
	}
	Mentions(t, "the news", newsOfKind(s, game.NewsTitle), "Lyra earns the title Bane of Pirates")
	s.Set("Vega", func(e *game.Empire) { e.Planets.Urban = 5000 })
	endSeason(s)
	Equal(t, "the news", newsOfKind(s, game.NewsAward), "Lyra wins The Corsair's Hat: 3 pirate bands beaten.\n")
	end := ending(s, "Lyra")
	Equal(t, "the champion's house", end.Ending.Champion.House, "House "+houseOf(s, "Vega").Name)
	Equal(t, "prestige gained", end.Review.Gained, 5+house.AwardPrestige)
	Equal(t, "the next season's deeds", len(houseOf(s, "Lyra").Season.Deeds), 0)
}

func TestASeasonCalledOffGivesNothing(t *testing.T) {
	s := lone(t, "dynasty")
	hunt(s, "Vega")
	s.Must(s.Reset())
	h := houseOf(s, "Vega")
	Equal(t, "prestige, and deeds of the next season", fmt.Sprint(h.Prestige, len(h.Season.Deeds)), "0 0")
	Equal(t, "an ending", ending(s, "Vega").Ending, nil)
}

func TestABarredPlayersHouseIsHiddenAndWinsNoAward(t *testing.T) {
	s := lone(t, "dynasty")
	hunt(s, "Lyra")
	s.Must(s.Ban("Ruler of Lyra", true))
	Equal(t, "houses listed", len(Got(s.Houses())), 1)
	endSeason(s)
	Equal(t, "awards", newsOfKind(s, game.NewsAward), "")
	s.Must(s.Ban("Ruler of Lyra", false))
	Mentions(t, "the chronicle", chronicle(s, "Lyra"), "Hunted down")
}

func TestABarredChampionsHouseIsNotNamedAtTheCoronation(t *testing.T) {
	s := lone(t, "dynasty")
	s.Must(s.Visit("Vega").SetArms("Foul", 1))
	hunt(s, "Vega")
	endSeason(s)
	s.Must(s.Ban("Ruler of Vega", true))
	Equal(t, "the champion's house", ending(s, "Lyra").Ending.Champion.House, "Vega")
}

func TestADamagedHouseStopsNoPlayAndIsMendedFromABackup(t *testing.T) {
	s := lone(t, "dynasty")
	s.Must(s.Visit("Vega").SetArms("Lark", 7))
	Got(s.Engine().Store.BackupInFolder(data.BeforeReset, s.Clock.Now()))
	Damage(t, s, "UPDATE houses SET house = '{broken'  WHERE id = 1")
	hunt(s, "Vega")
	FailsWith(t, s.Visit("Vega").SetArms("Wren", 1), "gd repair")
	Equal(t, "findings", len(Got(s.DamagedRecords())), 1)
	Got(s.Repair())
	Equal(t, "the name", houseOf(s, "Vega").Name, "Lark")
}

func TestAHouseBeginsWithItsPlayersPlacesInTheHallOfFame(t *testing.T) {
	s := lone(t, "classic")
	s.Set("Vega", func(e *game.Empire) { e.Troops, e.People = 90_000, 90_000 })
	endSeason(s)
	// As the upgrade leaves a season that version 1.0.0 ended.
	Damage(t, s, `DELETE FROM placings; UPDATE results SET empires = NULL, boards = '[]',
		leaders = json_remove(leaders, '$[0].id', '$[1].id')`)
	s.Found("Lyra")
	Equal(t, "houses under the classic rules", len(Got(s.Houses())), 0)
	s.Rewrite("'classic'", "'dynasty'")
	endSeason(s)
	s.Must(s.Visit("Vega").Found("Vega Again"))
	s.Found("Lyra")
	Mentions(t, "the champion's", chronicle(s, "Vega"), "Vega won the season")
	Mentions(t, "the other's first", houseOf(s, "Lyra").Chronicle[0].Text, "Lyra finished at number 2")
	Mentions(t, "the other's second", houseOf(s, "Lyra").Chronicle[1].Text, "Lyra won the season")
	Equal(t, "a newcomer's entries", len(houseOf(s, "Nobody").Chronicle), 0)
}

func TestEachBoardOfALeagueHasItsOwnAwardsAfterTheVerdict(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 2)
	member := l.Node(2)
	hunt(member, "Empire 2")
	member.Set("Empire 2", func(e *game.Empire) { e.Troops, e.Planets.Urban = 50_000, 5000 })
	front := Got(member.Visit("Empire 2").Frontier())
	rim := front.Map.Systems[slices.IndexFunc(front.Map.Systems, func(s frontier.Seen) bool { return s.Ring == frontier.Rim })]
	member.Must(member.Visit("Empire 2").Order(frontier.Send{System: rim.ID, Forces: game.Forces{Troops: 2000}}))
	for day := 0; len(Got(member.PastSeasons())) == 0; day++ {
		if day > 100 {
			t.Fatal("the season did not end")
		}
		l.Clock.Advance(time.Duration(min(day+1, 6)) * OneDay)
		l.Settle()
	}
	end := ending(member, "Empire 2")
	Equal(t, "the champion's house", end.Ending.Champion.House, "House "+houseOf(member, "Empire 2").Name)
	Mentions(t, "the member's awards", newsOfKind(member, game.NewsAward), "Empire 2 wins The Marcher's Spur: 1 system taken.")
	Mentions(t, "the chronicle", chronicle(member, "Empire 2"), "Claimed "+rim.Name)
	end = ending(l.Node(1), "Empire 1")
	Equal(t, "the coordinator's ending", fmt.Sprint(end.Champion().Name, len(end.Ending.Awards), end.Ending.Champion.Crest), "Empire 20 0")
	Mentions(t, "its chronicle", chronicle(l.Node(1), "Empire 1"), "finished at number 2")
}

func TestAComputersHouseRemembersItsOwnBattles(t *testing.T) {
	t.Parallel()
	s := NewSite(t, NewClock(), "[bbs]\nname = 'Lone'\ntime_zone = 'UTC'\n[game]\nturns_in_protection = 0\ncomputer_empires = 6\n")
	s.Found("Vega")
	s.Clock.Advance(6 * OneDay)
	s.Visit("Vega")
	var attacks, quarrels int64
	for _, h := range Got(s.Houses()) {
		if h.Computer {
			attacks += h.Deeds[house.Victories] + h.Deeds[house.Hunts]
			quarrels += int64(len(h.Feuds))
		}
	}
	Equal(t, "computers have won attacks, and have quarrels", fmt.Sprint(attacks > 0, quarrels > 0), "true true")
}
