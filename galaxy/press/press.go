// Package press gathers what the Gazette is written from, and keeps the rulers' boasts.
// An issue goes only by what was stored as its day began, and by that night's result, so it reads the same all day.
//
// It is the program's own package and may change.
package press

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/warmap"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
	"galacticdynasty/gd/game/gazette"
)

// Why there is no page to read.
const (
	ErrNoGazette game.Refusal = "This season has no Gazette. It comes with the next season under the dynasty rules, " +
		"on a lone board or in a sealed league whose coordinator has upgraded from 1.0.0."
	ErrNoIssue game.Refusal = "There is no Gazette for that day. The first comes out as the season opens, and each is kept for a week."
)

// mostNews bounds the work of one issue on a very busy board. The oldest is left out.
const mostNews = 20000

// today is the number of the latest issue.
func today(t *engine.Tx) int64 { return t.State().SeasonDay() }

// Issue returns the page of so many issues ago.
func Issue(t *engine.Tx, ago int64) (gazette.Page, error) {
	rules, number := t.Game.Rules, today(t)-ago
	if rules.Gazette == nil {
		return gazette.Page{}, ErrNoGazette
	}
	sources := gazette.Sources{Rules: rules, Seed: uint64(t.Game.League.Season), InLeague: t.InLeague()}
	for n := number; n >= max(number-gazette.Memory, 1); n-- {
		if date, known := t.Calendar().DateOf(n); known {
			sources.Days = append(sources.Days, gazette.Day{Number: n, Date: date.Start(t.Now.Location())})
		}
	}
	if len(sources.Days) == 0 || ago < 0 || ago > rules.Gazette.BackIssues {
		return gazette.Page{}, ErrNoIssue
	}
	var err error
	if sources.Paper, err = t.Format.BoardName(); err != nil {
		return gazette.Page{}, err
	}
	for _, gather := range []func(*engine.Tx, *gazette.Sources) error{addNews, addTables, addComputers, addNights, addBoasts} {
		if err := gather(t, &sources); err != nil {
			return gazette.Page{}, err
		}
	}
	return gazette.Compose(sources), nil
}

// addNews gives each piece to the first issue that came out at or after its time.
func addNews(t *engine.Tx, s *gazette.Sources) error {
	var since time.Time
	if date, known := t.Calendar().DateOf(s.Days[len(s.Days)-1].Number - 1); known && s.Days[len(s.Days)-1].Number > 1 {
		since = date.Start(t.Now.Location())
	}
	news, err := t.DB.NewsAfter(since, mostNews)
	for _, n := range slices.Backward(news) {
		if n.Kind == game.NewsComputerLeft { // it was one when the page came out
			s.Computers = append(s.Computers, n.Actor.Ref)
		}
		if n.Kind == game.NewsNearWinner && t.Sanctions().Empire(cmp.Or(n.Actor.Node, t.Format.Seat().Node), n.Actor.ID, 0) {
			continue // it can win nothing
		}
		for i := len(s.Days) - 1; i >= 0; i-- {
			// The last season's honours are announced as this one is made, which is after its first day began.
			honour := n.Kind == game.NewsSeasonWon || n.Kind == game.NewsAward
			if day := &s.Days[i]; !n.At.After(day.Date) || honour && day.Number == 1 {
				day.News = append(day.News, n.News)
				break
			}
		}
	}
	return err
}

// addTables gives a day on which nothing ran the last table before it.
func addTables(t *engine.Tx, s *gazette.Sources) error {
	scores, scoresErr := t.DB.DayScores()
	boards, err := t.OtherBoards()
	names := map[int]string{}
	for _, b := range boards {
		names[0], names[b.Node] = s.Paper, b.Name
	}
	slices.SortFunc(scores, func(a, b data.DayScore) int {
		return cmp.Or(cmp.Compare(b.Day, a.Day), cmp.Compare(b.Score, a.Score), cmp.Compare(a.Name, b.Name), a.Node-b.Node)
	})
	for i := range s.Days {
		day := &s.Days[i]
		for len(scores) > 0 && scores[0].Day > game.DayOf(day.Date) {
			scores = scores[1:]
		}
		for _, row := range scores {
			if row.Day == scores[0].Day {
				day.Table = append(day.Table, gazette.Leader{Empire: game.Ref{Node: row.Node, Name: row.Name}, Board: names[row.Node],
					Score: row.Score})
			}
		}
	}
	return errors.Join(scoresErr, err)
}

func addComputers(t *engine.Tx, s *gazette.Sources) error {
	standings, err := t.DB.Standings()
	for _, row := range standings {
		if row.Computer {
			s.Computers = append(s.Computers, row.Ref)
		}
	}
	return err
}

func addNights(t *engine.Tx, s *gazette.Sources) error {
	if !t.HasFrontier() {
		return nil
	}
	m, err := warmap.Current(t)
	if err != nil {
		return err
	}
	for _, sys := range m.Systems {
		s.Systems = append(s.Systems, frontier.System{ID: sys.ID, Sector: sys.Sector, Name: sys.Name, Ring: sys.Ring})
	}
	if t.InLeague() {
		s.Sector = m.SectorOf(frontier.SideID(t.Format.Seat().Node))
	}
	calendar := t.Calendar()
	nights, err := t.DB.FrontierNights(calendar.NightAt(s.Days[len(s.Days)-1].Date)-2, warmap.ReportsKept)
	for i := range s.Days {
		day := &s.Days[i]
		last := calendar.NightAt(day.Date) - 1
		for _, n := range nights {
			if n.Night <= last {
				day.Night = &gazette.Night{Report: n.KnownTo(frontier.Nobody), Holders: n.Holders, Besiegers: n.Besiegers,
					Sides: warmap.Judged(t, n.Sides)}
			}
		}
		landed := day.Night != nil && day.Night.Night == last
		day.Fresh = landed && day.Number == last*max(calendar.NightDays, 1)+1
		day.Awaited = !landed && last > t.Game.League.Closing.Applied && t.InLeague()
	}
	return err
}
