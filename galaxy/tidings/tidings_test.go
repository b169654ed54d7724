package tidings_test

import (
	"fmt"
	"strings"
	"testing"

	"galacticdynasty/gd/galaxy"
	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/game"
)

// told takes all that a caller has to be told, in short.
func told(v *galaxy.Visit) string {
	var lines []string
	for Got(v.View()).HasTidings {
		next := Got(v.TakeTidings())
		if end := next.SeasonEnd; end != nil {
			lines = append(lines, fmt.Sprintf("season %d won by %q, %q %d of %d",
				end.Season, end.Champion().Name, end.Own.Name, end.Own.Rank, end.Field))
		}
		for _, a := range next.Announcements {
			lines = append(lines, a.Text)
		}
	}
	return strings.Join(lines, "; ")
}

// results is all that a board keeps of past seasons.
func results(s *Site) (all []galaxy.Results) {
	for _, brief := range Got(s.PastSeasons()) {
		all = append(all, Got(s.InFull(brief)))
	}
	return all
}

func news(s *Site) (all string) {
	for _, n := range Got(s.News(100)) {
		all += n.Text + "\n"
	}
	return all
}

func enrich(s *Site, name string, troops int64) {
	s.Set(name, func(e *game.Empire) { e.Troops = troops })
}

func endSeason(s *Site) {
	s.Clock.Advance(4 * OneDay)
	s.Must(s.Reset())
}

func TestACallerIsToldOfTheirSeasonHoweverLongTheyWereAway(t *testing.T) {
	t.Parallel()
	s := NewSite(t, NewClock(), "[bbs]\nname = 'Lone'\n[game]\ncomputer_empires = 0\n")
	for i := 1; i <= 12; i++ {
		s.Found(fmt.Sprint("Empire ", i))
		enrich(s, fmt.Sprint("Empire ", i), int64(13-i)*10_000)
	}
	endSeason(s)
	s.Found("Heir")
	endSeason(s)
	s.Found("Hasty")
	s.Clock.Advance(2 * OneDay)
	s.Must(s.Reset())

	Equal(t, "told", told(s.Visit("Empire 12")),
		`season 1 won by "Empire 1", "Empire 12" 12 of 12; season 3 won by "", "" 0 of 0`)
	Equal(t, "told again", told(s.Visit("Empire 12")), "")
	Equal(t, "of an abandoned season", told(s.Visit("Hasty")), `season 3 won by "", "Hasty" 0 of 0`)
	Equal(t, "a winner in the news", strings.Contains(news(s), "won the last season"), false)
	all := results(s)
	Equal(t, "kept", fmt.Sprint(len(all), all[0].Season, len(all[1].Empires), all[1].Boards[0].Players), "2 2 12 12")
	Equal(t, "hall of fame", len(Got(s.HallOfFame())), 11)
}

func TestAClassicLeagueKeepsItsTables(t *testing.T) {
	BothFormats(t, func(t *testing.T, format string) {
		one, two, three := ThreeBoards(t, format)
		endSeason(one)
		Settle(one, two, three)
		for _, s := range []*Site{one, two, three} {
			last := results(s)[0]
			Equal(t, "empires and boards", fmt.Sprint(len(last.Empires), len(last.Boards)), "3 3")
		}
		Mentions(t, "told", told(two.Visit("Empire 2")), `"Empire 2" 2 of 3`)
		_, err := one.AnnounceToLeague("Hello")
		FailsWith(t, err, "gd announce")
	})
}

func TestEveryBoardOfASealedLeagueComesToHaveTheSameResults(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 3)
	one, two, three := l.Node(1), l.Node(2), l.Node(3)
	enrich(three, "Empire 3", 1e6)
	l.Settle()
	backups := []string{one.Snapshot(), two.Snapshot()}
	for range 2 { // with board 3 away
		endSeason(one)
		l.Settle(3)
		two.Found("Heir")
		l.Settle(3)
	}
	want := fmt.Sprint(results(one))
	Equal(t, "seasons, and the first's boards", fmt.Sprint(len(results(one)), len(results(one)[1].Boards)), "2 3")

	late := l.Install()
	late.Must(late.Join(l.Invite(galaxy.Invite{Name: "Late"})))
	two.RestoreFrom(backups[1])
	l.Later()
	l.Later()
	for _, s := range l.Sites {
		Equal(t, s.Config().BBS.Name, fmt.Sprint(results(s)), want)
	}
	Equal(t, "told", told(three.Visit("Empire 3")), `season 1 won by "Empire 3", "Empire 3" 1 of 3`)

	one.RestoreFrom(backups[0])
	l.Later()
	l.Later()
	Equal(t, "a restored coordinator's", fmt.Sprint(results(one)), want)

	three.Must(three.Leave())
	kept := results(three)
	Equal(t, "after leaving", fmt.Sprint(len(kept), kept[1].SeasonKey, len(kept[1].Boards)), "2 {0 1} 3")
	Equal(t, "a player's part", Got(three.Visit("Empire 3").PastSeason(kept[1])).Own.Rank, 1)
}

func TestAnnouncementsReachEachCallerOnce(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 2)
	one, two := l.Node(1), l.Node(2)
	online := two.Visit("Empire 2")
	Equal(t, "at first", told(online), "")
	two.Must(two.Announce("Down  at\x1b nine."))
	Equal(t, "online", told(online), "The sysop announces: Down at nine.")

	Equal(t, "boards with only the news", len(Got(one.AnnounceToLeague("We start afresh."))), 0)
	one.TakeOutbox() // lost, and overtaken by the season's end
	one.Must(one.Reset())
	l.Later()
	const league = "The league's coordinator announces: We start afresh."
	Equal(t, "at the next call", told(two.Visit("Empire 2")), `season 1 won by "", "Empire 2" 0 of 0; `+league)
	Mentions(t, "the news", news(two), league)
	Got(one.AnnounceToLeague("Good luck."))
	l.Settle()
	Equal(t, "only the next", told(two.Visit("Empire 2")), "The league's coordinator announces: Good luck.")

	Mentions(t, "a newcomer", told(two.Visit("New")), league)
	l.Clock.Advance(8 * OneDay)
	two.Found("Newer")
	Equal(t, "a newcomer after a week", told(two.Visit("Newer")), "")
	Mentions(t, "one who was away", told(one.Visit("Empire 1")), league)

	_, err := two.AnnounceToLeague("Me too")
	FailsWith(t, err, "only the coordinator")
	FailsWith(t, two.Announce(" \n"), "empty")
	FailsWith(t, two.Announce(strings.Repeat("é", game.MaxAnnouncement+1)), "the limit is 500")
}
