package main

import (
	"context"
	"net/http"
	"net/http/httputil"
	"path/filepath"
	"strings"

	"github.com/coder/websocket"

	"galacticdynasty/gd/tools/rig"
)

func init() { register("page", "the bytes that a browser is sent, up to its first screen", benchPage) }

// benchPage fetches every file of the page with an empty cache, and counts headers too. Nothing is compressed.
func benchPage(b *bench) {
	site := rig.NewBoard(b, rig.WebTOML).Serve().URL
	folder := filepath.Join(rig.Root(), "door", "serve", "web")
	files, err := filepath.Glob(filepath.Join(folder, "page", "*"))
	b.check(err)
	paths := []string{"font/vga.hex"}
	for _, file := range files {
		paths = append(paths, strings.TrimSuffix("page/"+filepath.Base(file), "page/index.html"))
	}
	sent := 0
	for _, path := range paths {
		sent += fetchedBytes(b, site+path)
	}
	socket, _, err := websocket.Dial(context.Background(), site+"play", &websocket.DialOptions{HTTPHeader: http.Header{"Origin": {site}}})
	b.check(err)
	call := rig.OverWebSocket(b, socket)
	call.WaitFor("You have reached")
	b.atMost("the page, to its first screen", float64(sent+len(call.Raw()))/1000, 300, "KB")
}

func fetchedBytes(b *bench, url string) int {
	answer, err := http.Get(url)
	b.check(err)
	defer answer.Body.Close()
	if answer.StatusCode != http.StatusOK {
		b.Fatalf("%s: %s", url, answer.Status)
	}
	whole, err := httputil.DumpResponse(answer, true)
	b.check(err)
	return len(whole)
}
