//go:build unix

package config

import (
	"testing"
	"time"
)

func TestTZIsHonouredOrReported(t *testing.T) {
	winter, summer := time.Date(2030, 1, 15, 12, 0, 0, 0, time.UTC), time.Date(2030, 7, 15, 12, 0, 0, 0, time.UTC)
	for tz, want := range map[string]string{
		"CST6CDT,M3.2.0,M11.1.0":          "06:00 07:00",
		"AEST-10AEDT,M10.1.0,M4.1.0/3":    "23:00 22:00",
		"<+0530>-5:30":                    "17:30 17:30",
		"UTC+3":                           "09:00 09:00",
		"CET-1CEST,M3.5.0/2,M10.5.0/3:00": "13:00 14:00",
	} {
		t.Setenv("TZ", tz)
		bbs := Default(t.TempDir()).BBS
		have := winter.In(bbs.TimeZone).Format("15:04 ") + summer.In(bbs.TimeZone).Format("15:04")
		if have != want || bbs.ZoneProblem() != nil {
			t.Errorf("TZ=%s: noon UTC is %s, want %s; problem: %v", tz, have, want, bbs.ZoneProblem())
		}
	}
	for tz, reported := range map[string]bool{
		"": false, "UTC": false, ":America/Chicago": false,
		"America/Chicgo": true, "CST6CDT,M13.2.0,M11.1.0": true, "CST": true, "/no/such/zone": true,
	} {
		t.Setenv("TZ", tz)
		bbs := Default(t.TempDir()).BBS
		if problem := bbs.ZoneProblem(); (problem != nil) != reported {
			t.Errorf("TZ=%s: the problem is %v", tz, problem)
		}
		if bbs.TimeZone = time.UTC; bbs.ZoneProblem() != nil {
			t.Errorf("TZ=%s is reported, though time_zone is set", tz)
		}
	}
}
