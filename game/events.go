package game

import (
	"fmt"

	"galacticdynasty/gd/game/text"
)

var events = [...]struct {
	item Item
	tone Tone
	text string
}{
	{People, Good, "Settlers arrive: +%sm people"},
	{People, Bad, "Fever spreads: -%sm people"},
	{Credits, Good, "A trade boom: +%s credits"},
	{Credits, Bad, "A clerk absconds: -%s credits"},
	{Troops, Good, "Volunteers enlist: +%s troops"},
	{Troops, Bad, "A transport is lost: -%s troops"},
	{Food, Good, "A rich harvest: +%s food"},
	{Food, Bad, "Blight in the silos: -%s food"},
}

func (s *step) randomEvent(e *Empire) {
	if s.Events != nil {
		for _, notice := range s.Events(e, s.dice) {
			s.notify(e, notice)
		}
		return
	}
	if !s.dice.Chance(s.Rules.EventPercent) {
		return
	}
	event := events[s.dice.Roll(0, int64(len(events)-1))]
	held := e.At(event.item)
	change := percent(*held, s.dice.Roll(1, s.Rules.MaxEventPercent))
	if change == 0 {
		return
	}
	gain(held, change*int64(event.tone))
	s.notify(e, Notice{Kind: Event, Tone: event.tone, Text: fmt.Sprintf(event.text, text.Commas(change))})
}
