package classic

import (
	"time"

	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/gal"
)

// resetTravel is how long a reset may take to reach every board. One that still plays the old season
// after that has missed it, and its packets are set aside so that the sysop is told.
const resetTravel = 7 * 24 * time.Hour

// soonAfterReset reports that a packet's writer may not have heard of the league's last reset.
func (c format) soonAfterReset(p gal.Packet) bool {
	reset := c.Game.League.ResetAt
	return !reset.IsZero() && createdAt(p).Before(reset.Add(resetTravel))
}

// ofEndedSeason reports whether a packet was written in the season before the league's last reset.
// Orders are left out: the sysop should hear of one that was not obeyed.
func (c format) ofEndedSeason(p gal.Packet) bool {
	league := c.Game.League
	if p.Type >= gal.Roster || !c.soonAfterReset(p) {
		return false
	}
	if p.GameID != league.GameID {
		return p.GameID != 0 && p.GameID == league.EndedGameID
	}
	return c.Predates(createdAt(p), league.ResetAt)
}

// receiveLate drops a packet of the ended season, unless it is a letter.
func (c format) receiveLate(p gal.Packet, file engine.Arrival) error {
	if p.Type != gal.Message {
		return engine.ErrSeasonEnded
	}
	if kept, err := c.KeepForFormerRuler(c.decodeMessage(p)); err != nil || kept {
		return err
	}
	return c.receiveMessage(p, file.Name, file.Repeat)
}

// receiveForEndedEmpire deals with a letter or a result from a board that had yet to hear of the reset.
// Format 00010 keeps its game id, so only the addressee gives such a packet away.
func (c format) receiveForEndedEmpire(p gal.Packet, m game.Message) (done bool, err error) {
	if !c.soonAfterReset(p) {
		return false, nil
	}
	heir := c.Empires.Find(m.To)
	if p.Type == gal.Message && heir == nil {
		return c.KeepForFormerRuler(m)
	}
	if p.Type != gal.Result || heir != nil && len(heir.Fleets) > 0 {
		return false, nil
	}
	ruler, err := c.DB.FormerRuler(m.To)
	if err != nil || ruler == 0 {
		return false, err
	}
	return true, engine.ErrSeasonEnded
}
