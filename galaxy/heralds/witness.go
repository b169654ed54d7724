package heralds

import (
	"cmp"
	"slices"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
	"galacticdynasty/gd/game/house"
)

// Witness enters what the rules caused, and returns word of any titles that it earned.
func (o *Office) Witness(fx game.Effects) (game.Effects, error) {
	if o.Rules.Houses == nil {
		return game.Effects{}, nil
	}
	for _, n := range fx.Notices {
		o.notice(n)
		o.ruling(n, fx.News)
	}
	for _, n := range fx.Unread {
		o.notice(n)
	}
	for _, n := range fx.News {
		o.news(n)
	}
	titles, err := o.save()
	for _, h := range o.open { // a batch of packets comes back to the same houses many times
		o.DB.ReleaseHouse(h.StoredHouse)
	}
	o.open, o.at = nil, nil
	return titles, err
}

func (o *Office) notice(n game.Notice) {
	b := n.Battle
	spied := n.Intel != nil && n.Intel.Source == game.FromSpy && n.Intel.Of.Is(n.From)
	fought := b != nil && b.Outcome != game.NotFought
	if !spied && !fought {
		return
	}
	e := o.Empires.ByID(n.To)
	switch {
	case e == nil:
	case !fought:
		o.houseOf(e).Spied()
	case b.Pirates && b.Outcome == game.Victory:
		o.houseOf(e).Hunted(o.when(), b.Defender.Name)
	case b.Pirates:
	case b.Defender.Is(e.Ref()):
		o.houseOf(e).Fought(o.when(), o.foe(b.Attacker), b, false, o.Rules.AttackStrength(b.Sent))
	default:
		o.houseOf(e).Fought(o.when(), o.foe(b.Defender), b, true, o.Rules.AttackStrength(b.Sent))
	}
}

// ruling enters a person's answer to a dilemma, unless it made news, which tells it better.
func (o *Office) ruling(n game.Notice, news []game.News) {
	if n.Ruling == nil {
		return
	}
	reported := slices.ContainsFunc(news, func(item game.News) bool { return item.Kind == game.NewsCouncil && item.Actor.ID == n.To })
	if e := o.Empires.ByID(n.To); e != nil && e.Computer == "" && !reported {
		o.houseOf(e).Ruled(o.when(), n.Text, n.Ruling)
	}
}

// Answered enters an empire's answer to a rival's letter, if that demanded tribute. No notice or news tells of it.
func (o *Office) Answered(empire, letter int64) error {
	e := o.Empires.ByID(empire)
	if o.Rules.Houses == nil || e == nil {
		return nil
	}
	l := e.Rivalry.Letter(letter)
	if l == nil || l.Terms.Kind != game.TributeTerms {
		return nil
	}
	o.houseOf(e).AnsweredDemand(o.when(), l)
	_, err := o.save()
	return err
}

func (o *Office) news(n game.News) {
	if n.Kind != game.NewsTreatyBroken && !slices.Contains(house.Heeded, n.Kind) {
		return
	}
	actor := o.local(n.Actor.Ref)
	switch {
	case n.Kind == game.NewsTreatyBroken:
		if actor != nil {
			o.houseOf(actor).Betray(o.when(), o.foe(n.Target.Ref))
		}
		if victim := o.local(n.Target.Ref); victim != nil && n.Actor.Name != "" {
			o.houseOf(victim).Betrayed(o.when(), o.foe(n.Actor.Ref))
		}
	case actor != nil:
		o.houseOf(actor).Hear(o.when(), n, actor.Empire, o.Rules.Court)
	}
}

// Abdicated enters the end of an empire, which the news comes too late to find.
func (o *Office) Abdicated(e *data.Empire) error {
	if o.Rules.Houses == nil {
		return nil
	}
	o.houseOf(e).Abdicated(o.when(), e.Name)
	_, err := o.save()
	return err
}

// ranked returns the board's empires, best first, and their scores by id.
func (o *Office) ranked() ([]*data.Empire, map[int64]int64) {
	empires, scores := o.Empires.Records(), map[int64]int64{}
	for _, e := range empires {
		scores[e.ID] = o.Rules.Score(e.Empire)
	}
	slices.SortFunc(empires, func(a, b *data.Empire) int {
		return cmp.Or(cmp.Compare(scores[b.ID], scores[a.ID]), cmp.Compare(a.Name, b.Name))
	})
	return empires, scores
}

// Dawn notes how every empire stands.
func (o *Office) Dawn() (game.Effects, error) {
	if o.Rules.Houses == nil {
		return game.Effects{}, nil
	}
	empires, scores := o.ranked()
	for i, e := range empires {
		o.houseOf(e).Dawn(o.Day, e.Empire, scores[e.ID], int64(i+1))
	}
	return o.save()
}

// Night enters a night on the Frontier. Own is this board's side in a league, and Nobody where the sides are its empires.
func (o *Office) Night(m *frontier.State, report frontier.Report, own frontier.SideID) (game.Effects, error) {
	if o.Rules.Houses == nil {
		return game.Effects{}, nil
	}
	fought := map[int64][]house.Skirmish{}
	for _, b := range report.Battles {
		for _, party := range b.Parties {
			if party.Side == frontier.Nobody || own != frontier.Nobody && party.Side != own {
				continue
			}
			s := house.Skirmish{System: m.System(b.System), Outcome: b.Outcome, Won: party.Side == b.Winner(), Held: party.Side == b.Holder}
			if foe := opponent(b, party.Side); m.Side(foe) != nil && own == frontier.Nobody {
				s.Foe = o.foe(game.Ref{ID: int64(foe), Name: m.Side(foe).Name})
			} else if m.Side(foe) != nil {
				s.Foe.Name = m.Side(foe).Name
			}
			for _, fleet := range party.Fleets {
				s.Strength = o.Rules.AttackStrength(fleet.Forces)
				fought[fleet.Ruler] = append(fought[fleet.Ruler], s)
			}
			if len(party.Fleets) == 0 && own == frontier.Nobody { // it had left the system to its natives
				fought[int64(party.Side)] = append(fought[int64(party.Side)], s)
			}
		}
	}
	for _, e := range o.Empires.Records() {
		if len(fought[e.ID]) > 0 {
			o.houseOf(e).Campaigned(o.when(), house.Night{League: o.Season.League, Number: report.Night}, fought[e.ID])
		}
		o.works(e, m, report, cmp.Or(own, frontier.SideID(e.ID)))
	}
	return o.save()
}

// opponent is the holder or, for the holder, its strongest attacker.
func opponent(b frontier.Battle, side frontier.SideID) frontier.SideID {
	if side != b.Holder {
		return b.Holder
	}
	for _, party := range b.Parties {
		if party.Side != side {
			return party.Side
		}
	}
	return frontier.Nobody
}

func (o *Office) works(e *data.Empire, m *frontier.State, report frontier.Report, side frontier.SideID) {
	for _, event := range report.Works {
		if event.Change == frontier.WorkFinished && event.Side == side && e.Front.Account.Given > 0 {
			work, _ := o.Rules.Frontier.Work(event.Kind)
			o.houseOf(e).Built(o.when(), work.Name, m.System(event.System).Name)
		}
	}
}
