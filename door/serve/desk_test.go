package serve

import (
	"context"
	"fmt"
	"net/netip"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/galaxy/accounts"
	. "galacticdynasty/gd/galaxy/galaxytest"
)

// These are only ever keys of the limits: nothing is sent to them.
var (
	addressA = netip.MustParseAddr("192.0.2.1")
	addressB = netip.MustParseAddr("192.0.2.2")
	addressC = netip.MustParseAddr("192.0.2.3")
)

func errorOf[T any](_ T, err error) error { return err }

func TestGuessesAtAnAccountAreSlowedButItsOwnerIsNot(t *testing.T) {
	h := newHost(t, "")
	h.signUpVega()
	owner, guesser, other := h.Desk(t.Context(), addressA), h.Desk(t.Context(), addressB), h.Desk(t.Context(), addressC)
	Got(owner.SignIn("vega", password))
	for range 5 {
		refused(t, errorOf(guesser.SignIn("Vega", "a bad guess")), "is wrong")
	}
	refused(t, errorOf(other.SignIn("Vega", password)), "for that name. Try again in 60 seconds")
	Got(owner.SignIn("Vega", password))
	h.clock.Advance(time.Minute)
	Got(other.SignIn("Vega", password))

	refused(t, errorOf(other.SignIn(password, "a bad guess")), "is wrong")
	if log := h.logged.String(); strings.Contains(log, password) || strings.Contains(log, "a bad guess") {
		t.Errorf("a password is in the log:\n%s", log)
	}
}

func TestWrongCodesSecretsAndPasswordsShareAnAddresssTries(t *testing.T) {
	h := newHost(t, "")
	h.signUpVega()
	right := []claim{{Got(h.book.AddGuest("comet")), "Rigel"}}
	d := h.Desk(t.Context(), addressA)
	for range 4 {
		refused(t, errorOf(d.CheckCode("0000")), "code is wrong")
		refused(t, errorOf(d.guestCaller([]claim{{"0000", "Rigel"}})), "no secret")
		Got(d.guestCaller(right))
	}
	Got(d.SignIn("Vega", password))
	refused(t, errorOf(d.SignIn("Nobody", password)), "is wrong")
	refused(t, errorOf(d.SignUp("Deneb", password, "0000")), "code is wrong")
	refused(t, errorOf(d.SignIn("Vega", password)), "from your address. Try again in 30 seconds")
	refused(t, errorOf(d.guestCaller(right)), "from your address")
	Got(h.Desk(t.Context(), addressB).guestCaller(right))
	h.clock.Advance(30 * time.Second)
	Got(d.guestCaller(right))
}

func TestSignUpsAreLimitedButSlipsAreFree(t *testing.T) {
	h := newHost(t, "")
	d := h.Desk(t.Context(), addressA)
	for i := range 5 {
		refused(t, errorOf(d.SignUp("Vega", "short", "")), "8 to 128")
		Got(d.SignUp(fmt.Sprint("Caller ", i), password, ""))
	}
	refused(t, errorOf(d.SignUp("Vega", password, "")), "sign-ups from your address. Try again in 60 minutes")
	for h.guard.signUps.take(struct{}{}) == nil {
		continue
	}
	refused(t, errorOf(h.Desk(t.Context(), addressB).SignUp("Vega", password, "")), "too many sign-ups.")
}

func TestWhoMaySignUp(t *testing.T) {
	for policy, want := range map[string][3]bool{
		config.SignUpOpen: {true, true, true}, config.SignUpInvitation: {false, true, true}, config.SignUpClosed: {false, false, true},
	} {
		t.Run(policy, func(t *testing.T) {
			h := newHost(t, fmt.Sprintf("sign_up = %q\n", policy))
			var got [3]bool
			for i, code := range []string{"", Got(h.book.Invite()), Got(h.site.Found("Lyra").AccountCode())} {
				got[i] = errorOf(h.Desk(t.Context(), addressA).SignUp(fmt.Sprint("Caller ", i), password, code)) == nil
			}
			Equal(t, "with no code, an invitation and the door's code", got, want)
		})
	}
}

func TestAHashThatGetsNoTurnIsNoWrongTry(t *testing.T) {
	h := newHost(t, "")
	account := h.signUpVega()
	for range maxHashes {
		h.guard.hashing <- struct{}{}
	}
	gone, cancel := context.WithCancel(t.Context())
	cancel()
	for range 20 {
		refused(t, errorOf(h.Desk(gone, addressA).SignIn("Vega", password)), "busy")
	}
	<-h.guard.hashing
	Equal(t, "caller", Got(h.Desk(t.Context(), addressA).SignIn("Vega", password)), accounts.Caller(account))
}

func TestConnectionsAreCountedByHomeAndByHandshake(t *testing.T) {
	r := newRoom(config.Serve{MaxCallers: 1000, MaxPerAddress: 1})
	admit := func(address string) error { return errorOf(r.admit(netip.MustParseAddr(address), true)) }
	first := Got(r.admit(addressA, true))
	Equal(t, "the same, as IPv6", admit("::ffff:192.0.2.1"), error(errAddressFull))
	Equal(t, "a new home", admit("2001:db8::1"), nil)
	Equal(t, "the same home", admit("2001:db8::2"), error(errAddressFull))
	for i := 2; i < maxHandshakes; i++ {
		Equal(t, "another home", admit(fmt.Sprintf("2001:db8:%x::1", i)), nil)
	}
	Equal(t, "one handshake too many", admit("192.0.2.9"), error(errBusy))
	Equal(t, "a browser, whose handshake is over", errorOf(r.admit(addressB, false)), nil)
	first.Begin()
	Equal(t, "once one is over", admit("192.0.2.9"), nil)
}
