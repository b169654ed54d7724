package heralds

import (
	"cmp"
	"errors"
	"slices"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/house"
)

// Refusals to show or change a house.
const (
	ErrDamaged = game.Refusal("The records of your house are damaged. Please ask the sysop to run gd repair.")
	errNoHouse = game.Refusal("This season has no houses.")
)

// Listed is a house as anyone may see it.
type Listed struct {
	house.House
	// Both are empty while the house has no empire.
	Empire game.Ref
	Ruler  string
}

// Own returns a player's house, or the one that they would be given. It stores nothing.
func (o *Office) Own(player data.Player) (house.House, error) {
	h, found, err := o.DB.House(data.HouseOwner{PlayerID: player.ID})
	switch {
	case h.Damaged:
		return h.House, ErrDamaged
	case err == nil && !found:
		return *o.newHouse(player), o.err
	}
	return h.House, err
}

// SetArms changes the name and the crest of an empire's house.
func (o *Office) SetArms(e *data.Empire, name string, crest int) error {
	if o.Rules.Houses == nil {
		return errNoHouse
	}
	if err := o.houseOf(e).SetArms(name, crest); err != nil {
		return err
	}
	if o.open[0].Damaged {
		return ErrDamaged
	}
	_, err := o.save()
	return err
}

// Roll returns the houses, greatest first. It leaves out those of barred players, and computers that are not in the game.
func (o *Office) Roll() (roll []Listed, err error) {
	houses, housesErr := o.DB.Houses()
	players, err := o.DB.Players()
	byID, empires := map[int64]data.Player{}, map[data.HouseOwner]*data.Empire{}
	for _, p := range players {
		byID[p.ID] = p
	}
	for _, e := range o.Empires.Records() {
		empires[e.Owner()] = e
	}
	for _, h := range houses {
		player := byID[h.Owner.PlayerID]
		h.Name = o.publicName(&h.House, player)
		switch e := empires[h.Owner]; {
		case h.Damaged || player.Banned:
		case e != nil:
			roll = append(roll, Listed{h.House, e.Ref(), e.Ruler.Name})
		case !h.Computer:
			roll = append(roll, Listed{House: h.House})
		}
	}
	slices.SortStableFunc(roll, func(a, b Listed) int { return cmp.Compare(b.Prestige, a.Prestige) })
	return roll, errors.Join(housesErr, err, o.err)
}

// publicName is a house's name, or the one that it began with while the sysop has muted its player.
func (o *Office) publicName(h *house.House, player data.Player) string {
	muted, err := o.DB.PlayerMuted(player.ID)
	if o.note(err); muted {
		return house.New(player.Name(), 0).Name
	}
	return h.Name
}
