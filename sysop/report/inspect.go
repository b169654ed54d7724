package report

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"galacticdynasty/gd/door/dropfile"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
	"galacticdynasty/gd/ibbs"
	"galacticdynasty/gd/ibbs/gal"
	"galacticdynasty/gd/ibbs/sealed"
)

// maxPacket is how much of a file is read. It exceeds the longest valid packet, so that an overlong one is noticed.
const maxPacket = sealed.MaxData + 1024

// An Explanation is a file's content, for a person and for a script.
type Explanation struct {
	Facts Facts
	JSON  any
}

// Inspect explains a packet, a dropfile, or the dropfile in a folder.
func Inspect(path string, now time.Time) (Explanation, error) {
	content, err := readStart(path)
	if err != nil {
		return Explanation{}, fmt.Errorf("%w; name a dropfile or a packet that this user can read", err)
	}
	if looksLikePacket(path, content) {
		found, err := explainPacket(content)
		if err != nil {
			return found, fmt.Errorf("%s: %w", path, err)
		}
		return found, nil
	}
	call, err := dropfile.Read(path, 0)
	if err != nil {
		return Explanation{}, err
	}
	return explainCall(call, now), nil
}

// readStart returns nil for what only the dropfile's reader can make sense of:
// a folder, or a dropfile whose name is in another letter case.
func readStart(path string) ([]byte, error) {
	info, err := os.Stat(path)
	if err != nil && ibbs.IsPacketName(filepath.Base(path), gal.Ext) {
		return nil, err
	}
	if err != nil || !info.Mode().IsRegular() {
		return nil, nil
	}
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return io.ReadAll(io.LimitReader(f, maxPacket))
}

func looksLikePacket(path string, content []byte) bool {
	for _, version := range []string{gal.V9, gal.V10, sealed.Version} {
		if bytes.HasPrefix(content, []byte(version)) {
			return true
		}
	}
	return content != nil && ibbs.IsPacketName(filepath.Base(path), gal.Ext)
}

func explainCall(call *dropfile.Call, now time.Time) Explanation {
	const unsaid = "(not in the file)"
	summary := call.Summary(now)
	number := func(n *int) string {
		if n == nil {
			return unsaid
		}
		return fmt.Sprint(*n)
	}
	return Explanation{JSON: summary, Facts: Facts{
		{"Dropfile", call.Path}, {"Format", string(call.Format)},
		{"Alias", cmp.Or(call.Alias, unsaid)}, {"Real name", cmp.Or(call.RealName, unsaid)},
		{"User number", cmp.Or(call.UserID, unsaid)}, {"Node", number(summary.Node)},
		{"Minutes left", number(summary.MinutesLeft)}, {"ANSI", yesNo(call.ANSI)},
	}}
}

func explainPacket(content []byte) (Explanation, error) {
	if bytes.HasPrefix(content, []byte(sealed.Version)) {
		return explainSealed(content)
	}
	p, err := gal.Decode(content)
	if err != nil {
		return Explanation{}, fmt.Errorf("%w; %s", err, packetCure(content))
	}
	f := Facts{
		{"Packet", fmt.Sprintf("%v (type %d), format %s", p.Type, p.Type, p.Version)},
		{"League", fmt.Sprintf("%d, game id %d", p.League, p.GameID)},
		{"Route", fmt.Sprintf("from node %d to node %d", p.From, p.Dest)},
		{"Created", utcTime(int64(p.Created))},
		{"Turns", fmt.Sprintf("%d a day, %d in protection", p.TurnsPerDay, p.TurnsInProtection)},
	}
	return Explanation{JSON: p, Facts: append(f, packetBody(p)...)}, nil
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

func packetBody(p gal.Packet) Facts {
	decoded := func(raw string) string { return OneLine(gal.ToUTF8(raw)) }
	player, victim := decoded(p.Player), decoded(p.Victim)
	fleet := game.Classic().Describe(game.Forces{Troops: int64(p.Troops), Generals: int64(p.Generals),
		Fighters: int64(p.Fighters)})
	switch p.Type {
	case gal.Score:
		return Facts{{"Empire", player}, {"Score", text.Commas(int64(p.Score))}}
	case gal.Invasion:
		return Facts{{"Attacker", player}, {"Victim", victim}, {"Fleet", fleet}}
	case gal.Result:
		outcomes := map[uint32]string{gal.Defeat: "defeat", gal.Victory: "victory", gal.NotFought: "not fought"}
		f := Facts{{"Attacker", player}, {"Victim", victim}, {"Outcome", cmp.Or(outcomes[p.Score], "unknown")},
			{"Survivors", fleet}}
		if p.Score == gal.Victory {
			f = append(f, Fact{"Plunder",
				fmt.Sprintf("%d credits, %d food, %d million people", p.PlunderCredits, p.PlunderFood, p.PlunderPeople)})
		}
		return f
	case gal.Message:
		return Facts{{"From", player}, {"To", victim}, {"Message", decoded(p.Message)}}
	case gal.Roster:
		return Facts{{"Order", strings.ToLower(victim) + " node " + player}, {"Board", decoded(p.Message)}}
	case gal.Reset:
		return Facts{{"Order", "reset the game"}}
	case gal.NewID:
		return Facts{{"Order", "change the game id to " + player}}
	}
	return nil
}

func explainSealed(content []byte) (Explanation, error) {
	p, err := sealed.Inspect(content)
	if err != nil {
		return Explanation{}, fmt.Errorf("%w; its sender will send again whatever mattered in it", err)
	}
	summary := struct {
		Version string `json:"version"`
		sealed.Frame
		Events  int  `json:"events"`
		Acks    int  `json:"acks"`
		Streams int  `json:"streams"`
		Join    bool `json:"join"`
	}{sealed.Version, p.Frame, len(p.Events), len(p.Acks), len(p.Streams), p.Join != nil}
	f := Facts{
		{"Packet", "sealed, format " + sealed.Version + "; the signature was not checked"},
		{"League", fmt.Sprintf("%d, season %d", p.League, p.Season)},
		{"Route", fmt.Sprintf("from node %d to node %d", p.From, p.Dest)},
		{"Created", utcTime(p.Created)},
		{"Records", fmt.Sprintf("events %d, acknowledgements %d, score streams %d", summary.Events,
			summary.Acks, summary.Streams)},
	}
	if p.Join != nil {
		f = append(f, Fact{"Asks to join", "with the key " + p.Join.Key.String()})
	}
	if p.Verdict != nil {
		f = append(f, Fact{"Verdict", cmp.Or(text.CleanLine(p.Verdict.Refusal, 200), "admitted")})
	}
	return Explanation{JSON: summary, Facts: f}, nil
}

func utcTime(seconds int64) string { return time.Unix(seconds, 0).UTC().Format(time.DateTime) + " UTC" }

func yesNo(b bool) string {
	if b {
		return "yes"
	}
	return "no"
}
