package game

// NewDynasty returns the dynasty rules that a season begins with. Dynasty stays as version 1.0.0 had it, since
// stored rules and charters are read over that. Whoever begins the season sets the Frontier's chart.
func NewDynasty() *Rules {
	r := Dynasty()
	r.Postures = DynastyPostures()
	r.Frontier = DynastyFrontier()
	r.Council = DynastyCouncil()
	r.Houses = &Houses{}
	r.Gazette = DynastyGazette()
	r.Rivals = DynastyRivals()
	r.retune()
	return r
}

// retune changes those of version 1.0.0's numbers that let one plan beat the rest. docs/balance.md has the figures.
func (r *Rules) retune() {
	r.Research.UnspentWorth = 72 // or laboratories would pay best of all once the advances are bought
	for i := range r.Research.Advances {
		switch a := &r.Research.Advances[i]; a.Name {
		case "Arcologies":
			a.Boons = []Boon{{OnRoom, 14}}
		case "Robot Foundries":
			a.Boons = []Boon{{OnSprockets, 30}, {OnOre, 25}}
		case "Secret Police":
			a.Boons = []Boon{{OnGuard, 120}}
		}
	}
	r.Covert.WatchFeeDays, r.TurnDaysKept = 1, 2 // a weekend away costs no turns
	// Each defence is cheap against one kind of attack, and all three together are dear.
	r.Wares[Troops].Defence, r.Wares[Stations].Defence, r.Wares[Spies].Wage = 16, 250, 100
	r.War.WorthyDefence, r.War.WalkoverSpoils = 1800, 50
	r.Pirates.StrengthPerPlanet, r.Pirates.Ransom = 520, 1800
	invade, raid := r.Tactic(Invade), r.Tactic(Raid)
	invade.PlanetsPerMille, invade.Readiness, invade.Phases[2].Space = 10, 90, 10
	raid.Ransom, raid.Readiness, raid.Phases[1].Ground = 2100, 85, 15
	r.Economy.RansomInFull = true
	r.Market.DepthPerPlanet = 7000 // or a board's only trader would beat everyone
	theft := r.Operation(Theft)
	theft.Effect, theft.Renown = 1900, 3
	r.Fairness.OneBlow, r.Fairness.RunnerUpSpoils, r.Fairness.NewcomerPercent = true, 50, 95
	r.Fairness.PeopleGrudgeDays, r.Fairness.PeopleAidPercent = 14, 50
}

// Retuned reports whether the rules come from NewDynasty.
func (r *Rules) Retuned() bool { return r.Fairness.OneBlow }

// NewSeasonRules returns a fresh copy of what a new season of the named ruleset plays by.
func NewSeasonRules(name string) (*Rules, bool) {
	if name == DynastyName {
		return NewDynasty(), true
	}
	return Preset(name)
}
