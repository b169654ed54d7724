package succession

import (
	"fmt"
	"strings"
	"testing"

	"galacticdynasty/gd/galaxy"
	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/game"
)

// inSecondSeason has results, backups of them, and an empire on each board.
func inSecondSeason(t *testing.T) *league {
	l := cheatedLeague(t)
	l.endSeason()
	l.settle()
	for i, s := range l.Sites {
		s.Settle(fmt.Sprint("Empire ", i+1))
		Got(s.Backup(""))
	}
	l.settle()
	return l
}

func TestDamagedRecordIsFoundAndStopsNoSeason(t *testing.T) {
	for _, damage := range []string{"results SET leaders", "results SET boards", "results SET empires", "night_attendance SET record",
		"sealed_invitations SET record", "players SET record", "news SET parties"} {
		t.Run(damage, func(t *testing.T) {
			l := inSecondSeason(t)
			one := l.Node(1)
			first := finalPlaces(one)
			Damage(t, one, "UPDATE "+damage+` = '{"x'`)
			Equal(t, "findings", len(Got(one.DamagedRecords())), 1)
			l.settle()
			l.Invite(galaxy.Invite{Name: "Board 4"})
			one.Must(one.Reset())
			Got(one.Repair())
			l.settle()
			Equal(t, "findings after a repair", len(Got(one.DamagedRecords())), 0)
			l.everyBoardHas("season", func(s *Site) string { return fmt.Sprint(Got(s.Settings()).Season) }, "3")
			l.everyBoardHas("the first season", finalPlaces, first)
		})
	}
}

func TestDamagedTrafficIsFoundAndARestoreCuresIt(t *testing.T) {
	for _, damage := range []string{"sealed_events SET event", "sealed_seen SET seen", "sealed_asked SET answer",
		"sealed_journal SET event", "sealed_journal SET answer"} {
		t.Run(damage, func(t *testing.T) {
			l := newLeague(t, 2)
			one, two := l.Node(1), l.Node(2)
			backup := Got(one.Backup(""))
			two.Attack("Empire 2", "Empire 1", 500)
			l.settle()
			one.Do("Empire 1", game.Write{To: one.Ref("Empire 2"), Text: "Why?"})
			Damage(t, one, "UPDATE "+damage+" = x'a301'")
			FailsWith(t, one.Verify(), "gd restore "+backup)
			one.Must(one.Close())
			Got(galaxy.Restore(one.Config(), backup, one.Options()))
			one.Open()
			l.settle()
			one.Must(one.Verify())
			Equal(t, "letters", two.Told("Empire 2", "Why?"), 1)
		})
	}
}

func TestADamagedNightIsFoundAndARestoreCuresIt(t *testing.T) {
	for name, node := range map[string]int{"referee": 1, "member": 2} {
		t.Run(name, func(t *testing.T) {
			l := newLeague(t, 2)
			l.days(1)
			s := l.Node(node)
			backup := Got(s.Backup(""))
			l.days(2)
			s.Must(s.Verify())
			Damage(t, s, "UPDATE nights SET record = substr(record, 1, length(record) / 2) WHERE night = 2")
			FailsWith(t, s.Verify(), "gd restore "+backup)
			s.Must(s.Close())
			Got(galaxy.Restore(s.Config(), backup, s.Options()))
			s.Open()
			l.days(1)
			s.Must(s.Verify())
			l.agree(1)
			Equal(t, "nights", strings.Count(history(s), " by "), 4)
		})
	}
}
