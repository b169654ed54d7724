// Package tidings is what every caller must be told, however long they were away: that a season
// has ended and how they did, and the announcements of the sysop, the coordinator and the game.
//
// The package is the program's own and may change.
package tidings

import (
	"errors"
	"fmt"
	"slices"
	"time"
	"unicode/utf8"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/house"
	"galacticdynasty/gd/game/text"
)

// Tidings is one screen's worth: the end of a season, or else every unread announcement.
type Tidings struct {
	SeasonEnd     *SeasonEnd
	Announcements []data.Announcement // oldest first
}

// SeasonEnd is a past season as one player saw it.
type SeasonEnd struct {
	// Results has no empires, and only its key, if the season crowned nobody.
	data.Results
	// Own is the player's last empire. It is zero if they had none, and its Rank is 0 if it was not ranked.
	Own   data.FinalEmpire
	Field int // how many empires were ranked
	// Estimated says that Own's place is as this board knew it, because the results stop short of it.
	Estimated bool
	// Ending is nil unless the season had houses on this board, and Review also if the player had no empire.
	Ending *house.Ending
	Review *house.Review
}

// Check cleans the words of an announcement, and refuses too few or too many.
func Check(words string) (string, error) {
	clean := text.CleanLine(words, len(words))
	switch length := utf8.RuneCountInString(clean); {
	case length == 0:
		return "", errors.New("the announcement is empty; give its words, in quotes")
	case length > game.MaxAnnouncement:
		return "", fmt.Errorf("the announcement has %d characters, and the limit is %d; shorten it, or send it in parts",
			length, game.MaxAnnouncement)
	}
	return clean, nil
}

// Announce tells this board's callers the sysop's words.
func Announce(t *engine.Tx, words string) error {
	words, err := Check(words)
	if err != nil {
		return err
	}
	return t.TellEveryone(game.Newsf(game.NewsAnnouncement, "The sysop announces: %s", words))
}

// Heard returns the last announcement that a caller need not be shown. A newcomer's player id is 0.
func Heard(t *engine.Tx, playerID int64) (int64, error) {
	if playerID == 0 {
		return t.DB.LastAnnouncementBefore(t.Now.Add(-game.AnnouncementDays * 24 * time.Hour))
	}
	return t.DB.Heard(playerID)
}

// Take returns what a caller is to be told next, and records that they have been.
func Take(t *engine.Tx, playerID, heard int64) (Tidings, error) {
	untold, err := t.DB.UntoldPlacings(playerID)
	if err != nil {
		return Tidings{}, err
	}
	if len(untold) > 0 {
		end, err := seasonEnd(t, untold[0])
		return Tidings{SeasonEnd: &end}, errors.Join(err, t.DB.MarkPlacingTold(untold[0].ID))
	}
	unread, err := t.DB.AnnouncementsAfter(heard)
	if err != nil || len(unread) == 0 {
		return Tidings{}, err
	}
	return Tidings{Announcements: unread}, t.DB.MarkHeard(playerID, unread[len(unread)-1].ID)
}

// Recall returns one of the past seasons in full, with the player's part in it.
func Recall(t *engine.Tx, playerID int64, key data.SeasonKey) (SeasonEnd, error) {
	placings, err := t.DB.Placings(playerID)
	if err != nil {
		return SeasonEnd{}, err
	}
	if at := slices.IndexFunc(placings, func(p data.Placing) bool { return p.SeasonKey == key }); at >= 0 {
		return seasonEnd(t, placings[at])
	}
	return seasonEnd(t, data.Placing{SeasonKey: key})
}

// seasonEnd prefers the place that the season's results give to the one that this board noted.
func seasonEnd(t *engine.Tx, p data.Placing) (SeasonEnd, error) {
	end := SeasonEnd{Results: data.Results{SeasonKey: p.SeasonKey}, Own: p.Empire}
	end.Own.Rank = 0
	past, err := t.PastSeasons()
	at := slices.IndexFunc(past, func(r data.Results) bool { return r.SeasonKey == p.SeasonKey })
	if err != nil || at < 0 {
		return end, err
	}
	if end.Results, err = t.InFull(past[at]); err != nil {
		return end, err
	}
	if end.Ending, err = t.DB.Ending(p.SeasonKey); err != nil {
		return end, err
	}
	if err := end.hideHouse(t); err != nil {
		return end, err
	}
	if end.Review, err = t.DB.Review(p.ID); err != nil {
		return end, err
	}
	end.Field = len(end.Placed())
	cutShort := end.LeadersOnly && end.Field == data.HonoursPerSeason
	if cutShort {
		end.Field = max(end.Field, p.Field)
	}
	here, err := t.Format.BoardName()
	if err != nil || p.Empire.ID == 0 {
		return end, err
	}
	at = slices.IndexFunc(end.Empires, func(e data.FinalEmpire) bool {
		if end.LeadersOnly {
			return e.Name == p.Empire.Name && e.BBS == here
		}
		return e.Node == p.Empire.Node && e.ID == p.Empire.ID
	})
	switch {
	case at >= 0:
		end.Own = end.Empires[at]
	case p.League != 0 && t.Game.League.Sanctions.Of(p.Season).Empire(p.Empire.Node, p.Empire.ID, 0):
		end.Own.Disqualified = true
	case cutShort:
		end.Own.Rank, end.Estimated = max(p.Empire.Rank, data.HonoursPerSeason+1), true
		end.Field = max(end.Field, end.Own.Rank)
	}
	return end, nil
}

// hideHouse leaves out the name that the champion gave their house, if the sysop has muted or banned them.
func (end *SeasonEnd) hideHouse(t *engine.Tx) error {
	if end.Ending == nil || end.Ending.Champion.House == "" || len(end.Empires) == 0 {
		return nil
	}
	id, idErr := t.DB.PlayerBehind(game.Ref{ID: end.Champion().ID})
	player, playerErr := t.DB.Player(id)
	muted, err := t.DB.PlayerMuted(id)
	if muted || player.Banned {
		end.Ending.Champion.House = end.Champion().Name
	}
	return errors.Join(idErr, playerErr, err)
}
