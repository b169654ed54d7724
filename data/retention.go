package data

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"galacticdynasty/gd/game"
)

// Of each occasion, the first backup of this many days, weeks and months is kept. Only
// periods that have a backup count, so no pause and no jump of the clock expires one.
const (
	keptDays   = 5
	keptWeeks  = 4
	keptMonths = 6
)

type backupName struct {
	path  string
	taken time.Time
	why   Occasion
}

func parseBackupName(path string) (name backupName, ok bool) {
	rest := strings.TrimSuffix(strings.TrimPrefix(filepath.Base(path), "gd-"), ".db")
	if len(rest) <= len(stampLayout) {
		return name, false
	}
	taken, err := time.Parse(stampLayout, rest[:len(stampLayout)])
	return backupName{path, taken, Occasion(rest[len(stampLayout)+1:])}, err == nil
}

// backupsFor lists the backups of one occasion, the last taken first.
func backupsFor(dir string, why Occasion) (names []backupName) {
	for _, path := range Backups(dir) {
		if name, ok := parseBackupName(path); ok && name.why == why {
			names = append(names, name)
		}
	}
	return names
}

// PruneBackups deletes the backups of one occasion that are neither among the newest nor kept for
// their age. Those dated by a clock that was ahead do not count, or they would crowd out today's.
func (s *Store) PruneBackups(why Occasion, newest int, now time.Time) error {
	names := slices.DeleteFunc(backupsFor(s.dir, why), func(b backupName) bool { return b.taken.After(now.AddDate(0, 0, 1)) })
	slices.SortFunc(names, func(a, b backupName) int { return b.taken.Compare(a.taken) })
	kept := map[string]bool{}
	keepFirstOf := func(periods int, period func(time.Time) int) {
		for i, b := range names {
			if periods > 0 && (i+1 == len(names) || period(names[i+1].taken) != period(b.taken)) {
				kept[b.path] = true
				periods--
			}
		}
	}
	day := func(at time.Time) int { return int(game.DayOf(at.In(now.Location()))) }
	keepFirstOf(keptDays, day)
	keepFirstOf(keptWeeks, func(at time.Time) int { return day(at) / 7 })
	keepFirstOf(keptMonths, func(at time.Time) int { return at.Year()*12 + int(at.Month()) })

	doomed := slices.DeleteFunc(slices.Clone(names[min(newest, len(names)):]), func(b backupName) bool { return kept[b.path] })
	if len(doomed) == 0 || VerifyBackup(names[0].path) != nil {
		return nil // only a good backup takes another's place
	}
	var errs []error
	for _, b := range doomed {
		errs = append(errs, os.Remove(b.path))
	}
	return errors.Join(errs...)
}
