package galaxy

import (
	"errors"
	"log/slog"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/galaxy/accounts"
	"galacticdynasty/gd/galaxy/audit"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/identity"
	"galacticdynasty/gd/galaxy/moderation"
	"galacticdynasty/gd/galaxy/tidings"
	"galacticdynasty/gd/galaxy/watch"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/bot"
)

// Refusals that end or restart a visit.
const (
	ErrBanned   = accounts.ErrBanned
	ErrNoEmpire = game.Refusal("Your empire is no more.")
)

// Caller is who the BBS says is calling.
type Caller = identity.Caller

// Visit is one caller's time in the door. It holds no empire and no lock
// between calls. It is for one goroutine.
type Visit struct {
	g      *Galaxy
	caller Caller
	player data.Player // its ID is 0 until the first empire is founded
	id     int64
	since  time.Time
	alive  time.Time
	heard  int64 // the last announcement that the caller has read

	// LastCall is when the player last came, before this; zero if never.
	LastCall time.Time

	arrived bool
	shown   shown
	// watched is nil unless the game is shared.
	watched *watch.Visit
	// busy rises with each Changed that finds another's commit, and falls with each that does not.
	busy int
}

// Enter begins a visit. The error is ErrBanned for a barred caller.
func (g *Galaxy) Enter(c Caller) (*Visit, error) {
	v, err := g.newVisit(c)
	if err == nil {
		err = v.Arrive()
	}
	if err != nil {
		return nil, err
	}
	return v, nil
}

// Approach is Enter, but leaves the wait for the disk to Arrive if that would change nothing
// that the caller sees. Until then the visit is good only for a View.
func (g *Galaxy) Approach(c Caller) (*Visit, error) {
	v, err := g.newVisit(c)
	if err != nil || g.watcher != nil {
		return g.Enter(c)
	}
	current, err := engine.Query(g.engine, func(t *engine.Tx) (bool, error) {
		if !t.IsCurrent() {
			return false, nil
		}
		return true, v.admit(t)
	})
	if err != nil || !current {
		return g.Enter(c) // a refusal is then decided in one place
	}
	return v, nil
}

func (g *Galaxy) newVisit(c Caller) (*Visit, error) {
	v := &Visit{g: g, caller: c.Cleaned(), since: g.Now()}
	if v.caller.Alias == "" && v.caller.RealName == "" {
		return nil, game.Refusal("The BBS gave no name for you.")
	}
	return v, nil
}

// admit finds the caller's player, or refuses them. It only reads.
func (v *Visit) admit(t *engine.Tx) (err error) {
	if v.player, err = identify(t, v.caller); err != nil {
		return err
	}
	if err := identity.FollowBan(t.DB, &v.player); err != nil {
		return err
	}
	if v.player.Banned {
		return ErrBanned
	}
	if err := t.Empires.RefuseIfDamaged(v.player.ID); err != nil {
		return err
	}
	v.heard, err = tidings.Heard(t, v.player.ID)
	return err
}

// Arrive records the call, unless that is done. If it fails, as Enter may, the visit is over.
func (v *Visit) Arrive() error {
	if v.arrived {
		return nil
	}
	err := v.g.engine.Update(func(t *engine.Tx) error {
		if err := v.admit(t); errors.Is(err, ErrBanned) {
			t.Info("banned caller turned away", slog.String("caller", v.Name()))
			return identity.NoteRefusal(t.DB, v.player)
		} else if err != nil {
			return err
		}
		v.LastCall, v.player.LastCall = v.player.LastCall, t.Now.UTC()
		if v.player.ID != 0 {
			if err := t.DB.SavePlayer(&v.player); err != nil {
				return err
			}
		}
		if err := t.DB.MarkIfNoDisplayChosen(); err != nil {
			return err
		}
		t.Info("caller entered", slog.String("caller", v.Name()), slog.Int("line", v.caller.Line))
		return v.keepAlive(t, v.player.ID)
	})
	if err == nil && v.player.Banned {
		return ErrBanned
	}
	if v.arrived = err == nil; v.arrived && v.g.watcher != nil {
		v.watched = v.g.watcher.NewVisit()
	}
	return err
}

// identify returns the player that the caller is, or a new one to be saved.
func identify(t *engine.Tx, c Caller) (data.Player, error) {
	if c.PlayerID != 0 {
		player, err := t.DB.Player(c.PlayerID)
		if err == nil && player.ID == 0 {
			err = game.Refusal("The sysop has restored a game from before your first call. Please call again.")
		} else if player.Damaged {
			err = data.ErrPlayerDamaged
		} else if err == nil && c.SignedOut(player) {
			err = accounts.ErrSignedOut
		}
		return player, err
	}
	candidates, err := t.DB.PlayersNamed(c.Alias, c.RealName)
	player, tied := identity.Match(c, candidates)
	if err == nil && player.ID == 0 && !tied && t.Game.League.Imported {
		candidates, err = t.DB.ImportedPlayers()
		player, tied = identity.MatchImported(c, candidates)
	}
	if tied {
		t.Warn("a caller's names fit more than one player; settle it with: gd empire set NAME owner=ALIAS",
			slog.String("alias", c.Alias), slog.String("real_name", c.RealName))
	}
	return player, err
}

func (v *Visit) keepAlive(t *engine.Tx, playerID int64) (err error) {
	v.alive = t.Now
	id, err := t.DB.KeepVisit(v.id, playerID, v.presence(), t.Now)
	if err == nil {
		v.id = id
	}
	return err
}

func (v *Visit) presence() Presence {
	return Presence{Name: v.Name(), Line: v.caller.Line, Since: v.since}
}

// Leave ends the visit. Everything the caller did is saved already.
func (v *Visit) Leave() error {
	if !v.arrived {
		return nil
	}
	if v.watched != nil {
		v.watched.Leave()
	}
	return v.g.engine.Store.Update(func(db *data.Tx) error { return db.EndVisit(v.id) })
}

// Name is what to call the caller.
func (v *Visit) Name() string { return v.player.Name() }

// AccountCode returns a one-time code that gives the player, who has an empire, an account or a new password.
func (v *Visit) AccountCode() (string, error) { return v.g.Accounts().CodeFor(v.caller, v.player.ID) }

// NoDisplayChosen reports, without opening the game, whether every player's Prefs are known to be empty.
func NoDisplayChosen(cfg *config.Config) bool { return data.NoDisplayChosen(cfg.BBS.DataDir) }

// Prefs returns how the player wants the door shown.
func (v *Visit) Prefs() Prefs { return v.player.Prefs }

// SetPrefs changes that. A newcomer's are stored when they found an empire.
func (v *Visit) SetPrefs(prefs Prefs) error {
	return v.changePlayer(func(p *data.Player) { p.Prefs = prefs })
}

// Newcomer reports whether the player has never had an empire.
func (v *Visit) Newcomer() bool { return v.player.ID == 0 || v.player.Newcomer }

// FirstDays returns how far the player has been shown the way.
func (v *Visit) FirstDays() FirstDays { return v.player.FirstDays }

// SetFirstDays changes that.
func (v *Visit) SetFirstDays(progress FirstDays) error {
	return v.changePlayer(func(p *data.Player) { p.FirstDays = progress })
}

func (v *Visit) changePlayer(change func(*data.Player)) error {
	change(&v.player)
	if v.player.ID == 0 {
		return nil
	}
	return v.g.engine.Store.Update(func(db *data.Tx) error {
		player, err := db.Player(v.player.ID)
		if err != nil || player.ID == 0 {
			return err
		}
		change(&player)
		return db.SavePlayer(&player)
	})
}

// Found starts the caller's empire. A name that will not do is a game.Refusal.
func (v *Visit) Found(name string) error {
	var player data.Player
	err := v.g.engine.Update(func(t *engine.Tx) (err error) {
		// The same caller may have come in on another line since Enter.
		if player, err = identify(t, v.caller); err != nil {
			return err
		}
		if err := identity.FollowBan(t.DB, &player); err != nil {
			return err
		} else if player.Banned {
			return ErrBanned
		}
		player.Prefs, player.LastCall, player.Newcomer = v.player.Prefs, t.Now.UTC(), false
		if err := t.DB.SavePlayer(&player); err != nil {
			return err
		}
		if err := t.DB.MarkHeard(player.ID, v.heard); err != nil {
			return err
		}
		if t.Empires.OfPlayer(player.ID) == nil {
			if name, err = t.State().FreeName(name, nil); err != nil {
				return err
			}
			if err := moderation.CheckEmpireName(t, name, player); err != nil {
				return err
			}
			if err := foundEmpire(t, name, player); err != nil {
				return err
			}
		}
		return v.keepAlive(t, player.ID)
	})
	if err == nil {
		v.player = player
	}
	return err
}

func foundEmpire(t *engine.Tx, name string, player data.Player) error {
	legacy, err := t.DB.Legacy(player.ID)
	if err != nil {
		return err
	}
	e, fx, err := t.State().FoundAfter(legacy, name, t.Dice, t.Now)
	if err != nil {
		return err
	}
	if err := errors.Join(noteNameTaken(t, e, player.ID), audit.NoteFounding(t, e)); err != nil {
		return err
	}
	if err := t.HandOverLetters(player.ID, e.Ref()); err != nil { // before there is an actor, so that they stay unread
		return err
	}
	t.Empires.ByID(e.ID).PlayerID, t.Actor = player.ID, e.ID
	t.Info("empire founded", slog.String("empire", e.Name), slog.String("caller", player.Name()))
	fx.Add(bot.Seat(t.State(), t.BoardSize(), t.Dice, t.Now))
	if err := t.Record(fx); err != nil {
		return err
	}
	return t.DB.AddTurnScore(e.ID, TurnScore{Score: t.Game.Rules.Score(e)})
}

// noteNameTaken records when an empire took over a name from another player, so
// that a letter written earlier to that name goes back to its writer.
func noteNameTaken(t *engine.Tx, e *game.Empire, playerID int64) error {
	used, err := t.DB.NameUsedByAnother(e.Name, playerID)
	e.Origin.NameTaken = time.Time{}
	if used {
		e.Origin.NameTaken = t.Now.Truncate(time.Second).UTC() // as exact as a packet's date
	}
	return err
}

// Playing returns the callers who are in the door now.
func (g *Galaxy) Playing() ([]Presence, error) { return g.engine.Playing() }
