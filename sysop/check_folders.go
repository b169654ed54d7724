package sysop

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs"
	"galacticdynasty/gd/ibbs/gal"
	"galacticdynasty/gd/sysop/logfile"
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

func (c *checkup) checkFolders() {
	cfg := c.config
	c.okf("%s", cmp.Or(cfg.Path, "default settings"))
	c.checkOwnFolder("bbs.data_dir", cfg.BBS.DataDir)
	if cfg.BBS.BulletinDir != cfg.BBS.DataDir {
		c.checkOwnFolder("bbs.bulletin_dir", cfg.BBS.BulletinDir)
	}
	shared := []string{cfg.BBS.BulletinDir}
	for _, box := range fileboxes(cfg) {
		shared = append(shared, box.path)
		if _, err := os.Stat(box.path); errors.Is(err, fs.ErrNotExist) {
			c.problemf("%s", box.missing(cfg))
		} else {
			c.checkWritable(box.key, box.path, box.path)
		}
	}
	league := cfg.League
	if league.Inbox != "" && (league.Inbox == league.DefaultOutbox || slices.ContainsFunc(league.Links, func(l config.Link) bool { return l.Outbox == league.Inbox })) {
		c.problemf("%s is both the inbox and an outbox, so the game would read its own packets; give each its own folder", league.Inbox)
	}

	own := []string{cfg.BBS.DataDir}
	for _, name := range []string{data.FileName, data.FileName + "-wal", data.FileName + "-shm", logfile.Name, "backups", "set-aside", "keys"} {
		own = append(own, filepath.Join(cfg.BBS.DataDir, name))
	}
	c.checkUsers(own, shared)
}

// checkOwnFolder tries a folder that the game makes when it first needs it.
func (c *checkup) checkOwnFolder(key, path string) {
	if foreignPath(c.config, path) {
		c.problemf("%s", filebox{key, path}.missing(c.config))
		return
	}
	existing := path
	for existing != filepath.Dir(existing) {
		if _, err := os.Stat(existing); !errors.Is(err, fs.ErrNotExist) {
			break
		}
		existing = filepath.Dir(existing)
	}
	c.checkWritable(key, path, existing)
}

func (c *checkup) checkWritable(key, path, tryIn string) {
	// A hidden folder, because a mailer sends any file that it sees.
	probe, err := os.MkdirTemp(tryIn, ".gd-check-")
	if err == nil {
		err = os.Remove(probe)
	}
	var pathErr *fs.PathError
	if errors.As(err, &pathErr) {
		err = pathErr.Err
	}
	if err != nil {
		c.problemf("%s, %s, cannot be written (%v); it must be a folder that this user may write to", key, path, err)
		return
	}
	c.okf("%s: %s", key, path)
}

// checkInbox reads waiting packets for signs that a setting differs from the league's.
func (c *checkup) checkInbox(gameID uint32) {
	const sample = 2000
	league := c.config.League
	if !league.Classic() {
		return
	}
	format, _ := gal.Format(league.Format)
	inbox := ibbs.Inbox{Dir: league.Inbox, Ext: gal.Ext, League: league.Number, Format: format}
	names, _ := inbox.List() // checkFolders has reported any fault
	signs := map[string]int64{}
	for _, name := range names[:min(len(names), sample)] {
		file, err := inbox.Read(name)
		if errors.Is(err, fs.ErrPermission) {
			c.problemf("%v; have the mailer write files that this user can read", err)
			return
		}
		if sign := mismatch(file, league, gameID); err == nil && sign != "" {
			signs[sign]++
		}
	}
	for _, sign := range slices.Sorted(maps.Keys(signs)) {
		c.cautionf("the inbox has %s %s", game.Count(signs[sign], "packet", "packets"), sign)
	}
}

func mismatch(file ibbs.File, league config.League, gameID uint32) string {
	p, err := gal.Decode(file.Bytes)
	_, routed := league.Link(int(p.Dest))
	switch {
	case file.Status == ibbs.OtherLeague:
		return fmt.Sprintf("for league %d, not %d; unless another game shares it, correct league.number", file.Header.League, league.Number)
	case file.Status == ibbs.OtherVersion:
		return fmt.Sprintf("in format %q, not %s; every board needs the same league.format", file.Header.Version, league.Format)
	case err != nil:
		return ""
	case int(p.From) == league.Node || int(p.Dest) != league.Node && !routed:
		return fmt.Sprintf("from node %d to node %d, and this is node %d; check league.node and the links", p.From, p.Dest, league.Node)
	case gameID != 0 && p.GameID != 0 && p.GameID != gameID && p.Type != gal.Reset:
		return fmt.Sprintf("with game id %d, not %d; ask the coordinator which is right, and correct league.game_id", p.GameID, gameID)
	}
	return ""
}
