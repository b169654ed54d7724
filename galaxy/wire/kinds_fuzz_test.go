package wire

import (
	"bytes"
	"compress/flate"
	"errors"
	"math"
	"strings"
	"testing"
	"time"
	"unicode"
	"unicode/utf8"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/sealed"
)

const hostile = "Vega\x1b[2J\r\n"

func checkClean(t *testing.T, text string, score int64) {
	t.Helper()
	if strings.ContainsFunc(text, unicode.IsControl) || score != game.Clamp(score) {
		t.Errorf("accepted %q with %d", text, score)
	}
}

func FuzzTables(f *testing.F) {
	table := Table{Node: 2, Empires: []tableEntry{{ID: 1, Name: hostile, Score: math.MinInt64}, {ID: -1, Name: "Lyra"}}}
	f.Add(got(sealed.Marshal(table)))
	f.Fuzz(func(t *testing.T, plain []byte) {
		var table Table
		if sealed.Unmarshal(plain, &table) == nil {
			for _, s := range table.Standings() {
				checkClean(t, s.Name, s.Score)
			}
		}
	})
}

func FuzzSeasonResults(f *testing.F) {
	f.Add(got(encodeResults(data.Results{Rules: hostile, Empires: []data.FinalEmpire{{Name: hostile, BBS: hostile, Score: -1}},
		Boards: []data.FinalBoard{{Name: hostile, Rating: math.MaxInt64}}})))
	w := got(flate.NewWriter(nil, flate.NoCompression))
	f.Fuzz(func(t *testing.T, plain []byte) {
		var packed bytes.Buffer
		w.Reset(&packed)
		if _, err := w.Write(plain); errors.Join(err, w.Close()) != nil {
			t.Fatal("cannot compress")
		}
		r, err := UnpackResults(21, packed.Bytes())
		if err != nil {
			return
		}
		for _, e := range r.Empires {
			checkClean(t, r.Rules+e.Name+e.BBS, e.Score)
		}
		for _, b := range r.Boards {
			checkClean(t, b.Name, b.Rating)
		}
		for _, h := range r.Honours() {
			checkClean(t, h.Empire, h.Score)
		}
	})
}

func FuzzCalendar(f *testing.F) {
	zone := game.Zone{Name: hostile, Offsets: []int32{0, 3600}, Changes: []int64{1_900_000_000}}
	for _, c := range []Calendar{{}, {Zone: zone, NightDays: -1}, {Zone: zone, Pauses: []game.Pause{{From: 5, Until: 9}, {From: 12}}},
		{Zone: zone, Pauses: []game.Pause{{From: 5, Until: math.MaxInt32}}}} {
		f.Add(got(sealed.Marshal(c)))
	}
	f.Fuzz(func(t *testing.T, plain []byte) {
		var terms Terms
		if sealed.Unmarshal(plain, &terms.Calendar) != nil {
			return
		}
		c, err := terms.CheckedCalendar()
		if err != nil || c == nil {
			return
		}
		checkClean(t, c.Zone.Name, c.NightDays)
		now := time.Unix(1_900_000_000, 0)
		if off := game.DayOf(now.In(got(c.Zone.Location()))) - game.DayOf(now.UTC()); off < -2 || off > 2 {
			t.Errorf("%+v is %d days from UTC", c.Zone, off)
		}
		for i, p := range c.Pauses {
			if i > 0 && (c.Pauses[i-1].Until == 0 || p.From < c.Pauses[i-1].Until) {
				t.Errorf("accepted pauses that overlap: %v", c.Pauses)
			}
		}
	})
}

func FuzzAnnouncement(f *testing.F) {
	for _, words := range []string{"", hostile, strings.Repeat("é", 5000), strings.Repeat("a word ", 100), "\xff%s"} {
		f.Add(words)
	}
	f.Fuzz(func(t *testing.T, words string) {
		parts := Announcement{Text: words}.Headlines()
		if len(parts) == 0 || len(parts) > 2*game.MaxAnnouncement/headlinePart+2 {
			t.Errorf("%d parts", len(parts))
		}
		for _, part := range parts {
			if checkClean(t, part.Text, 0); utf8.RuneCountInString(part.Text) > headlinePart+len("(10/10) ") {
				t.Errorf("too long: %q", part.Text)
			}
		}
	})
}
