package closing_test

import (
	"fmt"
	"testing"
	"time"

	"galacticdynasty/gd/galaxy/engine"
	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/game"
)

// zonedSeason is a league of two with a season of four days, whose member is in Tokyo.
func zonedSeason(t *testing.T, start time.Time, zone string) *league {
	t.Parallel()
	return newLeagueAt(t, start, 2, func(node int) []string {
		return append(lasting(4)(node), "'UTC'", "'"+[]string{zone, "Asia/Tokyo"}[node-1]+"'")
	})
}

// playOut uses each turn as it comes, and calls meanwhile at each step. It checks that each
// season gave both boards four days' turns and one result, and returns the first one's close.
func (l *league) playOut(seasons int64, meanwhile func()) string {
	const every = 6 * time.Hour
	given := map[[2]int64]int64{} // by season and node
	stop := l.Clock.Now().Add(time.Duration(seasons) * 8 * OneDay)
	for ; l.Clock.Now().Before(stop) && season(l.Node(2)) <= seasons; l.run(every, every) {
		meanwhile()
		for i, s := range l.Sites {
			name, key := empire(i+1), [2]int64{season(s), int64(i + 1)}
			if s.ScoreOf(name) < 0 {
				s.Settle(name)
			}
			s.Set(name, func(e *game.Empire) { given[key], e.TurnsLeft = given[key]+e.TurnsLeft, 0 })
		}
	}
	key := results(l.Node(1)).SeasonKey
	for key.Season = 1; key.Season <= seasons; key.Season++ {
		Equal(l.T, fmt.Sprint("turns in season ", key.Season), [2]int64{given[[2]int64{key.Season, 1}], given[[2]int64{key.Season, 2}]},
			[2]int64{60, 60})
		want := stored(l.Node(1), key)
		Equal(l.T, "empires in the results", len(want.Empires), 2)
		Equal(l.T, "the member's results", fmt.Sprint(stored(l.Node(2), key)), fmt.Sprint(want))
	}
	key.Season = 1
	return stored(l.Node(1), key).Ended.UTC().Format(time.RFC3339)
}

func TestASeasonEndsTogetherAcrossDaylightSaving(t *testing.T) {
	for _, c := range []struct{ what, zone, start, end string }{
		{"a last day of 25 hours", "America/New_York", "2030-10-31T16:00:00Z", "2030-11-04T05:00:00Z"},
		{"a last midnight that is skipped", "America/Havana", "2030-03-06T16:00:00Z", "2030-03-10T05:00:00Z"},
		{"a last midnight that comes twice", "America/Havana", "2030-10-30T16:00:00Z", "2030-11-03T04:00:00Z"},
		{"a change of half an hour", "Australia/Lord_Howe", "2030-10-04T02:00:00Z", "2030-10-07T13:00:00Z"},
	} {
		t.Run(c.what, func(t *testing.T) {
			l := zonedSeason(t, Got(time.Parse(time.RFC3339, c.start)), c.zone)
			Equal(t, "the close", l.playOut(1, func() {}), c.end)
		})
	}
}

func TestAnEditOfTheZoneGivesAndTakesNoDay(t *testing.T) {
	// The two are 23 hours apart. A season begun in the west closes on the 19th at 10:00 UTC, and one in the east at 11:00.
	const west, east = "Pacific/Honolulu", "Pacific/Tongatapu"
	for _, c := range []struct {
		what, from, to string
		hours          time.Duration // from the start to the edit
		end            string
	}{
		{"eastward", west, east, 30, "2030-01-18T11:00:00Z"},
		{"westward", east, west, 30, "2030-01-20T10:00:00Z"},
		{"eastward on the last day", west, east, 78, "2030-01-19T10:00:00Z"},
		{"westward after the close", east, west, 96, "2030-01-19T11:00:00Z"},
	} {
		t.Run(c.what, func(t *testing.T) {
			l := zonedSeason(t, NewClock().At, c.from)
			l.lag[2] = 12 * time.Hour
			editAt := l.Clock.Now().Add(c.hours * time.Hour)
			Equal(t, "the close", l.playOut(2, func() {
				if !editAt.IsZero() && !l.Clock.Now().Before(editAt) {
					l.Node(1).Rewrite(c.from, c.to)
					editAt = time.Time{}
				}
			}), c.end)
			for _, s := range l.Sites {
				zone := Got(engine.Query(s.Engine(), func(t *engine.Tx) (string, error) { return t.Now.Location().String(), nil }))
				Equal(t, "the zone", zone, c.to)
			}
		})
	}
}

func TestOnlyThoseWhoKnewAnotherClockAreToldOfTheLeagues(t *testing.T) {
	l := zonedSeason(t, NewClock().At, "Europe/London")
	v := l.Node(2).Visit(empire(2))
	Equal(t, "a new board's first caller has tidings", Got(v.View()).HasTidings, false)
	l.Node(1).Rewrite("Europe/London", "Europe/Berlin")
	l.Settle()
	Mentions(t, "the tidings", fmt.Sprint(Got(v.TakeTidings())), "the league's clock (Europe/Berlin)")
}
