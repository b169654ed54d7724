package classic

import (
	"crypto/sha256"
	"errors"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
	"galacticdynasty/gd/ibbs/gal"
)

// clockSlack is how far behind ours another board's clock may be, as with a wrong time zone.
const clockSlack = 24 * time.Hour

// packetName is nameOf, but an empire that the import renamed keeps the name by which the league knows it.
func (c format) packetName(ref game.Ref) string {
	if ref.Local() && ref.Raw == "" {
		ref.Raw = c.Game.League.PacketNames[ref.Name]
	}
	return nameOf(ref)
}

// localRef is the reverse of packetName, for an empire of this board.
func (c format) localRef(packed string) game.Ref {
	ref, raw := RefOf(0, packed), gal.ToUTF8(packed)
	for name, inPackets := range c.Game.League.PacketNames {
		if text.Fold(inPackets) == text.Fold(raw) {
			return game.Ref{Name: name, Raw: raw}
		}
	}
	if len(c.Game.League.PacketNames) > 0 {
		ref.Raw = raw // an answer must name it as the question did
	}
	return ref
}

// deliver is Deliver, but lets a result bring home a fleet that the original launched. It kept no record of those.
func (c format) deliver(m game.Message, p gal.Packet) ([]game.Message, error) {
	r, isResult := m.Body.(*game.Result)
	if !isResult || c.Game.League.ImportedAt.IsZero() {
		return c.Deliver(m)
	}
	e, err := c.importedEmpire(m.To.Name)
	if err != nil {
		return nil, err
	}
	if e == nil {
		return c.Deliver(m)
	}
	// Two like fleets that were turned away come back as the same bytes. But if those
	// bytes have answered a fleet on record, a second copy is only a copy.
	packet, err := p.Encode()
	if err != nil {
		return nil, err
	}
	answered := data.Fingerprint{Created: int64(p.Created), Digest: sha256.Sum256(append(packet, "answered"...))}
	before, err := c.DB.NoteSeen(answered, c.Now)
	if err != nil {
		return nil, err
	}
	m.To = e.Ref()
	r.Unrecorded, r.Twin, r.LaunchedBy = true, before == 0 && r.Outcome == game.NotFought, c.launchedBy(m.Sent)
	onRecord := len(e.Fleets) + len(e.Recalled)
	answers, err := c.Deliver(m)
	if len(e.Fleets)+len(e.Recalled) == onRecord {
		err = errors.Join(err, c.DB.ForgetSeen(answered))
	}
	return answers, err
}

// importedEmpire returns the imported empire that has a name, or had it at the import, or nil.
func (c format) importedEmpire(name string) (*data.Empire, error) {
	e := c.Empires.Named(name)
	switch {
	case e == nil:
		id, err := c.DB.EmpireImportedAs(name)
		return c.Empires.ByID(id), err
	case e.Origin.ImportedAs == "":
		return nil, nil
	}
	return e, nil
}

// launchedBy returns the latest launch that a result can answer, or zero if its date is no guide. Only
// dates near the import count, or a board with a wrong clock would have every fleet paid twice.
func (c format) launchedBy(written time.Time) time.Time {
	imported := c.Game.League.ImportedAt
	if written.Before(imported.AddDate(-1, 0, 0)) || written.After(imported.Add(c.LostFleetTime())) {
		return time.Time{}
	}
	return written.Add(clockSlack)
}
