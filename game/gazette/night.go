package gazette

import (
	"cmp"
	"fmt"
	"slices"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
	"galacticdynasty/gd/game/text"
)

// What adds to the weight of a battle on the Frontier.
const (
	weightPerRing  = 9
	weightNearMiss = 8
	weightOurSide  = 10
)

var outcomeTopics = map[frontier.Outcome]topic{frontier.Captured: game.NewsCaptured, frontier.Besieged: game.NewsBesieged,
	frontier.Relieved: game.NewsRelieved, frontier.Claimed: claimed, frontier.Held: held, frontier.Repelled: natives}

// system also reports whether it lies in the readers' sector.
func (d desk) system(id int) (frontier.System, bool) {
	at := slices.IndexFunc(d.Systems, func(s frontier.System) bool { return s.ID == id })
	if at < 0 {
		return frontier.System{}, false
	}
	return d.Systems[at], d.Systems[at].Sector == d.Sector
}

// side names a side as the news does: as an empire on a lone board, and as a board in a league.
func (d desk) side(id frontier.SideID) game.Ref {
	name := "a vanished power"
	for _, day := range slices.Backward(d.Days) {
		for _, s := range cmp.Or(day.Night, &Night{}).Sides {
			if s.ID == id {
				name = s.Name
			}
		}
	}
	if d.InLeague {
		return game.Ref{Node: int(id), Name: name}
	}
	return game.Ref{ID: int64(id), Name: name}
}

func (d desk) isOurs(side game.Ref) bool {
	return d.isCaller(side) || d.InLeague && side.Name == d.Paper
}

func (d desk) fromNight() (stories []story) {
	if !d.today().Fresh {
		return nil
	}
	night := d.today().Night
	add := func(s story, system, extra int) {
		sys, near := d.system(system)
		if !near {
			return
		}
		s.place, s.weight = sys.Name, wordings[s.topic].weight+weightPerRing*int(sys.Ring)+extra
		if d.isOurs(s.actor) || d.isOurs(s.target) {
			s.weight += weightOurSide
		}
		if s.context == "" && sys.Ring == frontier.Core {
			s.context = "It lies at the very core of the Frontier."
		}
		stories = append(stories, s)
	}
	for _, b := range night.Battles {
		if s, extra := d.battle(b); s.topic != "" {
			add(s, b.System, extra)
		}
	}
	for _, strike := range night.Strikes {
		add(story{topic: lance, actor: d.side(strike.By), target: d.side(strike.Victim)}, strike.System, 0)
	}
	for _, event := range night.Works {
		work, _ := d.Rules.Frontier.Work(event.Kind)
		s := story{topic: game.NewsGreatWork, actor: d.side(event.Side), amount: fmt.Sprintf("%s %s", event.Change, text.WithArticle(work.Name))}
		switch event.Change {
		case frontier.WorkRaised:
		case frontier.WorkBegun:
			add(s, event.System, -wordings[s.topic].weight/2)
		default:
			add(s, event.System, 0)
		}
	}
	return append(stories, d.crownsLead()...)
}

// battle returns a story with no topic where there was no fight, and the weight that its course adds.
func (d desk) battle(b frontier.Battle) (s story, extra int) {
	if outcomeTopics[b.Outcome] == "" || len(b.Parties) == 0 {
		return story{}, 0
	}
	s = story{topic: outcomeTopics[b.Outcome], actor: d.side(b.Winner())}
	switch {
	case b.Holder != frontier.Nobody && b.Holder != b.Winner():
		s.target = d.side(b.Holder)
	case b.Outcome == frontier.Claimed:
	case len(b.Parties) < 2:
		return story{}, 0
	case b.Outcome == frontier.Repelled:
		s.actor, s.target = game.Ref{}, d.side(b.Parties[1].Side)
	default:
		s.target = d.side(b.Parties[1].Side)
	}
	var lost game.Forces
	for _, p := range b.Parties {
		for _, f := range p.Fleets {
			lost = lost.Plus(f.Lost)
		}
	}
	switch margin, _ := b.Margin(); {
	case b.Close():
		s.context, extra = fmt.Sprintf("The margin was %d%%.", margin), weightNearMiss
	case len(b.Parties) > 2:
		s.context, extra = fmt.Sprintf("There were %d sides in the fight.", len(b.Parties)), len(b.Parties)
	case lost.Troops > 1:
		s.context = "The night cost " + text.Commas(lost.Troops) + " troops."
	}
	return s, extra + len(fmt.Sprint(lost.Troops))
}

func leaderOf(night *Night) frontier.Standing {
	if night == nil {
		return frontier.Standing{}
	}
	return frontier.Leader(night.Sides)
}

func (d desk) crownsLead() []story {
	night := d.today().Night
	now := leaderOf(night)
	before, found := d.yesterday()
	if now.ID == frontier.Nobody || !found || leaderOf(before.today().Night).ID == now.ID {
		return nil
	}
	return []story{{topic: game.NewsCrownsLead, actor: d.side(now.ID), target: d.side(night.Sides[1].ID),
		amount: text.Count(now.Crowns, "crown", "crowns"), context: "{B} has " + text.Commas(night.Sides[1].Crowns) + ".",
		weight: wordings[game.NewsCrownsLead].weight + int(min(d.today().Number, 30))}}
}
