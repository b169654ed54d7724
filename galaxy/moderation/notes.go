package moderation

import (
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/feed"
	"galacticdynasty/gd/galaxy/wire"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
	"galacticdynasty/gd/ibbs/sealed"
)

// Courier is a league format that carries notes between sysops.
type Courier interface {
	// TakesNotes is false of a member on 1.0.0.
	TakesNotes(node int) (bool, error)
	// SendNote sends one until it has arrived.
	SendNote(node int, body []byte) error
}

// courierTo returns the way to a board's sysop, or says why there is none.
func courierTo(t *engine.Tx, node int) (Courier, error) {
	const otherwise = "reach its sysop by netmail or e-mail"
	if !t.InLeague() {
		return nil, errors.New("this board is in no league, so there is no other sysop to reach")
	}
	board, known, err := t.OtherBoard(node)
	courier, carries := t.Format.(Courier)
	switch {
	case err != nil:
		return nil, err
	case !known:
		return nil, fmt.Errorf(`node %d is not another board of the league; "gd league status" lists them`, node)
	case !carries:
		return nil, fmt.Errorf("a classic league's packets carry nothing for a sysop, so nothing can go to %s; %s", board.Name, otherwise)
	}
	if takes, err := courier.TakesNotes(node); err != nil {
		return nil, err
	} else if !takes {
		return nil, fmt.Errorf("%s runs gd 1.0.0, which takes nothing for its sysop; %s, or try again when it has upgraded",
			board.Name, otherwise)
	}
	return courier, nil
}

func send(t *engine.Tx, node int, note wire.Note) error {
	courier, err := courierTo(t, node)
	if err != nil {
		return err
	}
	body, err := sealed.Marshal(note)
	if err != nil {
		return err
	}
	return courier.SendNote(node, body)
}

// Receive takes in a note from another board's sysop. One that cannot be taken is logged and skipped.
func Receive(t *engine.Tx, node int, body []byte) error {
	note, unreadable := wire.DecodeNote(body)
	if unreadable != nil {
		t.Warn("a sysop's note was skipped", slog.Int("node", node), slog.String("reason", unreadable.Error()))
		return nil
	}
	board, _, err := t.OtherBoard(node)
	if err != nil {
		return err
	}
	if note.Report != nil {
		return receiveReport(t, board, note)
	}
	return receiveLetter(t, board, note)
}

// receiveLetter tells the sysop only of a board's first unread letter, so that no board can flood their hook.
func receiveLetter(t *engine.Tx, from data.OtherBoard, note wire.Note) error {
	earlier, err := t.DB.SysopLetters()
	if err != nil {
		return err
	}
	letter := data.SysopLetter{At: t.Now, Node: from.Node, Board: from.Name, Token: note.Token, Text: note.Text}
	added, err := t.DB.AddSysopLetter(letter, lettersKept)
	if err != nil || !added || slices.ContainsFunc(earlier, func(l data.SysopLetter) bool { return l.Node == from.Node && !l.Seen }) {
		return err
	}
	t.Warn(`another sysop has written; see "gd mail read"`, slog.Int("node", from.Node))
	return t.Feed().Trouble(feed.Trouble{Cause: feed.CauseMail, Node: from.Node,
		Text: "the sysop of " + from.Name + " has written; see gd mail read"})
}

func receiveReport(t *engine.Tx, from data.OtherBoard, note wire.Note) error {
	reports, err := t.DB.Reports()
	isCopy := func(r data.Report) bool { return r.Referral.Node == from.Node && r.Referral.Token == note.Token }
	if err != nil || slices.ContainsFunc(reports, isCopy) {
		return err
	}
	if openFrom(reports, from.Node) >= openPerSource {
		t.Warn("a report was skipped, because too many from its board are open", slog.Int("node", from.Node))
		return nil
	}
	quoted := note.Report
	words := data.Words{Kind: data.WordsKind(quoted.Kind), Text: quoted.Text,
		Author: game.Ref{ID: quoted.ID, Name: quoted.Name, FirstID: quoted.FirstID}}
	if quoted.Written > 0 && quoted.Written <= t.ClockHorizon().Unix() {
		words.Written = time.Unix(quoted.Written, 0)
	}
	referral := data.Referral{Node: from.Node, Board: from.Name, Token: note.Token, Comment: note.Text}
	if sender, found, err := senderOf(t, from.Node, words); err != nil {
		return err
	} else if found {
		words.Author, referral.Confirmed = sender, true
	} else if e := t.Empires.ByID(quoted.ID); e != nil {
		words.Author.Name = e.Name // so that one empire's name cannot be given with another's id
	}
	if words.PlayerID, err = t.DB.PlayerBehind(words.Author); err != nil {
		return err
	}
	return store(t, &data.Report{Words: words, At: t.Now, Referral: referral})
}

// senderOf looks in this season's journal for the letter, so that the sysop need not take another board's word for it.
func senderOf(t *engine.Tx, node int, words data.Words) (sender game.Ref, found bool, err error) {
	journal, err := t.DB.Journal(node)
	for _, d := range journal {
		m, unreadable := wire.MessageOf(d.Event.Body, 0, node)
		letter, isLetter := m.Body.(*game.Letter)
		if d.Ours && unreadable == nil && isLetter && !letter.Returned && m.From.ID == words.Author.ID &&
			text.Clean(letter.Text, game.MaxLetter) == words.Text {
			return m.From, true, nil
		}
	}
	return game.Ref{}, false, err
}
