package bot

import (
	"slices"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
)

// SuggestOrders is what the builder would send and recall tonight in a ruler's place. It changes
// nothing, and gives the same answer until something changes. Limit and room are the ruler's, in credits.
func SuggestOrders(r *game.Rules, board *game.BoardState, v *frontier.View, e *game.Empire, limit, room int64) game.FrontOrders {
	if !CanPlay(r) {
		return game.FrontOrders{}
	}
	view, draft := *v, &draftOrders{room: room}
	view.Systems = slices.Clone(v.Systems)
	for i := range view.Systems {
		view.Systems[i].Own = slices.Clone(view.Systems[i].Own)
	}
	builder, _ := Named("builder")
	// Fighters go, and troops stay, since the ruler may have no generals for them.
	builder.Fighters, builder.HomeKept, builder.ArmyMix = 100, 100, game.Forces{Troops: 1}
	p := &Player{Character: &builder, State: &game.State{Rules: r, Board: board, Empires: &game.Roster{}}, Empire: e.Clone(),
		Dice: game.NewDice(uint64(v.Night), uint64(e.ID))}
	g := &general{Player: p, survey: newSurvey(r, &view), board: draft, bonus: frontier.Bonus(r, e), limit: max(limit, 1)}
	g.deploy()
	return draft.FrontOrders
}

// draftOrders notes commands in place of the map.
type draftOrders struct {
	game.FrontOrders
	room int64
}

func (d *draftOrders) Do(r *game.Rules, _ frontier.SideID, _ *game.Empire, c frontier.Command) error {
	switch c := c.(type) {
	case frontier.Send:
		d.Moves, d.room = append(d.Moves, game.Deployment(c)), d.room-frontier.Cost(r, c.Forces)
	case frontier.Recall:
		d.Recalls = append(d.Recalls, c.System)
	}
	return nil
}

func (d *draftOrders) Room(*game.Rules, frontier.SideID, *game.Empire) int64 {
	return game.Clamp(d.room)
}
