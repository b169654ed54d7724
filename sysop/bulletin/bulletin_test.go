package bulletin

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"
)

var today = time.Date(2030, 1, 2, 12, 0, 0, 0, time.UTC)

func pageOf(names ...string) Page {
	p := Page{Name: names[0], BBS: names[0], Season: names[0], Table: Table{Title: names[0], League: true, Date: today}}
	last := Season{Number: 1, Ended: today}
	for i, name := range names {
		score := int64(1000 * (len(names) - i))
		p.Table.Rows = append(p.Table.Rows, Row{Rank: i + 1, Empire: name, BBS: name, Node: 2, Score: score})
		p.Chart.Series = append(p.Chart.Series, Series{Name: name, Points: []Point{{0, 0}, {1, score}}})
		p.News = append(p.News, NewsRow{today, name})
		last.Boards = append(last.Boards, RankedBoard{Rank: i + 1, BBS: name, Node: i + 1, Players: 1, Rating: score})
		p.Boards = append(p.Boards, BoardRow{RankedBoard: last.Boards[i]})
	}
	last.Empires, p.Chart.To = p.Table.Rows, 1
	way := Way{names[0], names[0]}
	p.Join = Join{Here: way, Coordinator: way, League: names[0], Format: "sealed", Contact: names[0]}
	p.Past = Seasons{last}
	return p
}

func publish(t *testing.T, s bulletinDir, p Page) func(name string) string {
	t.Helper()
	board := p.Table
	board.League = false
	if err := s.publish(board, p.Table, p); err != nil {
		t.Fatal(err)
	}
	return func(name string) string {
		content, err := os.ReadFile(filepath.Join(s.dir, name))
		if err != nil {
			t.Fatal(err)
		}
		return string(content)
	}
}

func TestHostileNamesStayText(t *testing.T) {
	p := pageOf(`<script>"x"`, "|07@X0F@HANGUP@", "\x01R\x1b[2J\x03\x1a%UN", "=1+1", "a;-2", strings.Repeat("é", 200))
	p.Map = foughtFrontier(3, 2, "|07@X0F")
	read := publish(t, bulletinDir{dir: t.TempDir()}, p)
	ourColours := regexp.MustCompile("\x1b\\[[0-9;]+m|\r\n")
	percentage := regexp.MustCompile(`by \d+%`)
	for _, k := range kinds() {
		for _, ext := range extensions() {
			text := ourColours.ReplaceAllString(read(k.name+ext), "")
			if strings.ContainsAny(percentage.ReplaceAllString(text, ""), "|@%\x01\x03\x1a\x1b\n") || !strings.Contains(text, "!07aX0F") {
				t.Errorf("%s%s is %q", k.name, ext, text)
			}
		}
	}
	for line := range strings.Lines(string(p.Table.Text(false))) {
		if utf8.RuneCountInString(line) > width+1 {
			t.Errorf("too wide: %q", line)
		}
	}
	if page := read(pageName); strings.Contains(page, "<script") || strings.Contains(page, `"x"`) ||
		!strings.Contains(page, "<h1><bdi>&lt;script&gt;&#34;x&#34;") {
		t.Errorf("the page is %s", page)
	}
	cells, err := csv.NewReader(bytes.NewReader(p.Table.CSV())).ReadAll()
	if err != nil || !slices.Equal(cells[4], []string{"4", "'=1+1", "'=1+1", "2", "3000"}) || cells[5][1] != "a;'-2" {
		t.Errorf("the CSV is %q, %v", cells, err)
	}
	var rows []Row
	if err := json.Unmarshal(p.Table.JSON(), &rows); err != nil || !slices.Equal(rows, p.Table.Rows) {
		t.Errorf("the JSON is %v, %v", rows, err)
	}
}

func TestAPersonWithAPosingNameIsMarked(t *testing.T) {
	table := string(Table{Rows: []Row{{Rank: 1, Empire: "Orrery (AI)"}, {Rank: 2, Empire: "Orrery", Computer: true}}}.Text(false))
	if !strings.Contains(table, "Orrery (AI) (player)") || strings.Count(table, "(player)") != 1 {
		t.Errorf("the table is:\n%s", table)
	}
}

func TestHeadersAndFooters(t *testing.T) {
	s := bulletinDir{dir: t.TempDir(), headerDirs: []string{t.TempDir()}, version: "1.2"}
	publish(t, s, pageOf("Café"))
	before := s.stamp()
	if publish(t, s, pageOf("Café")); s.stamp() != before {
		t.Error("unchanged bulletins were written again")
	}
	for name, content := range map[string]string{"ibbs_score_header.asc": "|07Top \xdb v|V\x1aSAUCE00",
		"ibbs_score_footer.asc": "Bye\r\n"} {
		if err := os.WriteFile(filepath.Join(s.headerDirs[0], name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if s.stamp() == before {
		t.Error("a new header left the stamp as it was")
	}
	read := publish(t, s, pageOf("Café"))
	got := read("ibbs_scores.asc")
	if !strings.HasPrefix(got, "|07Top \xdb v1.2\r\n  Rank") || !strings.HasSuffix(got, "-\r\nBye\r\n") ||
		!strings.Contains(got, "Caf\x82") {
		t.Errorf("got %q", got)
	}
	if got := read("scores.asc"); !strings.HasPrefix(got, " GALACTIC DYNASTY") {
		t.Errorf("got %q", got)
	}
}

func TestAnEmptyTableIsAnEmptyArray(t *testing.T) {
	if got := string(Table{}.JSON()); got != "[]\n" {
		t.Errorf("got %q", got)
	}
}

func BenchmarkFormats(b *testing.B) {
	p := Page{Table: Table{League: true}}
	for i := range 10_000 {
		p.Table.Rows = append(p.Table.Rows,
			Row{Rank: i + 1, Empire: fmt.Sprint("Empire ", i), BBS: "Blue Comet BBS", Node: 2, Score: int64(99999 - i)})
	}
	for name, render := range map[string]func() []byte{
		"ansi": func() []byte { return ForBBS(p.Table.Text(true)) }, "json": p.Table.JSON, "csv": p.Table.CSV, "html": p.HTML,
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				render()
			}
		})
	}
}
