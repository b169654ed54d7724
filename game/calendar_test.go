package game

import (
	"testing"
	"time"
)

func TestCalendarCountsPlayingDaysAndNights(t *testing.T) {
	c := Calendar{Zone: time.UTC, FirstDay: 100, Days: 5, NightDays: 2, Pauses: []Pause{{From: 102, Until: 104}}}
	var days, nights [8]int64
	for i := range days {
		at := Day(100 + i).Date()
		days[i], nights[i] = c.DayAt(at), c.NightAt(at)
	}
	equal(t, "days", days, [8]int64{1, 2, 2, 2, 3, 4, 5, 6})
	equal(t, "nights", nights, [8]int64{1, 1, 2, 2, 2, 2, 3, 4})
	for night, date := range map[int64]Day{1: 102, 2: 106, 3: 107} {
		at, _ := c.NightCloses(night)
		equal(t, "close", DayOf(at), date)
	}
	equal(t, "over", [2]bool{c.Over(106), c.Over(107)}, [2]bool{false, true})
	c.Pauses[0].Until = 0
	_, known := c.End()
	equal(t, "an end, in a pause that has none", known || c.Over(999), false)
}

func TestASpelledZoneTellsTheSameTime(t *testing.T) {
	start := time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)
	for _, name := range []string{"UTC", "Europe/London", "Australia/Lord_Howe", "America/Santiago", "Africa/Casablanca"} {
		zone, err := time.LoadLocation(name)
		if err != nil {
			t.Fatal(err)
		}
		spelled, err := ZoneOf(name, zone, start).Location()
		if err != nil {
			t.Fatal(err)
		}
		for at := start; at.Year() < 2050; at = at.Add(13 * time.Hour) {
			_, want := at.In(zone).Zone()
			if _, have := at.In(spelled).Zone(); have != want {
				t.Fatalf("%s at %v is %d seconds east, not %d", name, at, have, want)
			}
		}
	}
	if _, err := (Zone{Changes: []int64{1}}).Location(); err == nil {
		t.Error("a zone with no offsets was accepted")
	}
}
