package galaxy_test

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/galaxy/engine"
	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/game"
)

// twin opens the same game again, as another process would.
func twin(s *Site) *galaxy.Galaxy {
	g := Got(galaxy.Open(s.Config(), galaxy.Options{Now: s.Clock.Now}))
	s.T.Cleanup(func() { g.Close() })
	return g
}

func TestDayEndsAtTheBoardsMidnightWithoutMaintenance(t *testing.T) {
	t.Parallel()
	s := NewSite(t, NewClock(), strings.Replace(LoneTOML, "'UTC'", "'Asia/Tokyo'", 1))
	v := s.Found("Vega")
	Got(v.Do(game.EndTurn{}))
	s.Set("Vega", func(e *game.Empire) { e.Bank = 1_000_000 })
	turns := func() int64 {
		Got(v.Changed())
		return Got(v.View()).Empire.TurnsLeft
	}
	s.Clock.Advance(3*time.Hour - time.Second)
	Equal(t, "turns before midnight", turns(), 14)
	s.Clock.Advance(time.Second)
	Equal(t, "turns after it", turns(), 15)

	Got(v.Do(game.EndTurn{}))
	for _, step := range []time.Duration{0, -OneDay, OneDay} {
		s.Clock.Advance(step)
		s.Maint()
	}
	Equal(t, "turns after maintenance and a clock set back", turns(), 14)
	Equal(t, "interest paid once", s.Empire("Vega").Bank, 1_001_000)
}

func TestAnApproachShowsWhatEnteringWould(t *testing.T) {
	t.Parallel()
	s := NewSite(t, NewClock(), LoneTOML)
	first := s.Found("Vega")
	Got(first.Do(game.EndTurn{}))
	s.Must(first.Leave())
	caller, left := galaxy.Caller{Alias: "Ruler of Vega"}, s.Empire("Vega").TurnsLeft

	v := Got(s.Approach(caller))
	Equal(t, "turns", Got(v.View()).Empire.TurnsLeft, left)
	Equal(t, "playing before the arrival", len(Got(s.Playing())), 0)
	s.Must(v.Arrive())
	Equal(t, "playing after it", len(Got(s.Playing())), 1)
	Equal(t, "has called before", v.LastCall.IsZero(), false)
	s.Must(v.Leave())

	s.Clock.Advance(OneDay)
	Equal(t, "turns for the day's first caller", Got(Got(s.Approach(caller)).View()).Empire.TurnsLeft, left+1)

	v = Got(s.Approach(caller))
	s.Must(s.Ban("Ruler of Vega", true))
	Equal(t, "arriving after a ban", errors.Is(v.Arrive(), galaxy.ErrBanned), true)
	_, err := s.Approach(caller)
	Equal(t, "approaching after it", errors.Is(err, galaxy.ErrBanned), true)
}

func TestManyCallersAndMaintenanceLoseNoUpdate(t *testing.T) {
	t.Parallel()
	s := NewSite(t, NewClock(), LoneTOML)
	s.Found("Vega")
	var wg sync.WaitGroup
	for range 8 {
		g := twin(s)
		wg.Go(func() {
			v := Got(g.Enter(galaxy.Caller{Alias: "Ruler of Vega"}))
			for range 25 {
				Got(v.Do(game.Deposit{Amount: 1}))
			}
			Got(g.Maintain(nil))
		})
	}
	wg.Wait()
	Equal(t, "bank", s.Empire("Vega").Bank, 200)
}

func TestOpenDoorNoticesOnlyWhatConcernsIt(t *testing.T) {
	t.Parallel()
	s := NewSite(t, NewClock(), LoneTOML)
	vega := s.Found("Vega")
	rival := Got(twin(s).Enter(galaxy.Caller{Alias: "Rival", Line: 4}))
	s.Must(rival.Found("Draco"))
	Got(vega.View())
	Got(rival.Do(game.EndTurn{}))
	Equal(t, "changed by another's turn", Got(vega.Changed()), false)
	Got(rival.Do(game.Write{To: game.Ref{Name: "vega"}, Text: "A truce?"}))
	Equal(t, "changed by a letter", Got(vega.Changed()), true)
	view := Got(vega.View())
	Equal(t, "view", fmt.Sprint(view.Unread, view.Recent[0].Text, view.Rank, view.Of), "1A truce?2 2")

	Equal(t, "playing", len(Got(s.Playing())), 2)
	s.Clock.Advance(3 * time.Minute)
	Got(vega.Changed())
	Equal(t, "playing once a killed door is stale", Got(s.Playing())[0].Empire.Name+fmt.Sprint(len(Got(s.Playing()))), "Vega1")
	s.Must(vega.Leave())
	Equal(t, "playing after leaving", len(Got(s.Playing())), 0)
}

func TestNobodyTouchesAnothersMail(t *testing.T) {
	t.Parallel()
	s := NewSite(t, NewClock(), LoneTOML)
	vega, draco := s.Found("Vega"), s.Found("Draco")
	Got(draco.Do(game.Write{To: game.Ref{Name: "Vega"}, Text: "hello"}))
	id := Got(vega.Unseen())[0].ID
	s.Must(errors.Join(draco.MarkSeen(id), draco.Discard(id)))
	Equal(t, "unseen", len(Got(vega.Unseen())), 1)
	s.Must(vega.MarkSeen(id))
	Equal(t, "unseen and kept", [2]int{len(Got(vega.Unseen())), len(Got(vega.Notices()))}, [2]int{0, 1})
}

func TestAbdicatingBringsNoExtraTurns(t *testing.T) {
	t.Parallel()
	s := NewSite(t, NewClock(), LoneTOML)
	v := s.Found("Vega")
	Got(v.Do(game.EndTurn{}))
	Got(v.Do(game.Abdicate{}))
	_, err := v.Do(game.EndTurn{})
	Equal(t, "acting with no empire", errors.Is(err, galaxy.ErrNoEmpire), true)
	s.Must(v.Found("Vega"))
	Equal(t, "turns", s.Empire("Vega").TurnsLeft, 14)
}

func TestRunningTurnsStopsWhenSomethingNeedsThePlayer(t *testing.T) {
	t.Parallel()
	s := NewSite(t, NewClock(), LoneTOML)
	v := s.Found("Vega")
	run := Got(v.RunTurns())
	Mentions(t, "reason", run.Why, "urban planet")
	Equal(t, "turns", int64(run.Turns), 15-s.Empire("Vega").TurnsLeft)
	Equal(t, "history", len(Got(v.History())), run.Turns+1)

	s.Set("Vega", func(e *game.Empire) { e.Planets = game.Planets{Urban: 100, Food: 100} })
	Mentions(t, "reason", Got(v.RunTurns()).Why, "last turn")
	_, err := v.RunTurns()
	Equal(t, "with no turns, refused", galaxy.Refused(err), true)
}

func TestEventsScriptReplacesEventsAndItsErrorCostsNothing(t *testing.T) {
	t.Parallel()
	for script, want := range map[string]int64{"gd_set_spies(7)": 7, "gd_set_spies(7) error('oops')": 0} {
		s := NewSite(t, NewClock(), LoneTOML)
		s.Must(os.WriteFile(s.Path("events.lua"), []byte(script), 0o666))
		Got(s.Found("Vega").Do(game.EndTurn{}))
		vega := s.Empire("Vega")
		Equal(t, "spies and credits", [2]int64{vega.Spies, vega.Credits}, [2]int64{want, 5750})
		Equal(t, "logged", strings.Contains(s.Logged.String(), "oops"), want == 0)
	}
}

func TestBanTakesEffectInTheDoor(t *testing.T) {
	t.Parallel()
	s := NewSite(t, NewClock(), LoneTOML)
	v := s.Found("Vega")
	s.Must(s.Ban("ruler of vega", true))
	_, acting := v.Do(game.EndTurn{})
	_, entering := s.Enter(galaxy.Caller{Alias: "Ruler of Vega", RealName: "Ada Quill", UserID: "3"})
	Equal(t, "barred", errors.Is(acting, galaxy.ErrBanned) && errors.Is(entering, galaxy.ErrBanned), true)
	s.Must(s.Ban("Ruler of Vega", false))
	Got(v.Do(game.EndTurn{}))
}

func TestABoardIsCrowdedOnlyWhileOthersKeepCommitting(t *testing.T) {
	t.Parallel()
	s := NewSite(t, NewClock(), LoneTOML)
	vega := s.Found("Vega")
	Got(vega.View())
	other := twin(s)
	for i := range 3 * galaxy.Crowded {
		Equal(t, fmt.Sprint("crowded after busy polls: ", i), vega.Crowded(), i >= galaxy.Crowded)
		Got(other.Enter(galaxy.Caller{Alias: "Passer-by"}))
		Got(vega.Changed())
	}
	for range galaxy.Crowded + 1 {
		Got(vega.Changed())
	}
	Equal(t, "crowded after quiet polls", vega.Crowded(), false)
}

func TestDiceMoveOnWithEachTransactionAndReplayFromTheSeed(t *testing.T) {
	t.Parallel()
	rolls := func() (rolls [2]int64) {
		s := NewSite(t, NewClock(), LoneTOML)
		for i := range rolls {
			s.Must(s.Engine().Update(func(t *engine.Tx) error { rolls[i] = t.Dice.Roll(1, 1<<40); return nil }))
		}
		return rolls
	}
	first := rolls()
	Equal(t, "the same roll twice", first[0] == first[1], false)
	Equal(t, "replayed", rolls(), first)
}
