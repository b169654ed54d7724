package sealed

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/sha256"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
)

// maxKeyFile is far above the 119 bytes of a key file.
const maxKeyFile = 4096

// PublicKey is a board's ed25519 public key.
type PublicKey [ed25519.PublicKeySize]byte

// String is a fingerprint, short enough to compare by eye.
func (k PublicKey) String() string {
	sum := sha256.Sum256(k[:])
	return fmt.Sprintf("%x-%x-%x-%x", sum[:2], sum[2:4], sum[4:6], sum[6:8])
}

func (k PublicKey) verify(message, signature []byte) bool {
	// The zero key is a point of small order, for which anyone can sign.
	return k != PublicKey{} && ed25519.Verify(k[:], message, signature)
}

// PrivateKey is a board's ed25519 private key.
type PrivateKey ed25519.PrivateKey

// NewKey makes a key.
func NewKey() PrivateKey {
	seed := make([]byte, ed25519.SeedSize)
	rand.Read(seed)
	return PrivateKey(ed25519.NewKeyFromSeed(seed))
}

// Public returns the half that goes in the roster.
func (k PrivateKey) Public() PublicKey { return PublicKey(k[ed25519.SeedSize:]) }

func (k PrivateKey) sign(message []byte) []byte {
	return ed25519.Sign(ed25519.PrivateKey(k), message)
}

// Save writes the key durably, as PKCS #8 in PEM, readable by its owner alone.
func (k PrivateKey) Save(path string) error {
	der, err := x509.MarshalPKCS8PrivateKey(ed25519.PrivateKey(k))
	if err != nil {
		return err
	}
	dir := filepath.Dir(path)
	file, err := os.CreateTemp(dir, ".key-*")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	err = restrictToOwner(file.Name())
	if err == nil {
		err = pem.Encode(file, &pem.Block{Type: "PRIVATE KEY", Bytes: der})
	}
	if err = errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	if err := os.Rename(file.Name(), path); err != nil {
		return err
	}
	if folder, err := os.Open(dir); err == nil {
		_ = folder.Sync() // not every system can
		folder.Close()
	}
	return nil
}

// LoadKey reads a key that Save wrote.
func LoadKey(path string) (PrivateKey, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(file, maxKeyFile))
	if err != nil {
		return nil, err
	}
	if block, _ := pem.Decode(text); block != nil {
		parsed, _ := x509.ParsePKCS8PrivateKey(block.Bytes)
		if key, ok := parsed.(ed25519.PrivateKey); ok {
			return PrivateKey(key), nil
		}
	}
	return nil, fmt.Errorf("%s does not hold an ed25519 private key", path)
}
