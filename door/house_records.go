package door

import (
	"fmt"
	"slices"
	"strings"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/house"
	"galacticdynasty/gd/game/text"
)

func entryText(e house.Entry) string {
	switch {
	case e.Weight == house.Historic:
		return ansi.Title(e.Text)
	case e.Tone == game.Good:
		return ansi.Good(e.Text)
	case e.Tone == game.Bad:
		return ansi.Bad(e.Text)
	}
	return e.Text
}

func entryDay(e house.Entry) string {
	if e.Day == 0 {
		return "The end"
	}
	return fmt.Sprint("Day ", e.Day)
}

// latestEntries gives the newest first.
func latestEntries(h *house.House, most int, season int64) (lines []string) {
	for _, e := range slices.Backward(h.Chronicle[max(len(h.Chronicle)-most, 0):]) {
		when := entryDay(e)
		if e.Season != season {
			when = fmt.Sprint("Season ", e.Season)
		}
		lines = append(lines, ansi.Accent(ansi.Left(when, 10))+entryText(e))
	}
	if len(lines) == 0 {
		return []string{ansi.Dim("The first page is still blank.")}
	}
	return lines
}

// houseChronicle has the latest season first, and each season in the order in which it happened.
func houseChronicle(h *house.House) ansi.Screen {
	const margin = 9
	page := &widget.Text{Panel: widget.Panel{Title: "The chronicle of " + h.FullName(), Width: widget.MaxWidth}}
	var season []string
	for i, e := range h.Chronicle {
		when := entryDay(e)
		for _, line := range ansi.Wrap(page.Width-margin, entryText(e)) {
			season, when = append(season, ansi.Accent(ansi.Left(when, margin))+line), ""
		}
		if i == len(h.Chronicle)-1 || h.Chronicle[i+1].Season != e.Season {
			page.Body, season = slices.Concat([]string{"", ansi.Strong(fmt.Sprint("Season ", e.Season))}, season, page.Body), nil
		}
	}
	if len(page.Body) == 0 {
		return widget.Message(page.Title, "The first page is still blank.")
	}
	page.Body = page.Body[1:]
	return page
}

// titleLines gives the newest titles and, if there is room, the one within reach.
func titleLines(h *house.House, most int) (lines []string) {
	for _, held := range slices.Backward(h.Titles[max(len(h.Titles)-most, 0):]) {
		lines = append(lines, ansi.Title(held.Name))
	}
	next, found := h.NearestTitle()
	if found && len(lines) < most {
		lines = append(lines, "Next: "+next.Name)
	}
	if found && len(lines) < most {
		lines = append(lines, ansi.Accent(text.Commas(h.Deeds[next.Deed])+" of "+next.Deed.Count(next.Need)))
	}
	return lines
}

func houseTitles(h *house.House) ansi.Screen {
	page := &widget.Text{Panel: widget.Panel{Title: "The titles of " + h.FullName(), Note: ofSoMany(len(h.Titles), len(house.Titles)),
		Width: widget.MaxWidth}}
	var unearned []string
	for _, t := range house.Titles {
		name, need := ansi.Left(t.Name, 24), ansi.Left(t.Deed.Count(t.Need), 33)
		if at := slices.IndexFunc(h.Titles, func(held house.Held) bool { return held.Name == t.Name }); at >= 0 {
			page.Body = append(page.Body, ansi.Title(name)+need+ansi.Good(fmt.Sprint("in season ", h.Titles[at].Season)))
			continue
		}
		unearned = append(unearned, name+ansi.Accent(need+widget.Gauge(h.Deeds[t.Deed], t.Need, 8))+ansi.Spoken("so far")+" "+
			widget.Compact(h.Deeds[t.Deed], 7))
	}
	page.Body = append(page.Body, unearned...)
	return page
}

func feudScore(f house.Feud) string {
	return ansi.Good(fmt.Sprint("won ", f.Won)) + ", " + ansi.Bad(fmt.Sprint("lost ", f.Lost))
}

func feudLines(h *house.House, most int) (lines []string) {
	feuds := h.Feuds.Open()
	for _, f := range feuds[:min(len(feuds), most)] {
		score := feudScore(f)
		if f.Won+f.Lost == 0 {
			score = ansi.Bad("a broken treaty")
		}
		lines = append(lines, ansi.Strong(ansi.Left(f.Name, 20))+" "+score)
	}
	brewing := h.Feuds.Brewing()
	for _, f := range brewing[:min(len(brewing), most-len(lines))] {
		lines = append(lines, ansi.Left(f.Name, 20)+" "+ansi.Warn("a feud brewing"))
	}
	if len(lines) == 0 {
		return []string{ansi.Dim("None. Give it time.")}
	}
	return lines
}

func feudStory(f house.Feud) string {
	var parts []string
	if f.Won+f.Lost > 0 {
		parts = append(parts, feudScore(f))
	}
	if f.Betrayed > 0 {
		parts = append(parts, "they broke "+text.Count(f.Betrayed, "treaty", "treaties"))
	}
	if f.Wronged > 0 {
		parts = append(parts, "the house broke "+text.Count(f.Wronged, "treaty", "treaties"))
	}
	return strings.Join(parts, "; ")
}

func houseFeuds(h *house.House) ansi.Screen {
	page := &widget.Text{Panel: widget.Panel{Title: "The feuds of " + h.FullName(), Width: widget.MaxWidth}}
	for _, f := range h.Feuds.Open() {
		page.Body = append(page.Body, fmt.Sprintf("%s, since season %d: %s.", ansi.Strong(f.Name), f.Since, feudStory(f)))
	}
	if len(page.Body) == 0 {
		page.Body = []string{fmt.Sprintf("There is none yet. It takes %d battles with one foe, or one broken treaty.", house.FeudHeat)}
	}
	for _, f := range h.Feuds.Brewing() {
		page.Body = append(page.Body, fmt.Sprintf("One is brewing with %s: %s.", ansi.Strong(f.Name), feudStory(f)))
	}
	return page
}
