package web

import (
	"net/http"
	"strconv"
	"testing"
	"time"

	"galacticdynasty/gd/galaxy/accounts"
	. "galacticdynasty/gd/galaxy/galaxytest"
)

func TestACookieLeadsBackToTheEmpireUntilItIsSignedOut(t *testing.T) {
	h := newHost(t, "")
	h.signUp().HangUp()
	h.call().WaitFor("Welcome back, Vega. Lyra")
	cookie := h.cookie()
	answer, _ := h.request("POST", "/sign-out", "", "Origin", "http://other.example")
	Equal(t, "another site's signing out", answer.StatusCode, http.StatusForbidden)
	h.call().WaitFor("Welcome back")
	h.request("POST", "/sign-out", "")
	h.call("Cookie", cookie).WaitFor("You have reached")

	c := h.call()
	c.WaitFor("You have reached")
	c.Press("sVega\rnot the password\r", "is wrong")
	h.call().WaitFor("You have reached")
}

func TestACookieEndsWithItsLifeOrThePassword(t *testing.T) {
	h := newHost(t, "")
	h.signUp().HangUp()
	h.clock.Advance(accounts.BrowserLife + time.Hour)
	c := h.call()
	c.WaitFor("You have reached")
	c.Press("sVega\r"+password+"\r", "Welcome")
	h.call().WaitFor("Welcome")
	Got(h.game.Accounts().Reset("Vega"))
	h.call().WaitFor("You have reached")
}

func TestACookieFromBeforeSigningInGainsNothing(t *testing.T) {
	h := newHost(t, "")
	h.call().WaitFor("You have reached")
	earlier := h.cookie()
	h.signUp()
	h.client.Jar = nil
	h.call("Cookie", earlier).WaitFor("You have reached")
}

func TestTheCookieIsKeptFromScriptsAndOtherSites(t *testing.T) {
	h := newHost(t, "")
	for scheme, secure := range map[string]bool{"http://": false, "https://": true} {
		socket, answer, err := h.dial("Origin", scheme+h.address)
		h.game.Must(err)
		_ = socket.CloseNow()
		if c := answer.Cookies()[0]; !c.HttpOnly || c.SameSite != http.SameSiteStrictMode || c.Secure != secure {
			t.Errorf("a page at %s got the cookie %v", scheme, c)
		}
	}
}

func TestAnAccountKeepsItsNewestBrowsers(t *testing.T) {
	h := newHost(t, "")
	h.signUp().HangUp()
	book := h.game.Accounts()
	caller := accounts.Caller(Got(book.Named("Vega")))
	for i := range 9 {
		h.game.Must(book.AddBrowser(caller, strconv.Itoa(i)))
	}
	h.call().WaitFor("Welcome back")
	h.game.Must(book.AddBrowser(caller, "the eleventh"))
	h.call().WaitFor("You have reached")
}

func TestSigningOutEndsThatBrowsersOtherTabs(t *testing.T) {
	h := newHost(t, "")
	first, second := h.signUp(), h.call()
	second.WaitFor("Welcome back")
	book := h.game.Accounts()
	h.game.Must(book.AddBrowser(accounts.Caller(Got(book.Named("Vega"))), "another"))
	h.request("POST", "/sign-out", "")
	h.client.Jar = nil
	elsewhere := h.call("Cookie", "gd_"+h.address[len("127.0.0.1:"):]+"=another")
	first.WaitFor("has been signed out")
	second.WaitFor("has been signed out")
	elsewhere.WaitFor("Welcome back")
	elsewhere.Press("\r", "Turn 1")
}
