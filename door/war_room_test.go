package door

import (
	"testing"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
)

// leagueAtWar is a league in which two rulers of the home board have together beaten the other board to a system.
func leagueAtWar(t *testing.T) (home *board, won *frontier.Seen) {
	t.Helper()
	home, away := sealedLeague(t)
	vega, iron, comet := home.grow("Nova", "Vega Union", 20), home.grow("Flint", "Iron Reach", 24), away.grow("Halley", "Comet Tail", 20)
	home.roundTrip(away)
	won = vega.rimSystem(0)
	vega.sendTroops(won, 700)
	iron.sendTroops(won, 700)
	comet.sendTroops(won, 860)
	comet.sendTroops(comet.rimSystem(1), 200)
	home.passNight(away)
	iron.sendTroops(iron.rimSystem(1), 150)
	must(t, iron.Post("Comet has one small garrison. I have sent what I can spare; who is with me?"))
	home.edit("Iron Reach", func(e *game.Empire) {
		e.Intel = []game.Intel{{Of: game.Ref{Node: 2, ID: comet.ref.ID, Name: "Comet Tail"}, When: home.time, Source: game.FromSpy,
			Holdings: away.empire("Comet Tail").Holdings}}
	})
	return home, won
}

func TestWarRoomScreens(t *testing.T) {
	tour(t, "war-room", func(t *testing.T, a *album, plain bool) {
		home, _ := leagueAtWar(t)
		a.call = home.call("Nova", plain)
		a.see(" ", "last-night", "LAST NIGHT")
		a.see("mw", "room", "who is with me?")
		a.see("c", "comrades", "full share")
		a.see("iron\r", "forces", "150 troops coming")
		a.see("q"+back+"s", "spies", "Comet Tail")
		a.see("comet\r", "report", "Your odds now")
	})
}

func TestTheElectedCommanderPinsATargetForAll(t *testing.T) {
	home, won := leagueAtWar(t)
	nova, flint := home.call("Nova", false).press(" mw"), home.call("Flint", false).press(" mw")
	nova.shows("Iron Reach commands").lacks("[P]in")
	nova.press("vvega\r").shows("You command, with 1 vote", "[P]in")
	nova.press("p" + won.Name + "\rHold it, whatever comes.\r").press("wOn my way.\r/s\r")
	flint.poll().shows("Vega Union commands", "Target "+won.Name, `"Hold it, whatever comes."`, "Vega Union: On my way.").lacks("[P]in")
	nova.press("ptakes\r")
	flint.poll().shows("No target is pinned")
	nova.press("vnobody\r").lacks("You vote for")
}
