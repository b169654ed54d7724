package wire

import (
	"errors"
	"fmt"

	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

const (
	// MaxPauses is how many a season may have, and MaxPauseDays the length of one that has an end.
	MaxPauses    = 100
	MaxPauseDays = 3650
	maxZoneName  = 64
)

// Calendar is what every board of a league shares, besides the rules and the first day.
type Calendar struct {
	Zone      game.Zone      `cbor:"1,keyasint"`
	Computers game.Computers `cbor:"2,keyasint"`
	Pauses    []game.Pause   `cbor:"3,keyasint,omitempty"`
	NightDays int64          `cbor:"4,keyasint,omitzero"`
	GapDays   int64          `cbor:"5,keyasint,omitzero"` // that were left before this season
	Extended  int64          `cbor:"6,keyasint,omitzero"` // how many of the season's days were added to it
}

// CheckedCalendar returns the calendar if it can be followed. It is nil from a coordinator on 1.0.0.
func (t Terms) CheckedCalendar() (*Calendar, error) {
	if t.Calendar == nil {
		return nil, nil
	}
	c := *t.Calendar
	c.Zone.Name = text.CleanLine(c.Zone.Name, maxZoneName)
	if _, err := c.Zone.Location(); err != nil {
		return nil, err
	}
	if c.Computers.Count < 0 || c.Computers.Count > config.MaxComputerEmpires || c.NightDays < 0 ||
		c.NightDays > config.MaxNightDays || c.GapDays < 0 || c.GapDays > config.MaxGapDays || len(c.Pauses) > MaxPauses {
		return nil, errors.New("a number in the calendar is out of bounds")
	}
	const lastDate = 3_000_000 // beyond the year 9999
	earliest := max(t.FirstDay, 0)
	for i, p := range c.Pauses {
		open := p.Until == 0 && i == len(c.Pauses)-1
		if p.From < earliest || max(p.From, p.Until) > lastDate || !open && p.Until <= p.From {
			return nil, fmt.Errorf("pause %d of the calendar is out of place", i+1)
		}
		earliest = p.Until
	}
	return &c, nil
}
