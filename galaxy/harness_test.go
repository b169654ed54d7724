package galaxy

import (
	"bytes"
	"database/sql"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/gal"
)

const (
	testLeague = 21
	testGameID = 4242
	oneDay     = 24 * time.Hour
)

// testClock stands still until it is moved.
type testClock struct {
	mu sync.Mutex
	at time.Time
}

func newClock() *testClock { return &testClock{at: time.Date(2030, 1, 15, 12, 0, 0, 0, time.UTC)} }

func (c *testClock) now() time.Time {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.at
}

func (c *testClock) advance(by time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.at = c.at.Add(by)
}

// site is an install with real folders and a real database.
type site struct {
	*Galaxy
	t      *testing.T
	dir    string
	toml   string
	clock  *testClock
	logged bytes.Buffer
	files  int
}

// scratch is a folder in memory where there is one: these tests commit
// thousands of times, and none of them pulls the plug.
func scratch(t *testing.T) string {
	dir, err := os.MkdirTemp("/dev/shm", "galaxy-test-")
	if err != nil {
		return t.TempDir()
	}
	t.Cleanup(func() { os.RemoveAll(dir) })
	return dir
}

func newSite(t *testing.T, clock *testClock, toml string) *site {
	t.Helper()
	s := &site{t: t, dir: scratch(t), toml: toml, clock: clock}
	s.open()
	league := s.config.League
	for _, link := range league.Links {
		outbox, err := league.Routes().Outbox(link.Node)
		s.must(err)
		s.must(os.MkdirAll(outbox, 0o777))
	}
	for _, dir := range []string{"in", "out"} {
		s.must(os.MkdirAll(s.path(dir), 0o777))
	}
	t.Cleanup(func() { s.Close() })
	return s
}

const loneTOML = "[bbs]\nname = 'Lone'\ntime_zone = 'UTC'\n[game]\nrules = 'classic'\nturns_in_protection = 0\n"

// leagueTOML is a board of a classic league in which everything leaves by "out".
func leagueTOML(format string, node, boards int) string {
	toml := fmt.Sprintf("[bbs]\nname = 'Board %d'\ntime_zone = 'UTC'\n[game]\nturns_per_day = 15\nturns_in_protection = 0\n"+
		"[league]\nenabled = true\nformat = '%s'\nnumber = %d\nnode = %[1]d\ngame_id = %[4]d\n", node, format, testLeague, testGameID)
	for other := 1; other <= boards; other++ {
		if other != node {
			toml += linkTOML(other)
		}
	}
	return toml
}

func linkTOML(node int) string {
	return fmt.Sprintf("[[league.link]]\nnode = %d\nname = 'Board %[1]d'\n", node)
}

// leagueSite is one board of three, whose neighbours the test plays.
func leagueSite(t *testing.T, format string, node int) *site {
	t.Helper()
	return newSite(t, newClock(), leagueTOML(format, node, 3))
}

func bothFormats(t *testing.T, test func(t *testing.T, format string)) {
	t.Parallel()
	for _, format := range []string{gal.V9, gal.V10} {
		t.Run(format, func(t *testing.T) { test(t, format) })
	}
}

func (s *site) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

// got unwraps a result that the test has no reason to doubt.
func got[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func equal[T comparable](t *testing.T, what string, have, want T) {
	t.Helper()
	if have != want {
		t.Fatalf("%s: got %+v, want %+v", what, have, want)
	}
}

func mentions(t *testing.T, what, text, want string) {
	t.Helper()
	if !strings.Contains(text, want) {
		t.Fatalf("%s: %q is not in %q", what, want, text)
	}
}

func (s *site) path(name string) string { return filepath.Join(s.dir, name) }

func (s *site) options() Options {
	return Options{Now: s.clock.now, Seed: 7, Log: slog.New(slog.NewTextHandler(&s.logged, nil))}
}

func (s *site) open() {
	s.t.Helper()
	cfg, err := config.Parse(s.path("gd.toml"), s.toml)
	s.must(err)
	s.Galaxy, err = Open(cfg, s.options())
	s.must(err)
}

// rewrite edits gd.toml, and opens the game again as the next command would.
func (s *site) rewrite(old, replacement string) {
	s.t.Helper()
	mentions(s.t, "gd.toml", s.toml, old)
	s.must(s.Close())
	s.toml = strings.Replace(s.toml, old, replacement, 1)
	s.open()
}

func (s *site) found(name string) *Visit {
	s.t.Helper()
	v := s.visit(name)
	s.must(v.Found(name))
	return v
}

func (s *site) visit(empire string) *Visit { return got(s.Enter(Caller{Alias: "Ruler of " + empire})) }

func (s *site) set(name string, change func(*game.Empire)) {
	s.t.Helper()
	s.must(s.Edit(name, Edit{Change: func(e *game.Empire) (string, error) { change(e); return "a test", nil }}))
}

func (s *site) empire(name string) Dossier { return got(s.Dossier(name)) }

func (s *site) maint() Summary {
	s.t.Helper()
	summary, err := s.Maintain(nil)
	s.must(err)
	return summary
}

// maintWant runs maintenance and checks what it did with the inbox.
func (s *site) maintWant(want Summary) {
	s.t.Helper()
	summary := s.maint()
	summary.Sent = want.Sent
	if summary != want {
		s.t.Fatalf("maintenance: got %+v, want %+v\n%s", summary, want, &s.logged)
	}
}

// launch sends an armada of troops and ends the turn without its upkeep.
func (s *site) launch(from string, node int, victim string, troops int64) {
	s.t.Helper()
	s.set(from, func(e *game.Empire) { e.Used = game.Used{} })
	_, err := s.visit(from).Do(game.Attack{Target: game.Ref{Node: node, Name: victim}, Forces: game.Forces{Troops: troops}})
	s.must(err)
}

// from starts a packet that another board writes to this one now.
func (s *site) from(node uint32, kind gal.Type, player, victim string) gal.Packet {
	return gal.Packet{Version: s.config.League.Format, League: testLeague, Dest: uint32(s.config.League.Node), GameID: testGameID,
		Type: kind, From: node, Player: player, Victim: victim, Created: uint32(s.clock.now().Unix()), TurnsPerDay: 15}
}

func with(p gal.Packet, change func(*gal.Packet)) gal.Packet {
	change(&p)
	return p
}

// arrive puts packets in the inbox, each under a new name.
func (s *site) arrive(packets ...gal.Packet) {
	for _, p := range packets {
		s.files++
		s.arriveAs(fmt.Sprintf("%08X.GAL", s.files), got(p.Encode()))
	}
}

func (s *site) arriveAs(name string, content []byte) {
	s.t.Helper()
	s.must(os.WriteFile(filepath.Join(s.config.League.Inbox, name), content, 0o666))
}

// filesIn lists a folder as a mailer sees it.
func (s *site) filesIn(dir string) (names []string) {
	for _, entry := range got(os.ReadDir(s.path(dir))) {
		if !entry.IsDir() {
			names = append(names, entry.Name())
		}
	}
	return names
}

// collect empties the outbox, and returns the packets of one type, or all for 0.
func (s *site) collect(kind gal.Type) (packets []gal.Packet) {
	for _, name := range s.filesIn("out") {
		path := filepath.Join(s.path("out"), name)
		if p := got(gal.Decode(got(os.ReadFile(path)))); kind == 0 || p.Type == kind {
			packets = append(packets, p)
		}
		s.must(os.Remove(path))
	}
	return packets
}

func (s *site) only(kind gal.Type) gal.Packet {
	s.t.Helper()
	packets := s.collect(kind)
	equal(s.t, kind.String()+" packets sent", len(packets), 1)
	return packets[0]
}

func (s *site) scoreOf(name string) int64 {
	for _, row := range got(s.LeagueScores()) {
		if row.Name == name {
			return row.Score
		}
	}
	return -1
}

// settle carries packets straight to their boards until no more are written.
func settle(sites ...*site) {
	for moved := true; moved; {
		moved = false
		for _, from := range sites {
			from.maint()
			for _, p := range from.collect(0) {
				for _, to := range sites {
					if to.config.League.Node == int(p.Dest) {
						to.arrive(p)
						moved = true
					}
				}
			}
		}
	}
}

// damage does to the database what the program never would.
func damage(t *testing.T, s *site, statement string) {
	t.Helper()
	db := got(sql.Open("sqlite3", data.Path(s.config.BBS.DataDir)))
	defer db.Close()
	got(db.Exec(statement))
}

func scoreFrom(s *site, node uint32, name string, score uint32) gal.Packet {
	return with(s.from(node, gal.Score, name, ""), func(p *gal.Packet) { p.Score = score })
}

func resultFor(s *site, outcome, troops, credits uint32) gal.Packet {
	return with(s.from(3, gal.Result, "Vega", "Draco"), func(p *gal.Packet) { p.Score, p.Troops, p.PlunderCredits = outcome, troops, credits })
}

func vegaWithFleets(t *testing.T, troops ...int64) *site {
	s := leagueSite(t, gal.V9, 2)
	s.found("Vega")
	for _, n := range troops {
		s.launch("Vega", 3, "Draco", n)
	}
	return s
}

func threeBoards(t *testing.T, format string) (one, two, three *site) {
	clock := newClock()
	var sites []*site
	for node := 1; node <= 3; node++ {
		sites = append(sites, newSite(t, clock, leagueTOML(format, node, 3)))
		sites[node-1].found(fmt.Sprint("Empire ", node))
	}
	settle(sites...)
	return sites[0], sites[1], sites[2]
}

func (s *site) leagueTable() string {
	var lines []string
	for _, row := range got(s.LeagueScores()) {
		lines = append(lines, fmt.Sprint(row.Name, " ", row.BBS, " ", row.Score))
	}
	return strings.Join(lines, "; ")
}

func (s *site) nodes() string {
	var nodes []int
	for _, b := range got(s.Boards()) {
		nodes = append(nodes, b.Node)
	}
	return fmt.Sprint(nodes)
}

const dynastyTOML = "[bbs]\nname = 'Lone'\ntime_zone = 'UTC'\n[game]\nseason_days = 10\ncomputer_empires = 3\n"

func (s *site) computers() (n int) {
	for _, row := range got(s.BoardScores()) {
		if row.Computer {
			n++
		}
	}
	return n
}
