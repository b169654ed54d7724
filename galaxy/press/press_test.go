package press_test

import (
	"errors"
	"reflect"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/galaxy/press"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/gazette"
)

func lone(t *testing.T, computers string) *galaxytest.Site {
	return galaxytest.NewSite(t, galaxytest.NewClock(),
		"[bbs]\nname = 'Lone'\ntime_zone = 'UTC'\n[game]\nturns_in_protection = 0\ncomputer_empires = "+computers+"\n")
}

func nextDay(s *galaxytest.Site) {
	s.Clock.Advance(galaxytest.OneDay)
	s.Maint()
}

func TestAPageStaysTheSameAllDayAndAfterwards(t *testing.T) {
	s := lone(t, "4")
	s.Maint()
	var mornings []gazette.Page
	for _, newcomer := range []string{"Vega", "Orion", "Lyra"} {
		morning := galaxytest.Got(s.Gazette(0))
		s.Clock.Advance(time.Hour)
		s.Must(s.Found(newcomer).Boast("Here I am."))
		s.Do(newcomer, game.EndTurn{})
		if evening := galaxytest.Got(s.Gazette(0)); !reflect.DeepEqual(morning, evening) {
			t.Errorf("the page changed during the day:\n%+v\n%+v", morning, evening)
		}
		mornings = append(mornings, morning)
		nextDay(s)
	}
	for i, morning := range mornings {
		if back := galaxytest.Got(s.Gazette(int64(len(mornings) - i))); !reflect.DeepEqual(morning, back) {
			t.Errorf("the back issue differs:\n%+v\n%+v", morning, back)
		}
	}
	if _, err := s.Gazette(4); !errors.Is(err, press.ErrNoIssue) {
		t.Errorf("before the first issue: %v", err)
	}
}

func TestALeaguesPageWaitsForTheNight(t *testing.T) {
	l := galaxytest.NewStar(t, 2)
	nextDay(l.Node(2))
	galaxytest.Equal(t, "awaited before the result", galaxytest.Got(l.Node(2).Gazette(0)).Front.Awaited, true)
	l.Settle()
	front := galaxytest.Got(l.Node(2).Gazette(0)).Front
	if front.Awaited || front.Night != 1 {
		t.Errorf("after the result: %+v", front)
	}
}

func TestBoastsRespectLimitsMutesBansAndTheSysop(t *testing.T) {
	s := lone(t, "0")
	vega, orion := s.Found("Vega"), s.Found("Orion")
	printed := func(page gazette.Page, err error) (all string) {
		s.Must(err)
		for _, b := range page.Boasts {
			all += b.Text
		}
		return all
	}
	galaxytest.FailsWith(t, vega.Boast(" \n"), "silence")
	galaxytest.FailsWith(t, vega.Boast(strings.Repeat("x", 65)), "room for 64")
	s.Must(vega.Boast("Fear\n me.\a"))
	galaxytest.FailsWith(t, vega.Boast("Again."), "one a day")
	galaxytest.Equal(t, "the same day", printed(s.Gazette(0)), "")
	nextDay(s)
	galaxytest.Equal(t, "the next day", strings.Join(strings.Fields(printed(orion.Gazette(0))), " "), "Fear me.")

	s.Do("Orion", game.Mute{Sender: s.Empire("Vega").Ref()})
	galaxytest.Equal(t, "muted", printed(orion.Gazette(0)), "")
	boast := galaxytest.Got(s.Boasts())[0]
	s.Must(s.Ban(boast.Caller, true))
	galaxytest.Equal(t, "banned", printed(s.Gazette(0)), "")
	galaxytest.FailsWith(t, vega.Boast("Let me in."), "")
	s.Must(s.Ban(boast.Caller, false))
	galaxytest.Equal(t, "unbanned", printed(s.Gazette(0)), boast.Text)
	s.Must(s.RemoveBoast(boast.ID))
	galaxytest.Equal(t, "removed", printed(s.Gazette(0)), "")
	galaxytest.FailsWith(t, s.RemoveBoast(boast.ID), "gd boast list")
}
