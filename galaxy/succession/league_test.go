// Package succession tests a sealed league's change of coordinator, which packages sealedleague and closing carry out.
package succession

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/galaxy/closing"
	"galacticdynasty/gd/galaxy/engine"
	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/galaxy/wire"
	"galacticdynasty/gd/ibbs/sealed"
)

// league carries mail straight from board to board, within each island. What would leave an island is lost.
type league struct {
	*Star
	island map[int]int  // by node; all start on island 0
	off    map[int]bool // boards that do not run
	// With dice, a packet may be lost, late or repeated.
	dice *rand.Rand
	late []Hop
	maps map[int]*ledger
}

// newLeague has node 2 for its deputy. Edits are pairs of old and new text in every gd.toml.
func newLeague(t *testing.T, boards int, edits ...string) *league {
	t.Parallel()
	l := &league{Star: &Star{T: t, Clock: NewClock()}, island: map[int]int{}, off: map[int]bool{}, maps: map[int]*ledger{}}
	Got(l.install(edits...).CreateLeague(galaxy.Founding{Name: "the Rim", Number: TestLeague}))
	for range boards - 1 {
		s := l.install(edits...)
		s.Must(s.Join(l.Invite(galaxy.Invite{Name: s.Config().BBS.Name})))
	}
	l.settle()
	for i, s := range l.Sites {
		s.Settle(fmt.Sprint("Empire ", i+1))
	}
	l.Node(1).Must(l.Node(1).NameDeputy(2))
	l.settle()
	return l
}

func (l *league) install(edits ...string) *Site {
	node := len(l.Sites) + 1
	l.maps[node] = &ledger{}
	l.Sites = append(l.Sites, NewSiteWithoutBackups(l.T, l.Clock, strings.NewReplacer(edits...).Replace(SealedTOML(node))))
	return l.Node(node)
}

// round runs maintenance on some boards, or else on all, and counts the packets that they send.
func (l *league) round(nodes ...int) (sent int) {
	l.T.Helper()
	for i, s := range l.Sites {
		from := i + 1
		if l.off[from] || len(nodes) > 0 && !slices.Contains(nodes, from) {
			continue
		}
		s.Engine().Closer = &closing.Closer{Game: l.maps[from]}
		s.Maint()
		for _, packet := range s.TakeOutbox() {
			sent++
			if to := Got(sealed.Peek(packet)).Dest; to <= len(l.Sites) && !l.off[to] && l.island[to] == l.island[from] {
				l.carry(Hop{To: to, Packet: packet})
			}
		}
	}
	return sent
}

func (l *league) carry(h Hop) {
	if l.dice != nil && l.dice.IntN(4) == 0 {
		l.late = append(l.late, h)
	}
	if l.dice == nil || l.dice.IntN(3) > 0 {
		l.Node(h.To).Drop(h.Packet)
	}
}

func (l *league) deliverLate() {
	for _, h := range slices.Backward(l.late) {
		l.Node(h.To).Drop(h.Packet)
	}
	l.late = nil
}

func (l *league) settle() {
	l.T.Helper()
	for range 30 {
		if l.round() == 0 {
			return
		}
	}
	l.T.Fatal("the league never goes quiet")
}

// days passes each midnight, and then the longest grace.
func (l *league) days(count int) {
	l.T.Helper()
	for range count {
		l.Clock.Advance(OneDay - l.Clock.Now().Sub(l.Clock.Now().Truncate(OneDay)))
		l.settle()
		l.Clock.Advance(19 * time.Hour)
		l.settle()
	}
}

func (l *league) deputyTakesOver() {
	l.T.Helper()
	l.Node(2).Must(l.Node(2).TakeOver(true))
}

// agree checks that every running board has one coordinator, season, table and history of nights.
func (l *league) agree(coordinator int) {
	l.T.Helper()
	head := l.Node(coordinator)
	for i, s := range l.Sites {
		if name := s.Config().BBS.Name; !l.off[i+1] {
			Equal(l.T, name+"'s coordinator", Got(s.Membership()).CoordinatorNode(), coordinator)
			Equal(l.T, name+"'s season", Got(s.Membership()).Season, Got(head.Membership()).Season)
			Equal(l.T, name+"'s table", s.FullTable(), head.FullTable())
			Equal(l.T, name+"'s nights", history(s), history(head))
		}
	}
}

// agreeOnTheMap checks that what each board's game applied, less what it undid, is its history.
func (l *league) agreeOnTheMap() {
	l.T.Helper()
	for i, s := range l.Sites {
		Equal(l.T, s.Config().BBS.Name+"'s map", strings.Join(l.maps[i+1].nights, "; "), history(s))
	}
}

func history(s *Site) string {
	var lines []string
	for _, n := range Got(engine.Query(s.Engine(), func(t *engine.Tx) ([]wire.Night, error) { return closing.Nights(t, 0) })) {
		lines = append(lines, describe(n))
	}
	return strings.Join(lines, "; ")
}

func describe(n wire.Night) string { return fmt.Sprintf("%d by %d:%s", n.Number, n.Referee, n.Outcome) }

func results(s *Site) string {
	return fmt.Sprint(Got(engine.Query(s.Engine(), func(t *engine.Tx) ([]data.FinalEmpire, error) {
		r, _, err := t.DB.Results(data.SeasonKey{League: TestLeague, Season: 1})
		return r.Empires, err
	})))
}

// ledger is a night's game whose orders name their board and night.
type ledger struct{ nights []string }

func (*ledger) Freeze(t *engine.Tx, night int64) ([]byte, error) {
	return fmt.Appendf(nil, "%d.%d", t.Format.Seat().Node, night), nil
}

func (*ledger) Thaw(*engine.Tx, int64) error { return nil }

func (*ledger) Resolve(_ *engine.Tx, night wire.Night) (outcome []byte, _ error) {
	for _, side := range night.Sides {
		for _, sheet := range side.Sheets {
			outcome = fmt.Appendf(outcome, " %s", sheet.Orders)
		}
	}
	return outcome, nil
}

func (g *ledger) Apply(_ *engine.Tx, night wire.Night) error {
	g.nights = append(g.nights, describe(night))
	return nil
}

func (g *ledger) Undo(_ *engine.Tx, night wire.Night) error {
	last := len(g.nights) - 1
	if last < 0 || g.nights[last] != describe(night) {
		return fmt.Errorf("night %s is not the last of %q", describe(night), g.nights)
	}
	g.nights = g.nights[:last]
	return nil
}

func (*ledger) Judge(*engine.Tx, []engine.BoardStandings) error { return nil }

func (l *league) rekey(coordinator int) {
	line := Got(sealed.ParseInvitation(Got(l.Node(coordinator).Rekey())))
	for i, s := range l.Sites {
		if i+1 != coordinator {
			s.Must(s.Join(line))
		}
	}
	l.settle()
}
