//go:build slow && unix

package browser

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"galacticdynasty/gd/tools/rig"
)

func TestMain(m *testing.M) {
	remove, err := rig.Build()
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer remove()
	m.Run()
}

const password = "seven amber moons"

// installed returns the path of the first of a program's names that is there. CI must have it.
func installed(t *testing.T, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("CI") != "" {
		t.Fatal(names[0] + " is not installed")
	}
	t.Skip(names[0] + " is not installed")
	return ""
}

// tab is a page in a Chromium of its own.
type tab struct {
	t     *testing.T
	ctx   context.Context
	touch bool
}

func desktop(t *testing.T, options ...chromedp.ExecAllocatorOption) *tab {
	options = append(options, chromedp.ExecPath(installed(t, "chromium")), chromedp.Headless, chromedp.DisableGPU, chromedp.NoFirstRun,
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.WSURLReadTimeout(time.Minute))
	for _, flag := range []string{"quic", "background-networking", "component-update", "sync", "dev-shm-usage"} {
		options = append(options, chromedp.Flag("disable-"+flag, true))
	}
	options = append(options, chromedp.Flag("host-resolver-rules", "MAP "+proxyName+" 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	ctx, stop := context.WithTimeout(context.Background(), 5*time.Minute)
	t.Cleanup(stop)
	ctx, stop = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(stop)
	ctx, stop = chromedp.NewContext(ctx)
	t.Cleanup(stop)
	b := &tab{t: t, ctx: ctx}
	b.do(chromedp.EmulateViewport(1280, 800))
	return b
}

func phone(t *testing.T) *tab {
	b := desktop(t)
	b.touch = true
	b.holdPhone(390, 720)
	return b
}

func (b *tab) holdPhone(width, height int64) {
	b.do(chromedp.EmulateViewport(width, height, chromedp.EmulateScale(3), chromedp.EmulateMobile, chromedp.EmulateTouch))
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	if err := chromedp.Do(b.ctx, steps...); err != nil {
		b.t.Fatal(err)
	}
}

func value[V any](b *tab, script string) V {
	b.t.Helper()
	v, err := chromedp.Run(b.ctx, chromedp.Evaluate[V](script, chromedp.EvalAwaitPromise))
	if err != nil {
		b.t.Fatalf("%s: %v", script, err)
	}
	return v
}

func (b *tab) expect(condition string) {
	b.t.Helper()
	if !value[bool](b, condition) {
		b.t.Errorf("it is not so that %s", condition)
	}
}

func (b *tab) open(url, text string) {
	b.t.Helper()
	b.do(chromedp.Navigate(url))
	b.waitFor(text)
}

// waitFor waits for words on the door's screen, or elsewhere on the page.
func (b *tab) waitFor(text string) { b.t.Helper(); b.waitUntil(text, true) }

func (b *tab) waitUntil(text string, shown bool) {
	b.t.Helper()
	b.await(fmt.Sprintf("%q to be shown: %v", text, shown), func(page string) bool { return strings.Contains(page, text) == shown })
}

// await returns the page's words once holds is true of them.
func (b *tab) await(what string, holds func(page string) bool) string {
	b.t.Helper()
	const words = `(document.querySelector('#colour:not([hidden]) #screen')?.textContent ?? '') + '\n' + document.body.innerText`
	for deadline := time.Now().Add(30 * time.Second); ; time.Sleep(25 * time.Millisecond) {
		page, err := chromedp.Run(b.ctx, chromedp.Evaluate[string](words)) // it fails while a page is loading
		if err == nil && holds(page) {
			return page
		}
		if time.Now().After(deadline) {
			b.t.Fatalf("waiting for %s; the page has (%v):\n%s", what, err, page)
		}
	}
}

// passOpening closes whatever the door opens by itself on the way to the dashboard.
func (b *tab) passOpening() {
	b.t.Helper()
	var escaped time.Time
	b.await("the dashboard", func(page string) bool {
		if !rig.OnDashboard(page) && time.Since(escaped) > 2*rig.EscapePause {
			b.do(chromedp.KeyEvent(kb.Escape))
			escaped = time.Now()
		}
		return rig.OnDashboard(page)
	})
}

func (b *tab) press(keys, text string) {
	b.t.Helper()
	b.do(chromedp.KeyEvent(keys))
	b.waitFor(text)
}

// point clicks or taps at what a script gives as [x, y].
func (b *tab) point(script string) {
	b.t.Helper()
	if at := value[[2]float64](b, script); b.touch {
		b.do(chromedp.TapXY(at[0], at[1]))
	} else {
		b.do(chromedp.MouseClickXY(at[0], at[1]))
	}
}

// pointAt points at the last of some words on the door's screen.
func (b *tab) pointAt(words string) {
	b.t.Helper()
	b.point(fmt.Sprintf(`{
		const screen = document.getElementById('screen'), box = screen.getBoundingClientRect(), at = screen.textContent.lastIndexOf(%q);
		if (at < 0) throw new Error('not on the screen');
		[box.x + (at %% 81 + 0.5) * box.width / 80, box.y + (Math.floor(at / 81) + 0.5) * box.height / 24];
	}`, words))
}

func (b *tab) button(words string) {
	b.t.Helper()
	b.point(fmt.Sprintf(`{
		const button = [...document.querySelectorAll('a, button')].find(b => b.checkVisibility() && b.textContent === %q);
		const box = button.getBoundingClientRect();
		[box.x + box.width / 2, box.y + box.height / 2];
	}`, words))
}

// signUp goes by keyboard from the lobby to a new empire's dashboard.
func (b *tab) signUp() {
	b.t.Helper()
	b.press("n", "Choose a name")
	b.press("Vega\r"+password+"\r"+password+"\r", "Welcome to the galaxy")
	b.picture("title")
	b.press("\r", "name")
	b.press("Lyrax\b\r", "DYNASTY  Lyra  #")
	b.press("i", "brings the chancellor back")
	b.press("?", "How to rule")
	b.waitFor("Turn 1")
}

func (b *tab) picture(name string) {
	b.t.Helper()
	folder := os.Getenv("GD_PICTURES")
	if folder == "" {
		return
	}
	picture, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
	if err == nil {
		err = os.WriteFile(filepath.Join(folder, b.t.Name()+"-"+name+".png"), picture, 0o666)
	}
	if err != nil {
		b.t.Fatal(err)
	}
}
