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
	return r
}

// NewSeasonRules returns a fresh copy of what a new season of the named ruleset plays by.
func NewSeasonRules(name string) (*Rules, bool) {
	if name == DynastyName {
		return NewDynasty(), true
	}
	return Preset(name)
}
