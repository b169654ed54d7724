package report

import (
	"errors"
	"fmt"
	"time"

	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/galaxy/feed"
	"galacticdynasty/gd/game/text"
)

// NoteTroubles makes an event of each thing that has newly come to need the sysop. That reads every outbox, so
// after maintenance that was idle it is done only hourly, unless the clock or a packet set aside gives cause.
func NoteTroubles(g *galaxy.Galaxy, idle bool) error {
	due, dueErr := g.Feed().ClaimSurvey()
	settings, settingsErr := g.Settings()
	aside, err := g.SetAside()
	if err = errors.Join(dueErr, settingsErr, err); err != nil || idle && !due && settings.ClockDoubt == nil && len(aside) == 0 {
		return err
	}
	s, err := ReadStatus(g)
	if err != nil {
		return err
	}
	causes := []string{feed.CauseClock, feed.CauseLeague, feed.CauseOutbox, feed.CauseSilence, feed.CauseSetAside, feed.CauseAudit}
	return g.NoteTroubles(causes, s.troubles())
}

// troubles are those of the Warnings that do not pass by themselves.
func (s Status) troubles() (list []feed.Trouble) {
	if s.ClockDoubt != nil {
		list = append(list, feed.Trouble{Cause: feed.CauseClock, Text: s.ClockDoubt.Error()})
	}
	if s.Conflict != nil {
		list = append(list, feed.Trouble{Cause: feed.CauseLeague, Key: "settings", Text: s.Conflict.Error()})
	}
	if s.Member.Trouble != nil {
		list = append(list, feed.Trouble{Cause: feed.CauseLeague, Key: "membership", Text: s.Member.Trouble.Error()})
	}
	for _, b := range s.Boards {
		add := func(cause, key, warning string) {
			if warning != "" {
				list = append(list, feed.Trouble{Cause: cause, Key: fmt.Sprint(key, b.Node), Node: b.Node, Text: b.Name + ": " + warning})
			}
		}
		add(feed.CauseOutbox, "broken ", brokenOutboxWarning(b, s.Sealed()))
		add(feed.CauseOutbox, "uncollected ", uncollectedWarning(b))
		if !b.Live && b.Silence > b.Patience {
			add(feed.CauseSilence, "", s.silenceWarning(b))
		}
	}
	if aside := galaxy.NeedingSysop(s.Aside, s.now); len(aside) > 0 {
		list = append(list, feed.Trouble{Cause: feed.CauseSetAside, Mark: aside[len(aside)-1].ID, Text: asideWarning(aside)})
	}
	return append(list, s.auditTroubles()...)
}

// HookFailure says why bbs.on_event is failing, and what to do.
func HookFailure(q feed.Queue, now time.Time) string {
	return fmt.Sprintf("bbs.on_event has failed since %s, and %s: %s. Once it is mended, run gd hook",
		q.Since.In(now.Location()).Format("2006-01-02 15:04"), text.Count(q.Waiting, "event waits", "events wait"), q.Failure)
}
