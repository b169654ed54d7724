package ibbs_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/ibbs"
)

func TestNamesBorrowAcrossAMonthEndAndIgnoreAClockSetBack(t *testing.T) {
	var c ibbs.Counter
	last := time.Date(2030, 1, 31, 23, 59, 30, 0, time.UTC).In(time.FixedZone("east", 9*3600))
	want := map[int]string{0: "AE5FFF00.GAL", 255: "AE5FFFFF.GAL", 256: "0000FF00.GAL", 257: "0000FF01.GAL"}
	for i := range 258 {
		if got := c.Name(last, 255, "gal"); want[i] != "" && got != want[i] {
			t.Errorf("name %d = %s, want %s", i, got, want[i])
		}
	}
	if got := c.Name(last.Add(-time.Hour), 255, "GAL"); got != "0000FF02.GAL" {
		t.Errorf("after the clock went back: %s", got)
	}
	if got := c.Name(last.Add(3*time.Minute), 255, "GAL"); got != "0002FF00.GAL" {
		t.Errorf("in a later minute: %s", got)
	}
}

func TestResumeCounter(t *testing.T) {
	for _, c := range []struct {
		why, now string
		minute   int
		want     string
	}{
		{"two days ahead", "2024-03-05T12:30:00Z", 0x24AE, "24AE0103.GAL"},
		{"left over from last month", "2024-03-05T00:00:00Z", 40000, "16800100.GAL"},
		{"local time is in next month", "2024-03-31T20:00:00Z", 2900, "0B540103.GAL"},
		{"nonsense", "2024-03-05T00:00:00Z", 1 << 30, "16800100.GAL"},
	} {
		now, _ := time.Parse(time.RFC3339, c.now)
		counter := ibbs.ResumeCounter(now, c.minute, 3)
		if got := counter.Name(now, 1, "GAL"); got != c.want {
			t.Errorf("%s: %s, want %s", c.why, got, c.want)
		}
	}
}

func TestIsPacketName(t *testing.T) {
	for want, names := range map[bool]string{
		true:  "X.GAL x.gal X.GAL.1 x.Gal.12 X.GA0 x.ga9 1A2B0200.GAa 1a2b0200.gaz 1A2B0200.G00 1A2B0200.G1z",
		false: "GAL .GAL .x.gal X.GALA X.GAM X.GAL. X.GAL.tmp X.PKT X.PKT.1 X.1 0a1b2c3d.dt X.GA X.G00 1A2B0200.GIF 1A2B0200.MO0",
	} {
		for name := range strings.FieldsSeq(names) {
			if ibbs.IsPacketName(name, "GAL") != want {
				t.Errorf("IsPacketName(%q) = %v", name, !want)
			}
		}
	}
}

func TestRoutes(t *testing.T) {
	routes := ibbs.Routes{Default: "default", Links: []ibbs.Link{
		{Node: 2, Outbox: "two"}, {Node: 3, Via: 2}, {Node: 4, Via: 3}, {Node: 5},
		{Node: 6, Via: 7}, {Node: 7, Via: 6}, {Node: 8, Via: 99},
	}}
	for node, want := range map[int]string{2: "two", 3: "two", 4: "two", 5: "default", 50: "default"} {
		if got, err := routes.Outbox(node); got != want || err != nil {
			t.Errorf("node %d: %q, %v; want %q", node, got, err, want)
		}
	}
	routes.Default = ""
	for node, want := range map[int]string{5: "default outbox", 6: "loop", 8: "via node 99", 0: "1 to 255", 256: "1 to 255"} {
		if _, err := routes.Outbox(node); !errors.Is(err, ibbs.ErrNoRoute) || !strings.Contains(err.Error(), want) {
			t.Errorf("node %d: %v, want %q", node, err, want)
		}
	}
}
