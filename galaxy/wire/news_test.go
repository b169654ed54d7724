package wire

import (
	"testing"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/sealed"
)

func TestNewsCarriesItsPartiesAndOlderBoardsStillReadIt(t *testing.T) {
	news := game.Newsf(game.NewsTreatyBroken, "%s breaks its word to %s.",
		game.Ref{ID: 7, Name: "Vega"}, game.Ref{Node: 3, ID: 1, Name: "Draco"})
	body := got(BodyOf(game.Message{Body: &news}))
	equal(t, "news", *got(MessageOf(body, 2, 0)).Body.(*game.News), news)

	// These are all the fields of a headline that version 1.0.0 knows.
	var older struct {
		Message struct {
			Headline struct {
				Text string `json:"text"`
			} `json:"headline"`
		} `cbor:"1,keyasint"`
	}
	equal(t, "error", sealed.Unmarshal(body, &older), nil)
	equal(t, "text", older.Message.Headline.Text, "Vega breaks its word to Draco.")
}
