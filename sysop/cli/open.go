package cli

import (
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/sysop/bulletin"
)

// OpenGalaxy opens the board's game, creating it if need be, until the command ends.
// It loads the configuration unless the command already has.
func (a *App) OpenGalaxy() (*galaxy.Galaxy, error) {
	if err := a.LoadConfig(); err != nil {
		return nil, err
	}
	g, err := galaxy.Open(a.Config, a.GalaxyOptions())
	if err != nil {
		return nil, err
	}
	a.OnExit(g.Close)
	return g, nil
}

func (a *App) GalaxyOptions() galaxy.Options { return galaxy.Options{Now: a.Now, Log: a.Log} }

// InGame makes the action of a command that works on the game as it is today.
func InGame(run func(a *App, g *galaxy.Galaxy, operands []string) error) Action {
	return func(a *App, operands []string) error {
		g, err := a.OpenGalaxy()
		if err == nil {
			err = g.Refresh()
		}
		if err != nil {
			return err
		}
		return run(a, g, operands)
	}
}

// Changing is inGame for a command whose change the bulletins should show.
func Changing(run func(a *App, g *galaxy.Galaxy, operands []string) error) Action {
	return InGame(func(a *App, g *galaxy.Galaxy, operands []string) error {
		if err := run(a, g, operands); err != nil {
			return err
		}
		a.UpdateBulletins(g)
		return nil
	})
}

// UpdateBulletins follows a change, which stands even if they cannot be written.
func (a *App) UpdateBulletins(g *galaxy.Galaxy) {
	if err := bulletin.Update(g, a.Build.Version); err != nil {
		a.Log.Error("the bulletins could not be written", "error", err)
		a.Warnf("%v", err)
	}
}
