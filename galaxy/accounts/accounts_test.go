package accounts_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/galaxy/accounts"
	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/game"
)

const hash = accounts.Hash("a hash")

func errorOf[T any](_ T, err error) error { return err }

// empireOf founds the named empire for a caller who has none, and returns the one that they rule.
func empireOf(s *Site, c galaxy.Caller, name string) string {
	v := Got(s.Enter(c))
	s.Must(v.Found(name))
	return Got(v.View()).Empire.Name
}

func TestNoNameLeadsToAnothersEmpire(t *testing.T) {
	s := NewSite(t, NewClock(), "")
	book := s.Accounts()
	callers := []galaxy.Caller{
		accounts.Caller(Got(book.Create("Vega", hash, ""))),
		Got(book.GuestCaller("COMET", "Vega")), Got(book.GuestCaller("NOVA", "Vega")),
		Got(book.GuestCaller("NOVA", "Vega@COMET")),
		{Alias: "Vega"}, {Alias: "Vega@COMET"}, {RealName: "Vega@NOVA"},
	}
	for _, attempt := range []string{"Realm", "Other"} {
		for i, c := range callers {
			Equal(t, c.Alias, empireOf(s, c, fmt.Sprint(attempt, " ", i)), fmt.Sprint("Realm ", i))
		}
	}
	empireOf(s, galaxy.Caller{Alias: "Rigel"}, "Orion")
	for _, name := range []string{"rigel", " VEGA "} {
		Equal(t, name, errorOf(book.Create(name, hash, "")), error(accounts.ErrNameTaken))
	}
	for _, name := range []string{"", "V", "Vega@COMET", "Vеga", "-v", "New", "SysOp", strings.Repeat("v", 21)} {
		Equal(t, "refused "+name, galaxy.Refused(errorOf(book.Create(name, hash, ""))), true)
	}
}

func TestACodeWorksOnceAndNotForLong(t *testing.T) {
	clock := NewClock()
	s := NewSite(t, clock, "")
	book, rigel := s.Accounts(), galaxy.Caller{Alias: "Rigel"}
	empireOf(s, rigel, "Orion")
	door := Got(s.Enter(rigel))
	replaced, late := Got(door.AccountCode()), Got(door.AccountCode())
	Equal(t, "replaced", errorOf(book.OfCode(replaced)), error(accounts.ErrBadCode))
	clock.Advance(accounts.DoorsCodeLife)
	Equal(t, "late", errorOf(book.Create("Rigel", hash, late)), error(accounts.ErrBadCode))

	code := Got(door.AccountCode())
	Equal(t, "a bad name is refused", galaxy.Refused(errorOf(book.Create("?", hash, code))), true)
	account := Got(book.Create("Rigel", hash, strings.ToLower(strings.ReplaceAll(code, "-", " "))))
	Equal(t, "by the account", empireOf(s, accounts.Caller(account), "Other"), "Orion")
	Equal(t, "by the BBS still", empireOf(s, rigel, "Other"), "Orion")
	Equal(t, "used", errorOf(book.Create("Thief", hash, code)), error(accounts.ErrBadCode))
}

func TestAResetCancelsThePasswordKeysAndOpenCalls(t *testing.T) {
	s := NewSite(t, NewClock(), "")
	book := s.Accounts()
	caller := accounts.Caller(Got(book.Create("Vega", hash, "")))
	online := Got(s.Enter(caller))
	s.Must(online.Found("Lyra"))
	for i := range 11 {
		s.Must(book.AddKey(caller, fmt.Sprint("key ", i)))
	}
	Equal(t, "the oldest of 11 keys", Got(book.WithKey("key 0")).Name, "")
	Equal(t, "the next", Got(book.WithKey("key 1")).Name, "Vega")
	code := Got(book.Reset("vega"))
	Equal(t, "a key", Got(book.WithKey("key 1")).Name, "")
	Equal(t, "the password", Got(book.Named("Vega")).Password, "")
	Got(book.Create("Ignored", "another", code))
	Equal(t, "the new password", Got(book.Named("Vega")).Password, "another")
	for _, err := range []error{errorOf(online.Do(game.EndTurn{})), errorOf(online.AccountCode()), book.AddKey(caller, "key"),
		errorOf(s.Enter(caller))} {
		Equal(t, "one who signed in before", err, error(accounts.ErrSignedOut))
	}
	Got(Got(s.Enter(accounts.Caller(Got(book.Named("Vega"))))).Do(game.EndTurn{}))
}

func TestBansCoverServedCallers(t *testing.T) {
	s := NewSite(t, NewClock(), "")
	book := s.Accounts()
	callers := []galaxy.Caller{accounts.Caller(Got(book.Create("Vega", hash, ""))),
		accounts.Caller(Got(book.Create("Deneb", hash, ""))), Got(book.GuestCaller("COMET", "Rigel"))}
	s.Must(errors.Join(s.Ban("vega", true), s.Ban("deneb", true), s.Ban("rigel@comet", true), s.Ban("Spica@COMET", true)))
	for _, c := range append(callers, Got(book.GuestCaller("COMET", "Spica"))) {
		Equal(t, c.Alias, errorOf(s.Enter(c)), error(galaxy.ErrBanned))
	}
	s.Must(errors.Join(s.Ban("Vega", false), s.Ban("Spica@COMET", false)))
	Got(s.Enter(callers[0]))
	Got(s.Enter(Got(book.GuestCaller("COMET", "Spica"))))
}

func TestTheSysopMeansTheBBSsCallerBeforeAnAccount(t *testing.T) {
	clock := NewClock()
	s := NewSite(t, clock, "")
	account, local := accounts.Caller(Got(s.Accounts().Create("Vega", hash, ""))), galaxy.Caller{Alias: "Vega"}
	empireOf(s, local, "Lyra")
	clock.Advance(time.Hour)
	empireOf(s, account, "Orion")
	s.Must(s.Ban("Vega", true))
	Equal(t, "the BBS's caller", errorOf(s.Enter(local)), error(galaxy.ErrBanned))
	Got(s.Enter(account))
}

func TestABanFindsACallerOfTheBBSByTheirAccountsName(t *testing.T) {
	s := NewSite(t, NewClock(), "")
	local := galaxy.Caller{Alias: "Rigel"}
	empireOf(s, local, "Orion")
	account := accounts.Caller(Got(s.Accounts().Create("Hunter", hash, Got(Got(s.Enter(local)).AccountCode()))))
	s.Must(s.Ban("hunter", true))
	for _, c := range []galaxy.Caller{account, local} {
		Equal(t, c.Alias, errorOf(s.Enter(c)), error(galaxy.ErrBanned))
	}
	s.Must(s.Ban("Hunter", false))
	Got(s.Enter(account))
}

func TestPasswordsAreSaltedArgon2id(t *testing.T) {
	h := accounts.HashPassword("seven amber moons")
	Mentions(t, "the hash", string(h), "$argon2id$v=19$m=19456,t=2,p=1$")
	Equal(t, "right", h.Matches("seven amber moons "), true)
	Equal(t, "wrong", h.Matches("Seven amber moons"), false)
	Equal(t, "unsalted", h == accounts.HashPassword("seven amber moons"), false)
	Equal(t, "no hash", accounts.Hash("").Matches(""), false)
}

func FuzzStoredHash(f *testing.F) {
	f.Add("$argon2id$v=19$m=8,t=1,p=1$c2FsdA$AAAA")
	f.Add("$argon2id$v=19$m=4000000000,t=0,p=1$$")
	f.Fuzz(func(t *testing.T, stored string) {
		Equal(t, "matched", accounts.Hash(stored).Matches("seven amber moons"), false)
	})
}
