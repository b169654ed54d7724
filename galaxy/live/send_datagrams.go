package live

import (
	"errors"
	"slices"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/sealedleague"
	"galacticdynasty/gd/galaxy/wire"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/link"
	"galacticdynasty/gd/ibbs/sealed"
)

const (
	// playingRecord is the type of the record that lists a board's callers.
	playingRecord = 7
	// datagramRoom is what a datagram has left for a record's body, and
	// datagramEntries the most empires or callers that it may list.
	datagramRoom    = link.MaxDatagram - 128
	datagramEntries = 128
	// datagramPace is the time that each datagram sent puts before the next.
	datagramPace = 200 * time.Millisecond

	// A change is sent this many times, at doubling intervals.
	repeats     = 5
	firstRepeat = 500 * time.Millisecond
	// Callers are listed again this often, and forgotten when that stops.
	playingEvery = 20 * time.Second
	playingLasts = 5 * playingEvery
)

// broadcast is this board's state stream. Each sending holds all of it, so any
// one makes up for all that were lost.
type broadcast struct {
	stale   bool // the game may have changed since it was read
	callers bool // somebody is in the door
	quiet   time.Time

	standings []game.Standing
	rulers    []data.PlayingEmpire
	scores    repeated
	playing   repeated
}

// repeated is datagrams that are sent several times over.
type repeated struct {
	datagrams [][]byte
	sealed    bool
	times     int
	next      time.Time
}

func (b *broadcast) repeat() { b.scores.restart(); b.playing.restart() }

func (r *repeated) restart() { r.times, r.next = 0, time.Time{} }

// due returns the datagrams if it is their time. After the repeats they go on at
// the given interval, unless that is 0.
func (r *repeated) due(now time.Time, every time.Duration) [][]byte {
	if now.Before(r.next) || r.times >= repeats && every == 0 {
		return nil
	}
	r.next = now.Add(every)
	if r.times < repeats {
		r.next = now.Add(firstRepeat << r.times)
		r.times++
	}
	return r.datagrams
}

// broadcast sends the stream when it has changed, or is due to be repeated.
func (c *carrier) broadcast() error {
	b, now := &c.out, time.Now()
	if len(c.live) == 0 || now.Before(b.quiet) {
		return nil
	}
	if b.stale {
		if err := b.read(c.g); err != nil {
			return err
		}
		b.stale, b.quiet = false, now.Add(datagramPace)
	}
	every := playingEvery
	if len(b.rulers) == 0 {
		every = 0
	}
	datagrams := slices.Concat(b.playing.due(now, every), b.scores.due(now, 0))
	for _, datagram := range datagrams {
		c.wire.Broadcast(datagram)
	}
	if len(datagrams) > 0 {
		b.quiet = now.Add(time.Duration(len(datagrams)) * datagramPace)
	}
	return nil
}

// read seals whichever part of the stream has changed.
func (b *broadcast) read(g *engine.Engine) error {
	callers, err := g.Playing()
	if err != nil {
		return err
	}
	b.callers = len(callers) > 0
	if rulers := rulersOf(callers); !b.playing.sealed || !slices.Equal(rulers, b.rulers) {
		record, err := playingOf(rulers)
		if err = errors.Join(err, b.playing.seal(g, record)); err != nil {
			return err
		}
		b.rulers = rulers
	}
	standings, err := data.Read(g.Store, (*data.Tx).Standings)
	if err != nil || b.scores.sealed && slices.Equal(standings, b.standings) {
		return err
	}
	stream, err := wire.StreamOf(standings)
	if err != nil {
		return err
	}
	records, err := cutStream(stream)
	if err == nil {
		err = b.scores.seal(g, records...)
	}
	if err == nil {
		b.standings = standings
	}
	return err
}

// seal makes the datagrams of these records the ones to repeat.
func (r *repeated) seal(g *engine.Engine, records ...sealed.Record) error {
	var datagrams [][]byte
	_, err := g.Write(func(t *engine.Tx) (err error) {
		// Scores that were sent after the last close could overtake its report, and be taken for the final ones.
		if t.AwaitsVerdict() {
			records = slices.DeleteFunc(records, func(r sealed.Record) bool { return r.Type != playingRecord })
		}
		datagrams, err = sealedleague.SealDatagrams(t, records)
		return err
	})
	if err == nil {
		*r = repeated{datagrams: datagrams, sealed: true}
	}
	return err
}

// cutStream halves a stream until each part fits a datagram. What cannot be made
// to fit is left to maintenance, which sends the stream in ordinary packets.
func cutStream(stream sealed.Stream) ([]sealed.Record, error) {
	if len(stream.Entries) <= datagramEntries {
		record, err := stream.Record()
		if err != nil || len(record.Body) <= datagramRoom {
			return []sealed.Record{record}, err
		}
	}
	if len(stream.Entries) <= 1 {
		return nil, nil
	}
	front, back := stream, stream
	half := len(stream.Entries) / 2
	front.Entries, back.Entries = stream.Entries[:half], stream.Entries[half:]
	first, err := cutStream(front)
	if err != nil || first == nil {
		return nil, err
	}
	second, err := cutStream(back)
	return append(first, second...), err
}

// rulersOf leaves out callers' own names, which are their board's business.
func rulersOf(callers []data.Presence) (rulers []data.PlayingEmpire) {
	for _, p := range callers {
		listed := slices.ContainsFunc(rulers, func(r data.PlayingEmpire) bool { return r.ID == p.Empire.ID })
		if p.Empire.ID != 0 && !listed {
			rulers = append(rulers, data.PlayingEmpire{ID: p.Empire.ID, Empire: p.Empire.Name, Since: p.Since.Unix()})
		}
	}
	return rulers
}

// playingOf lists as many rulers as fit a datagram.
func playingOf(rulers []data.PlayingEmpire) (sealed.Record, error) {
	for n := min(len(rulers), datagramEntries); ; n-- {
		body, err := sealed.Marshal(append([]data.PlayingEmpire{}, rulers[:n]...))
		if err != nil || len(body) <= datagramRoom {
			return sealed.Record{Type: playingRecord, Body: body}, err
		}
	}
}
