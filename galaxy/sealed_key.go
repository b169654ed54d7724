package galaxy

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/ibbs/sealed"
)

// KeyDir is the folder of the board's private keys.
func (g *Commands) KeyDir() string { return keyDir(g.config) }

func keyDir(cfg *config.Config) string { return filepath.Join(cfg.BBS.DataDir, "keys") }

// keyFile names each key for itself, so that making a new one harms nothing if
// its transaction fails, and a backup finds the key that it knew.
func keyFile(cfg *config.Config, key sealed.PublicKey) string {
	return filepath.Join(keyDir(cfg), strings.ReplaceAll(key.String(), "-", "")+".key")
}

// newKey gives the board a new key.
func (s *sealedFormat) newKey() error {
	key := sealed.NewKey()
	path := keyFile(s.g.config, key.Public())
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
func (s *sealedFormat) key() (sealed.PrivateKey, error) {
	want := s.me.Key.Public()
	if key := s.cache.key; key != nil && key.Public() == want {
		return key, nil
	}
	key, err := sealed.LoadKey(keyFile(s.g.config, want))
	if err == nil && key.Public() != want {
		err = fmt.Errorf("%s holds another key", keyFile(s.g.config, want))
	}
	if err == nil {
		s.cache.key = key
		return key, nil
	}
	cure := `put the file back, or have the coordinator run "gd league invite --replace" and join with that line`
	switch {
	case errors.Is(err, fs.ErrPermission):
		cure = "only its owner can read it, so run the door and maintenance as that user"
	case s.me.Node == coordinator:
		cure = `put the file back, or run "gd league rekey"`
	}
	return nil, storageError{fmt.Errorf("packets cannot be signed without the board's key: %w; %s", err, cure)}
}

// CanSend reports whether the board has its key.
func (s *sealedFormat) CanSend() bool {
	_, err := s.key()
	return err == nil
}
