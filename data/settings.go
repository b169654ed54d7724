package data

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"fmt"
	"time"

	"galacticdynasty/gd/game"
)

// Game is what is stored once for the whole board.
type Game struct {
	// Rules is shared between transactions: replace it, never change it.
	Rules  *game.Rules
	Board  game.BoardState
	League League
	Dice   Dice
	Upkeep Upkeep

	stored [gameParts]string
	rules  *game.Rules // as stored
}

// League is the season and the league's settings, as they are in force.
type League struct {
	Season  int64     `json:"season"`
	ResetAt time.Time `json:"reset_at,omitzero"` // of the league, by its coordinator's clock
	GameID  uint32    `json:"game_id,omitempty"`
	// EndedGameID is the game id that a classic league had before its last reset.
	EndedGameID uint32 `json:"ended_game_id,omitempty"`
	// TurnsAt is when the coordinator wrote the turn settings last adopted.
	TurnsAt time.Time `json:"turns_at,omitzero"`
	// Packets are dated no earlier than Floor. Latest is the latest date used.
	Floor    int64 `json:"floor,omitempty"`
	Latest   int64 `json:"latest,omitempty"`
	ScoresAt int64 `json:"scores_at,omitempty"` // the date on the last scores sent
	// Closing is how far the board has come with the nights.
	Closing Closing `json:"closing,omitzero"`
	// Frontier is as of the last night applied.
	Frontier FrontierBrief `json:"frontier,omitzero"`
	// Oversight is what the audit goes by.
	Oversight Oversight `json:"oversight,omitzero"`
	// Untold is what computers have done that the league has yet to hear of.
	Untold Untold `json:"untold,omitzero"`
	// LeftClassic is the classic league that gd.toml still described when the
	// board left a sealed one. It is not played until the sysop edits it.
	LeftClassic ClassicSeat `json:"left_classic,omitzero"`
	// Imported says that the game was taken over from the original program. ImportedAt is
	// when, and PacketNames has the old name of each empire that had to be given another.
	// Those two last until the season ends.
	Imported    bool              `json:"imported,omitempty"`
	ImportedAt  time.Time         `json:"imported_at,omitzero"`
	PacketNames map[string]string `json:"packet_names,omitempty"`
	// Shared is nil outside a sealed league, and under a coordinator on 1.0.0. Replace it, never change it.
	Shared *Shared `json:"shared,omitempty"`
	// Sanctions are the sealed league's, of every season, as this board has obeyed them.
	Sanctions Sanctions `json:"sanctions,omitempty"`
	// Inherited is what gd.toml asked of a season when this board succeeded another as the coordinator.
	Inherited string `json:"inherited,omitempty"`
	// FiledZone is bbs.time_zone as it was last read, which tells a coordinator's edit.
	FiledZone string `json:"filed_zone,omitempty"`
	// FiledName is the same for league.name.
	FiledName string `json:"filed_name,omitempty"`
	// ConfigSnapshot is what gd.toml said when it was last read, which tells a new edit
	// from an old value that an order has since replaced.
	ConfigSnapshot ConfigSnapshot `json:"filed"`
}

// Untold waits for the end of the day Since.
type Untold struct {
	Since game.Day    `json:"since"`
	News  []game.News `json:"news,omitempty"`
}

// ConfigSnapshot is the part of gd.toml that the coordinator's orders can override.
// A turn setting that the file leaves out is -1.
type ConfigSnapshot struct {
	TurnsPerDay       int64          `json:"turns_per_day"`
	TurnsInProtection int64          `json:"turns_in_protection"`
	GameID            uint32         `json:"game_id,omitempty"`
	Boards            map[int]string `json:"boards,omitempty"` // names by node
}

// ClassicSeat is a board's place in a classic league, as gd.toml gives it.
type ClassicSeat struct {
	Format string `json:"format"`
	Number uint32 `json:"number"`
	Node   int    `json:"node"`
}

// Dice gives each transaction its own stream of the game's seed.
type Dice struct {
	Seed   uint64 `json:"seed"`
	Stream uint64 `json:"stream"`
}

// Upkeep is what maintenance remembers between runs.
type Upkeep struct {
	Pruned game.Day `json:"pruned"`
	// Edition changes whenever something that the bulletins show does.
	Edition int64 `json:"edition"`
	Clock   Clock `json:"clock,omitzero"`
}

// The rows of the settings table that make a Game.
const (
	rulesPart = iota
	boardPart
	leaguePart
	dicePart
	upkeepPart
	gameParts
)

var partNames = [gameParts]string{"rules", "board", "league", "dice", "upkeep"}

// Game loads the game; its Rules are nil before the first is saved. Decoding
// the rules is saved when they are as in previous, which may be nil.
func (t *Tx) Game(previous *Game) (*Game, error) {
	rows, err := list(t, func(r *sql.Rows, row *[2]string) error { return r.Scan(&row[0], &row[1]) },
		"SELECT name, value FROM settings WHERE name IN ('rules', 'board', 'league', 'dice', 'upkeep')")
	if err != nil {
		return nil, err
	}
	g := &Game{}
	for _, row := range rows {
		for part, name := range partNames {
			if name == row[0] {
				g.stored[part] = row[1]
			}
		}
	}
	switch text := g.stored[rulesPart]; {
	case text == "":
		return g, nil
	case previous != nil && text == previous.stored[rulesPart]:
		g.rules, g.stored[rulesPart] = previous.rules, previous.stored[rulesPart] // a server's callers then share the text too
	default:
		if g.rules, err = DecodeRules([]byte(text)); err != nil {
			if !json.Valid([]byte(text)) {
				err = fmt.Errorf("%w: %w", err, errCorrupt)
			}
			return nil, err
		}
	}
	g.Rules = g.rules
	for part := boardPart; part < gameParts; part++ {
		if err := json.Unmarshal([]byte(g.stored[part]), g.part(part)); err != nil {
			return nil, fmt.Errorf("stored %s settings: %w: %w", partNames[part], err, errCorrupt)
		}
	}
	return g, nil
}

func (g *Game) part(part int) any {
	return [gameParts]any{g.Rules, &g.Board, &g.League, &g.Dice, &g.Upkeep}[part]
}

// DecodeRules reads a stored ruleset over its preset, which supplies the
// wording, and the numbers that were added since it was stored.
func DecodeRules(text []byte) (*game.Rules, error) {
	// The name is written first. Finding it there saves a pass over the whole text at the start of every call.
	if rest, is := bytes.CutPrefix(text, []byte(`{"name":"`)); is {
		name, _, _ := bytes.Cut(rest, []byte(`"`))
		if rules, ok := game.Preset(string(name)); ok && json.Unmarshal(text, rules) == nil && rules.Name == string(name) {
			return rules, nil
		}
	}
	var named struct{ Name string }
	if err := json.Unmarshal(text, &named); err != nil {
		return nil, fmt.Errorf("stored rules: %w", err)
	}
	rules, ok := game.Preset(named.Name)
	if !ok {
		return nil, fmt.Errorf("the game plays %q rules, which this version does not know; upgrade gd", named.Name)
	}
	return rules, json.Unmarshal(text, rules)
}

// SaveGame stores the parts that have changed.
func (t *Tx) SaveGame(g *Game) error {
	for part, name := range partNames {
		if part == rulesPart && g.Rules == g.rules {
			continue
		}
		text, err := encode(g.part(part))
		if err == nil && text != g.stored[part] {
			err = t.putSetting(name, text)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (t *Tx) putSetting(name, text string) error {
	return t.exec("INSERT OR REPLACE INTO settings (name, value) VALUES (?, ?)", name, text)
}

// setting returns a document of the settings table, or its zero value.
func setting[T any](t *Tx, name string) (T, error) {
	value, _, err := first(t, func(r *sql.Rows, v *T) error { return r.Scan(document[T]{v}) },
		"SELECT value FROM settings WHERE name = ?", name)
	return value, err
}

func setSetting[T any](t *Tx, name string, value T) error {
	text, err := encode(value)
	if err != nil {
		return err
	}
	return t.putSetting(name, text)
}

// PrepareDecoding has encoding/json study the documents that every call begins by reading. That takes as long as opening
// the database, so a door has it done on another core meanwhile.
func PrepareDecoding() {
	empty := []byte("{}")
	for _, document := range []any{new(game.Rules), new(game.BoardState), new(League), new(Upkeep), new(Player), new(game.Empire)} {
		_ = json.Unmarshal(empty, document) // it cannot fail
	}
}
