package door

import (
	"slices"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game"
)

const back = "\x1b"

func TestNewcomerScreens(t *testing.T) {
	tour(t, "newcomer", func(t *testing.T, a *album, plain bool) {
		a.call = classicBoard(t).call("Nova", plain)
		a.see("", "title", "Welcome to the galaxy")
		a.see("o", "display", "screen readers")
		a.see("q ", "found", "Found your empire")
		a.see("***\r", "bad-name", "at least one letter")
		a.see("Vega Union\r", "help", "How to rule")
		a.see("\r", "dashboard", "Protected for 90 turns")
		a.see("a", "protected", "under protection")
		a.see("qg", "no-league", "plays alone")
		a.see("qr", "run", "Ran ")
		a.see("o", "options", "Abdicate")
		a.see("aVega\r", "abdicate", "not your empire's name")
		a.see("vega union\r", "abdicated", "Vega Union is no more")
		a.see("\rq", "farewell", "Farewell")
	})
}

func TestSeasonScreens(t *testing.T) {
	tour(t, "season", func(t *testing.T, a *album, plain bool) {
		b := newBoard(t, "Amber Lantern BBS", "[game]\nseason_days = 6\ncomputer_empires = 3\n")
		b.grow("Nova", "Vega Union", 10)
		b.edit("Vega Union", func(e *game.Empire) { e.People, e.Sprockets = 3, 0 })
		a.call = b.call("Nova", plain)
		a.see(" ", "ruined", "in ruins")
		a.see("os", "start-again", "Start again?")
		a.see("y", "restarted", "A new age begins")
		b.time = b.time.Add(5 * 24 * time.Hour)
		a.call = b.call("Nova", plain)
		a.see(" ", "last-night", "LAST NIGHT")
		for !a.onDashboard() { // what else the day opens with depends on the computers
			a.press(back)
		}
		a.see("", "last-day", "The finale")
		a.see("sb", "computers", "season ends in")
		b.time = b.time.Add(24 * time.Hour)
		a.call = b.call("Nova", plain)
		a.see(" ", "new-season", "A new season has begun")
		a.see(back+"\r\rsf", "fame", "Vega Union")
		a.see("qp", "past-seasons", "Champion")
	})
}

func TestClassicScreens(t *testing.T) {
	tour(t, "classic", func(t *testing.T, a *album, plain bool) {
		home, away := classicLeague(t)
		vega, iron := home.grow("Nova", "Vega Union", 10), home.grow("Flint", "Iron Reach", 14)
		draco := home.grow("Wyrm", "Draco Hold", 1)
		away.grow("Halley", "Comet Tail", 6)
		away.mailTo(home)
		for range 6 {
			vega.do(game.EndTurn{})
		}
		iron.do(game.Attack{Target: vega.ref, Forces: game.Forces{Troops: 40}})
		draco.do(game.Write{To: vega.ref, Text: "A truce? We are small, but we pay well.\n\nWyrm"})
		must(t, vega.Leave())
		home.time = home.time.Add(2 * time.Hour)

		a.call = home.call("Nova", plain)
		a.see(" ", "away", "While you were away")
		a.see("\r", "dashboard", "End the turn")
		a.see("b", "buy", "can buy")
		a.see("t50%", "buy-troops", "next turn")
		a.see(back+"x", "disband", "Disband")
		a.see("g2\r", "disbanded", "Disbanded 2 generals")
		a.see("bc", "ship", "Percent to add")
		a.see("qqc", "colonise", "each gives")
		a.see("u3", "colonise-urban", "Room for people")
		a.see("\rt", "treasury", "Taxes")
		a.see("d12k", "deposit", "earns")
		a.see("\rtwmax", "withdraw", "debt costs")
		a.see("qo50", "orders", "desert")
		a.see("qqe", "espionage", "Reports")
		a.see("sdraco\r", "spy", "Send the spy?")
		a.see("y", "spy-report", "Dispatch")
		a.see("\ra", "targets", "Comet Tail")
		a.see("draco\r\r\r\r", "attack", "Attack?")
		a.see("y", "battle", "Draco Hold")
		a.see("\rer", "reports", "Known from")
		a.see("\x1b\x1bacomet\r", "armada", "unknown")
		a.see("\r\r\ry", "launched", "on its way")
		a.see("f", "fleets", "Armada against Comet Tail")
		home.roundTrip(away)
		a.poll()
		a.see("", "homecoming", "by Comet Tail")
		a.see("qd", "dispatches", "new")
		a.see("comet tail\r", "armada-report", "Comet Tail")
		a.press(back + back + back)
		a.see("m", "mail", "Muted")
		a.see("rtruce\r", "letter", "we pay well")
		a.see("rOnly until the harvest is in, and only if your fighters keep well clear of my ore planets.", "reply", "ore planets")
		a.see("\r/s\rmwcomet\rGreetings", "league-letter", "255 bytes")
		a.see("\r/a\r"+back+back+"s", "scores", "League")
		a.see("l", "league", "Blue Comet BBS")
		a.see("qh", "history", "turn 137")
		a.see("qf", "fame", "No season")
		a.see("qqg", "galaxies", "by mail")
		a.see("qn", "news", "4 March")
		a.see("qw", "who", "Nova")
	})
}

func TestDynastyScreens(t *testing.T) {
	tour(t, "dynasty", func(t *testing.T, a *album, plain bool) {
		b := newBoard(t, "Amber Lantern BBS", "[game]\ncomputer_empires = 0\n")
		vega, iron := b.grow("Nova", "Vega Union", 20), b.grow("Flint", "Iron Reach", 24)
		draco := b.grow("Wyrm", "Draco Hold", 12)
		b.edit("Vega Union", func(e *game.Empire) { e.Science, e.Sprockets, e.Ship, e.Spies = 7400, 1400, 30, 30 })
		b.edit("Iron Reach", func(e *game.Empire) { e.Sprockets = 900 })
		b.edit("Draco Hold", func(e *game.Empire) { e.Sprockets, e.Fighters = 500, 10 })
		b.time = b.time.Add(24 * time.Hour)
		for range 9 {
			vega.do(game.EndTurn{})
		}
		iron.do(game.Attack{Target: vega.ref, Kind: game.Raid, Forces: game.Forces{Troops: 400, Fighters: 20}})
		iron.do(game.Propose{To: vega.ref, Kind: game.TradePact})
		iron.do(game.Muster{Attack: game.Attack{Target: draco.ref, Forces: game.Forces{Troops: 300}}, Hours: 6})
		draco.do(game.Offer{To: vega.ref, Item: game.Ore, Count: 200, Each: b.call("Wyrm", false).state.Price(game.Ore)})
		draco.do(game.Write{To: vega.ref, Text: "A truce?"})

		a.call = b.call("Nova", plain)
		a.see(" ", "away", "Answer by")
		a.see("dproposes\r", "dispatch", "[P]acts, to answer")
		a.see("pq", "council", "If you say nothing")
		a.see("l", "dashboard", "Approval")
		a.see("?", "help", "names your heir")
		a.see("g", "guide", "The full guide")
		a.see("b", "guide-page", "Enter")
		a.see("qqqb", "buy", "Command ship")
		a.see("qt", "treasury", "Upkeep")
		a.see("t45", "tax", "settle at")
		a.see("qqx", "market", "usually")
		a.see("s50%", "sell", "You get")
		a.see("\rx1100", "purchase", "You pay")
		a.see("\rla", "advance", "Research it?")
		a.see("yl", "labs", "known")
		a.see("qh2h", "house", "(heir)")
		a.see("sc", "chronicle", "Founded Vega Union")
		a.see("qqqe", "espionage", "Sabotage")
		a.see("w", "watch", "Security")
		a.see("nsdraco\r", "mission", "Price")
		a.see("\ry", "spy-report", "Your odds now")
		a.see("\ra", "war", "Bombardment")
		a.see("d", "posture", "Feint")
		a.see("qg", "armadas", "Join against Draco Hold")
		a.see("1", "join", "It leaves")
		a.see("qmriron\r", "muster", "Muster against Iron Reach")
		a.see("q"+back+"qqp", "pirates", "prize")
		a.see("d", "hunt", "Chance of success")
		a.see("qqi", "targets", "Spoils")
		a.see("draco\r\r\r", "invasion", "Victory:")
		a.see("\r", "plan", "Prowl")
		a.press("y").watch()
		a.see("", "battle", "Orbit")
		a.see("\rp", "pacts", "Proposes")
		a.see("2", "tender", "An offer from")
		a.see("ap1", "proposal", "next turn")
		a.see("ap1", "treaty", "Break it")
		a.see("np", "propose", "Alliance")
		a.see("qoodraco\r", "offer", "in duty")
		a.see("q"+back+"qsdraco\r5k", "aid", "worth 5,000")
		a.see("q"+back+"qsb", "scores", "treaty")
		a.see("qh", "history", "renown")
		a.see("qqmaPeace in our time", "announce", "To everyone in")
	})
}

func TestScreensAcrossBoards(t *testing.T) {
	tour(t, "league", func(t *testing.T, a *album, plain bool) {
		home, away := sealedLeague(t)
		home.grow("Nova", "Vega Union", 20)
		iron := home.grow("Flint", "Iron Reach", 20)
		comet := away.grow("Halley", "Comet Tail", 14)
		away.grow("Encke", "Far Shore", 14)
		home.edit("Vega Union", func(e *game.Empire) { e.Spies, e.Fighters = 60, 900 })
		home.edit("Iron Reach", func(e *game.Empire) { e.Fighters = 900 })
		home.roundTrip(away)
		answered := func() {
			home.time = home.time.Add(3 * time.Minute)
			home.roundTrip(away)
			a.poll()
		}

		a.call = home.call("Nova", plain).press(" ")
		a.see("es", "targets", "Blue Comet BBS")
		a.see("comet tail\r\ry", "spies-sent", "on their way")
		answered()
		a.see("", "spies-home", "Militia")
		a.see("qarcomet tail\r", "raid", "Last round trip")
		a.see("\r\r\rypoofar\r\r100\ry", "offered", "waits for the answer")
		a.see("psfar\r5k"+strings.Repeat("\r", 9)+"y", "aid-sent", "on its way")
		a.see("pptfar\ry", "envoy-sent", "Your envoy")
		a.see("ma", "announce", "which galaxy")
		a.see("blue\rPeace to all.\r/s\rf", "fleets", "Offer to Far Shore")
		comet.do(game.Broadcast{Node: 1, Text: "We are watching."})
		answered()
		a.see("qd", "dispatches", "We are watching")
		a.press("over comet\r").watch()
		a.see("", "report", "Landing")

		a.press(back + back)
		rows, err := home.galaxy.LeagueScores()
		must(t, err)
		far := rows[slices.IndexFunc(rows, func(r galaxy.Row) bool { return r.Name == "Far Shore" })].Ref
		iron.do(game.Muster{Attack: game.Attack{Target: far, Kind: game.Raid, Forces: home.empire("Iron Reach").CanSend()},
			Hours: 1})
		a.see("ag1\r\r\ry", "joined", "join the armada")
		a.see("ag1", "leave-armada", "Take your forces out")
		home.time = home.time.Add(2 * time.Hour)
		home.roundTrip(away)
		a.call = home.call("Nova", plain)
		a.see(" d", "after", "over Far Shore")
		a.press("over far\r").watch()
		a.see("", "group-report", "Your share")
		a.see(back+back+"g", "galaxies", "Crowns")
		a.see("qn", "news", "Blue Comet")
	})
}
