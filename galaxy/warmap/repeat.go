package warmap

import (
	"encoding/json"
	"errors"

	"galacticdynasty/gd/galaxy/closing"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/wire"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
)

var _ closing.Repeater = Game{}

// position outlasts its season, so that the last night can be checked when it comes.
type position struct {
	Rules *game.Rules     `json:"rules"`
	Map   *frontier.State `json:"map"`
}

// Position returns the season's rules and the map.
func (Game) Position(t *engine.Tx) ([]byte, error) {
	if !t.HasFrontier() {
		return nil, nil
	}
	m, err := Current(t)
	if err != nil {
		return nil, err
	}
	return json.Marshal(position{t.Game.Rules, m})
}

// Repeat returns the digest of the map after each night, and records its event.
func (Game) Repeat(t *engine.Tx, kept []byte, nights []wire.Night) (outcomes [][]byte, err error) {
	var p position
	if err := json.Unmarshal(kept, &p); err != nil {
		return nil, err
	}
	if p.Rules == nil || p.Rules.Frontier == nil || p.Map == nil || !p.Map.Sound() {
		return nil, errors.New("the ended season's map is damaged")
	}
	for _, night := range nights {
		var report frontier.Report
		p.Map, report = PlayLeague(p.Rules, p.Map, night)
		outcomes, err = append(outcomes, wire.Digest(p.Map)), errors.Join(err, recordNight(t, p.Rules, night, p.Map, report))
	}
	return outcomes, err
}
