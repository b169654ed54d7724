//go:build slow && unix

package e2e

import (
	"net"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"testing"

	"galacticdynasty/gd/tools/rig"
)

// realClient returns a scratch home in which a real client program is run.
func realClient(t *testing.T, program string, options ...string) *rig.Board {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") == "" {
		t.Skip(program + " is not installed")
	}
	home := rig.NewBoard(t, "")
	home.Program = append([]string{program}, options...)
	return home
}

func portOf(address string) string {
	_, port, _ := net.SplitHostPort(address)
	return port
}

func TestOpenSSH(t *testing.T) {
	t.Parallel()
	home := realClient(t, "ssh", "-F", "none", "-i", "key", "-o", "IdentitiesOnly=yes", "-o", "IdentityAgent=none",
		"-o", "UserKnownHostsFile=known_hosts", "-o", "StrictHostKeyChecking=accept-new")
	if said, err := exec.Command("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", home.Path("key")).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, said)
	}
	server := rig.NewBoard(t, rig.ServeTOML+"max_per_address = 3\n").Serve()
	home.Program = append(home.Program, "-p", portOf(server.SSH))
	call := func(args ...string) *rig.Call { return home.Start(rig.PTY, &rig.Terminal{UTF8: true}, args...) }
	mustMention(t, home.Try("127.0.0.1", "echo hello").Stderr, "only the game")

	c := call("127.0.0.1")
	c.SignUp("Vega", servePassword)
	c.WaitFor("Remember this key?")
	c.Type("y")
	c.Found("Lyra")
	c.EndTurn(2)
	c.Press("q", "Farewell")
	if status := c.Wait(); status != 0 {
		t.Errorf("ssh left with status %d", status)
	}

	call("127.0.0.1").WaitFor("Welcome back, Vega")
	// With the older algorithms that BBS terminals have.
	c = call("-o", "PubkeyAuthentication=no", "-o", "PreferredAuthentications=password", "-o", "HostKeyAlias=rsa",
		"-o", "HostKeyAlgorithms=rsa-sha2-256", "-o", "KexAlgorithms=diffie-hellman-group14-sha256",
		"-c", "aes128-ctr", "-m", "hmac-sha2-256", "Vega@127.0.0.1")
	c.WaitFor("password:")
	c.Press("a bad guess\r", "The name or the password is wrong")
	c.WaitUntil("a second prompt", regexp.MustCompile(`(?s)try again.*password:`).MatchString)
	c.Press(servePassword+"\r", "Welcome back, Vega")
	c = call("-o", "PubkeyAuthentication=no", "Vega@127.0.0.1")
	c.WaitFor("Password for Vega")
	c.Press("\r", "You have reached")
	mustMention(t, home.Try("127.0.0.1").Stderr, "too many calls from your address")
}

func TestPuTTY(t *testing.T) {
	t.Parallel()
	home := realClient(t, "plink", "-batch", "-noagent", "-no-antispoof", "-t")
	server := rig.NewBoard(t, rig.ServeTOML).Serve()
	c := home.Start(rig.PTY, &rig.Terminal{UTF8: true}, "-P", portOf(server.SSH),
		"-hostkey", regexp.MustCompile(`SHA256:\S+`).FindString(server.Output), "new@127.0.0.1")
	c.SignUp("Vega", servePassword)
	c.Found("Lyra")
}

// The arguments are those of the entry that "gd guest add" prints for ENiGMA½.
func TestARealRLoginClient(t *testing.T) {
	t.Parallel()
	home := realClient(t, "rsh-redone-rlogin")
	b := rig.NewBoard(t, "[serve]\nrlogin = \"127.0.0.1:0\"\n")
	address := b.Serve().RLogin
	b.Edit("gd.toml", "127.0.0.1:0", address)
	entry := regexp.MustCompile(`args: \[ "(.*)", "(.*)", "(.*)", "(.*)\{userName\}", "(.*)" \]`).
		FindStringSubmatch(b.Run("guest", "add", "comet"))
	args := slices.Clone(entry[1:])
	args[3] += "Vega"
	c := home.Start(rig.PTY, &rig.Terminal{}, args...)
	c.Found("Lyra")
	c.EndTurn(2)
	mustMention(t, b.Run("who"), "Vega@COMET")
	args[3] = "Vega"
	home.Start(rig.PTY, &rig.Terminal{}, args...).WaitFor("takes calls only from its guest boards")
}
