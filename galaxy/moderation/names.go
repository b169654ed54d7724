package moderation

import (
	"errors"
	"fmt"
	"strings"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/house"
	"galacticdynasty/gd/game/text"
)

// claim is a name that somebody is known by.
type claim struct{ name, whose string }

func refuseLikeness(name string, claims []claim) error {
	looks := text.LooksOf(name)
	for _, c := range claims {
		if looks.Like(c.name) {
			return game.Refusal(fmt.Sprintf("That is too like %s, %s. Choose another name.", c.name, c.whose))
		}
	}
	return nil
}

// CheckEmpireName refuses a name by which a player's empire could pass for anyone else. Names that are stored are never checked.
func CheckEmpireName(t *engine.Tx, name string, player data.Player) error {
	if err := game.RefuseIfPosing(name); err != nil {
		return err
	}
	claims, err := othersNames(t, player, name)
	if err != nil {
		return err
	}
	if looks := text.LooksOf(name); len(looks) > 0 && strings.HasPrefix(looks[0], "house") {
		houses, err := othersHouses(t, player, name)
		if err != nil {
			return err
		}
		claims = append(claims, houses...)
	}
	return refuseLikeness(name, claims)
}

// CheckHouseName is CheckEmpireName for a house, which may always keep the name that it has.
func CheckHouseName(t *engine.Tx, name string, player data.Player) error {
	own, err := t.Heralds().Own(player)
	if name = text.CleanLine(name, game.MaxLetter); err != nil || own.Name == name {
		return err
	}
	if err := game.RefuseIfPosing(name); err != nil {
		return err
	}
	wanted := house.House{Name: name}
	names, namesErr := othersNames(t, player, "")
	houses, err := othersHouses(t, player, wanted.FullName())
	if err = errors.Join(namesErr, err); err != nil {
		return err
	}
	if err := refuseLikeness(wanted.FullName(), houses); err != nil {
		return err
	}
	if e := t.Empires.OfPlayer(player.ID); e != nil && text.Alike(e.Name, name) {
		return nil
	}
	return refuseLikeness(name, names)
}

// othersHouses is empty if the player's own house has the wanted name already, since houses may be given the same one.
func othersHouses(t *engine.Tx, player data.Player, wanted string) (claims []claim, err error) {
	houses, err := t.DB.Houses()
	for _, h := range houses {
		if player.ID == 0 || h.Owner.PlayerID != player.ID {
			claims = append(claims, claim{h.FullName(), "another's house"})
		} else if text.Alike(h.FullName(), wanted) {
			return nil, err
		}
	}
	return claims, err
}

// othersNames lists the league's empires and boards, and this board's other rulers. A person on another board
// may have the very name that is wanted, as one who plays on both would, and is then told apart by their board.
func othersNames(t *engine.Tx, player data.Player, wanted string) (claims []claim, err error) {
	table, tableErr := t.ScoreTable(true)
	ownID, ownErr := t.DB.EmpireOf(player.ID)
	for _, row := range table {
		switch {
		case row.Local() && row.ID != ownID:
			claims = append(claims, claim{row.Name, "another empire"})
		case !row.Local() && (row.Computer || row.Score > 0 && text.Fold(row.Name) != text.Fold(wanted)):
			claims = append(claims, claim{row.Name, "an empire of " + row.BBS})
		}
		if !row.Local() || !row.Computer {
			continue
		}
		if e := t.Empires.ByID(row.ID); e != nil && e.Persona.Name != "" {
			claims = append(claims, claim{e.Persona.Title + " " + e.Persona.Name, "a computer's ruler"})
		}
	}
	here, hereErr := t.Format.BoardName()
	claims = append(claims, claim{here, "the name of this board"})
	boards, boardsErr := t.OtherBoards()
	for _, b := range boards {
		claims = append(claims, claim{b.Name, "the name of a board"})
	}
	rulers, err := t.DB.Rulers()
	own := text.LooksOf(player.Name())
	for _, p := range rulers {
		if !own.Like(p.Name()) {
			claims = append(claims, claim{p.Name(), "another caller"})
		}
	}
	return claims, errors.Join(tableErr, ownErr, hereErr, boardsErr, err)
}

// Lookalike returns another empire of the league that a letter's writer could be taken for. Its Name is empty if there is none.
func Lookalike(t *engine.Tx, writer game.Ref) (engine.Row, error) {
	table, err := t.ScoreTable(true)
	looks := text.LooksOf(writer.Name)
	for _, row := range table {
		row.FirstID = row.FirstEmpire
		if looks.Like(row.Name) && !row.SamePlayer(writer) && (row.Node != writer.Node || row.Name != writer.Name) {
			return row, err
		}
	}
	return engine.Row{}, err
}
