package demo

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
)

// The demo's siege is played by the rules. The player's side takes systems, and the raider falls on the richest of them
// that it can reach. Whatever the computers and the dice do, a ruler too weak for their part is given more.

const (
	// mostDays bounds the days that are played while no siege stands.
	mostDays = 3 * demoDays
	// mostEndowment bounds the multiple of a ruler's realm and army that they are given.
	mostEndowment = 64
	// sureMargin is the strength, as a percentage of what is in sight, that no luck overturns.
	sureMargin = 220
)

const playerSide frontier.SideID = 1

// An outlook is what one ruler knows, and their means of giving orders.
type outlook struct {
	*galaxy.Visit
	view  galaxy.View
	front *galaxy.Frontier
}

type systemTest func(*frontier.Seen) bool

func free(seen *frontier.Seen) bool       { return seen.Holder == frontier.Nobody }
func players(seen *frontier.Seen) bool    { return seen.Holder == playerSide && !seen.Besieged() }
func underSiege(seen *frontier.Seen) bool { return seen.Holder == playerSide && seen.Besieged() }

// campaign gives a ruler's orders on the map, if the season has one.
func (l *demoLeague) campaign(ruler demoRuler, orders func(outlook) error) error {
	return l.visitAs(ruler, func(_ *galaxy.Galaxy, visit *galaxy.Visit) error {
		view, viewErr := visit.View()
		front, err := visit.Frontier()
		if err = errors.Join(viewErr, err); err != nil || front == nil {
			return err
		}
		return orders(outlook{visit, view, front})
	})
}

// targets lists the wanted systems that are in reach, from the centre outwards.
func (o outlook) targets(wanted systemTest) (systems []*frontier.Seen) {
	for i := range o.front.Map.Systems {
		if seen := &o.front.Map.Systems[i]; seen.InReach && wanted(seen) {
			systems = append(systems, seen)
		}
	}
	return systems
}

// sureOrder is the least that is sure to win the richest of the wanted systems, for at most a percentage of the room.
func (o outlook) sureOrder(wanted systemTest, percent int64) (order frontier.Send, found bool) {
	const steps = 40
	rules, e := o.view.State.Rules, o.view.Empire
	for _, seen := range o.targets(wanted) {
		for step := range int64(steps) {
			forces := frontier.Muster(rules, e.CanSend(), game.Share(game.Percent(o.front.Room, percent), step+1, steps))
			f := o.front.Map.Forecast(rules, seen, e, forces)
			if rules.AttackStrength(forces) > 0 && f.Strength > game.Percent(f.Against, sureMargin) {
				return frontier.Send{System: seen.ID, Forces: forces}, true
			}
		}
	}
	return order, false
}

// attack gives the sure order, if there is one, for a system where the ruler's side has no fleet.
func (l *demoLeague) attack(ruler demoRuler, wanted systemTest, percent int64) error {
	return l.campaign(ruler, func(o outlook) error {
		if order, found := o.sureOrder(func(seen *frontier.Seen) bool { return wanted(seen) && len(seen.Own) == 0 }, percent); found {
			return o.Order(order)
		}
		return nil
	})
}

// strengthen endows a ruler until they are sure to win one of the wanted systems, if any is in reach.
// It returns the multiple of their realm that they then have.
func (l *demoLeague) strengthen(ruler demoRuler, wanted systemTest) (times int64, err error) {
	for times = 1; times <= mostEndowment; times *= 2 {
		weak := false
		err = l.campaign(ruler, func(o outlook) error {
			_, found := o.sureOrder(wanted, 100)
			weak = !found && len(o.targets(wanted)) > 0
			return nil
		})
		if err != nil || !weak {
			return max(times/2, 1), err
		}
		if err := l.endow(ruler, times); err != nil {
			return 0, err
		}
	}
	return 0, fmt.Errorf("no army makes %s a match for the map", ruler.empire)
}

// playUntilSiege plays demoDays, and then any more that it takes for a system of the player's side to be besieged.
func (l *demoLeague) playUntilSiege(you demoRuler) error {
	for day := 1; day <= mostDays; day++ {
		if err := errors.Join(l.playDay(you), l.orderDay(you, day), l.exchangeUntilQuiet(), l.closeNight()); err != nil {
			return err
		}
		ready := day >= demoDays
		err := l.campaign(you, func(o outlook) error {
			ready = ready && len(o.targets(underSiege)) > 0
			return nil
		})
		if err != nil || ready {
			return err
		}
	}
	return fmt.Errorf("no siege has begun in %d nights", mostDays)
}

// orderDay gives the people's orders for one of the days before the player comes.
func (l *demoLeague) orderDay(you demoRuler, day int) (err error) {
	if day >= demoDays {
		_, err = l.strengthen(demoRaider, players)
		err = errors.Join(err, l.attack(demoRaider, players, 100))
	}
	if day == demoDays {
		return err // the side's forces stay at home for the relief
	}
	err = errors.Join(err, l.attack(you, free, 30))
	for _, ruler := range demoOthers {
		err = errors.Join(err, l.attack(ruler, free, 60))
	}
	return err
}

// rally has the player's comrade take command and pin the worst siege, makes each of them strong enough to break it,
// and counts the nights so far as seen. It returns the multiple of their realm that the player has.
func (l *demoLeague) rally(you demoRuler) (times int64, err error) {
	pinErr := l.campaign(demoComrade, func(o outlook) error {
		chance := func(seen *frontier.Seen) int64 {
			return o.front.Map.Forecast(o.view.State.Rules, seen, nil, game.Forces{}).Chance
		}
		l.siege = slices.MinFunc(o.targets(underSiege), func(a, b *frontier.Seen) int { return cmp.Compare(chance(a), chance(b)) }).ID
		return errors.Join(o.Vote(o.view.Empire.ID), o.Pin(l.siege, you.empire+", we need your fleet!"))
	})
	_, comradeErr := l.strengthen(demoComrade, l.isSiege)
	times, err = l.strengthen(you, l.isSiege)
	return times, errors.Join(pinErr, comradeErr, err, l.campaign(you, func(o outlook) error { return o.MarkNightsSeen(o.front.Map.Night) }))
}

func (l *demoLeague) isSiege(seen *frontier.Seen) bool { return seen.ID == l.siege }

// followThePlayer sends all that the comrade can after a player who has gone to the relief,
// to make up for what the besiegers' computers will add unseen.
func (l *demoLeague) followThePlayer() error {
	return l.campaign(demoComrade, func(o outlook) error {
		rules, seen := o.view.State.Rules, o.front.Map.System(l.siege)
		forces := frontier.Muster(rules, o.view.Empire.CanSend(), o.front.Room)
		going := func(c frontier.Contingent) bool { return c.Name == demoPlayer.empire && c.Coming != game.Forces{} }
		if seen == nil || !slices.ContainsFunc(seen.Own, going) || rules.AttackStrength(forces) == 0 {
			return nil
		}
		return o.Order(frontier.Send{System: l.siege, Forces: forces})
	})
}

// closeCallersNight is closeNight at the caller's key.
func (l *demoLeague) closeCallersNight() error {
	l.mailing.Lock()
	defer l.mailing.Unlock()
	err := l.followThePlayer()
	l.siege = 0
	return errors.Join(err, l.closeNight())
}

// closeNight moves every board's clock on by a day, and carries the mail until the result is home.
func (l *demoLeague) closeNight() error {
	l.shift.Add(int64(oneDay))
	return l.exchangeUntilQuiet()
}
