package bulletin

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/sysop/report"
)

// Standings is a table, with the game's rows that it was made from.
type Standings struct {
	Table
	source []galaxy.Row
}

// Scores reads the board's table, or the league's.
func Scores(g *galaxy.Galaxy, league bool) (Standings, error) {
	table := Table{Title: g.Config().BBS.Name, League: league, Date: g.Now()}
	read := g.BoardScores
	if league {
		table.Title, read = "The league", g.LeagueScores
	}
	rows, err := read()
	nights, nightsErr := g.NightStatus()
	table.Provisional = nights.Verdict
	table.Rows = make([]Row, len(rows))
	for i, row := range rows {
		table.Rows[i] = Row{Rank: row.Rank, Empire: row.Name, BBS: row.BBS, Node: row.LeagueNode,
			Score: row.Score, Computer: row.Computer, Edited: row.Edited, Disqualified: row.Disqualified}
	}
	return Standings{table, rows}, cmp.Or(err, nightsErr)
}

// Update brings the bulletins and the web page up to date. When nothing
// that they show has changed, it only compares a stamp.
func Update(g *galaxy.Galaxy, version string) error {
	cfg := g.Config()
	settings, err := g.Settings()
	if err != nil {
		return err
	}
	files := bulletinDir{dir: cfg.BBS.BulletinDir, version: version, artDir: cfg.BBS.ArtDir,
		headerDirs: slices.Compact([]string{cfg.BBS.BulletinDir, cfg.Dir, cfg.BBS.ArtDir})}
	stamp := func() string {
		return fmt.Sprintln(files.version, settings.Edition, settings.Seat, cfg.BBS.Name, cfg.BBS.TimeZone) + files.stamp()
	}
	stampFile := filepath.Join(cfg.BBS.DataDir, "bulletins.stamp")
	last, err := os.ReadFile(stampFile)
	if err == nil && string(last) == stamp() {
		return nil
	}

	board, boardErr := Scores(g, false)
	league, leagueErr := Scores(g, true)
	shown := board
	if settings.Seat.InLeague() {
		shown = league
	}
	page, err := shown.Page(g)
	if err := cmp.Or(boardErr, leagueErr, err); err != nil {
		return err
	}
	if err := files.publish(board.Table, league.Table, page); err != nil {
		return fmt.Errorf("cannot write the bulletins: %w; mend that, or change bbs.bulletin_dir", err)
	}
	_ = os.Remove(stampFile)                            // another user may own it, and then it cannot be overwritten
	_ = os.WriteFile(stampFile, []byte(stamp()), 0o666) // if this fails, the next run renders them again
	return nil
}

// WebPage returns what Update writes as scores.html.
func WebPage(g *galaxy.Galaxy) ([]byte, error) {
	settings, settingsErr := g.Settings()
	shown, err := Scores(g, settings.Seat.InLeague())
	if err := cmp.Or(settingsErr, err); err != nil {
		return nil, err
	}
	page, err := shown.Page(g)
	return page.html(maxRows), err
}

// Page reads the rest of the web page that has this table.
func (table Standings) Page(g *galaxy.Galaxy) (Page, error) {
	const headlines = 40
	settings, settingsErr := g.Settings()
	news, newsErr := g.News(headlines)
	past, pastErr := recentSeasons(g, settings.Seat)
	days, daysErr := g.SeasonChart()
	starMap, mapErr := ReadFrontier(g)
	paper, paperErr := ReadGazette(g, 0)
	if galaxy.Refused(paperErr) {
		paperErr = nil
	}
	if err := errors.Join(settingsErr, newsErr, pastErr, daysErr, mapErr, paperErr); err != nil {
		return Page{}, err
	}
	page := Page{BBS: g.Config().BBS.Name, Season: report.Season(settings), Table: table.Table,
		Past: past, Map: starMap, Gazette: paper, Chart: leadersChart(table.Table, days, settings)}
	for _, item := range news {
		page.News = append(page.News, NewsRow{At: item.At.In(table.Date.Location()), Text: item.Text})
	}
	if !table.League || !settings.Seat.InLeague() {
		return page, nil
	}
	boards, err := g.BoardsOf(table.source)
	slices.SortFunc(boards, galaxy.ByRank)
	for _, b := range boards {
		page.Boards = append(page.Boards, BoardRow{Name: b.Name, Empires: b.Empires, Score: b.Rating, Crowns: b.Crowns})
	}
	return page, err
}

// leadersChart follows today's leaders back through the season.
func leadersChart(table Table, days []galaxy.DayScore, settings galaxy.Settings) (chart []Series) {
	for _, row := range table.Rows[:min(len(table.Rows), maxSeries)] {
		series := Series{Name: row.Empire}
		for _, d := range days {
			if d.Name != row.Empire || cmp.Or(d.Node, settings.Seat.Node) != row.Node {
				continue
			}
			// Today's point is the current score. A score recorded today is drawn as yesterday's if there is no earlier one.
			day := min(d.Day, settings.Board.Day-1)
			if day >= settings.Board.FirstDay && (day == d.Day || len(series.Points) == 0) {
				series.Points = append(series.Points, Point{Day: day, Score: d.Score})
			}
		}
		series.Points = append(series.Points, Point{Day: settings.Board.Day, Score: row.Score})
		chart = append(chart, series)
	}
	return chart
}
