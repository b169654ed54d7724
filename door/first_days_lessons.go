package door

import (
	"fmt"
	"slices"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/advisor"
	"galacticdynasty/gd/game/frontier"
	"galacticdynasty/gd/game/text"
)

// lesson is one step of the first days.
type lesson struct {
	bit   uint // in FirstDays.Done, so never give one to another lesson
	day   int
	key   rune // the dashboard's own key for it
	title string
	keeps bool              // if it is not done on its day, it waits
	done  func(*visit) bool // nil if opening its screen is enough
	offer func(*visit) offer
}

// offer is what the chancellor says of a lesson, and what K then does: run turns, call take, or else follow the advice.
type offer struct {
	words  string // empty while the lesson cannot be done
	runs   bool
	take   func() ansi.Step
	advice advisor.Advice
}

// shows is the offer of a lesson that opens a screen.
func shows(words string, screen func(*visit) ansi.Screen) func(*visit) offer {
	return func(v *visit) offer {
		return offer{words: words, take: func() ansi.Step { return ansi.Open(screen(v)) }}
	}
}

func afterProtection(then func(*visit) offer) func(*visit) offer {
	return func(v *visit) offer {
		if v.whyCannotFight() != "" {
			return offer{}
		}
		return then(v)
	}
}

func runsTurns(words string) func(*visit) offer {
	return func(v *visit) offer {
		if v.empire.TurnsLeft == 0 {
			return offer{}
		}
		return offer{words: words, runs: true}
	}
}

func turnsPlayed(v *visit) bool { return v.empire.TurnsLeft == 0 }

func lessons() []lesson {
	return []lesson{
		{bit: 0, day: 1, key: 'C', title: "Settle a world", offer: offerWorld,
			done: func(v *visit) bool { return v.empire.Planets.Total() > v.rules.Start.Planets.Total() }},
		{bit: 1, day: 1, key: 'B', title: "Raise a fleet", keeps: true, offer: offerFleet, done: func(v *visit) bool {
			return v.empire.Today.Hunted || v.empire.Fighters > 0 && v.state.HuntOdds(v.empire, v.easiestHunt()) >= sureOdds
		}},
		{bit: 2, day: 1, key: 'A', title: "Hunt pirates", keeps: true, offer: offerHunt,
			done: func(v *visit) bool { return v.empire.Today.Hunted }},
		{bit: 3, day: 1, key: frontierKey, title: "Claim a star", keeps: true, offer: offerClaim,
			done: func(v *visit) bool { return v.empire.Front.Out().Forces != game.Forces{} }},
		{bit: 15, day: 1, key: councilKey, title: "Hear the council", offer: offerCouncil,
			done: func(v *visit) bool { return !v.councilWaits() && !v.view.Hold.Holds() }},
		{bit: 4, day: 1, key: 'R', title: "Finish the day", done: turnsPlayed, offer: runsTurns(
			"The rest is housekeeping. Say what the income is to buy, and your steward plays the turns.")},

		{bit: 5, day: 2, key: frontierKey, title: "Study the map", offer: shows(
			"Each star that you hold pays crowns every night, and opens the lanes to richer ones, so send more when you can.",
			(*visit).frontierMap)},
		{bit: 6, day: 2, key: 'H', title: "Name an heir", offer: shows(
			"Forgive me, but rulers die, and the realm takes it better when it knows who is next.",
			func(v *visit) ansi.Screen { return v.succession() })},
		{bit: 7, day: 2, key: 'X', title: "See the market", offer: shows(
			"Ore in a heap earns nothing: the market buys what you can spare, and sells food in a famine.", (*visit).market)},
		{bit: 9, day: 2, key: 'R', title: "Finish the day", done: turnsPlayed, offer: runsTurns(
			"Put what the turns earn into growth. Worlds will never be this cheap again.")},

		{bit: 10, day: 3, key: 'A', title: "Set a posture", offer: shows(
			"Protection does not last, so choose how we await attack: each posture foils one plan, and falls to another.",
			(*visit).postureMenu)},
		{bit: 11, day: 3, key: 'P', title: "Look at pacts", offer: shows(
			"A treaty keeps one neighbour from our door, and is cheaper than a fleet.", (*visit).diplomacy)},
		{bit: 12, day: 3, key: 'R', title: "Play your turns", done: turnsPlayed, offer: runsTurns(
			"Protection ends with these turns, and the neighbours have been counting our stations.")},
		{bit: 13, day: 3, key: 'E', title: "Send a spy", offer: afterProtection(offerSpy)},
		{bit: 14, day: 3, key: 'A', title: "Weigh an attack", offer: afterProtection(shows(
			"Invade for worlds or raid for credits: you see the odds first, and from here the realm is all yours.", (*visit).attack))},
	}
}

func offerWorld(v *visit) offer {
	words := fmt.Sprintf("Welcome, %s. People pay the taxes, and people need room. Let us begin with one more urban planet.",
		v.empire.Ruler.Name)
	can := v.state.CanColonise(v.empire, game.UrbanPlanet)
	if can == 0 {
		return runsTurns("People pay the taxes, and people need room. Run some turns, and we can afford a world for them.")(v)
	}
	if can > 2 { // a latecomer's grant, half of which is kept for farms and the fleet
		words = fmt.Sprintf("Welcome, %s. People pay the taxes, and people need room. Let us settle some urban planets.", v.empire.Ruler.Name)
	}
	settle := game.Colonise{Kind: game.UrbanPlanet, Count: max(can/2, 1)}
	return offer{words: words, advice: advisor.Advice{Cure: advisor.CureColonise, Action: settle}}
}

func offerCouncil(v *visit) offer {
	return offer{words: "Each day your council brings one question with no right answer. I cannot help. It is why you have the crown.",
		take: v.reopenCouncil}
}

// offerSpy waits until there is somebody to spy on.
func offerSpy(v *visit) offer {
	rows, err := v.Galaxy.LeagueScores()
	exposed := func(r galaxy.Row) bool { return !r.Protected && !r.Is(v.empire.Ref()) }
	if v.callerError(err) != nil || !slices.ContainsFunc(rows, exposed) {
		return offer{}
	}
	return shows("One spy learns a rival's forces and posture, and turns a gamble into a sum.", (*visit).espionage)(v)
}

// A first fight is prepared for until its odds are sure, and is not offered under fair ones.
const sureOdds, fairOdds = 95, 70

// easiestHunt sends all that can go against the weakest band.
func (v *visit) easiestHunt() game.Hunt {
	hunt, bands := game.Hunt{Forces: v.empire.CanSend()}, v.state.Board.Pirates
	for i, band := range bands {
		if v.rules.DefenceStrength(band.Forces) < v.rules.DefenceStrength(bands[hunt.Band].Forces) {
			hunt.Band = i
		}
	}
	return hunt
}

func (v *visit) canHunt() bool {
	return len(v.state.Board.Pirates) > 0 && !v.empire.Today.Hunted && v.state.AttacksLeft(v.empire) > 0
}

func offerFleet(v *visit) offer {
	if !v.canHunt() {
		return offer{}
	}
	hunt := v.easiestHunt()
	oddsWith := func(fighters int64) int64 {
		armed, larger := *v.empire, hunt
		armed.Fighters += fighters
		larger.Forces.Fighters += fighters
		return v.state.HuntOdds(&armed, larger)
	}
	can, pirates := v.state.CanBuy(v.empire, game.Fighters), v.state.Board.Pirates[hunt.Band].Name
	need := max(firstAmount(can, func(n int64) bool { return oddsWith(n) >= sureOdds }), 1)
	switch {
	case need > can || oddsWith(need) < fairOdds, oddsWith(need) < sureOdds && v.empire.TurnsLeft > 0:
		return runsTurns("The " + pirates + " are robbing our traders, and we cannot yet pay for a fleet. " +
			"Each turn brings in taxes, so run a few.")(v)
	default:
		return offer{advice: advisor.Advice{Cure: advisor.CureBuy, Action: game.Buy{Item: game.Fighters, Count: need}},
			words: "The " + pirates + " are robbing our traders. " + text.Count(need, "fighter", "fighters") +
				" beside our troops should change their minds."}
	}
}

func offerHunt(v *visit) offer {
	hunt := v.easiestHunt()
	if !v.canHunt() || v.state.HuntOdds(v.empire, hunt) < fairOdds {
		return offer{}
	}
	pirates := v.state.Board.Pirates[hunt.Band].Name
	return offer{advice: advisor.Advice{Cure: advisor.CureAttack, Band: hunt.Band},
		words: "The fleet is ready, and the " + pirates + " are not. Every attack needs a plan: take the one with the best chance."}
}

// offerClaim picks the system that the ruler is likeliest to take, of those that are allowed.
func offerClaim(v *visit) offer {
	m := v.front.Map
	forces := frontier.Muster(v.rules, v.empire.Forces, v.front.Room)
	if v.front.Closes.IsZero() || v.rules.AttackStrength(forces) == 0 {
		return offer{}
	}
	var best *frontier.Seen
	var bestWorth int64
	for i := range m.Systems {
		seen := &m.Systems[i]
		if !seen.InReach || frontier.CheckProtection(v.rules, m.Side, v.empire, &seen.System, m.ShutOut) != nil {
			continue
		}
		worth := m.Forecast(v.rules, seen, v.empire, forces).Chance
		switch seen.Holder {
		case frontier.Nobody: // it falls in one night
			worth *= 2
		case m.Side: // only a guard, for want of anything to claim
			worth = min(worth, hopeless)
		}
		if worth >= hopeless && worth > bestWorth {
			best, bestWorth = seen, worth
		}
	}
	if best == nil {
		return offer{}
	}
	words := "Beyond our worlds lies the Frontier, where stars pay crowns, and crowns win seasons. "
	switch best.Holder {
	case frontier.Nobody:
		words += "Nobody holds " + best.Name + ". Yet."
	case m.Side:
		words += "Help to guard " + best.Name + "."
	default:
		words += best.Name + " is thinly held."
	}
	return offer{words: words, take: func() ansi.Step {
		screen := v.newMap(best.ID)
		screen.firstClaim = true
		return screen.send()
	}}
}
