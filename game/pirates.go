package game

// Pirates turns on the bands that prey on a board. It needs War.
type Pirates struct {
	Dens              []Den `json:"dens"`
	RaidPercent       int64 `json:"raid_percent"`  // of turns
	TheftPercent      int64 `json:"theft_percent"` // of credits and goods
	Ransom            int64 `json:"ransom"`        // credits for each of the victim's planets
	StrengthPerPlanet int64 `json:"strength_per_planet"`
	LootPerPlanet     int64 `json:"loot_per_planet"` // added to a hoard each night
	KeptPercent       int64 `json:"kept_percent"`    // of a theft; more would let one empire pay another through the hoard
	PrizePercent      int64 `json:"prize_percent"`   // of the hoard, for a victory
}

// Den describes a band. Its strength and loot grow with the planets of the board's median empire,
// scaled by Size percent.
type Den struct {
	Name string `json:"name"`
	Size int64  `json:"size"`
}

// Band is a band of pirates. All of it is public.
type Band struct {
	Name   string `json:"name"`
	Forces Forces `json:"forces"`
	Hoard  Goods  `json:"hoard"`
}

// refillPirates makes good each band's losses, and adds a night's loot.
func (s *step) refillPirates() {
	p := s.Rules.Pirates
	planets := max(s.Board.MiddlePlanets, s.Rules.Start.Planets.Total())
	troop, _ := s.Rules.Ware(Troops)
	fighter, _ := s.Rules.Ware(Fighters)
	for at, den := range p.Dens {
		if at == len(s.Board.Pirates) {
			s.Board.Pirates = append(s.Board.Pirates, Band{Name: den.Name})
		}
		band := &s.Board.Pirates[at]
		half := boosted(percent(times(planets, p.StrengthPerPlanet), den.Size), s.dice.Roll(-20, 20)) / 2
		band.Forces = Forces{Troops: half / troop.Defence, Fighters: half / fighter.Defence}.clamped()
		gain(&band.Hoard.Credits, percent(times(planets, p.LootPerPlanet), den.Size))
	}
}

func (g Goods) percent(pct int64) Goods {
	return Goods{Credits: percent(g.Credits, pct), Food: percent(g.Food, pct),
		Ore: percent(g.Ore, pct), Sprockets: percent(g.Sprockets, pct)}
}

// pirateRaid may have a band try the empire's defences.
func (s *step) pirateRaid(e *Empire) {
	p := s.Rules.Pirates
	if len(s.Board.Pirates) == 0 || s.Rules.Protected(e) || !s.dice.Chance(p.RaidPercent) {
		return
	}
	band := &s.Board.Pirates[s.dice.Roll(0, int64(len(s.Board.Pirates)-1))]
	guard := s.Rules.defender(e)
	if boosted(s.Rules.DefenceStrength(e.Forces)+guard.militia, guard.bonus) >= s.Rules.DefenceStrength(band.Forces) {
		s.notify(e, Notice{Kind: Event, Tone: Good, Text: "You drove off the " + band.Name})
		return
	}
	loot := e.percent(p.TheftPercent)
	e.Goods = e.Goods.Minus(loot)
	gain(&loot.Credits, s.takeCredits(e, times(e.Planets.Total(), p.Ransom)))
	band.Hoard = band.Hoard.Plus(loot.percent(p.KeptPercent))
	s.notify(e, Notice{Kind: Event, Tone: Bad, Text: "The " + band.Name + " raided you",
		Detail: "They outgunned your defences and took " + loot.String() + "."})
}

// Hunt raids the band at a position in Board.Pirates. It takes one of the
// day's attacks, once a day, and is open to protected empires too.
type Hunt struct {
	Band   int
	Plan   Plan
	Forces Forces
}

// HuntOdds returns the percent chance that the hunt wins.
func (s *State) HuntOdds(e *Empire, a Hunt) int64 {
	if m, ok := s.HuntMatchup(e, a); ok {
		return m.Odds(a.Plan)
	}
	return 0
}

// HuntEdge is Edge for a hunt.
func (s *State) HuntEdge(e *Empire, a Hunt) int64 {
	if m, ok := s.HuntMatchup(e, a); ok {
		return m.Edge(a.Plan)
	}
	return 0
}

// Prize is what a victory over the band brings.
func (s *State) Prize(band Band) Goods { return band.Hoard.percent(s.Rules.Pirates.PrizePercent) }

func (a Hunt) apply(s *step, e *Empire) error {
	m, ok := s.HuntMatchup(e, a)
	switch {
	case !ok:
		return refuse("There are no such pirates.")
	case e.Today.Hunted:
		return refuse("The pirates have gone to ground. Hunt again tomorrow.")
	}
	if err := s.readyToSail(e, Raid, a.Forces); err != nil {
		return err
	}
	e.Today.Hunted = true
	e.Today.Attacks++
	band := &s.Board.Pirates[a.Band]
	b := &Battle{Attacker: e.Ref(), Defender: Ref{Name: band.Name}, Pirates: true}
	hunters, pirates := m.sides(a.Plan)
	s.runBattle(b, m.tactic, hunters, pirates, 100)
	notice := Notice{Kind: Report, Tone: Bad, Text: "Defeat by the " + band.Name, Battle: b}
	if b.Outcome == Victory {
		b.Spoils = s.Rules.stanceSpoils(100, b)
		b.Plunder = s.Prize(*band).percent(b.Spoils)
		notice.Tone, notice.Text = Good, "Victory over the "+band.Name
		e.Ruler.record("Hunted the " + band.Name)
		if a.Band == len(s.Board.Pirates)-1 {
			s.announce(Newsf(NewsPiratesBeaten, "%s storms the lair of the %s.", e.Ref(), band.Name))
		}
	}
	band.Forces, band.Hoard = band.Forces.Minus(b.Defence.Losses), band.Hoard.Minus(b.Plunder)
	e.Forces, e.Goods = e.Forces.Minus(b.AttackerLosses), e.Goods.Plus(b.Plunder)
	s.notify(e, notice)
	return nil
}
