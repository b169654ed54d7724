package classic_test

import (
	"testing"
	"time"

	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/gal"
)

func TestALetterReachesThePlayerItWasWrittenToOrGoesBack(t *testing.T) {
	t.Parallel()
	stranger := func(s *Site) { s.Must(s.Visit("a stranger").Found("Vega")) }
	for name, c := range map[string]struct {
		meanwhile func(*Site)
		read      int64
	}{
		"nothing changes": {func(*Site) {}, 1},
		"founded again":   {func(s *Site) { s.Do("Vega", game.Abdicate{}); s.Found("Vega") }, 1},
		"gone":            {func(s *Site) { s.Do("Vega", game.Abdicate{}) }, 0},
		"a namesake":      {func(s *Site) { s.Do("Vega", game.Abdicate{}); stranger(s) }, 0},
		"renamed":         {func(s *Site) { s.Must(s.Rename("Vega", "Lyra")); stranger(s) }, 0},
		"a new season":    {func(s *Site) { s.Must(s.Reset()); stranger(s) }, 0},
		"a namesake by renaming": {func(s *Site) {
			s.Must(s.Delete("Vega"))
			s.Found("Lyra")
			s.Must(s.Rename("Lyra", "Vega"))
		}, 0},
	} {
		t.Run(name, func(t *testing.T) {
			s := LeagueSite(t, gal.V10, 2)
			s.Found("Vega")
			letter := With(s.From(3, gal.Message, "Draco", "Vega"), func(p *gal.Packet) { p.Message = "At dawn" })
			s.Clock.Advance(time.Hour)
			c.meanwhile(s)
			s.Arrive(letter)
			s.Maint()
			vega, _ := s.EmpireDetails("Vega")
			back := s.Collect(gal.Message)
			Equal(t, "read and returned", [...]int64{vega.Unread, int64(len(back))}, [...]int64{c.read, 1 - c.read})
			if len(back) > 0 {
				Equal(t, "what another program shows",
					back[0].Victim+": "+back[0].Message, "Draco: Returned unread. Vega is no more.")
			}
		})
	}
}

func TestANamesakeGetsLettersWrittenAfterItsFounding(t *testing.T) {
	t.Parallel()
	s := LeagueSite(t, gal.V10, 2)
	s.Found("Vega")
	s.Do("Vega", game.Abdicate{})
	s.Must(s.Visit("a stranger").Found("Vega"))
	s.Arrive(s.From(3, gal.Message, "Draco", "Vega"))
	s.Maint()
	Equal(t, "read", s.Empire("Vega").Unread, 1)
}

func TestAReturnedLetterIsReportedAndNeverReturnedAgain(t *testing.T) {
	BothFormats(t, func(t *testing.T, format string) {
		clock := NewClock()
		two, three := NewSite(t, clock, LeagueTOML(format, 2, 3)), NewSite(t, clock, LeagueTOML(format, 3, 3))
		for _, writer := range []string{"Vega", "Lyra"} {
			two.Found(writer)
			two.Do(writer, game.Write{To: game.Ref{Node: 3, Name: "Nobody"}, Text: "Hail"})
		}
		two.Do("Lyra", game.Abdicate{})
		three.Arrive(two.Collect(gal.Message)...)
		three.Maint()
		two.Arrive(three.Collect(gal.Message)...)
		two.Maint()
		Equal(t, "reports", two.Told("Vega", "Your letter to Nobody came back"), 1)
		Equal(t, "letters sent on", len(two.Collect(gal.Message)), 0)
	})
}
