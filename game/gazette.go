package game

// Gazette is the rules of the daily front page.
type Gazette struct {
	BoastLength int64 `json:"boast_length"` // in characters
	BackIssues  int64 `json:"back_issues"`  // how many earlier pages can still be read
}

// DynastyGazette returns the Gazette of a new season.
func DynastyGazette() *Gazette { return &Gazette{BoastLength: 64, BackIssues: 7} }
