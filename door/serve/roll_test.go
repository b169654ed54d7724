package serve

import (
	"testing"

	"golang.org/x/crypto/ssh"

	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/tools/rig"
)

func TestAResetOrANewPasswordEndsTheAccountsOpenCalls(t *testing.T) {
	h := newHost(t, "")
	signedUp, signedIn := rig.SSH(t, h.ssh, "new", ssh.Password("")), rig.SSH(t, h.ssh, "new", ssh.Password(""))
	signedUp.SignUp("Vega", password)
	signedUp.Found("Lyra")
	signedIn.WaitFor("You have reached")
	signedIn.Press("sVega\r"+password+"\r", "Welcome back")
	atThePrompt := rig.SSH(t, h.ssh, "Vega", ssh.Password(password))
	atThePrompt.WaitFor("Welcome back")

	code := Got(h.book.Reset("Vega"))
	for _, c := range []*rig.Call{signedUp, signedIn, atThePrompt} {
		c.WaitFor("password has changed")
	}
	h.waitForConnections(0)
	Equal(t, "playing", h.playing(), "")

	before := rig.SSH(t, h.ssh, "new", ssh.Password(""))
	before.WaitFor("You have reached")
	before.Press("c"+code+"\r"+password+"\r"+password+"\r", "Welcome back")
	caller := Got(h.Desk(t.Context(), addressA).SignIn("Vega", password))
	Got(h.Desk(t.Context(), addressA).SignUp("", "another password", Got(h.book.CodeFor(caller, caller.PlayerID))))
	before.WaitFor("password has changed")
}

func TestABanOrACancelledSecretEndsOnlyTheCallsThatItConcerns(t *testing.T) {
	h := newHost(t, "")
	h.signUpVega()
	comet, nova := Got(h.book.AddGuest("comet")), Got(h.book.AddGuest("nova"))
	vega, rigel := rig.SSH(t, h.ssh, "Vega", ssh.Password(password)), rig.RLogin(t, h.rlogin, comet, "Rigel")
	deneb, spica := rig.RLogin(t, h.rlogin, nova, "Deneb"), rig.RLogin(t, h.rlogin, nova, "Spica")
	for _, c := range []*rig.Call{vega, rigel, deneb, spica} {
		c.WaitFor("Welcome")
	}
	h.site.Must(h.site.Ban("Vega", true))
	vega.WaitFor("has barred you")
	h.site.Must(h.site.Ban("Deneb@NOVA", true))
	deneb.WaitFor("has barred you")
	h.site.Must(h.book.RemoveGuest("comet"))
	Got(h.book.AddGuest("comet"))
	rigel.WaitFor("cancelled your BBS's secret")
	spica.Found("Virgo")
	rig.Eventually(t, "the others to leave", func() bool { return h.playing() == "Spica@NOVA of Virgo" })
}
