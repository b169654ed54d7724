package identity

import (
	"slices"
	"strings"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/game/text"
)

// Called returns the player whom a sysop means by an alias, or a new one to be saved.
func Called(db *data.Tx, alias string) (data.Player, error) {
	candidates, err := db.PlayersNamed(alias, "")
	found := data.Player{Alias: alias}
	for _, p := range meant(alias, candidates) {
		// An alias can pass to a new account: the latest caller has it now.
		if text.Fold(p.Name()) == text.Fold(alias) && !p.LastCall.Before(found.LastCall) {
			found = p
		}
	}
	return found, err
}

// CalledOrAccount is Called, but also finds a caller of the BBS who has given their account another name.
func CalledOrAccount(db *data.Tx, name string) (data.Player, error) {
	player, err := Called(db, name)
	if err != nil || player.ID != 0 {
		return player, err
	}
	account, err := db.AccountNamed(name)
	if account.Name != "" {
		player = account.Player
	}
	return player, err
}

// meant narrows the players whom a sysop may mean by a name. Anyone can choose an account's name, so
// a caller of the BBS comes before an account. A guest's caller, whose name has an @, comes before both.
func meant(name string, candidates []data.Player) []data.Player {
	first := slices.DeleteFunc(slices.Clone(candidates), func(p data.Player) bool {
		return text.Fold(p.Name()) != text.Fold(name) || p.Served != strings.Contains(name, "@")
	})
	if len(first) == 0 {
		return candidates
	}
	return first
}
