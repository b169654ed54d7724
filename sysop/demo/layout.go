package demo

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"galacticdynasty/gd/data/config"
)

// Layout describes a league whose boards reach each other only through node 1.
// Each board receives in the folder "in", and sends to node N from "outN".
// The end-to-end tests set up their leagues with it too.
type Layout struct {
	Boards int
	// Format is "00009" or "00010", for league 21 and game 4242. Leave it empty
	// for boards that will found and join a sealed league.
	Format string
}

// BoardName is the name of the board with a node number.
func BoardName(node int) string {
	names := []string{"Amber Lantern BBS", "Blue Comet BBS", "Cinder Gate BBS"}
	if node > len(names) {
		return fmt.Sprintf("Outpost %d BBS", node)
	}
	return names[node-1]
}

// Outbox is the name of the folder that takes a node's packets.
func Outbox(node int) string { return fmt.Sprint("out", node) }

// Write makes one board's gd.toml and fileboxes in dir. game is the body of its [game] section.
func (l Layout) Write(dir string, node int, game string) error {
	var toml strings.Builder
	fmt.Fprintf(&toml, "[bbs]\nname = %q\ndata_dir = \"save\"\n\n[game]\n%s\n\n[league]\n", BoardName(node), game)
	if l.Format != "" {
		fmt.Fprintf(&toml, "enabled = true\nformat = %q\nnumber = 21\nnode = %d\ngame_id = 4242\n", l.Format, node)
	}
	toml.WriteString("inbox = \"in\"\ndefault_outbox = \"out\"\n")
	folders := []string{"in", "out"}
	for other := 1; other <= l.Boards; other++ {
		if other == node {
			continue
		}
		route := "via = 1"
		if node == 1 || other == 1 {
			route = fmt.Sprintf("outbox = %q", Outbox(other))
			folders = append(folders, Outbox(other))
		}
		fmt.Fprintf(&toml, "\n[[league.link]]\nnode = %d\nname = %q\n%s\n", other, BoardName(other), route)
	}
	for _, folder := range folders {
		if err := os.MkdirAll(filepath.Join(dir, folder), 0o777); err != nil {
			return err
		}
	}
	return os.WriteFile(filepath.Join(dir, config.FileName), []byte(toml.String()), 0o666)
}
