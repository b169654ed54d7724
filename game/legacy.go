package game

import (
	"cmp"
	"time"
)

// Origin is what an empire remembers of how it began.
type Origin struct {
	FirstID int64 `json:"first_id,omitempty"` // as in Ref
	// Granted is the latecomer's grant that this empire has had, and GrantSpent
	// what its player's earlier empires spent of theirs.
	Granted    int64 `json:"granted,omitempty"`
	GrantSpent int64 `json:"grant_spent,omitempty"`
	// NameTaken is when it took a name that another player had used before.
	NameTaken time.Time `json:"name_taken,omitzero"`
	// ImportedAs is the name that it got on coming from the original program, if it did.
	ImportedAs string `json:"imported_as,omitempty"`
}

// Legacy is what an ended empire leaves to its player's next one in the same
// season, so that founding again gives nothing twice. It is stored as JSON.
type Legacy struct {
	Day       Day   `json:"day"` // on which it ended; the next three count only on that day
	TurnsLeft int64 `json:"turns_left,omitempty"`
	Used      Used  `json:"used,omitzero"`
	Today     Today `json:"today,omitzero"`

	Origin     Origin  `json:"origin,omitzero"`
	Credits    int64   `json:"credits,omitempty"` // in hand and in the bank, less debt
	Reputation int64   `json:"reputation,omitempty"`
	Ruler      Ruler   `json:"ruler,omitzero"`
	Heirs      []Ruler `json:"heirs,omitempty"`
	Chronicle  []Ruler `json:"chronicle,omitempty"`
	Muted      []Ref   `json:"muted,omitempty"`
	Victories  Feuds   `json:"victories,omitempty"`
	Council    Agenda  `json:"council,omitzero"`
}

// Legacy returns what the empire leaves if it ends now.
func (e *Empire) Legacy() Legacy {
	origin := e.Origin
	origin.FirstID = cmp.Or(origin.FirstID, e.ID)
	return Legacy{
		Day: e.Day, TurnsLeft: e.TurnsLeft, Used: e.Used, Today: e.Today,
		Origin: origin, Credits: e.Credits + e.Bank, Reputation: e.Reputation,
		Ruler: e.Ruler, Heirs: e.Heirs, Chronicle: e.Chronicle, Muted: e.Muted, Victories: e.Victories,
		Council: e.Council.afterFall(),
	}
}

// inherit carries a legacy into a new empire.
func (s *State) inherit(e *Empire, l *Legacy) {
	daysSince := int64(s.Board.Day - l.Day)
	if daysSince <= 0 {
		e.TurnsLeft, e.Used, e.Today = min(e.TurnsLeft, l.TurnsLeft), l.Used, l.Today
	}
	e.Today.BeganAgain = true
	// A bad reputation has mended by 1 a day, as it would have in the old empire.
	e.Reputation = min(e.Reputation, l.Reputation+max(daysSince, 0))
	e.Ruler, e.Heirs, e.Chronicle = l.Ruler, l.Heirs, l.Chronicle
	e.Muted, e.Victories, e.Council = l.Muted, l.Victories, l.Council
	// A grant that was never spent can be given again, as to one who only wanted another name.
	unspent := min(Clamp(l.Credits-s.Rules.Start.Credits), l.Origin.Granted)
	e.Origin = Origin{FirstID: l.Origin.FirstID, GrantSpent: Clamp(l.Origin.GrantSpent + l.Origin.Granted - unspent)}
}

// asSender is Ref with what others need to know the player behind the empire.
func (e *Empire) asSender() Ref { return Ref{ID: e.ID, Name: e.Name, FirstID: e.Origin.FirstID} }

// SamePlayer reports whether both refs name one empire, or two that one player
// has ruled this season. A classic packet carries only names, so there it is Is.
func (r Ref) SamePlayer(o Ref) bool {
	first := cmp.Or(r.FirstID, r.ID)
	return r.Is(o) || r.Node == o.Node && first != 0 && first == cmp.Or(o.FirstID, o.ID)
}
