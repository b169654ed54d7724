package galaxy

import (
	"errors"
	"log/slog"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/warmap"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

// lostFleetNumbers is more fleets than an empire can have launched since its backup.
const lostFleetNumbers = 100_000

// Verify reads the whole database and fails if a page or an index is damaged.
func (g *Galaxy) Verify() error { return g.engine.Store.Verify() }

// DamagedRecords reads every record, and returns a finding for each that is unreadable.
func (g *Galaxy) DamagedRecords() (findings []error, err error) {
	damage, err := data.Read(g.engine.Store, (*data.Tx).Damage)
	for _, e := range damage.Empires {
		findings = append(findings, e)
	}
	if damage.Records > 0 {
		findings = append(findings, errors.New(text.Count(damage.Records, "record", "records")+
			" of mail, news, players or seasons cannot be read; run gd repair"))
	}
	return findings, err
}

// Repairs is what Repair did.
type Repairs struct {
	Indexes bool
	Empires []RepairedEmpire
	Records int64  // lesser ones, which were cleared, or taken from a backup if they are houses or results
	Backup  string // of the game before any record changed
}

// RepairedEmpire is an empire that went back to its state at From. If that is zero, it was removed.
type RepairedEmpire struct {
	Name string
	From time.Time
}

// Repair mends what can be mended without taking the whole game back to a backup.
func (g *Galaxy) Repair() (done Repairs, err error) {
	store := g.engine.Store
	err = store.Update(func(db *data.Tx) (err error) {
		done.Indexes, err = db.MendIndexes()
		return err
	})
	if err != nil {
		return Repairs{}, err
	}
	_, err = g.engine.Write(func(t *engine.Tx) error {
		damage, err := t.DB.Damage()
		if err != nil || damage.None() {
			return err
		}
		copies, err := store.Salvage(damage.Empires, t.Game.Dice.Seed)
		if err != nil {
			return err
		}
		if done.Backup, err = store.BackupInFolder(data.BeforeRepair, t.Now); err != nil {
			return err
		}
		for _, e := range damage.Empires {
			if err := repairEmpire(t, e, copies[e.ID]); err != nil {
				return err
			}
			done.Empires = append(done.Empires, RepairedEmpire{e.Name, copies[e.ID].Taken})
		}
		if err := store.SalvageHouses(t.DB, t.Game.Dice.Seed, t.Game.League.Season); err != nil {
			return err
		}
		if err := store.SalvageResults(t.DB, t.Game); err != nil {
			return err
		}
		done.Records, t.BulletinsStale = damage.Records, true
		t.Info("game repaired", slog.Int("empires", len(damage.Empires)), slog.Int64("records", damage.Records))
		return t.DB.ClearUnreadable()
	})
	return done, err
}

func repairEmpire(t *engine.Tx, damaged data.DamagedEmpire, salvaged data.Salvaged) error {
	ref := game.Ref{ID: damaged.ID, Name: damaged.Name}
	if salvaged.Empire == nil {
		return errors.Join(t.DB.DeleteDamaged(damaged),
			t.Announce(game.Newsf(game.NewsSysopEdit, "The records of %s were lost, and it is no more.", ref)))
	}
	// The result of a fleet that the copy never knew must not settle a new one.
	salvaged.LastFleet += lostFleetNumbers
	// A copy from under a clock that was ahead would get no turns until its date came.
	if today := t.Game.Board.Day; salvaged.Day > today {
		salvaged.MoveCalendar(game.Move{Days: today - salvaged.Day, Now: t.Now})
	}
	if err := t.DB.ReplaceDamaged(damaged, salvaged); err != nil {
		return err
	}
	// Its fleets' results may have come and gone, and would never come again.
	e := t.Empires.Reload(damaged.ID).Empire
	fx := t.State().Recall(e, func(game.Fleet) bool { return true }, "Your records were mended.")
	return errors.Join(t.Record(fx), warmap.Mend(t, e), t.DB.NoteRestore(t.Now),
		t.Announce(game.Newsf(game.NewsSysopEdit, "The sysop mended the records of %s from a backup.", ref)))
}
