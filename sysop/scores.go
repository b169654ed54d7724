package sysop

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"

	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/sysop/bulletin"
)

func scoresCommand() command {
	return command{
		name:    "scores",
		summary: "Print the board's or the league's table",
		details: "ANSI is in UTF-8 at a terminal, and otherwise in CP437 for a BBS to show.",
		setup: func(flags *flag.FlagSet) action {
			league := flags.Bool("league", false, "every board's empires")
			format := flags.String("format", "text", "the `FORMAT`: text, ansi, json, csv or html")
			asJSON := flags.Bool("json", false, "the same as --format json")
			return func(a *app, operands []string) error {
				if *format = strings.ToLower(*format); *asJSON {
					*format = "json"
				}
				if !slices.Contains([]string{"text", "ansi", "json", "csv", "html"}, *format) {
					return usagef("--format cannot be %q; it is text, ansi, json, csv or html", *format)
				}
				return inGame(func(a *app, g *galaxy.Galaxy, _ []string) error {
					out, err := a.renderScores(g, *league, *format)
					if err == nil {
						_, err = a.stdout.Write(out)
					}
					return err
				})(a, operands)
			}
		},
	}
}

func (a *app) renderScores(g *galaxy.Galaxy, league bool, format string) ([]byte, error) {
	debug.SetGCPercent(-1) // the process ends with this one table, so collecting would only slow it
	table, err := scoreTable(g, league)
	switch {
	case err != nil:
		return nil, err
	case format == "json":
		return table.JSON(), nil
	case format == "csv":
		return table.CSV(), nil
	case format == "html":
		page, err := webPage(g, table)
		return page.HTML(), err
	case format == "ansi" && !isTerminal(a.stdout):
		return bulletin.ForBBS(table.Text(true)), nil
	}
	return table.Text(format == "ansi"), nil
}

// standings is a table, with the game's rows that it was made from.
type standings struct {
	bulletin.Table
	source []galaxy.Row
}

func scoreTable(g *galaxy.Galaxy, league bool) (standings, error) {
	table := bulletin.Table{Title: g.Config().BBS.Name, League: league, Date: g.Now()}
	read := g.BoardScores
	if league {
		table.Title, read = "The league", g.LeagueScores
	}
	rows, err := read()
	table.Rows = make([]bulletin.Row, len(rows))
	for i, row := range rows {
		table.Rows[i] = bulletin.Row{Rank: row.Rank, Empire: row.Name, BBS: row.BBS, Node: row.LeagueNode, Score: row.Score, Computer: row.Computer}
	}
	return standings{table, rows}, err
}

// writeBulletins brings the bulletins and the web page up to date. When nothing
// that they show has changed, it only compares a stamp.
func (a *app) writeBulletins(g *galaxy.Galaxy) error {
	cfg := g.Config()
	settings, err := g.Settings()
	if err != nil {
		return err
	}
	shelf := bulletin.Shelf{Dir: cfg.BBS.BulletinDir, Version: a.build.Version,
		TrimDirs: slices.Compact([]string{cfg.BBS.BulletinDir, cfg.Dir, cfg.BBS.ArtDir})}
	stamp := func() string {
		return fmt.Sprintln(shelf.Version, settings.Edition, settings.Seat, cfg.BBS.Name, cfg.BBS.TimeZone) + shelf.Stamp()
	}
	stampFile := filepath.Join(cfg.BBS.DataDir, "bulletins.stamp")
	if last, err := os.ReadFile(stampFile); err == nil && string(last) == stamp() {
		return nil
	}

	board, boardErr := scoreTable(g, false)
	league, leagueErr := scoreTable(g, true)
	shown := board
	if settings.Seat.InLeague() {
		shown = league
	}
	page, err := webPage(g, shown)
	if err := cmp.Or(boardErr, leagueErr, err); err != nil {
		return err
	}
	if err := shelf.Publish(board.Table, league.Table, page); err != nil {
		return fmt.Errorf("cannot write the bulletins: %w; mend that, or change bbs.bulletin_dir", err)
	}
	_ = os.Remove(stampFile)                            // it may be another user's
	_ = os.WriteFile(stampFile, []byte(stamp()), 0o666) // without it the next run only works harder
	return nil
}

func webPage(g *galaxy.Galaxy, table standings) (bulletin.Page, error) {
	const headlines = 40
	settings, settingsErr := g.Settings()
	news, newsErr := g.News(headlines)
	fame, fameErr := g.HallOfFame()
	days, daysErr := g.SeasonChart()
	if err := errors.Join(settingsErr, newsErr, fameErr, daysErr); err != nil {
		return bulletin.Page{}, err
	}
	page := bulletin.Page{BBS: g.Config().BBS.Name, Season: describeSeason(settings), Table: table.Table,
		Chart: leadersChart(table.Table, days, settings)}
	for _, item := range news {
		page.News = append(page.News, bulletin.News{At: item.At.In(table.Date.Location()), Text: item.Text})
	}
	for _, h := range fame {
		if h.Rank == 1 {
			page.Fame = append(page.Fame, bulletin.Champion{Ended: h.Ended.In(table.Date.Location()), Empire: h.Empire, BBS: h.BBS, Score: h.Score, Computer: h.Computer})
		}
	}
	if !table.League || !settings.Seat.InLeague() {
		return page, nil
	}
	boards, err := g.BoardsOf(table.source)
	slices.SortFunc(boards, func(a, b galaxy.Board) int { return cmp.Compare(a.Rank, b.Rank) })
	for _, b := range boards {
		page.Boards = append(page.Boards, bulletin.Board{Name: b.Name, Empires: b.Empires, Score: b.Rating})
	}
	return page, err
}

func describeSeason(s galaxy.Settings) string {
	day := fmt.Sprint(s.Board.Day - s.Board.FirstDay + 1)
	if length := s.Rules.Season.Days; length > 0 {
		day += fmt.Sprintf(" of %d", length)
	}
	return fmt.Sprintf("Season %d, day %s, %s rules", s.Season, day, s.Rules.Name)
}

// leadersChart follows today's leaders back through the season.
func leadersChart(table bulletin.Table, days []galaxy.DayScore, settings galaxy.Settings) (chart []bulletin.Series) {
	for _, row := range table.Rows[:min(len(table.Rows), bulletin.MaxSeries)] {
		series := bulletin.Series{Name: row.Empire}
		for _, d := range days {
			if d.Name != row.Empire || cmp.Or(d.Node, settings.Seat.Node) != row.Node {
				continue
			}
			// Today's point is the score as it stands. This morning's can serve for yesterday.
			if day := min(d.Day, settings.Board.Day-1); day >= settings.Board.FirstDay && (day == d.Day || len(series.Points) == 0) {
				series.Points = append(series.Points, bulletin.Point{Day: day, Score: d.Score})
			}
		}
		series.Points = append(series.Points, bulletin.Point{Day: settings.Board.Day, Score: row.Score})
		chart = append(chart, series)
	}
	return chart
}
