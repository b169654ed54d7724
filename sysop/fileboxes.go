package sysop

import (
	"fmt"
	"runtime"
	"slices"
	"strings"

	"galacticdynasty/gd/data/config"
)

// A filebox is a folder shared with the mailer. The game never creates one: a
// mistyped name would swallow packets.
type filebox struct{ key, path string }

// fileboxes returns the inbox first, then each outbox that is in use, once.
func fileboxes(cfg *config.Config) (boxes []filebox) {
	league := cfg.League
	if !league.Enabled && league.Node != 0 {
		return nil // a classic league that is switched off
	}
	add := func(key, path string) {
		if path != "" && !slices.ContainsFunc(boxes, func(b filebox) bool { return b.path == path }) {
			boxes = append(boxes, filebox{key, path})
		}
	}
	add("league.inbox", league.Inbox)
	if len(league.Links) == 0 || slices.ContainsFunc(league.Links, func(l config.Link) bool { return league.Outbox(l.Node) == league.DefaultOutbox }) {
		add("league.default_outbox", league.DefaultOutbox)
	}
	for _, link := range league.Links {
		add(fmt.Sprintf("the outbox of node %d", link.Node), link.Outbox)
	}
	return boxes
}

func (b filebox) missing(cfg *config.Config) string {
	if foreignPath(cfg, b.path) {
		return fmt.Sprintf("%s is the Windows path %s; write this machine's path in gd.toml", b.key, strings.TrimPrefix(b.path, cfg.Dir+"/"))
	}
	return fmt.Sprintf("%s, %s, does not exist; make that folder, or correct gd.toml", b.key, b.path)
}

// isWindowsPath reports whether a path starts with a drive or a server.
func isWindowsPath(path string) bool {
	return len(path) > 2 && path[1] == ':' && (path[2] == '\\' || path[2] == '/') || strings.HasPrefix(path, `\\`)
}

// foreignPath reports whether a configured folder was written for Windows, and this is not Windows.
func foreignPath(cfg *config.Config, path string) bool {
	return runtime.GOOS != "windows" && isWindowsPath(strings.TrimPrefix(path, cfg.Dir+"/"))
}
