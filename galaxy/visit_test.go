package galaxy

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"galacticdynasty/gd/game"
)

// twin opens the same game again, as another process would.
func (s *site) twin() *Galaxy {
	g := got(Open(s.config, Options{Now: s.clock.now}))
	s.t.Cleanup(func() { g.Close() })
	return g
}

func TestDayEndsAtTheBoardsMidnightWithoutMaintenance(t *testing.T) {
	t.Parallel()
	s := newSite(t, newClock(), strings.Replace(loneTOML, "'UTC'", "'Asia/Tokyo'", 1))
	v := s.found("Vega")
	got(v.Do(game.EndTurn{}))
	s.set("Vega", func(e *game.Empire) { e.Bank = 1_000_000 })
	turns := func() int64 {
		got(v.Changed())
		return got(v.View()).Empire.TurnsLeft
	}
	s.clock.advance(3*time.Hour - time.Second)
	equal(t, "turns before midnight", turns(), 14)
	s.clock.advance(time.Second)
	equal(t, "turns after it", turns(), 15)

	got(v.Do(game.EndTurn{}))
	for _, step := range []time.Duration{0, -oneDay, oneDay} {
		s.clock.advance(step)
		s.maint()
	}
	equal(t, "turns after maintenance and a clock set back", turns(), 14)
	equal(t, "interest paid once", s.empire("Vega").Bank, 1_001_000)
}

func TestManyCallersAndMaintenanceLoseNoUpdate(t *testing.T) {
	t.Parallel()
	s := newSite(t, newClock(), loneTOML)
	s.found("Vega")
	var wg sync.WaitGroup
	for range 8 {
		g := s.twin()
		wg.Go(func() {
			v := got(g.Enter(Caller{Alias: "Ruler of Vega"}))
			for range 25 {
				got(v.Do(game.Deposit{Amount: 1}))
			}
			got(g.Maintain(nil))
		})
	}
	wg.Wait()
	equal(t, "bank", s.empire("Vega").Bank, 200)
}

func TestOpenDoorNoticesOnlyWhatConcernsIt(t *testing.T) {
	t.Parallel()
	s := newSite(t, newClock(), loneTOML)
	vega := s.found("Vega")
	rival := got(s.twin().Enter(Caller{Alias: "Rival", Line: 4}))
	s.must(rival.Found("Draco"))
	got(vega.View())
	got(rival.Do(game.EndTurn{}))
	equal(t, "changed by another's turn", got(vega.Changed()), false)
	got(rival.Do(game.Write{To: game.Ref{Name: "vega"}, Text: "A truce?"}))
	equal(t, "changed by a letter", got(vega.Changed()), true)
	view := got(vega.View())
	equal(t, "view", fmt.Sprint(view.Unread, view.Recent[0].Text, view.Rank, view.Of), "1A truce?2 2")

	equal(t, "playing", len(got(s.Playing())), 2)
	s.clock.advance(3 * time.Minute)
	got(vega.Changed())
	equal(t, "playing once a killed door is stale", got(s.Playing())[0].Empire.Name+fmt.Sprint(len(got(s.Playing()))), "Vega1")
	s.must(vega.Leave())
	equal(t, "playing after leaving", len(got(s.Playing())), 0)
}

func TestNobodyTouchesAnothersMail(t *testing.T) {
	t.Parallel()
	s := newSite(t, newClock(), loneTOML)
	vega, draco := s.found("Vega"), s.found("Draco")
	got(draco.Do(game.Write{To: game.Ref{Name: "Vega"}, Text: "hello"}))
	id := got(vega.Unseen())[0].ID
	s.must(errors.Join(draco.MarkSeen(id), draco.Discard(id)))
	equal(t, "unseen", len(got(vega.Unseen())), 1)
	s.must(vega.MarkSeen(id))
	equal(t, "unseen and kept", [2]int{len(got(vega.Unseen())), len(got(vega.Dispatches()))}, [2]int{0, 1})
}

func TestAbdicatingBringsNoExtraTurns(t *testing.T) {
	t.Parallel()
	s := newSite(t, newClock(), loneTOML)
	v := s.found("Vega")
	got(v.Do(game.EndTurn{}))
	got(v.Do(game.Abdicate{}))
	_, err := v.Do(game.EndTurn{})
	equal(t, "acting with no empire", errors.Is(err, ErrNoEmpire), true)
	s.must(v.Found("Vega"))
	equal(t, "turns", s.empire("Vega").TurnsLeft, 14)
}

func TestRunningTurnsStopsWhenSomethingNeedsThePlayer(t *testing.T) {
	t.Parallel()
	s := newSite(t, newClock(), loneTOML)
	v := s.found("Vega")
	run := got(v.RunTurns())
	mentions(t, "reason", run.Why, "urban planet")
	equal(t, "turns", int64(run.Turns), 15-s.empire("Vega").TurnsLeft)
	equal(t, "history", len(got(v.History())), run.Turns+1)

	s.set("Vega", func(e *game.Empire) { e.Planets = game.Planets{Urban: 100, Food: 100} })
	mentions(t, "reason", got(v.RunTurns()).Why, "last turn")
	_, err := v.RunTurns()
	equal(t, "with no turns, refused", Refused(err), true)
}

func TestEventsScriptReplacesEventsAndItsErrorCostsNothing(t *testing.T) {
	t.Parallel()
	for script, want := range map[string]int64{"gd_set_spies(7)": 7, "gd_set_spies(7) error('oops')": 0} {
		s := newSite(t, newClock(), loneTOML)
		s.must(os.WriteFile(s.path("events.lua"), []byte(script), 0o666))
		got(s.found("Vega").Do(game.EndTurn{}))
		vega := s.empire("Vega")
		equal(t, "spies and credits", [2]int64{vega.Spies, vega.Credits}, [2]int64{want, 5750})
		equal(t, "logged", strings.Contains(s.logged.String(), "oops"), want == 0)
	}
}

func TestBanTakesEffectInTheDoor(t *testing.T) {
	t.Parallel()
	s := newSite(t, newClock(), loneTOML)
	v := s.found("Vega")
	s.must(s.Ban("ruler of vega", true))
	_, acting := v.Do(game.EndTurn{})
	_, entering := s.Enter(Caller{Alias: "Ruler of Vega", RealName: "Ada Quill", UserID: "3"})
	equal(t, "barred", errors.Is(acting, ErrBanned) && errors.Is(entering, ErrBanned), true)
	s.must(s.Ban("Ruler of Vega", false))
	got(v.Do(game.EndTurn{}))
}

func TestABoardIsCrowdedOnlyWhileOthersKeepCommitting(t *testing.T) {
	t.Parallel()
	s := newSite(t, newClock(), loneTOML)
	vega := s.found("Vega")
	got(vega.View())
	other := s.twin()
	for i := range 3 * crowded {
		equal(t, fmt.Sprint("crowded after busy polls: ", i), vega.Crowded(), i >= crowded)
		got(other.Enter(Caller{Alias: "Passer-by"}))
		got(vega.Changed())
	}
	for range crowded + 1 {
		got(vega.Changed())
	}
	equal(t, "crowded after quiet polls", vega.Crowded(), false)
}

func TestDiceMoveOnWithEachTransactionAndReplayFromTheSeed(t *testing.T) {
	t.Parallel()
	rolls := func() (rolls [2]int64) {
		s := newSite(t, newClock(), loneTOML)
		for i := range rolls {
			s.must(s.update(func(t *tx) error { rolls[i] = t.dice.Roll(1, 1<<40); return nil }))
		}
		return rolls
	}
	first := rolls()
	equal(t, "the same roll twice", first[0] == first[1], false)
	equal(t, "replayed", rolls(), first)
}
