package main

import (
	"crypto/ed25519"
	"fmt"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"syscall"
	"time"

	"golang.org/x/crypto/ssh"

	"galacticdynasty/gd/galaxy/accounts"
	"galacticdynasty/gd/tools/rig"
)

func init() {
	register("serve", "1,000 callers in one gd serve: idle, then pressing a key a second", benchServe)
}

const (
	servedCallers = 1000
	servedKeys    = 15 // each
	keysToATurn   = 5
	// servedSettling lets every screen catch up with the last founding.
	servedSettling = 20 * time.Second
	// servedIdle covers one heartbeat, and the refreshing of ranks that follows it.
	servedIdle = time.Minute
)

// benchServe has half its callers on SSH and half on RLogin. Of each caller's keys, one in five
// commits a turn, and the others open and close a panel.
func benchServe(b *bench) {
	board := rig.NewBoard(b, rig.ServeTOML+fmt.Sprintf("max_per_address = %d\n", servedCallers))
	server := board.Serve()
	calls := connectAll(b, board, server)
	settleDisk()
	time.Sleep(servedSettling)

	pid := server.Cmd.Process.Pid
	before := cpuTime(b, pid)
	time.Sleep(servedIdle)
	b.atMost("1,000 idle callers' share of a core", 100*(cpuTime(b, pid)-before).Seconds()/servedIdle.Seconds(), 5, "%")

	// Collecting this program's own thousand terminals would be counted against the server.
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	var pressing sync.WaitGroup
	millis := make([][]float64, len(calls))
	start, before := time.Now(), cpuTime(b, pid)
	for i, c := range calls {
		phase := time.Duration(rand.Int64N(int64(time.Second)))
		pressing.Go(func() {
			for key, press := range servedPresses(c, i) {
				time.Sleep(time.Until(start.Add(phase + time.Duration(key)*time.Second)))
				millis[i] = append(millis[i], 1000*seconds(press))
			}
		})
	}
	pressing.Wait()
	all := slices.Concat(millis...)
	b.report("the server's share of a core while they play", 100*(cpuTime(b, pid)-before).Seconds()/time.Since(start).Seconds(), "%")
	b.report(fmt.Sprintf("median of %d keys", len(all)), quantile(all, 0.5), "ms")
	b.atMost("99th percentile", quantile(all, 0.99), 50, "ms")
	b.atMost("failed", float64(servedCallers*servedKeys-len(all)), 0, "keys")
	b.atMost("peak resident memory", float64(rig.PeakMemory(pid))/1e6, 300, "MB")

	b.atMost("SIGTERM to exit", seconds(func() {
		b.check(server.Cmd.Process.Signal(syscall.SIGTERM))
		b.check(server.Cmd.Wait())
	}), 2, "s")
	untold := 0
	for _, c := range calls {
		if c.Wait(); !strings.Contains(c.Screen(), "The server is stopping") {
			untold++
		}
	}
	b.atMost("callers not told of it", float64(untold), 0, "callers")
}

// servedPresses is one caller's keys. Callers end their turns in different seconds.
func servedPresses(c *rig.Call, caller int) (presses []func()) {
	for turn := range servedKeys / keysToATurn {
		round := []func(){
			func() { c.Press("o", "Abdicate") }, func() { closePanel(c, "Abdicate") },
			func() { c.Press("?", "How to rule") }, func() { closePanel(c, "How to rule") },
		}
		presses = append(presses, slices.Insert(round, 2*(caller%3), func() { c.EndTurn(turn + 2) })...)
	}
	return presses
}

func closePanel(c *rig.Call, text string) {
	c.Type("q")
	c.WaitUntil("the dashboard", func(screen string) bool { return !strings.Contains(screen, text) })
}

// connectAll brings the callers to their dashboards.
func connectAll(b *bench, board *rig.Board, server *rig.Server) (calls []*rig.Call) {
	secret, hash := board.GuestSecret("comet"), accounts.HashPassword("they all have keys")
	g := board.Open()
	defer g.Close()
	for i := range servedCallers {
		name := fmt.Sprint("Caller ", i)
		if i%2 == 0 {
			calls = append(calls, rig.RLogin(b, server.RLogin, secret, name))
		} else {
			account, err := g.Accounts().Create(name, hash, "")
			b.check(err)
			_, private, _ := ed25519.GenerateKey(nil)
			key, err := ssh.NewSignerFromKey(private)
			b.check(err)
			b.check(g.Accounts().AddKey(accounts.Caller(account), ssh.FingerprintSHA256(key.PublicKey())))
			calls = append(calls, rig.SSH(b, server.SSH, name, ssh.PublicKeys(key)))
		}
		calls[i].Found(fmt.Sprint("Home ", i))
	}
	return calls
}
