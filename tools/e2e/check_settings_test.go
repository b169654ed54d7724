//go:build unix

package e2e

import (
	"os"
	"testing"

	"galacticdynasty/gd/tools/rig"
)

func TestCheckWarnsOfSettingsThatWouldDoNothing(t *testing.T) {
	t.Parallel()
	b := rig.NewBoard(t, "")
	writeProgram(t, b, "post.sh", "#!/bin/sh\n")
	for content, want := range map[string]string{
		"[serve]\nweb = '127.0.0.1:8080'":                    "ok       serve.web: 127.0.0.1:8080",
		"[serve]\nssh = '192.0.2.1:2222'":                    "not an address of this machine", // it is only compared
		"[serve]\nssh = '127.0.0.1:22'\nproxy = '127.0.0.1'": "does nothing without serve.web",
		"[bbs]\non_event = ['./post.sh', '>', 'log']":        "no shell runs it",
		"[league]\nname = 'Amber Lantern'":                   "goes under [bbs]",
	} {
		b.Write("gd.toml", content)
		sysopSays(t, b, 0, []string{"check"}, want)
	}
}

func TestCheckWarnsOfDilemmasThatAreNotRead(t *testing.T) {
	t.Parallel()
	b := rig.NewBoard(t, "[bbs]\n")
	const toll = `[our-toll]
title = "The toll"
speaker = "treasurer"
when = ["flag misspelt"]
text = "They want a toll."
default = 1
answer = [{label = "Pay", effects = ["credits -9%"], after = "Paid."}, {label = "Swim", effects = ["ore -9%"], after = "Wet."}]
`
	b.Write("dilemmas.toml", toll)
	sysopSays(t, b, 0, []string{"check"}, "dilemmas.toml is not read")
	if err := os.Mkdir(b.Path("dilemmas"), 0o777); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"ours.toml", "ours.toml.bak", "more.txt"} {
		b.Write("dilemmas/"+name, toll)
	}
	sysopSays(t, b, 0, []string{"check"}, "more.txt adds no dilemma", "flag misspelt, which no answer sets", "2 warnings")
}

func TestCheckGivesTheLineOfASettingThatFailsWhenTried(t *testing.T) {
	t.Parallel()
	b := rig.NewBoard(t, `[bbs]
on_event = ["./absent.sh"]
bulletin_dir = "gd.toml"
[league]
enabled = true
number = 21
node = 2
default_outbox = 'C:\bbs\out'
[[league.link]]
node = 2
outbox = "own"
[[league.link]]
flow_file = "absent/00010064.clo"
node = 1
[[league.link]]
node = 3
outbox = "three"
[[league.link]]
node = 4
`)
	sysopSays(t, b, 1, []string{"check"},
		"gd.toml, line 2: bbs.on_event cannot be run",
		"gd.toml, line 3: bbs.bulletin_dir",
		"gd.toml, line 8: league.default_outbox is the Windows path",
		"gd.toml, line 13: the folder of node 1's flow_file",
		"gd.toml, line 17: the outbox of node 3",
		"PROBLEM  league.inbox") // a default, which has no line
}
