package data

import (
	"errors"
	"slices"
	"time"

	"galacticdynasty/gd/game/house"
)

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

// SalvageHouses gives each damaged house the newest readable copy that this game's backups have, if there is one.
func (s *Store) SalvageHouses(live *Tx, seed uint64, season int64) error {
	damaged, err := live.Houses()
	damaged = slices.DeleteFunc(damaged, func(h StoredHouse) bool { return !h.Damaged })
	for _, path := range Backups(s.dir) {
		if _, dated := parseBackupName(path); err != nil || len(damaged) == 0 || !dated || VerifyBackup(path) != nil {
			continue
		}
		var copies []StoredHouse
		copies, err = s.housesIn(path, seed, season)
		for _, h := range copies {
			if at := slices.IndexFunc(damaged, func(d StoredHouse) bool { return d.Owner == h.Owner }); at >= 0 && !h.Damaged {
				h.ID, h.stored = damaged[at].ID, ""
				damaged, err = slices.Delete(damaged, at, at+1), errors.Join(err, live.SaveHouse(&h))
			}
		}
	}
	return err
}

// housesIn returns a backup's houses, without their tallies if those are of another season.
func (s *Store) housesIn(path string, seed uint64, season int64) (houses []StoredHouse, err error) {
	err = withCopy(path, s.dir, func(backup *Store) error {
		return backup.View(func(t *Tx) error {
			then, err := t.Game(nil)
			if err != nil || then.Dice.Seed != seed {
				return err
			}
			houses, err = t.Houses()
			for i := range houses {
				if then.League.Season != season {
					houses[i].Season = house.Tally{}
				}
			}
			return err
		})
	})
	return houses, err
}

// SalvageResults gives each season whose tables are damaged those of the newest backup that has them whole.
func (s *Store) SalvageResults(live *Tx, g *Game) error {
	damaged, err := live.damagedResults()
	for _, path := range Backups(s.dir) {
		if _, dated := parseBackupName(path); err != nil || len(damaged) == 0 || !dated || VerifyBackup(path) != nil {
			continue
		}
		var copies []Results
		copies, err = s.resultsIn(path, g.Dice.Seed, damaged)
		for _, r := range copies {
			damaged = slices.DeleteFunc(damaged, func(d Results) bool { return d.SeasonKey == r.SeasonKey })
			if r.League != 0 { // there may have been a ruling since
				r = r.Under(g.League.Sanctions.Of(r.Season))
			}
			err = errors.Join(err, live.PutResults(r))
		}
	}
	return err
}

// resultsIn returns those of the wanted seasons that a backup has undamaged, and with the same ending.
func (s *Store) resultsIn(path string, seed uint64, wanted []Results) (copies []Results, err error) {
	err = withCopy(path, s.dir, func(backup *Store) error {
		return backup.View(func(t *Tx) error {
			if dice, err := setting[Dice](t, partNames[dicePart]); err != nil || dice.Seed != seed {
				return err
			}
			flawed, err := t.damagedResults()
			for _, w := range wanted {
				r, found, failed := t.Results(w.SeasonKey)
				whole := !slices.ContainsFunc(flawed, func(f Results) bool { return f.SeasonKey == w.SeasonKey })
				if err = errors.Join(err, failed); found && whole && r.Ended.Equal(w.Ended) {
					copies = append(copies, r)
				}
			}
			return err
		})
	})
	return copies, err
}
