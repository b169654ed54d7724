package identity

import (
	"slices"
	"strings"
	"unicode/utf8"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/game/text"
	"galacticdynasty/gd/ibbs/gal"
)

// dorInfoLine is how much the original keeps of each of a DORINFO's two name lines.
const dorInfoLine = 17

// MatchImported is Match for a caller who is like no player, among those imported from the original program.
// It looks for what that program would have stored for the caller, which is "Real Name!Handle".
func MatchImported(c Caller, imported []data.Player) (player data.Player, tied bool) {
	stored := []string{storedKey(c.RealName, c.Alias)}
	for _, name := range slices.Concat(dorInfoNames(c.Alias), dorInfoNames(c.RealName)) {
		stored = append(stored, storedKey(name, ""))
	}
	for _, p := range imported {
		if slices.Contains(stored, storedKey(p.RealName, p.Alias)) {
			player, tied = p, player.ID != 0
		}
	}
	if tied {
		player = data.Player{}
	}
	player.Alias, player.RealName, player.UserID, player.Imported = c.Alias, c.RealName, c.UserID, false
	return player, tied
}

// storedKey is the same wherever a name that holds a "!" was split.
func storedKey(realName, handle string) string {
	parts := strings.Split(text.Fold(realName+"!"+handle), "!")
	for i := range parts {
		parts[i] = text.CleanLine(parts[i], MaxName)
	}
	return strings.Join(parts, "!")
}

// dorInfoNames lists what the original may have made of a name, however the host spread it over two lines.
// Some hosts write a single word twice, and some add NLN, for "no last name".
func dorInfoNames(name string) (names []string) {
	if name == "" {
		return nil
	}
	lines := [][2]string{{name, ""}, {name, name}, {name, "NLN"}}
	for at, r := range name {
		if r == ' ' {
			lines = append(lines, [2]string{name[:at], name[at+1:]})
		}
	}
	for _, l := range lines {
		// It counted bytes, and the file was in either CP437 or UTF-8.
		inUTF8 := l[0][:min(len(l[0]), dorInfoLine)] + " " + l[1][:min(len(l[1]), dorInfoLine)]
		if !utf8.ValidString(inUTF8) {
			inUTF8 = gal.ToUTF8(inUTF8)
		}
		names = append(names, inUTF8, text.CleanLine(l[0], dorInfoLine)+" "+text.CleanLine(l[1], dorInfoLine))
	}
	return names
}
