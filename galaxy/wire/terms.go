package wire

import (
	"encoding/json"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
	"galacticdynasty/gd/ibbs/sealed"
)

// Terms is the game's part of the charter.
type Terms struct {
	Rules    []byte   `cbor:"1,keyasint"` // JSON, as the database keeps them
	FirstDay game.Day `cbor:"2,keyasint"`
	Fame     []Honour `cbor:"3,keyasint,omitempty"` // latest season first
	// Calendar is missing from the charter of a coordinator on 1.0.0.
	Calendar *Calendar `cbor:"8,keyasint,omitempty"`

	Results       []Listed       `cbor:"10,keyasint,omitempty"` // the seasons whose results every board is to have
	Announcements []Announcement `cbor:"11,keyasint,omitempty"` // oldest first

	Oversight data.Oversight `cbor:"16,keyasint,omitzero"`

	// NewRules takes the place of Rules when the season has more than version 1.0.0 knows. Rules then has only
	// the coordinator's settings, so that a board on that version plays by its own numbers.
	NewRules []byte `cbor:"12,keyasint,omitempty"`

	Rulings []Ruling `cbor:"20,keyasint,omitempty"`

	Directions Directions `cbor:"13,keyasint,omitzero"`
}

// settings is the part of a ruleset that a coordinator chooses, as version 1.0.0 reads it.
type settings struct {
	Name              string      `json:"name"`
	TurnsPerDay       int64       `json:"turns_per_day"`
	TurnsInProtection int64       `json:"turns_in_protection"`
	Season            game.Season `json:"season,omitzero"`
}

// Honour is a place in the hall of fame.
type Honour struct {
	Season   int64  `cbor:"1,keyasint"`
	Rank     int    `cbor:"2,keyasint"`
	Ended    int64  `cbor:"3,keyasint"`
	Rules    string `cbor:"4,keyasint"`
	Empire   string `cbor:"5,keyasint"`
	BBS      string `cbor:"6,keyasint"`
	Score    int64  `cbor:"7,keyasint"`
	Computer bool   `cbor:"8,keyasint,omitzero"`
}

// TermsOf reads a charter's terms, which are empty before the first.
func TermsOf(c sealed.Charter) (t Terms, err error) {
	if len(c.Terms) > 0 {
		err = sealed.Unmarshal(c.Terms, &t)
	}
	return t, err
}

// SetRules replaces the ruleset.
func (t *Terms) SetRules(rules *game.Rules) (err error) {
	t.NewRules = nil
	if t.Rules, err = json.Marshal(rules); err != nil || !rules.Retuned() {
		return err
	}
	t.NewRules = t.Rules
	t.Rules, err = json.Marshal(settings{rules.Name, rules.TurnsPerDay, rules.TurnsInProtection, rules.Season})
	return err
}

// Ruleset decodes it.
func (t Terms) Ruleset() (*game.Rules, error) {
	if len(t.NewRules) > 0 {
		return guardedRules(t.NewRules)
	}
	return guardedRules(t.Rules)
}

// Honours returns the hall of fame, with its text cleaned.
func (t Terms) Honours() []data.Honour {
	var list []data.Honour
	for _, h := range t.Fame {
		list = append(list, data.Honour{
			Season: h.Season, Rank: h.Rank, Ended: time.Unix(h.Ended, 0), Score: game.Clamp(h.Score), Computer: h.Computer,
			Rules: text.CleanLine(h.Rules, game.MaxName), Empire: text.CleanLine(h.Empire, game.MaxName),
			BBS: text.CleanLine(h.BBS, game.MaxBoardName),
		})
	}
	return list
}
