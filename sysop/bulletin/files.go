package bulletin

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/door/art"
)

// pageName is the web page's name among the bulletins.
const pageName = "scores.html"

// maxRows is the most empires that a bulletin or the published page lists.
const maxRows = 250

// bulletinDir is where the bulletins go, and where the sysop's own headers and footers may be.
type bulletinDir struct {
	dir        string
	headerDirs []string // searched in order
	artDir     string
	version    string // what |V stands for
}

// A kind of bulletin, under the names that the original gave it.
type kind struct{ name, headerPrefix string }

func kinds() []kind {
	return []kind{{"scores", "score"}, {"ibbs_scores", "ibbs_score"}, {"news", "news"}, {"results", "results"},
		{"frontier", "frontier"}}
}

func extensions() []string { return []string{".ans", ".asc"} }

// HeaderAndFooterNames names every header and footer that a sysop may supply.
func HeaderAndFooterNames() (names []string) {
	for _, k := range kinds() {
		for _, ext := range extensions() {
			names = append(names, k.headerPrefix+"_header"+ext, k.headerPrefix+"_footer"+ext)
		}
	}
	return names
}

// publish writes the bulletins and the web page, replacing each atomically
// unless it is already right.
func (s bulletinDir) publish(board, league Table, page Page) error {
	if err := os.MkdirAll(s.dir, 0o777); err != nil {
		return err
	}
	contents := []struct {
		title string
		body  func(*screen)
	}{
		{board.Title, func(sc *screen) { board.body(sc, maxRows) }},
		{league.Title, func(sc *screen) { league.body(sc, maxRows) }},
		{"News from " + page.BBS, func(sc *screen) { newsBody(sc, page.News) }},
		{"The last season", page.Past.lastBody},
		{frontierTitle, page.Map.body},
	}
	var failure error
	for i, k := range kinds() {
		for _, ext := range extensions() {
			path := filepath.Join(s.dir, k.name+ext)
			if _, err := os.Stat(path); err != nil && k.name == "frontier" && page.Map.FrontierHistory == nil {
				continue // without a map there is no such bulletin, unless an earlier season's must be replaced
			}
			header, headerErr := s.headerOrFooter(k.headerPrefix + "_header" + ext)
			footer, footerErr := s.headerOrFooter(k.headerPrefix + "_footer" + ext)
			sc := &screen{coloured: ext == ".ans", headed: endsInHeadings(header)}
			if header == nil {
				sc.title(contents[i].title, board.Date.Format(dateLayout))
			}
			contents[i].body(sc)
			content := bytes.Join([][]byte{header, ForBBS(sc.Bytes()), footer}, nil)
			failure = cmp.Or(failure, headerErr, footerErr, replaceFile(path, content))
		}
	}
	return cmp.Or(failure, page.Gazette.publish(s.dir), replaceFile(filepath.Join(s.dir, pageName), page.html(maxRows)))
}

// stamp changes whenever a bulletin, a header or a footer is edited, added or removed.
func (s bulletinDir) stamp() string {
	var stamp strings.Builder
	add := func(path string) {
		if info, err := os.Stat(path); err == nil {
			fmt.Fprintln(&stamp, path, info.Size(), info.ModTime().UnixNano())
		}
	}
	add(filepath.Join(s.dir, pageName))
	masthead, _ := art.Find(s.artDir, art.Masthead) // one that cannot be found is the game's own
	add(masthead)
	for _, ext := range extensions() {
		add(filepath.Join(s.dir, gazetteName+ext))
	}
	for _, k := range kinds() {
		for _, ext := range extensions() {
			add(filepath.Join(s.dir, k.name+ext))
		}
	}
	for _, name := range HeaderAndFooterNames() {
		for _, dir := range s.headerDirs {
			add(filepath.Join(dir, name))
		}
	}
	return stamp.String()
}

// headerOrFooter returns a header or a footer, or nil if the sysop has none.
func (s bulletinDir) headerOrFooter(name string) ([]byte, error) {
	for _, dir := range s.headerDirs {
		content, err := readAtMost(filepath.Join(dir, name), ansi.MaxArtSize+1)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if err != nil {
			return nil, err
		}
		if len(content) > ansi.MaxArtSize {
			return nil, fmt.Errorf("%s is over %d KB", filepath.Join(dir, name), ansi.MaxArtSize>>10)
		}
		// A BBS stops at Ctrl-Z, which starts an art file's SAUCE record.
		content, _, _ = bytes.Cut(content, []byte{0x1a})
		if len(content) > 0 && !bytes.HasSuffix(content, []byte("\n")) {
			content = append(content, "\r\n"...)
		}
		return append([]byte{}, bytes.ReplaceAll(content, []byte("|V"), []byte(s.version))...), nil
	}
	return nil, nil
}

func readAtMost(path string, limit int) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return io.ReadAll(io.LimitReader(f, int64(limit)))
}
