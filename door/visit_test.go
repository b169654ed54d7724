package door

import (
	"bytes"
	"errors"
	"io"
	"log/slog"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game"
)

func eachRuleset(t *testing.T, test func(t *testing.T, b *board)) {
	for _, rules := range []string{game.ClassicName, game.DynastyName} {
		t.Run(rules, func(t *testing.T) {
			t.Parallel()
			test(t, newBoard(t, "Amber Lantern BBS", "[game]\nrules = \""+rules+"\"\n"))
		})
	}
}

func TestADoubledEnterSpendsNoTurn(t *testing.T) {
	b := classicBoard(t)
	b.grow("Nova", "Vega Union", 10)
	c := b.call("Nova", false).press("\r\r").shows("15 left", "again to end the turn")
	c.press("bt10\r\r").shows("15 left")
	c.press("\r\r").shows("13 left")
	c.press("?\r")
	b.time = b.time.Add(time.Second)
	c.press("\r").shows("12 left")
}

func TestAShieldedTargetIsListedLastWithTheReason(t *testing.T) {
	b := newBoard(t, "Amber Lantern BBS", "[game]\ncomputer_empires = 0\n")
	b.grow("Nova", "Vega Union", 10)
	b.grow("Rex", "Iron Reach", 20)
	b.grow("Kit", "Draco Hold", 10)
	b.edit("Iron Reach", func(e *game.Empire) { e.Shield = e.Day })
	b.call("Nova", false).press("\rai").shows("strength is unknown").press("\x1b[B").shows("Iron Reach was beaten today")
}

func TestTheLightbarReachesEveryAction(t *testing.T) {
	b := classicBoard(t)
	b.grow("Nova", "Vega Union", 10)
	c := b.call("Nova", false).press(" \x1b[C\x1b[C").shows("[Enter] Colonise")
	c.press("\r\x1b[B\r2\r").shows("Colonised 2 food planets", "15 left")
	c.press("\x1b[B\x1b\r").shows("14 left")
}

func TestAdviceIsTakenWithItsKeyAndEnter(t *testing.T) {
	b := classicBoard(t)
	b.grow("Nova", "Vega Union", 10)
	b.edit("Vega Union", func(e *game.Empire) { e.Food, e.Planets.Food = 0, 0 })
	b.call("Nova", false).press(" ").shows("Famine next turn", "press B").press("b\r\r").shows("Bought 98 food")
}

func TestAdviceIsTakenWithOneKey(t *testing.T) {
	b := classicBoard(t)
	b.grow("Nova", "Vega Union", 10)
	b.edit("Vega Union", func(e *game.Empire) { e.People, e.Food = 1300, 5000 })
	c := b.call("Nova", false).press(" ").shows("[K] Colonise 9 urban for 21,300")
	c.press("k").shows("Colonised 9 urban planets for 21,300.").press("k").shows("nothing to suggest")
	if e := b.empire("Vega Union"); e.Planets.Urban != 33 || e.Credits != 101_645-21_300 {
		t.Errorf("%d urban planets and %d credits", e.Planets.Urban, e.Credits)
	}
}

func TestOtherCallersShowOnTheOpenScreen(t *testing.T) {
	b := classicBoard(t)
	vega, iron := b.grow("Nova", "Vega Union", 10), b.grow("Flint", "Iron Reach", 10)
	c := b.call("Nova", false).press(" ")
	if c.poll(); c.Update(ansi.Event{Refresh: true}) != ansi.Idle() {
		t.Error("a poll with nothing new asked for a frame")
	}
	iron.do(game.Write{To: vega.ref, Text: "Yield"})
	c.poll().shows(`Mail from Iron Reach: "Yield"   D to read`, "1 unread")
	c.press("bt12")
	iron.do(game.Attack{Target: vega.ref, Forces: game.Forces{Troops: 5}})
	c.poll().shows("Iron Reach attacked you").press("3\r").shows("Iron Reach attacked you")
	if got := b.empire("Vega Union").Troops; got != 890-5+123 {
		t.Errorf("%d troops after losing 5 and buying 123", got)
	}
	if got := b.empire("Iron Reach").Troops; got != 890-5 {
		t.Errorf("the attacker has %d troops after losing 5", got)
	}
}

func TestMutingAndUnmuting(t *testing.T) {
	b := classicBoard(t)
	vega, iron := b.grow("Nova", "Vega Union", 10), b.grow("Flint", "Iron Reach", 10)
	iron.do(game.Write{To: vega.ref, Text: "first"})
	c := b.call("Nova", false).press(" \rmr\rmy").shows("Iron Reach is muted")
	iron.do(game.Write{To: vega.ref, Text: "second"})
	c.poll().press("mr\rd").shows("Nobody has written").press("\rm\r").shows("hear from Iron Reach again")
	iron.do(game.Write{To: vega.ref, Text: "third"})
	c.poll().shows("third")
}

func TestAnEmpireThatEndsTakesItsScreensAlong(t *testing.T) {
	b := classicBoard(t)
	b.grow("Nova", "Vega Union", 10)
	c := b.call("Nova", false).press(" bt5")
	must(t, b.galaxy.Delete("Vega Union"))
	c.press("\r").shows("Vega Union is no more").press("\r Second Try\r\r").shows("Second Try").press("t")
	must(t, b.galaxy.Reset())
	c.poll().shows("The season is over")
}

func TestIdlenessIsWarnedOfAndEnforced(t *testing.T) {
	b := classicBoard(t)
	c := b.call("Nova", false)
	b.time = b.time.Add(9 * time.Minute)
	c.poll().shows("Are you still there?").press(" ")
	b.time = b.time.Add(9 * time.Minute)
	c.poll().shows("Found your empire")
	b.time = b.time.Add(time.Minute)
	c.poll().shows("idle for too long")
}

func TestTimeIsShownWarnedOfAndEnforced(t *testing.T) {
	b := classicBoard(t)
	b.grow("Nova", "Vega Union", 10)
	c := b.call("Nova", false).press(" ").shows("54 min")
	c.clock.idleLimit = 0
	b.time = b.time.Add(52 * time.Minute)
	c.poll().shows(" 2 min", "nearly up: 2 minutes left")
	b.time = b.time.Add(2 * time.Minute)
	c.poll().shows("Your time is up")

	for _, absurd := range []time.Duration{0, -time.Minute, 32699 * time.Minute} {
		unlimited := newClock(b.now, absurd, 0)
		b.time = b.time.Add(1000 * time.Hour)
		if shown := unlimited.expired() + unlimited.warning() + unlimited.caption(); shown != "" {
			t.Errorf("%v left gave %q", absurd, shown)
		}
	}
}

// play runs a whole visit over a line, and returns each write.
func (b *board) play(o Options, mode ansi.Mode, keys string) (writes, error) {
	var sent writes
	err := Play(b.t.Context(), duplex{strings.NewReader(keys), &sent}, mode, o)
	return sent, err
}

type writes []string

func (w *writes) Write(p []byte) (int, error) {
	*w = append(*w, string(p))
	return len(p), nil
}

func (w writes) String() string { return strings.Join(w, "") }

// busiestDashboard has long figures and bars in every row, and a full box of unread notices.
func busiestDashboard(b *board) *ansi.Canvas {
	const name = "Sixteen Letters!"
	if _, err := b.galaxy.EmpireDetails(name); err != nil {
		b.grow("Magnate", name, 9000)
		b.grow("Scribe", "The Long Writers", 10)
		b.edit(name, func(e *game.Empire) {
			e.Planets = game.Planets{Urban: 2400, Food: 1900, Ore: 1500, Industrial: 1400, Soldier: 1200,
				Research: min(e.Planets.Research, 1300)}
			e.Ship = 70
		})
	}
	c, scribe := b.call("Magnate", false).press(" \x1b"), b.call("Scribe", false)
	for range 6 {
		_, err := scribe.do(game.Write{To: c.empire.Ref(), Text: strings.Repeat("Words. ", 9)})
		must(b.t, err)
	}
	return c.poll().shows("[Q]uit", "unread").frame()
}

func TestByteBudgets(t *testing.T) {
	eachRuleset(t, func(t *testing.T, b *board) {
		b.grow("Nova", "Vega Union", 30)
		sent, err := b.play(b.options("Nova"), ansi.Mode{}, "\x1b[A"+strings.Repeat("\r", 15))
		must(t, err)
		var turns []int
		for _, frame := range sent[2:17] {
			turns = append(turns, len(frame))
		}
		if slices.Sort(turns); turns[7] > 400 || b.empire("Vega Union").TurnsLeft != 0 {
			t.Errorf("15 keys left %d turns, and cost these bytes: %v", b.empire("Vega Union").TurnsLeft, turns)
		}
		for _, charset := range []ansi.Charset{ansi.CP437, ansi.UTF8} {
			if whole := len(rendered(t, busiestDashboard(b), charset)); whole > 3000 {
				t.Errorf("the dashboard costs %d bytes in charset %d", whole, charset)
			}
		}
	})
}

func TestPlainModeIsASCIIAndThePlayersChoiceLasts(t *testing.T) {
	b := classicBoard(t)
	sent, err := b.play(b.options("Zoë"), ansi.Mode{Plain: true}, " \r\r \rcu1\rshqqoduy")
	must(t, err)
	plain, colour, _ := strings.Cut(sent.String(), "\x1b")
	if at := strings.IndexFunc(plain, func(r rune) bool { return r > '~' || r < ' ' && r != '\r' && r != '\n' }); at >= 0 {
		t.Errorf("plain mode sent %q", plain[at:])
	}
	if !strings.Contains(plain, "Colonised 1 urban planet") || !strings.Contains(colour, "┌─") {
		t.Errorf("the visit was %q", sent)
	}
	if sent, _ = b.play(b.options("Zoë"), ansi.Mode{Plain: true}, "q"); !strings.Contains(sent.String(), "Zoë") {
		t.Errorf("the next call was not in UTF-8: %q", sent)
	}
}

func TestTheSysopsArtReplacesOurs(t *testing.T) {
	b := classicBoard(t)
	must(t, os.MkdirAll(b.config.BBS.ArtDir, 0o755))
	must(t, os.WriteFile(filepath.Join(b.config.BBS.ArtDir, "TITLE.ANS"),
		[]byte("\x1b[=255hOur own\x1aSAUCE00"+strings.Repeat(" ", 121)), 0o644))
	sent, err := b.play(b.options("Nova"), ansi.Mode{}, "")
	must(t, err)
	if got := sent.String(); !strings.Contains(got, "Our own") || strings.Contains(got, "SAUCE") || strings.Contains(got, "=255") {
		t.Errorf("the title was %q", got)
	}
}

func TestAPanicIsAnApologyAndALogEntry(t *testing.T) {
	b := classicBoard(t)
	var log bytes.Buffer
	o := b.options("Nova")
	o.Log, o.Config = slog.New(slog.NewTextHandler(&log, nil)), nil
	sent, err := b.play(o, ansi.Mode{}, "")
	if err == nil || !strings.Contains(sent.String(), "Sorry") || strings.Contains(sent.String(), "nil pointer") ||
		!strings.Contains(log.String(), "nil pointer") {
		t.Errorf("ended with %v, sent %q and logged %q", err, sent, log.String())
	}
	if playing, _ := b.galaxy.Playing(); len(playing) > 0 {
		t.Errorf("still playing: %v", playing)
	}
}

func TestABannedCallerIsToldSo(t *testing.T) {
	b := classicBoard(t)
	must(t, b.galaxy.Ban("Nova", true))
	sent, err := b.play(b.options("Nova"), ansi.Mode{Plain: true}, "")
	if err != nil || !strings.Contains(sent.String(), galaxy.ErrBanned.Error()) {
		t.Errorf("ended with %v after %q", err, sent)
	}
}

func TestABanEndsTheCall(t *testing.T) {
	b := classicBoard(t)
	b.grow("Nova", "Vega", 1)
	b.grow("Flint", "Iron Reach", 1)
	nova, flint := b.call("Nova", false).press("\r").poll(), b.call("Flint", false).press("\r").poll()
	must(t, b.connect().Ban("Nova", true))
	b.time = b.time.Add(15 * time.Second)
	nova.poll().poll().shows(galaxy.ErrBanned.Error(), "Farewell")
	flint.poll().poll().lacks("Farewell")
}

func TestAWriteErrorIsAHangUp(t *testing.T) {
	b := classicBoard(t)
	keys, screen := io.Pipe()
	keys.CloseWithError(errors.New("carrier lost"))
	silent, keyboard := io.Pipe()
	defer keyboard.Close()
	must(t, Play(t.Context(), duplex{silent, screen}, ansi.Mode{}, b.options("Nova")))
}

// A monkey at the keys, with the least and the most that an empire can hold, must break no screen and no frame.
func TestAnyKeysWithAnyAmounts(t *testing.T) {
	keys := append(strings.Split("abcdefghiklmnprstuwxy?123 %", ""), "\r", "\r", "\r", "\r", "\r", "\r", "y", "max", "\b",
		"\x1b", "\x1b", "\x1b[A", "\x1b[B", "\x1b[B", "\x1b[U", "\x1b[K", "\x1a", "é")
	eachRuleset(t, func(t *testing.T, b *board) {
		b.grow("Flint", "Iron Reach", 10)
		b.grow("Nova", "Sixteen Letters!", 10)
		dice := rand.New(rand.NewPCG(1, 2))
		for round, amount := range []int64{game.MaxAmount, 0, 5000, 5000} {
			b.edit("Sixteen Letters!", func(e *game.Empire) {
				for item := game.Troops; item <= game.Sprockets; item++ {
					*e.At(item) = amount
				}
				e.Planets.Urban, e.Bank, e.TurnsLeft = amount, -amount, 15
			})
			c := b.call("Nova", round == 3).press(" ")
			for range 400 {
				c.press(keys[dice.IntN(len(keys))])
				frame := c.frame()
				for y := range ansi.Rows {
					if frame.Cell(ansi.Width, y).Rune != ' ' {
						t.Fatalf("row %d spills into column 80:\n%s", y, frame)
					}
				}
			}
		}
	})
}

func TestAnArmadasReportOpensOnlyForOneWhoWaits(t *testing.T) {
	home, away := classicLeague(t)
	home.grow("Nova", "Vega Union", 10)
	away.grow("Halley", "Comet Tail", 1)
	away.mailTo(home)
	c := home.call("Nova", false).press(" acomet\r\r\r\ry")
	home.roundTrip(away)
	c.poll().shows("does not report the defender's side")
	c.press(" \racomet\r\r\r\ry ")
	home.roundTrip(away)
	c.poll().shows("Comet Tail   D to read", "[Q]uit")
}
