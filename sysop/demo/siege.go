package demo

import (
	"errors"

	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
)

// The demo's siege is played by the rules. The player's side takes systems, and on the
// last day the raider falls on the richest of them that it can reach and beat.

// campaign gives a ruler's orders on the map, if the season has one.
func (l *demoLeague) campaign(ruler demoRuler, orders func(*galaxy.Visit, galaxy.View, *galaxy.Frontier) error) error {
	return l.visitAs(ruler, func(_ *galaxy.Galaxy, visit *galaxy.Visit) error {
		view, viewErr := visit.View()
		front, err := visit.Frontier()
		if err = errors.Join(viewErr, err); err != nil || front == nil {
			return err
		}
		return orders(visit, view, front)
	})
}

// attack sends the least that is sure to win the richest of the wanted systems, spending at most a percentage of the room.
func attack(wanted func(*frontier.Seen) bool, percent int64) func(*galaxy.Visit, galaxy.View, *galaxy.Frontier) error {
	const steps, marginPercent = 40, 220
	return func(visit *galaxy.Visit, view galaxy.View, front *galaxy.Frontier) error {
		rules, e := view.State.Rules, view.Empire
		for i := range front.Map.Systems { // from the centre outwards
			seen := &front.Map.Systems[i]
			if !seen.InReach || !wanted(seen) || len(seen.Own) > 0 {
				continue
			}
			for step := range int64(steps) {
				forces := frontier.Muster(rules, e.Forces, game.Share(game.Percent(front.Room, percent), step+1, steps))
				if f := front.Map.Forecast(rules, seen, e, forces); f.Strength > game.Percent(f.Against, marginPercent) {
					return visit.Order(frontier.Send{System: seen.ID, Forces: forces})
				}
			}
		}
		return nil
	}
}

// orderDay gives the people's orders for one of the days before the player comes.
func (l *demoLeague) orderDay(you demoRuler, last bool) error {
	free := func(seen *frontier.Seen) bool { return seen.Holder == frontier.Nobody }
	if last {
		players := func(seen *frontier.Seen) bool { return seen.Holder == frontier.SideID(you.node) && !seen.Besieged() }
		return l.campaign(demoRaider, attack(players, 100))
	}
	err := l.campaign(you, attack(free, 30))
	for _, ruler := range demoOthers {
		err = errors.Join(err, l.campaign(ruler, attack(free, 60)))
	}
	return err
}

// rally has the player's comrade take command and pin the siege, and counts the nights so far as seen.
func (l *demoLeague) rally(you demoRuler) error {
	pin := func(visit *galaxy.Visit, view galaxy.View, front *galaxy.Frontier) error {
		for _, seen := range front.Map.Systems {
			if seen.Holder == front.Map.Side && seen.Besieged() {
				return errors.Join(visit.Vote(view.Empire.ID), visit.Pin(seen.ID, you.empire+", we need your fleet!"))
			}
		}
		return nil
	}
	seen := func(visit *galaxy.Visit, _ galaxy.View, front *galaxy.Frontier) error {
		return visit.MarkNightsSeen(front.Map.Night)
	}
	return errors.Join(l.campaign(demoOthers[0], pin), l.campaign(you, seen))
}

// closeNight moves every board's clock on by a day, and carries the mail until the result is home.
func (l *demoLeague) closeNight() error {
	l.mailing.Lock()
	defer l.mailing.Unlock()
	l.shift.Add(int64(oneDay))
	return errors.Join(l.exchangeUntilQuiet(), l.exposeVictim(), l.exchangeUntilQuiet())
}
