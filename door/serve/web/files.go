package web

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"fmt"
	"html"
	"io/fs"
	"net/http"
	"path"
	"sync"
	"time"
)

//go:embed page font
var embedded embed.FS

// contentType does not ask the system, whose answer for scripts is wrong on some Windows machines.
func contentType(name string) string {
	switch path.Ext(name) {
	case ".html":
		return "text/html; charset=utf-8"
	case ".css":
		return "text/css; charset=utf-8"
	case ".js":
		return "text/javascript; charset=utf-8"
	case ".svg":
		return "image/svg+xml"
	}
	return "text/plain; charset=utf-8"
}

// pageFiles returns the embedded files by their routes.
func pageFiles(board string) map[string]http.Handler {
	files := map[string]http.Handler{}
	names, _ := fs.Glob(embedded, "*/*") // neither this nor reading an embedded file can fail
	for _, name := range names {
		content, _ := embedded.ReadFile(name)
		route := "/" + name
		if name == "page/index.html" {
			route, content = "/{$}", bytes.ReplaceAll(content, []byte("{{board}}"), []byte(html.EscapeString(board)))
		}
		files[route] = file(name, content)
	}
	return files
}

func file(name string, content []byte) http.HandlerFunc {
	tag := fmt.Sprintf(`"%.12x"`, sha256.Sum256(content))
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", contentType(name))
		w.Header().Set("ETag", tag)
		r.Header.Del("Range") // a list of ranges would make a large answer of a small file
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
	}
}

// standingsLife keeps any number of readers from costing more than one.
const standingsLife = 5 * time.Second

type standings struct {
	render func() ([]byte, error)
	now    func() time.Time

	mu    sync.Mutex
	until time.Time
	page  []byte
	err   error
}

func (s *standings) current() ([]byte, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.now().Before(s.until) {
		s.page, s.err = s.render()
		s.until = s.now().Add(standingsLife)
	}
	return s.page, s.err
}

func (s *site) showStandings(w http.ResponseWriter, r *http.Request) {
	page, err := s.standings.current()
	if err != nil {
		s.fail(w, err)
		return
	}
	w.Header().Set("Content-Security-Policy", standingsPolicy)
	file("scores.html", page)(w, r)
}
