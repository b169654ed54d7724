// Package bulletin presents scores and news as text, ANSI, JSON, CSV and a web page.
// Names are escaped for each format, so that no BBS, browser or spreadsheet takes one for a code.
//
// It is the program's own package and may change.
package bulletin

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"strconv"
	"strings"
	"time"
)

// Row is one empire's place in a table.
type Row struct {
	Rank     int    `json:"rank"`
	Empire   string `json:"empire"`
	BBS      string `json:"bbs"`
	Node     int    `json:"node"`
	Score    int64  `json:"score"`
	Computer bool   `json:"computer,omitempty"`
	Edited   bool   `json:"edited,omitempty"` // by its sysop, during the season, in a sealed league
	// Disqualified rows come last, and their Rank is 0.
	Disqualified bool `json:"disqualified,omitempty"`
}

// Table is the board's or the league's scores, best first.
type Table struct {
	Title  string
	League bool
	Date   time.Time
	Rows   []Row
	// Provisional says that the season has closed, and its verdict is awaited.
	Provisional bool
}

// NewsRow is one line of the news, newest first in a list.
type NewsRow struct {
	At   time.Time
	Text string
}

// JSON returns the rows as an array, one to a line.
func (t Table) JSON() []byte {
	if len(t.Rows) == 0 {
		return []byte("[]\n")
	}
	out, _ := json.Marshal(t.Rows) // numbers and strings cannot fail
	// These bytes occur only between rows, because a quote inside a string is escaped.
	return append(bytes.ReplaceAll(out, []byte(`,{"rank"`), []byte(",\n {\"rank\"")), '\n')
}

// CSV returns the rows under a line of column names.
func (t Table) CSV() []byte {
	var out bytes.Buffer
	w := csv.NewWriter(&out) // into memory, so it cannot fail
	_ = w.Write(csvColumns())
	for _, row := range t.Rows {
		_ = w.Write(row.csv())
	}
	w.Flush()
	return out.Bytes()
}

func csvColumns() []string { return []string{"rank", "empire", "bbs", "node", "score"} }

func (row Row) csv() []string {
	return []string{strconv.Itoa(row.Rank), csvCell(row.Empire), csvCell(row.BBS), strconv.Itoa(row.Node),
		strconv.FormatInt(row.Score, 10)}
}

// csvCell keeps a spreadsheet from reading a formula, also where it splits cells at semicolons.
func csvCell(text string) string {
	text = printable(text)
	if !strings.ContainsAny(text, "=+-@") {
		return text
	}
	parts := strings.Split(text, ";")
	for i, part := range parts {
		first := strings.TrimLeft(part, ` "`)
		if first != "" && strings.ContainsRune("=+-@", rune(first[0])) {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}
