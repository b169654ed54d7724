package house

import (
	"maps"
	"slices"

	"galacticdynasty/gd/game"
)

// A disqualification or a pardon can come after a season has ended. Its ending is then taken back, and given again.

// Gains is what a house has had from a season.
type Gains struct {
	Deeds    Deeds  `json:"deeds,omitempty"`
	Prestige int64  `json:"prestige,omitempty"`
	Titles   []Held `json:"titles,omitempty"`
}

// Gains returns those of the running season.
func (h *House) Gains() Gains {
	titles := slices.DeleteFunc(slices.Clone(h.Titles), func(t Held) bool { return !slices.Contains(h.Season.Titles, t.Name) })
	return Gains{maps.Clone(h.Season.Deeds), h.Season.Prestige, titles}
}

func (h *House) takeBack(g Gains) {
	for deed, n := range g.Deeds {
		if h.Deeds.add(deed, -n); h.Deeds[deed] == 0 {
			delete(h.Deeds, deed)
		}
	}
	h.Prestige -= g.Prestige
	h.Titles = slices.DeleteFunc(h.Titles, func(t Held) bool { return slices.Contains(g.Titles, t) })
}

func (h *House) give(g Gains) {
	for deed, n := range g.Deeds {
		h.count(deed, n)
	}
	h.gain(g.Prestige)
	for _, held := range g.Titles {
		if at := slices.IndexFunc(Titles, func(t Title) bool { return t.Name == held.Name }); at >= 0 && h.Holds(Titles[at]) {
			h.gain(-Titles[at].Prestige) // it has been earned again since
			continue
		}
		h.Titles, h.Season.Titles = append(h.Titles, held), append(h.Season.Titles, held.Name)
	}
}

// forfeit takes the running season's deeds, titles and prestige from a disqualified house.
func (h *House) forfeit(when When, empire string) {
	h.takeBack(h.Gains())
	h.Season.Deeds, h.Season.Prestige, h.Season.Titles = nil, 0, nil
	h.write(when, Historic, game.Bad, "%s was disqualified, and forfeits all that it won this season.", empire)
}

// Entrant is what is kept of a Finisher, to end its season again. It is stored as JSON.
type Entrant struct {
	Empire game.Ref `json:"empire"` // with its FirstID
	Ruler  string   `json:"ruler"`
	Turns  int64    `json:"turns,omitempty"`
	Score  int64    `json:"score"`
	Barred bool     `json:"barred,omitempty"`
	Lowest int64    `json:"lowest,omitempty"`
	Gifts  int64    `json:"gifts,omitempty"` // that had yet to be counted
	// Before is the season's gains without its ending, and After what the house has of it now.
	Before Gains `json:"before,omitzero"`
	After  Gains `json:"after,omitzero"`
}

// Entrant is taken before EndSeason. Its After is for the caller to fill in.
func (f Finisher) Entrant() Entrant {
	e, t := f.Empire, f.House.Season
	return Entrant{Empire: game.Ref{ID: e.ID, Name: e.Name, FirstID: e.Origin.FirstID}, Ruler: e.Ruler.Name, Turns: e.TotalTurns,
		Score: f.Score, Barred: f.Barred, Lowest: t.Lowest, Gifts: e.Front.Account.Given - t.Given, Before: f.House.Gains()}
}

// Reopen puts a house back to just before a season's ending. Once EndSeason has run again, call resume.
func (e Entrant) Reopen(season int64, h *House) (f Finisher, resume func()) {
	end := len(h.Chronicle)
	for end > 0 && h.Chronicle[end-1].Season > season {
		end--
	}
	running, later := h.Season, slices.Clone(h.Chronicle[end:])
	for end > 0 && h.Chronicle[end-1].When == (When{Season: season}) {
		end--
	}
	h.Chronicle, h.Season = h.Chronicle[:end], Tally{Lowest: e.Lowest}
	h.takeBack(e.After)
	h.give(e.Before)

	empire := &game.Empire{ID: e.Empire.ID, Name: e.Empire.Name, TotalTurns: e.Turns}
	empire.Ruler.Name, empire.Origin.FirstID, empire.Front.Account.Given = e.Ruler, e.Empire.FirstID, e.Gifts
	return Finisher{House: h, Empire: empire, Score: e.Score, Barred: e.Barred}, func() {
		h.Season, h.Chronicle = running, append(h.Chronicle, later...)
		for len(h.Chronicle) > Entries {
			h.forgetOne(0)
		}
	}
}
