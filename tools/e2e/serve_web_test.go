//go:build unix

package e2e

import (
	"io"
	"net/http"
	"strings"
	"testing"

	"galacticdynasty/gd/tools/rig"
)

func TestWithNoAddressTheServerTakesOnlyThisMachinesBrowser(t *testing.T) {
	t.Parallel()
	b := rig.NewBoard(t, "[bbs]\nbulletin_dir = \"bulletins\"\n")
	b.Found("Vega", "Lyra <i>")
	b.Run("maint")
	server := b.Serve()
	if !strings.HasPrefix(server.URL, "http://127.0.0.1:") || server.SSH+server.RLogin != "" {
		t.Fatalf("gd serve printed:\n%s", server.Output)
	}
	answer, err := http.Get(server.URL + "scores.html")
	if err != nil {
		t.Fatal(err)
	}
	defer answer.Body.Close()
	page, _ := io.ReadAll(answer.Body)
	mustMention(t, string(page), "Lyra &lt;i&gt;", `href="./">Play in your browser`)
	standings, _, _ := strings.Cut(string(page), `<section id="join">`)
	if written := b.Read("bulletins/scores.html"); !strings.HasPrefix(written, standings) || strings.Contains(written, `href="./"`) {
		t.Errorf("the served page is:\n%s\nand the bulletin:\n%s", page, written)
	}
}

func TestABadProxyIsExplained(t *testing.T) {
	t.Parallel()
	for proxy, cure := range map[string]string{"localhost": "IP address", "127.0.0.1:443": "no port", "0.0.0.0/0": "every caller"} {
		b := rig.NewBoard(t, rig.WebTOML+"proxy = \""+proxy+"\"\n")
		mustMention(t, b.Try("serve").Stderr, "serve.proxy", cure)
	}
}
