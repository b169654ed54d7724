package game

import (
	"slices"
	"strings"
	"sync"

	"galacticdynasty/gd/game/text"
)

// The words by which a name would pass for the sysop, the game or a computer.
var (
	// officeWords do so anywhere in a name.
	officeWords = looksOfAll("sysop", "sysops", "cosysop", "coordinator", "admin", "administrator", "moderator")
	// officeNames do so as a whole name, with or without "the".
	officeNames = looksOfAll("system", "system operator", "operator", "referee", "league", "gazette", "editor", "chancellor",
		"computer", "galactic dynasty", "everyone", "nobody")
	// computerMarks do so after a bracket.
	computerMarks = looksOfAll("ai", "bot", "cpu", "npc", "computer")
)

func looksOfAll(names ...string) func() text.Looks {
	return sync.OnceValue(func() (all text.Looks) {
		for _, name := range names {
			all = append(all, text.LooksOf(name)...)
		}
		return all
	})
}

// PosesAs returns whom a name would pass for in a table, a letter or the news, or "" for an ordinary name.
func PosesAs(name string) string {
	for _, words := range text.Readings(name) {
		joined := strings.Join(words, "")
		whole := strings.TrimPrefix(joined, "the")
		switch {
		case hasOfficeWord(words, joined), slices.Contains(officeNames(), whole), slices.Contains(officeWords(), whole):
			return "the sysop or the game"
		case len(words) > 0 && words[len(words)-1] == "computer":
			return "a computer"
		}
	}
	for at, r := range name {
		if opens := r == '(' || r == '[' || r == '{' || r == '<' || r == '«'; opens && computerMarks().Like(name[at:]) {
			return "a computer"
		}
	}
	return ""
}

// hasOfficeWord also finds one that is spelt out over several words, but none that only straddles two, as in "Daisy Sopwith".
func hasOfficeWord(words []string, joined string) bool {
	offices := officeWords()
	for from, word := range words {
		if strings.Contains(word, "sysop") {
			return true
		}
		length := 0
		for _, last := range words[from:] {
			if length += len(last); slices.Contains(offices, joined[:length]) {
				return true
			}
		}
		joined = joined[len(word):]
	}
	return false
}

// RefuseIfPosing refuses a name that PosesAs anyone.
func RefuseIfPosing(name string) error {
	if whom := PosesAs(name); whom != "" {
		return refuse("That name could pass for %s. Choose another.", whom)
	}
	return nil
}
