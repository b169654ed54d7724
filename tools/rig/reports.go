package rig

// These shapes are written out apart from the program's own, as a sysop's script
// would have them, so that renaming a key breaks a test.

// Counts is what "gd maint --json" prints.
type Counts struct {
	Applied, Forwarded, Duplicates, Ignored, Sent int
	SetAside                                      int `json:"set_aside"`
}

// Score is a row of "gd scores --format json".
type Score struct {
	Rank, Node  int
	Empire, BBS string
	Score       int64
}

// Empire is what "gd empire show --json" prints.
type Empire struct {
	Name, Owner                       string
	Score, Credits, Food, Population  int64
	Ore, Sprockets                    int64
	Troops, Generals, Fighters, Spies int64
	Planets                           struct{ Food, Ore, Soldier, Industrial, Urban int64 }
	TurnsLeft                         int64 `json:"turns_left"`
	TotalTurns                        int64 `json:"total_turns"`
	BankBalance                       int64 `json:"bank_balance"`
	DefenceStations                   int64 `json:"defence_stations"`
	CommandShip                       int64 `json:"command_ship"`
	UnreadMail                        int64 `json:"unread_mail"`
	FleetsAway                        int64 `json:"fleets_away"`
}

// Maint runs maintenance.
func (b *Board) Maint() Counts {
	b.t.Helper()
	return JSON[Counts](b, "maint", "--json")
}

// Empire returns one empire.
func (b *Board) Empire(name string) Empire {
	b.t.Helper()
	return JSON[Empire](b, "empire", "show", name, "--json")
}

// Empires returns all the board's empires.
func (b *Board) Empires() []Empire {
	b.t.Helper()
	return JSON[[]Empire](b, "empire", "list", "--json")
}

// Set edits an empire with words such as "troops=500".
func (b *Board) Set(name string, fields ...string) {
	b.t.Helper()
	b.Run(append([]string{"empire", "set", name}, fields...)...)
}

// LeagueScores returns the league's table as this board sees it.
func (b *Board) LeagueScores() []Score {
	b.t.Helper()
	return JSON[[]Score](b, "scores", "--league", "--format", "json")
}
