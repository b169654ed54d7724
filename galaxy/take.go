package galaxy

import (
	"crypto/sha256"
	"errors"
	"log/slog"
	"strings"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/ibbs/sealed"
)

// fate is what became of a packet.
type fate int

const (
	applied fate = iota
	forwarded
	duplicate
	setAside
)

type result struct {
	fate  fate
	aside *Aside // with setAside
}

// take deals with one packet, and logs the outcome.
func (t *tx) take(p *packet) (result, error) {
	if p.fault != "" {
		return t.setAside(p, rejection{reason: p.fault})
	}
	prints := p.fingerprints()
	fate, err := t.route(p, prints)
	if why := (rejection{}); errors.As(err, &why) {
		for _, print := range prints {
			if err := t.Unsee(print); err != nil {
				return result{}, err
			}
		}
		return t.setAside(p, why)
	} else if err != nil {
		return result{}, err
	}
	t.info([...]string{applied: "packet applied", forwarded: "packet forwarded", duplicate: "duplicate packet dropped"}[fate],
		slog.String("file", p.Name), slog.String("type", p.what), slog.Int("dest", int(p.Header.Dest)))
	if p.retry != nil {
		err = t.DeleteAside(p.retry.ID)
	}
	return result{fate: fate}, err
}

// fingerprints identify the packet by its content. Where equal content may be
// a second packet, another adds the name that its writer gave it, by which a
// mailer's repeat, or a file left by a crash, is still known.
func (p *packet) fingerprints() []data.Fingerprint {
	prints := []data.Fingerprint{{Created: p.created, Digest: p.Digest}}
	if p.copies > 1 {
		stem, _, _ := strings.Cut(strings.ToUpper(p.Name), ".")
		prints = append(prints, data.Fingerprint{Created: p.created, Digest: sha256.Sum256(append([]byte(stem), p.Digest[:]...))})
	}
	return prints
}

// route drops, forwards or applies a whole packet.
func (t *tx) route(p *packet, prints []data.Fingerprint) (fate, error) {
	var before int64
	for i := len(prints) - 1; i >= 0; i-- {
		var err error
		if before, err = t.See(prints[i], t.now); err != nil {
			return 0, err
		}
		if before > 0 && (i > 0 || p.copies == 1) {
			return duplicate, nil
		}
	}
	dest, arrival := int(p.Header.Dest), Arrival{File: p.File, Repeat: before > 0, Signer: p.signer}
	forUs := dest == t.format.seat().Node || dest == sealed.Everyone && t.format.Traits().Broadcasts
	if !forUs {
		if before >= p.copies {
			return duplicate, nil
		}
		if err := t.format.forwards(arrival); err != nil {
			return 0, err
		}
		return forwarded, t.queue(dest, p.Bytes)
	}
	err := t.format.receive(arrival)
	if errors.Is(err, errDuplicate) {
		return duplicate, nil
	}
	return applied, err
}

func (t *tx) setAside(p *packet, why rejection) (result, error) {
	aside := Aside{File: asideName(p), Name: p.Name, At: t.now}
	if p.retry != nil {
		aside = *p.retry
	}
	if aside.Reason != why.reason {
		t.warn("packet set aside", slog.String("file", p.Name), slog.String("reason", why.reason))
	}
	aside.Reason, aside.Early = why.reason, why.early
	return result{fate: setAside, aside: &aside}, t.PutAside(aside)
}
