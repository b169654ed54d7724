package sealedleague_test

import (
	"os"
	"testing"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy"
	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/sealed"
)

func TestRestoredAttackerGetsItsAnswerAgain(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 3)
	two, three := l.Node(2), l.Node(3)
	write := func(text string) { two.Do("Empire 2", game.Write{To: two.Ref("Empire 3"), Text: text}) }
	two.Attack("Empire 2", "Empire 3", 500)
	write("Before")
	backup := Got(two.Backup(""))
	write("Forgotten")
	two.Settle("Forgotten Realm")
	l.Settle()
	troops := two.Empire("Empire 2").Troops

	two.RestoreFrom(backup)
	Equal(t, "fleets away in the backup", len(Got(two.Flights())), 1)
	write("After")
	l.Settle()
	Equal(t, "troops at home", two.Empire("Empire 2").Troops, troops)
	Equal(t, "battles", len(three.Battles("Empire 3")), 1)
	for _, text := range []string{"Before", "Forgotten", "After"} {
		Equal(t, text, three.Told("Empire 3", text), 1)
	}
	l.AtRest()
}

func TestRestoredDefenderStrandsNoFleetAndPaysNoneTwice(t *testing.T) {
	t.Parallel()
	for name, resultArrives := range map[string]bool{"the result was lost": false, "the result was on its way": true} {
		t.Run(name, func(t *testing.T) {
			l := NewStar(t, 2)
			one, two := l.Node(1), l.Node(2)
			backup := Got(two.Backup(""))
			one.Attack("Empire 1", "Empire 2", 500)
			two.Drop(one.TakeOutbox()...)
			two.Maint()
			result := two.TakeOutbox()
			// Even an acknowledgement must not end the asking.
			craft(two, one, sealed.Packet{Acks: Got(sealed.Inspect(result[0])).Acks})

			two.RestoreFrom(backup)
			l.Settle()
			l.Later()
			if resultArrives {
				one.Drop(result...)
				l.Settle()
			}
			battles := one.Battles("Empire 1")
			Equal(t, "reports", len(battles), 1)
			Equal(t, "troops at home", one.Empire("Empire 1").Troops, StartingTroops-battles[0].AttackerLosses.Troops)
			l.AtRest()
		})
	}
}

func TestRestoredGroupArmadaDoesNotSailTwice(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 2)
	one, two := l.Node(1), l.Node(2)
	two.Do("Empire 2", game.Muster{Attack: game.Attack{Target: two.Ref("Empire 1"), Forces: game.Forces{Troops: 300}}, Hours: 1})
	backup := Got(two.Backup(""))
	l.Clock.Advance(2 * time.Hour)
	l.Settle()
	two.RestoreFrom(backup)
	l.Later()
	Equal(t, "battles", len(one.Battles("Empire 1")), 1)
	l.AtRest()
}

func TestRestoredBoardCatchesUpWithTheCharter(t *testing.T) {
	t.Parallel()
	for name, node := range map[string]int{"the coordinator": 1, "a member": 2} {
		t.Run(name, func(t *testing.T) {
			l := NewStar(t, 2)
			restored := l.Node(node)
			backup := Got(restored.Backup(""))
			l.Clock.Advance(time.Minute)
			l.Node(1).Must(l.Node(1).Reset())
			three := l.Install()
			three.Must(three.Join(l.Invite(galaxy.Invite{Name: "Board 3"})))
			l.Settle()
			three.Settle("Newcomer")
			l.Settle()

			l.Clock.Advance(time.Minute)
			restored.RestoreFrom(backup)
			l.Settle()
			Equal(t, "season", Got(restored.Settings()).Season, 2)
			Equal(t, "boards", len(Got(restored.Boards())), 3)
			l.AtRest()
		})
	}
}

func TestFilesPutBackByHandLoseNoLetter(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 2)
	one, two := l.Node(1), l.Node(2)
	write := func(text string) {
		two.Do("Empire 2", game.Write{To: two.Ref("Empire 1"), Text: text})
		l.Settle()
	}
	backup := Got(two.Backup(""))
	write("Forgotten")
	l.Clock.Advance(sealed.EpochLife)
	two.Must(two.Close())
	two.Must(os.Rename(backup, data.Path(two.Config().BBS.DataDir)))
	two.Open()
	write("After")
	Equal(t, "letters", one.Told("Empire 1", "After"), 1)
}

func TestRestoredBoardIsHeardThoughItsClockWasAhead(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 2)
	two := l.Node(2)
	backup := Got(two.Backup(""))
	l.Clock.Advance(3 * OneDay)
	l.Settle()
	l.Clock.Advance(-3 * OneDay)
	two.RestoreFrom(backup)
	two.Set("Empire 2", func(e *game.Empire) { e.Troops = 77_777 })
	l.Settle()
	l.AtRest()
}

func TestRestoredSellersOffersAreToldApart(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 2)
	one, two := l.Node(1), l.Node(2)
	backup := Got(two.Backup(""))
	two.OfferFood("Empire 2", two.Ref("Empire 1"))
	l.Settle()
	two.RestoreFrom(backup)
	two.OfferFood("Empire 2", two.Ref("Empire 1"))
	l.Settle()
	offers := one.Empire("Empire 1").Tenders
	Equal(t, "the forgotten offer has the new one's id", offers[0].ID == offers[1].ID, false)
}
