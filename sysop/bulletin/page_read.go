package bulletin

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/sysop/report"
)

// WebPage returns the page for gd serve: what Update writes as scores.html, with a way into the game.
func WebPage(g *galaxy.Galaxy) ([]byte, error) {
	settings, settingsErr := g.Settings()
	shown, err := Scores(g, settings.Seat.InLeague())
	if err := cmp.Or(settingsErr, err); err != nil {
		return nil, err
	}
	page, err := shown.Page(g)
	page.Join.SignUp = g.Config().Serve.SignUp
	return page.html(maxRows), err
}

// Page reads the rest of the web page that has this table.
func (table Standings) Page(g *galaxy.Galaxy) (Page, error) {
	const headlines = 40
	settings, settingsErr := g.Settings()
	news, newsErr := g.News(headlines)
	past, pastErr := recentSeasons(g, settings.Seat)
	days, daysErr := g.SeasonChart()
	boards, boardsErr := g.BoardsOf(table.source)
	membership, membershipErr := g.Membership()
	starMap, mapErr := ReadFrontier(g)
	paper, paperErr := ReadGazette(g, 0)
	if galaxy.Refused(paperErr) {
		paperErr = nil
	}
	if err := errors.Join(settingsErr, newsErr, pastErr, daysErr, boardsErr, membershipErr, mapErr, paperErr); err != nil {
		return Page{}, err
	}
	page := Page{Name: g.Config().BBS.Name, BBS: g.Config().BBS.Name, Season: report.Season(settings), Table: table.Table,
		Clock: Clock{settings.Calendar, settings.Today, settings.Hold}, Past: past, Map: starMap, Gazette: paper,
		Chart: historyOf(settings, days, boards, table.Date).chart(table.source), Join: joinOf(g.Config(), settings, membership, boards)}
	for _, item := range news {
		page.News = append(page.News, NewsRow{At: item.At.In(table.Date.Location()), Text: item.Text})
	}
	if table.League && page.Join.League != "" {
		page.Name, page.Boards = page.Join.League, boardRows(boards, table.Date)
		if rest, found := strings.CutPrefix(page.Name, "the "); found {
			page.Name = "The " + rest
		}
	}
	return page, nil
}

func historyOf(settings galaxy.Settings, days []galaxy.DayScore, boards []galaxy.LeagueBoard, now time.Time) history {
	h := history{calendar: settings.Calendar, days: days, heard: map[int]time.Time{}, now: now}
	if settings.Hold.Kind == game.HoldVerdict {
		h.now, _ = h.calendar.End() // the scores have stood since then
	}
	for _, b := range boards {
		h.heard[b.Node] = b.LastHeard
	}
	return h
}

func boardRows(boards []galaxy.LeagueBoard, now time.Time) (rows []BoardRow) {
	const silence = gap * 24 * time.Hour
	for _, b := range slices.SortedFunc(slices.Values(boards), galaxy.ByRank) {
		rows = append(rows, BoardRow{RankedBoard: RankedBoard{Rank: b.Rank, BBS: b.Name, Node: b.Node, Players: b.Players,
			Rating: b.Rating, Crowns: b.Crowns, Disqualified: b.Disqualified},
			Silent: !b.Here && now.Sub(b.LastHeard) >= silence, LastHeard: b.LastHeard.In(now.Location())})
	}
	return rows
}

// joinOf takes a sealed league's name and contact from its charter, and any other's from gd.toml.
func joinOf(cfg *config.Config, settings galaxy.Settings, sealed galaxy.Membership, boards []galaxy.LeagueBoard) Join {
	seat := settings.Seat
	j := Join{Here: Way{cfg.BBS.Name, cfg.BBS.Address}, Contact: cfg.League.Contact, TurnsPerDay: settings.Rules.TurnsPerDay}
	if !seat.InLeague() || sealed.InLeague() && !sealed.Admitted {
		return j
	}
	name := cfg.League.Name
	if sealed.Admitted {
		name, j.Contact = sealed.Name, sealed.Directions.Contact
	}
	j.League, j.Format = cmp.Or(name, fmt.Sprint("League ", seat.Number)), seat.Format
	if !seat.Coordinates() {
		j.Coordinator = Way{fmt.Sprint("node ", seat.CoordinatorNode()), sealed.Directions.Address}
	}
	for _, b := range boards {
		if b.Node == seat.CoordinatorNode() && !b.Here {
			j.Coordinator.BBS = b.Name
		}
	}
	return j
}
