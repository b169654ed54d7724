package wire

import (
	"errors"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
	"galacticdynasty/gd/ibbs/sealed"
)

// maxWordsKind bounds a kind of words that this version does not know.
const maxWordsKind = 20

// Note is from one board's sysop to another's: a letter, or a report with any comment.
type Note struct {
	Token  int64        `cbor:"1,keyasint"` // the same in every copy
	Text   string       `cbor:"2,keyasint,omitempty"`
	Report *QuotedWords `cbor:"3,keyasint,omitempty"`
}

// QuotedWords is what an empire of the note's receiver wrote.
type QuotedWords struct {
	Kind    string `cbor:"1,keyasint"`
	ID      int64  `cbor:"2,keyasint"`
	FirstID int64  `cbor:"3,keyasint,omitzero"`
	Name    string `cbor:"4,keyasint"`
	Written int64  `cbor:"5,keyasint,omitzero"` // Unix seconds
	Text    string `cbor:"6,keyasint"`
}

// DecodeNote reads a note, with its texts cleaned.
func DecodeNote(raw []byte) (Note, error) {
	var n Note
	if err := sealed.Unmarshal(raw, &n); err != nil {
		return Note{}, err
	}
	n.Text = text.Clean(n.Text, game.MaxLetter)
	if w := n.Report; w != nil {
		w.Kind, w.Name, w.Text = text.CleanLine(w.Kind, maxWordsKind), text.CleanLine(w.Name, game.MaxName), text.Clean(w.Text, game.MaxLetter)
		if w.Text != "" {
			return n, nil
		}
	} else if n.Text != "" {
		return n, nil
	}
	return Note{}, errors.New("it has no words")
}
