package moderation

import (
	"errors"
	"fmt"
	"log/slog"
	"slices"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/identity"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

// Ban is what a ban, or its lifting, came to.
type Ban struct {
	Caller string
	Empire string // theirs, if they have one
	// Stranger says that nobody of that name has called.
	Stranger bool
	// Others are the callers who are taken for the same person, and so are barred or freed too.
	Others []string
	// Namesake is another's empire that has the name which the sysop gave, on any board.
	Namesake engine.Row
}

// Barred is a caller who is not let in.
type Barred struct {
	PlayerID                 int64
	Caller, RealName, Empire string
	// With is the caller whom they are taken for, if the sysop did not name them.
	With string
}

// Bans lists them.
func (d Desk) Bans() ([]Barred, error) {
	return engine.Query(d.Engine, func(t *engine.Tx) (all []Barred, err error) {
		players, err := t.DB.BannedPlayers()
		for _, p := range players {
			with, failed := t.DB.Player(p.BannedWith)
			all, err = append(all, Barred{p.ID, p.Name(), p.RealName, empireName(t, p), with.Name()}), errors.Join(err, failed)
		}
		return all, err
	})
}

func empireName(t *engine.Tx, p data.Player) string {
	if e := t.Empires.OfPlayer(p.ID); e != nil {
		return e.Name
	}
	return ""
}

// Ban bars a caller from the game, or lets them back in. The name is their alias, their empire's or their real name.
func (d Desk) Ban(name string, banned bool) (ban Ban, err error) {
	if name = text.CleanLine(name, identity.MaxName); name == "" {
		return Ban{}, errors.New("give the caller's alias, or their empire's name")
	}
	err = d.Engine.Update(func(t *engine.Tx) error {
		player, err := callerMeant(t, name, banned)
		if err != nil {
			return err
		}
		if !banned && !player.Banned {
			return notBanned(name)
		}
		if ban, err = setBan(t, player, banned); err != nil || !banned {
			return err
		}
		table, err := t.ScoreTable(true)
		if at := slices.IndexFunc(table, func(row engine.Row) bool { return text.Fold(row.Name) == text.Fold(name) }); at >= 0 &&
			text.Fold(ban.Empire) != text.Fold(name) {
			ban.Namesake = table[at]
		}
		return err
	})
	return ban, err
}

// BanPlayer is Ban for one who was chosen from a list or by their account, and may share their name with another.
func (d Desk) BanPlayer(id int64, banned bool) (ban Ban, err error) {
	err = d.Engine.Update(func(t *engine.Tx) error {
		player, err := t.DB.Player(id)
		switch {
		case err != nil:
			return err
		case player.ID == 0:
			return errors.New("that caller is no longer known; look at the list again")
		case !banned && !player.Banned:
			return notBanned(player.Name())
		}
		ban, err = setBan(t, player, banned)
		return err
	})
	return ban, err
}

func notBanned(name string) error {
	return fmt.Errorf(`%q is not banned; "gd ban" lists those who are`, name)
}

// BanAuthor bans the caller whose words a report has.
func (d Desk) BanAuthor(id int64) (ban Ban, err error) {
	err = d.Engine.Update(func(t *engine.Tx) error {
		r, err := findReport(t, id)
		if err != nil {
			return err
		}
		player, err := t.DB.Player(r.PlayerID)
		if err != nil {
			return err
		} else if player.ID == 0 {
			return fmt.Errorf(`the ruler of %s is no known caller of this board; "gd report show %d" says what can be done`, r.Author.Name, id)
		}
		ban, err = setBan(t, player, true)
		return err
	})
	return ban, err
}

// callerMeant returns a new player if the name leads to none. An alias comes before an empire's name, unless
// it is only that of an earlier ban which met nobody, or there is a ban to lift and it has none.
func callerMeant(t *engine.Tx, name string, banning bool) (data.Player, error) {
	player, err := identity.Called(t.DB, name)
	if err != nil || banning && hasCalled(t, player) || !banning && player.Banned {
		return player, err
	}
	named, err := t.DB.PlayersNamed(name, "")
	if err != nil {
		return player, err
	}
	// Callers can share an alias, and only a banned one can be let back.
	if at := slices.IndexFunc(named, func(p data.Player) bool {
		return !banning && p.Banned && text.Fold(p.Name()) == text.Fold(name)
	}); at >= 0 {
		return named[at], nil
	}
	if e := t.Empires.Named(name); e != nil && e.PlayerID != 0 {
		return t.DB.Player(e.PlayerID)
	} else if e != nil && banning {
		return player, fmt.Errorf(`%s has no caller to ban; "gd empire delete" removes it`, e.Name)
	}
	if at := slices.IndexFunc(named, func(p data.Player) bool {
		return text.Fold(p.RealName) == text.Fold(name) && p.BannedWith == 0 && (banning || p.Banned)
	}); at >= 0 && player.ID == 0 {
		return named[at], nil
	}
	return identity.CalledOrAccount(t.DB, name)
}

func hasCalled(t *engine.Tx, p data.Player) bool {
	return !p.LastCall.IsZero() || p.Served || p.Newcomer || t.Empires.OfPlayer(p.ID) != nil
}

func setBan(t *engine.Tx, player data.Player, banned bool) (Ban, error) {
	ban := Ban{Caller: player.Name(), Empire: empireName(t, player), Stranger: !hasCalled(t, player)}
	others, err := identity.SetBan(t.DB, &player, banned)
	for _, p := range others {
		ban.Others = append(ban.Others, p.Name())
	}
	verb := map[bool]string{true: "barred", false: "readmitted"}[banned]
	t.BulletinsStale = true
	for _, p := range append(others, player) {
		t.Info("sysop's edit", slog.String("caller", p.Name()), slog.Bool("banned", banned))
		if e := t.Empires.OfPlayer(p.ID); e != nil {
			err = errors.Join(err, t.Announce(game.Newsf(game.NewsSysopEdit, "The sysop has %s the ruler of %s.", verb, e.Ref())))
		}
	}
	return ban, err
}
