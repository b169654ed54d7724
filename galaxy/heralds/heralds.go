// Package heralds keeps a board's houses: it enters what happens in their records, and closes their season.
// What a house makes of each thing is in game/house.
//
// The package is the program's own and may change.
package heralds

import (
	"errors"
	"fmt"
	"slices"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/house"
)

// Empires is a board's, as one transaction has them.
type Empires interface {
	ByID(id int64) *data.Empire
	Records() []*data.Empire
}

// Office does one piece of work in a transaction. In a season without houses it does nothing.
type Office struct {
	DB      *data.Tx
	Rules   *game.Rules
	Empires Empires
	Season  data.SeasonKey
	Day     int64 // of the season
	// Sanctions are those of Season, and Node is this board's in them.
	Sanctions data.Sanctions
	Node      int
	// Fame returns the places that this board's empires have in the hall of fame, latest season first.
	Fame func() ([]Famous, error)

	open []openHouse
	at   map[data.HouseOwner]int // in open
	err  error                   // the first; see save
}

// Famous is a place in the hall of fame.
type Famous struct {
	data.FinalEmpire
	data.SeasonKey
}

type openHouse struct {
	*data.StoredHouse
	empire game.Ref
}

func (o *Office) when() house.When { return house.When{Season: o.Season.Season, Day: max(o.Day, 1)} }

func (o *Office) note(err error) {
	if o.err == nil {
		o.err = err
	}
}

// houseOf returns an empire's house, and founds it if there is none.
func (o *Office) houseOf(e *data.Empire) *house.House {
	owner := e.Owner()
	if at, isOpen := o.at[owner]; isOpen {
		return &o.open[at].House
	}
	h, found, err := o.DB.House(owner)
	o.note(err)
	if !found && err == nil {
		h = data.StoredHouse{House: *house.NewComputer(e.Name, o.Season.Season), Owner: owner}
		if e.PlayerID != 0 {
			player, err := o.DB.Player(e.PlayerID)
			o.note(err)
			h.House = *o.newHouse(player)
		}
		o.note(o.DB.SaveHouse(&h))
	}
	if o.at == nil {
		o.at = map[data.HouseOwner]int{}
	}
	o.at[owner], o.open = len(o.open), append(o.open, openHouse{&h, e.Ref()})
	return &h.House
}

// newHouse begins with the player's places in the hall of fame.
func (o *Office) newHouse(player data.Player) *house.House {
	h := house.New(player.Name(), o.Season.Season)
	if player.ID == 0 {
		return h
	}
	fame, fameErr := o.Fame()
	placings, err := o.DB.Placings(player.ID)
	o.note(errors.Join(fameErr, err))
	for _, f := range slices.Backward(fame) {
		theirs := slices.ContainsFunc(placings, func(p data.Placing) bool { return p.SeasonKey == f.SeasonKey && p.Empire.Name == f.Name })
		if f.ID == 0 && !theirs { // version 1.0.0 kept only the name
			theirs, err = o.DB.SoleUserOfName(f.Name, player.ID)
			o.note(err)
		}
		if theirs && !f.Computer {
			h.Founded = min(h.Founded, f.Season)
			h.Placed(f.Season, f.Name, f.Rank, f.Score, true)
			h.ClaimTitles(house.When{Season: f.Season})
		}
	}
	h.Season = house.Tally{}
	return h
}

// local returns the empire of this board that a ref names, or nil.
func (o *Office) local(ref game.Ref) *data.Empire {
	if !ref.Local() {
		return nil
	}
	return o.Empires.ByID(ref.ID)
}

func (o *Office) foe(ref game.Ref) house.Foe {
	if e := o.local(ref); e != nil {
		return house.Foe{House: o.houseOf(e).ID, Name: e.Name}
	}
	return house.Foe{Node: ref.Node, Name: ref.Name}
}

// save stores the houses that were opened, and returns word of the titles that people's have earned.
func (o *Office) save() (fx game.Effects, err error) {
	for _, h := range o.open {
		for _, title := range h.ClaimTitles(o.when()) {
			if h.Computer || h.Damaged {
				continue
			}
			deed := title.Deed.Count(title.Need)
			fx.News = append(fx.News, game.Newsf(game.NewsTitle, "%s earns the title %s: %s.", h.empire, title.Name, deed))
			fx.Notices = append(fx.Notices, game.Notice{To: h.empire.ID, Kind: game.Event, Tone: title.Tone(),
				Text:   "New title: " + title.Name,
				Detail: fmt.Sprintf("The heralds count %s. The prestige of %s stands at %d.", deed, h.FullName(), h.Prestige)})
		}
		o.note(o.DB.SaveHouse(h.StoredHouse))
	}
	return fx, o.err
}
