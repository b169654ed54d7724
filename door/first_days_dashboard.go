package door

import (
	"fmt"
	"slices"
	"strings"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/door/art"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/advisor"
)

// The first days' dashboard has a few figures above, and the chancellor below.
const (
	taughtRows    = 5
	taughtColumns = 6
	stepsWidth    = 21
	chancellor    = "chancellor"
)

// keysTaught are the keys that each day adds to the dashboard.
var keysTaught = [lessonDays]string{"CBAO?", "HXLTDNZ", "PEFMS"}

func (d *dashboard) taughtKeys(all []widget.Item) []widget.Item {
	taught := strings.Join(keysTaught[:d.thread.Day], "")
	shown := slices.DeleteFunc(all, func(item widget.Item) bool { return !strings.ContainsRune(taught, item.Key) })
	return slices.Insert(shown, 2, widget.Item{Key: frontierKey, Label: "View map", Do: opens(d.frontierMap)})
}

// fewFigures is the realm and its forces, cut down to what has been spoken of.
func (d *dashboard) fewFigures() (realm, forces widget.Figures) {
	realm, forces = d.realm(), d.forces()
	keep := func(f *widget.Figures, labels ...string) {
		f.Rows = slices.DeleteFunc(f.Rows, func(row widget.Figure) bool { return !slices.Contains(labels, row.Label) })
	}
	keep(&realm, "Credits", "Food", "People (m)", "Approval")
	if d.thread.Day == 1 {
		keep(&forces, "Troops", "Fighters")
	} else {
		keep(&forces, "Troops", "Fighters", "Defence stations", "Spies", "Defence strength")
	}
	realm.Rows = append(realm.Rows, widget.Figure{Label: "Planets", Value: shortFigure(d.empire.Planets.Total())})
	return realm, forces
}

func (d *dashboard) drawFirstDays(c *ansi.Canvas) {
	upper := ansi.Rect{Y: 1, W: leftWidth, H: taughtRows + 2}
	lower := ansi.Rect{Y: upper.Y + upper.H, W: ansi.Width, H: art.PortraitRows + 2}
	realm, forces := d.fewFigures()
	realm.Draw(c, upper)
	forces.Draw(c, ansi.Rect{X: leftWidth, Y: upper.Y, W: rightWidth, H: upper.H})
	if !d.onDashboard() {
		c.SetFold(lower.Y)
		return
	}
	if safety := d.safety(); safety != "" {
		c.Put(2, lower.Y-1, " "+safety+" ")
		c.Say(safety + ".")
	}
	if d.thread.Day > 1 || d.empire.Front.Out().Forces != (game.Forces{}) {
		c.Put(leftWidth+2, lower.Y-1, " "+ansi.Cut(d.frontierConcern(), rightWidth-6)+" ")
		c.Say("Frontier: " + d.frontierConcern())
	}
	d.drawChancellor(c, lower)
	spare := lower.Y + lower.H
	d.drawSpareLine(c, spare)
	if d.lessonInHand() == nil {
		c.Lines(ansi.Rect{X: 1, Y: spare + 1, W: ansi.Width - 1, H: 1}, d.advisorLine(true))
	}
	rows := (len(d.keys.Items) + taughtColumns - 1) / taughtColumns
	d.keys.Draw(c, ansi.Rect{X: 1, Y: ansi.Rows - 1 - rows, W: ansi.Width - 1, H: rows})
	d.drawLastRow(c)
}

func (d *dashboard) drawChancellor(c *ansi.Canvas, r ansi.Rect) {
	t := d.thread
	widget.Box(c, r, "Your chancellor", fmt.Sprintf("day %d of %d", t.Day, lessonDays))
	if d.face == nil {
		d.face = d.picture(art.Portrait(chancellor))
	}
	d.face.DrawAt(c, 2, r.Y+1, art.Portrait(chancellor).Size())

	const wordsX = art.PortraitColumns + 4
	stepsX := r.W - stepsWidth - 1
	words, prompt := d.chancellorSays()
	lines := ansi.Wrap(stepsX-wordsX-2, ansi.Strong(`"`+words+`"`))
	if prompt != "" {
		lines = append(append(lines, ""), ansi.Wrap(stepsX-wordsX-2, prompt)...)
	}
	for i, line := range lines[:min(len(lines), art.PortraitRows)] {
		c.Put(wordsX, r.Y+1+max(art.PortraitRows-len(lines), 0)/2+i, line)
	}
	c.Say(fmt.Sprintf(`Chancellor, day %d of %d: "%s" %s`, t.Day, lessonDays, words, prompt))

	for i, l := range t.steps {
		line := "  " + ansi.Key(string(l.key)) + " " + l.title
		switch {
		case t.learnt(l):
			line = ansi.Good("√") + " " + ansi.Dim(string(l.key)+" "+l.title)
		case l == t.next:
			line = ansi.Warn("»") + " " + ansi.Key(string(l.key)) + " " + ansi.Strong(l.title)
		}
		c.Put(stepsX, r.Y+1+(art.PortraitRows-len(t.steps))/2+i, line)
	}
	skip := ansi.Key("["+string(skipKey)+"]") + " know this game"
	c.Put(r.W-ansi.Len(skip)-4, r.Y+r.H-1, " "+skip+" ")
	c.Say(skip + ": skip the chancellor.")
}

func (d *dashboard) chancellorSays() (words, prompt string) {
	t, k := d.thread, ansi.Key("K")
	switch l := d.lessonInHand(); {
	case d.view.Hold.Holds():
		return "Nothing can be done just now. Look around; I shall be here.", ""
	case t.next != nil && d.stewardsTask() != "":
		return t.offer.words, "Press " + k + " for the steward, or " + ansi.Key("R") + " to run turns yourself."
	case l != nil && t.offer.runs:
		return t.offer.words, "Press " + ansi.Key("R") + " to run turns."
	case l != nil && (l.done == nil || l.key == councilKey):
		return t.offer.words, "Press " + k + " to go there."
	case l != nil:
		return t.offer.words, "Press " + k + " to do as advised."
	case d.empire.TurnsLeft == 0 && (d.stewardsTask() != "" || d.advice.Cure == advisor.CureFrontier || d.advice.ForMap):
		return "The turns are played, but credits left idle overnight win nothing.", "Press " + k + " to put them to work."
	case d.advice.Urgent:
		return "Your advisor wants a word, below. It is seldom wrong, which makes it poor company.", "Press " + k + " to do as advised."
	case d.empire.TurnsLeft > 0:
		return "Nothing more from me until the turns are played.", "Press " + ansi.Key("R") + " to run turns."
	case t.Day == 1:
		return "A good first day. The Frontier is fought over tonight, so call tomorrow and hear how we fared.",
			"Press " + ansi.Key("Q") + " to leave. All is saved."
	case t.Day == lessonDays:
		return "Spies and war must wait until protection ends. Tomorrow the whole realm is yours.", ""
	}
	return "That will do for today. Tomorrow we must talk about the neighbours.", "Press " + ansi.Key("Q") + " to leave."
}
