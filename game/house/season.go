package house

import (
	"slices"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

// Prestige that a season's end brings.
const (
	// SeasonPrestige is for any ruler who has played SeasonTurns.
	SeasonPrestige = 10
	SeasonTurns    = 30
	AwardPrestige  = 15
)

// PlacePrestige is for each place in the hall of fame.
var PlacePrestige = [...]int64{100, 60, 40, 25, 20, 15, 10, 10, 10, 10}

const (
	curvePoints = 64
	// settledDay is the first on which a place means enough to have climbed from.
	settledDay = 4
)

// Tally is a house's running season, over all the empires that it has in it.
type Tally struct {
	Deeds    Deeds    `json:"deeds,omitempty"`
	Prestige int64    `json:"prestige,omitempty"` // gained
	Titles   []string `json:"titles,omitempty"`   // earned
	Feuds    Feuds    `json:"feuds,omitempty"`
	Best     Clash    `json:"best,omitzero"`
	Worst    Clash    `json:"worst,omitzero"`
	Lowest   int64    `json:"lowest,omitempty"` // place on the board
	Night    Night    `json:"night,omitzero"`   // the last that was entered
	Given    int64    `json:"given,omitempty"`  // the empire's gifts to great works, when last counted

	// Curve has the score at every dawn from FirstDay or, once it has been thinned, at every 2^Thinned.
	Curve    []int64 `json:"curve,omitempty"`
	FirstDay int64   `json:"first_day,omitempty"`
	Thinned  int     `json:"thinned,omitempty"`
}

// Dawn notes how the house's empire stands as a day begins.
func (h *House) Dawn(day int64, e *game.Empire, score, place int64) {
	t := &h.Season
	if len(t.Curve) == 0 {
		t.FirstDay = day
	}
	if (day-t.FirstDay)>>t.Thinned >= int64(len(t.Curve)) {
		t.Curve = append(t.Curve, score)
	}
	if len(t.Curve) > curvePoints {
		for i := 0; i < len(t.Curve); i += 2 {
			t.Curve[i/2] = t.Curve[i]
		}
		t.Curve, t.Thinned = t.Curve[:(len(t.Curve)+1)/2], t.Thinned+1
	}
	if day >= settledDay {
		t.Lowest = max(t.Lowest, place)
	}
	if slices.ContainsFunc(e.Treaties, func(t game.Treaty) bool { return t.Stage == game.InForce }) {
		h.count(TreatyDays, 1)
	}
	h.countGifts(e)
}

func (h *House) countGifts(e *game.Empire) {
	h.count(Gifts, e.Front.Account.Given-h.Season.Given)
	h.Season.Given = e.Front.Account.Given
}

// Finisher is a house whose empire saw the season out.
type Finisher struct {
	House  *House
	Empire *game.Empire
	Score  int64
	Fame   int  // its place in the hall of fame, or 0
	Barred bool // by the sysop, so that it wins no award
	// Disqualified says that the coordinator has taken it out of the running. It forfeits the whole season.
	Disqualified bool
}

// Prize is given on each board at a season's end, for the most of one deed.
type Prize struct {
	Key   string // stored, and promised in JSON
	Name  string
	For   string
	Deed  Deed
	Least int64
}

// Prizes lists them.
var Prizes = []Prize{
	{"conqueror", "The Iron Gauntlet", "for conquest", Planets, 1},
	{"captures", "The Marcher's Spur", "for captures on the Frontier", Systems, 1},
	{"defence", "The Dented Shield", "for the best defence", Defences, 1},
	{"spymaster", "The Velvet Glove", "for the busiest spymaster", Missions, 1},
	{"builder", "The Golden Trowel", "for the builder of great works", Gifts, 1},
	{"comeback", "The Phoenix Feather", "for the greatest comeback", Climb, 2},
	{"faithful", "The Unbroken Seal", "for the most faithful ally", TreatyDays, 3},
	{"hunter", "The Corsair's Hat", "for hunting pirates", Hunts, 1},
	{"scholar", "The Brass Astrolabe", "for learning", Advances, 1},
}

// Award is a prize that was won.
type Award struct {
	Key      string   `json:"key"`
	Name     string   `json:"name"`
	Empire   game.Ref `json:"empire"`
	Computer bool     `json:"computer,omitempty"`
	Deed     Deed     `json:"deed"`
	Count    int64    `json:"count"`
}

// Citation says what it was for.
func (a Award) Citation() string { return a.Deed.Count(a.Count) }

// Earned is a title that an empire's house earned in a season.
type Earned struct {
	Title  string   `json:"title"`
	Empire game.Ref `json:"empire"`
}

// Ending is how a season ended on one board. It is stored as JSON.
type Ending struct {
	Awards []Award  `json:"awards,omitempty"`
	Titles []Earned `json:"titles,omitempty"` // of people's houses
	// Champion is zero unless the season was won on this board.
	Champion Champion `json:"champion,omitzero"`
}

// Champion is the winner's house, as it was crowned.
type Champion struct {
	House string `json:"house"`
	Crest int    `json:"crest"`
	Ruler string `json:"ruler"` // with their style
}

// Review is one ruler's season. It is stored as JSON.
type Review struct {
	House    string   `json:"house"`
	Crest    int      `json:"crest"`
	Curve    []int64  `json:"curve"`
	FirstDay int64    `json:"first_day"`
	Crowns   int64    `json:"crowns,omitempty"`
	Best     Clash    `json:"best,omitzero"`
	Worst    Clash    `json:"worst,omitzero"`
	Nemesis  Feud     `json:"nemesis,omitzero"`
	Rulers   []string `json:"rulers,omitempty"`
	Titles   []string `json:"titles,omitempty"`
	Gained   int64    `json:"gained"`
	Prestige int64    `json:"prestige"` // with that
}

// EndSeason gives out a season's prestige and awards. The finishers are one board's, best first.
// Each then needs its Review taken, and its tally cleared.
func EndSeason(season int64, finishers []Finisher) (end Ending) {
	when := When{Season: season}
	for i, f := range finishers {
		f.House.countGifts(f.Empire)
		f.House.count(Climb, f.House.Season.Lowest-int64(i+1))
		if f.Disqualified {
			f.House.forfeit(when, f.Empire.Name)
		}
	}
	finishers = slices.DeleteFunc(slices.Clone(finishers), func(f Finisher) bool { return f.Disqualified })
	for _, p := range Prizes {
		if f, won := p.winner(finishers); won {
			award := Award{p.Key, p.Name, f.Empire.Ref(), f.House.Computer, p.Deed, f.House.Season.Deeds[p.Deed]}
			end.Awards = append(end.Awards, award)
			f.House.gain(AwardPrestige)
			f.House.write(when, Great, game.Good, "Won %s: %s.", p.Name, award.Citation())
		}
	}
	for _, f := range finishers {
		h := f.House
		if f.Empire.TotalTurns >= SeasonTurns {
			h.count(Seasons, 1)
			h.gain(SeasonPrestige)
		}
		h.Placed(season, f.Empire.Name, f.Fame, f.Score, f.Empire.TotalTurns >= SeasonTurns)
		h.ClaimTitles(when)
		for _, title := range h.Season.Titles {
			if !h.Computer {
				end.Titles = append(end.Titles, Earned{title, f.Empire.Ref()})
			}
		}
		if f.Fame == 1 && !f.Barred {
			rank, _ := RankOf(h.Prestige)
			end.Champion = Champion{h.FullName(), h.Crest, rank.Style + " " + f.Empire.Ruler.Name}
		}
	}
	return end
}

// winner passes over computers if any person qualifies. A tie goes to the lower place.
func (p Prize) winner(finishers []Finisher) (best Finisher, found bool) {
	for _, computers := range []bool{false, true} {
		most := p.Least
		for _, f := range finishers {
			deeds := f.House.Season.Deeds
			faithless := p.Deed == TreatyDays && deeds[Betrayals] > 0
			if f.House.Computer == computers && !f.Barred && !faithless && deeds[p.Deed] >= most {
				best, found, most = f, true, deeds[p.Deed]
			}
		}
		if found {
			break
		}
	}
	return best, found
}

// Placed enters how a season ended. Fame is the place in the hall of fame, or 0. Only the first place
// brings prestige to one who hardly played, since a small board's hall has room for everyone.
func (h *House) Placed(season int64, empire string, fame int, score int64, played bool) {
	when, points := When{Season: season}, text.Commas(score)
	switch {
	case fame == 1:
		h.count(Crownings, 1)
		h.write(when, Historic, game.Good, "%s won the season, with a score of %s.", empire, points)
	case fame > 1:
		h.write(when, Historic, game.Good, "%s finished at number %d, with a score of %s.", empire, fame, points)
	default:
		h.write(when, Great, game.Neutral, "%s saw the season out, with a score of %s.", empire, points)
	}
	if fame == 1 || played && fame > 1 && fame <= len(PlacePrestige) {
		h.gain(PlacePrestige[fame-1])
	}
}

// Review sums up the finisher's season.
func (f Finisher) Review() Review {
	h, t := f.House, f.House.Season
	r := Review{House: h.FullName(), Crest: h.Crest, Curve: append(slices.Clone(t.Curve), f.Score), FirstDay: t.FirstDay,
		Crowns: f.Empire.Front.Crowns, Best: t.Best, Worst: t.Worst, Nemesis: t.Feuds.Nemesis(), Titles: t.Titles,
		Gained: t.Prestige, Prestige: h.Prestige}
	for _, ruler := range append(slices.Clone(f.Empire.Chronicle), f.Empire.Ruler) {
		r.Rulers = append(r.Rulers, ruler.Name)
	}
	return r
}
