//go:build slow && unix

package browser

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"galacticdynasty/gd/tools/rig"
)

func TestThePagesTerminalAgreesWithTheRigsHoweverTheBytesAreCut(t *testing.T) {
	b, site := desktop(t), rig.NewBoard(t, rig.WebTOML).Serve().URL
	socket, _, err := websocket.Dial(t.Context(), site+"play", &websocket.DialOptions{HTTPHeader: http.Header{"Origin": {site}}})
	if err != nil {
		t.Fatal(err)
	}
	call := rig.OverWebSocket(t, socket)
	call.SignUp("Vega", password)
	call.Found("Lyra")
	call.EndTurn(2)
	call.Press("o", "Abdicate")
	sent, reference := call.Raw(), rig.Terminal{UTF8: true}
	reference.Feed(sent)

	b.open(site, "You have reached")
	for _, size := range []int{1, 3, 7, len(sent)} {
		got := value[string](b, fmt.Sprintf(`import('./page/terminal.js').then(({Terminal}) => {
			const terminal = new Terminal(), sent = %s, size = %d;
			for (let at = 0; at < sent.length; at += size) terminal.write(sent.slice(at, at + size));
			return terminal.rows.map((_, y) => terminal.line(y).trimEnd()).join('\n');
		})`, must(json.Marshal(string(sent))), size))
		if want := reference.Text(); strings.TrimSpace(got) != strings.TrimSpace(want) {
			t.Errorf("in pieces of %d the page has:\n%s\nand not:\n%s", size, got, want)
		}
	}

	// Seeded rubbish leaves a screen of the right shape.
	b.expect(`Promise.all([import('./page/terminal.js'), import('./page/keys.js')]).then(([{Terminal}, {shownKeys, tableKeys}]) => {
		const terminal = new Terminal(), pieces = ['\x1b', '\x1b[', '\x1b[1;33m', '\x1b[0;36m', '999', ...'[]?;019ABCDHJKmhl\r\n ╔╚😀'];
		for (let i = 0, seed = 1; i < 200000; i++) {
			terminal.write(pieces[(seed = seed * 48271 % 2147483647) % pieces.length]);
			if (i % 100 === 0) shownKeys(terminal), tableKeys(terminal, i % 24);
		}
		return terminal.rows.length === 24 && terminal.rows.every((_, y) => terminal.line(y).length === 80);
	})`)
}
