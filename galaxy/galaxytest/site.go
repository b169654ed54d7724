// Package galaxytest sets up boards and leagues, with real folders and databases,
// for the tests of galaxy and the packages beneath it.
//
// The package is the program's own and may change.
package galaxytest

import (
	"bytes"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/data/datatest"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/gal"
)

const (
	TestLeague = 21
	TestGameID = 4242
	OneDay     = 24 * time.Hour
)

// TestClock stands still until it is moved.
type TestClock struct {
	mu sync.Mutex
	At time.Time
}

func NewClock() *TestClock { return &TestClock{At: time.Date(2030, 1, 15, 12, 0, 0, 0, time.UTC)} }

func (c *TestClock) Now() time.Time {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.At
}

func (c *TestClock) Advance(by time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.At = c.At.Add(by)
}

// Site is an install with real folders and a real database.
type Site struct {
	*galaxy.Galaxy
	T      *testing.T
	Dir    string
	Toml   string
	Clock  *TestClock
	Logged bytes.Buffer
	files  int
	skew   *atomic.Int64 // see SetClockWrong

	noDailyBackups bool
}

// Scratch is a folder in memory where there is one: these tests commit
// thousands of times, and none of them pulls the plug.
func Scratch(t *testing.T) string {
	dir, err := os.MkdirTemp("/dev/shm", "galaxy-test-")
	if err != nil {
		return t.TempDir()
	}
	t.Cleanup(func() { os.RemoveAll(dir) })
	return dir
}

func NewSite(t *testing.T, clock *TestClock, toml string) *Site {
	t.Helper()
	return install(&Site{T: t, Dir: Scratch(t), Toml: toml, Clock: clock})
}

// NewSiteWithoutBackups takes no daily ones, which spares a test of many days a third of its time.
func NewSiteWithoutBackups(t *testing.T, clock *TestClock, toml string) *Site {
	t.Helper()
	return install(&Site{T: t, Dir: Scratch(t), Toml: toml, Clock: clock, noDailyBackups: true})
}

func install(s *Site) *Site {
	s.T.Helper()
	s.Open()
	league := s.Config().League
	for _, link := range league.Links {
		s.Must(os.MkdirAll(Got(league.Routes().Outbox(link.Node)), 0o777))
	}
	for _, dir := range []string{"in", "out"} {
		s.Must(os.MkdirAll(s.Path(dir), 0o777))
	}
	s.T.Cleanup(func() { s.Close() })
	return s
}

const LoneTOML = "[bbs]\nname = 'Lone'\ntime_zone = 'UTC'\n[game]\nrules = 'classic'\nturns_in_protection = 0\n"

// LeagueTOML is a board of a classic league in which everything leaves by "out".
func LeagueTOML(format string, node, boards int) string {
	toml := fmt.Sprintf("[bbs]\nname = 'Board %d'\ntime_zone = 'UTC'\n[game]\nturns_per_day = 15\nturns_in_protection = 0\n"+
		"[league]\nenabled = true\nformat = '%s'\nnumber = %d\nnode = %[1]d\ngame_id = %[4]d\n", node, format, TestLeague,
		TestGameID)
	for other := 1; other <= boards; other++ {
		if other != node {
			toml += LinkTOML(other)
		}
	}
	return toml
}

func LinkTOML(node int) string {
	return fmt.Sprintf("[[league.link]]\nnode = %d\nname = 'Board %[1]d'\n", node)
}

// LeagueSite is one board of three, whose neighbours the test plays.
func LeagueSite(t *testing.T, format string, node int) *Site {
	t.Helper()
	return NewSite(t, NewClock(), LeagueTOML(format, node, 3))
}

func BothFormats(t *testing.T, test func(t *testing.T, format string)) {
	t.Parallel()
	for _, format := range []string{gal.V9, gal.V10} {
		t.Run(format, func(t *testing.T) { test(t, format) })
	}
}

func (s *Site) Must(err error) {
	s.T.Helper()
	if err != nil {
		s.T.Fatal(err)
	}
}

// Got unwraps a result that the test has no reason to doubt.
func Got[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func Equal[T comparable](t *testing.T, what string, have, want T) {
	t.Helper()
	if have != want {
		t.Fatalf("%s: got %+v, want %+v", what, have, want)
	}
}

func Mentions(t *testing.T, what, text, want string) {
	t.Helper()
	if !strings.Contains(text, want) {
		t.Fatalf("%s: %q is not in %q", what, want, text)
	}
}

func (s *Site) Path(name string) string { return filepath.Join(s.Dir, name) }

func (s *Site) Options() galaxy.Options {
	return galaxy.Options{Now: s.machineTime, TrustClock: s.skew == nil, Seed: 7, NoDailyBackups: s.noDailyBackups,
		Log: slog.New(slog.NewTextHandler(&s.Logged, nil))}
}

func (s *Site) Open() {
	s.T.Helper()
	cfg, err := config.Parse(s.Path("gd.toml"), s.Toml)
	s.Must(err)
	s.Galaxy, err = galaxy.Open(cfg, s.Options())
	s.Must(err)
}

// Rewrite edits gd.toml, and opens the game again as the next command would.
func (s *Site) Rewrite(old, replacement string) {
	s.T.Helper()
	Mentions(s.T, "gd.toml", s.Toml, old)
	s.Must(s.Close())
	s.Toml = strings.Replace(s.Toml, old, replacement, 1)
	s.Open()
}

func (s *Site) Found(name string) *galaxy.Visit {
	s.T.Helper()
	v := s.Visit(name)
	s.Must(v.Found(name))
	return v
}

func (s *Site) Visit(empire string) *galaxy.Visit {
	return Got(s.Enter(galaxy.Caller{Alias: "Ruler of " + empire}))
}

// Set changes an empire as a database editor would: no news tells of it, and no league is told.
func (s *Site) Set(name string, change func(*game.Empire)) {
	s.T.Helper()
	s.Must(s.Stage(name, change))
}

func (s *Site) Empire(name string) galaxy.EmpireDetails { return Got(s.EmpireDetails(name)) }

func (s *Site) Maint() galaxy.Summary {
	s.T.Helper()
	summary, err := s.Maintain(nil)
	s.Must(err)
	return summary
}

// MaintWant runs maintenance and checks what it did with the inbox.
func (s *Site) MaintWant(want galaxy.Summary) {
	s.T.Helper()
	summary := s.Maint()
	summary.Sent = want.Sent
	if summary != want {
		s.T.Fatalf("maintenance: got %+v, want %+v\n%s", summary, want, &s.Logged)
	}
}

// Launch sends an armada of troops and ends the turn without its upkeep.
func (s *Site) Launch(from string, node int, victim string, troops int64) {
	s.T.Helper()
	s.Set(from, func(e *game.Empire) { e.Used = game.Used{} })
	_, err := s.Visit(from).Do(game.Attack{Target: game.Ref{Node: node, Name: victim}, Forces: game.Forces{Troops: troops}})
	s.Must(err)
}

// From starts a packet that another board writes to this one now.
func (s *Site) From(node uint32, kind gal.Type, player, victim string) gal.Packet {
	return gal.Packet{Version: s.Config().League.Format, League: TestLeague, Dest: uint32(s.Config().League.Node),
		GameID: TestGameID,
		Type:   kind, From: node, Player: player, Victim: victim, Created: uint32(s.Clock.Now().Unix()), TurnsPerDay: 15}
}

func With(p gal.Packet, change func(*gal.Packet)) gal.Packet {
	change(&p)
	return p
}

// Arrive puts packets in the inbox, each under a new name.
func (s *Site) Arrive(packets ...gal.Packet) {
	for _, p := range packets {
		s.files++
		s.ArriveAs(fmt.Sprintf("%08X.GAL", s.files), Got(p.Encode()))
	}
}

func (s *Site) ArriveAs(name string, content []byte) {
	s.T.Helper()
	s.Must(os.WriteFile(filepath.Join(s.Config().League.Inbox, name), content, 0o666))
}

// FilesIn lists a folder as a mailer sees it.
func (s *Site) FilesIn(dir string) (names []string) {
	for _, entry := range Got(os.ReadDir(s.Path(dir))) {
		if !entry.IsDir() {
			names = append(names, entry.Name())
		}
	}
	return names
}

// Collect empties the outbox, and returns the packets of one type, or all for 0.
func (s *Site) Collect(kind gal.Type) (packets []gal.Packet) {
	for _, name := range s.FilesIn("out") {
		path := filepath.Join(s.Path("out"), name)
		if p := Got(gal.Decode(Got(os.ReadFile(path)))); kind == 0 || p.Type == kind {
			packets = append(packets, p)
		}
		s.Must(os.Remove(path))
	}
	return packets
}

func (s *Site) Only(kind gal.Type) gal.Packet {
	s.T.Helper()
	packets := s.Collect(kind)
	Equal(s.T, kind.String()+" packets sent", len(packets), 1)
	return packets[0]
}

func (s *Site) ScoreOf(name string) int64 {
	for _, row := range Got(s.LeagueScores()) {
		if row.Name == name {
			return row.Score
		}
	}
	return -1
}

// Settle carries packets straight to their boards until no more are written.
func Settle(sites ...*Site) {
	for moved := true; moved; {
		moved = false
		for _, from := range sites {
			from.Maint()
			for _, p := range from.Collect(0) {
				for _, to := range sites {
					if to.Config().League.Node == int(p.Dest) {
						to.Arrive(p)
						moved = true
					}
				}
			}
		}
	}
}

// Damage does to the database what the program never would.
func Damage(t *testing.T, s *Site, statement string) {
	t.Helper()
	s.Must(datatest.Exec(s.Config().BBS.DataDir, statement))
}

func ScoreFrom(s *Site, node uint32, name string, score uint32) gal.Packet {
	return With(s.From(node, gal.Score, name, ""), func(p *gal.Packet) { p.Score = score })
}

func ResultFor(s *Site, outcome, troops, credits uint32) gal.Packet {
	return With(s.From(3, gal.Result, "Vega", "Draco"),
		func(p *gal.Packet) { p.Score, p.Troops, p.PlunderCredits = outcome, troops, credits })
}

func VegaWithFleets(t *testing.T, troops ...int64) *Site {
	s := LeagueSite(t, gal.V9, 2)
	s.Found("Vega")
	for _, n := range troops {
		s.Launch("Vega", 3, "Draco", n)
	}
	return s
}

func ThreeBoards(t *testing.T, format string) (one, two, three *Site) {
	clock := NewClock()
	var sites []*Site
	for node := 1; node <= 3; node++ {
		sites = append(sites, NewSite(t, clock, LeagueTOML(format, node, 3)))
		sites[node-1].Found(fmt.Sprint("Empire ", node))
	}
	Settle(sites...)
	return sites[0], sites[1], sites[2]
}

func (s *Site) LeagueTable() string {
	var lines []string
	for _, row := range Got(s.LeagueScores()) {
		lines = append(lines, fmt.Sprint(row.Name, " ", row.BBS, " ", row.Score))
	}
	return strings.Join(lines, "; ")
}

func (s *Site) Nodes() string {
	var nodes []int
	for _, b := range Got(s.Boards()) {
		nodes = append(nodes, b.Node)
	}
	return fmt.Sprint(nodes)
}

const DynastyTOML = "[bbs]\nname = 'Lone'\ntime_zone = 'UTC'\n[game]\nseason_days = 10\ncomputer_empires = 3\n"

func (s *Site) Computers() (n int) {
	for _, row := range Got(s.BoardScores()) {
		if row.Computer {
			n++
		}
	}
	return n
}
