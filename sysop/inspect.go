package sysop

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"galacticdynasty/gd/door/dropfile"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs"
	"galacticdynasty/gd/ibbs/gal"
	"galacticdynasty/gd/ibbs/sealed"
)

func inspectCommand() command {
	return command{
		name:     "inspect",
		operands: "FILE",
		summary:  "Explain a dropfile or a packet",
		setup: func(flags *flag.FlagSet) action {
			asJSON := jsonFlag(flags)
			return func(a *app, operands []string) error {
				found, err := a.inspect(operands[0])
				switch {
				case err != nil:
					return err
				case *asJSON:
					return a.printJSON(found.json)
				}
				a.printFacts(found.facts)
				return nil
			}
		},
	}
}

// maxPacket is more than any packet, so that one which is too long is seen to be.
const maxPacket = sealed.MaxData + 1024

// An explanation is a file's content, for a person and for a script.
type explanation struct {
	facts facts
	json  any
}

func (a *app) inspect(path string) (explanation, error) {
	content := readStart(path, maxPacket)
	if !looksLikePacket(path, content) {
		call, err := dropfile.Read(path, 0)
		if err != nil {
			return explanation{}, err
		}
		return explainCall(call, a.now()), nil
	}
	found, err := explainPacket(content)
	if err != nil {
		return found, fmt.Errorf("%s: %w", path, err)
	}
	return found, nil
}

// readStart returns nil for anything but a readable file, and leaves the reason to the dropfile's reader.
func readStart(path string, limit int64) []byte {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return nil
	}
	f, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer f.Close()
	content, _ := io.ReadAll(io.LimitReader(f, limit))
	return content
}

func looksLikePacket(path string, content []byte) bool {
	for _, version := range []string{gal.V9, gal.V10, sealed.Version} {
		if bytes.HasPrefix(content, []byte(version)) {
			return true
		}
	}
	return content != nil && ibbs.IsPacketName(filepath.Base(path), gal.Ext)
}

func explainCall(call *dropfile.Call, now time.Time) explanation {
	const unsaid = "(not in the file)"
	summary := call.Summary(now)
	number := func(n *int) string {
		if n == nil {
			return unsaid
		}
		return fmt.Sprint(*n)
	}
	return explanation{json: summary, facts: facts{
		{"Dropfile", call.Path}, {"Format", string(call.Format)},
		{"Alias", cmp.Or(call.Alias, unsaid)}, {"Real name", cmp.Or(call.RealName, unsaid)},
		{"User number", cmp.Or(call.UserID, unsaid)}, {"Node", number(summary.Node)},
		{"Minutes left", number(summary.MinutesLeft)}, {"ANSI", yesNo(call.ANSI)},
	}}
}

func explainPacket(content []byte) (explanation, error) {
	if bytes.HasPrefix(content, []byte(sealed.Version)) {
		return explainSealed(content)
	}
	p, err := gal.Decode(content)
	if err != nil {
		return explanation{}, fmt.Errorf("%w; %s", err, packetCure(content))
	}
	f := facts{
		{"Packet", fmt.Sprintf("%v (type %d), format %s", p.Type, p.Type, p.Version)},
		{"League", fmt.Sprintf("%d, game id %d", p.League, p.GameID)},
		{"Route", fmt.Sprintf("from node %d to node %d", p.From, p.Dest)},
		{"Created", utcTime(int64(p.Created))},
		{"Turns", fmt.Sprintf("%d a day, %d in protection", p.TurnsPerDay, p.TurnsInProtection)},
	}
	return explanation{json: p, facts: append(f, packetBody(p)...)}, nil
}

func packetCure(content []byte) string {
	_, known := gal.Format(string(content[:min(len(content), 5)]))
	switch {
	case known && len(content) < gal.Size:
		return "if it is not still arriving, ask its sender for it again"
	case known:
		return "it was damaged on the way: see that the mailer sends files as binary"
	case len(content) >= 9:
		return fmt.Sprintf("it may belong to another game, in league %d", binary.BigEndian.Uint32(content[5:]))
	}
	return "it is too short to be a packet"
}

func packetBody(p gal.Packet) facts {
	text := func(raw string) string { return game.CleanLine(gal.ToUTF8(raw), game.MaxLetter) }
	player, victim := text(p.Player), text(p.Victim)
	fleet := game.Classic().Describe(game.Forces{Troops: int64(p.Troops), Generals: int64(p.Generals), Fighters: int64(p.Fighters)})
	switch p.Type {
	case gal.Score:
		return facts{{"Empire", player}, {"Score", game.Commas(int64(p.Score))}}
	case gal.Invasion:
		return facts{{"Attacker", player}, {"Victim", victim}, {"Fleet", fleet}}
	case gal.Result:
		outcomes := map[uint32]string{gal.Defeat: "defeat", gal.Victory: "victory", gal.NotFought: "not fought"}
		f := facts{{"Attacker", player}, {"Victim", victim}, {"Outcome", cmp.Or(outcomes[p.Score], "unknown")}, {"Survivors", fleet}}
		if p.Score == gal.Victory {
			f = append(f, fact{"Plunder", fmt.Sprintf("%d credits, %d food, %d million people", p.PlunderCredits, p.PlunderFood, p.PlunderPeople)})
		}
		return f
	case gal.Message:
		return facts{{"From", player}, {"To", victim}, {"Message", text(p.Message)}}
	case gal.Roster:
		return facts{{"Order", strings.ToLower(victim) + " node " + player}, {"Board", text(p.Message)}}
	case gal.Reset:
		return facts{{"Order", "reset the game"}}
	case gal.NewID:
		return facts{{"Order", "change the game id to " + player}}
	}
	return nil
}

func explainSealed(content []byte) (explanation, error) {
	p, err := sealed.Inspect(content)
	if err != nil {
		return explanation{}, fmt.Errorf("%w; its sender will send again whatever mattered in it", err)
	}
	summary := struct {
		Version string `json:"version"`
		sealed.Frame
		Events  int  `json:"events"`
		Acks    int  `json:"acks"`
		Streams int  `json:"streams"`
		Join    bool `json:"join"`
	}{sealed.Version, p.Frame, len(p.Events), len(p.Acks), len(p.Streams), p.Join != nil}
	f := facts{
		{"Packet", "sealed, format " + sealed.Version + "; the signature was not checked"},
		{"League", fmt.Sprintf("%d, season %d", p.League, p.Season)},
		{"Route", fmt.Sprintf("from node %d to node %d", p.From, p.Dest)},
		{"Created", utcTime(p.Created)},
		{"Records", fmt.Sprintf("events %d, acknowledgements %d, score streams %d", summary.Events, summary.Acks, summary.Streams)},
	}
	if p.Join != nil {
		f = append(f, fact{"Asks to join", "with the key " + p.Join.Key.String()})
	}
	if p.Verdict != nil {
		f = append(f, fact{"Verdict", cmp.Or(game.CleanLine(p.Verdict.Refusal, 200), "admitted")})
	}
	return explanation{json: summary, facts: f}, nil
}

func utcTime(seconds int64) string { return time.Unix(seconds, 0).UTC().Format(time.DateTime) + " UTC" }
