package galaxytest

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/galaxy/sealedleague"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/sealed"
)

// Star is a sealed league whose mail all passes through node 1.
type Star struct {
	T     *testing.T
	Clock *TestClock
	Sites []*Site // node 1 first
}

// Hop is a packet on its way to a board's inbox.
type Hop struct {
	To     int
	Packet []byte
}

func SealedTOML(node int) string {
	return fmt.Sprintf("[bbs]\nname = 'Board %d'\ntime_zone = 'UTC'\n"+
		"[game]\nturns_in_protection = 0\ncomputer_empires = 0\nseason_days = 90\n[league]\ninbox = 'in'\ndefault_outbox = 'out'\n",
		node)
}

// NewStar founds a league, and gives each board an empire called "Empire N".
func NewStar(t *testing.T, boards int) *Star {
	t.Helper()
	l := &Star{T: t, Clock: NewClock()}
	Got(l.Install().CreateLeague(galaxy.Founding{Name: "the Rim", Number: TestLeague}))
	for range boards - 1 {
		s := l.Install()
		s.Must(s.Join(l.Invite(galaxy.Invite{Name: s.Config().BBS.Name})))
	}
	for i, s := range l.Sites {
		s.Settle(fmt.Sprint("Empire ", i+1))
	}
	l.Settle()
	return l
}

func (l *Star) Install() *Site {
	l.Sites = append(l.Sites, NewSite(l.T, l.Clock, SealedTOML(len(l.Sites)+1)))
	return l.Sites[len(l.Sites)-1]
}

func (l *Star) Node(n int) *Site { return l.Sites[n-1] }

func (l *Star) Invite(i galaxy.Invite) sealed.Invitation {
	return Got(sealed.ParseInvitation(Got(l.Node(1).Invite(i)).Line))
}

const StartingTroops = 1000

// Settle founds an empire that can fight, spy and give.
func (s *Site) Settle(name string) {
	s.Found(name)
	s.Set(name, func(e *game.Empire) { e.Troops, e.Spies, e.Credits, e.Food = StartingTroops, 5, 1_000_000, 5000 })
}

// TakeOutbox empties the board's outbox.
func (s *Site) TakeOutbox() (packets [][]byte) {
	for _, name := range s.FilesIn("out") {
		path := filepath.Join(s.Path("out"), name)
		packets = append(packets, Got(os.ReadFile(path)))
		s.Must(os.Remove(path))
	}
	return packets
}

func (s *Site) Drop(packets ...[]byte) {
	for _, packet := range packets {
		s.files++
		s.ArriveAs(fmt.Sprintf("%08X.GAL", s.files), packet)
	}
}

// PickUp takes what a board has to send, addressed to its next hop.
func (l *Star) PickUp(node int) (hops []Hop) {
	for _, packet := range l.Node(node).TakeOutbox() {
		to := 1
		if node == 1 {
			to = Got(sealed.Peek(packet)).Dest
		}
		hops = append(hops, Hop{to, packet})
	}
	return hops
}

// Settle runs maintenance and carries mail until no more is written, and counts
// the packets. Those for the boards named are lost.
func (l *Star) Settle(cutOff ...int) (carried int) {
	l.T.Helper()
	for range 30 {
		before := carried
		for i, s := range l.Sites {
			if slices.Contains(cutOff, i+1) {
				continue
			}
			s.Maint()
			for _, h := range l.PickUp(i + 1) {
				if carried++; !slices.Contains(cutOff, h.To) && h.To <= len(l.Sites) {
					l.Node(h.To).Drop(h.Packet)
				}
			}
		}
		if carried == before {
			return carried
		}
	}
	l.T.Fatal("the league never goes quiet")
	return 0
}

// Later settles once every wait for a resend has run out.
func (l *Star) Later() {
	l.T.Helper()
	l.Clock.Advance(sealedleague.AnswerPoll + time.Minute)
	l.Settle()
}

// Ref addresses an empire as this board's league table has it.
func (s *Site) Ref(name string) game.Ref {
	s.T.Helper()
	for _, row := range Got(s.LeagueScores()) {
		if row.Name == name {
			return row.Ref
		}
	}
	s.T.Fatalf("%s has not heard of %s\n%s", s.Config().BBS.Name, name, &s.Logged)
	return game.Ref{}
}

func (s *Site) Do(empire string, action game.Action) galaxy.ActionResult {
	s.T.Helper()
	out, err := s.Visit(empire).Do(action)
	s.Must(err)
	return out
}

func (s *Site) Attack(from, victim string, troops int64) {
	s.T.Helper()
	s.Do(from, game.Attack{Target: s.Ref(victim), Forces: game.Forces{Troops: troops}})
}

// OfferFood puts some in escrow, and returns its price.
func (s *Site) OfferFood(from string, to game.Ref) int64 {
	s.T.Helper()
	each, _ := Got(s.Visit(from).View()).State.PriceRange(game.Food)
	s.Do(from, game.Offer{To: to, Item: game.Food, Count: 20, Each: each})
	return 20 * each
}

func (s *Site) Notices(empire string) []galaxy.StoredNotice {
	id := s.Empire(empire).ID
	return Got(data.Read(s.Engine().Store, func(db *data.Tx) ([]galaxy.StoredNotice, error) { return db.Notices(id, 1<<20) }))
}

// Told counts an empire's notices that mention some text.
func (s *Site) Told(empire, text string) (n int) {
	for _, d := range s.Notices(empire) {
		if strings.Contains(d.Text, text) {
			n++
		}
	}
	return n
}

func (s *Site) Battles(empire string) (battles []*game.Battle) {
	for _, d := range s.Notices(empire) {
		if d.Battle != nil {
			battles = append(battles, d.Battle)
		}
	}
	return battles
}

func (s *Site) OpenEvents() (n int) {
	for _, count := range Got(data.Read(s.Engine().Store, (*data.Tx).OpenEvents)) {
		n += count
	}
	return n
}

// OpenDealings leaves out reports and results, of which bad mail always has some on their way.
func (s *Site) OpenDealings() int {
	n := s.OpenEvents()
	for _, kind := range []sealed.Kind{sealed.KindReport, sealed.KindResult} {
		n -= len(Got(data.Read(s.Engine().Store, func(db *data.Tx) ([]int, error) { return db.NodesOwed(kind) })))
	}
	return n
}

func (s *Site) FullTable() string {
	var text strings.Builder
	for _, row := range Got(s.LeagueScores()) {
		fmt.Fprintln(&text, row.Rank, row.Name, row.BBS, row.Score, row.Protected, row.Computer)
	}
	return text.String()
}

// AtRest checks that nothing is in flight and that all tables agree.
func (l *Star) AtRest() {
	l.T.Helper()
	want := l.Node(1).FullTable()
	for _, s := range l.Sites {
		name := s.Config().BBS.Name
		Equal(l.T, name+"'s table", s.FullTable(), want)
		Equal(l.T, name+"'s fleets away", len(Got(s.Flights())), 0)
		Equal(l.T, name+"'s open events", s.OpenEvents(), 0)
	}
}

func (s *Site) LastAside() string {
	s.T.Helper()
	aside := Got(s.SetAside())
	if len(aside) == 0 {
		s.T.Fatal("nothing is set aside")
	}
	return aside[len(aside)-1].Reason
}

func (s *Site) PrivateKey() sealed.PrivateKey {
	return Got(sealed.LoadKey(sealedleague.KeyFile(s.Config(), Got(s.Membership()).Key)))
}

// RestoreFrom goes back to a backup as "gd restore" does.
func (s *Site) RestoreFrom(backup string) {
	Got(galaxy.Restore(s.Config(), backup, s.Options()))
}

func FailsWith(t *testing.T, err error, want string) {
	t.Helper()
	Mentions(t, "the error", fmt.Sprint(err), want)
}
