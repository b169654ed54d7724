//go:build unix

package e2e

import (
	"errors"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"galacticdynasty/gd/galaxy/accounts"
	"galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/tools/rig"
)

const servePassword = "seven amber moons"

func mustMention(t *testing.T, text string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in:\n%s", want, text)
		}
	}
}

func TestServedAndLaunchedCallersShareOneGame(t *testing.T) {
	t.Parallel()
	b := rig.NewBoard(t, rig.ServeTOML)
	server := b.Serve()
	launched := b.Join(rig.Caller{Alias: "Vega"}, "Lyra")
	secret := b.GuestSecret("comet")
	guest := rig.RLogin(t, server.RLogin, "Vega", secret)
	guest.Found("Orion")
	launched.Write("Orion", "Greetings")
	guest.WaitFor("to read")

	launched.Press("oc", "Whoever has it")
	served := rig.SSH(t, server.SSH, "new", ssh.Password(""))
	served.WaitFor("You have reached")
	served.Press("c"+regexp.MustCompile(`\w{4}-\w{4}-\w{4}`).FindString(launched.Screen())+"\r", "empire of Vega")
	launched.Leave()
	served.Type("\r" + servePassword + "\r" + servePassword + "\r")
	served.Resume()
	served.EndTurn(2)
	mustMention(t, b.Run("who"), "Vega@COMET", "Lyra")
	mustMention(t, b.Run("account", "list"), "Vega", "Lyra")
	mustMention(t, b.Run("guest", "list", "--json"), `"callers": 1`)

	if err := server.Cmd.Process.Kill(); err != nil {
		t.Fatal(err)
	}
	served.Wait()
	again := b.Serve()
	hostKeys := regexp.MustCompile(`SHA256:\S+`)
	if before := hostKeys.FindAllString(server.Output, -1); len(before) != 2 {
		t.Errorf("gd serve printed:\n%s", server.Output)
	} else {
		mustMention(t, again.Output, before...)
	}
	served = rig.SSH(t, again.SSH, "Vega", ssh.Password(servePassword))
	served.Resume()
	served.WaitFor("Turn 2")
	b.Run("account", "ban", "Vega")
	served.WaitFor("barred")
	served.Wait()

	guest = rig.RLogin(t, again.RLogin, "Vega", secret)
	guest.Resume()
	if err := again.Cmd.Process.Signal(syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	guest.WaitFor("The server is stopping")
	if err := again.Cmd.Wait(); err != nil {
		t.Error(err)
	}
	if log := b.Read("save/gd.log"); strings.Contains(log, servePassword) || strings.Contains(log, "ERROR") {
		t.Errorf("the log has:\n%s", log)
	}
}

func TestTheServerStopsWhileAnotherProcessHasTheGame(t *testing.T) {
	t.Parallel()
	b := rig.NewBoard(t, "[serve]\nrlogin = \"127.0.0.1:0\"\n")
	server := b.Serve()
	c := rig.RLogin(t, server.RLogin, "Vega", b.GuestSecret("comet"))
	c.Found("Lyra")
	g := b.Open()
	defer g.Close()
	unlock, err := g.Engine().Store.Lock("write", rig.Patience)
	if err != nil {
		t.Fatal(err)
	}
	defer unlock()
	if err := server.Cmd.Process.Signal(syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	c.WaitFor("The server is stopping")
	if err := server.Cmd.Wait(); err != nil {
		t.Error(err)
	}
}

func TestServingsMistakesNameTheirCures(t *testing.T) {
	t.Parallel()
	b := rig.NewBoard(t, "[serve]\nrlogin = \"127.0.0.1:0\"\nsign_up = \"closed\"\n")
	mustMention(t, b.Run("guest", "add", "comet"), "?rlogin 127.0.0.1:0 -s ", "]{userName}", "not encrypted")
	b.Edit("gd.toml", "127.0.0.1:0", b.Serve().RLogin)
	for command, cure := range map[string]string{
		"serve": "serve.rlogin", "guest add COMET": "gd guest remove COMET", "guest add a@b": "letters, digits",
		"guest remove nova": "gd guest list", "account reset Vega": "gd account list", "account invite": "serve.sign_up",
	} {
		if result := b.Try(strings.Fields(command)...); result.Status != 1 || !strings.Contains(result.Stderr, cure) {
			t.Errorf("gd %s gave %v", command, result)
		}
	}
}

func TestBanningAnAccountTakesItsBoastOffTheWebPage(t *testing.T) {
	t.Parallel()
	b := rig.NewBoard(t, "[game]\nrules = 'dynasty'\n")
	g := b.Open()
	visit := galaxytest.Got(g.Enter(accounts.Caller(galaxytest.Got(g.Accounts().Create("Kit", accounts.Hash("x"), "")))))
	if err := errors.Join(visit.Found("Draco"), visit.Boast("Foul words"), g.Close()); err != nil {
		t.Fatal(err)
	}
	b.Clock.Advance(24 * time.Hour)
	b.Run("maint")
	mustMention(t, b.Read("save/scores.html"), "Foul words")
	said := b.Run("account", "ban", "Draco")
	if strings.Contains(b.Read("save/scores.html"), "Foul words") {
		t.Error("the boast is still published")
	}
	mustMention(t, said, "Banned Kit.")
}
