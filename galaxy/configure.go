package galaxy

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

func filedIn(cfg *config.Config) data.Filed {
	filed := data.Filed{
		TurnsPerDay:       int64(cfg.Game.TurnsPerDay.Or(unset)),
		TurnsInProtection: int64(cfg.Game.TurnsInProtection.Or(unset)),
	}
	if cfg.League.Classic() {
		filed.GameID, filed.Boards = cfg.League.GameID, map[int]string{}
		for _, link := range cfg.League.Links {
			filed.Boards[link.Node] = link.Name
		}
	}
	return filed
}

// filed is what counts of gd.toml. Switching a league off edits neither its
// roster nor its game id. A sealed league's roster is its charter's,
// and only a coordinator who can sign has a say in the turns.
func (t *tx) filed() data.Filed {
	filed := filedIn(t.g.config)
	switch was := t.game.League.Filed; {
	case !t.inLeague():
		filed.GameID, filed.Boards = was.GameID, was.Boards
		return filed
	case !t.format.Traits().OwnsRoster:
		return filed
	case !t.format.seat().Coordinates() || !t.format.CanSend():
		return was
	}
	filed.GameID, filed.Boards = 0, nil
	return filed
}

// newRules returns the ruleset that the configuration asks of a new season.
func newRules(cfg *config.Config) (*game.Rules, error) {
	rules, ok := game.Preset(cfg.Game.Rules)
	if !ok {
		return nil, fmt.Errorf("there are no %q rules", cfg.Game.Rules)
	}
	if rules.Name != game.ClassicName {
		rules.Season.Days = int64(cfg.Game.SeasonDays.Or(int(rules.Season.Days)))
	}
	rules.TurnsPerDay = int64(cfg.Game.TurnsPerDay.Or(int(rules.TurnsPerDay)))
	rules.TurnsInProtection = int64(cfg.Game.TurnsInProtection.Or(int(rules.TurnsInProtection)))
	return rules, nil
}

// configure creates the game, or takes in the sysop's edits. Usually there is
// nothing to do, and it only reads.
func (g *Engine) configure(seed uint64) error {
	current, err := query(g, func(t *tx) (bool, error) {
		was, filed := t.game.League.Filed, t.filed()
		return t.game.Rules != nil && t.conflict() == nil && was.GameID == filed.GameID && maps.Equal(was.Boards, filed.Boards) &&
			was.TurnsPerDay == filed.TurnsPerDay && was.TurnsInProtection == filed.TurnsInProtection, nil
	})
	if current || err != nil {
		return err
	}
	_, err = g.transact(func(t *tx) error {
		if err := t.create(seed); err != nil {
			return err
		}
		return t.amend(t.filed())
	})
	return err
}

// create starts the first season. It also starts again a game that nobody has
// played when its rules do not suit the league that the sysop has since joined.
func (t *tx) create(seed uint64) error {
	if t.game.Rules != nil {
		if humans, err := t.HumanEmpires(); err != nil || humans > 0 || t.conflict() == nil {
			return err
		}
	}
	rules, err := newRules(t.g.config)
	if err != nil {
		return err
	}
	if seed == 0 {
		seed = rand.Uint64()
	}
	filed := filedIn(t.g.config)
	t.game.Dice = data.Dice{Seed: seed}
	t.dice = game.NewDice(seed, 0)
	t.game.League = data.League{Filed: data.Filed{TurnsPerDay: filed.TurnsPerDay, TurnsInProtection: filed.TurnsInProtection}}
	t.info("game created", slog.String("rules", rules.Name))
	return t.startSeason(rules)
}

// amend applies what differs from the file as it was last read. An untouched
// old value therefore never undoes a coordinator's order.
func (t *tx) amend(filed data.Filed) error {
	league := &t.game.League
	was := league.Filed
	league.Filed = filed
	if filed.GameID != was.GameID && filed.GameID != 0 {
		if err := t.setGameID(filed.GameID); err != nil {
			return err
		}
	}
	for _, node := range slices.Sorted(maps.Keys(filed.Boards)) {
		if name, listed := was.Boards[node]; !listed || name != filed.Boards[node] {
			if err := t.addBoard(node, filed.Boards[node]); err != nil {
				return err
			}
		}
	}
	for _, node := range slices.Sorted(maps.Keys(was.Boards)) {
		if _, listed := filed.Boards[node]; !listed {
			if err := t.removeBoard(node); err != nil {
				return err
			}
		}
	}
	return t.amendTurns(was, filed)
}

func (t *tx) amendTurns(was, filed data.Filed) error {
	preset, _ := game.Preset(t.game.Rules.Name)
	edited := func(inForce, was, filed, fallback int64) int64 {
		switch filed {
		case was:
			return inForce
		case unset:
			return fallback
		}
		return filed
	}
	turns := Turns{
		PerDay:       edited(t.turns().PerDay, was.TurnsPerDay, filed.TurnsPerDay, preset.TurnsPerDay),
		InProtection: edited(t.turns().InProtection, was.TurnsInProtection, filed.TurnsInProtection, preset.TurnsInProtection),
	}
	switch {
	case turns == t.turns():
		return nil
	case t.coordinates():
		return t.format.order(Order{Turns: &turns})
	}
	return t.setTurns(turns)
}

// conflict reports why the configured league cannot carry the game in progress.
func (t *tx) conflict() error {
	rules, league := t.game.Rules, t.g.config.League
	if rules != nil && rules.Name != game.ClassicName && !t.format.Traits().CarriesAllRules {
		return fmt.Errorf("the league cannot be played: this game plays the %s rules, and format %s carries only classic; "+
			"run gd reset to start a classic game, or use format = %q", rules.Name, league.Format, config.FormatSealed)
	}
	return nil
}

// classicInForce reports whether gd.toml puts the board in a classic league.
func (t *tx) classicInForce() bool { return t.g.config.League.Classic() }
