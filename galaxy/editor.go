package galaxy

import (
	"errors"
	"fmt"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/accounts"
	"galacticdynasty/gd/galaxy/audit"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/identity"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

// EmpireDetails is an empire as the sysop sees it.
type EmpireDetails struct {
	*game.Empire
	Owner    string // empty for a computer empire
	PlayerID int64
	Score    int64
	Unread   int64
	LastCall time.Time
	Banned   bool
}

// AllEmpireDetails returns every empire of this board, oldest first.
func (g *Galaxy) AllEmpireDetails() ([]EmpireDetails, error) {
	return engine.Query(g.engine, func(t *engine.Tx) (all []EmpireDetails, err error) {
		for _, e := range t.Empires.Records() {
			d, err := detailsOf(t, e)
			if err != nil {
				return nil, err
			}
			all = append(all, d)
		}
		return all, nil
	})
}

// EmpireDetails returns the empire with a name, in any letter case.
func (g *Galaxy) EmpireDetails(name string) (EmpireDetails, error) {
	return engine.Query(g.engine, func(t *engine.Tx) (EmpireDetails, error) {
		e, err := findEmpire(t, name)
		if err != nil {
			return EmpireDetails{}, err
		}
		return detailsOf(t, e)
	})
}

func detailsOf(t *engine.Tx, e *data.Empire) (EmpireDetails, error) {
	owner, err := t.DB.Player(e.PlayerID)
	unread, countErr := t.DB.CountUnseen(e.ID)
	return EmpireDetails{Empire: e.Empire, Owner: owner.Name(), PlayerID: owner.ID, Score: t.Game.Rules.Score(e.Empire),
		Unread: unread, LastCall: owner.LastCall, Banned: owner.Banned}, errors.Join(err, countErr)
}

func findEmpire(t *engine.Tx, name string) (*data.Empire, error) {
	if e := t.Empires.Named(text.CleanLine(name, identity.MaxName)); e != nil {
		return e, nil
	}
	return nil, fmt.Errorf("no empire is called %q; gd empire list shows them all", name)
}

// edit changes an empire for the sysop. The change returns its details for the
// news and the log, and a sealed league is told.
func (g *Galaxy) edit(name string, kind data.EditKind, change func(*engine.Tx, *data.Empire) (string, error)) error {
	return g.engine.Update(func(t *engine.Tx) error {
		e, err := findEmpire(t, name)
		if err != nil {
			return err
		}
		detail, err := change(t, e)
		if err != nil {
			return err
		}
		return audit.NoteEdit(t, e.Empire, kind, detail)
	})
}

// Edit is a sysop's change to an empire. Either part may be left out.
type Edit struct {
	// Change sets amounts, and says which in a few words.
	Change func(*game.Empire) (what string, err error)
	// Owner gives the empire to the caller with this alias.
	Owner string
}

// Edit changes an empire, all or nothing.
func (g *Galaxy) Edit(name string, edit Edit) error {
	return g.edit(name, data.Changed, func(t *engine.Tx, e *data.Empire) (what string, err error) {
		if edit.Change != nil {
			if what, err = edit.Change(e.Empire); err != nil {
				return "", err
			}
		}
		if edit.Owner != "" {
			if what != "" {
				what += ", "
			}
			what += "a new ruler"
			err = giveTo(t, e, edit.Owner)
		}
		return what, err
	})
}

// Stage changes an empire of a demonstration or a test, and tells nobody. No command may do this to a real game.
func (g *Galaxy) Stage(name string, change func(*game.Empire)) error {
	return g.engine.Update(func(t *engine.Tx) error {
		e, err := findEmpire(t, name)
		if err == nil {
			change(e.Empire)
		}
		return err
	})
}

// playerCalled returns the player with an alias, or a new one to be saved.
func playerCalled(t *engine.Tx, alias string) (data.Player, error) {
	alias = text.CleanLine(alias, identity.MaxName)
	if alias == "" {
		return data.Player{}, errors.New("give the caller's alias")
	}
	player, err := identity.CalledOrAccount(t.DB, alias)
	if err != nil || player.ID != 0 {
		return player, err
	}
	if guest, err := accounts.ExpectGuestCaller(t.DB, alias); err != nil || guest.ID != 0 {
		return guest, err
	}
	return player, nil
}

// onlyAnOldName reports whether a player is no more than what the original kept: they have no account, ban or mute.
func onlyAnOldName(t *engine.Tx, p data.Player) (bool, error) {
	muted, err := t.DB.PlayerMuted(p.ID)
	return p.Imported && p.Passwords == 0 && !p.Banned && !muted, err
}

func giveTo(t *engine.Tx, e *data.Empire, alias string) error {
	if t.Game.Rules.Standing(e.Empire).Computer {
		return fmt.Errorf("%s is a computer empire, and cannot be given away", e.Name)
	}
	player, err := playerCalled(t, alias)
	if err != nil {
		return err
	}
	if old, err := onlyAnOldName(t, player); err != nil {
		return err
	} else if old {
		// That is only a name which the original kept, perhaps for several
		// players. One that the sysop names is preferred to them.
		player = data.Player{Alias: player.Name()}
	}
	if other := t.Empires.OfPlayer(player.ID); other != nil && other != e {
		return fmt.Errorf("%s already rules %s; delete that first with: gd empire delete %q", player.Name(), other.Name, other.Name)
	}
	former, err := t.DB.Player(e.PlayerID)
	if err != nil {
		return err
	}
	if old, err := onlyAnOldName(t, former); err != nil {
		return err
	} else if old {
		// Its names would go on making other callers ambiguous.
		if err := t.DB.SavePlayer(&data.Player{ID: former.ID}); err != nil {
			return err
		}
	}
	player.LastCall, player.Newcomer = t.Now.UTC(), false
	if err := t.DB.SavePlayer(&player); err != nil {
		return err
	}
	e.PlayerID = player.ID
	return nil
}

// Rename gives an empire another name.
func (g *Galaxy) Rename(name, newName string) error {
	return g.edit(name, data.Renamed, func(t *engine.Tx, e *data.Empire) (string, error) {
		newName, err := t.State().FreeName(newName, e.Empire)
		if err != nil {
			return "", err
		}
		if len(e.Fleets) > 0 && t.Format.Traits().AddressesByName {
			return "", fmt.Errorf("%s has a fleet away, whose result will come under that name; "+
				"rename it when the fleet is home", e.Name)
		}
		old := e.Name
		e.Name = newName
		return old, noteNameTaken(t, e.Empire, e.PlayerID)
	})
}

// Delete removes an empire. Its owner may found another.
func (g *Galaxy) Delete(name string) error {
	return g.edit(name, data.Dissolved, func(t *engine.Tx, e *data.Empire) (string, error) {
		return "", t.Record(t.State().Dissolve(e.Empire, t.Now))
	})
}

// Ban bars a caller from the game, or lets them back in. Their empire stays. Moderation().Ban also says what that came to.
func (g *Galaxy) Ban(name string, banned bool) error {
	_, err := g.Moderation().Ban(name, banned)
	return err
}
