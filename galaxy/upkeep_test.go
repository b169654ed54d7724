package galaxy_test

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy"
	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/gal"
)

func TestOldThingsArePrunedAtTheirStatedAges(t *testing.T) {
	t.Parallel()
	s := LeagueSite(t, gal.V9, 2)
	v := s.Found("Vega")
	seen := ScoreFrom(s, 1, "Orion", 5)
	s.Arrive(s.From(1, gal.Message, "Read", "Vega"), s.From(1, gal.Message, "Unread", "Vega"), seen,
		ScoreFrom(s, 3, "Draco", 5), ScoreFrom(s, 9, "Stranger", 5), s.From(1, gal.Roster, "3", gal.Remove))
	s.Maint()
	s.Must(v.MarkSeen(Got(v.Unseen())[0].ID))
	day := 0
	on := func(later int) {
		s.Clock.Advance(OneDay * time.Duration(later-day))
		day = later
		s.Maint()
	}

	on(31)
	s.Arrive(s.From(1, gal.Roster, "3", gal.Add))
	s.Maint()
	Equal(t, "score of a board that was away for 31 days", s.ScoreOf("Draco"), -1)
	on(60)
	Equal(t, "mail at 60 days", len(Got(v.Notices())), 2)
	on(61)
	Equal(t, "mail at 61 days", len(Got(v.Notices())), 1)
	Equal(t, "set aside at 61 days", len(Got(s.SetAside())), 1)
	on(91)
	Equal(t, "set aside at 91 days", len(Got(s.SetAside()))+len(Got(os.ReadDir(s.AsideDir()))), 0)
	on(181)
	s.Arrive(seen)
	s.MaintWant(galaxy.Summary{Applied: 1})
	on(366)
	Equal(t, "mail after a year", len(Got(v.Notices())), 0)
	Equal(t, "idle empires, unasked", len(Got(s.AllEmpireDetails())), 1)
	Equal(t, "backups: the newest, and two for their month", len(data.Backups(s.Config().BBS.DataDir)), galaxy.DailyBackups+2)
}

func TestIdleEmpiresGoWhenTheSysopAsks(t *testing.T) {
	t.Parallel()
	s := NewSite(t, NewClock(), LoneTOML+"delete_idle_days = 30\n")
	s.Found("Idle")
	s.Found("Busy")
	s.Clock.Advance(29 * OneDay)
	s.Visit("Busy")
	s.Maint()
	Equal(t, "empires after 29 days", len(Got(s.AllEmpireDetails())), 2)
	s.Clock.Advance(OneDay)
	s.Maint()
	Equal(t, "table after 30", s.LeagueTable(), "Busy Lone 26")
}

func TestRestoreWhilePeoplePlay(t *testing.T) {
	t.Parallel()
	s := LeagueSite(t, gal.V9, 2)
	v := s.Found("Vega")
	s.Must(os.Remove(s.Path("out")))
	s.Launch("Vega", 3, "Draco", 10)
	backup := Got(s.Backup(""))
	s.Must(os.Mkdir(s.Path("out"), 0o777))
	s.Maint()
	s.Only(gal.Invasion)
	Got(v.Do(game.Deposit{Amount: 500}))

	kept := Got(galaxy.Restore(s.Config(), backup, s.Options()))
	Equal(t, "bank", Got(v.View()).Empire.Bank, 0)
	s.Maint()
	Equal(t, "invasions sent again", len(s.Collect(gal.Invasion)), 0)
	Got(galaxy.Restore(s.Config(), kept, s.Options()))
	Equal(t, "bank, the restore undone", Got(v.View()).Empire.Bank, 500)
}

func TestDamagedGameNamesTheNewestBackupWhichRestoresIt(t *testing.T) {
	t.Parallel()
	s := NewSite(t, NewClock(), LoneTOML)
	s.Found("Vega")
	s.Maint()
	s.Clock.Advance(OneDay)
	s.Found("Lyra")
	s.Maint()
	s.Must(s.Close())
	live, newest := data.Path(s.Config().BBS.DataDir), data.Backups(s.Config().BBS.DataDir)[0]
	s.Must(os.WriteFile(live, []byte(strings.Repeat("rubbish ", 1000)), 0o666))

	_, err := galaxy.Open(s.Config(), s.Options())
	Equal(t, "damaged", errors.Is(err, data.ErrDamaged), true)
	Mentions(t, "error", err.Error(), "gd restore "+newest)
	_, err = galaxy.Restore(s.Config(), live, s.Options())
	Mentions(t, "restoring rubbish", fmt.Sprint(err), "not a whole backup")

	kept := Got(galaxy.Restore(s.Config(), newest, s.Options()))
	Mentions(t, "the damaged file is kept", string(Got(os.ReadFile(kept))), "rubbish")
	s.Open()
	Equal(t, "empires", len(Got(s.AllEmpireDetails())), 2)
}
