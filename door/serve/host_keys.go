package serve

import (
	"crypto"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/rsa"
	"encoding/pem"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"golang.org/x/crypto/ssh"
)

const maxKeyFile = 64 << 10

// HostKeys returns the server's SSH keys from a data folder, and makes any that is missing.
// The RSA key is for the BBS terminals that know no other kind.
func HostKeys(dir string) ([]ssh.Signer, error) {
	modern, err := hostKey(filepath.Join(dir, "ssh_host_ed25519_key"), func() (crypto.PrivateKey, error) {
		_, key, err := ed25519.GenerateKey(nil)
		return key, err
	})
	if err != nil {
		return nil, err
	}
	old, err := hostKey(filepath.Join(dir, "ssh_host_rsa_key"), func() (crypto.PrivateKey, error) {
		return rsa.GenerateKey(rand.Reader, 3072)
	})
	return []ssh.Signer{modern, old}, err
}

func hostKey(path string, generate func() (crypto.PrivateKey, error)) (ssh.Signer, error) {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		key, err := generate()
		if err == nil {
			err = saveHostKey(path, key)
		}
		if err != nil {
			return nil, fmt.Errorf("cannot make the SSH host key: %w; this user must be able to write the data folder", err)
		}
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read the SSH host key: %w; run gd serve as the user who owns it", err)
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, maxKeyFile))
	if err != nil {
		return nil, err
	}
	signer, err := ssh.ParsePrivateKey(content)
	if err != nil {
		return nil, fmt.Errorf("%s is not a host key that can be used (%w); put your copy back, "+
			"or delete it to have a new one made, of which callers' SSH programs will warn", path, err)
	}
	return signer, nil
}

// saveHostKey leaves a whole file or none, which only its owner can read.
func saveHostKey(path string, key crypto.PrivateKey) error {
	block, err := ssh.MarshalPrivateKey(key, "")
	if err != nil {
		return err
	}
	file, err := os.CreateTemp(filepath.Dir(path), ".key-*")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	if err := errors.Join(pem.Encode(file, block), file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}
