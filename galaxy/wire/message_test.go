package wire

import (
	"encoding/hex"
	"os"
	"strings"
	"testing"

	"galacticdynasty/gd/game"
)

func got[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func equal[T comparable](t *testing.T, what string, have, want T) {
	t.Helper()
	if have != want {
		t.Errorf("%s: got %+v, want %+v", what, have, want)
	}
}

// frozenMessages returns event bodies by the name of their kind.
func frozenMessages() map[string][]byte {
	bodies := map[string][]byte{}
	for line := range strings.Lines(string(got(os.ReadFile("testdata/messages.txt")))) {
		kind, body, _ := strings.Cut(strings.TrimSpace(line), " ")
		bodies[kind] = got(hex.DecodeString(body))
	}
	return bodies
}

// A field that is renamed or dropped is lost on the way through.
func TestSealedMessagesKeepTheirWireNames(t *testing.T) {
	bodies := frozenMessages()
	equal(t, "kinds with a frozen encoding", len(bodies), len(game.BodyTypes()))
	for kind, body := range bodies {
		m := got(MessageOf(body, 2, 0))
		equal(t, "key", game.KeyOf(m.Body), kind)
		equal(t, kind, hex.EncodeToString(got(BodyOf(m))), hex.EncodeToString(body))
		equal(t, kind+" is a question", Ticket(m) != "", kind == "invasion" || kind == "probe" || kind == "cargo")
	}
}

func TestPlansAndPosturesKeepTheirWireNamesAndValues(t *testing.T) {
	for want, body := range map[string]game.Body{
		"\x64plan\x03":    &game.Invasion{Plan: game.Prowl},
		"\x64plan\x01":    &game.Result{Plan: game.Storm},
		"\x67posture\x01": &game.Result{Posture: game.Wall},
		"\x65feint\xf5":   &game.Result{Feint: true},
		"\x67posture\x03": &game.Findings{Posture: game.Burrow},
	} {
		if encoded := string(got(BodyOf(game.Message{Body: body}))); !strings.Contains(encoded, want) {
			t.Errorf("no %q in %q", want, encoded)
		}
	}
}

func TestAMessageOfAnUnknownKindHasNoBody(t *testing.T) {
	later := strings.Replace(string(frozenMessages()["invasion"]), "invasion", "blockade", 1)
	m := got(MessageOf([]byte(later), 2, 0))
	_, err := (&game.State{}).Receive(m, nil, m.Sent)
	equal(t, "received", err, game.ErrUnknownMessage)
	equal(t, "ticket", Ticket(m)+Settles(m), "")
}

// Whatever a member signs, the rules neither panic nor leave an amount out of range.
func FuzzSealedMessage(f *testing.F) {
	for _, body := range frozenMessages() {
		f.Add(body)
	}
	f.Fuzz(func(t *testing.T, body []byte) {
		m, err := MessageOf(body, 2, 0)
		if err != nil {
			return
		}
		rules := game.Dynasty()
		rules.Postures = game.DynastyPostures()
		rules.TurnsInProtection = 0
		state := game.State{Rules: rules, Board: &game.BoardState{}, Empires: &game.Roster{}, League: &game.League{}}
		e := &game.Empire{Name: "a", Holdings: rules.Start}
		for _, errand := range []game.Errand{game.ToBattle, game.ToSpy, game.ToAid, game.ToSell} {
			forces := game.Forces{Troops: 9, Generals: 9, Fighters: 9, Stations: 9, Spies: 9}
			e.Fleets = append(e.Fleets, game.Fleet{ID: 1, Target: m.From, Errand: errand, Forces: forces})
		}
		state.Empires.Add(e)
		fx, _ := state.Receive(m, game.NewDice(1, 1), m.Sent)
		for item := game.Troops; item <= game.Sprockets; item++ {
			if n := *e.At(item); n != game.Clamp(n) {
				t.Fatalf("item %d became %d", item, n)
			}
		}
		for _, reply := range fx.Outbound {
			got(BodyOf(reply))
		}
	})
}
