package bulletin

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/galaxy"
	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/game"
)

// wordsOf is what a reader sees of some HTML.
func wordsOf(page string) string {
	page = regexp.MustCompile(`(?s)<style>.*</style>|</?(a|bdi|span|time|code)\b[^>]*>`).ReplaceAllString(page, "")
	return strings.Join(strings.Fields(regexp.MustCompile(`<[^>]*>`).ReplaceAllString(page, " ")), " ")
}

func published(s *Site) string {
	s.Must(Update(s.Galaxy, "test"))
	return string(Got(os.ReadFile(filepath.Join(s.Config().BBS.BulletinDir, pageName))))
}

func TestTheTimeLeftCarriesItsDates(t *testing.T) {
	first := game.DayOf(today)
	season := game.Calendar{Zone: time.FixedZone("", -(3*60+30)*60), FirstDay: first, Days: 30}
	endless, paused, open := season, season, season
	endless.Days = 0
	opens, verdict := game.Hold{Kind: game.HoldGap, Until: first}, game.Hold{Kind: game.HoldVerdict}
	paused.Pauses, open.Pauses = []game.Pause{{From: first + 10, Until: first + 15}}, []game.Pause{{From: first + 10}}
	for want, clock := range map[string]Clock{
		"Time left on Wed 2 Jan 30 days Ends Thu 31 Jan 2030, 23:59 UTC&minus;3:30": {Calendar: season, Today: first},
		"Time left on Thu 31 Jan The last day Ends Thu 31 Jan 2030":                 {Calendar: season, Today: first + 29},
		"On Fri 1 Feb Overtime Due to end Thu 31 Jan 2030":                          {Calendar: season, Today: first + 30},
		"On Sun 6 Jan Day 5 This season has no closing date":                        {Calendar: endless, Today: first + 4},
		"on Mon 14 Jan 20 days Ends Tue 5 Feb 2030":                                 {Calendar: paused, Today: first + 12},
		"20 days The closing date follows the pause The league is paused":           {Calendar: open, Today: first + 40},
		"Awaiting the verdict Closed Thu 31 Jan 2030":                               {season, first + 31, verdict},
		"Play begins Wed 2 Jan 2030, 00:00":                                         {season, first - 3, opens},
	} {
		m := &markup{}
		clock.html(m)
		Mentions(t, "the clock", wordsOf(m.String()), want)
	}
}

func TestOnlyHarmlessAddressesBecomeLinks(t *testing.T) {
	link := regexp.MustCompile(`href="([^"]*)"`)
	for words, want := range map[string]string{
		"telnet://bbs.example.org:2323 or SSH://bbs@[2001:db8::1]:22.": "telnet://bbs.example.org:2323 SSH://bbs@[2001:db8::1]:22",
		"see (https://example.org/join?a=1&b=2), or www.example.org":   "https://example.org/join?a=1&amp;b=2 http://www.example.org",
		"Sysop <sysop@example.org>, mailto:x@example.org":              "mailto:sysop@example.org mailto:x@example.org",
		"bbs.example.org:23, netmail 21:1/100@fsxnet":                  "",
		"javascript:alert(1) JaVaScRiPt://example.org/%0aalert(1)":     "",
		"data:text/html,x file:///etc/passwd //example.org vbscript:x": "",
		"ssh://-oProxyCommand=x https://example.org@example.net":       "",
		`https://example.org/"onclick="x <script> &lt;`:                "",
	} {
		shown := string(withLinks(words))
		var links []string
		for _, found := range link.FindAllStringSubmatch(shown, -1) {
			links = append(links, found[1])
		}
		Equal(t, "the links in "+words, strings.Join(links, " "), want)
		Equal(t, "the words", wordsOf(shown), escape(words))
	}
}

func TestTheCoordinatorsNameAndDirectionsReachEveryPage(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 3)
	member := l.Node(3)
	member.Rewrite("[league]\n", "[league]\nname = 'Mine'\ncontact = 'me@example.net'\n")
	member.Rewrite("[game]\n", "address = 'three.example.net'\n[game]\n")
	Mentions(t, "the page", published(member), "<h1><bdi>The Rim</bdi>")
	Mentions(t, "the page", wordsOf(published(member)), "Ask the coordinator, at Board 1, for an invitation. Run")

	l.Node(1).Rewrite("[league]\n", "[league]\nname = 'Outer <Rim>'\ncontact = 'sysop@example.org'\n")
	l.Node(1).Rewrite("[game]\n", "address = 'telnet://one.example.org'\n[game]\n")
	l.Settle()
	for _, s := range l.Sites {
		for _, want := range []string{"<h1><bdi>Outer &lt;Rim&gt;", `href="mailto:sysop@example.org"`, `href="telnet://one.example.org"`} {
			Mentions(t, "the page", published(s), want)
		}
	}
	Mentions(t, "the page", wordsOf(published(member)), "Call Board 3: three.example.net Or call Board 1: telnet:")
	l.Node(1).Maint()
	Equal(t, "packets when nothing was edited", len(l.PickUp(1)), 0)

	member.Must(l.Node(1).HandOver(3))
	l.Settle()
	page := published(l.Node(2))
	Mentions(t, "the page under a successor", page, "<h1><bdi>Outer &lt;Rim&gt;")
	Mentions(t, "the page under a successor", wordsOf(page), "at Board 3, for an invitation: me@example.net")
}

func TestALeagueIsFoundedUnderTheNameGivenOrElseTheOneOnFile(t *testing.T) {
	t.Parallel()
	for given, want := range map[string]string{"": "Filed", "Given": "Given"} {
		s := NewSite(t, NewClock(), SealedTOML(1)+"name = 'Filed'\n")
		Got(s.CreateLeague(galaxy.Founding{Name: given}))
		s.Maint()
		Equal(t, "the name", pageAt(s).Name, want)
	}
}

func TestOtherBoardsSayHowToJoinFromTheirOwnSettings(t *testing.T) {
	t.Parallel()
	s := LeagueSite(t, "00009", 2)
	for _, want := range []string{"League 21", "Call Board 2, and choose", "at Board 1, for a node number", "not heard yet"} {
		Mentions(t, "a classic league's page", wordsOf(published(s)), want)
	}
	s.Rewrite("[league]\n", "[league]\nname = 'Old Guard'\n")
	Mentions(t, "the page after an edit", published(s), "<h1><bdi>Old Guard</bdi>")

	page := published(NewSite(t, NewClock(), LoneTOML))
	Mentions(t, "a lone board's page", page, "<h1><bdi>Lone</bdi>")
	Equal(t, "it speaks of a league", strings.Contains(wordsOf(page), "league"), false)
}

func TestThePageLoadsNothingAndItsMenuLeadsSomewhere(t *testing.T) {
	p := pageOf("Vega", "Draco")
	p.Map = foughtFrontier(3, 2, "Board ")
	for _, page := range []string{string(p.HTML()), string(Page{}.HTML())} {
		if found := regexp.MustCompile(`url\(|@import|src=|<link|<script|NaN|%!`).FindString(page); found != "" {
			t.Errorf("the page has %s", found)
		}
		for _, link := range regexp.MustCompile(`href="([^"]*)"`).FindAllStringSubmatch(page, -1) {
			Equal(t, "targets of "+link[1], strings.Count(page, ` id="`+link[1][1:]+`"`), 1)
		}
	}
}

func TestTheDisqualifiedAreMarkedAndLeadNothing(t *testing.T) {
	p := pageOf("Vega", "Draco")
	p.Map = foughtFrontier(2, 2, "Board ")
	if page := wordsOf(string(p.HTML())); strings.Contains(page, "disqualified") {
		t.Errorf("a mark that nobody has is explained: %s", page)
	}
	for i := range p.Boards {
		p.Table.Rows[i].Rank, p.Table.Rows[i].Disqualified = 0, true // which the past season shares
		p.Boards[i].Rank, p.Boards[i].Disqualified = 0, true
		p.Past[0].Boards[i] = p.Boards[i].RankedBoard
	}
	page := wordsOf(string(p.HTML()))
	for want, times := range map[string]int{"&ndash; Draco disqualified": 4, "Board 2 disqualified": 1,
		"disqualified The coordinator has taken": 4, "Leading": 0, "Champion": 0, "Best board": 0} {
		Equal(t, want, strings.Count(page, want), times)
	}
}

func TestAnEditIsMarkedOnAnotherBoardsPage(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 2)
	l.Node(2).Must(l.Node(2).Edit("Empire 2", galaxy.Edit{Change: func(e *game.Empire) (string, error) {
		e.Troops *= 2
		return "troops", nil
	}}))
	l.Settle()
	page := wordsOf(published(l.Node(1)))
	for _, want := range []string{"Empire 2 edited Board 2", "Empire 1 Board 1", "edited Its sysop has changed"} {
		Mentions(t, "the page", page, want)
	}
}
