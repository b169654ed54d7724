package legacy

import (
	"database/sql"
	"fmt"
	"net/url"
	"path/filepath"
	"strings"
	"time"
	"unicode/utf8"

	_ "github.com/mattn/go-sqlite3" // the driver

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/gal"
)

// Limits on the rows read from one table, and on the length of one text.
const (
	maxRows = 1_000_000
	maxText = 8192
)

// A column stores what it scans. NULL is 0 or empty, as the original reads it.
type column struct {
	expression string
	scan       scanner
}

type scanner func(value any)

func (s scanner) Scan(value any) error {
	s(value)
	return nil
}

func text(name string, field *string) column {
	return column{fmt.Sprintf("substr(CAST(`%s` AS BLOB), 1, %d)", name, maxText), func(value any) {
		raw, _ := value.([]byte)
		*field, _, _ = strings.Cut(string(raw), "\x00")
	}}
}

func signed(name string, field *int64) column {
	return column{fmt.Sprintf("CAST(`%s` AS INTEGER)", name), func(value any) {
		n, _ := value.(int64)
		*field = min(max(n, -game.MaxAmount), game.MaxAmount)
	}}
}

// counter is an unsigned 32-bit amount that the original stored as signed.
func counter(name string, field *int64) column {
	c := signed(name, field)
	return column{c.expression, func(value any) {
		if c.scan(value); *field < 0 {
			*field = game.Clamp(*field + 1<<32)
		}
	}}
}

// eachRow calls row after scanning each row of a table into its columns.
func (in *Install) eachRow(file, table string, columns []column, row func()) error {
	path, found := in.Find(file)
	if !found {
		return nil
	}
	if err := scanTable(path, table, columns, row); err != nil {
		return fmt.Errorf("cannot read the table %s of %s: %w; stop the original game, or put back a good copy of the file",
			table, path, err)
	}
	return nil
}

func scanTable(path, table string, columns []column, row func()) error {
	uri := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: "mode=ro"}
	db, err := sql.Open("sqlite3", uri.String())
	if err != nil {
		return err
	}
	defer db.Close()
	if err := checkPlainTable(db, table); err != nil {
		return err
	}
	var spent int
	var expressions []string
	var targets []any
	for _, c := range columns {
		expressions, targets = append(expressions, c.expression), append(targets, metered{c.scan, &spent})
	}
	rows, err := db.Query("SELECT " + strings.Join(expressions, ", ") + " FROM " + table + " ORDER BY id")
	if err != nil {
		return err
	}
	defer rows.Close()
	for n := 1; rows.Next(); n++ {
		if n > maxRows {
			return fmt.Errorf("it has over %d rows", maxRows)
		}
		if err := rows.Scan(targets...); err != nil {
			return err
		}
		row()
	}
	return rows.Err()
}

func (in *Install) readEmpires() error {
	if path, found := in.Find("users.db3"); !found {
		in.notef("%s is missing, so there are no empires", path)
	}
	var e Empire
	var owner string
	var played int64
	return in.eachRow("users.db3", "users", []column{
		text("bbsname", &owner), text("gamename", &e.Name),
		counter("troops", &e.Troops), counter("generals", &e.Generals), counter("fighters", &e.Fighters),
		counter("defence_stations", &e.Stations), counter("spies", &e.Spies),
		counter("population", &e.People), counter("food", &e.Food), counter("credits", &e.Credits),
		counter("ore", &e.Ore), counter("sprockets", &e.Sprockets),
		counter("planets_food", &e.Planets.Food), counter("planets_ore", &e.Planets.Ore),
		counter("planets_industrial", &e.Planets.Industrial), counter("planets_military", &e.Planets.Soldier),
		counter("planets_urban", &e.Planets.Urban),
		counter("command_ship", &e.Ship), signed("bank_balance", &e.Bank),
		signed("turns_left", &e.TurnsLeft), counter("total_turns", &e.TotalTurns), counter("last_played", &played),
		counter("last_score", &e.LastScore),
	}, func() {
		e.RealName, e.Handle = splitOwner(decode(owner))
		e.Ship, e.TurnsLeft, e.LastPlayed = min(e.Ship, 100), max(e.TurnsLeft, 0), time.Unix(played, 0)
		in.Empires = append(in.Empires, e)
	})
}

// splitOwner splits "Real Name!Handle", either of which may hold a "!" itself.
// One that is followed by a space or by another is taken for part of the name.
func splitOwner(owner string) (realName, handle string) {
	for at, r := range owner {
		if r == '!' && !strings.HasPrefix(owner[at+1:], "!") && !strings.HasPrefix(owner[at+1:], " ") {
			return owner[:at], owner[at+1:]
		}
	}
	return owner, ""
}

func (in *Install) readLocalMail() error { return in.readMail("msgs.db3", false) }

func (in *Install) readLeagueMail() error { return in.readMail("interbbs.db3", true) }

func (in *Install) readMail(file string, remote bool) error {
	var m Mail
	var node, sent, seen int64
	columns := []column{text("recipient", &m.To), text("from", &m.From), counter("date", &sent),
		signed("seen", &seen), text("body", &m.Body)}
	if remote {
		columns = append(columns, counter("address", &node))
	}
	return in.eachRow(file, "messages", columns, func() {
		if remote {
			// When a message filled its packet field, the original stored the next field after it. Cut that off.
			m.Body = m.Body[:min(len(m.Body), gal.MaxMessage+1)]
		}
		m.Node, m.Sent, m.Seen, m.Body = int(node), time.Unix(sent, 0), seen != 0, decode(m.Body)
		in.Mail = append(in.Mail, m)
	})
}

func (in *Install) readScores() error {
	var s Score
	var node, at int64
	columns := []column{counter("address", &node), text("gamename", &s.Name), counter("score", &s.Score), counter("last", &at)}
	return in.eachRow("interbbs.db3", "scores", columns, func() {
		s.Node, s.At = int(node), time.Unix(at, 0)
		in.Scores = append(in.Scores, s)
	})
}

// decode reads what a caller's terminal or BBS sent: UTF-8 where it can be, else CP437.
func decode(raw string) string {
	if utf8.ValidString(raw) {
		return raw
	}
	return gal.ToUTF8(raw)
}
