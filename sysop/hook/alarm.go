package hook

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/galaxy/feed"
)

// A database that cannot be opened cannot store the event that says so. That one waits
// in a file, which is emptied once the hook has had it and removed once the game opens.

func alarmFile(cfg *config.Config) string { return filepath.Join(cfg.BBS.DataDir, "hook.alarm") }

// RaiseAlarm has the hook told that the database is damaged or missing, unless it has been.
func RaiseAlarm(cfg *config.Config, damage error, now time.Time) error {
	file, err := os.OpenFile(alarmFile(cfg), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if os.IsExist(err) {
		return nil
	} else if err != nil {
		return err
	}
	defer file.Close()
	event := unstored(cfg, feed.KindTrouble, damage.Error(), now)
	event.Cause = feed.CauseDamage
	return json.NewEncoder(file).Encode(event)
}

// ClearAlarm is called when the game is known to work.
func ClearAlarm(cfg *config.Config) {
	if _, waits := readAlarm(cfg); !waits {
		os.Remove(alarmFile(cfg))
	}
}

func readAlarm(cfg *config.Config) (event data.FeedEvent, waits bool) {
	content, err := os.ReadFile(alarmFile(cfg))
	waits = err == nil && json.Unmarshal(content, &event) == nil
	return event, waits
}

// DeliverAlarm gives the hook that event, if it waits.
func DeliverAlarm(ctx context.Context, cfg *config.Config) error {
	if _, waits := readAlarm(cfg); !waits {
		return nil
	}
	return alone(ctx, cfg, func() error {
		event, waits := readAlarm(cfg)
		if !waits {
			return nil
		}
		if err := run(ctx, cfg, event); err != nil {
			return err
		}
		return os.Truncate(alarmFile(cfg), 0)
	})
}
