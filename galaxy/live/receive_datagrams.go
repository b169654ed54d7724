package live

import (
	"bytes"
	"errors"
	"slices"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/sealedleague"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
	"galacticdynasty/gd/ibbs"
	"galacticdynasty/gd/ibbs/link"
	"galacticdynasty/gd/ibbs/sealed"
)

// rememberedDatagrams is how many of a board's are known again without a write.
const rememberedDatagrams = 16

// received is what has come of another board's stream.
type received struct {
	stored [][]byte // its last datagrams of scores

	playing  []data.PlayingEmpire
	listing  []byte // the datagram that said so
	serial   int64
	listedAt time.Time
}

// receiveDatagrams takes in other boards' datagrams. One that is refused is not reported:
// it is one of many, and nothing depends on it.
func (c *carrier) receiveDatagrams(peers []*link.Peer) error {
	var news []link.Datagram
	for _, peer := range peers {
		for _, d := range peer.Datagrams() {
			if c.in[d.From] == nil {
				c.in[d.From] = &received{}
			}
			switch h := c.in[d.From]; {
			case bytes.Equal(d.State, h.listing):
				h.listedAt = time.Now()
			case !isAmong(h.stored, d.State):
				news = append(news, d)
			}
		}
	}
	const perCommit = 32
	for some := range slices.Chunk(news, perCommit) {
		_, err := c.g.Write(func(t *engine.Tx) error {
			for _, d := range some {
				if err := c.in[d.From].store(t, d); err != nil && !errors.As(err, &engine.Rejection{}) {
					return err
				}
			}
			return nil
		})
		if err != nil {
			clear(c.in) // it remembers what was not stored
			return err
		}
	}
	return nil
}

func (h *received) store(t *engine.Tx, d link.Datagram) error {
	p, err := sealedleague.OpenDatagram(t, d)
	switch {
	case err != nil:
		return err
	case len(p.Other) == 1 && p.Other[0].Type == playingRecord:
		return h.storePlaying(p, d.State, t.Now)
	case len(p.Streams) != 1 || len(p.Streams[0].Entries) > datagramEntries || p.Join != nil:
		return nil
	}
	if err := t.Format.Receive(engine.Arrival{File: ibbs.File{Bytes: d.State}}); err != nil {
		return err
	}
	h.stored = append(h.stored[max(len(h.stored)+1-rememberedDatagrams, 0):], d.State)
	return nil
}

func (h *received) storePlaying(p sealed.Packet, datagram []byte, now time.Time) error {
	var rulers []data.PlayingEmpire
	if err := sealed.Unmarshal(p.Other[0].Body, &rulers); err != nil || len(rulers) > datagramEntries {
		return engine.Reject("a list of callers that cannot be read")
	}
	if p.Serial < h.serial {
		return nil
	}
	for i, r := range rulers {
		rulers[i].Empire = text.CleanLine(r.Empire, game.MaxName)
		rulers[i].Since = min(max(r.Since, now.AddDate(0, 0, -1).Unix()), now.Unix())
	}
	h.playing, h.listing, h.serial, h.listedAt = rulers, datagram, p.Serial, time.Now()
	return nil
}

// expirePresence forgets the callers of a board that has stopped listing them.
func (c *carrier) expirePresence() error {
	expired := false
	for _, h := range c.in {
		if len(h.playing) > 0 && time.Since(h.listedAt) > playingLasts {
			h.playing, h.listing, h.serial, expired = nil, nil, 0, true
		}
	}
	if !expired {
		return nil
	}
	return c.report()
}

// isAmong reports whether a datagram is a repeat.
func isAmong(datagrams [][]byte, datagram []byte) bool {
	return slices.ContainsFunc(datagrams, func(d []byte) bool { return bytes.Equal(d, datagram) })
}
