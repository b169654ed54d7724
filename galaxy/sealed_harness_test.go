package galaxy

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/sealed"
)

// star is a sealed league whose mail all passes through node 1.
type star struct {
	t     *testing.T
	clock *testClock
	sites []*site // node 1 first
}

// hop is a packet on its way to a board's inbox.
type hop struct {
	to     int
	packet []byte
}

func sealedTOML(node int) string {
	return fmt.Sprintf("[bbs]\nname = 'Board %d'\ntime_zone = 'UTC'\n"+
		"[game]\nturns_in_protection = 0\ncomputer_empires = 0\nseason_days = 90\n[league]\ninbox = 'in'\ndefault_outbox = 'out'\n", node)
}

// newStar founds a league, and gives each board an empire called "Empire N".
func newStar(t *testing.T, boards int) *star {
	t.Helper()
	l := &star{t: t, clock: newClock()}
	got(l.install().CreateLeague(Founding{Name: "the Rim", Number: testLeague}))
	for range boards - 1 {
		s := l.install()
		s.must(s.Join(l.invite(Invite{Name: s.config.BBS.Name})))
	}
	for i, s := range l.sites {
		s.settle(fmt.Sprint("Empire ", i+1))
	}
	l.settle()
	return l
}

func (l *star) install() *site {
	l.sites = append(l.sites, newSite(l.t, l.clock, sealedTOML(len(l.sites)+1)))
	return l.sites[len(l.sites)-1]
}

func (l *star) node(n int) *site { return l.sites[n-1] }

func (l *star) invite(i Invite) sealed.Invitation {
	return got(sealed.ParseInvitation(got(l.node(1).Invite(i)).Line))
}

const startingTroops = 1000

// settle founds an empire that can fight, spy and give.
func (s *site) settle(name string) {
	s.found(name)
	s.set(name, func(e *game.Empire) { e.Troops, e.Spies, e.Credits, e.Food = startingTroops, 5, 1_000_000, 5000 })
}

// takeOutbox empties the board's outbox.
func (s *site) takeOutbox() (packets [][]byte) {
	for _, name := range s.filesIn("out") {
		path := filepath.Join(s.path("out"), name)
		packets = append(packets, got(os.ReadFile(path)))
		s.must(os.Remove(path))
	}
	return packets
}

func (s *site) drop(packets ...[]byte) {
	for _, packet := range packets {
		s.files++
		s.arriveAs(fmt.Sprintf("%08X.GAL", s.files), packet)
	}
}

// pickUp takes what a board has to send, addressed to its next hop.
func (l *star) pickUp(node int) (hops []hop) {
	for _, packet := range l.node(node).takeOutbox() {
		to := 1
		if node == 1 {
			to = got(sealed.Peek(packet)).Dest
		}
		hops = append(hops, hop{to, packet})
	}
	return hops
}

// settle runs maintenance and carries mail until no more is written, and counts
// the packets. Those for the boards named are lost.
func (l *star) settle(cutOff ...int) (carried int) {
	l.t.Helper()
	for range 30 {
		before := carried
		for i, s := range l.sites {
			if slices.Contains(cutOff, i+1) {
				continue
			}
			s.maint()
			for _, h := range l.pickUp(i + 1) {
				if carried++; !slices.Contains(cutOff, h.to) && h.to <= len(l.sites) {
					l.node(h.to).drop(h.packet)
				}
			}
		}
		if carried == before {
			return carried
		}
	}
	l.t.Fatal("the league never goes quiet")
	return 0
}

// later settles once every wait for a resend has run out.
func (l *star) later() {
	l.t.Helper()
	l.clock.advance(answerPoll + time.Minute)
	l.settle()
}

// ref addresses an empire as this board's league table has it.
func (s *site) ref(name string) game.Ref {
	s.t.Helper()
	for _, row := range got(s.LeagueScores()) {
		if row.Name == name {
			return row.Ref
		}
	}
	s.t.Fatalf("%s has not heard of %s\n%s", s.config.BBS.Name, name, &s.logged)
	return game.Ref{}
}

func (s *site) do(empire string, action game.Action) Outcome {
	s.t.Helper()
	out, err := s.visit(empire).Do(action)
	s.must(err)
	return out
}

func (s *site) attack(from, victim string, troops int64) {
	s.t.Helper()
	s.do(from, game.Attack{Target: s.ref(victim), Forces: game.Forces{Troops: troops}})
}

// offerFood puts some in escrow, and returns its price.
func (s *site) offerFood(from string, to game.Ref) int64 {
	s.t.Helper()
	each, _ := got(s.visit(from).View()).State.PriceRange(game.Food)
	s.do(from, game.Offer{To: to, Item: game.Food, Count: 20, Each: each})
	return 20 * each
}

func (s *site) notices(empire string) []Dispatch {
	id := s.empire(empire).ID
	return got(data.Read(s.store, func(db *data.Tx) ([]Dispatch, error) { return db.Dispatches(id, 1<<20) }))
}

// told counts an empire's dispatches that mention some text.
func (s *site) told(empire, text string) (n int) {
	for _, d := range s.notices(empire) {
		if strings.Contains(d.Text, text) {
			n++
		}
	}
	return n
}

func (s *site) battles(empire string) (battles []*game.Battle) {
	for _, d := range s.notices(empire) {
		if d.Battle != nil {
			battles = append(battles, d.Battle)
		}
	}
	return battles
}

func (s *site) openEvents() (n int) {
	for _, count := range got(data.Read(s.store, (*data.Tx).OpenEvents)) {
		n += count
	}
	return n
}

func (s *site) fullTable() string {
	var text strings.Builder
	for _, row := range got(s.LeagueScores()) {
		fmt.Fprintln(&text, row.Rank, row.Name, row.BBS, row.Score, row.Protected, row.Computer)
	}
	return text.String()
}

// atRest checks that nothing is in flight and that all tables agree.
func (l *star) atRest() {
	l.t.Helper()
	want := l.node(1).fullTable()
	for _, s := range l.sites {
		name := s.config.BBS.Name
		equal(l.t, name+"'s table", s.fullTable(), want)
		equal(l.t, name+"'s fleets away", len(got(s.Flights())), 0)
		equal(l.t, name+"'s open events", s.openEvents(), 0)
	}
}

func (s *site) lastAside() string {
	s.t.Helper()
	aside := got(s.SetAside())
	if len(aside) == 0 {
		s.t.Fatal("nothing is set aside")
	}
	return aside[len(aside)-1].Reason
}

func (s *site) privateKey() sealed.PrivateKey {
	return got(sealed.LoadKey(keyFile(s.config, got(s.Membership()).Key)))
}

// restoreFrom goes back to a backup as "gd restore" does.
func (s *site) restoreFrom(backup string) {
	got(Restore(s.config, backup, s.options()))
}

func failsWith(t *testing.T, err error, want string) {
	t.Helper()
	mentions(t, "the error", fmt.Sprint(err), want)
}
