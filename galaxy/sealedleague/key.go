package sealedleague

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/ibbs/sealed"
)

// KeyDir is the folder of the board's private keys.
func (g *Commands) KeyDir() string { return keyDir(g.engine.Config) }

func keyDir(cfg *config.Config) string { return filepath.Join(cfg.BBS.DataDir, "keys") }

// KeyFile names each key for itself, so that making a new one harms nothing if
// its transaction fails, and a backup finds the key that it knew.
func KeyFile(cfg *config.Config, key sealed.PublicKey) string {
	return filepath.Join(keyDir(cfg), strings.ReplaceAll(key.String(), "-", "")+".key")
}

// newKey gives the board a new key.
func (s *format) newKey() error {
	key := sealed.NewKey()
	path := KeyFile(s.Engine.Config, key.Public())
	err := os.MkdirAll(filepath.Dir(path), 0o777)
	if err == nil {
		err = key.Save(path)
	}
	if err != nil {
		return fmt.Errorf("cannot store the board's key: %w; this user must be able to write the data folder", err)
	}
	s.me.Key, s.changed = data.KeyOf(key.Public()), true
	return nil
}

// key returns the board's private key.
func (s *format) key() (sealed.PrivateKey, error) {
	want := s.me.Key.Public()
	if key := s.cache.key; key != nil && key.Public() == want {
		return key, nil
	}
	key, err := sealed.LoadKey(KeyFile(s.Engine.Config, want))
	if err == nil && key.Public() != want {
		err = fmt.Errorf("%s holds another key", KeyFile(s.Engine.Config, want))
	}
	if err == nil {
		s.cache.key = key
		return key, nil
	}
	cure := `put the file back, or have the coordinator run "gd league invite --replace" and join with that line`
	switch {
	case errors.Is(err, fs.ErrPermission):
		cure = "only its owner can read it, so run the door and maintenance as that user"
	case s.coordinates():
		cure = `put the file back, or run "gd league rekey"`
	}
	return nil, engine.StorageError{Err: fmt.Errorf("packets cannot be signed without the board's key: %w; %s", err, cure)}
}

// CanSend reports whether the board has its key, and no members to hear first.
func (s *format) CanSend() bool {
	_, err := s.key()
	return err == nil && s.mayOrder() == nil
}
