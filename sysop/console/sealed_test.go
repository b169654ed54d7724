package console

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/galaxy"
	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/sealed"
)

func consoleOf(s *Site) *consoleUser {
	u := &consoleUser{T: s.T, Game: s.Galaxy}
	u.stack = ansi.NewStack(New(Options{
		Game: s.Galaxy, Changed: func() { u.changes++ },
		LogTail:    func() ([]string, error) { return nil, nil },
		Maintain:   func() (galaxy.Summary, error) { return s.Maintain(nil) },
		Restore:    func(file string) (string, error) { return galaxy.Restore(s.Config(), file, s.Options()) },
		PrintLater: func(line string) { u.printed = append(u.printed, line) },
	}))
	return u
}

// do is press from the first screen.
func (u *consoleUser) do(keys string, texts ...string) string {
	u.Helper()
	u.home()
	return u.press(keys, texts...)
}

// offered returns the keys of the menu that some keys open, without those of the first screen.
func (u *consoleUser) offered(keys string) (letters string) {
	screen := u.do(keys)
	if !strings.Contains(screen, "choose") {
		return ""
	}
	screen = screen[:strings.LastIndex(screen, "choose")]
	for _, match := range regexp.MustCompile(`[│║] \[(\w)\] `).FindAllStringSubmatch(screen, -1) {
		letters += match[1]
	}
	return letters
}

func TestEachBoardIsOfferedOnlyItsOwnOrders(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 3)
	l.Node(1).Must(l.Node(1).NameDeputy(2))
	l.Settle()
	for _, board := range []struct {
		what           string
		site           *Site
		orders, boards string
	}{
		{"a lone board", NewSite(t, NewClock(), ""), "N", ""},
		{"a classic member", LeagueSite(t, "00010", 2), "N", ""},
		{"the coordinator in 00009", LeagueSite(t, "00009", 1), "ATN", "R"},
		{"the coordinator in 00010", LeagueSite(t, "00010", 1), "ATGN", "R"},
		{"a sealed coordinator", l.Node(1), "IDSPETN", "WNDHKR"},
		{"its deputy", l.Node(2), "T", "W"},
		{"a sealed member", l.Node(3), "", "W"},
	} {
		u := consoleOf(board.site)
		Equal(t, "the orders of "+board.what, u.offered("o"), board.orders)
		Equal(t, "what can be done about a board by "+board.what, u.offered("b\r"), board.boards)
	}
}

func TestAnOrderThatMustWaitSaysWhyBeforeAnyQuestion(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 2)
	one, two := consoleOf(l.Node(1)), consoleOf(l.Node(2))
	one.do("b\rdy", "Board 2 (node 2) is the deputy")
	l.Settle()
	two.do("ot", "has been heard in the last 3 days")
	l.Clock.Advance(4 * OneDay)
	one.do("b\rh", "has been silent for 4 days")
	two.do("oty", "This board coordinates the league")
	l.Settle()
	two.do("b\rhy", "becomes the coordinator when the mail")
	for _, key := range "idspetn" {
		two.do("o"+string(key), "The league has been handed to")
	}
}

func TestConsoleInvitesAndAdmits(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 1)
	u := consoleOf(l.Node(1))
	join := func(s *Site) {
		words := strings.Fields(u.printed[len(u.printed)-1])
		s.Must(s.Join(Got(sealed.ParseInvitation(words[len(words)-1]))))
		consoleOf(s).do("", "Waiting for the coordinator to admit this board")
		l.Settle()
	}
	u.do("oi\rBoard 2\r", "An invitation for Board 2 (node 2)", "gd1-")
	join(l.Install())
	u.do("oi\rBoard 2\r", "is node 2 of the league already")
	u.do("oi\rBoard 3\r")
	u.do("oiBoard 3\rwtoo late\r", "is withdrawn")
	join(l.Install())
	u.do("oi", "Board 2 admitted", "Board 3 refused")
	u.do("oiBoard 3\ray", "Board 3 is admitted")
	l.Settle()
	Equal(t, "admitted", Got(l.Node(3).Membership()).Admitted, true)

	u.do("b\rnBoard 3\r", "Another board is called Board 3")
	u.do("b\rnFar Shore\r", "Node 2 is now Far Shore")
	l.Settle()
	for _, s := range l.Sites {
		Equal(t, "the name", Got(s.Boards())[1].Name, "Far Shore")
	}
	u.do("b\rk", "An invitation for Far Shore")
	u.do("b\rry", "Removed Far Shore")
}

func TestConsoleKeepsTheCalendarAndRules(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 2)
	u, member := consoleOf(l.Node(1)), l.Node(2)
	u.do("opsoon\r", "year-month-day, such as")
	u.do("op\r", "will be told")
	u.do("op2030-01-20\r", "20 January")
	u.do("ory", "The league is playing")
	u.do("oe7\r", "97 days of play", "will be told")
	u.do("teMind your borders.\r", "Every caller will be told")
	u.do("odeEmpire 2\r", "Disqualify Empire 2 of Board 2 from season 1?")
	u.press("y", "has disqualified Empire 2")
	l.Settle()
	Equal(t, "days", Got(member.Settings()).Calendar.Days, 97)
	Equal(t, "announced", slices.ContainsFunc(Got(member.News(9)), func(n galaxy.StoredNews) bool {
		return strings.HasSuffix(n.Text, "Mind your borders.")
	}), true)
	Equal(t, "disqualified", Got(member.BoardScores())[0].Disqualified, true)

	l.Clock.Advance(4 * OneDay)
	l.Settle()
	u.do("ony", "A new season has begun")
	u.do("odlEmpire 2\r", "Pardon Empire 2 of Board 2 for season 1?")
	u.press("y", "has pardoned", "Its champion is")
}

func TestConsoleRestoresAndDiscards(t *testing.T) {
	t.Parallel()
	s := NewStar(t, 2).Node(2)
	u := consoleOf(s)
	s.Clock.Advance(time.Hour)
	u.do("ss", "Saved as")
	s.Found("Latecomer")
	u.do("sr", "the sysop asked for it")
	u.press("\ry", "Restored gd-", "yet to come back from Board 1")
	Equal(t, "empires", len(Got(s.BoardScores())), 1)

	s = LeagueSite(t, "00010", 1)
	u = consoleOf(s)
	s.Arrive(ScoreFrom(s, 7, "Stray", 1), ScoreFrom(s, 8, "Stray", 1), ScoreFrom(s, 9, "Stray", 1))
	s.Maint()
	u.do("p\rdy", "Discarded 1 packet.")
	u.do("p\rxy", "Discarded 2 packets.")
	Equal(t, "files left", len(Got(os.ReadDir(s.AsideDir()))), 0)
}

func TestConsoleLeadsFromAFindingToADisqualification(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 2)
	u := consoleOf(l.Node(1))
	l.Node(2).Set("Empire 2", func(e *game.Empire) { e.Troops = 999_999_999 })
	l.Settle()
	u.do("", "a score or force beyond the rules; press A")
	u.do("aBoard 2\r", "! Empire 2 had a score of")
	u.press("deEmpire 2\ry\r", "All is well")
	u.do("osy", "Scripts are forbidden")
	u.do("osy", "Scripts are allowed")
}

func TestABoardWithAMailerIsNotToldToRunTheLink(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 1)
	for _, routes := range []string{"default_outbox = 'out'", "link = [{node = 9, outbox = 'out'}]", ""} {
		s := l.Install()
		s.Must(s.Join(l.Invite(galaxy.Invite{Name: s.Config().BBS.Name, Hub: "127.0.0.1:4021"})))
		l.Settle()
		s.Rewrite("default_outbox = 'out'", routes)
		Equal(t, "advice to run gd link with "+routes, strings.Contains(consoleOf(s).do(""), "d link is not running"), routes == "")
	}
}

func TestAReportIsDealtWithOnBothBoardsConsoles(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 2)
	home, away := consoleOf(l.Node(1)), consoleOf(l.Node(2))
	l.Node(2).Do("Empire 2", game.Write{To: l.Node(2).Ref("Empire 1"), Text: "Something vile."})
	l.Settle()
	l.Node(1).Must(l.Node(1).Visit("Empire 1").Report(galaxy.Reportable{Letter: l.Node(1).Notices("Empire 1")[0].ID}))

	home.do("", "1 report of abuse is open; press R")
	if screen := home.do("r\r", "> Something vile.", "[M]ute", "[P]ass on"); strings.Contains(screen, "[B]an") {
		t.Error("a ban is offered for another board's caller")
	}
	home.press("my", "Muted Empire 2")
	home.press("\rpYours, I think.\r", "on its way to the sysop of Board 2")
	home.do("", "All is well")
	l.Settle()

	away.do("r\r", "Yours, I think.", "> Something vile.")
	away.press("by", "Banned")
	away.press("\raDealt with.\r", "on its way to the sysop of Board 1")
	away.do("r\rd", "dismissed")
	away.do("cb", "Empire 2")
	l.Settle()

	home.do("", "unread; press Y")
	home.do("y\r", "> Dealt with.")
	home.do("cm\ry", "Empire 2 is heard again")
	home.do("cm\rEmpire 1\ry", "Muted Empire 1")
	home.do("b\rwThank you.\r", "on its way")
	home.press("\r", "All is well")
}
