package config

import (
	"cmp"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"galacticdynasty/gd/ibbs"
)

// A Filebox is a folder shared with the mailer. The game never creates one: a
// mistyped name would swallow packets.
type Filebox struct {
	Setting Setting // where it is named
	Label   string  // what a message calls it
	Path    string
}

// Fileboxes returns the inbox first, then each outbox that is in use, once.
func (c *Config) Fileboxes() (boxes []Filebox) {
	league := c.League
	if !league.Enabled && league.Node != 0 {
		return nil // a classic league that is switched off
	}
	add := func(setting Setting, label, path string) {
		if path != "" && !slices.ContainsFunc(boxes, func(b Filebox) bool { return b.Path == path }) {
			boxes = append(boxes, Filebox{setting, cmp.Or(label, setting.Key), path})
		}
	}
	add(Setting{Key: "league.inbox"}, "", league.Inbox)
	if league.usesDefaultOutbox() {
		add(Setting{Key: "league.default_outbox"}, "", league.DefaultOutbox)
	}
	for _, link := range league.Links {
		if link.FlowFile != "" {
			add(Setting{"league.link.flow_file", link.Node}, fmt.Sprintf("the folder of node %d's flow_file", link.Node),
				filepath.Dir(link.FlowFile))
		}
		if link.FlowFile == "" || link.Outbox != ibbs.FlowOutbox(link.FlowFile) {
			add(Setting{"league.link.outbox", link.Node}, fmt.Sprintf("the outbox of node %d", link.Node), link.Outbox)
		}
	}
	return boxes
}

func (l League) usesDefaultOutbox() bool {
	routes := l.Routes()
	return len(l.Links) == 0 || slices.ContainsFunc(l.Links, func(link Link) bool {
		outbox, err := routes.Outbox(link.Node)
		return err == nil && outbox == l.DefaultOutbox
	})
}

// Missing returns the message for a folder that does not exist, with its cure.
func (c *Config) Missing(b Filebox) string {
	if c.IsForeignPath(b.Path) {
		return c.Locate(b.Setting, fmt.Sprintf("%s is the Windows path %s; write this machine's path in gd.toml", b.Label,
			strings.TrimPrefix(b.Path, c.Dir+"/")))
	}
	return c.Locate(b.Setting, fmt.Sprintf("%s, %s, does not exist; make that folder, or correct gd.toml", b.Label, b.Path))
}

// IsWindowsPath reports whether a path starts with a drive or a server.
func IsWindowsPath(path string) bool {
	return len(path) > 2 && path[1] == ':' && (path[2] == '\\' || path[2] == '/') || strings.HasPrefix(path, `\\`)
}

// IsForeignPath reports whether a configured folder was written for Windows, and this is not Windows.
func (c *Config) IsForeignPath(path string) bool {
	return runtime.GOOS != "windows" && IsWindowsPath(strings.TrimPrefix(path, c.Dir+"/"))
}
