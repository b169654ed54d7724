package engine

import (
	"fmt"
	"log/slog"
	"maps"
	"math/rand/v2"
	"slices"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/game"
)

const unset = -1

func snapshotOf(cfg *config.Config) data.ConfigSnapshot {
	snapshot := data.ConfigSnapshot{
		TurnsPerDay:       int64(cfg.Game.TurnsPerDay.Or(unset)),
		TurnsInProtection: int64(cfg.Game.TurnsInProtection.Or(unset)),
	}
	if cfg.League.Classic() {
		snapshot.GameID, snapshot.Boards = cfg.League.GameID, map[int]string{}
		for _, link := range cfg.League.Links {
			snapshot.Boards[link.Node] = link.Name
		}
	}
	return snapshot
}

// configSnapshot is what counts of gd.toml. Switching a league off edits neither its
// roster nor its game id. A sealed league's roster is its charter's,
// and only a coordinator who can sign has a say in the turns.
func (t *Tx) configSnapshot() data.ConfigSnapshot {
	snapshot := snapshotOf(t.Engine.Config)
	switch was := t.Game.League.ConfigSnapshot; {
	case !t.InLeague():
		snapshot.GameID, snapshot.Boards = was.GameID, was.Boards
		return snapshot
	case !t.Format.Traits().OwnsRoster:
		return snapshot
	case !t.Format.Seat().Coordinates() || !t.Format.CanSend():
		return was
	}
	snapshot.GameID, snapshot.Boards = 0, nil
	return snapshot
}

// seasonSettings spells out what gd.toml asks of a league's next season.
func seasonSettings(cfg *config.Config) string {
	settings := fmt.Sprintf("%s %d %d %d %d", cfg.Game.Rules, cfg.Game.SeasonDays.Or(unset), LeagueComputers(cfg).Count,
		cfg.League.Night(), cfg.League.GapDays)
	if cfg.Game.Difficulty != game.Normal { // the words are stored, and those from before this key must still match
		settings += " " + cfg.Game.Difficulty.String()
	}
	return settings
}

// Inherit keeps a new coordinator's gd.toml, as it stands, from changing the league. Only later edits count.
func (t *Tx) Inherit() {
	cfg, league := t.Engine.Config, &t.Game.League
	filed := snapshotOf(cfg)
	league.ConfigSnapshot.TurnsPerDay, league.ConfigSnapshot.TurnsInProtection = filed.TurnsPerDay, filed.TurnsInProtection
	league.FiledZone, league.Inherited = cfg.BBS.NamedZone(), seasonSettings(cfg)
	league.FiledName = cfg.League.Name
}

// Inherits reports whether this board coordinates by succession, and gd.toml asks no more of a season than it did then.
func (t *Tx) Inherits() bool {
	return t.Format.Seat().Coordinates() && t.OnLeagueClock() && t.Game.League.Inherited == seasonSettings(t.Engine.Config)
}

// newRules returns the ruleset that the configuration asks of a new season.
func newRules(cfg *config.Config) (*game.Rules, error) {
	rules, ok := game.NewSeasonRules(cfg.Game.Rules)
	if !ok {
		return nil, fmt.Errorf("there are no %q rules", cfg.Game.Rules)
	}
	if rules.Name != game.ClassicName {
		rules.Season.Days = int64(cfg.Game.SeasonDays.Or(int(rules.Season.Days)))
		rules.Difficulty = cfg.Game.Difficulty
	}
	rules.TurnsPerDay = int64(cfg.Game.TurnsPerDay.Or(int(rules.TurnsPerDay)))
	rules.TurnsInProtection = int64(cfg.Game.TurnsInProtection.Or(int(rules.TurnsInProtection)))
	return rules, nil
}

// NewRulesAfterClassic is newRules for a gd.toml that may still describe the classic
// league that the board has moved from.
func NewRulesAfterClassic(loaded *config.Config) (*game.Rules, error) {
	cfg := *loaded
	if !cfg.Game.RulesSet {
		cfg.Game.Rules = game.DynastyName
	}
	return newRules(&cfg)
}

// Configure creates the game, or takes in the sysop's edits. Usually there is
// nothing to do, and it only reads.
func (g *Engine) Configure(seed uint64) error {
	current, err := Query(g, func(t *Tx) (bool, error) { return t.configIsCurrent(), nil })
	if current || err != nil {
		return err
	}
	_, err = g.Write(func(t *Tx) error {
		if err := t.createGame(seed); err != nil {
			return err
		}
		if !t.IgnoresClassic() {
			t.Game.League.LeftClassic = data.ClassicSeat{}
		}
		return t.applyConfigEdits(t.configSnapshot())
	})
	return err
}

// configIsCurrent reports whether the game exists, and has taken in gd.toml as it stands.
func (t *Tx) configIsCurrent() bool {
	if t.Game.Rules == nil || t.Conflict() != nil {
		return false
	}
	if t.Game.League.LeftClassic != (data.ClassicSeat{}) && !t.IgnoresClassic() {
		return false
	}
	was, now := t.Game.League.ConfigSnapshot, t.configSnapshot()
	return was.GameID == now.GameID && maps.Equal(was.Boards, now.Boards) &&
		was.TurnsPerDay == now.TurnsPerDay && was.TurnsInProtection == now.TurnsInProtection
}

// createGame starts the first season. It also starts again a game that nobody has
// played when its rules do not suit the league that the sysop has since joined.
func (t *Tx) createGame(seed uint64) error {
	if t.Game.Rules != nil {
		if humans, err := t.DB.HumanEmpires(); err != nil || humans > 0 || t.Conflict() == nil {
			return err
		}
	}
	rules, err := newRules(t.Engine.Config)
	if err != nil {
		return err
	}
	if seed == 0 {
		seed = rand.Uint64()
	}
	snapshot := snapshotOf(t.Engine.Config)
	t.Game.Dice = data.Dice{Seed: seed}
	t.Dice = game.NewDice(seed, 0)
	t.Game.League = data.League{ConfigSnapshot: data.ConfigSnapshot{TurnsPerDay: snapshot.TurnsPerDay,
		TurnsInProtection: snapshot.TurnsInProtection}}
	t.Info("game created", slog.String("rules", rules.Name))
	return t.StartSeason(rules)
}

// applyConfigEdits applies what differs from the file as it was last read. An untouched
// old value therefore never undoes a coordinator's order.
func (t *Tx) applyConfigEdits(snapshot data.ConfigSnapshot) error {
	league := &t.Game.League
	was := league.ConfigSnapshot
	league.ConfigSnapshot = snapshot
	if snapshot.GameID != was.GameID && snapshot.GameID != 0 {
		if err := t.SetGameID(snapshot.GameID); err != nil {
			return err
		}
	}
	for _, node := range slices.Sorted(maps.Keys(snapshot.Boards)) {
		if name, listed := was.Boards[node]; !listed || name != snapshot.Boards[node] {
			if err := t.AddBoard(node, snapshot.Boards[node]); err != nil {
				return err
			}
		}
	}
	for _, node := range slices.Sorted(maps.Keys(was.Boards)) {
		if _, listed := snapshot.Boards[node]; !listed {
			if err := t.RemoveBoard(node); err != nil {
				return err
			}
		}
	}
	return t.applyTurnEdits(was, snapshot)
}

func (t *Tx) applyTurnEdits(was, snapshot data.ConfigSnapshot) error {
	preset, _ := game.NewSeasonRules(t.Game.Rules.Name)
	edited := func(inForce, was, snapshot, fallback int64) int64 {
		switch snapshot {
		case was:
			return inForce
		case unset:
			return fallback
		}
		return snapshot
	}
	turns := Turns{
		PerDay:       edited(t.Turns().PerDay, was.TurnsPerDay, snapshot.TurnsPerDay, preset.TurnsPerDay),
		InProtection: edited(t.Turns().InProtection, was.TurnsInProtection, snapshot.TurnsInProtection, preset.TurnsInProtection),
	}
	switch {
	case turns == t.Turns():
		return nil
	case t.coordinates():
		return t.Format.Order(Order{Turns: &turns})
	}
	return t.SetTurns(turns)
}

// Conflict reports why the configured league cannot carry the game in progress.
func (t *Tx) Conflict() error {
	rules, league := t.Game.Rules, t.Engine.Config.League
	if rules != nil && rules.Name != game.ClassicName && !t.Format.Traits().CarriesAllRules {
		return fmt.Errorf("the league cannot be played: this game plays the %s rules, and format %s carries only classic; "+
			"run gd reset to start a classic game, or use format = %q", rules.Name, league.Format, config.FormatSealed)
	}
	return nil
}
