package closing_test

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
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/sealed"
)

// league is a Star whose mail takes time, and may be lost.
type league struct {
	*Star
	hub      int                   // the node that all mail passes through
	lag      map[int]time.Duration // of each member's mail, either way
	off      map[int]bool          // boards that do not run
	loss     float64
	dice     *rand.Rand
	mail     []letter
	handled  map[int]int // packets that each member sent or received
	verdicts []data.Results
}

type letter struct {
	Hop
	due time.Time
}

// newLeague edits each board's gd.toml by pairs of old and new text.
func newLeague(t *testing.T, boards int, edits func(node int) []string) *league {
	t.Helper()
	return newLeagueAt(t, NewClock().At, boards, edits)
}

func newLeagueAt(t *testing.T, start time.Time, boards int, edits func(node int) []string) *league {
	t.Helper()
	l := &league{Star: &Star{T: t, Clock: &TestClock{At: start}}, lag: map[int]time.Duration{}, off: map[int]bool{},
		dice: rand.New(rand.NewPCG(1, 1)), handled: map[int]int{}, hub: 1}
	for node := 1; node <= boards; node++ {
		s := NewSiteWithoutBackups(t, l.Clock, strings.NewReplacer(edits(node)...).Replace(SealedTOML(node)))
		l.Sites = append(l.Sites, s)
		if node == 1 {
			Got(s.CreateLeague(galaxy.Founding{Name: "the Rim", Number: TestLeague}))
		} else {
			s.Must(s.Join(l.Invite(galaxy.Invite{Name: s.Config().BBS.Name})))
		}
	}
	l.Settle()
	for i, s := range l.Sites {
		s.Settle(empire(i + 1))
	}
	l.Settle()
	return l
}

func lasting(days int) func(int) []string {
	return func(int) []string { return []string{"season_days = 90", fmt.Sprint("season_days = ", days)} }
}

func empire(node int) string { return fmt.Sprint("Empire ", node) }

// tick runs maintenance once on every board, with the mail that has arrived.
func (l *league) tick() {
	l.T.Helper()
	for i, s := range l.Sites {
		node, now := i+1, l.Clock.Now()
		if l.off[node] {
			continue
		}
		l.mail = slices.DeleteFunc(l.mail, func(m letter) bool {
			arrived := m.To == node && !m.due.After(now)
			if arrived {
				s.Drop(m.Packet)
				l.handled[node]++
			}
			return arrived
		})
		s.Maint()
		for _, packet := range s.TakeOutbox() {
			h := Hop{To: l.hub, Packet: packet}
			if node == l.hub {
				h.To = Got(sealed.Peek(packet)).Dest
			}
			if l.handled[node]++; l.dice.Float64() >= l.loss {
				l.mail = append(l.mail, letter{h, now.Add(l.lag[node] + l.lag[h.To])})
			}
		}
	}
}

func (l *league) run(span, step time.Duration) {
	l.T.Helper()
	for ; span > 0; span -= step {
		l.Clock.Advance(step)
		l.tick()
	}
}

// toMidnight moves the clock to the next close of a league in UTC.
func (l *league) toMidnight() {
	l.Clock.Advance(OneDay - l.Clock.Now().Sub(l.Clock.Now().Truncate(OneDay)))
}

// night closes a day, and lets instant mail go to and fro.
func (l *league) night() {
	l.T.Helper()
	l.toMidnight()
	l.run(4*time.Minute, time.Minute)
}

func status(s *Site) galaxy.NightStatus { return Got(s.NightStatus()) }

func season(s *Site) int64 {
	return Got(engine.Query(s.Engine(), func(t *engine.Tx) (int64, error) { return t.Game.League.Season, nil }))
}

func results(s *Site) data.Results {
	return Got(engine.Query(s.Engine(), func(t *engine.Tx) (data.Results, error) {
		past, err := t.PastSeasons()
		if err != nil || len(past) == 0 {
			return data.Results{}, err
		}
		return t.InFull(past[0])
	}))
}

func stored(s *Site, key data.SeasonKey) data.Results {
	return Got(engine.Query(s.Engine(), func(t *engine.Tx) (data.Results, error) {
		r, _, err := t.DB.Results(key)
		return r, err
	}))
}

func enrich(s *Site, name string, credits int64) {
	s.Set(name, func(e *game.Empire) { e.Credits = credits })
}

// relay is a night's game whose orders name their board and night, and whose outcomes go in the news.
type relay struct{}

func playRelay(sites ...*Site) {
	for _, s := range sites {
		s.Engine().Closer = &closing.Closer{Game: relay{}}
	}
}

func (relay) Freeze(t *engine.Tx, night int64) ([]byte, error) {
	return fmt.Appendf(nil, "%d.%d", t.Format.Seat().Node, night), nil
}

func (relay) Thaw(*engine.Tx, int64) error { return nil }

func (relay) Resolve(_ *engine.Tx, night wire.Night) (outcome []byte, _ error) {
	for _, side := range night.Sides {
		for _, sheet := range side.Sheets {
			outcome = fmt.Appendf(outcome, " %s", sheet.Orders)
		}
	}
	return outcome, nil
}

func (relay) Apply(t *engine.Tx, night wire.Night) error {
	return t.Announce(game.Newsf(game.NewsCountdown, "night %d:%s", night.Number, string(night.Outcome)))
}

func (relay) Undo(t *engine.Tx, night wire.Night) error {
	return t.Announce(game.Newsf(game.NewsCountdown, "night %d undone", night.Number))
}

func (relay) Judge(*engine.Tx, []engine.BoardStandings) error { return nil }

// applied lists the outcomes that are in a board's game, oldest first.
func applied(s *Site) string {
	var nights []string
	for _, news := range slices.Backward(Got(s.News(1000))) {
		if strings.HasPrefix(news.Text, "night ") {
			nights = append(nights, strings.TrimPrefix(news.Text, "night "))
		}
	}
	return strings.Join(nights, "; ")
}

func (l *league) allApplied(want string) {
	l.T.Helper()
	for _, s := range l.Sites {
		Equal(l.T, s.Config().BBS.Name+"'s nights", applied(s), want)
	}
}
