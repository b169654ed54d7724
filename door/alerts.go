package door

import (
	"fmt"
	"slices"
	"time"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game"
)

// alertNewNotices raises the alert for notices that have just come, newest first. A battle outranks the rest.
func (v *visit) alertNewNotices(recent []galaxy.StoredNotice) {
	fresh := slices.DeleteFunc(slices.Clone(recent), func(d galaxy.StoredNotice) bool { return d.Seen || d.ID <= v.lastAlerted })
	if len(fresh) == 0 {
		return
	}
	v.lastAlerted, v.flash = fresh[0].ID, flash{} // the same words may be news again
	battle := slices.IndexFunc(fresh, func(d galaxy.StoredNotice) bool { return d.Battle != nil })
	v.alert = noticeSummary(fresh[max(0, battle)].Notice)
	if more := len(fresh) - 1; more > 0 {
		v.alert += fmt.Sprintf(", and %d more", more)
	}
}

// showAwaited opens the report from another board for a player who has touched no key since sending for it.
func (v *visit) showAwaited() {
	for _, d := range v.view.Recent {
		if d.Seen {
			return // this one told of the sending, so the rest are older than the report
		}
		ours := d.Intel != nil || d.Battle != nil && d.Battle.Attacker.Is(v.empire.Ref())
		if ours && v.awaited.Name != "" && d.From.Is(v.awaited) && v.onDashboard() {
			v.status, v.alert, v.awaited = "", "", game.Ref{}
			v.stack.Go(ansi.Open(v.openNotice(d)))
			return
		}
	}
}

// flash times an alert that covers a screen's keys, so that they come back.
type flash struct {
	words string
	until time.Time // zero once it is over
}

func (f *flash) shows(words string, now time.Time) bool {
	if words != f.words {
		*f = flash{words, now.Add(readingTime)}
	}
	return now.Before(f.until)
}

// ends reports, once, that the time is up and the keys are to be drawn again.
func (f *flash) ends(now time.Time) bool {
	if f.until.IsZero() || now.Before(f.until) {
		return false
	}
	f.until = time.Time{}
	return true
}

func (v *visit) alertLine() string {
	if warning := v.clock.warning(); warning != "" {
		if _, writing := v.stack.Top().(*widget.Editor); writing {
			warning += " An unsent letter is lost."
		}
		return ansi.Warn(warning)
	}
	if v.alert != "" && v.view.Unread > 0 && v.onDashboard() {
		return v.alert + ansi.Drawn("   "+widget.Hint("D", "to read"))
	}
	return v.alert
}
