package cli

import (
	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/sysop/bulletin"
)

// OpenGalaxy opens the board's game, creating it if need be, until the command ends.
// It loads the configuration unless the command already has.
func (a *App) OpenGalaxy() (*galaxy.Galaxy, error) {
	if err := a.LoadConfig(); err != nil {
		return nil, err
	}
	if err := a.RefuseOldGame(); err != nil {
		return nil, err
	}
	if err := galaxy.MissingError(a.Config); err != nil {
		return nil, err
	}
	deleted := !galaxy.Exists(a.Config) && data.ReadWhereabouts(a.Config.Path).Dir != ""
	g, err := a.openWithHook()
	if err != nil {
		return nil, err
	}
	if deleted {
		a.Log.Warn("the data folder was deleted, so a new game has begun")
		a.Warnf("%s was deleted, so a new game has begun; to have the old one, put that folder back or use gd restore", a.Config.BBS.DataDir)
	}
	data.NoteWhereabouts(a.Config.Path, a.Config.BBS.DataDir, a.Config.League.Classic() || a.Config.Serve.HasAccounts())
	return g, nil
}

func (a *App) GalaxyOptions() galaxy.Options {
	return galaxy.Options{Now: a.Now, Log: a.Log, Seed: a.Seed, Version: a.Build.Version}
}

// InGame makes an Action that opens the game, brings it up to date, and then calls run.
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

// ChangingGame is InGame for a command that changes the game. It updates the bulletins afterwards.
func ChangingGame(run func(a *App, g *galaxy.Galaxy, operands []string) error) Action {
	return InGame(func(a *App, g *galaxy.Galaxy, operands []string) error {
		if err := run(a, g, operands); err != nil {
			return err
		}
		a.UpdateBulletins(g)
		return nil
	})
}

// UpdateBulletins rewrites the bulletins after a change. A failure is only a warning, since the change is saved.
func (a *App) UpdateBulletins(g *galaxy.Galaxy) {
	if err := bulletin.Update(g, a.Build.Version); err != nil {
		a.Log.Error("the bulletins could not be written", "error", err)
		a.Warnf("%v", err)
	}
}
