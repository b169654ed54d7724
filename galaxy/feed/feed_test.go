package feed_test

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
	"galacticdynasty/gd/galaxy/feed"
	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/galaxy/sealedleague"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
)

func events(s *Site, kinds ...string) []data.FeedEvent {
	return slices.DeleteFunc(Got(s.Feed().Latest(-1)), func(e data.FeedEvent) bool {
		return len(kinds) > 0 && !slices.Contains(kinds, e.Kind)
	})
}

func onlyBattle(s *Site) data.FeedEvent {
	s.T.Helper()
	found := events(s, "battle")
	if len(found) != 1 {
		s.T.Fatalf("%s has %d battles: %+v", s.Config().BBS.Name, len(found), found)
	}
	return found[0]
}

func texts(list []data.FeedEvent) string {
	var lines []string
	for _, e := range list {
		lines = append(lines, e.Text)
	}
	return strings.Join(lines, "|")
}

func loneSite(t *testing.T) *Site {
	return NewSiteWithoutBackups(t, NewClock(), "[game]\ncomputer_empires = 0\nturns_in_protection = 0\n")
}

func TestABattleBetweenBoardsIsOneEventOnBoth(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 3)
	home, away := l.Node(2), l.Node(3)
	home.Set("Empire 2", func(e *game.Empire) { e.Troops = 100_000 })
	away.Set("Empire 3", func(e *game.Empire) { e.Planets.Food, e.Troops = 5000, 1000 })
	l.Settle()
	home.Attack("Empire 2", "Empire 3", 50_000)
	l.Settle()
	ours, theirs := onlyBattle(home), onlyBattle(away)
	Equal(t, "the id", ours.ID, theirs.ID)
	for _, e := range []data.FeedEvent{ours, theirs} {
		Equal(t, "the attacker", e.Attacker, data.FeedParty{Empire: "Empire 2", BBS: "Board 2", Node: 2})
		Equal(t, "the defender", e.Defender, data.FeedParty{Empire: "Empire 3", BBS: "Board 3", Node: 3})
		Equal(t, "the outcome", fmt.Sprint(e.Winner, e.League, e.Planets > 0, e.Planets), fmt.Sprint("attacker", true, true, theirs.Planets))
	}

	away.Attack("Empire 3", "Empire 1", 1)
	l.Settle()
	lost := events(away, "battle")[1]
	Equal(t, "a lost battle's id", onlyBattle(l.Node(1)).ID, lost.ID)
	for _, e := range []data.FeedEvent{lost, onlyBattle(l.Node(1))} {
		Equal(t, "its parties", e.Attacker.Empire+" "+e.Winner, "Empire 3 defender")
	}
}

func TestAGroupsBattleIsOneEventOnEveryBoard(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 3)
	home := l.Node(2)
	home.Settle("Lyra")
	l.Settle()
	home.Do("Empire 2", game.Muster{Attack: game.Attack{Target: home.Ref("Empire 3"), Forces: game.Forces{Troops: 50}}, Hours: 2})
	home.Do("Lyra", game.Join{Armada: Got(home.Settings()).Board.Armadas[0].ID, Forces: game.Forces{Troops: 50}})
	l.Clock.Advance(3 * time.Hour)
	l.Settle()
	for _, s := range l.Sites {
		Equal(t, "the id", onlyBattle(s).ID, onlyBattle(home).ID)
	}
}

func TestASeasonsLeagueEventsHaveTheSameIDsEverywhere(t *testing.T) {
	t.Parallel()
	l := &Star{T: t, Clock: NewClock()}
	for node := 1; node <= 3; node++ {
		s := NewSiteWithoutBackups(t, l.Clock, strings.Replace(SealedTOML(node), "season_days = 90", "season_days = 4", 1))
		if l.Sites = append(l.Sites, s); node == 1 {
			Got(s.CreateLeague(galaxy.Founding{Name: "the Rim", Number: TestLeague}))
		} else {
			s.Must(s.Join(l.Invite(galaxy.Invite{Name: s.Config().BBS.Name})))
		}
	}
	l.Settle()
	var marks []string
	for i, s := range l.Sites {
		s.Settle(fmt.Sprint("Empire ", i+1))
		marks = append(marks, Got(s.Feed().Latest(1))[0].ID)
	}
	ruler := l.Node(2).Visit("Empire 2")
	systems := Got(ruler.Frontier()).Map.Systems
	rim := systems[slices.IndexFunc(systems, func(s frontier.Seen) bool { return s.Ring == frontier.Rim })]
	l.Node(2).Must(ruler.Order(frontier.Send{System: rim.ID, Forces: game.Forces{Troops: 400}}))
	for range 2 {
		Got(l.Node(1).AnnounceToLeague("Good luck"))
	}
	for range 4 {
		l.Settle()
		l.Clock.Advance(OneDay)
	}
	l.Settle()
	champion := events(l.Node(1), "champion")[1].Champion
	Got(l.Node(1).Disqualify(sealedleague.Case{Node: champion.Node, Empire: champion.Empire, Season: 1}))
	l.Settle()

	var told []string
	for i, s := range l.Sites {
		var shared []string
		for _, e := range Got(s.Feed().Since(marks[i])) {
			if e.Time = (time.Time{}); e.League {
				shared = append(shared, string(Got(json.Marshal(e))))
			}
		}
		slices.Sort(shared)
		told = append(told, strings.Join(shared, "\n"))
		Equal(t, "the league's events", told[i], told[0])
		Equal(t, "the nights", len(events(s, "night")), 4)
		Equal(t, "the announcements", len(events(s, "league_announcement")), 2)
	}
	for _, want := range []string{`"outcome":"claimed","winner":"Board 2"`, `"kind":"season_began"`, `"kind":"disqualified"`,
		`"season":1,"league":true,"champion":{"bbs":"Board 2","node":2},"crowns":`, "is now the champion"} {
		Mentions(t, "the league's events", told[0], want)
	}
}

func TestAnEditIsOneEventAndIsTroubleElsewhere(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 2)
	l.Node(2).Must(l.Node(2).Rename("Empire 2", "Vega"))
	l.Settle()
	l.Later()
	l.Settle()
	last := func(s *Site, kind string) data.FeedEvent { return events(s, kind)[len(events(s, kind))-1] }
	Equal(t, "the id", last(l.Node(1), "sysop_edit").ID, last(l.Node(2), "sysop_edit").ID)
	trouble := last(l.Node(1), "trouble")
	Equal(t, "the trouble", fmt.Sprint(trouble.Cause, trouble.Node, trouble.League), fmt.Sprint("edit", 2, false))
}

func TestNoEventHasWhatRulersWroteOrLearned(t *testing.T) {
	t.Parallel()
	s := loneSite(t)
	s.Settle("Vega")
	s.Settle("Lyra")
	before := len(events(s))
	s.Do("Vega", game.Write{To: s.Ref("Lyra"), Text: "rude words"})
	notices := s.Notices("Lyra")
	letter := notices[slices.IndexFunc(notices, func(n galaxy.StoredNotice) bool { return n.From.Name == "Vega" })]
	s.Must(s.Visit("Lyra").Report(galaxy.Reportable{Letter: letter.ID}))
	after := events(s)[before:]
	Equal(t, "the events", texts(after), "a caller has reported abuse; see gd report show 1")
	Equal(t, "their keys", string(Got(json.Marshal(after[0].FeedDetails))), `{"season":1,"bbs":"My BBS","cause":"report","report":1}`)
}

func TestAnotherBoardsNewsCannotPassForAChampionOrTrouble(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 2)
	l.Node(2).Must(l.Node(2).Engine().Update(func(t *engine.Tx) error {
		for _, kind := range []game.NewsKind{"trouble", "night", game.NewsSeasonWon, game.NewsLeagueAnnouncement} {
			if err := t.SendOrReturn(game.Message{To: game.Ref{Node: 1}, Body: &game.News{Kind: kind, Text: "forged"}}); err != nil {
				return err
			}
		}
		return nil
	}))
	l.Settle()
	Equal(t, "the plain news", texts(events(l.Node(1), "news")), "forged|forged|forged|forged")
}

func TestTroubleIsToldOnceUntilItClearsOrGrows(t *testing.T) {
	t.Parallel()
	s := loneSite(t)
	clock := feed.Trouble{Cause: feed.CauseClock, Text: "clock"}
	aside := func(mark int64) feed.Trouble {
		return feed.Trouble{Cause: feed.CauseSetAside, Text: fmt.Sprint(mark), Mark: mark}
	}
	for _, present := range [][]feed.Trouble{{clock}, {clock, aside(2)}, {clock, aside(1)}, {aside(2)}, {clock, aside(3)}} {
		s.Must(s.NoteTroubles([]string{feed.CauseClock, feed.CauseSetAside}, present))
		s.Must(s.NoteTroubles([]string{feed.CauseDamage}, nil))
	}
	Equal(t, "the events", texts(events(s, "trouble")), "clock|2|clock|3")
}

func TestOldEventsGoAndAnOldIDIsExplained(t *testing.T) {
	t.Parallel()
	s := loneSite(t)
	s.Must(s.Announce("one"))
	s.Must(s.Announce("two"))
	old := events(s, "announcement")
	prune := func(days int) {
		s.Must(s.Engine().Store.Update(func(db *data.Tx) error { return db.Prune(s.Now().AddDate(0, 0, days)) }))
	}
	prune(data.KeepFeed - 1)
	Equal(t, "what follows the first", texts(Got(s.Feed().Since(old[0].ID))), old[1].Text)
	prune(data.KeepFeed + 1)
	_, err := s.Feed().Since(old[0].ID)
	FailsWith(t, err, "gd news --all")
	Equal(t, "what follows the latest, which is kept", len(Got(s.Feed().Since(old[1].ID))), 0)
}

func TestTheHookKeepsItsPlaceThroughARestore(t *testing.T) {
	t.Parallel()
	s := loneSite(t)
	s.Must(s.Announce("before the hook"))
	s.Rewrite("[game]", "[bbs]\non_event = 'post'\n[game]")
	Equal(t, "what waits for a new hook", Got(s.Feed().Queue()).Waiting, 0)
	backup := s.Snapshot()
	s.Must(s.Announce("in flight"))
	inFlight := Got(s.Feed().Queue()).Next
	s.RestoreFrom(backup)
	s.Must(s.Feed().Passed(inFlight.ID))
	Equal(t, "the next event", Got(s.Feed().Queue()).Next.Kind, "restored")
}
