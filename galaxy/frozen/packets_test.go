package frozen

import (
	"encoding/json"
	"fmt"
	"testing"

	"galacticdynasty/gd/data"
	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/galaxy/wire"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/sealed"
)

// frozenMail is packets of the league whose boards were frozen.
type frozenMail struct {
	// Keys are the boards' private keys, by node. They were made for this league alone.
	Keys map[int]sealed.PrivateKey `json:"keys"`
	// Invitation was open when the boards were frozen.
	Invitation string         `json:"invitation"`
	Packets    []frozenPacket `json:"packets"`
}

type frozenPacket struct {
	// InFlight marks one that had been sent to a frozen board, and had not arrived.
	InFlight bool   `json:"in_flight,omitempty"`
	Bytes    []byte `json:"bytes"`
	// Reading is what its own release made of it.
	Reading json.RawMessage `json:"reading"`
}

func TestPacketsOfEveryReleaseAreReadWhole(t *testing.T) {
	t.Parallel()
	for _, version := range named(t, "-packets.json") {
		mail := load[frozenMail](t, version+"-packets")
		Equal(t, "whether "+version+" has packets", len(mail.Packets) > 0, true)
		for i, p := range mail.Packets {
			Equal(t, fmt.Sprint("lost from packet ", i, " of ", version), lacks(tree(p.Reading), tree(mail.read(t, p.Bytes)), ""), "")
		}
	}
}

// read checks a packet's signature, and decodes it down to the innermost body.
func (m frozenMail) read(t *testing.T, packet []byte) []byte {
	t.Helper()
	p := Got(sealed.Inspect(packet))
	if sealed.IsJoin(packet) {
		Got(sealed.OpenJoin(packet))
	} else if err := sealed.Verify(packet, m.Keys[p.From].Public()); err != nil {
		t.Fatal(err)
	}
	Equal(t, "records of unknown types", len(p.Other), 0)
	var events, streams []part
	for _, e := range p.Events {
		events = append(events, m.event(p.Frame, e))
	}
	for _, s := range p.Streams {
		var standings []game.Standing
		for _, entry := range s.Entries {
			standing, _ := wire.StandingOf(p.From, entry)
			standings = append(standings, standing)
		}
		streams = append(streams, part{"about": s.About, "live": s.Live, "standings": standings, "disclosure": wire.DisclosureOf(s)})
	}
	return Got(json.Marshal(part{"frame": p.Frame, "join": p.Join, "verdict": p.Verdict, "echo": p.Echo, "status": p.Status,
		"acks": p.Acks, "events": events, "streams": streams}))
}

func (m frozenMail) event(f sealed.Frame, e sealed.Event) part {
	read := part{"id": e.ID, "kind": e.Kind, "question": e.Question, "answers": e.Answers, "stamp": e.Stamp}
	if len(e.Memo) > 0 {
		read["memo"] = decoded[game.Sortie](sealed.Unmarshal, e.Memo)
	}
	if len(e.Body) > 0 {
		read[fmt.Sprint("body_", e.Kind)] = m.body(f, e)
	}
	return read
}

func (m frozenMail) body(f sealed.Frame, e sealed.Event) any {
	switch e.Kind {
	case sealed.KindGame:
		message := Got(wire.MessageOf(e.Body, f.From, f.Dest))
		return part{"from": message.From, "to": message.To, "sent": message.Sent, game.KeyOf(message.Body): message.Body}
	case sealed.KindCharter:
		return m.charter(e.Body)
	case sealed.KindRecall:
		return decoded[sealed.Recall](sealed.Unmarshal, e.Body)
	case sealed.KindReplay:
		return decoded[sealed.Replay](sealed.Unmarshal, e.Body)
	case sealed.KindReport:
		r := decoded[wire.Report](sealed.Unpack, e.Body)
		var open []data.Sheet
		if cover := (sealed.Cover{League: f.League, Season: int64(f.Season), From: f.From}); len(r.Sheets) > 0 {
			open = decoded[[]data.Sheet](sealed.Unpack, Got(cover.Decrypt(m.Keys[f.Dest], r.Sheets)))
		}
		return part{"report": r, "sheets": sheets(open), "nights": m.nights(r.History)}
	case sealed.KindResult:
		r := decoded[wire.Result](sealed.Unpack, e.Body)
		return part{"result": r, "nights": m.nights(r.History)}
	case sealed.KindLastNights:
		h := decoded[wire.History](sealed.Unpack, e.Body)
		return part{"history": h, "nights": m.nights(h)}
	case sealed.KindWantResults:
		return decoded[[]int64](sealed.Unmarshal, e.Body)
	case sealed.KindResults:
		var seasons []data.Results
		for _, packed := range decoded[[][]byte](sealed.Unmarshal, e.Body) {
			seasons = append(seasons, Got(wire.UnpackResults(f.League, packed)))
		}
		return seasons
	case sealed.KindNote:
		return Got(wire.DecodeNote(e.Body))
	}
	panic(fmt.Sprint("add a case here for events of kind ", e.Kind))
}

func (m frozenMail) charter(signed []byte) part {
	c := Got(sealed.OpenCharter(signed, m.Keys[Got(sealed.ReadCharter(signed)).CoordinatorNode()].Public()))
	terms := Got(wire.TermsOf(c))
	rules := Got(terms.Ruleset())
	c.Terms, terms.Rules, terms.NewRules = nil, nil, nil // they are there decoded
	return part{"charter": c, "terms": terms, "rules": rules}
}

func (m frozenMail) nights(h wire.History) (list []part) {
	for _, record := range h.Nights {
		night := decoded[wire.Night](sealed.Unpack, record.Packed)
		var orders []any
		for _, side := range night.Sides {
			orders = append(orders, sheets(side.Sheets))
		}
		list = append(list, part{"night": night, "orders": orders,
			"signed": m.Keys[night.Referee].Public().SignedNight(record.Packed, record.Signature)})
	}
	return list
}

func sheets(frozen []data.Sheet) (list []part) {
	for _, s := range frozen {
		read := part{"night": s.Night, "share": s.Share}
		if len(s.Orders) > 0 {
			read["orders"] = Got(wire.DecodeSheet(s.Orders))
		}
		list = append(list, read)
	}
	return list
}

func decoded[T any](decode func([]byte, any) error, raw []byte) (value T) {
	if err := decode(raw, &value); err != nil {
		panic(err)
	}
	return value
}
