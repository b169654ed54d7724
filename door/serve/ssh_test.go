package serve

import (
	"bytes"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/crypto/ssh"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/galaxy/accounts"
	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/tools/rig"
)

func answering(answer string) ssh.AuthMethod {
	return ssh.KeyboardInteractive(func(_, _ string, questions []string, _ []bool) (answers []string, err error) {
		for range questions {
			answers = append(answers, answer)
		}
		return answers, nil
	})
}

func TestANewcomerSignsUpAndComesBackByEveryMethod(t *testing.T) {
	h := newHost(t, "")
	key := ssh.PublicKeys(newKey())
	c := rig.SSH(t, h.ssh, "whoever", key)
	c.SignUp("Vegx\x7fa", password)
	c.WaitFor("Remember this key?")
	c.Type("y")
	c.Found("Lyra")
	Equal(t, "the password was echoed", bytes.Contains(c.Raw(), []byte("amber")), false)

	for _, method := range []ssh.AuthMethod{key, ssh.Password(password), answering(password)} {
		rig.SSH(t, h.ssh, "vega", method).WaitFor("Welcome back, Vega. Lyra has")
	}
	rig.SSH(t, h.ssh, "whoever", key).WaitFor("Welcome back, Vega")
	rig.SSH(t, h.ssh, "new", key).WaitFor("You have reached")
	for _, method := range []ssh.AuthMethod{ssh.Password("a bad guess"), answering("a bad guess")} {
		if _, err := rig.DialSSH(h.ssh, "Vega", method); err == nil {
			t.Error("a wrong password was let in")
		}
	}
	rig.SSH(t, h.ssh, "Vega", answering("")).WaitFor("You have reached")

	c = rig.SSH(t, h.ssh, "Vega", ssh.PublicKeys(newKey()))
	c.WaitFor("You have reached")
	c.Press("s\ra bad guess\r", "The name or the password is wrong")
	c.Press("\r"+password+"\r", "Remember this key?")
	c.Press("n", "Welcome back")
	Equal(t, "keys", Got(h.book.Named("Vega")).Keys, 1)

	code := Got(h.book.Reset("Vega"))
	c = rig.SSH(t, h.ssh, "Vega", key)
	c.WaitFor("You have reached")
	c.Press("c"+code+"\r", "new password for Vega")
	c.Press("one password\ranother\r", "differ")
	c.Press("one password\rone password\rn", "Lyra has")
}

func TestAPasswordFromACP437TerminalWorksAtTheMenuAndAtSSHsPrompt(t *testing.T) {
	h := newHost(t, "")
	const typed = "Zo\x89's amber moons"
	c := rig.Shell(t, Got(rig.DialSSH(h.ssh, "new", ssh.Password(""))), &rig.Terminal{}, "syncterm", 25)
	c.SignUp("Vega", typed)
	c.Found("Lyra")
	for _, method := range []ssh.AuthMethod{ssh.Password(typed), answering(typed), ssh.Password("Zoë's amber moons")} {
		rig.SSH(t, h.ssh, "Vega", method).WaitFor("Welcome back")
	}
}

// borrowedKey has someone's public key, and cannot sign with it.
type borrowedKey struct {
	ssh.Signer
	public ssh.PublicKey
}

func (b borrowedKey) PublicKey() ssh.PublicKey { return b.public }

func TestAPublicKeyAloneProvesNothing(t *testing.T) {
	h := newHost(t, "")
	public := newKey().PublicKey()
	h.site.Must(h.book.AddKey(accounts.Caller(h.signUpVega()), ssh.FingerprintSHA256(public)))
	if _, err := rig.DialSSH(h.ssh, "Vega", ssh.PublicKeys(borrowedKey{newKey(), public})); err == nil {
		t.Error("it was let in")
	}
}

func TestTheTerminalChoosesTheDisplay(t *testing.T) {
	h := newHost(t, "")
	shell := func(terminal *rig.Terminal, name string, rows int) *rig.Call {
		c := rig.Shell(t, Got(rig.DialSSH(h.ssh, "new", ssh.Password(""))), terminal, name, rows)
		c.WaitFor("You have reached") // having sent nothing
		return c
	}
	// The rig's terminal reports any drawing beyond its real 25 rows.
	tall := shell(&rig.Terminal{}, "syncterm", 48)
	tall.SignUp("Vega", password)
	tall.Found("Lyra")
	Equal(t, "SyncTERM got UTF-8", utf8.Valid(tall.Raw()), false)

	plain := shell(&rig.Terminal{Plain: true, UTF8: true}, "", 0)
	plain.Press("s\nVega\n"+password+"\n", "Welcome back")
	Equal(t, "the password was echoed", bytes.Contains(plain.Raw(), []byte("amber")), false)
}

func TestThereIsNothingButTheGame(t *testing.T) {
	h := newHost(t, "")
	dial := func() *ssh.Client { return Got(rig.DialSSH(h.ssh, "new", ssh.Password(""))) }
	client := dial()
	defer client.Close()
	said, err := Got(client.NewSession()).CombinedOutput("echo hello")
	if err == nil || strings.TrimSpace(string(said)) != onlyTheGame {
		t.Errorf("a command gave %q, %v", said, err)
	}
	client = dial()
	_, forward := client.Dial("tcp", h.rlogin)
	_, backward := client.Listen("tcp", "127.0.0.1:0")
	c := rig.Shell(t, client, &rig.Terminal{UTF8: true}, "xterm", 25)
	_, second := client.NewSession()
	if forward == nil || backward == nil || second == nil {
		t.Errorf("forwarding gave %v and %v, and a second session %v", forward, backward, second)
	}
	c.Press("q", "Farewell")
	c.Wait()
}

// cutOff hangs up in place of a given write.
type cutOff struct {
	net.Conn
	writes chan struct{}
}

func (c cutOff) Write(p []byte) (int, error) {
	select {
	case <-c.writes:
	default:
		c.Close()
	}
	return c.Conn.Write(p)
}

func TestAHangUpAtAnyStepOfALoginLeavesNothing(t *testing.T) {
	h := newHost(t, "")
	reachesShell := func(writes int) bool {
		conn := cutOff{Got(net.Dial("tcp", h.ssh)), make(chan struct{}, writes)}
		defer conn.Close()
		for range writes {
			conn.writes <- struct{}{}
		}
		link, channels, requests, err := ssh.NewClientConn(conn, h.ssh, &ssh.ClientConfig{User: "new",
			Auth: []ssh.AuthMethod{answering("")}, HostKeyCallback: ssh.InsecureIgnoreHostKey()})
		if err != nil {
			return false
		}
		session, err := ssh.NewClient(link, channels, requests).NewSession()
		return err == nil && session.RequestPty("xterm", 25, 80, nil) == nil && session.Shell() == nil
	}
	for writes := 0; !reachesShell(writes); writes++ {
		if h.waitForConnections(0); writes > 50 {
			t.Fatal("no login gets as far as the shell")
		}
	}
	for _, keys := range []string{"s", "sVega\rpass", "c12", "nVega\r" + password + "\r" + password} {
		c := rig.SSH(t, h.ssh, "new", answering(""))
		c.Type(keys)
		c.CloseInput()
		c.Wait()
		c.HangUp()
	}
	h.waitForConnections(0)
	Equal(t, "accounts", len(Got(h.book.All())), 0)
	Equal(t, "a panic", strings.Contains(h.logged.String(), "panic"), false)
}

func TestADamagedHostKeyIsNamedAndLeftAlone(t *testing.T) {
	path := filepath.Join(t.TempDir(), "ssh_host_ed25519_key")
	if err := os.WriteFile(path, []byte("half a key"), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := HostKeys(filepath.Dir(path)); err == nil || !strings.Contains(err.Error(), path) {
		t.Errorf("got %v", err)
	}
	Equal(t, "the file", string(Got(os.ReadFile(path))), "half a key")
}

func FuzzTerminalRequest(f *testing.F) {
	f.Add([]byte("\x00\x00\x00\x04ansi\x00\x00\x00\x50\x00\x00\x00\x30"))
	f.Fuzz(func(t *testing.T, request []byte) {
		mode, ok := terminalMode(request)
		if !ok && !mode.Plain || mode.Charset != ansi.CP437 && mode.Charset != ansi.UTF8 {
			t.Errorf("got %+v, %v", mode, ok)
		}
	})
}
