//go:build unix

package e2e

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"galacticdynasty/gd/data/datatest"
	"galacticdynasty/gd/tools/rig"
)

type event struct{ ID, Kind, Text, Cause string }

// takeEvent is a hook that works.
const takeEvent = "cat >> taken"

func hookedBoard(t *testing.T, script, more string) *rig.Board {
	b := rig.NewBoard(t, "[bbs]\non_event = ['./post.sh']\n"+more+"\n[game]\n"+sealedGame+"\n")
	setHook(t, b, script)
	b.Write("taken", "")
	t.Cleanup(func() { awaitBackground(t, b) })
	return b
}

// awaitBackground keeps a "gd hook" that the game has started from writing to a folder that is being removed.
func awaitBackground(t *testing.T, b *rig.Board) {
	rig.Eventually(t, "gd hook to end", func() bool {
		lines, _ := filepath.Glob("/proc/[0-9]*/cmdline")
		return !slices.ContainsFunc(lines, func(path string) bool {
			line, _ := os.ReadFile(path)
			return strings.Contains(string(line), b.Path("gd.toml"))
		})
	})
}

func setHook(t *testing.T, b *rig.Board, script string) {
	writeProgram(t, b, "post.sh", "#!/bin/sh\n"+script+"\n")
}

// writeProgram has another process write the file. If this one did, a test that forks meanwhile would keep it busy.
func writeProgram(t *testing.T, b *rig.Board, name, content string) {
	cmd := exec.Command("sh", "-c", `cat > "$0.new" && chmod +x "$0.new" && mv "$0.new" "$0"`, b.Path(name))
	cmd.Stdin = strings.NewReader(content)
	sysopMust(t, cmd.Run())
}

func taken(t *testing.T, b *rig.Board) (events []event) {
	for line := range strings.Lines(b.Read("taken")) {
		var e event
		sysopMust(t, json.Unmarshal([]byte(line), &e))
		events = append(events, e)
	}
	return events
}

// awaitPID reads the number that a hook has written.
func awaitPID(t *testing.T, b *rig.Board, name string) (pid int) {
	rig.Eventually(t, "the hook to start", func() bool {
		content, _ := os.ReadFile(b.Path(name))
		pid, _ = strconv.Atoi(strings.TrimSpace(string(content)))
		return pid > 0
	})
	return pid
}

func hasEnded(pid int) bool {
	stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	return syscall.Kill(pid, 0) != nil || strings.Contains(string(stat), ") Z ")
}

func TestABrokenHookSaysWhyAndThenGetsEverythingInOrder(t *testing.T) {
	t.Parallel()
	b := hookedBoard(t, "echo the chat is down >&2; exit 7", "")
	b.Edit("gd.toml", "on_event", "#on_event")
	b.Run("announce", "history")
	past := rig.JSON[[]event](b, "news", "--json")
	b.Edit("gd.toml", "#on_event", "on_event")

	b.Run("announce", "one")
	sysopSays(t, b, 1, sysopWords("hook"), "the chat is down", "1 event waits", "--skip")
	b.Clock.Advance(24 * time.Hour)
	b.Run("reset", "--yes")
	sysopSees(t, b.Try("maint").Stderr, "bbs.on_event has failed since 2030-01-15")
	sysopSays(t, b, 1, sysopWords("check"), "exit status 7", "the chat is down", "run gd hook")
	sysopSays(t, b, 0, sysopWords("league status"), "the chat is down")
	if n := strings.Count(b.Run("log"), "the chat is down"); n != 1 {
		t.Errorf("the log has the failure %d times", n)
	}

	want := rig.JSON[[]event](b, "news", "--json", "--since", past[len(past)-1].ID)
	setHook(t, b, takeEvent)
	b.Run("maint")
	b.Run("hook")
	if got := taken(t, b); !slices.Equal(got, want) || got[0].Text != "The sysop announces: one" || got[len(got)-1].Kind != "season_began" {
		t.Errorf("the hook took %v, and the news has %v", got, want)
	}
	sysopSays(t, b, 0, sysopWords("check"), "Ready for callers.")
	sysopSays(t, b, 1, sysopWords("news --since 123"), "no event \"123\"", "gd news --all")
}

func TestAnEventThatTheHookCannotTakeCanBeSkipped(t *testing.T) {
	t.Parallel()
	b := hookedBoard(t, "grep -v poison >> taken", "")
	b.Run("announce", "poison")
	b.Run("announce", "wine")
	sysopSays(t, b, 0, sysopWords("hook --skip"), "Skipped: The sysop announces: poison")
	if got := taken(t, b); len(got) != 1 || !strings.HasSuffix(got[0].Text, "wine") {
		t.Errorf("the hook took %v", got)
	}
}

func TestAHungHookHoldsUpNobodyAndSurvivesAKill(t *testing.T) {
	t.Parallel()
	b := hookedBoard(t, "sleep 600 & echo $! > child; echo $PPID > runner; wait", "on_event_seconds = 600")
	c := b.Join(rig.Caller{Alias: "Vega", Via: rig.Socket}, "Vega Union")
	runner, child := awaitPID(t, b, "runner"), awaitPID(t, b, "child") // while the caller is still on
	t.Cleanup(func() {
		if t.Failed() {
			_ = syscall.Kill(runner, syscall.SIGTERM)
		}
	})
	for _, pid := range []int{runner, child} {
		files, _ := filepath.Glob(fmt.Sprintf("/proc/%d/fd/*", pid))
		for _, file := range files {
			if target, _ := os.Readlink(file); strings.HasPrefix(target, "socket:") {
				t.Errorf("process %d holds the caller's line as %s", pid, file)
			}
		}
	}
	c.Leave()
	b.Run("announce", "later")
	b.Run("maint")
	if awaitPID(t, b, "child") != child || hasEnded(child) {
		t.Fatal("the hook was run twice at once, or was waited for")
	}

	setHook(t, b, takeEvent)
	sysopMust(t, syscall.Kill(runner, syscall.SIGKILL))
	b.Run("hook")
	rig.Eventually(t, "the killed run's child to end", func() bool { return hasEnded(child) })
	if got := taken(t, b); len(got) != 2 || got[0].Kind != "founded" || got[1].Kind != "announcement" {
		t.Errorf("the hook took %v", got)
	}
}

func TestTheHooksTimeLimitEndsItsChildren(t *testing.T) {
	t.Parallel()
	b := hookedBoard(t, "trap '' TERM; sleep 600 & echo $! >> child; wait", "on_event_seconds = 1")
	sysopSays(t, b, 1, sysopWords("hook --test"), "was stopped after 1 second", "on_event_seconds")
	if _, err := os.Stat(b.Path("child")); err == nil { // a busy machine may not have got so far
		child := awaitPID(t, b, "child")
		rig.Eventually(t, "the child to end", func() bool { return hasEnded(child) })
	}
}

func TestManyProcessesRunOneHookAtATime(t *testing.T) {
	t.Parallel()
	b := hookedBoard(t, "mkdir busy || touch overlapped; "+takeEvent+"; rmdir busy", "")
	b.Run("maint")
	var all sync.WaitGroup
	for i := range 8 {
		all.Go(func() { b.Try("announce", fmt.Sprint(i)) })
	}
	all.Wait()
	rig.Eventually(t, "every event to go out unasked", func() bool { return strings.Count(b.Read("taken"), "\n") >= 8 })
	want := rig.JSON[[]event](b, "news", "--json")
	if _, err := os.Stat(b.Path("overlapped")); err == nil || !slices.Equal(taken(t, b), want[len(want)-8:]) {
		t.Errorf("the hook took %v, and the news has %v; overlap: %v", taken(t, b), want, err == nil)
	}
}

func TestEachTroubleIsOneEvent(t *testing.T) {
	t.Parallel()
	l := rig.NewSealedLeague(t, 2, sealedGame)
	b := l.Node(1)
	b.Found("Vega", "Vega Union")
	l.Node(2).Run("announce", "nothing")
	l.Node(2).Found("Lyra", "Lyra Compact")
	l.Node(2).Maint()
	packet := l.Node(2).Files("out1")[0]
	content, err := os.ReadFile(packet)
	sysopMust(t, err)
	content[len(content)-1]++
	b.Write("in/"+filepath.Base(packet), string(content))
	sysopMust(t, datatest.Exec(b.Path("save"), `UPDATE empires SET state = substr(state, 9)`))
	for _, days := range []time.Duration{0, 5, 5, 1, 400, 0} {
		l.Clock.Advance(days * 24 * time.Hour)
		b.Try("maint")
	}
	var causes []string
	for _, e := range rig.JSON[[]event](b, "news", "--json", "--all") {
		if e.Kind == "trouble" {
			causes = append(causes, e.Cause)
		}
	}
	if want := []string{"set_aside", "damage", "silence", "clock"}; !slices.Equal(causes, want) {
		t.Errorf("the troubles are %v, not %v", causes, want)
	}
}

func TestTheHookHearsOnceOfADatabaseThatWillNotOpen(t *testing.T) {
	t.Parallel()
	b := hookedBoard(t, takeEvent, "")
	b.Run("maint")
	b.Write("save/gd.db", strings.Repeat("rubbish ", 1000))
	for range 2 {
		sysopSays(t, b, 1, sysopWords("maint"), "is damaged")
	}
	rig.Eventually(t, "the alarm", func() bool { return b.Read("save/hook.alarm") == "" })
	if got := taken(t, b); len(got) != 1 || got[0].Cause != "damage" || !strings.Contains(got[0].Text, "gd restore") {
		t.Errorf("the hook took %v", got)
	}
}

func TestCheckExplainsAHookAsSysopsMistypeIt(t *testing.T) {
	t.Parallel()
	b := rig.NewBoard(t, "")
	b.Write("plain.sh", "#!/bin/sh\n")
	for name, content := range map[string]string{"post.sh": "#!/bin/sh\n", "my post.sh": "#!/bin/sh\n", "dos.sh": "#!/bin/sh\r\n",
		"bare.sh": "cat\n", "lost.sh": "#!/no/such/python\n"} {
		writeProgram(t, b, name, content)
	}
	const fine = "gd hook --test tries it"
	for value, want := range map[string]string{
		`["./post.sh", "a b", '\d']`: fine, `"./post.sh"`: fine, `"post.sh"`: fine, `["my post.sh"]`: fine, `["sh", "x"]`: fine,
		`[]`:                  "Ready for callers",
		`"./post.sh --quiet"`: "give each its own quotes",
		`["sh post.sh"]`:      "give each its own quotes",
		`./post.sh`:           `like on_event = ["./post.sh"`,
		`["./post.sh", 7]`:    "has 7; write the program",
		`""`:                  "is empty",
		`["~/post.sh"]`:       "write the full path",
		`["./gone.sh"]`:       "there is no file",
		`["gone.sh"]`:         "PATH",
		`["./"]`:              "is a folder",
		`["plain.sh"]`:        "chmod +x",
		`["dos.sh"]`:          "Windows line ends",
		`["bare.sh"]`:         "#!/bin/sh",
		`["lost.sh"]`:         "names /no/such/python",
		`["C:\temp\new.bat"]`: `write 'C:\temp\new.bat' in single quotes`,
		`['.\post.sh']`:       "is a Windows path",
	} {
		b.Write("gd.toml", "[bbs]\non_event = "+value+"\n")
		if got := b.Try("check").String(); !strings.Contains(got, want) {
			t.Errorf("on_event = %s does not give %q:\n%s", value, want, got)
		}
	}
}

// manualsExample returns the block of code in docs/publishing.md that has some words.
func manualsExample(t *testing.T, words string) string {
	page, err := os.ReadFile(filepath.Join(rig.Root(), "docs", "publishing.md"))
	sysopMust(t, err)
	for i, block := range strings.Split(string(page), "```") {
		if _, code, _ := strings.Cut(strings.ReplaceAll(block, "\n   ", "\n"), "\n"); i%2 == 1 && strings.Contains(code, words) {
			return code
		}
	}
	t.Fatalf("no example has %q", words)
	return ""
}

func TestTheManualsScriptsPostTheNews(t *testing.T) {
	t.Parallel()
	for _, tool := range []string{"curl", "jq"} {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skip("the examples need " + tool)
		}
	}
	posts := make(chan string, 100)
	chat := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		posts <- string(body)
	}))
	defer chat.Close()
	b := rig.NewBoard(t, strings.Replace(manualsExample(t, "on_event"), "https://chat.example.org/webhook", chat.URL, 1)+
		"[game]\n"+sealedGame+"\n")
	defer awaitBackground(t, b)
	writeProgram(t, b, "post.sh", manualsExample(t, "curl"))
	writeProgram(t, b, "digest.sh", manualsExample(t, "digest.txt"))
	digest := func() string {
		cmd := exec.Command(b.Path("digest.sh"))
		cmd.Dir, cmd.Env = b.Dir, append(b.Command().Env, "PATH="+filepath.Dir(rig.Binary())+":"+os.Getenv("PATH"))
		if output, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, output)
		}
		return b.Read("digest.txt")
	}
	b.Run("hook", "--test")
	digest()
	b.Found("Vega", "Vega Union")
	sysopSees(t, digest(), "Vega Union claims")
	b.Run("announce", "|04@CLS@ %UN is 5% ahead")
	sysopSees(t, digest(), "_04_CLS_ _UN is 5% ahead")
	b.Clock.Advance(4 * 24 * time.Hour)
	b.Run("reset", "--yes")
	b.Run("hook")
	if got := digest(); strings.Contains(got, "Vega Union claims") || !strings.Contains(got, "won the last season") || digest()+digest() != "" {
		t.Errorf("the second digest is %q, and later ones should be empty", got)
	}

	var all string
	for len(posts) > 0 {
		all += <-posts + "\n"
	}
	for _, want := range []string{`{"content":"This is a test`, `{"content":"Night 1 on`, `{"content":"Vega Union of My BBS won`} {
		sysopSees(t, all, want)
	}
	if strings.Contains(all, "claims its place") {
		t.Errorf("the script posted what it should pass over:\n%s", all)
	}
}
