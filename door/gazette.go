package door

import (
	"strings"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/door/art"
	"galacticdynasty/gd/door/frontpage"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game/gazette"
)

// gazetteScreen is one issue, with keys to turn to the others.
type gazetteScreen struct {
	*visit
	masthead *ansi.Art
	page     gazette.Page
	ago      int64
}

// offerGazette puts the day's headline above the news, with a key to the whole page.
func (v *visit) offerGazette(news *widget.Text) {
	page, err := v.session.Gazette(0)
	if v.callerError(err) != nil {
		return
	}
	teaser := "Press " + ansi.Key("G") + " for today's Gazette: " + ansi.Strong(strings.ToUpper(page.Headline))
	news.Body = append([]string{teaser, ""}, news.Body...)
	news.Keys = []widget.Item{{Key: 'G', Label: "Gazette", Do: func() ansi.Step { return ansi.Swap(v.gazette()) }}}
}

func (v *visit) gazette() ansi.Screen {
	page, err := v.session.Gazette(0)
	if err != nil {
		return refusalPanel(v.callerError(err))
	}
	return &gazetteScreen{visit: v, masthead: v.picture(art.Masthead), page: page}
}

func (s *gazetteScreen) turnTo(ago int64) func() ansi.Step {
	return func() ansi.Step {
		page, err := s.session.Gazette(ago)
		if err != nil {
			return ansi.Open(refusalPanel(s.callerError(err)))
		}
		s.page, s.ago = page, ago
		return ansi.Stay()
	}
}

// keys lists what can be done besides closing the screen.
func (s *gazetteScreen) keys() []widget.Item {
	keys := []widget.Item{{Key: 'B', Label: "Boast", Do: opens(s.boast)}}
	if boasts := s.page.Boasts; len(boasts) > 0 && boasts[0].ID != 0 && !s.ownWords(boasts[0].By) {
		printed := offence{galaxy.Reportable{Boast: boasts[0].ID}, "boast", boasts[0].By, boasts[0].Text}
		keys = append(keys, tellSysopKey(func() ansi.Screen { return s.tellSysop(printed) }))
	}
	if rules := s.rules.Gazette; rules != nil && s.page.Number > 1 && s.ago < rules.BackIssues {
		keys = append(keys, widget.Item{Key: 'P', Label: "Previous day", Do: s.turnTo(s.ago + 1)})
	}
	if s.ago > 0 {
		keys = append(keys, widget.Item{Key: 'N', Label: "Next day", Do: s.turnTo(s.ago - 1)})
	}
	return keys
}

func (s *gazetteScreen) Update(ev ansi.Event) ansi.Step {
	return turnPage(ev, s.keys(), ansi.Close)
}

func (s *gazetteScreen) Draw(c *ansi.Canvas) {
	frontpage.Draw(c, s.page, s.masthead)
	c.Say(ansi.Wrap(ansi.Width, frontpage.Prose(s.page)...)...)
	var hints []string
	for _, it := range s.keys() {
		hints = append(hints, widget.Hint(string(it.Key), it.Label))
	}
	c.Put(0, frontpage.Rows, ansi.Centre(strings.Join(append(hints, widget.Hint("Enter", "close")), "   "), ansi.Width))
	c.Ask(strings.Join(append(hints, "Enter to close"), ", ")+": ", "")
}

func (v *visit) boast() ansi.Screen {
	if err := v.session.MayBoast(); err != nil {
		return refusalPanel(v.callerError(err))
	}
	words := &widget.Field{Label: "Boast", Length: int(v.rules.Gazette.BoastLength)}
	return &widget.Form{
		Panel:  widget.Panel{Title: "A boast for the Gazette", Width: widget.MaxWidth},
		Intro:  []string{"One boast is printed each day, for all to read. The editor favours high rank and fresh deeds."},
		Fields: []*widget.Field{words},
		Submit: func() (ansi.Step, error) {
			if err := v.session.Boast(words.Text()); err != nil {
				return ansi.Stay(), v.callerError(err)
			}
			return ansi.Swap(widget.Message("Sent", "The editor has your boast. Look for it in the next issue.")), nil
		},
	}
}
