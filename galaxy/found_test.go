package galaxy_test

import (
	"testing"

	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/game"
)

func TestWhatBelongsToAPlayerFollowsThemUntilTheSeasonEnds(t *testing.T) {
	t.Parallel()
	const toml = "[bbs]\nname = 'Lone'\ntime_zone = 'UTC'\n[game]\ncomputer_empires = 0\ndelete_idle_days = 5\n"
	for how, end := range map[string]func(*Site){
		"abdication": func(s *Site) { s.Do("Vega", game.Abdicate{}) },
		"deletion":   func(s *Site) { s.Must(s.Delete("Vega")) },
		"idleness": func(s *Site) {
			s.Clock.Advance(6 * OneDay)
			s.Visit("Draco")
			s.Maint()
		},
	} {
		t.Run(how, func(t *testing.T) {
			s := NewSite(t, NewClock(), toml)
			s.Found("Draco")
			s.Set("Draco", func(e *game.Empire) { e.Planets.Urban = 200 })
			s.Clock.Advance(OneDay)
			s.Found("Vega")
			first, start := s.Empire("Vega"), game.Dynasty().Start.Credits
			Equal(t, "the first has a grant", first.Credits > start, true)
			s.Set("Vega", func(e *game.Empire) { e.Credits = 0 })
			s.Do("Draco", game.Mute{Sender: first.Ref()})

			end(s)
			v := s.Visit("Vega")
			s.Must(v.Found("Lyra"))
			Got(v.Do(game.Write{To: s.Empire("Draco").Ref(), Text: "Hail"}))
			Equal(t, "credits", s.Empire("Lyra").Credits, start)
			Equal(t, "ruler", s.Empire("Lyra").Ruler.Name, first.Ruler.Name)
			Equal(t, "letters past the mute", s.Told("Draco", "Hail"), 0)

			s.Must(s.Reset())
			s.Found("Vega")
			Equal(t, "origin in the next season", s.Empire("Vega").Origin, game.Origin{})
		})
	}
}
