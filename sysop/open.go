package sysop

import (
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/sysop/bulletin"
)

// openGalaxy opens the board's game, creating it if need be, until the command ends.
// It loads the configuration unless the command already has.
func (a *app) openGalaxy() (*galaxy.Galaxy, error) {
	if err := a.loadConfig(); err != nil {
		return nil, err
	}
	g, err := galaxy.Open(a.config, a.galaxyOptions())
	if err != nil {
		return nil, err
	}
	a.onExit(g.Close)
	return g, nil
}

func (a *app) galaxyOptions() galaxy.Options { return galaxy.Options{Now: a.now, Log: a.log} }

// inGame makes the action of a command that works on the game as it is today.
func inGame(run func(a *app, g *galaxy.Galaxy, operands []string) error) action {
	return func(a *app, operands []string) error {
		g, err := a.openGalaxy()
		if err == nil {
			err = g.Refresh()
		}
		if err != nil {
			return err
		}
		return run(a, g, operands)
	}
}

// changing is inGame for a command whose change the bulletins should show.
func changing(run func(a *app, g *galaxy.Galaxy, operands []string) error) action {
	return inGame(func(a *app, g *galaxy.Galaxy, operands []string) error {
		if err := run(a, g, operands); err != nil {
			return err
		}
		a.updateBulletins(g)
		return nil
	})
}

// updateBulletins follows a change, which stands even if they cannot be written.
func (a *app) updateBulletins(g *galaxy.Galaxy) {
	if err := bulletin.Update(g, a.build.Version); err != nil {
		a.log.Error("the bulletins could not be written", "error", err)
		a.warnf("%v", err)
	}
}
