package galaxy

import (
	"log/slog"
	"strings"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/game"
)

// maxCallerName is far above what any BBS allows.
const maxCallerName = 200

// Caller is who the BBS says is calling. Dropfiles differ in which of the
// three they give, and one that has room for a single name may hold either.
type Caller struct {
	Alias    string
	RealName string
	UserID   string
	Line     int // the BBS's node; 0 if not known
}

func (c Caller) cleaned() Caller {
	c.Alias, c.RealName = game.CleanLine(c.Alias, maxCallerName), game.CleanLine(c.RealName, maxCallerName)
	c.UserID = game.CleanLine(c.UserID, maxCallerName)
	return c
}

// likeness is how sure it is that a caller is a known player.
type likeness int

const (
	stranger  likeness = iota
	otherName          // one side has a single name, which is the other's real name
	sameAlias
	sameAccount // user number and real name
	sameInAll
)

func likenessOf(c Caller, p data.Player) likeness {
	same := func(ours, theirs string) bool {
		if p.Imported {
			return ours != "" && data.NameKey(ours) == data.NameKey(theirs)
		}
		return ours != "" && game.Fold(ours) == game.Fold(theirs)
	}
	alias, realName := same(c.Alias, p.Alias), same(c.RealName, p.RealName)
	number := c.UserID != "" && c.UserID == p.UserID
	otherNumber := c.UserID != "" && p.UserID != "" && !number
	otherRealName := c.RealName != "" && p.RealName != "" && !realName
	single := c.Alias == "" || c.RealName == "" || p.Alias == "" || p.RealName == ""
	switch {
	case alias && !otherRealName && (number || realName):
		return sameInAll
	case number && realName:
		return sameAccount
	case alias && (number || !otherRealName):
		return sameAlias
	case otherNumber:
		return stranger
	case single && (realName || same(c.Alias, p.RealName) || same(c.RealName, p.Alias)):
		return otherName
	case p.Imported && same(c.Alias, p.RealName) && strings.HasPrefix(game.Fold(c.Alias), game.Fold(p.Alias)):
		// Synchronet's DOOR.SYS gave the original the alias, and its first letters as a handle.
		return otherName
	}
	return stranger
}

// identify returns the one player that the caller is most like. Its ID is 0
// when there is none, or when two are equally like: nobody gets an empire on a guess.
func (t *tx) identify(c Caller) (data.Player, error) {
	candidates, err := t.PlayersNamed(c.Alias, c.RealName)
	if err != nil {
		return data.Player{}, err
	}
	var best data.Player
	closest, tied := stranger, false
	for _, p := range candidates {
		switch like := likenessOf(c, p); {
		case like == stranger || like < closest:
		case like > closest || best.Imported && !p.Imported:
			best, closest, tied = p, like, false
		case best.Imported == p.Imported:
			tied = true
		}
	}
	if tied {
		t.warn("a caller's names fit more than one player; settle it with: gd empire set NAME owner=ALIAS",
			slog.String("alias", c.Alias), slog.String("real_name", c.RealName))
		return data.Player{}, nil
	}
	return withNames(best, c, closest), nil
}

// withNames brings a player's names up to date, keeping those that this
// dropfile does not carry.
func withNames(p data.Player, c Caller, like likeness) data.Player {
	if like == otherName && (c.Alias == "" || c.RealName == "") && p.Alias != "" && p.RealName != "" {
		c.Alias, c.RealName = "", "" // which of the two it is cannot be told
	}
	p.Imported = p.Imported && (c.Alias == "" || c.RealName == "")
	for _, field := range [...]struct {
		stored *string
		given  string
	}{{&p.Alias, c.Alias}, {&p.RealName, c.RealName}, {&p.UserID, c.UserID}} {
		if field.given != "" {
			*field.stored = field.given
		}
	}
	return p
}
