package sealed

import (
	"crypto/ecdh"
	"crypto/ed25519"
	"crypto/hpke"
	"crypto/sha512"
	"errors"
	"fmt"
	"math/big"
	"slices"
)

const (
	// MaxUnpacked bounds what Unpack inflates, in bytes.
	MaxUnpacked = 8 << 20

	nightContext  = "sealed night\x00"
	ordersContext = "sealed orders %d %d %d"
)

// Pack encodes v as CBOR, and compresses that.
func Pack(v any) ([]byte, error) {
	plain, err := Marshal(v)
	if err == nil && len(plain) > MaxUnpacked {
		err = fmt.Errorf("%d bytes to pack, the limit is %d", len(plain), MaxUnpacked)
	}
	if err == nil {
		err = checkEntries(plain)
	}
	if err != nil {
		return nil, err
	}
	return deflate(plain), nil
}

// Unpack is the reverse of Pack.
func Unpack(packed []byte, v any) error {
	budget := MaxUnpacked
	plain, err := inflate(packed, &budget)
	if budget < 0 {
		return fmt.Errorf("it inflates to more than %d bytes", MaxUnpacked)
	} else if err != nil {
		return err
	}
	if err := checkEntries(plain); err != nil {
		return err
	}
	return Unmarshal(plain, v)
}

// SignNight returns the referee's signature of a night's record.
func (k PrivateKey) SignNight(record []byte) []byte {
	return k.sign(append([]byte(nightContext), record...))
}

// SignedNight reports whether a signature is this key's.
func (k PublicKey) SignedNight(record, signature []byte) bool {
	return k.verify(append([]byte(nightContext), record...), signature)
}

// Cover names the sender of encrypted orders, so that no other board can pass them off as its own.
type Cover struct {
	League uint32
	Season int64
	From   int
}

func (c Cover) info() []byte { return fmt.Appendf(nil, ordersContext, c.League, c.Season, c.From) }

// Encrypt makes orders readable only with the private half of a board's key.
func (c Cover) Encrypt(to PublicKey, orders []byte) ([]byte, error) {
	point, err := to.montgomery()
	if err != nil {
		return nil, err
	}
	recipient, err := hpke.NewDHKEMPublicKey(point)
	if err != nil {
		return nil, err
	}
	return hpke.Seal(recipient, hpke.HKDFSHA256(), hpke.ChaCha20Poly1305(), c.info(), orders)
}

// Decrypt is the reverse of Encrypt.
func (c Cover) Decrypt(key PrivateKey, encrypted []byte) ([]byte, error) {
	scalar := sha512.Sum512(ed25519.PrivateKey(key).Seed())
	private, err := ecdh.X25519().NewPrivateKey(scalar[:32])
	if err != nil {
		return nil, err
	}
	recipient, err := hpke.NewDHKEMPrivateKey(private)
	if err != nil {
		return nil, err
	}
	return hpke.Open(recipient, hpke.HKDFSHA256(), hpke.ChaCha20Poly1305(), c.info(), encrypted)
}

// montgomery maps the key to X25519, as RFC 7748 has it: u = (1+y)/(1-y).
func (k PublicKey) montgomery() (*ecdh.PublicKey, error) {
	slices.Reverse(k[:])
	k[0] &= 0x7F // the sign of x
	one, y := big.NewInt(1), new(big.Int).SetBytes(k[:])
	prime := new(big.Int).Sub(new(big.Int).Lsh(one, 255), big.NewInt(19))
	u := new(big.Int).Sub(one, y)
	if u.ModInverse(u.Mod(u, prime), prime) == nil {
		return nil, errors.New("nothing can be encrypted to this key")
	}
	u.Mul(u, y.Add(y, one)).Mod(u, prime).FillBytes(k[:])
	slices.Reverse(k[:])
	return ecdh.X25519().NewPublicKey(k[:])
}
