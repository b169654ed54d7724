package game

import (
	"slices"
	"strings"

	"galacticdynasty/gd/game/text"
)

// The words by which a name would pass for the sysop, the game or a computer.
var (
	// officeWords do so anywhere in a name.
	officeWords = []string{"sysop", "sysops", "cosysop", "coordinator", "admin", "administrator", "moderator"}
	// officeNames do so as a whole name, with or without "the".
	officeNames = []string{"system", "system operator", "operator", "referee", "league", "gazette", "editor", "chancellor",
		"computer", "galactic dynasty", "everyone", "nobody"}
	// computerMarks do so after a bracket.
	computerMarks = []string{"ai", "bot", "cpu", "npc", "computer"}
)

// PosesAs returns whom a name would pass for in a table, a letter or the news, or "" for an ordinary name.
func PosesAs(name string) string {
	for _, words := range text.Readings(name) {
		whole := strings.Join(words, "")
		switch {
		case hasOfficeWord(words), isOneOf(officeNames, strings.TrimPrefix(whole, "the")), isOneOf(officeWords, strings.TrimPrefix(whole, "the")):
			return "the sysop or the game"
		case len(words) > 0 && words[len(words)-1] == "computer":
			return "a computer"
		}
	}
	for at, r := range name {
		if strings.ContainsRune("([{<«", r) && slices.ContainsFunc(computerMarks, text.LooksOf(name[at:]).Like) {
			return "a computer"
		}
	}
	return ""
}

func isOneOf(list []string, look string) bool {
	return slices.ContainsFunc(list, text.Looks{look}.Like)
}

// hasOfficeWord also finds one that is spelt out over several words, but none that only straddles two, as in "Daisy Sopwith".
func hasOfficeWord(words []string) bool {
	var offices text.Looks
	for _, office := range officeWords {
		offices = append(offices, text.LooksOf(office)...)
	}
	for from, word := range words {
		if strings.Contains(word, "sysop") {
			return true
		}
		for to := range words[from:] {
			if slices.Contains(offices, strings.Join(words[from:from+to+1], "")) {
				return true
			}
		}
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
