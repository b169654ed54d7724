package game

import (
	"fmt"
	"slices"
	"strings"
)

// Difficulty is how well computers play. It never gives them resources or knowledge that a caller lacks.
type Difficulty int

// The difficulties, in rising order. Rules that name none are Normal.
const (
	Easy Difficulty = iota - 1
	Normal
	Hard
)

// DifficultyNames lists the difficulties as gd.toml spells them, easiest first.
func DifficultyNames() []string { return []string{"easy", "normal", "hard"} }

// ParseDifficulty reads a name, in any case and with any spaces around it.
func ParseDifficulty(name string) (Difficulty, bool) {
	at := slices.Index(DifficultyNames(), strings.ToLower(strings.TrimSpace(name)))
	if at < 0 {
		return Normal, false
	}
	return Easy + Difficulty(at), true
}

func (d Difficulty) String() string { return DifficultyNames()[min(max(d, Easy), Hard)-Easy] }

// MarshalText stores a difficulty by its name.
func (d Difficulty) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads what MarshalText stored.
func (d *Difficulty) UnmarshalText(name []byte) error {
	read, ok := ParseDifficulty(string(name))
	if !ok {
		return fmt.Errorf("the difficulty %.20q is not easy, normal or hard", name)
	}
	*d = read
	return nil
}
