package rig

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"syscall"

	"galacticdynasty/gd/sysop/demo"
)

// Link is a running "gd link".
type Link struct {
	Cmd *exec.Cmd

	board  *Board
	output string // a file of the board's
}

// StartLink starts "gd link", and waits for its first line.
func (b *Board) StartLink() *Link {
	b.t.Helper()
	l := &Link{Cmd: b.Command("link"), board: b, output: "link.out"}
	output, err := os.Create(b.Path(l.output))
	check(b.t, err)
	defer output.Close()
	l.Cmd.Stdout, l.Cmd.Stderr = output, output
	check(b.t, l.Cmd.Start())
	b.t.Cleanup(func() {
		if l.Cmd.ProcessState == nil {
			l.Kill()
		}
	})
	l.WaitFor("the hub")
	return l
}

// Output is all that the link has printed.
func (l *Link) Output() string { return l.board.Read(l.output) }

// WaitFor waits until the link's latest line holds text.
func (l *Link) WaitFor(text string) {
	l.board.t.Helper()
	Eventually(linkFailer{l.board.t, l}, fmt.Sprintf("%s's link to say %q", l.board.Name, text), func() bool {
		lines := strings.Split(strings.TrimSpace(l.Output()), "\n")
		return strings.Contains(lines[len(lines)-1], text)
	})
}

// linkFailer adds a link's output to a failure.
type linkFailer struct {
	T
	link *Link
}

func (s linkFailer) Fatalf(format string, args ...any) {
	s.Helper()
	s.T.Fatalf("%s; it has said:\n%s", fmt.Sprintf(format, args...), s.link.Output())
}

// WaitLive waits until the link sees that many other boards.
func (l *Link) WaitLive(others int) {
	l.board.t.Helper()
	l.WaitFor(fmt.Sprintf(": %d other board", others))
}

// Stop sends SIGTERM, and waits for the link to end well.
func (l *Link) Stop() {
	l.board.t.Helper()
	check(l.board.t, l.Cmd.Process.Signal(syscall.SIGTERM))
	if err := l.Cmd.Wait(); err != nil {
		l.board.t.Fatalf("gd link: %v\n%s", err, l.Output())
	}
}

// Kill is kill -9.
func (l *Link) Kill() {
	l.board.t.Helper()
	check(l.board.t, l.Cmd.Process.Kill())
	_ = l.Cmd.Wait() // it was killed
}

// LiveLeague is a sealed league on the live link alone, with node 1 as its hub.
type LiveLeague struct {
	League
	Links map[int]*Link // by node
	// Hub is where node 1 listens, and Via the address that invitations give.
	Hub, Via string

	game string
}

// NewLiveLeague founds a league and starts its hub. game is the body of each [game] section.
func NewLiveLeague(t T, game string) *LiveLeague {
	t.Helper()
	l := &LiveLeague{League: League{Clock: NewClock(), t: t}, Links: map[int]*Link{}, game: game}
	hub := l.Install()
	hub.Write("gd.toml", hub.Read("gd.toml")+"listen = \"127.0.0.1:0\"\n")
	hub.Run("league", "create")
	l.Start(1)
	_, rest, _ := strings.Cut(l.Links[1].Output(), " on ")
	l.Hub, _, _ = strings.Cut(rest, ": ")
	l.Via = l.Hub
	hub.Edit("gd.toml", "127.0.0.1:0", l.Hub)
	return l
}

// Install makes the next board, with seeded dice and a gd.toml that ends in [league].
func (l *LiveLeague) Install() *Board {
	l.t.Helper()
	node := len(l.Boards) + 1
	b := NewBoard(l.t, fmt.Sprintf("[bbs]\nname = %q\ndata_dir = \"save\"\n[game]\n%s\n[league]\n", demo.BoardName(node), l.game))
	b.Name, b.Node, b.Clock = demo.BoardName(node), node, l.Clock
	check(l.t, b.Open().Close())
	l.Boards = append(l.Boards, b)
	return b
}

// Invite returns the line that invites a board.
func (l *LiveLeague) Invite(b *Board) string {
	l.t.Helper()
	return strings.TrimSpace(l.Node(1).Run("league", "invite", b.Name, "--hub", l.Via))
}

// Start starts a board's link.
func (l *LiveLeague) Start(node int) *Link {
	l.t.Helper()
	l.Links[node] = l.Node(node).StartLink()
	return l.Links[node]
}

// Grow has boards join until there are that many, and waits until all are live.
func (l *LiveLeague) Grow(boards int) {
	l.t.Helper()
	for len(l.Boards) < boards {
		b := l.Install()
		b.Run("league", "join", l.Invite(b))
		l.Start(b.Node)
	}
	l.WaitLive()
}

// WaitLive waits until every board sees every other live, and on its roster.
func (l *LiveLeague) WaitLive() {
	l.t.Helper()
	for _, b := range l.Boards {
		l.Links[b.Node].WaitLive(len(l.Boards) - 1)
		Eventually(l.t, b.Name+" to have the whole roster", func() bool { return len(b.Status().Boards) == len(l.Boards)-1 })
	}
}

// Status is what "gd league status --json" prints.
type Status struct {
	LinkRunning bool `json:"link_running"`
	SetAside    int  `json:"set_aside"`
	Warnings    []string
	Boards      []BoardStatus
}

// BoardStatus is another board in a Status.
type BoardStatus struct {
	Node, Waiting int
	Live          bool
	RoundTripMS   int `json:"round_trip_ms"`
}

// Status returns the league as this board sees it.
func (b *Board) Status() Status {
	b.t.Helper()
	return JSON[Status](b, "league", "status", "--json")
}

// Of returns what is known of a node, or the zero value.
func (s Status) Of(node int) BoardStatus {
	for _, b := range s.Boards {
		if b.Node == node {
			return b
		}
	}
	return BoardStatus{}
}

// AwaitScore waits until the board's league table has an empire with the score it has at home.
func (b *Board) AwaitScore(home *Board, empire string) {
	b.t.Helper()
	want := home.Empire(empire).Score
	Eventually(b.t, fmt.Sprintf("%s to hear that %s has %d", b.Name, empire, want), func() bool {
		for _, row := range b.LeagueScores() {
			if row.Empire == empire {
				return row.Score == want
			}
		}
		return false
	})
}
