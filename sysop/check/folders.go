package check

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/sysop/logfile"
)

func (c *checker) checkFolders() {
	cfg := c.Config
	c.okf("%s", cmp.Or(cfg.Path, "default settings"))
	c.checkOwnFolder("bbs.data_dir", cfg.BBS.DataDir)
	if cfg.BBS.BulletinDir != cfg.BBS.DataDir {
		c.checkOwnFolder("bbs.bulletin_dir", cfg.BBS.BulletinDir)
	}
	shared := []string{cfg.BBS.BulletinDir}
	for _, box := range cfg.Fileboxes() {
		shared = append(shared, box.Path)
		if _, err := os.Stat(box.Path); errors.Is(err, fs.ErrNotExist) {
			c.problemf("%s", cfg.Missing(box))
		} else {
			c.checkWritable(box, box.Path)
		}
	}
	league := cfg.League
	sendsToInbox := func(l config.Link) bool { return l.Outbox == league.Inbox }
	if league.Inbox != "" && (league.Inbox == league.DefaultOutbox || slices.ContainsFunc(league.Links, sendsToInbox)) {
		c.problemf("%s is both the inbox and an outbox, so the game would read its own packets; give each its own folder",
			league.Inbox)
	}

	own := []string{cfg.BBS.DataDir}
	for _, name := range []string{data.FileName, data.FileName + "-wal", data.FileName + "-shm",
		logfile.Name, "backups", "set-aside", "keys"} {
		own = append(own, filepath.Join(cfg.BBS.DataDir, name))
	}
	c.checkUsers(own, shared)
}

// checkOwnFolder tries a folder that the game makes when it first needs it.
func (c *checker) checkOwnFolder(key, path string) {
	folder := config.Filebox{Setting: config.Setting{Key: key}, Label: key, Path: path}
	if c.Config.IsForeignPath(path) {
		c.problemf("%s", c.Config.Missing(folder))
		return
	}
	existing := path
	for existing != filepath.Dir(existing) {
		if _, err := os.Stat(existing); !errors.Is(err, fs.ErrNotExist) {
			break
		}
		existing = filepath.Dir(existing)
	}
	c.checkWritable(folder, existing)
}

func (c *checker) checkWritable(folder config.Filebox, tryIn string) {
	clearOldProbes(tryIn)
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
		c.problemf("%s", c.atLinef(folder.Setting, "%s, %s, cannot be written (%v); it must be a folder that this user may write to",
			folder.Label, folder.Path, err))
		return
	}
	c.writable[folder.Path] = true
	c.okf("%s: %s", folder.Label, folder.Path)
}
