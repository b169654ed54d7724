package galaxytest

import (
	"os"
	"testing"

	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/data/legacy"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/gal"
)

// OldEmpire is a new empire of the original's, whose score the league has heard.
func OldEmpire(name string) legacy.Empire {
	rules := game.Classic()
	return legacy.Empire{Name: name, Handle: "Ruler of " + name, Holdings: rules.Start,
		LastScore: rules.Score(rules.NewEmpire(name, 0))}
}

// ImportedSite is node 2 of a league of three, just imported with these empires.
func ImportedSite(t *testing.T, empires ...legacy.Empire) *Site {
	t.Helper()
	s := &Site{T: t, Dir: Scratch(t), Toml: LeagueTOML(gal.V9, 2, 3), Clock: NewClock()}
	for _, dir := range []string{"in", "out"} {
		s.Must(os.Mkdir(s.Path(dir), 0o777))
	}
	Got(galaxy.Import(Got(config.Parse(s.Path("gd.toml"), s.Toml)), &legacy.Install{Empires: empires}, s.Options()))
	s.Open()
	t.Cleanup(func() { s.Close() })
	return s
}
