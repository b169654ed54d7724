package heralds

import (
	"errors"
	"slices"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/house"
)

// Revise ends the last season again, under its sanctions and with its leaders as they now are.
// It does nothing for any other season. The news tells of the awards that have changed hands.
func (o *Office) Revise(leaders []data.Honour) ([]game.News, error) {
	contest, contestErr := o.DB.Contest()
	was, err := o.DB.Ending(o.Season)
	if err = errors.Join(contestErr, err); err != nil || was == nil || contest.Key != o.Season {
		return nil, err
	}
	houses := make([]data.StoredHouse, len(contest.Entrants))
	finishers, resume := make([]house.Finisher, len(houses)), make([]func(), len(houses))
	for i, e := range contest.Entrants {
		var found bool
		if houses[i], found, err = o.DB.House(e.Owner); err != nil {
			return nil, err
		}
		houses[i].Damaged = houses[i].Damaged || !found
		finishers[i], resume[i] = e.Reopen(o.Season.Season, &houses[i].House)
		finishers[i] = o.judged(finishers[i], leaders, contest.Here)
	}
	end := house.EndSeason(o.Season.Season, finishers)
	for i, f := range finishers {
		if e := &contest.Entrants[i]; !houses[i].Damaged {
			crowned := f.Fame == 1 && f.House.Season.Deeds[house.Crownings] > e.After.Deeds[house.Crownings]
			e.After = f.House.Gains()
			o.note(o.reviseReview(e.Owner.PlayerID, f.House.Season, crowned))
			resume[i]()
			o.note(o.DB.SaveHouse(&houses[i]))
		}
	}
	passed := slices.DeleteFunc(slices.Clone(end.Awards), func(a house.Award) bool { return slices.Contains(was.Awards, a) })
	return awardNews(passed), errors.Join(o.err, o.DB.PutEnding(o.Season, end), o.DB.SaveContest(contest))
}

// reviseReview corrects a player's own account of the season. One who is newly crowned is shown the coronation again.
func (o *Office) reviseReview(playerID int64, season house.Tally, crowned bool) error {
	placings, err := o.DB.Placings(playerID)
	at := slices.IndexFunc(placings, func(p data.Placing) bool { return p.SeasonKey == o.Season })
	if err != nil || at < 0 {
		return err
	}
	review, err := o.DB.Review(placings[at].ID)
	if err != nil || review == nil {
		return err
	}
	review.Prestige += season.Prestige - review.Gained
	review.Gained, review.Titles = season.Prestige, season.Titles
	if crowned {
		err = o.DB.MarkPlacingUntold(placings[at].ID)
	}
	return errors.Join(err, o.DB.PutReview(o.Season, playerID, *review))
}
