package moderation

import (
	"errors"
	"fmt"
	"log/slog"
	"unicode/utf8"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/wire"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
	"galacticdynasty/gd/ibbs/sealed"
)

// lettersKept is how many are kept from each board, and how many to it.
const lettersKept = 50

// Letters returns those from and to other boards' sysops, oldest first.
func (d Desk) Letters() ([]data.SysopLetter, error) {
	return data.Read(d.Engine.Store, (*data.Tx).SysopLetters)
}

// MarkRead records that the sysop has read a letter.
func (d Desk) MarkRead(id int64) error {
	return d.Engine.Store.Update(func(db *data.Tx) error { return db.MarkSysopLetterSeen(id) })
}

// MayWrite returns the reason why nothing can be sent to a board's sysop, or nil.
func (d Desk) MayWrite(node int) error {
	_, err := engine.Query(d.Engine, func(t *engine.Tx) (Courier, error) { return courierTo(t, node) })
	return err
}

// Write sends a letter to another board's sysop, and returns that board's name.
func (d Desk) Write(node int, words string) (board string, err error) {
	if words, err = cleanLetter(words); err != nil {
		return "", err
	} else if words == "" {
		return "", errors.New("the letter is empty; give its words, in quotes")
	}
	err = d.Engine.Update(func(t *engine.Tx) error {
		note := wire.Note{Token: sealed.RandomID(), Text: words}
		if err := send(t, node, note); err != nil {
			return err
		}
		to, _, boardErr := t.OtherBoard(node)
		board = to.Name
		t.Info("letter to a sysop sent", slog.Int("node", node))
		_, err := t.DB.AddSysopLetter(data.SysopLetter{At: t.Now, Node: node, Board: board, Ours: true, Token: note.Token, Text: words,
			Seen: true}, lettersKept)
		return errors.Join(boardErr, err)
	})
	return board, err
}

func cleanLetter(words string) (string, error) {
	words = text.Clean(words, len(words))
	if length := utf8.RuneCountInString(words); length > game.MaxLetter {
		return "", fmt.Errorf("that has %s characters, and the limit is %s; shorten it, or send it in parts",
			text.Commas(int64(length)), text.Commas(game.MaxLetter))
	}
	return words, nil
}
