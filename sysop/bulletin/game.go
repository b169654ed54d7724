package bulletin

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"galacticdynasty/gd/galaxy"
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
		return fmt.Sprintln(files.version, settings.Edition, settings.Today, settings.Seat, cfg.BBS.Name, cfg.BBS.TimeZone,
			cfg.BBS.Address, cfg.League.Name, cfg.League.Contact) + files.stamp()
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
