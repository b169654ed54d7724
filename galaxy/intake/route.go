package intake

import (
	"crypto/sha256"
	"errors"
	"log/slog"
	"strings"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/ibbs/sealed"
)

// disposition is what became of a packet.
type disposition int

const (
	applied disposition = iota
	forwarded
	duplicate
	late // of a season that has ended
	setAside
)

type result struct {
	disposition disposition
	aside       *data.Aside // with setAside
}

// processPacket deals with one packet, and logs the outcome.
func processPacket(t *engine.Tx, p *packet) (result, error) {
	if p.fault != "" {
		return putAside(t, p, engine.Rejection{Reason: p.fault})
	}
	prints := p.fingerprints()
	fate, err := route(t, p, prints)
	if why := (engine.Rejection{}); errors.As(err, &why) {
		for _, print := range prints {
			if err := t.DB.ForgetSeen(print); err != nil {
				return result{}, err
			}
		}
		return putAside(t, p, why)
	} else if err != nil {
		return result{}, err
	}
	t.Info([...]string{applied: "packet applied", forwarded: "packet forwarded", duplicate: "duplicate packet dropped",
		late: "packet of an ended season dropped"}[fate],
		slog.String("file", p.Name), slog.String("type", p.What), slog.Int("dest", int(p.Header.Dest)))
	if p.retry != nil {
		err = t.DB.DeleteAside(p.retry.ID)
	}
	return result{disposition: fate}, err
}

// fingerprints identify the packet by its content. Where equal content may be
// a second packet, another adds the name that its writer gave it, by which a
// mailer's repeat, or a file left by a crash, is still known.
func (p *packet) fingerprints() []data.Fingerprint {
	prints := []data.Fingerprint{{Created: p.Created, Digest: p.Digest}}
	if p.Copies > 1 {
		stem, _, _ := strings.Cut(strings.ToUpper(p.Name), ".")
		prints = append(prints, data.Fingerprint{Created: p.Created, Digest: sha256.Sum256(append([]byte(stem), p.Digest[:]...))})
	}
	return prints
}

// route drops, forwards or applies a whole packet.
func route(t *engine.Tx, p *packet, prints []data.Fingerprint) (disposition, error) {
	var before int64
	for i := len(prints) - 1; i >= 0; i-- {
		var err error
		if before, err = t.DB.NoteSeen(prints[i], t.Now); err != nil {
			return 0, err
		}
		if before > 0 && (i > 0 || p.Copies == 1) {
			return duplicate, nil
		}
	}
	dest, arrival := int(p.Header.Dest), engine.Arrival{File: p.File, Repeat: before > 0, Signer: p.Signer}
	forUs := dest == t.Format.Seat().Node || dest == sealed.Everyone && t.Format.Traits().Broadcasts
	if !forUs {
		if before >= p.Copies {
			return duplicate, nil
		}
		if err := t.Format.Forwards(arrival); err != nil {
			return 0, err
		}
		return forwarded, t.QueuePacket(dest, p.Bytes)
	}
	err := t.Format.Receive(arrival)
	if errors.Is(err, engine.ErrDuplicate) {
		return duplicate, nil
	}
	if errors.Is(err, engine.ErrSeasonEnded) {
		return late, nil
	}
	return applied, err
}

func putAside(t *engine.Tx, p *packet, why engine.Rejection) (result, error) {
	aside := data.Aside{File: asideName(p), Name: p.Name, At: t.Now}
	if p.retry != nil {
		aside = *p.retry
	}
	if aside.Reason != why.Reason {
		t.Warn("packet set aside", slog.String("file", p.Name), slog.String("reason", why.Reason))
	}
	aside.Reason, aside.Early = why.Reason, why.Early
	return result{disposition: setAside, aside: &aside}, t.DB.PutAside(aside)
}
