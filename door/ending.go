package door

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/door/art"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game/house"
	"galacticdynasty/gd/game/text"
)

// ending is the close of a season with houses: the coronation, the caller's own season, and the awards.
type ending struct {
	*visit
	end   galaxy.SeasonEnd
	next  string // what follows the season, if the caller is only now being told
	pages []endingPage
	at    int

	hall, championsCrest, ownCrest *ansi.Art
}

type endingPage struct {
	name string
	draw func(*ansi.Canvas)
}

func (v *visit) seasonEnding(end galaxy.SeasonEnd, next string) ansi.Screen {
	s := &ending{visit: v, end: end, next: next, hall: v.picture(art.Coronation)}
	crest := end.Ending.Champion.Crest
	if crest == 0 {
		crest = house.UsualCrest(end.Champion().Name) // a house is known only on its own board
	}
	s.championsCrest, s.pages = v.picture(art.Crest(crest)), []endingPage{{"The coronation", s.drawCoronation}}
	if end.Review != nil {
		s.ownCrest, s.pages = v.picture(art.Crest(end.Review.Crest)), append(s.pages, endingPage{"Your season", s.drawReview})
	}
	if len(end.Ending.Awards) > 0 {
		s.pages = append(s.pages, endingPage{"The awards", s.drawAwards})
	}
	return s
}

func (s *ending) keys() []widget.Item {
	keys := []widget.Item{{Key: 'E', Label: "Empires", Do: opens(func() ansi.Screen { return finalEmpires(s.end) })}}
	if len(s.end.Boards) > 1 {
		keys = append(keys, widget.Item{Key: 'G', Label: "Galaxies", Do: opens(func() ansi.Screen { return finalBoards(s.end) })})
	}
	if s.at > 0 {
		keys = append(keys, widget.Item{Key: 'P', Label: "Previous", Do: func() ansi.Step {
			s.at--
			return ansi.Stay()
		}})
	}
	return keys
}

func (s *ending) Update(ev ansi.Event) ansi.Step {
	switch last := s.at == len(s.pages)-1; {
	case closesPage(ev), turnsPage(ev) && last:
		return ansi.Close()
	case turnsPage(ev), ev.Key == tcell.KeyRight && !last:
		s.at++
	case ev.Key == tcell.KeyLeft:
		s.at = max(s.at-1, 0)
	}
	return pressKey(s.keys(), ev)
}

func (s *ending) Draw(c *ansi.Canvas) {
	page, season := s.pages[s.at], fmt.Sprintf("Season %d, %s", s.end.Season, s.endDate(s.end.Results))
	c.Clear(ansi.Rect{W: ansi.Columns, H: ansi.Rows})
	widget.Banner(c, ansi.Title(strings.ToUpper(page.name))+"  "+season, ofSoMany(s.at+1, len(s.pages)))
	c.Say(page.name + ". " + season + ".")
	page.draw(c)
	onward := "Close"
	if s.at < len(s.pages)-1 {
		onward = s.pages[s.at+1].name
	}
	drawKeyRow(c, s.keys(), "Enter", onward)
}

func (s *ending) drawCoronation(c *ansi.Canvas) {
	const top = 1
	s.hall.DrawAt(c, 0, top, art.Coronation.Size())
	s.championsCrest.DrawAt(c, art.CoronationCrestX, top+art.CoronationCrestY, art.Crest(1).Size())
	best, crowned := s.end.Champion(), s.end.Ending.Champion
	lines := []string{"The crown passes to " + ansi.Title(best.Name) + ",",
		fmt.Sprintf("of %s, with a score of %s.", best.BBS, figure(best.Score))}
	if crowned.House != "" {
		lines = []string{ansi.Title(crowned.Ruler) + " of " + ansi.Title(best.Name) + " is crowned.",
			fmt.Sprintf("%s takes the season with a score of %s.", ansi.Strong(crowned.House), figure(best.Score))}
	}
	var train []string
	for _, e := range s.end.Empires[1:min(len(s.end.Placed()), 3)] {
		train = append(train, ansi.Strong(e.Name))
	}
	if len(train) > 0 {
		lines = append(lines, "Behind the throne: "+text.List(train, "")+".")
	}
	if len(s.end.Boards) > 1 {
		first := s.end.Boards[0]
		line := "The first among the galaxies is " + ansi.Title(first.Name)
		if first.Crowns != nil {
			line += ", with " + text.Count(*first.Crowns, "crown", "crowns")
		}
		lines = append(lines, line+".")
	}
	room := ansi.Rect{Y: top + art.CoronationRows + 1, W: ansi.Width, H: ansi.Rows - 2 - top - art.CoronationRows}
	own := ownResult(s.end)
	if s.end.Own.Rank == 1 {
		own = ansi.Title("The crown is yours!")
	}
	lines = append(lines, "", own, s.next)
	c.Say(lines...)
	lines = ansi.Wrap(room.W-2, lines...)
	for i, line := range lines[:min(len(lines), room.H)] {
		c.Put(0, room.Y+i, ansi.Centre(line, room.W))
	}
}

func (s *ending) drawReview(c *ansi.Canvas) {
	const chartRows, factRows, labelWidth = 5, 5, 14
	r, own := s.end.Review, s.end.Own
	s.ownCrest.DrawAt(c, 2, 2, art.Crest(r.Crest).Size())
	c.Lines(ansi.Rect{X: besideCrest, Y: 2, W: ansi.Width - besideCrest, H: art.CrestRows},
		ansi.Title(own.Name)+", of "+ansi.Strong(r.House), s.placeLine(), "", s.gainLine(), prestigeLine(r.Prestige))

	chart := ansi.Rect{Y: 2 + art.CrestRows, W: ansi.Width, H: chartRows + 4}
	inside := widget.Box(c, chart, "The score", "")
	c.Say("The score:")
	c.Lines(inside, widget.Chart(r.Curve, fmt.Sprint("day ", max(r.FirstDay, 1)), "the end", inside.W, chartRows)...)

	nemesis := ansi.Dim("Nobody earned the name.")
	if r.Nemesis.Name != "" {
		nemesis = ansi.Strong(r.Nemesis.Name) + ": " + feudStory(r.Nemesis)
	}
	fact := func(label, value string) string {
		return ansi.Accent(ansi.Left(label+ansi.Spoken(":"), labelWidth)) + value
	}
	drawList(c, ansi.Rect{Y: chart.Y + chart.H, W: ansi.Width, H: factRows + 2}, "What will be remembered", "", []string{
		fact("Best victory", clashText(r.Best, ansi.Good, "None. The marshal has asked for a transfer.")),
		fact("Worst defeat", clashText(r.Worst, ansi.Bad, "None.")),
		fact("Nemesis", nemesis),
		fact("Reigns", someOf(r.Rulers, 4)),
		fact("Honours", s.honours()),
	})
}

func (s *ending) placeLine() string {
	own := s.end.Own
	line := fmt.Sprintf("Number %s of %s", figure(int64(own.Rank)), text.Commas(int64(s.end.Field)))
	if own.Disqualified {
		line = ansi.Bad("Disqualified")
	} else if own.Rank == 0 {
		line = "Unplaced"
	} else if s.end.Estimated {
		line = fmt.Sprintf("About number %d of %d", own.Rank, s.end.Field)
	}
	line += ", with a score of " + figure(own.Score)
	if crowns := s.end.Review.Crowns; crowns > 0 {
		line += " and " + text.Count(crowns, "crown", "crowns")
	}
	return line + "."
}

func (s *ending) gainLine() string {
	r := s.end.Review
	was, _ := house.RankOf(r.Prestige - r.Gained)
	switch is, _ := house.RankOf(r.Prestige); {
	case s.end.Own.Disqualified:
		return "The house forfeits all that it won this season."
	case r.Gained == 0:
		return "The house gained no prestige, and lost none."
	case is != was:
		return ansi.Good(fmt.Sprintf("+%d prestige.", r.Gained)) + " Yours is now a " + ansi.Title(is.Name) + "."
	}
	return ansi.Good(fmt.Sprintf("+%d prestige,", r.Gained)) + " which the house keeps."
}

func clashText(c house.Clash, mark func(string) string, none string) string {
	if c.Text == "" {
		return ansi.Dim(none)
	}
	return mark(c.Text) + fmt.Sprint(", on day ", c.Day)
}

// someOf lists the first few names, and counts the rest.
func someOf(names []string, most int) string {
	if len(names) > most {
		names = append(slices.Clone(names[:most]), fmt.Sprint(len(names)-most, " more"))
	}
	return text.List(names, ansi.Dim("None."))
}

func (s *ending) isOwn(a house.Award) bool { return s.end.Own.ID != 0 && a.Empire.ID == s.end.Own.ID }

func (s *ending) honours() string {
	var names []string
	for _, a := range s.end.Ending.Awards {
		if s.isOwn(a) {
			names = append(names, ansi.Title(a.Name))
		}
	}
	for _, title := range s.end.Review.Titles {
		names = append(names, ansi.Title(title))
	}
	return someOf(names, 2)
}

func (s *ending) drawAwards(c *ansi.Canvas) {
	const winnerColumn = 40
	inside := widget.Box(c, ansi.Rect{Y: 1, W: ansi.Width, H: ansi.Rows - 2}, "Given at "+s.view.BBS,
		fmt.Sprint("each brings ", house.AwardPrestige, " prestige"))
	for i, prize := range house.Prizes {
		name, winner, deed := ansi.Dim(prize.Name), ansi.Dim("Nobody earned it"), ""
		if at := slices.IndexFunc(s.end.Ending.Awards, func(a house.Award) bool { return a.Key == prize.Key }); at >= 0 {
			award := s.end.Ending.Awards[at]
			name, winner, deed = ansi.Title(prize.Name), ansi.Strong(award.Empire.Name), award.Citation()
			if s.isOwn(award) {
				winner = ansi.Good(award.Empire.Name + " (you)")
			} else if award.Computer {
				winner += ansi.Accent(" computer")
			}
			c.Say(fmt.Sprintf("%s, %s: %s, with %s.", prize.Name, prize.For, winner, deed))
		}
		y := inside.Y + 1 + 2*i
		c.Put(inside.X, y, name+" "+ansi.Frame(strings.Repeat("·", winnerColumn-2-ansi.Len(name)))+" "+winner)
		c.Put(inside.X, y+1, ansi.Left("  "+ansi.Accent(prize.For), winnerColumn)+deed)
	}
}
