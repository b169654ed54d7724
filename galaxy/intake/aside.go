package intake

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"slices"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/galaxy/engine"
)

// keepAsideDays is how long a packet stays in the set-aside folder.
const keepAsideDays = 90

// AsideDir is the folder of the packets that could not be applied.
func AsideDir(cfg *config.Config) string { return filepath.Join(cfg.BBS.DataDir, "set-aside") }

// asideName keeps apart different packets that came under one name.
func asideName(p *packet) string {
	const longest = 100
	return fmt.Sprintf("%x-%s", p.Digest[:4], p.Name[max(len(p.Name)-longest, 0):])
}

func moveAside(cfg *config.Config, inbox string, a data.Aside) error {
	if err := os.MkdirAll(AsideDir(cfg), 0o777); err != nil {
		return err
	}
	if err := writeReason(cfg, a); err != nil {
		return err
	}
	from, to := filepath.Join(inbox, a.Name), filepath.Join(AsideDir(cfg), a.File)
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

func reasonFile(cfg *config.Config, a data.Aside) string {
	return filepath.Join(AsideDir(cfg), a.File+".txt")
}

func writeReason(cfg *config.Config, a data.Aside) error {
	os.Remove(reasonFile(cfg, a)) // it may be another user's
	return os.WriteFile(reasonFile(cfg, a), []byte(a.Reason+"\n"), 0o666)
}

func removeAside(cfg *config.Config, a data.Aside) error {
	os.Remove(reasonFile(cfg, a))
	if err := os.Remove(filepath.Join(AsideDir(cfg), a.File)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// Discard deletes some set-aside packets for good. If one of the ids is unknown, it deletes none.
func Discard(t *engine.Tx, ids []int64) error {
	packets, err := t.DB.SetAside()
	for _, id := range ids {
		if err == nil && !slices.ContainsFunc(packets, func(a data.Aside) bool { return a.ID == id }) {
			return fmt.Errorf("no packet that is set aside has the number %d; gd league aside lists them", id)
		}
	}
	for _, a := range packets {
		if err == nil && slices.Contains(ids, a.ID) {
			t.Info("set-aside packet discarded", slog.String("file", a.Name), slog.String("reason", a.Reason))
			err = errors.Join(removeAside(t.Engine.Config, a), t.DB.DeleteAside(a.ID))
		}
	}
	return err
}

// PruneAside deletes the packets that have been set aside for too long.
func PruneAside(t *engine.Tx) error {
	packets, err := t.DB.SetAside()
	for _, a := range packets {
		if err == nil && a.At.AddDate(0, 0, keepAsideDays).Before(t.SureTime()) {
			err = errors.Join(removeAside(t.Engine.Config, a), t.DB.DeleteAside(a.ID))
		}
	}
	return err
}

// saveAside puts a packet that was never a file in the set-aside folder.
func saveAside(cfg *config.Config, a data.Aside, packet []byte) error {
	if err := os.MkdirAll(AsideDir(cfg), 0o777); err != nil {
		return err
	}
	file, err := os.Create(filepath.Join(AsideDir(cfg), a.File))
	if err != nil {
		return err
	}
	_, err = file.Write(packet)
	return errors.Join(err, file.Sync(), file.Close(), writeReason(cfg, a))
}
