package galaxy

import (
	"encoding/json"
	"fmt"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/sealed"
)

// wireMessage is the body of a game event. The message goes under its JSON
// names, so a new field or kind needs nothing here.
type wireMessage struct {
	Message game.Message `cbor:"1,keyasint"`
	Sent    int64        `cbor:"2,keyasint"`
}

func bodyOf(m game.Message) ([]byte, error) {
	m.From.Node, m.To.Node = 0, 0 // the frame says, under the signature
	return sealed.Marshal(wireMessage{m, m.Sent.Unix()})
}

// messageOf gives the message its nodes as this board sees them.
func messageOf(body []byte, from, to int) (game.Message, error) {
	var w wireMessage
	err := sealed.Unmarshal(body, &w)
	m := w.Message
	m.From, m.To, m.Sent = wireRef(from, m.From.ID, m.From.Name), wireRef(to, m.To.ID, m.To.Name), time.Unix(w.Sent, 0)
	return m, err
}

func wireRef(node int, id int64, name string) game.Ref {
	return game.Ref{Node: node, ID: id, Name: game.CleanLine(name, game.MaxName)}
}

// settles names what an answer brings home, or is empty for any other message.
func settles(m game.Message) string {
	var fleet int64
	switch {
	case m.Result != nil:
		fleet = m.Result.Fleet
	case m.Findings != nil:
		fleet = m.Findings.Fleet
	case m.Receipt != nil:
		fleet = m.Receipt.Fleet
	default:
		return ""
	}
	return fmt.Sprintf("%d/%d", m.To.ID, fleet)
}

// ticket names what a question has taken from home, or is empty for a message
// that needs no answer.
func ticket(m game.Message) string {
	answer, _ := m.Bounce()
	return settles(answer)
}

// wireStanding is an empire's entry in the stream, under its id.
type wireStanding struct {
	Name      string `cbor:"1,keyasint"`
	Score     int64  `cbor:"2,keyasint"`
	Protected bool   `cbor:"3,keyasint,omitzero"`
	Computer  bool   `cbor:"4,keyasint,omitzero"`
}

// streamOf makes the whole stream of one board's standings.
func streamOf(standings []game.Standing) (sealed.Stream, error) {
	var stream sealed.Stream
	for _, s := range standings[:min(len(standings), sealed.MaxItems)] {
		state, err := sealed.Marshal(wireStanding{s.Name, s.Score, s.Protected, s.Computer})
		if err != nil {
			return stream, err
		}
		stream.Live.Add(s.ID)
		stream.Entries = append(stream.Entries, sealed.Entry{Key: s.ID, State: state})
	}
	return stream, nil
}

func standingOf(node int, entry sealed.Entry) (s game.Standing, ok bool) {
	var w wireStanding
	err := sealed.Unmarshal(entry.State, &w)
	s = game.Standing{Ref: wireRef(node, entry.Key, w.Name), Score: game.Clamp(w.Score), Protected: w.Protected, Computer: w.Computer}
	return s, err == nil && s.Name != ""
}

// terms is the game's part of the charter.
type terms struct {
	Rules    []byte       `cbor:"1,keyasint"` // JSON, as the database keeps them
	FirstDay game.Day     `cbor:"2,keyasint"`
	Fame     []wireHonour `cbor:"3,keyasint,omitempty"` // latest season first
}

type wireHonour struct {
	Season   int64  `cbor:"1,keyasint"`
	Rank     int    `cbor:"2,keyasint"`
	Ended    int64  `cbor:"3,keyasint"`
	Rules    string `cbor:"4,keyasint"`
	Empire   string `cbor:"5,keyasint"`
	BBS      string `cbor:"6,keyasint"`
	Score    int64  `cbor:"7,keyasint"`
	Computer bool   `cbor:"8,keyasint,omitzero"`
}

func termsOf(c sealed.Charter) (t terms, err error) {
	if len(c.Terms) > 0 {
		err = sealed.Unmarshal(c.Terms, &t)
	}
	return t, err
}

func (t *terms) setRules(rules *game.Rules) (err error) {
	t.Rules, err = json.Marshal(rules)
	return err
}

func (t terms) rules() (*game.Rules, error) { return data.DecodeRules(t.Rules) }

func (t terms) honours() []Honour {
	var list []Honour
	for _, h := range t.Fame {
		list = append(list, Honour{Season: h.Season, Rank: h.Rank, Ended: time.Unix(h.Ended, 0), Rules: game.CleanLine(h.Rules, game.MaxName),
			Empire: game.CleanLine(h.Empire, game.MaxName), BBS: game.CleanLine(h.BBS, maxBoardName), Score: game.Clamp(h.Score), Computer: h.Computer})
	}
	return list
}
