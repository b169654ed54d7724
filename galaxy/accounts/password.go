package accounts

import (
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/crypto/argon2"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

// The length of a password, in characters.
const (
	MinPassword = 8
	MaxPassword = 128
)

// Hash is a password's argon2id hash, in the PHC string format.
type Hash string

const hashFormat = "$argon2id$v=19$m=%d,t=%d,p=1$%s"

// cost is what a hash takes to make. It is stored with each, so that a release may raise it.
type cost struct{ kibibytes, passes uint32 }

// newCost is OWASP's minimum for argon2id, which suits the small machines that boards run on.
var newCost = cost{kibibytes: 19 << 10, passes: 2}

// A stored cost above these is damage, and would stall the server.
const (
	mostKibibytes = 256 << 10
	mostPasses    = 16
)

// checkPassword refuses a new password that is too short or too long, or is the account's name.
func checkPassword(name, password string) error {
	password = strings.TrimSpace(password)
	switch n := utf8.RuneCountInString(password); {
	case n < MinPassword || n > MaxPassword:
		return game.Refusal(fmt.Sprintf("A password needs %d to %d characters.", MinPassword, MaxPassword))
	case text.Fold(password) == text.Fold(name):
		return game.Refusal("Choose a password that is not your name.")
	}
	return nil
}

// HashPassword takes tens of milliseconds and 19 MiB, so a server limits how many run at once.
// Spaces at either end of a password do not count.
func HashPassword(password string) Hash {
	salt := make([]byte, 16)
	rand.Read(salt)
	return newCost.hash(password, salt)
}

func (c cost) hash(password string, salt []byte) Hash {
	encode := base64.RawStdEncoding.EncodeToString
	key := argon2.IDKey([]byte(strings.TrimSpace(password)), salt, c.passes, c.kibibytes, 1, 32)
	return Hash(fmt.Sprintf(hashFormat, c.kibibytes, c.passes, encode(salt)+"$"+encode(key)))
}

func (h Hash) parse() (c cost, salt []byte, ok bool) {
	var rest string
	if _, err := fmt.Sscanf(string(h), hashFormat, &c.kibibytes, &c.passes, &rest); err != nil {
		return c, nil, false
	}
	rest, _, _ = strings.Cut(rest, "$")
	salt, err := base64.RawStdEncoding.DecodeString(rest)
	return c, salt, err == nil && c.kibibytes <= mostKibibytes && c.passes >= 1 && c.passes <= mostPasses
}

// Matches costs as much as HashPassword, even for the empty hash, which matches nothing.
func (h Hash) Matches(password string) bool {
	c, salt, ok := h.parse()
	if !ok {
		HashPassword(password)
		return false
	}
	return subtle.ConstantTimeCompare([]byte(c.hash(password, salt)), []byte(h)) == 1
}
