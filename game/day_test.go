package game

import (
	"testing"
	"time"
	_ "time/tzdata"
)

// In these zones daylight saving skips or repeats midnight, or moves by half an hour.
func TestADayStartsAtItsFirstMoment(t *testing.T) {
	for _, name := range []string{"UTC", "America/Havana", "America/Santiago", "Asia/Beirut", "Australia/Lord_Howe",
		"Asia/Kathmandu"} {
		zone, err := time.LoadLocation(name)
		if err != nil {
			t.Fatal(err)
		}
		first := DayOf(time.Date(2024, 1, 1, 12, 0, 0, 0, zone))
		for day := first; day < first+366; day++ {
			if start := day.Start(zone); DayOf(start) != day || DayOf(start.Add(-time.Second)) != day-1 {
				t.Errorf("%s: %s starts at %s", name, day.Date().Format(time.DateOnly), start)
			}
		}
	}
}
