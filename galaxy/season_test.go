package galaxy_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/galaxy"
	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/gal"
)

func TestComputersFillAThinBoardAndGiveWay(t *testing.T) {
	t.Parallel()
	s := NewSite(t, NewClock(), DynastyTOML)
	Equal(t, "rules", Got(s.Settings()).Rules.Name, game.DynastyName)
	for i, want := range []int{3, 2, 1, 0, 0} {
		Equal(t, fmt.Sprint("computers beside ", i, " people"), s.Computers(), want)
		s.Found(fmt.Sprint("Person ", i))
	}
	Equal(t, "computers under classic", NewSite(t, NewClock(), LoneTOML+"computer_empires = 3\n").Computers(), 0)
}

func TestDaysWhenNobodyCalledAreCaughtUp(t *testing.T) {
	t.Parallel()
	s := NewSite(t, NewClock(), DynastyTOML)
	before := Got(s.AllEmpireDetails())[0]
	s.Clock.Advance(5 * OneDay)
	s.Visit("Vega")
	const sixDaysAtNormalPace = 6 * 15 * 99 / 100
	Equal(t, "a computer's turns", s.Empire(before.Name).TotalTurns, sixDaysAtNormalPace)
	days := map[string]bool{}
	for _, h := range Got(s.News(500)) {
		days[h.At.Format(time.DateOnly)] = true
	}
	Equal(t, "the news is dated over several days", len(days) > 2, true)
}

func TestSeasonEndsByItselfAndOnlyThenDoTheRulesChange(t *testing.T) {
	t.Parallel()
	s := NewSite(t, NewClock(), DynastyTOML)
	s.Found("Vega")
	s.Set("Vega", func(e *game.Empire) { e.Bank = 1e12 })
	s.Rewrite("season_days", "rules = 'classic'\nseason_days")
	s.Clock.Advance(9 * OneDay)
	v := s.Visit("Vega")
	Equal(t, "rules on the last day", Got(s.Settings()).Rules.Name, game.DynastyName)

	s.Clock.Advance(OneDay)
	_, err := v.Do(game.EndTurn{})
	Equal(t, "a turn after the end", errors.Is(err, galaxy.ErrNoEmpire), true)
	settings, fame := Got(s.Settings()), Got(s.HallOfFame())
	Equal(t, "next season", fmt.Sprint(settings.Season, settings.Rules.Name), "2classic")
	Equal(t, "hall of fame", fmt.Sprint(len(fame), fame[0].Empire, fame[0].Computer, fame[1].Computer), "3Vegafalse true")
	s.Must(s.Reset())
	Equal(t, "hall of fame after another reset", len(Got(s.HallOfFame())), 3)
}

func TestEndlessSeason(t *testing.T) {
	t.Parallel()
	s := NewSite(t, NewClock(), strings.Replace(DynastyTOML, "season_days = 10", "season_days = 0", 1))
	s.Clock.Advance(400 * OneDay)
	s.Maint()
	Equal(t, "season", Got(s.Settings()).Season, 1)
}

func TestDynastyGameCannotJoinAClassicLeagueUntilReset(t *testing.T) {
	t.Parallel()
	unplayed := NewSite(t, NewClock(), DynastyTOML)
	unplayed.Rewrite(DynastyTOML, LeagueTOML(gal.V9, 2, 3))
	Equal(t, "an unplayed game starts again", fmt.Sprint(Got(unplayed.Settings()).Rules.Name, unplayed.Computers()), "classic0")

	s := NewSite(t, NewClock(), DynastyTOML)
	s.Found("Vega")
	s.Rewrite(DynastyTOML, LeagueTOML(gal.V9, 2, 3))
	s.Arrive(ScoreFrom(s, 3, "Draco", 5))
	_, err := s.Maintain(nil)
	Mentions(t, "error", fmt.Sprint(err), "run gd reset")
	Equal(t, "packets sent", len(s.Collect(0)), 0)
	s.Must(s.Reset())
	s.MaintWant(galaxy.Summary{Applied: 1})
}
