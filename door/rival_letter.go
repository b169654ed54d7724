package door

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/door/art"
	"galacticdynasty/gd/game"
)

// A rival's screens have the portrait and some words in one box, and may have a second box below.
const (
	rivalTextX     = art.PortraitColumns + 5
	rivalTextWidth = ansi.Width - rivalTextX - 2
	rivalBoxRows   = art.PortraitRows + 2
	rivalNoteWidth = ansi.Width - 4
)

// drawRival fills the screen with a portrait and the words beside it, and under them a box of notes if there are any.
func drawRival(c *ansi.Canvas, portrait *ansi.Art, title, note string, words []string, notesTitle string, notes []string) {
	lines := ansi.Wrap(rivalNoteWidth, notes...)
	height := rivalBoxRows
	if len(lines) > 0 {
		height += len(lines) + 2
	}
	top := 1 + max(ansi.Rows-2-height, 0)*2/5
	c.Clear(ansi.Rect{Y: 1, W: ansi.Columns, H: ansi.Rows - 1})
	c.Say(title + " (" + note + ")")
	const edgeWidth = ansi.Width - 9
	if ansi.Len(title)+ansi.Len(note) > edgeWidth {
		note = "" // rather than a stump
	}
	widget.Box(c, ansi.Rect{Y: top, W: ansi.Width, H: rivalBoxRows}, title, note)
	portrait.DrawAt(c, 2, top+1, ansi.Size{Columns: art.PortraitColumns, Rows: art.PortraitRows})
	words = ansi.Wrap(rivalTextWidth, words...)
	c.Lines(ansi.Rect{X: rivalTextX, Y: top + 1 + max(art.PortraitRows-len(words), 0)/2, W: rivalTextWidth, H: art.PortraitRows}, words...)
	if len(lines) > 0 {
		c.Say("")
		c.Say(notesTitle)
		c.Lines(widget.Box(c, ansi.Rect{Y: top + rivalBoxRows, W: ansi.Width, H: len(lines) + 2}, notesTitle, ""), lines...)
	}
}

// newRivalLetter opens the next letter that the caller should see before playing, or returns nil.
func (v *visit) newRivalLetter() ansi.Screen {
	if v.view.Empire == nil {
		return nil
	}
	for _, l := range v.empire.Rivalry.Letters {
		fresh := !l.Read && (l.Day == v.state.Board.Day || l.Open())
		if l.ID > v.letterShown && (fresh || l.Open() && l.Terms.Threat) {
			v.letterShown = l.ID
			return v.rivalLetter(l)
		}
	}
	return nil
}

// letterScreen is a rival's letter, and the way to answer it.
type letterScreen struct {
	*visit
	letter   game.RivalLetter
	portrait *ansi.Art
	regard   string
	refusal  string
}

func (v *visit) rivalLetter(l game.RivalLetter) ansi.Screen {
	if !l.Read {
		_, _ = v.do(game.ReadLetter{ID: l.ID}) // at worst it is shown again
	}
	return &letterScreen{visit: v, letter: l, portrait: v.picture(art.Portrait(l.Face)), regard: v.regardWord(l.From, v.aggressors())}
}

func (s *letterScreen) Update(ev ansi.Event) ansi.Step {
	if current := s.empire.Rivalry.Letter(s.letter.ID); current != nil {
		s.letter = *current
	}
	key, open := ev.Letter(), s.letter.Open()
	switch {
	case ev.Refresh:
	case !open:
		return ansi.Close()
	case key == 'A' || key == 'R':
		return s.answer(key == 'A')
	case key == 'L' || key == 'Q' || ev.Key == tcell.KeyEscape || ev.Key == tcell.KeyEnter:
		s.setStatus(ansi.Strong(s.letter.Signed) + " waits for your answer, in " + ansi.Key("[M]") + "ail.")
		return ansi.Close()
	}
	return ansi.Stay()
}

func (s *letterScreen) answer(accept bool) ansi.Step {
	if _, err := s.do(game.AnswerLetter{ID: s.letter.ID, Accept: accept}); err != nil {
		s.refusal = widget.Sentence(err)
		return ansi.Stay()
	}
	if l := s.empire.Rivalry.Letter(s.letter.ID); l != nil {
		s.setStatus(s.fateOfTerms(l))
	}
	return ansi.Close()
}

func (s *letterScreen) Draw(c *ansi.Canvas) {
	c.Reply(s.status) // about the letter before, since the dashboard is not heard in between
	l := &s.letter
	words := []string{ansi.Strong(`"` + l.Text + `"`)}
	var heading string
	var notes []string
	switch {
	case l.Open():
		heading, notes = termsName(l.Terms)+": answer "+s.deadline(l.Terms), s.termsText(l)
		if s.refusal != "" {
			notes = append(notes, "", ansi.Bad(s.refusal))
		}
	case l.Terms.Kind != "":
		heading, notes = "What came of it", []string{s.fateOfTerms(l)}
	}
	note := dayName(l.Day) + ", " + s.regard + " to you"
	drawRival(c, s.portrait, "From "+l.Signed+" of "+l.From.Name, note, words, heading, notes)
	if !l.Open() {
		anyKey(c, "go on")
		return
	}
	c.Put(0, ansi.Rows-1, ansi.Centre(ansi.Key("[A]")+"ccept   "+ansi.Key("[R]")+"efuse   "+ansi.Key("[L]")+"ater", ansi.Width))
	c.Ask("[A]ccept, [R]efuse or [L]ater: ", "")
}

func (v *visit) deadline(t game.Terms) string {
	last := t.Until
	if t.Kind == game.PactTerms {
		last = v.state.TreatyDeadline(last)
	}
	if last <= v.state.Board.Day {
		return "today"
	}
	return "by " + dayName(last)
}

func termsName(t game.Terms) string {
	if t.Kind == game.PactTerms && t.Purse > 0 {
		return "Peace"
	}
	return map[game.TermsKind]string{game.TributeTerms: "Tribute", game.PactTerms: "Treaty", game.TradeTerms: "Trade",
		game.BountyTerms: "Bounty", game.WithdrawTerms: "Siege"}[t.Kind]
}

// termsText says what accepting and refusing would each bring, and which of them silence means.
func (v *visit) termsText(l *game.RivalLetter) []string {
	t, rules := l.Terms, v.rules.Rivals
	purse := ansi.Good(ansi.Strip(figure(t.Purse)) + " credits")
	accept, refuse := "", "Nothing changes."
	switch t.Kind {
	case game.TributeTerms:
		truce := "tomorrow"
		if rules.TruceDays != 1 {
			truce = fmt.Sprintf("for %d days more", rules.TruceDays)
		}
		accept = fmt.Sprintf("Pay %s, and they leave you alone today and %s. %s",
			ansi.Bad(ansi.Strip(figure(t.Tribute))+" credits"), truce, v.meansToPay(t.Tribute))
	case game.PactTerms:
		treaty, _ := v.empire.TreatyWith(l.From)
		pact := v.rules.Pact(treaty.Kind)
		accept = fmt.Sprintf("Sign the %s, %s: %s.", pact.Name, strings.ToLower(v.state.TreatyTerm()), pact.Gain())
		if t.Purse > 0 {
			accept += " They pay you " + purse + "."
		}
		refuse = "You stay free to attack each other, and they think a little less of you."
	case game.TradeTerms:
		at := slices.IndexFunc(v.empire.Tenders, func(o game.Tender) bool { return o.ID == t.Tender && o.From.Is(l.From) })
		if at >= 0 {
			offer := v.empire.Tenders[at]
			accept = fmt.Sprintf("Buy %v for %s credits. The market would charge %s.",
				offer.Goods, figure(offer.Price), figure(v.marketCost(offer.Goods)))
		}
	case game.BountyTerms:
		accept = fmt.Sprintf("Invade or raid %s %s, and they pay you %s. "+
			"You must win at least %d%% of full spoils. Fail, and they resent it.",
			ansi.Strong(t.Quarry.Name), v.deadline(t), purse, rules.BountySpoils)
	case game.WithdrawTerms:
		reward := "they do not attack your home for it."
		if t.Purse > 0 {
			reward = "they pay you " + purse + "."
		}
		accept = "Your fleet is recalled from " + ansi.Strong(t.Place) + ". Stay away tonight, and " + reward
		refuse = "The siege goes on. Win again tonight, and " + t.Place + " is yours."
	}
	switch {
	case t.Threat && t.Kind == game.TributeTerms:
		refuse = ansi.Bad("They attack tomorrow.") + " You have today to buy defences."
	case t.Threat:
		refuse += " " + ansi.Bad("They attack your home tomorrow.")
	}
	return slices.Concat(hanging(ansi.Key("[A]")+"ccept", accept), hanging(ansi.Key("[R]")+"efuse", refuse),
		[]string{"", ansi.Accent("Silence counts as a refusal.")})
}

// meansToPay says where the credits for a tribute would come from.
func (v *visit) meansToPay(tribute int64) string {
	e := v.empire
	switch means, own := v.state.Means(e), e.Credits+max(e.Bank, 0); {
	case tribute <= e.Credits:
		return "You have " + figure(e.Credits) + "."
	case tribute <= own:
		return "You have " + figure(own) + " with your savings."
	case tribute <= means:
		return "You would have to borrow " + figure(tribute-own) + " of it."
	default:
		return "You can raise only " + figure(means) + " now."
	}
}

// threatReminder keeps a rival's threat in view, once its letter is closed.
func (v *visit) threatReminder() string {
	switch l := v.empire.Threat(); {
	case l == nil || l.Reply == game.Promised:
		return ""
	case l.Open():
		return ansi.Key("[M]") + "ail: " + ansi.Warn(l.From.Name+" attacks unless you meet its demand "+v.deadline(l.Terms)+".")
	case v.state.ThreatDue(v.empire) != nil:
		return ansi.Warn(l.From.Name + " means to attack you today.")
	default:
		return ansi.Warn(l.From.Name + " means to attack you tomorrow.")
	}
}

// hanging sets words beside a label, in a rival's box of notes.
func hanging(label, words string) []string { return hangingIn(rivalNoteWidth, label, words) }

func hangingIn(width int, label, words string) []string {
	const indent = 10
	lines := ansi.Wrap(width-indent, words)
	for i := range lines {
		lines[i], label = ansi.Left(label, indent)+lines[i], ""
	}
	return lines
}

// fateOfTerms says in a line where a letter's terms stand.
func (v *visit) fateOfTerms(l *game.RivalLetter) string {
	t := l.Terms
	switch threat := v.empire.Threat(); {
	case l.Open():
		return ansi.Warn("Answer " + v.deadline(t) + ".")
	case l.Reply == game.Promised && t.Kind == game.BountyTerms:
		return ansi.Warn("You promised to beat " + t.Quarry.Name + " " + v.deadline(t) + ".")
	case l.Reply == game.Promised:
		return ansi.Warn("You promised to leave " + t.Place + ".")
	case threat != nil && threat.ID == l.ID:
		return ansi.Bad("You refused. " + l.From.Name + " will attack.")
	case l.Reply == game.Accepted && t.Kind == game.TributeTerms:
		return "You paid " + figure(t.Tribute) + " credits."
	case (l.Reply == game.Accepted || l.Reply == game.Kept) && t.Purse > 0:
		return ansi.Good("You were paid " + ansi.Strip(figure(t.Purse)) + " credits.")
	case l.Reply == game.Accepted && t.Kind == game.PactTerms:
		return ansi.Good("You signed.")
	}
	return map[game.Reply]string{game.Accepted: "You accepted.", game.Refused: "You refused.", game.Lapsed: "It lapsed.",
		game.Kept: "You kept your word.", game.NotKept: "You did not keep your word."}[l.Reply]
}
