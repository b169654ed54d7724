package heralds

import (
	"errors"
	"slices"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/house"
)

// EndSeason closes every house's season, once the placings are stored and while the empires still are.
// Leaders are the season's places in the hall of fame, and here is this board's name in them. A season with
// none was called off, and gives nothing. The news is for the next season.
func (o *Office) EndSeason(leaders []data.Honour, here string) (news []game.News, err error) {
	if o.Rules.Houses == nil {
		return nil, nil
	}
	if len(leaders) > 0 {
		news = o.giveAwards(leaders, here)
	}
	if _, err := o.save(); err != nil {
		return nil, err
	}
	all, err := o.DB.Houses()
	for i := range all {
		all[i].Season = house.Tally{}
		err = errors.Join(err, o.DB.SaveHouse(&all[i]))
	}
	return news, err
}

func (o *Office) giveAwards(leaders []data.Honour, here string) (news []game.News) {
	empires, scores := o.ranked()
	var finishers []house.Finisher
	titlesBefore := map[int64]int{}
	contest := data.Contest{Key: o.Season, Here: here}
	for _, e := range empires {
		player, err := o.DB.Player(e.PlayerID)
		o.note(err)
		f := house.Finisher{House: o.houseOf(e), Empire: e.Empire, Score: scores[e.ID], Barred: player.Banned}
		contest.Entrants = append(contest.Entrants, data.Contestant{Entrant: f.Entrant(), Owner: e.Owner()})
		finishers, titlesBefore[e.ID] = append(finishers, o.judged(f, leaders, here)), len(f.House.Titles)
	}
	end := house.EndSeason(o.Season.Season, finishers)
	o.note(o.DB.PutEnding(o.Season, end))
	for i, f := range finishers {
		contest.Entrants[i].After = f.House.Gains()
		if f.House.Computer || o.open[o.at[empires[i].Owner()]].Damaged {
			continue
		}
		o.note(o.DB.PutReview(o.Season, empires[i].PlayerID, f.Review()))
		for _, title := range f.House.Titles[min(titlesBefore[f.Empire.ID], len(f.House.Titles)):] {
			news = append(news, game.Newsf(game.NewsTitle, "%s ends the season with the title %s.", f.Empire.Ref(), title.Name))
		}
	}
	if o.Season.League != 0 {
		o.note(o.DB.SaveContest(contest))
	}
	return append(news, awardNews(end.Awards)...)
}

// judged gives a finisher its place in the hall of fame, or its disqualification.
func (o *Office) judged(f house.Finisher, leaders []data.Honour, here string) house.Finisher {
	if at := slices.IndexFunc(leaders, func(h data.Honour) bool { return h.Empire == f.Empire.Name && h.BBS == here }); at >= 0 {
		f.Fame, f.Score = leaders[at].Rank, leaders[at].Score
	}
	f.Disqualified = o.Sanctions.Empire(o.Node, f.Empire.ID, f.Empire.Origin.FirstID)
	return f
}

func awardNews(awards []house.Award) (news []game.News) {
	for _, a := range slices.Backward(awards) { // the newest is read first
		news = append(news, game.Newsf(game.NewsAward, "%s wins %s: %s.", a.Empire, a.Name, a.Citation()))
	}
	return news
}
