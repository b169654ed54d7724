package identity

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/game/text"
)

// mostNamesakes is how many other players may have a banned caller's real name. With more, it is
// taken for what the BBS writes when it has none, and the ban does not follow it.
const mostNamesakes = 3

// placeholders are what hosts and callers give in place of a real name.
var placeholders = []string{"Anonymous", "Unknown", "Guest", "None", "N/A", "New User", "No Name", "Private", "NLN"}

// realNameOf returns the looks of a real name that tells one person from another, or nil.
func realNameOf(p data.Player) text.Looks {
	looks := text.LooksOf(p.RealName)
	if slices.ContainsFunc(placeholders, looks.Like) {
		return nil
	}
	return looks
}

// ownAlias is an alias without the tag of a guest BBS.
func ownAlias(p data.Player) string {
	if at := strings.LastIndexByte(p.Alias, '@'); at > 0 && p.Served {
		return p.Alias[:at]
	}
	return p.Alias
}

// samePerson reports whether a player is taken for a banned one. Real names decide where both have one.
// Otherwise any likeness of names does, but not for one who was playing already beside the banned.
func samePerson(p, banned data.Player) bool {
	realName, bannedRealName := realNameOf(p), realNameOf(banned)
	if realName != nil && bannedRealName != nil {
		return realName.Like(banned.RealName)
	}
	if p.ID != 0 && !p.Newcomer {
		return false
	}
	alias := text.LooksOf(ownAlias(p))
	return alias.Like(ownAlias(banned)) || bannedRealName.Like(ownAlias(p)) || realName.Like(ownAlias(banned))
}

// namesakes returns the other players who have a banned one's real name, and whether so many do that it means nothing.
func namesakes(db *data.Tx, banned data.Player) (others []data.Player, common bool, err error) {
	players, err := db.Players()
	looks, counted := realNameOf(banned), 0
	for _, p := range players {
		if p.ID != banned.ID && looks.Like(p.RealName) {
			if others = append(others, p); p.BannedWith == 0 {
				counted++
			}
		}
	}
	return others, counted > mostNamesakes, err
}

// FollowBan bars a player, who need not have been saved, if they are taken for one who is banned. It only reads.
func FollowBan(db *data.Tx, p *data.Player) error {
	if p.Banned || p.Cleared {
		return nil
	}
	all, err := db.BannedPlayers()
	if err != nil {
		return err
	}
	for _, banned := range all {
		if banned.BannedWith != 0 || !samePerson(*p, banned) {
			continue
		}
		if _, common, err := namesakes(db, banned); err != nil {
			return err
		} else if common {
			banned.RealName = ""
		}
		if samePerson(*p, banned) {
			p.Banned, p.BannedWith = true, banned.ID
			break
		}
	}
	return nil
}

// NoteRefusal stores what a barred caller's dropfile gave, so that the ban can follow it and the sysop can lift it.
// The names that the ban was given under stay.
func NoteRefusal(db *data.Tx, caller data.Player) error {
	stored, err := db.Player(caller.ID)
	if err != nil {
		return err
	}
	stored.Banned, stored.BannedWith = true, caller.BannedWith
	if !stored.Imported { // whose names are matched in their own way
		stored.Alias, stored.RealName = cmp.Or(stored.Alias, caller.Alias), cmp.Or(stored.RealName, caller.RealName)
		stored.UserID, stored.Newcomer = cmp.Or(stored.UserID, caller.UserID), stored.Newcomer || stored.LastCall.IsZero()
	}
	return db.SavePlayer(&stored)
}

// SetBan bans a player or lets them back, and saves them. It returns the others whom that bars or frees.
func SetBan(db *data.Tx, p *data.Player, banned bool) (others []data.Player, err error) {
	p.Banned, p.Cleared, p.BannedWith = banned, !banned, 0
	if err := db.SavePlayer(p); err != nil {
		return nil, err
	}
	if banned {
		var common bool
		others, common, err = namesakes(db, *p)
		others = slices.DeleteFunc(others, func(o data.Player) bool { return common || o.Banned || o.Cleared })
	} else {
		others, err = db.BannedPlayers()
		others = slices.DeleteFunc(others, func(o data.Player) bool { return o.BannedWith != p.ID })
	}
	for i := range others {
		o := &others[i]
		if o.Banned, o.BannedWith = banned, 0; banned {
			o.BannedWith = p.ID
		}
		err = errors.Join(err, db.SavePlayer(o))
	}
	return others, err
}
