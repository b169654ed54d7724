package galaxy

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/gal"
)

func TestOldThingsArePrunedAtTheirStatedAges(t *testing.T) {
	t.Parallel()
	s := leagueSite(t, gal.V9, 2)
	v := s.found("Vega")
	seen := scoreFrom(s, 1, "Orion", 5)
	s.arrive(s.from(1, gal.Message, "Read", "Vega"), s.from(1, gal.Message, "Unread", "Vega"), seen,
		scoreFrom(s, 3, "Draco", 5), scoreFrom(s, 9, "Stranger", 5), s.from(1, gal.Roster, "3", gal.Remove))
	s.maint()
	s.must(v.MarkSeen(got(v.Unseen())[0].ID))
	day := 0
	on := func(later int) {
		s.clock.advance(oneDay * time.Duration(later-day))
		day = later
		s.maint()
	}

	on(31)
	s.arrive(s.from(1, gal.Roster, "3", gal.Add))
	s.maint()
	equal(t, "score of a board that was away for 31 days", s.scoreOf("Draco"), -1)
	on(60)
	equal(t, "mail at 60 days", len(got(v.Dispatches())), 2)
	on(61)
	equal(t, "mail at 61 days", len(got(v.Dispatches())), 1)
	equal(t, "set aside at 61 days", len(got(s.SetAside())), 1)
	on(91)
	equal(t, "set aside at 91 days", len(got(s.SetAside()))+len(got(os.ReadDir(s.AsideDir()))), 0)
	on(181)
	s.arrive(seen)
	s.maintWant(Summary{Applied: 1})
	on(366)
	equal(t, "mail after a year", len(got(v.Dispatches())), 0)
	equal(t, "idle empires, unasked", len(got(s.Dossiers())), 1)
	equal(t, "rolling backups", len(data.Backups(s.config.BBS.DataDir)), dailyBackups)
}

func TestIdleEmpiresGoWhenTheSysopAsks(t *testing.T) {
	t.Parallel()
	s := newSite(t, newClock(), loneTOML+"delete_idle_days = 30\n")
	s.found("Idle")
	s.found("Busy")
	s.clock.advance(29 * oneDay)
	s.visit("Busy")
	s.maint()
	equal(t, "empires after 29 days", len(got(s.Dossiers())), 2)
	s.clock.advance(oneDay)
	s.maint()
	equal(t, "table after 30", s.leagueTable(), "Busy Lone 26")
}

func TestRestoreWhilePeoplePlay(t *testing.T) {
	t.Parallel()
	s := leagueSite(t, gal.V9, 2)
	v := s.found("Vega")
	s.must(os.Remove(s.path("out")))
	s.launch("Vega", 3, "Draco", 10)
	backup := got(s.Backup(""))
	s.must(os.Mkdir(s.path("out"), 0o777))
	s.maint()
	s.only(gal.Invasion)
	got(v.Do(game.Deposit{Amount: 500}))

	kept := got(Restore(s.config, backup, s.options()))
	equal(t, "bank", got(v.View()).Empire.Bank, 0)
	s.maint()
	equal(t, "invasions sent again", len(s.collect(gal.Invasion)), 0)
	got(Restore(s.config, kept, s.options()))
	equal(t, "bank, the restore undone", got(v.View()).Empire.Bank, 500)
}

func TestDamagedGameNamesTheNewestBackupWhichRestoresIt(t *testing.T) {
	t.Parallel()
	s := newSite(t, newClock(), loneTOML)
	s.found("Vega")
	s.maint()
	s.clock.advance(oneDay)
	s.found("Lyra")
	s.maint()
	s.must(s.Close())
	live, newest := data.Path(s.config.BBS.DataDir), data.Backups(s.config.BBS.DataDir)[0]
	s.must(os.WriteFile(live, []byte(strings.Repeat("rubbish ", 1000)), 0o666))

	_, err := Open(s.config, s.options())
	equal(t, "damaged", errors.Is(err, data.ErrDamaged), true)
	mentions(t, "error", err.Error(), "gd restore "+newest)
	_, err = Restore(s.config, live, s.options())
	mentions(t, "restoring rubbish", fmt.Sprint(err), "not a whole backup")

	kept := got(Restore(s.config, newest, s.options()))
	mentions(t, "the damaged file is kept", string(got(os.ReadFile(kept))), "rubbish")
	s.open()
	equal(t, "empires", len(got(s.Dossiers())), 2)
}
