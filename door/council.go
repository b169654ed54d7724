package door

import (
	"fmt"
	"strings"

	"github.com/gdamore/tcell/v2"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/door/art"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

const councilKey = 'U'

// The council's screen has the speaker above, and the answers below.
const (
	speechX     = art.PortraitColumns + 5
	speechWidth = ansi.Width - speechX - 2
	speechRows  = art.PortraitRows
	answersY    = art.PortraitRows + 3
	answerRows  = ansi.Rows - 1 - answersY
	answerInset = 6
)

// councilScreen puts the day's dilemma, and then shows what came of the answer.
type councilScreen struct {
	*visit
	matter   *game.Matter
	portrait *ansi.Art
	lit      int // the answer under the lightbar. It starts on none, so that a stray Enter decides nothing
	ruling   *game.Ruling
}

// councilWaits reports whether the council has something to ask.
func (v *visit) councilWaits() bool {
	return v.view.Empire != nil && !v.view.Hold.Holds() && (v.empire.Council.Matter != nil || v.state.CouncilDue(v.empire))
}

// convene returns the screen of the dilemma that awaits an answer, drawing the day's if need be, or else nil.
func (v *visit) convene() ansi.Screen {
	if v.councilWaits() && v.empire.Council.Matter == nil && v.callerError(v.session.Convene()) == nil {
		v.reload()
	}
	m := v.empire.Council.Matter
	if !v.councilWaits() || m == nil {
		return nil
	}
	return &councilScreen{visit: v, matter: m, portrait: v.picture(art.Portrait(m.Speaker)), lit: -1}
}

// morningCouncil opens the day's first call. Later calls have the dashboard's reminder.
func (v *visit) morningCouncil() ansi.Screen {
	screen, last := v.convene(), v.session.LastCall
	if last.IsZero() || game.DayOf(last.In(v.view.Now.Location())) >= game.DayOf(v.view.Now) {
		return nil
	}
	return screen
}

func (v *visit) reopenCouncil() ansi.Step {
	if screen := v.convene(); screen != nil {
		return ansi.Open(screen)
	}
	v.setStatus("The council has nothing more to ask today.")
	return ansi.Stay()
}

// councilReminder is for the dashboard's spare line.
func (v *visit) councilReminder() string {
	if !v.councilWaits() {
		return ""
	}
	words := ansi.Key("["+string(councilKey)+"]") + " Your council is waiting"
	if m := v.empire.Council.Matter; m != nil {
		return words + ": " + ansi.Strong(m.Title)
	}
	return words + "."
}

func (s *councilScreen) Update(ev ansi.Event) ansi.Step {
	count := len(s.matter.Options)
	switch n := int(ev.Letter() - '1'); {
	case ev.Refresh:
	case s.ruling != nil:
		return ansi.Close()
	case n >= 0 && n < count:
		return s.decide(n)
	case ev.Key == tcell.KeyEnter && s.lit >= 0:
		return s.decide(s.lit)
	case ev.Key == tcell.KeyDown || ev.Key == tcell.KeyTab:
		s.lit = (s.lit + 1) % count
	case ev.Key == tcell.KeyUp || ev.Key == tcell.KeyBacktab:
		s.lit = (max(s.lit, 0) + count - 1) % count
	case ev.Key == tcell.KeyEscape || ev.Letter() == 'Q' || ev.Letter() == 'L':
		return ansi.Close()
	}
	return ansi.Stay()
}

func (s *councilScreen) decide(option int) ansi.Step {
	notices, err := s.do(game.Decide{Matter: s.matter.ID, Option: option})
	if err != nil {
		s.setStatus(ansi.Warn(widget.Sentence(err)))
		return ansi.Close()
	}
	for _, d := range notices {
		if d.Ruling != nil {
			s.ruling = d.Ruling
		}
	}
	return ansi.Stay()
}

func (s *councilScreen) Draw(c *ansi.Canvas) {
	c.Reply(s.status) // about a letter just answered, since the dashboard is not heard in between
	c.Clear(ansi.Rect{W: ansi.Columns, H: ansi.Rows})
	widget.Banner(c, ansi.Title("THE COUNCIL")+"  "+ansi.Strong(s.empire.Ruler.Name)+" of "+ansi.Strong(s.empire.Name),
		fmt.Sprint("Day ", s.state.SeasonDay()))
	widget.Box(c, ansi.Rect{Y: 1, W: ansi.Width, H: art.PortraitRows + 2}, s.matter.Title, "")
	s.portrait.DrawAt(c, 2, 2, art.Portrait(s.matter.Speaker).Size())
	speaker := s.speaker()
	c.Put(2+max(art.PortraitColumns-ansi.Len(speaker)-2, 0)/2, answersY-1, " "+ansi.Accent(speaker)+" ")
	if s.ruling != nil {
		s.drawRuling(c)
		return
	}
	c.Say("The council: " + s.matter.Title)
	drawSpeech(c, ansi.Spoken(speaker+": "), `"`+s.matter.Text+`"`)
	s.drawPurse(c)
	s.drawAnswers(c)
	count := len(s.matter.Options)
	silence := fmt.Sprintf("If you say nothing today, the council takes answer %d.", s.matter.Default+1)
	if s.lastSitting() {
		silence = "If you say nothing today, it ends with the season."
	}
	c.Put(1, ansi.Rows-1, ansi.Key(fmt.Sprintf("[1-%d]", count))+" Answer   "+ansi.Key("[L]")+"ater   "+ansi.Accent(silence))
	c.Say(silence)
	c.Ask(fmt.Sprintf("Answer 1 to %d, or L for later: ", count), "")
}

// lastSitting reports whether the season ends before the dawn at which a default would be taken.
func (s *councilScreen) lastSitting() bool {
	left, counted := s.state.DaysLeft()
	return counted && left == 1
}

func (s *councilScreen) speaker() string {
	if s.matter.Speaker == "heir" {
		return s.matter.Heir
	}
	return "The " + s.matter.Speaker
}

// drawSpeech sets words beside the portrait, midway down it.
func drawSpeech(c *ansi.Canvas, spoken, words string) {
	lines := ansi.Wrap(speechWidth, ansi.Strong(words))
	for i, line := range lines {
		c.Put(speechX, 2+max(speechRows-len(lines), 0)/2+i, line)
	}
	c.Say(spoken + words)
}

// drawPurse says what the ruler has to pay with, if any answer costs credits.
func (s *councilScreen) drawPurse(c *ansi.Canvas) {
	var dearest int64
	for _, o := range s.matter.Options {
		dearest = max(dearest, s.state.Bill(s.empire, o))
	}
	if dearest == 0 {
		return
	}
	purse := s.empire.Credits + max(s.empire.Bank, 0)
	words := "You have " + ansi.Strong(widget.Compact(purse, 11)) + " credits"
	if dearest > purse {
		words += "; income pays the rest"
	}
	c.Put(ansi.Width-4-ansi.Len(words), answersY-1, " "+words+" ")
	c.Say(words + ".")
}

func (s *councilScreen) drawAnswers(c *ansi.Canvas) {
	answers, rows := s.answers()
	gap := 0
	if rows+len(answers) <= answerRows {
		gap = 1
	}
	y, hidden := answersY, 0
	if s.lit == len(answers)-1 { // a sysop's wordiest answers scroll
		y -= max(rows-answerRows, 0)
	}
	for i, lines := range answers {
		c.Say(lines...)
		y += gap
		for j, line := range lines {
			if y < answersY || y >= answersY+answerRows {
				hidden++
			} else if c.Put(0, y, line); i == s.lit && j == 0 {
				c.Highlight(0, y, ansi.Width)
			}
			y++
		}
	}
	if gloss := s.gloss(answers); gloss != "" {
		c.Say(gloss)
		if y < ansi.Rows-1 {
			c.Put(2, ansi.Rows-2, gloss)
		}
	}
	if hidden > 0 {
		c.Put(ansi.Width-len("Up: more"), ansi.Rows-2, widget.Hint("Up:", "more"))
	}
}

// gloss explains the stakes that the dashboard does not show, if the answers name them.
func (s *councilScreen) gloss(answers [][]string) string {
	var stakes string
	for _, lines := range answers {
		stakes += strings.Join(lines[1:], " ")
	}
	var parts []string
	if strings.Contains(stakes, "renown") {
		parts = append(parts, "Renown counts as score.")
	}
	if strings.Contains(stakes, "reputation") {
		parts = append(parts, fmt.Sprintf("Reputation (%d) sways approval and treaties.", s.empire.Reputation))
	}
	return strings.Join(parts, " ")
}

// answers words each answer with all that it costs and gains, and counts their lines.
func (s *councilScreen) answers() (answers [][]string, rows int) {
	for i, o := range s.matter.Options {
		label := "  " + ansi.Key(fmt.Sprintf("[%d]", i+1)) + " " + ansi.Strong(o.Label)
		if i == s.matter.Default && !s.lastSitting() {
			label += ansi.Drawn("  " + ansi.Dim("(default)"))
		}
		lines := append([]string{label}, changeLines("", s.state.Changes(s.empire, s.matter, &o.Sure))...)
		if o.Won != nil && o.Lost != nil {
			lines = append(append(lines, s.odds(o.Chance, o.Won)...), s.odds(100-o.Chance, o.Lost)...)
		} else if len(lines) == 1 {
			lines = append(lines, changeLines("", noChange)...)
		}
		answers, rows = append(answers, lines), rows+len(lines)
	}
	return answers, rows
}

var noChange = []game.Change{{Text: "nothing more"}}

func (s *councilScreen) odds(chance int64, u *game.Upshot) []string {
	changes := s.state.Changes(s.empire, s.matter, u)
	if len(changes) == 0 {
		changes = noChange
	}
	return changeLines(ansi.Warn(fmt.Sprintf("%2d%% chance: ", chance)), changes)
}

// changeLines sets changes after a lead, and breaks lines only between them.
func changeLines(lead string, changes []game.Change) (lines []string) {
	for i, change := range changes {
		words := toned(change.Tone, change.Text)
		switch last := len(lines) - 1; {
		case i == 0:
			lines = append(lines, strings.Repeat(" ", answerInset)+lead+words)
		case ansi.Len(lines[last]+", "+words) < ansi.Width:
			lines[last] += ", " + words
		default:
			lines[last] += ","
			lines = append(lines, strings.Repeat(" ", answerInset+ansi.Len(lead))+words)
		}
	}
	return lines
}

func (s *councilScreen) drawRuling(c *ansi.Canvas) {
	drawSpeech(c, "", s.ruling.Aftermath)
	lines := []string{ansi.Accent("You ruled: ") + ansi.Strong(s.ruling.Label) + "."}
	switch s.ruling.Luck {
	case game.Good:
		lines = append(lines, ansi.Good("Fortune was with you."))
	case game.Bad:
		lines = append(lines, ansi.Bad("Fortune was against you."))
	case game.Neutral:
	}
	lines = append(lines, "")
	for _, change := range s.ruling.Changes {
		lines = append(lines, "  "+toned(change.Tone, change.Text))
	}
	if owed := s.empire.Council.Arrears; owed > 0 {
		lines = append(lines, "", "Your next turns will pay the "+ansi.Strong(text.Count(owed, "credit", "credits"))+" still owed.")
	}
	if s.ruling.Continues {
		lines = append(lines, "", ansi.Warn("You have not heard the last of this."))
	}
	x := speechX
	for _, line := range lines {
		x = min(x, ansi.Width-ansi.Len(line))
	}
	c.Lines(ansi.Rect{X: x, Y: answersY + 1, W: ansi.Width - x, H: answerRows - 1}, lines...)
	anyKey(c, "go on")
}
