package succession

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/galaxy"
	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/house"
	"galacticdynasty/gd/ibbs/sealed"
)

// cheatedLeague has three boards. Empire 3 leads by far, and then come Honest of the same board, Empire 2 and Empire 1.
func cheatedLeague(t *testing.T) *league {
	l := newLeague(t, 3)
	l.Node(3).Settle("Honest")
	for name, troops := range map[string]int64{"Empire 3": 9_000_000, "Honest": 900_000} {
		l.Node(3).Set(name, func(e *game.Empire) { e.Troops, e.TotalTurns = troops, house.SeasonTurns })
	}
	l.Node(2).Set("Empire 2", func(e *game.Empire) { e.Troops = 90_000 })
	l.settle()
	return l
}

var theCheat = galaxy.Case{Node: 3, Empire: "empire 3"}

func lastSeason(c galaxy.Case) galaxy.Case {
	c.Season = 1
	return c
}

func (l *league) endSeason() {
	l.Clock.Advance(4 * OneDay)
	l.settle()
	l.Node(1).Must(l.Node(1).Reset())
}

func (l *league) everyBoardHas(what string, read func(*Site) string, want string) {
	l.T.Helper()
	for i, s := range l.Sites {
		if !l.off[i+1] {
			Equal(l.T, fmt.Sprintf("%s on node %d", what, i+1), read(s), want)
		}
	}
}

func places(s *Site) (all string) {
	for _, row := range Got(s.LeagueScores()) {
		all += fmt.Sprintf("%d %s; ", row.Rank, row.Name)
	}
	return all
}

func finalPlaces(s *Site) (all string) {
	r := Got(s.InFull(Got(s.PastSeasons())[0]))
	for _, e := range r.Empires {
		all += fmt.Sprintf("%d %s; ", e.Rank, e.Name)
	}
	for _, b := range r.Boards {
		all += fmt.Sprintf("%d node %d; ", b.Rank, b.Node)
	}
	return fmt.Sprint(all, len(Got(s.HallOfFame())), " famous, led by ", Got(s.HallOfFame())[0].Empire)
}

func told(s *Site, empire string) (all string) {
	for v := s.Visit(empire); Got(v.View()).HasTidings; {
		next := Got(v.TakeTidings())
		if end := next.SeasonEnd; end != nil {
			all += fmt.Sprintf("%s is crowned, and %s is %d of %d. ", end.Champion().Name, end.Own.Name, end.Own.Rank, end.Field)
		}
		for _, a := range next.Announcements {
			all += a.Text + " "
		}
	}
	return all
}

func houses(s *Site) string {
	ending := Got(s.Ending(Got(s.PastSeasons())[0]))
	review := Got(s.Visit("Honest").PastSeason(Got(s.PastSeasons())[0])).Review
	return string(Got(json.Marshal(Got(s.Houses())))) + fmt.Sprint(*ending, *review)
}

func lastChampionEvent(s *Site) (last string) {
	for _, e := range Got(s.Feed().Latest(50)) {
		if e.Champion.Empire != "" {
			last = fmt.Sprintf("%s: season %d, %s of node %d", e.ID, e.Season, e.Champion.Empire, e.Champion.Node)
		}
	}
	return last
}

const (
	cheatOut   = "1 Honest; 2 Empire 2; 3 Empire 1; 0 Empire 3; "
	cheatIn    = "1 Empire 3; 2 Honest; 3 Empire 2; 4 Empire 1; "
	boardsAsIs = "1 node 3; 2 node 2; 3 node 1; "
)

func TestADisqualifiedEmpireTakesNoPlaceUnderAnyName(t *testing.T) {
	l := cheatedLeague(t)
	one, three := l.Node(1), l.Node(3)
	rating := Got(one.Boards())[2].Rating
	Got(one.Disqualify(theCheat))
	l.settle()
	l.everyBoardHas("the table", places, cheatOut)
	Mentions(t, "a caller", told(l.Node(2), "Empire 2"), "has disqualified Empire 3 of Board 3 from season 1.")
	Equal(t, "ranks at home", fmt.Sprint(Got(three.Visit("Empire 3").View()).Rank, Got(three.Visit("Honest").View()).Rank), "0 1")
	Equal(t, "its board's rating has fallen", Got(one.Boards())[2].Rating < rating/2, true)

	three.Must(three.Rename("Empire 3", "Renamed"))
	l.days(1)
	l.everyBoardHas("the table", places, strings.Replace(cheatOut, "Empire 3", "Renamed", 1))
	three.Must(three.Delete("Renamed"))
	three.Must(three.Visit("Empire 3").Found("Reborn"))
	l.days(1)
	l.everyBoardHas("the table", places, strings.Replace(cheatOut, "Empire 3", "Reborn", 1))

	Got(one.Pardon(galaxy.Case{Node: 3, Empire: "Reborn"}))
	l.settle()
	Mentions(t, "the table", places(l.Node(2)), "4 Reborn")
	Got(one.Disqualify(galaxy.Case{Node: 3, Empire: "Reborn"}))
	l.endSeason()
	l.settle()
	l.everyBoardHas("the results", finalPlaces, strings.Replace(cheatOut, "Empire 3", "Reborn", 1)+boardsAsIs+"3 famous, led by Honest")
	three.Must(three.Visit("Empire 3").Found("Reformed"))
	Equal(t, "the next season", places(three), "1 Reformed; ")
}

func TestARulingOnTheLastSeasonChangesEveryBoardsResults(t *testing.T) {
	l := cheatedLeague(t)
	one, three := l.Node(1), l.Node(3)
	l.endSeason()
	l.settle()
	Mentions(t, "the runner-up", told(three, "Honest"), "Empire 3 is crowned, and Honest is 2 of 4")
	asEnded := houses(three)

	Equal(t, "the champion", Got(one.Disqualify(lastSeason(theCheat))).Results.Champion().Name, "Honest")
	l.settle()
	l.everyBoardHas("the results", finalPlaces, cheatOut+boardsAsIs+"3 famous, led by Honest")
	Mentions(t, "the new champion", told(three, "Honest"), "Honest is crowned, and Honest is 1 of 3")
	heard := told(l.Node(2), "Empire 2")
	Mentions(t, "a caller who was away", heard, "Honest is crowned, and Empire 2 is 2 of 3")
	Mentions(t, "a caller who was away", heard, "Honest of Board 3 is now the champion of season 1")
	l.everyBoardHas("the champion's event", lastChampionEvent, lastChampionEvent(one))
	Mentions(t, "the champion's event", lastChampionEvent(one), "season 1, Honest of node 3")
	cheat, honest := Got(three.Visit("Empire 3").House()), Got(three.Visit("Honest").House())
	Equal(t, "the cheat's house", fmt.Sprint(cheat.Prestige, len(cheat.Titles), len(cheat.Deeds)), "0 0 0")
	Equal(t, "the champion's house", fmt.Sprint(honest.Prestige, honest.Titles[0].Name), "135Sovereign of the Stars")

	Got(one.Disqualify(galaxy.Case{Node: 3, Season: 1}))
	l.settle()
	l.everyBoardHas("the results", finalPlaces,
		"1 Empire 2; 2 Empire 1; 0 Empire 3; 0 Honest; 1 node 2; 2 node 1; 0 node 3; 2 famous, led by Empire 2")
	_, err := one.Pardon(galaxy.Case{Node: 3, Empire: "Honest", Season: 1})
	FailsWith(t, err, "with its whole board")

	Got(one.Pardon(galaxy.Case{Node: 3, Season: 1}))
	Got(one.Pardon(lastSeason(theCheat)))
	l.settle()
	l.everyBoardHas("the results", finalPlaces, cheatIn+boardsAsIs+"4 famous, led by Empire 3")
	Equal(t, "the houses after the pardons", houses(three), asEnded)
}

func TestRulingsSurviveBadMailANewCoordinatorAndRestores(t *testing.T) {
	l := cheatedLeague(t)
	l.endSeason()
	l.settle()
	backups := []string{l.Node(1).Snapshot(), l.Node(3).Snapshot()}
	l.dice = rand.New(rand.NewPCG(1, 2))
	for _, rule := range []func(galaxy.Case) (galaxy.Ruled, error){l.Node(1).Disqualify, l.Node(1).Pardon, l.Node(1).Disqualify} {
		Got(rule(lastSeason(theCheat)))
		l.round()
	}
	l.dice = nil
	l.deliverLate()
	l.days(1)
	want := cheatOut + boardsAsIs + "3 famous, led by Honest"
	l.everyBoardHas("after bad mail", finalPlaces, want)
	revised := houses(l.Node(3))

	l.Node(1).RestoreFrom(backups[0])
	l.Node(3).RestoreFrom(backups[1])
	l.days(1)
	l.everyBoardHas("after the restores", finalPlaces, want)
	Equal(t, "the restored houses", houses(l.Node(3)), revised)

	l.off[1] = true
	l.deputyTakesOver()
	l.settle()
	newcomer := l.install()
	newcomer.Must(newcomer.Join(Got(sealed.ParseInvitation(Got(l.Node(2).Invite(galaxy.Invite{Name: "Board 4"})).Line))))
	l.days(1)
	l.everyBoardHas("under the deputy", finalPlaces, want)
	Got(l.Node(2).Pardon(lastSeason(theCheat)))
	l.settle()
	l.everyBoardHas("after its pardon", finalPlaces, cheatIn+boardsAsIs+"4 famous, led by Empire 3")
}

func TestACoordinatorThatForgotARulingKeepsItAndTheNext(t *testing.T) {
	l := cheatedLeague(t)
	one := l.Node(1)
	before := one.Snapshot()
	Got(one.Disqualify(theCheat))
	l.settle()
	one.CopyBack(before)
	l.Clock.Advance(time.Hour)
	Got(one.Disqualify(galaxy.Case{Node: 2}))
	l.days(1)
	l.everyBoardHas("the table", places, "1 Honest; 2 Empire 1; 0 Empire 3; 0 Empire 2; ")
	last := Got(l.Node(3).Frontier()).Sectors[0].Sides[2]
	Equal(t, "the last in the race for crowns", fmt.Sprintf("%s, %d", last.Name, last.Place(2)), "Board 2, 0")
}

func TestARulingIsRefusedWithItsCure(t *testing.T) {
	l := cheatedLeague(t)
	for want, c := range map[string]galaxy.Case{
		"has no node 9":       {Node: 9},
		"no empire called":    {Node: 2, Empire: "Empire 3"},
		"season 1 is running": {Node: 2, Season: 2},
	} {
		_, err := l.Node(1).Disqualify(c)
		FailsWith(t, err, want)
	}
	_, err := l.Node(1).Pardon(theCheat)
	FailsWith(t, err, "is not disqualified")
	_, err = l.Node(2).Disqualify(theCheat)
	FailsWith(t, err, "only the coordinator")
	_, err = LeagueSite(t, "00010", 1).Disqualify(theCheat)
	FailsWith(t, err, "classic league's packets cannot carry")
}
