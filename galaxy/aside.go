package galaxy

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"galacticdynasty/gd/data"
)

// keepAsideDays is how long a packet stays in the set-aside folder.
const keepAsideDays = 90

// AsideDir is the folder of the packets that could not be applied. Each has its
// reason beside it, in a .txt file.
func (g *Galaxy) AsideDir() string { return filepath.Join(g.config.BBS.DataDir, "set-aside") }

// SetAside lists those packets, oldest first.
func (g *Galaxy) SetAside() ([]Aside, error) { return data.Read(g.store, (*data.Tx).SetAside) }

// Retry has the next maintenance run try these set-aside packets again.
func (g *Galaxy) Retry(ids ...int64) error {
	return g.store.Update(func(db *data.Tx) error {
		for _, id := range ids {
			if found, err := db.RetryAside(id); err != nil {
				return err
			} else if !found {
				return fmt.Errorf("no packet that is set aside has the number %d", id)
			}
		}
		return nil
	})
}

// asideName keeps apart different packets that came under one name.
func asideName(p *packet) string {
	const longest = 100
	return fmt.Sprintf("%x-%s", p.Digest[:4], p.Name[max(len(p.Name)-longest, 0):])
}

func (g *Galaxy) moveAside(inbox string, a Aside) error {
	if err := os.MkdirAll(g.AsideDir(), 0o777); err != nil {
		return err
	}
	if err := g.writeReason(a); err != nil {
		return err
	}
	from, to := filepath.Join(inbox, a.Name), filepath.Join(g.AsideDir(), a.File)
	if os.Rename(from, to) == nil {
		return nil
	}
	// The inbox may be on another file system.
	if err := copyDurably(from, to); err != nil {
		os.Remove(to)
		return err
	}
	return os.Remove(from)
}

func copyDurably(from, to string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close()
	target, err := os.Create(to)
	if err != nil {
		return err
	}
	_, err = io.Copy(target, source)
	return errors.Join(err, target.Sync(), target.Close())
}

func (g *Galaxy) reasonFile(a Aside) string { return filepath.Join(g.AsideDir(), a.File+".txt") }

func (g *Galaxy) writeReason(a Aside) error {
	os.Remove(g.reasonFile(a)) // it may be another user's
	return os.WriteFile(g.reasonFile(a), []byte(a.Reason+"\n"), 0o666)
}

func (g *Galaxy) removeAside(a Aside) error {
	os.Remove(g.reasonFile(a))
	if err := os.Remove(filepath.Join(g.AsideDir(), a.File)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

func (t *tx) pruneAside() error {
	packets, err := t.SetAside()
	for _, a := range packets {
		if err == nil && a.At.AddDate(0, 0, keepAsideDays).Before(t.now) {
			err = errors.Join(t.g.removeAside(a), t.DeleteAside(a.ID))
		}
	}
	return err
}

// saveAside puts a packet that was never a file in the set-aside folder.
func (g *Galaxy) saveAside(a Aside, packet []byte) error {
	if err := os.MkdirAll(g.AsideDir(), 0o777); err != nil {
		return err
	}
	file, err := os.Create(filepath.Join(g.AsideDir(), a.File))
	if err != nil {
		return err
	}
	_, err = file.Write(packet)
	return errors.Join(err, file.Sync(), file.Close(), g.writeReason(a))
}
