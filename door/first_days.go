package door

import (
	"slices"

	"github.com/gdamore/tcell/v2"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/advisor"
)

const (
	lessonDays = 3
	skipKey    = 'I'
)

// thread is the chancellor's list of next steps. It changes what is shown and advised, and never a rule.
type thread struct {
	galaxy.FirstDays
	steps []*lesson // today's, and any left from earlier days
	next  *lesson   // nil when none can be done now
	offer offer     // for next
	// overruled says that the realm has an emergency, so the advisor keeps the K key.
	overruled bool
}

func (t *thread) learnt(l *lesson) bool { return t.Done&(1<<l.bit) != 0 }

// hasFirstDays reports whether the season has the story, and all else that the lessons speak of.
func (v *visit) hasFirstDays() bool {
	r := v.rules
	return r.Council != nil && r.Frontier != nil && r.Postures != nil && r.Pirates != nil
}

func (v *visit) beginFirstDays() {
	v.saveFirstDays(galaxy.FirstDays{Season: v.view.Season, Day: 1, SeasonDay: v.state.SeasonDay()})
}

// saveFirstDays stores the progress, and shows what follows from it.
func (v *visit) saveFirstDays(progress galaxy.FirstDays) {
	_ = v.callerError(v.session.SetFirstDays(progress)) // at worst, a lesson is offered again
	v.reload()
}

// followThread brings the thread up to date with the realm, and lets its next step stand as the advice.
func (v *visit) followThread() {
	stored := v.session.FirstDays()
	v.thread = nil
	if stored.Day == 0 || stored.Skipped || stored.Season != v.view.Season || v.front == nil || !v.hasFirstDays() {
		return
	}
	t := &thread{FirstDays: stored}
	if today := v.state.SeasonDay(); today > t.SeasonDay { // a day without a call does not count
		t.Day, t.SeasonDay = t.Day+1, today
	}
	all := lessons()
	for i := range all {
		l := &all[i]
		if l.day > t.Day || l.day < t.Day && (t.learnt(l) || !l.keeps) {
			continue
		}
		t.steps = append(t.steps, l)
		if l.done != nil && l.done(v) {
			t.Done |= 1 << l.bit
		}
		if t.next == nil && !t.learnt(l) {
			if o := l.offer(v); o.words != "" {
				t.next, t.offer = l, o
			}
		}
	}
	if t.Day > lessonDays || t.Day == lessonDays && t.learnt(t.steps[len(t.steps)-1]) {
		t.FirstDays = galaxy.FirstDays{}
	}
	if t.FirstDays != stored {
		_ = v.callerError(v.session.SetFirstDays(t.FirstDays)) // at worst, a lesson is offered again
	}
	if t.Day == 0 {
		return
	}
	v.thread = t
	_, loan := v.advice.Action.(game.Withdraw) // it is for planets, so it waits as they do
	t.overruled = v.advice.Urgent && !loan && v.advice.Cure != advisor.CureColonise && v.advice.Cure != advisor.CureCourt
	if v.lessonInHand() != nil && !t.offer.runs {
		v.advice = t.offer.advice
		v.advice.Text = t.next.title
	}
}

// lessonInHand is the one that K would take, or nil.
func (v *visit) lessonInHand() *lesson {
	if t := v.thread; t != nil && !t.overruled && (!t.offer.runs || !v.advice.Urgent) && !v.view.Hold.Holds() {
		return t.next
	}
	return nil
}

// threadKey takes the keys that mean more while the chancellor shows the way, and those that are not shown yet.
func (d *dashboard) threadKey(ev ansi.Event) (ansi.Step, bool) {
	t, key := d.thread, ev.Letter()
	if t == nil {
		return ansi.Stay(), false
	}
	if key == skipKey {
		d.skipFirstDays()
		d.layKeys()
		return ansi.Stay(), true
	}
	if item, lit := d.keys.Lit(); lit && ev.Key == tcell.KeyEnter {
		key = item.Key
	}
	if l := d.lessonInHand(); l != nil && key == 'K' && d.stewardsTask() == "" {
		switch {
		case t.offer.runs:
			d.runTurns()
		case t.offer.take != nil:
			d.noteSeen(l.key)
			return t.offer.take(), true
		default:
			return d.takeAdvice(), true
		}
		return ansi.Stay(), true
	}
	d.noteSeen(key)
	if key == 'K' && d.advice.Action == nil && d.stewardsTask() == "" && d.advice.Cure != advisor.CureCourt {
		key = cureKey(d.advice.Cure)
	}
	isKey := func(item widget.Item) bool { return item.Key == key }
	if all := d.actions(); !slices.ContainsFunc(d.keys.Items, isKey) && slices.ContainsFunc(all, isKey) {
		return all[slices.IndexFunc(all, isKey)].Do(), true
	}
	return ansi.Stay(), false
}

// noteSeen counts a lesson that only shows a screen as learnt, once its key is pressed. A key serves one lesson at a time.
func (v *visit) noteSeen(key rune) {
	t := v.thread
	for _, l := range t.steps {
		if l.key == key && l.done == nil && !t.learnt(l) && l.offer(v).words != "" {
			progress := t.FirstDays
			progress.Done |= 1 << l.bit
			v.saveFirstDays(progress)
			return
		}
	}
}

func (v *visit) skipFirstDays() {
	progress := v.thread.FirstDays
	progress.Skipped = true
	v.saveFirstDays(progress)
	v.setStatus("Here is the whole realm. " + ansi.Key("[O]") + "ptions brings the chancellor back.")
}

// firstDaysItems is the switch in Options.
func (v *visit) firstDaysItems() []widget.Item {
	if !v.hasFirstDays() {
		return nil
	}
	item := widget.Item{Key: 'F', Label: "First days", Detail: "Have the chancellor show you the way", Do: func() ansi.Step {
		switch progress := v.session.FirstDays(); {
		case v.thread != nil:
			v.skipFirstDays()
		case progress.Skipped && progress.Season == v.view.Season:
			progress.Skipped, progress.SeasonDay = false, v.state.SeasonDay()
			v.saveFirstDays(progress)
		default:
			v.beginFirstDays()
		}
		return ansi.Home()
	}}
	if v.thread != nil {
		item.Detail = "Dismiss the chancellor, and see every key"
	}
	return []widget.Item{item}
}
