package wire

import (
	"bytes"
	"compress/flate"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
	"galacticdynasty/gd/ibbs/sealed"
)

const (
	// famousSeasons is how many seasons the charter's hall of fame holds.
	famousSeasons = 50
	// maxResults bounds a season's results once they are inflated, in bytes.
	maxResults = 8 << 20
)

type results struct {
	Season      int64              `cbor:"1,keyasint"`
	Ended       int64              `cbor:"2,keyasint"`
	Rules       string             `cbor:"3,keyasint"`
	Empires     []data.FinalEmpire `cbor:"4,keyasint,omitempty"`
	Boards      []data.FinalBoard  `cbor:"5,keyasint,omitempty"`
	LeadersOnly bool               `cbor:"6,keyasint,omitzero"`
	Abandoned   bool               `cbor:"7,keyasint,omitzero"`
}

// encodeResults leaves sanctions out, so that a later one changes no digest.
func encodeResults(r data.Results) ([]byte, error) {
	r = r.Under(nil)
	return sealed.Marshal(results{r.Season, r.Ended.Unix(), r.Rules, r.Empires[:min(len(r.Empires), sealed.MaxItems)],
		r.Boards, r.LeadersOnly, r.Abandoned})
}

// PackResults encodes and compresses a season's results.
func PackResults(r data.Results) ([]byte, error) {
	plain, err := encodeResults(r)
	if err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	w, _ := flate.NewWriter(&packed, flate.DefaultCompression) // the level is a valid one
	_, err = w.Write(plain)
	err = errors.Join(err, w.Close())
	return packed.Bytes(), err
}

// UnpackResults reads the results of a league's season, with their text cleaned.
func UnpackResults(league uint32, packed []byte) (data.Results, error) {
	plain, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(packed)), maxResults+1))
	if err != nil {
		return data.Results{}, err
	}
	if len(plain) > maxResults {
		return data.Results{}, fmt.Errorf("a season's results are over the limit of %d MB", maxResults>>20)
	}
	var w results
	if err := sealed.Unmarshal(plain, &w); err != nil {
		return data.Results{}, err
	}
	for i := range w.Empires {
		e := &w.Empires[i]
		e.Name, e.BBS = text.CleanLine(e.Name, game.MaxName), text.CleanLine(e.BBS, game.MaxBoardName)
		e.Score = game.Clamp(e.Score)
	}
	for i := range w.Boards {
		b := &w.Boards[i]
		b.Name, b.Rating = text.CleanLine(b.Name, game.MaxBoardName), game.Clamp(b.Rating)
		if b.Crowns != nil {
			*b.Crowns = game.Clamp(*b.Crowns)
		}
	}
	return data.Results{SeasonKey: data.SeasonKey{League: league, Season: w.Season}, Ended: time.Unix(w.Ended, 0),
		Rules: text.CleanLine(w.Rules, game.MaxName), Empires: w.Empires, Boards: w.Boards,
		LeadersOnly: w.LeadersOnly, Abandoned: w.Abandoned}, nil
}

// Honour enters a season's leaders in the charter's hall of fame.
func (t *Terms) Honour(r data.Results) {
	var fame []Honour
	for _, h := range r.Honours() {
		fame = append(fame, Honour{Season: h.Season, Rank: h.Rank, Ended: h.Ended.Unix(), Rules: h.Rules,
			Empire: h.Empire, BBS: h.BBS, Score: h.Score, Computer: h.Computer})
	}
	t.Fame = append(fame, slices.DeleteFunc(t.Fame, func(h Honour) bool {
		return h.Season == r.Season || h.Season <= r.Season-famousSeasons
	})...)
}

// Listed is the charter's entry for a season's results.
type Listed struct {
	Season      int64  `cbor:"1,keyasint"`
	Ended       int64  `cbor:"2,keyasint"`
	Digest      []byte `cbor:"3,keyasint"`
	LeadersOnly bool   `cbor:"4,keyasint,omitzero"`
}

func digestOf(r data.Results) ([]byte, error) {
	plain, err := encodeResults(r)
	sum := sha256.Sum256(plain)
	return sum[:16], err
}

// MetBy reports whether these are the results that the entry is for, without reading their tables.
func (l Listed) MetBy(r data.Results) bool {
	return l.Season == r.Season && l.Ended == r.Ended.Unix() && (l.LeadersOnly || !r.LeadersOnly)
}

// Vouches reports whether the results are, row for row, those that the coordinator listed.
func (l Listed) Vouches(r data.Results) bool {
	digest, err := digestOf(r)
	return err == nil && bytes.Equal(digest, l.Digest)
}

// Lists reports whether the terms have an entry for the season that these results cannot improve on.
// An entry for other results stands: a coordinator that was restored may have ended the season twice.
func (t Terms) Lists(r data.Results) bool {
	return slices.ContainsFunc(t.Results, func(l Listed) bool {
		return l.Season == r.Season && (!l.LeadersOnly || r.LeadersOnly || !l.MetBy(r))
	})
}

// List enters a season's results, in place of any others of that season.
func (t *Terms) List(r data.Results) error {
	digest, err := digestOf(r)
	t.Results = append(slices.DeleteFunc(t.Results, func(l Listed) bool { return l.Season == r.Season }),
		Listed{r.Season, r.Ended.Unix(), digest, r.LeadersOnly})
	return err
}
