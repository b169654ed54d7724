package door

import (
	"fmt"
	"slices"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/game/frontier"
)

// The last-night screen has the night's story above, and the race and tonight's dangers side by side below.
const (
	storyRows = 15
	raceRows  = 4
	raceWidth = 37
)

// nightScreen shows one resolved night of the Frontier, and turns to the others.
type nightScreen struct {
	*visit
	nights []frontier.Report // oldest first
	at     int
	missed int // how many of the latest had not been seen
}

// unseenNights opens last night for a caller who has not seen it, if there is anything to see. Otherwise it is nil.
func (v *visit) unseenNights() ansi.Screen {
	if !v.nightIsNew() {
		return nil
	}
	screen := v.lastNight()
	if s, is := screen.(*nightScreen); is && !slices.ContainsFunc(s.nights[len(s.nights)-s.missed:], eventful) {
		s.leave(ansi.Stay())
		return nil
	}
	return screen
}

// eventful is false while nobody has set foot on the map.
func eventful(night frontier.Report) bool {
	return len(night.Battles)+len(night.Earnings)+len(night.Refused) > 0
}

func (v *visit) nightIsNew() bool {
	return v.front != nil && v.front.Unseen > 0 && v.front.Map.Night != v.nightShown
}

const nightHasCome = "The night's battles are over. You will see them when you leave this screen."

// tellOfNight tells a caller who has pressed no key of a result that has just come.
func (v *visit) tellOfNight() {
	if _, playing := v.stack.First().(*dashboard); !playing || !v.nightIsNew() {
		return
	}
	if v.continueOpening() {
		v.interruptedAt = v.clock.now()
	} else if v.nightIsNew() {
		v.alert = nightHasCome
	}
}

func (v *visit) lastNight() ansi.Screen {
	if v.alert == nightHasCome {
		v.alert = ""
	}
	v.nightShown = v.front.Map.Night
	nights, err := v.session.Nights(0)
	if err != nil {
		return refusalPanel(v.callerError(err))
	}
	if len(nights) == 0 {
		return widget.Message("Last night", "No night has been fought yet. "+v.nightClock(v.front)+".")
	}
	return &nightScreen{visit: v, nights: nights, at: len(nights) - 1, missed: min(int(v.front.Unseen), len(nights))}
}

// keys lists what can be done besides closing the screen.
func (s *nightScreen) keys() []widget.Item {
	system, label := 0, "Map"
	if worries := s.worries(); len(worries) > 0 && worries[0].system != 0 {
		system = worries[0].system
		label = "Map, to " + s.front.Map.System(system).Name
	}
	turn := func(by int) func() ansi.Step {
		return func() ansi.Step {
			s.at += by
			return ansi.Stay()
		}
	}
	toMap := func() ansi.Step { return s.leave(ansi.Home()).Then(s.frontierMapAt(system)) }
	keys := []widget.Item{{Key: 'M', Label: label, Do: toMap}, {Key: 'B', Label: "Battles in full", Do: opens(s.inFull)}}
	if s.at > 0 {
		keys = append(keys, widget.Item{Key: 'P', Label: "Previous", Do: turn(-1)})
	}
	if !s.onLatest() {
		keys = append(keys, widget.Item{Key: 'N', Label: "Next", Do: turn(1)})
	}
	return keys
}

func (s *nightScreen) onLatest() bool { return s.at == len(s.nights)-1 }

// leave marks the nights as seen only now, so that a caller who hangs up sees them again.
func (s *nightScreen) leave(step ansi.Step) ansi.Step {
	if s.missed > 0 && s.callerError(s.session.MarkNightsSeen(s.nights[len(s.nights)-1].Night)) == nil {
		s.front.Unseen = max(s.front.Map.Night-s.nights[len(s.nights)-1].Night, 0)
	}
	return step
}

func (s *nightScreen) Update(ev ansi.Event) ansi.Step {
	if s.front == nil {
		return ansi.Close()
	}
	return turnPage(ev, s.keys(), func() ansi.Step { return s.leave(ansi.Close()) })
}

func (s *nightScreen) Draw(c *ansi.Canvas) {
	report := &s.nights[s.at]
	title, heading := fmt.Sprintf("Night %d", report.Night), "LOOKING BACK"
	if s.onLatest() {
		heading = "LAST NIGHT"
	}
	c.Clear(ansi.Rect{W: ansi.Columns, H: ansi.Rows})
	widget.Banner(c, ansi.Title(heading)+"  "+ansi.Strong(title), s.clocks())
	c.Aside(s.nightClock(s.front) + ".")
	c.Say(heading + ": " + title + ".")

	story := s.story(report)
	upper := ansi.Rect{Y: 1, W: ansi.Width, H: storyRows + 2}
	lower := ansi.Rect{Y: upper.H, W: raceWidth, H: raceRows + 2}
	inside := widget.Box(c, upper, story.headline(), "")
	c.Say(story.headline())
	var lead []string
	if s.onLatest() && s.missed > 1 {
		lead = append(ansi.Wrap(inside.W, s.absence(s.nights[len(s.nights)-s.missed:])), "")
	}
	c.Lines(inside, append(lead, story.fit(storyRows-len(lead), c.Plain())...)...)

	c.Say("The race for crowns:")
	c.Lines(widget.Box(c, lower, "The race for crowns", ""), story.race()...)
	lower.X, lower.W = raceWidth, ansi.Width-raceWidth
	c.Say("Tonight:")
	var tonight []string
	for _, w := range s.worries() {
		tonight = append(tonight, ansi.Cut(w.text, lower.W-4))
	}
	c.Lines(widget.Box(c, lower, "Tonight", ""), tonight...)
	c.Put(0, lower.Y, ansi.Frame("├"))
	c.Put(raceWidth-1, lower.Y, ansi.Frame("┬┬"))
	c.Put(ansi.Width-1, lower.Y, ansi.Frame("┤"))
	drawKeyRow(c, s.keys(), "Enter", "Continue")
}

// drawKeyRow names a whole screen's keys on its bottom row. Each label begins with its key.
func drawKeyRow(c *ansi.Canvas, keys []widget.Item, closer, closes string) {
	var row string
	for _, it := range keys {
		row += ansi.Key("["+string(it.Key)+"]") + it.Label[1:] + "  "
	}
	c.Lines(ansi.Rect{X: 1, Y: ansi.Rows - 1, W: ansi.Width - 1, H: 1}, row+ansi.Key("["+closer+"]")+" "+closes)
	c.Ask("Command: ", "")
}

func (s *nightScreen) inFull() ansi.Screen {
	report := &s.nights[s.at]
	return &widget.Text{Panel: widget.Panel{Title: fmt.Sprintf("Night %d in full", report.Night), Width: widget.MaxWidth},
		Body: s.story(report).inFull()}
}
