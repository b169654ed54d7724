package data

const (
	disputesSetting    = "disputes"
	endedSeasonSetting = "ended_season"
)

// Dispute is a fault that this board has found in a referee's nights. One stands for all of its kind in a season.
type Dispute struct {
	SeasonKey SeasonKey `json:"key"`
	Referee   int       `json:"referee"`
	Name      string    `json:"name"`              // the referee's
	Altered   bool      `json:"altered,omitempty"` // it changed this board's orders. Otherwise its result differs
	First     int64     `json:"first"`             // night
	Nights    int64     `json:"nights"`
}

// Disputes returns them, oldest first.
func (t *Tx) Disputes() ([]Dispute, error) { return setting[[]Dispute](t, disputesSetting) }

// SaveDisputes stores them.
func (t *Tx) SaveDisputes(d []Dispute) error { return setSetting(t, disputesSetting, d) }

// EndedSeason is what a board keeps of a season until it has repeated the last night, which comes with the verdict.
type EndedSeason struct {
	SeasonKey SeasonKey `json:"key"`
	Applied   int64     `json:"applied,omitempty"`
	Mark      int64     `json:"mark,omitempty"`     // of that night
	Position  []byte    `json:"position,omitempty"` // in the game's own encoding
	Open      []Sheet   `json:"open,omitempty"`     // the board's own
}

// EndedSeason returns it, or the zero value.
func (t *Tx) EndedSeason() (EndedSeason, error) { return setting[EndedSeason](t, endedSeasonSetting) }

// SaveEndedSeason stores it.
func (t *Tx) SaveEndedSeason(s EndedSeason) error { return setSetting(t, endedSeasonSetting, s) }
