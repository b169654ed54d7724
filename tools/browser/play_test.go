//go:build slow && unix

package browser

import (
	"bytes"
	"image/png"
	"os"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"galacticdynasty/gd/tools/rig"
)

// focusTime is longer than the page takes a click to be only for focus.
const focusTime = 400 * time.Millisecond

const nothingSpills = `document.documentElement.scrollWidth <= innerWidth && document.documentElement.scrollHeight <= innerHeight`

func TestDesktop(t *testing.T) {
	b, board := desktop(t), rig.NewBoard(t, rig.WebTOML)
	server := board.Serve()
	b.open(server.URL, "You have reached")
	b.picture("lobby")
	b.expect(`performance.getEntriesByType('resource').every(file => file.name.startsWith(location.origin))`)
	b.signUp()
	b.expect(`document.cookie === '' && ` + nothingSpills)

	b.do(chromedp.Reload())
	b.waitFor("Welcome back, Vega. Lyra has")
	b.pointAt("Welcome back") // no key is there, so the title must stay, and take the ? as any key
	b.press("?", "[Q]uit")
	b.waitFor("Turn 1")
	b.picture("dashboard")

	// The window comes forward with the press of the button, as when it is clicked from another.
	value[bool](b, `!addEventListener('pointerdown', () => dispatchEvent(new Event('focus')), {capture: true, once: true})`)
	b.pointAt("[Q]uit")
	b.press("?", "How to rule")
	b.press(kb.Escape, "[Q]uit")
	b.do(chromedp.Sleep(focusTime))
	b.pointAt("ptions")
	b.waitFor("Abdicate")
	b.do(chromedp.KeyEvent(kb.Escape))

	// The server is killed, and comes back on the same port.
	board.Edit("gd.toml", "127.0.0.1:0", strings.Trim(strings.TrimPrefix(server.URL, "http:"), "/"))
	_ = server.Cmd.Process.Kill()
	b.waitFor("Calling again")
	b.picture("dropped")
	server = board.Serve()
	b.waitFor("Welcome back, Vega. Lyra has")
	b.press("q", "The call has ended")
	b.picture("ended")
	b.press("\r", "Welcome back")

	b.button("Sign out")
	b.waitFor("You have reached")
	b.button("Standings")
	b.waitFor("Lyra")
	b.picture("standings")
	b.do(chromedp.Evaluate[chromedp.Void](`history.back()`))
	b.waitFor("You have reached")
	b.waitUntil("The call has ended", false)
	b.press("n", "Choose a name")
	_ = server.Cmd.Process.Signal(syscall.SIGTERM)
	b.waitFor("The server is stopping")
}

// insert enters text as a phone's keyboard does, with no key presses.
func (b *tab) insert(text string) {
	b.t.Helper()
	if _, err := chromedp.Call(b.ctx, input.InsertText, input.InsertTextParams{Text: text}); err != nil {
		b.t.Fatal(err)
	}
}

func TestPhone(t *testing.T) {
	const keyboardIsUp = `document.activeElement.id === 'typing'`
	b := phone(t)
	b.open(rig.NewBoard(t, rig.WebTOML).Serve().URL, "You have reached")
	b.picture("lobby")
	b.expect("!(" + keyboardIsUp + ")")
	b.pointAt("New account")
	b.waitFor("Choose a name")
	b.expect(keyboardIsUp)
	b.holdPhone(390, 400) // what a keyboard leaves
	for _, text := range []string{"Vega", password, password} {
		b.insert(text)
		b.picture("typing")
		b.button("Enter")
	}
	b.waitFor("Welcome to the galaxy")
	b.expect("!(" + keyboardIsUp + ")")
	b.holdPhone(390, 720)
	b.pointAt("Enter")
	b.waitFor("name")
	// A word is composed, corrected and accepted, and then loses a letter.
	for _, text := range []string{"Li", "Lyr"} {
		composing := input.ImeSetCompositionParams{Text: text, SelectionStart: int64(len(text)), SelectionEnd: int64(len(text))}
		if _, err := chromedp.Call(b.ctx, input.ImeSetComposition, composing); err != nil {
			t.Fatal(err)
		}
	}
	b.insert("Lyréx")
	b.waitFor("Lyréx")
	value[bool](b, `document.execCommand('delete')`)
	b.button("Enter")
	b.waitFor("Lyré ")
	b.waitFor("Turn 1")
	b.waitFor("know this game")
	b.picture("founded")
	b.pointAt("know this game")
	b.waitFor("brings the chancellor back")
	b.button("? Help")
	b.waitFor("How to rule")
	b.expect(`shown.children.length === 2`) // the keys that the help only speaks of are no buttons
	b.button("Esc")
	b.waitFor("[Q]uit")
	b.picture("dashboard")
	b.expect(nothingSpills)
	b.button("Options")
	b.waitFor("Abdicate")
	b.button("↓") // past the chancellor
	b.button("↓")
	b.button("Enter")
	b.waitFor("This cannot be undone")
	b.button("Esc")
	b.waitUntil("This cannot be undone", false)
	b.holdPhone(780, 360)
	b.picture("landscape")
	b.expect(nothingSpills)
}

func TestPlainText(t *testing.T) {
	b := phone(t)
	b.open(rig.NewBoard(t, rig.WebTOML).Serve().URL, "You have reached")
	b.button("Plain text")
	b.waitFor("Choose, or Q")
	b.press("n\r", "Name:")
	b.press("Vega\r", "Password:")
	b.expect(`answer.type === 'password' && answer.labels[0].textContent.startsWith('Password')`)
	b.press(password+"\r", "Once more: \nEnter")
	b.expect(`answer.type === 'password'`)
	b.press(password+"\r", "Press Enter to play")
	b.press("\r", "name")
	b.press("Lyra\r", "Lyra")
	b.expect(`answer.type === 'text' && log.role === 'log' && !/amber|[\x1b─-▟]/.test(log.textContent)`)
	b.do(chromedp.Reload())
	b.waitFor("Welcome back, Vega")
	b.press("\r", "Command:")
	b.picture("dashboard")
	b.expect(nothingSpills)
}

func TestDemo(t *testing.T) {
	b, home := desktop(t), rig.NewBoard(t, "")
	scratch := t.TempDir()
	home.Env = append(home.Env, "TMPDIR="+scratch)
	server := home.ServeBy("demo", "--web")
	b.do(chromedp.EmulateViewport(1111, 777)) // no whole multiple of the screen
	b.open(server.URL, "Vega Union has")
	b.picture("title")
	b.press("\r", "THE FRONTIER")
	b.picture("map")
	b.passOpening()
	b.picture("dashboard")
	b.expectUnbrokenBanner()
	b.press("mw", "Type to find")
	b.do(chromedp.Sleep(focusTime)) // a click just after the page opens only gives it focus
	b.pointAt("Lyra Compact")       // once for the bar, and again to choose
	b.do(chromedp.Sleep(4 * focusTime))
	b.picture("table")
	b.pointAt("Lyra Compact")
	b.waitFor("sends")
	b.waitFor("Lyra Compact")
	b.press("Привет, ā א", "Привет, ā א")
	b.picture("letter")
	b.pointAt("Ctrl-Z")
	b.waitUntil("Привет", false)
	b.open(server.URL+"scores.html", "Draco Hold")
	_ = server.Cmd.Process.Signal(syscall.SIGINT)
	if err := server.Cmd.Wait(); err != nil {
		t.Error(err)
	}
	if left, _ := os.ReadDir(scratch); len(left) > 0 {
		t.Errorf("the demo left %v", left)
	}
}

// expectUnbrokenBanner looks along the top of the dashboard's blue bar for seams between its cells.
func (b *tab) expectUnbrokenBanner() {
	shot, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
	if err != nil {
		b.t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(shot))
	if err != nil {
		b.t.Fatal(err)
	}
	box := value[[3]int](b, `{ const box = document.getElementById('screen').getBoundingClientRect();
		[box.x + 2, box.x + box.width * 78 / 80, box.y + 1].map(Math.ceil) }`)
	for x := box[0]; x < box[1]; x++ {
		if red, green, blue, _ := picture.At(x, box[2]).RGBA(); red != 0 || green != 0 || blue != 0xAAAA {
			b.t.Fatalf("dot %d of the banner is %v, and not VGA's blue", x, picture.At(x, box[2]))
		}
	}
}
