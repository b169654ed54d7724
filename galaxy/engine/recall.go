package engine

import (
	"log/slog"
	"time"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

// RecallFleets brings home the fleets that are given up.
func (t *Tx) RecallFleets(givenUp func(game.Fleet) bool, why string) error {
	if err := t.SaveEmpires(); err != nil {
		return err
	}
	for _, e := range t.Empires.WithFleets() {
		fx := t.State().Recall(e.Empire, givenUp, why)
		for _, notice := range fx.Notices {
			t.Warn("fleet recalled", slog.String("empire", e.Name), slog.String("target", notice.From.Name),
				slog.Int("node", notice.From.Node))
		}
		if err := t.Record(fx); err != nil {
			return err
		}
	}
	return nil
}

// RecallOverdue brings home the fleets that have had no answer in LostFleetTime.
func (t *Tx) RecallOverdue() error {
	if t.ClockInDoubt() {
		return nil
	}
	return t.RecallFleets(func(f game.Fleet) bool {
		return !f.Target.Local() && t.SureTime().Sub(f.Launched) >= t.LostFleetTime()
	}, "No word came in "+text.Count(int64(t.Engine.Config.League.LostFleetDays), "day.", "days."))
}

// LostFleetTime is league.lost_fleet_days.
func (t *Tx) LostFleetTime() time.Duration {
	return time.Duration(t.Engine.Config.League.LostFleetDays) * 24 * time.Hour
}
