//go:build slow && linux

package main

import (
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"

	"galacticdynasty/gd/tools/rig"
)

// TestForeignBuilds tries the archives in $GD_DIST under emulation: docs/releases.md has the command.
func TestForeignBuilds(t *testing.T) {
	dist := os.Getenv("GD_DIST")
	if dist == "" {
		t.Skip("set GD_DIST to the full path of a folder of release archives")
	}
	t.Setenv("GD_BINARY", unpack(t, dist, "linux-amd64", "gd"))
	if _, err := rig.Build(); err != nil {
		t.Fatal(err)
	}
	for name, emulator := range map[string]string{"linux-arm64": "qemu-aarch64", "linux-armv7": "qemu-arm"} {
		t.Run(name, func(t *testing.T) {
			program := unpack(t, dist, name, "gd")
			emulated := func(b *rig.Board) { b.Program = []string{emulator, program} }
			tryAgainstLinux(t, emulated, rig.Pipe, rig.PTY, rig.Socket, rig.Dial)
			tryServing(t, emulated)
		})
	}
	t.Run("windows-amd64", func(t *testing.T) {
		program, wine := unpack(t, dist, "windows-amd64", "gd.exe"), startWine(t)
		underWine := func(b *rig.Board) { b.Program, b.Env = []string{"wine", program}, wine }
		tryAgainstLinux(t, underWine, rig.Pipe, rig.Dial)
		tryServing(t, underWine)

		t.Run("inherited Winsock handle", func(t *testing.T) {
			host := filepath.Join(t.TempDir(), "winhost.exe")
			mustRun(t, []string{"GOOS=windows", "CGO_ENABLED=0"}, "go", "build", "-o", host, "./testdata/winhost")
			b := rig.NewBoard(t, "[bbs]\ndata_dir = \"save\"\n")
			b.Program, b.Env = []string{"wine", host, "Z:" + program}, wine
			c := b.Start(rig.Dial, new(rig.Terminal), "Vega")
			c.Found("Vega Union")
			c.EndTurn(2)
			c.Press("q", "Back at the BBS")
			c.Leave()

			c = b.Start(rig.Dial, new(rig.Terminal), "Vega")
			c.Resume()
			c.EndTurn(3)
			c.CloseInput()
			c.WaitFor("Back at the BBS")
			if log := b.Read("save/gd.log"); !strings.Contains(log, `line="socket `) {
				t.Errorf("the door did not take the handle:\n%s", log)
			}
		})
	})
}

// tryAgainstLinux plays on a foreign board, and has it trade armadas and a letter with an x86-64 Linux one.
func tryAgainstLinux(t *testing.T, makeForeign func(*rig.Board), lines ...rig.Via) {
	l := rig.NewLeague(t, "00010", 2, "turns_in_protection = 0")
	native, foreign := l.Node(1), l.Node(2)
	makeForeign(foreign)
	t.Log(foreign.Run("version"))
	native.Found("Draco", "Draco Hold")
	foreign.Found("Vega", "Vega Union")
	foreign.Run("check")
	for i, via := range lines {
		c := foreign.Resume(rig.Caller{Alias: "Vega", Via: via})
		c.EndTurn(i + 2)
		c.CloseInput()
		if status := c.Wait(); status != 0 {
			t.Errorf("hanging up a %s: exit status %d", via, status)
		}
	}
	// More than 32 bits must hold on every system.
	foreign.Set("Vega Union", "bank_balance=5000000000")
	l.Settle()

	ours, theirs := foreign.Resume(rig.Caller{Alias: "Vega"}), native.Resume(rig.Caller{Alias: "Draco"})
	ours.Write("Draco Hold", "Greetings from afar")
	ours.Press("aDraco\r10\r\r\ry", "on its way")
	theirs.Press("aVega\r10\r\r\ry", "on its way")
	l.Settle() // with both callers still on the line
	ours.Dismiss("sent        lost")
	ours.WaitFor("Draco Hold attacked you")
	theirs.Dismiss("sent        lost")
	theirs.Press("mr\r", "Greetings from afar")
	ours.Quit()
	theirs.Leave()

	vega, draco := foreign.Empire("Vega Union"), native.Empire("Draco Hold")
	if vega.FleetsAway+draco.FleetsAway != 0 || vega.TotalTurns != int64(len(lines)) || vega.BankBalance != 5e9 {
		t.Errorf("afterwards: %+v and %+v", vega, draco)
	}
	scores := []string{"scores", "--league", "--format", "json"}
	if a, b := native.Run(scores...), foreign.Run(scores...); a != b {
		t.Errorf("the tables differ:\n%s\n%s", a, b)
	}
	foreign.Run("backup", "copy.db")
	foreign.Run("restore", "copy.db")
	if restored := foreign.Empire("Vega Union"); restored.Score != vega.Score {
		t.Errorf("restored %+v from %+v", restored, vega)
	}

	demo := foreign.Start(rig.Pipe, &rig.Terminal{UTF8: true, Plain: true}, "demo", "--hop", "100ms")
	demo.Resume()
	demo.Press("aiDraco\r\r\r\ry", "Plan: ")
	demo.Leave()
}

// tryServing has a foreign "gd serve" take a caller by SSH and one by RLogin, and show the standings.
func tryServing(t *testing.T, makeForeign func(*rig.Board)) {
	b := rig.NewBoard(t, rig.ServeTOML+"web = \"127.0.0.1:0\"\n")
	makeForeign(b)
	server := b.Serve()
	vega := rig.SSH(t, server.SSH, "new", ssh.Password(""))
	vega.SignUp("Vega", "seven amber moons")
	vega.Found("Vega Union")
	vega.EndTurn(2)
	draco := rig.RLogin(t, server.RLogin, "Draco", b.GuestSecret("comet"))
	draco.Found("Draco Hold")
	draco.Write("Vega Union", "Greetings from afar")
	vega.WaitFor("to read")

	response, err := http.Get(server.URL + "scores.html")
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if page, err := io.ReadAll(response.Body); !strings.Contains(string(page), "Draco Hold") {
		t.Errorf("the standings (%v):\n%s", err, page)
	}
}

// unpack checks an archive against SHA256SUMS, and returns the path of the program in it.
func unpack(t *testing.T, dist, target, program string) string {
	archives, _ := filepath.Glob(filepath.Join(dist, product+"-*-"+target+".*"))
	if len(archives) != 1 {
		t.Fatalf("want one archive for %s in %s, found %q", target, dist, archives)
	}
	mustRun(t, nil, "env", "-C", dist, "sha256sum", "--check", "SHA256SUMS")
	dir := t.TempDir()
	if filepath.Ext(archives[0]) == ".zip" {
		mustRun(t, nil, "unzip", "-d", dir, archives[0])
	} else {
		mustRun(t, nil, "tar", "-xf", archives[0], "-C", dir)
	}
	return filepath.Join(dir, product, program)
}

// startWine makes a prefix of its own, and returns the environment that uses it.
func startWine(t *testing.T) []string {
	prefix := t.TempDir()
	env := []string{"WINEPREFIX=" + prefix, "WINEDEBUG=-all", "WINEARCH=win64", "WINEDLLOVERRIDES=mscoree,mshtml="}
	// A server that stays up keeps its start-up messages and its pipes out of the commands'.
	mustRun(t, env, "sh", "-c", "wineserver -p >/dev/null 2>&1 && wineboot --init >/dev/null 2>&1")
	t.Cleanup(func() { mustRun(t, env, "sh", "-c", "wineserver -k; wineserver -w") })
	shim := filepath.Join(prefix, "drive_c/windows/system32/bcryptprimitives.dll")
	if _, err := os.Stat(shim); err != nil {
		mustRun(t, nil, "x86_64-w64-mingw32-gcc", "-shared", "-o", shim, "testdata/bcryptprimitives.c", "-ladvapi32")
	}
	return env
}

func mustRun(t *testing.T, env []string, command ...string) {
	t.Helper()
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Env = append(os.Environ(), env...)
	if output, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%q: %v\n%s", command, err, output)
	}
}
