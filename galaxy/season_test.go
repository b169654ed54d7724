package galaxy

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/gal"
)

func TestComputersFillAThinBoardAndGiveWay(t *testing.T) {
	t.Parallel()
	s := newSite(t, newClock(), dynastyTOML)
	equal(t, "rules", got(s.Settings()).Rules.Name, game.DynastyName)
	for i, want := range []int{3, 2, 1, 0, 0} {
		equal(t, fmt.Sprint("computers beside ", i, " people"), s.computers(), want)
		s.found(fmt.Sprint("Person ", i))
	}
	equal(t, "computers under classic", newSite(t, newClock(), loneTOML+"computer_empires = 3\n").computers(), 0)
}

func TestDaysWhenNobodyCalledAreCaughtUp(t *testing.T) {
	t.Parallel()
	s := newSite(t, newClock(), dynastyTOML)
	before := got(s.Dossiers())[0]
	s.clock.advance(5 * oneDay)
	s.visit("Vega")
	equal(t, "a computer's turns", s.empire(before.Name).TotalTurns, 6*before.TotalTurns)
	days := map[string]bool{}
	for _, h := range got(s.News(500)) {
		days[h.At.Format(time.DateOnly)] = true
	}
	equal(t, "the news is dated over several days", len(days) > 2, true)
}

func TestSeasonEndsByItselfAndOnlyThenDoTheRulesChange(t *testing.T) {
	t.Parallel()
	s := newSite(t, newClock(), dynastyTOML)
	s.found("Vega")
	s.set("Vega", func(e *game.Empire) { e.Bank = 1e12 })
	s.rewrite("season_days", "rules = 'classic'\nseason_days")
	s.clock.advance(9 * oneDay)
	v := s.visit("Vega")
	equal(t, "rules on the last day", got(s.Settings()).Rules.Name, game.DynastyName)

	s.clock.advance(oneDay)
	_, err := v.Do(game.EndTurn{})
	equal(t, "a turn after the end", errors.Is(err, ErrNoEmpire), true)
	settings, fame := got(s.Settings()), got(s.HallOfFame())
	equal(t, "next season", fmt.Sprint(settings.Season, settings.Rules.Name), "2classic")
	equal(t, "hall of fame", fmt.Sprint(len(fame), fame[0].Empire, fame[0].Computer, fame[1].Computer), "3Vegafalse true")
	s.must(s.Reset())
	equal(t, "hall of fame after another reset", len(got(s.HallOfFame())), 3)
}

func TestEndlessSeason(t *testing.T) {
	t.Parallel()
	s := newSite(t, newClock(), strings.Replace(dynastyTOML, "season_days = 10", "season_days = 0", 1))
	s.clock.advance(400 * oneDay)
	s.maint()
	equal(t, "season", got(s.Settings()).Season, 1)
}

func TestDynastyGameCannotJoinAClassicLeagueUntilReset(t *testing.T) {
	t.Parallel()
	unplayed := newSite(t, newClock(), dynastyTOML)
	unplayed.rewrite(dynastyTOML, leagueTOML(gal.V9, 2, 3))
	equal(t, "an unplayed game starts again", fmt.Sprint(got(unplayed.Settings()).Rules.Name, unplayed.computers()), "classic0")

	s := newSite(t, newClock(), dynastyTOML)
	s.found("Vega")
	s.rewrite(dynastyTOML, leagueTOML(gal.V9, 2, 3))
	s.arrive(scoreFrom(s, 3, "Draco", 5))
	_, err := s.Maintain(nil)
	mentions(t, "error", fmt.Sprint(err), "run gd reset")
	equal(t, "packets sent", len(s.collect(0)), 0)
	s.must(s.Reset())
	s.maintWant(Summary{Applied: 1})
}
