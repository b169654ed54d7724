package galaxy

import (
	"os"
	"testing"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/sealed"
)

func TestRestoredAttackerGetsItsAnswerAgain(t *testing.T) {
	t.Parallel()
	l := newStar(t, 3)
	two, three := l.node(2), l.node(3)
	write := func(text string) { two.do("Empire 2", game.Write{To: two.ref("Empire 3"), Text: text}) }
	two.attack("Empire 2", "Empire 3", 500)
	write("Before")
	backup := got(two.Backup(""))
	write("Forgotten")
	two.settle("Forgotten Realm")
	l.settle()
	troops := two.empire("Empire 2").Troops

	two.restoreFrom(backup)
	equal(t, "fleets away in the backup", len(got(two.Flights())), 1)
	write("After")
	l.settle()
	equal(t, "troops at home", two.empire("Empire 2").Troops, troops)
	equal(t, "battles", len(three.battles("Empire 3")), 1)
	for _, text := range []string{"Before", "Forgotten", "After"} {
		equal(t, text, three.told("Empire 3", text), 1)
	}
	l.atRest()
}

func TestRestoredDefenderStrandsNoFleetAndPaysNoneTwice(t *testing.T) {
	t.Parallel()
	for name, resultArrives := range map[string]bool{"the result was lost": false, "the result was on its way": true} {
		t.Run(name, func(t *testing.T) {
			l := newStar(t, 2)
			one, two := l.node(1), l.node(2)
			backup := got(two.Backup(""))
			one.attack("Empire 1", "Empire 2", 500)
			two.drop(one.takeOutbox()...)
			two.maint()
			result := two.takeOutbox()
			// Even an acknowledgement must not end the asking.
			craft(two, one, sealed.Packet{Acks: got(sealed.Inspect(result[0])).Acks})

			two.restoreFrom(backup)
			l.settle()
			l.later()
			if resultArrives {
				one.drop(result...)
				l.settle()
			}
			battles := one.battles("Empire 1")
			equal(t, "reports", len(battles), 1)
			equal(t, "troops at home", one.empire("Empire 1").Troops, startingTroops-battles[0].AttackerLosses.Troops)
			l.atRest()
		})
	}
}

func TestRestoredGroupArmadaDoesNotSailTwice(t *testing.T) {
	t.Parallel()
	l := newStar(t, 2)
	one, two := l.node(1), l.node(2)
	two.do("Empire 2", game.Muster{Attack: game.Attack{Target: two.ref("Empire 1"), Forces: game.Forces{Troops: 300}}, Hours: 1})
	backup := got(two.Backup(""))
	l.clock.advance(2 * time.Hour)
	l.settle()
	two.restoreFrom(backup)
	l.later()
	equal(t, "battles", len(one.battles("Empire 1")), 1)
	l.atRest()
}

func TestRestoredBoardCatchesUpWithTheCharter(t *testing.T) {
	t.Parallel()
	for name, node := range map[string]int{"the coordinator": 1, "a member": 2} {
		t.Run(name, func(t *testing.T) {
			l := newStar(t, 2)
			restored := l.node(node)
			backup := got(restored.Backup(""))
			l.clock.advance(time.Minute)
			l.node(1).must(l.node(1).Reset())
			three := l.install()
			three.must(three.Join(l.invite(Invite{Name: "Board 3"})))
			l.settle()
			three.settle("Newcomer")
			l.settle()

			l.clock.advance(time.Minute)
			restored.restoreFrom(backup)
			l.settle()
			equal(t, "season", got(restored.Settings()).Season, 2)
			equal(t, "boards", len(got(restored.Boards())), 3)
			l.atRest()
		})
	}
}

func TestFilesPutBackByHandLoseNoLetter(t *testing.T) {
	t.Parallel()
	l := newStar(t, 2)
	one, two := l.node(1), l.node(2)
	write := func(text string) {
		two.do("Empire 2", game.Write{To: two.ref("Empire 1"), Text: text})
		l.settle()
	}
	backup := got(two.Backup(""))
	write("Forgotten")
	l.clock.advance(sealed.EpochLife)
	two.must(two.Close())
	two.must(os.Rename(backup, data.Path(two.config.BBS.DataDir)))
	two.open()
	write("After")
	equal(t, "letters", one.told("Empire 1", "After"), 1)
}

func TestRestoredBoardIsHeardThoughItsClockWasAhead(t *testing.T) {
	t.Parallel()
	l := newStar(t, 2)
	two := l.node(2)
	backup := got(two.Backup(""))
	l.clock.advance(3 * oneDay)
	l.settle()
	l.clock.advance(-3 * oneDay)
	two.restoreFrom(backup)
	two.set("Empire 2", func(e *game.Empire) { e.Troops = 77_777 })
	l.settle()
	l.atRest()
}

func TestRestoredSellersOffersAreToldApart(t *testing.T) {
	t.Parallel()
	l := newStar(t, 2)
	one, two := l.node(1), l.node(2)
	backup := got(two.Backup(""))
	two.offerFood("Empire 2", two.ref("Empire 1"))
	l.settle()
	two.restoreFrom(backup)
	two.offerFood("Empire 2", two.ref("Empire 1"))
	l.settle()
	offers := one.empire("Empire 1").Tenders
	equal(t, "the forgotten offer has the new one's id", offers[0].ID == offers[1].ID, false)
}
