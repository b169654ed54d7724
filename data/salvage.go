package data

import "time"

// Salvaged is a backup's copy of an empire.
type Salvaged struct {
	*Empire
	Taken time.Time
}

// Salvage returns the newest readable copy of each of these empires that the backups
// have, by id. The seed tells this game's backups from an earlier game's.
func (s *Store) Salvage(wanted []DamagedEmpire, seed uint64) (map[int64]Salvaged, error) {
	found := map[int64]Salvaged{}
	for _, path := range Backups(s.dir) {
		name, dated := parseBackupName(path)
		if len(found) == len(wanted) || !dated || VerifyBackup(path) != nil {
			continue
		}
		err := withCopy(path, s.dir, func(backup *Store) error {
			return backup.View(func(t *Tx) error {
				if dice, err := setting[Dice](t, partNames[dicePart]); err != nil || dice.Seed != seed {
					return err
				}
				for _, w := range wanted {
					readable, _, err := t.readEmpires("WHERE id = ?", w.ID)
					if err != nil {
						return err
					}
					if _, have := found[w.ID]; !have && len(readable) > 0 {
						found[w.ID] = Salvaged{readable[0], name.taken}
					}
				}
				return nil
			})
		})
		if err != nil {
			return nil, err
		}
	}
	return found, nil
}

// ReplaceDamaged gives a damaged empire the state of a copy. Its name and ruler stay as they are now.
func (t *Tx) ReplaceDamaged(d DamagedEmpire, with Salvaged) error {
	with.Name = d.Name
	state, err := encode(with.Empire.Empire)
	if err != nil {
		return err
	}
	return t.exec("UPDATE empires SET state = ?, fleets = ?, revision = revision + 1 WHERE id = ?", state, len(with.Fleets), d.ID)
}

// DeleteDamaged removes a damaged empire, so that its ruler can found another.
func (t *Tx) DeleteDamaged(d DamagedEmpire) error {
	if err := t.noteFormerName(d.ID); err != nil {
		return err
	}
	return t.exec("DELETE FROM empires WHERE id = ?", d.ID)
}
