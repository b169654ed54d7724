package door

import (
	"fmt"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/door/art"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

// reign tells one ruler of one empire from any other.
type reign struct {
	empire int64
	ruler  string
}

// accession tells of a crown that has passed during the call, or returns nil.
func (v *visit) accession() ansi.Screen {
	if v.view.Empire == nil || v.rules.Houses == nil {
		return nil
	}
	e, last := v.empire, v.reignSeen
	v.reignSeen = reign{e.ID, e.Ruler.Name}
	if last.empire != e.ID || last.ruler == e.Ruler.Name || len(e.Chronicle) == 0 {
		return nil
	}
	old := e.Chronicle[len(e.Chronicle)-1]
	if old.Fate == game.Fell { // starting again has its own words
		return nil
	}
	return &accessionScreen{visit: v, old: old, portrait: v.picture(art.Portrait("heir"))}
}

type accessionScreen struct {
	*visit
	old      game.Ruler
	portrait *ansi.Art
}

func (s *accessionScreen) Update(ev ansi.Event) ansi.Step {
	if ev.Refresh {
		return ansi.Stay()
	}
	return ansi.Close()
}

func (s *accessionScreen) Draw(c *ansi.Canvas) {
	const mostDeeds = 5
	court, old, heir := s.rules.Court, s.old, s.empire.Ruler
	fate := " has " + string(old.Fate) + "."
	if old.Fate == game.Died {
		fate = " is dead."
	}
	virtue, flaw := court.Traits(heir)
	words := []string{ansi.Strong(old.Name + fate + " Long live " + heir.Name + "!"), "",
		fmt.Sprintf("%s takes the throne of %s at %d.", heir.Name, s.empire.Name, heir.Age),
		ansi.Good(virtue.String()), ansi.Bad(flaw.String())}
	deeds := []string{fmt.Sprintf("Reigned %s, and %s at %d.", text.Count(court.Years(old), "year", "years"), old.Fate, old.Age)}
	for _, deed := range old.Deeds[max(len(old.Deeds)-mostDeeds, 0):] {
		deeds = append(deeds, deed+".")
	}
	remembered, _ := court.Traits(old)
	drawRival(c, s.portrait, "The crown passes", fmt.Sprint("Day ", s.state.SeasonDay()), words, old.Name+" the "+remembered.Name, deeds)
	anyKey(c, "go on")
}
