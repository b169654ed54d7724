package galaxy

import (
	"log/slog"
	"time"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

// recall brings home the fleets that are given up.
func (t *tx) recall(givenUp func(game.Fleet) bool, why string) error {
	if err := t.saveEmpires(); err != nil {
		return err
	}
	for _, e := range t.empires.withFleets() {
		fx := t.state().Recall(e.Empire, givenUp, why)
		for _, notice := range fx.Notices {
			t.warn("fleet recalled", slog.String("empire", e.Name), slog.String("target", notice.From.Name), slog.Int("node", notice.From.Node))
		}
		if err := t.record(fx); err != nil {
			return err
		}
	}
	return nil
}

func (t *tx) recallOverdue() error {
	return t.recall(func(f game.Fleet) bool {
		return !f.Target.Local() && t.now.Sub(f.Launched) >= t.lostFleetTime()
	}, "No word came in "+text.Count(int64(t.g.config.League.LostFleetDays), "day.", "days."))
}

func (t *tx) lostFleetTime() time.Duration {
	return time.Duration(t.g.config.League.LostFleetDays) * 24 * time.Hour
}
