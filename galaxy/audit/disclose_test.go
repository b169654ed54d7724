package audit_test

import (
	"crypto/sha256"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/galaxy/audit"
	"galacticdynasty/gd/galaxy/engine"
	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/game"
)

func edit(s *Site, empire, what string) {
	s.T.Helper()
	s.Must(s.Edit(empire, galaxy.Edit{Change: func(e *game.Empire) (string, error) { e.Troops++; return what, nil }}))
}

func inNews(s *Site, words string) (n int) {
	for _, news := range Got(s.News(1000)) {
		if strings.Contains(news.Text, words) {
			n++
		}
	}
	return n
}

func marked(s *Site) string {
	var names []string
	for _, row := range Got(s.LeagueScores()) {
		if row.Edited {
			names = append(names, row.Name)
		}
	}
	slices.Sort(names)
	return strings.Join(names, ", ")
}

func allMark(l *Star, want string) {
	l.T.Helper()
	for _, s := range l.Sites {
		Equal(l.T, s.Config().BBS.Name+"'s marks", marked(s), want)
	}
}

func boardOf(s *Site, node int) galaxy.AuditedBoard { return Got(s.Audit()).Boards[node-1] }

func join(l *Star) *Site {
	s := l.Install()
	s.Must(s.Join(l.Invite(galaxy.Invite{Name: s.Config().BBS.Name})))
	return s
}

func TestAMarkFollowsTheRulerForTheSeason(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 3)
	s := l.Node(3)
	s.Found("Bystander")
	edit(s, "Empire 3", "more troops")
	l.Settle()
	allMark(l, "Empire 3")

	s.Must(s.Rename("Empire 3", "Altair"))
	l.Settle()
	allMark(l, "Altair")

	s.Do("Empire 3", game.Abdicate{})
	s.Must(s.Visit("Empire 3").Found("Deneb"))
	l.Later()
	allMark(l, "Deneb")

	s.Must(s.Delete("Bystander"))
	s.Found("Bystander")
	l.Later()
	allMark(l, "Bystander, Deneb")
	for _, told := range []string{"changed Empire 3: more troops.", "renamed Empire 3 to Altair.", "dissolved Bystander."} {
		Equal(t, "the news at home", inNews(s, "The sysop "+told), 1)
		Equal(t, "the coordinator's news", inNews(l.Node(1), "The sysop of Board 3 "+told), 1)
		Equal(t, "a member's news", inNews(l.Node(2), "The sysop of Board 3 "+told), 1)
	}

	l.Node(1).Must(l.Node(1).Reset())
	l.Settle()
	s.Found("Empire 3")
	l.Later()
	allMark(l, "")
	Equal(t, "the new season's edits", boardOf(l.Node(2), 3).Said.EditCount, 0)
}

func TestAnEditReachesABoardThatWasAwayOrJoinsLater(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 3)
	edit(l.Node(3), "Empire 3", "more troops")
	l.Settle(2)
	Equal(t, "the marks of a board that is cut off", marked(l.Node(2)), "")

	// The editor's board is never heard again.
	join(l)
	for range 3 {
		l.Clock.Advance(OneDay)
		l.Settle(3)
	}
	allMark(l, "Empire 3")
	for _, node := range []int{1, 2, 4} {
		Equal(t, "the news of it", inNews(l.Node(node), "The sysop of Board 3 changed Empire 3"), 1)
	}
}

func TestAnEditFromBeforeJoiningIsDisclosed(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 1)
	s := l.Install()
	s.Found("Early")
	edit(s, "Early", "more troops")
	Equal(t, "a lone board's marks", marked(s), "")
	s.Must(s.Join(l.Invite(galaxy.Invite{Name: "Board 2"})))
	l.Settle()
	allMark(l, "Early")
}

func TestManyEditsCannotHideOne(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 2)
	s := l.Node(2)
	s.Found("Decoy")
	edit(s, "Empire 2", "more troops")
	for range data.MaxListed + 2 {
		edit(s, "Decoy", "a trifle")
	}
	s.TakeOutbox()
	l.Later()
	allMark(l, "Decoy, Empire 2")
	Equal(t, "the edits", boardOf(l.Node(1), 2).Said.EditCount, data.MaxListed+3)
	Equal(t, "the news of those not listed", inNews(l.Node(1), "has made 3 edits that"), 1)
}

func TestGoingBackInTimeIsCountedAndErasesNothing(t *testing.T) {
	t.Parallel()
	for name, goBack := range Setbacks {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			l := NewStar(t, 2)
			s := l.Node(2)
			backup := s.Snapshot()
			for range 2 {
				l.Clock.Advance(time.Minute)
				edit(s, "Empire 2", "more troops")
				l.Settle()
				goBack(s, backup)
				l.Later()
				l.Later()
			}
			allMark(l, "Empire 2")
			for _, reader := range l.Sites {
				b := boardOf(reader, 2)
				Equal(t, "the edits", b.Said.EditCount, 2)
				if name != "a whole disk" { // which may leave no sign
					Equal(t, "the restores", len(b.Said.Restores), 2)
				}
				Equal(t, "whether it is suspect", b.Suspect(), false)
			}
		})
	}
}

const generous = "gd_set_credits(gd_get_credits() + 50000000)\n"

func installScript(s *Site) (hash string) {
	s.Must(os.WriteFile(s.Config().EventsFile(), []byte(generous), 0o666))
	s.Must(s.Close())
	s.Open()
	return fmt.Sprintf("%x", sha256.Sum256([]byte(generous)))
}

func scriptRuns(s *Site, empire string) bool {
	before := s.Empire(empire).Credits
	s.Do(empire, game.EndTurn{})
	return s.Empire(empire).Credits-before > 40_000_000
}

func TestAScriptIsDisclosedAndCanBeForbidden(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 3)
	one, s := l.Node(1), l.Node(3)
	hash := installScript(s)
	l.Settle()
	Equal(t, "the hash", boardOf(l.Node(2), 3).Said.Script, hash)
	Equal(t, "whether it runs", scriptRuns(s, "Empire 3"), true)

	_, err := s.ForbidScripts(true)
	FailsWith(t, err, "only the coordinator")
	Got(one.ForbidScripts(true))
	l.Settle()
	Equal(t, "whether it runs when forbidden", scriptRuns(s, "Empire 3"), false)
	said := boardOf(one, 3).Said
	Equal(t, "what the coordinator is told", fmt.Sprint(said.ScriptOff, said.ScriptTurns), "true 1")
	Equal(t, "the news of the script", inNews(l.Node(2), hash[:audit.ShortHash]), 1)

	one.Must(one.Reset())
	late := join(l)
	installScript(late)
	l.Settle()
	for _, b := range []*Site{s, late} {
		b.Found("Next")
		Equal(t, "whether it runs in the next season", scriptRuns(b, "Next"), false)
	}
	Got(one.ForbidScripts(false))
	l.Settle()
	Equal(t, "whether it runs once allowed", scriptRuns(s, "Next"), true)

	Got(one.ForbidScripts(true))
	l.Settle()
	late.Must(late.Leave())
	Equal(t, "whether it runs on a board that has left", scriptRuns(late, "Next"), true)
}

func TestAScriptThatIsGoneBeforeMaintenanceIsDisclosed(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 2)
	s := l.Node(2)
	hash := installScript(s)
	s.Do("Empire 2", game.EndTurn{})
	s.Must(os.Remove(s.Config().EventsFile()))
	l.Settle()
	said := boardOf(l.Node(1), 2).Said
	Equal(t, "the scripts", fmt.Sprintf("%q %v", said.Script, said.Ran), `"" [`+hash+"]")
	Equal(t, "the news of it", inNews(l.Node(1), "events.lua"), 1)
}

func TestAMalformedDisclosureIsMadeSafe(t *testing.T) {
	t.Parallel()
	s := NewStar(t, 2).Node(1)
	long := "\x1b[2J" + strings.Repeat("x", 5000)
	bad := data.Disclosure{Version: long, Busiest: long, MostTurns: -1, EditCount: -1, Script: "ab", Ran: []string{"", long},
		Marked: []int64{9, -1, 9, 0, 3}, Restores: make([]int64, 500)}
	for at := range int64(500) {
		bad.Edits = append(bad.Edits, data.Edit{At: at, Kind: 99, Name: long, Detail: long})
	}
	for range 2 {
		s.Must(s.Engine().Update(func(t *engine.Tx) error { return audit.Hear(t, 2, &bad, true) }))
	}
	said := boardOf(s, 2).Said
	if kept := fmt.Sprint(*said); len(kept) > 5000 || strings.Contains(kept, "\x1b") || said.Script != "" || len(said.Ran) > 0 {
		t.Errorf("kept: %q", kept)
	}
	Equal(t, "the marks", fmt.Sprint(said.Marked), "[3 9]")
	Equal(t, "the news", inNews(s, "The sysop of Board 2"), data.MaxListed)

	Damage(t, s, "UPDATE audit SET disclosure = '{', sightings = 7")
	Equal(t, "the marks of a damaged record", marked(s), "")
	Equal(t, "whether a damaged record says anything", boardOf(s, 2).Said == nil, true)
}
