package gazette

import (
	"maps"

	"galacticdynasty/gd/game"
)

// wording is how the paper tells one topic. What can lead on any day has seven headlines and asides, so that a week repeats none.
type wording struct {
	weight    int      // 0 keeps the topic out of the paper
	headlines []string // with none, the general ones serve
	facts     []string // with none, the news's own words serve
	asides    []string // the lead story's last word
}

var wordings = func() map[topic]wording {
	all := maps.Clone(courtWordings)
	maps.Copy(all, warWordings)
	maps.Copy(all, frontierWordings)
	return all
}()

// The general wordings claim nothing about what happened.
var (
	generalAsides = []string{"The court has been asked to comment, and has gone to lunch.", "More will be known when someone is indiscreet.",
		"Our correspondent had it from a footman.", "Opinion in the docks is divided, loudly.", "The historians have opened a fresh page.",
		"Those who saw it coming are saying so.", "The neighbours are watching from behind the curtains."}
	aboutTwo = wording{asides: generalAsides, headlines: []string{"{A} and {B}: the facts", "What passed between {A} and {B}",
		"All eyes on {A} and {B}", "{A}, {B} and a long memory", "The affair of {A} and {B}", "{A} and {B} set tongues wagging",
		"A new chapter for {A} and {B}"}}
	aboutOne = wording{asides: generalAsides, headlines: []string{"{A} is the talk of the galaxy", "All eyes on {A}",
		"Word from the court of {A}", "{A} sets tongues wagging", "A day to remember in {A}", "What is going on in {A}?",
		"Inside the palace of {A}"}}
	aboutNobody = wording{asides: generalAsides, headlines: []string{"Word reaches every court", "The talk of the galaxy",
		"News by the fast packet", "Read this before breakfast", "Couriers ride all night", "Notice to all rulers", "It is official"}}
)

var courtWordings = map[topic]wording{
	opening: {weight: 200,
		headlines: []string{"The throne stands empty", "A galaxy up for the taking", "Wanted: one emperor"},
		facts:     []string{"A new season opens today."},
		asides: []string{"Every house is unbeaten, and is making the most of it.", "Applicants should bring their own fleet.",
			"This paper will be fair to all, and fairest to the winner."}},
	favourite: {weight: 3, headlines: []string{"{A} is fancied"}, facts: []string{"The bookmakers fancy {A}, on no evidence.",
		"{A} is the early favourite, and is unbearable."}},
	outsider: {weight: 2, headlines: []string{"{A} bides its time"}, facts: []string{"{A} says that starting last is part of the plan.",
		"Long odds are offered on {A}. Its ruler's mother has taken them."}},
	vacancy: {weight: 1, headlines: []string{"Room for more"},
		facts: []string{"There is room for more houses. No experience is needed, and little is expected."}},
	lastDay: {weight: 200, headlines: []string{"One day to win it all", "By midnight, an emperor"},
		facts:  []string{"The season ends tonight. {A} leads {B} by {N}."},
		asides: []string{"Both have ordered the cake.", "Nothing saved today can be spent tomorrow."}},
	quiet: {weight: 1,
		headlines: []string{"Nothing explodes", "Peace breaks out; cause unknown", "A quiet day, say suspicious admirals",
			"Galaxy holds its breath", "All calm, and nobody likes it", "Diplomats run out of things to deny", "Stars still where we left them"},
		facts: []string{"No throne was shaken yesterday.", "The day passed without a war worth the name.",
			"Our war correspondent has been sent to a flower show.", "The great houses spent yesterday counting their money.",
			"Little stirred between the stars yesterday.", "The couriers came in with half-empty bags.", "History took the day off."},
		asides: []string{"The shipyards, we note, are working nights.", "Nobody expects it to last.", "The armourers ask for calm to end soon.",
			"Everyone is being very polite, which is how it starts.", "Readers with a grudge are reminded that we go to press at midnight.",
			"Several spies have been seen reading this paper.", "The generals are said to be tidying their maps."}},
	newLeader: {weight: 48,
		headlines: []string{"{A} takes the top", "{B} toppled", "Make way for {A}", "{A} overtakes {B}", "A new name at the top: {A}",
			"{B} looks up at {A}", "The age of {A}, so far"},
		facts: []string{"{A} has passed {B} to lead the table, on {N}.", "{B} has lost first place to {A}, which scores {N}.",
			"With a score of {N}, {A} takes first place from {B}."},
		asides: []string{"The portrait painters have changed address.", "{B} says that it never cared for the view.",
			"Old friends of {A} are turning up by the shipload.", "The bunting is hired by the day.", "It is a fine place from which to be seen.",
			"The accountants of {B} have asked for a recount.", "This paper always said so."}},
	climber: {weight: 22,
		headlines: []string{"{A} on the rise", "Who let {A} in?", "{A} takes the stairs two at a time", "Watch {A}", "{A} elbows through",
			"Up comes {A}", "A good day to be {A}"},
		facts:  []string{"{A} has climbed {N} in a day.", "{A} is up {N} since yesterday.", "The day's best climb is by {A}: {N}."},
		asides: generalAsides},
	game.NewsFounded: {weight: 30,
		headlines: []string{"A new flag: {A}", "{A} arrives", "Enter {A}", "One more for the throne: {A}", "Who is {A}?",
			"{A} opens for business", "Mapmakers add {A}"},
		facts: []string{"A new house, {A}, has raised its flag.", "{A} has joined the race for the throne.",
			"{A} is the newest name on the charts."},
		asides: []string{"The neighbours have sent a cake, and a surveyor.", "The paint on the throne is still wet.",
			"It has no enemies yet, but it is early.", "The anthem is to follow.", "We are told that it comes in peace, for now.",
			"The pirates have sent their price list.", "Every dynasty began with a borrowed chair."}},
	game.NewsSuccession: {weight: 32,
		headlines: []string{"A new ruler for {A}", "The crown passes in {A}", "{A} changes heads", "Bells ring across {A}",
			"{A}: the heir's turn", "An era ends in {A}", "New face on the coins of {A}"},
		asides: []string{"The mint is working late.", "The crown is being taken in a little.", "The courtiers have always preferred the heir.",
			"The debts are inherited too.", "The cooks are staying on.", "The old portraits go to the attic today.", "The cousins send their love."}},
	game.NewsForeclosed: {weight: 42, headlines: []string{"Bailiffs at the gates of {A}", "{A} cannot pay", "The bank calls on {A}"},
		asides: []string{"They have taken the good chairs.", "The treasurer is said to be visiting an aunt.", "The bank sends its regrets, with interest."}},
	game.NewsAbdicated: {weight: 45, headlines: []string{"Empty throne in {A}", "{A} calls it a day"},
		asides: []string{"The crown was found on the hall table.", "No forwarding address was left."}},
	game.NewsRestarted: {weight: 40, headlines: []string{"{A} is back", "{A} begins again"},
		asides: []string{"It has kept the name, and the grudges.", "Reports of its end were merely accurate."}},
	game.NewsAdvance: {weight: 13},
	game.NewsShipLaunched: {weight: 34, headlines: []string{"{A} launches a giant", "A flagship for {A}", "{A} shows its teeth"},
		asides: []string{"It is for peaceful purposes, says the gunnery officer.", "The bottle broke at the third attempt.",
			"The neighbours have begun to measure their walls."}},
	game.NewsTreatySigned: {weight: 24,
		headlines: []string{"{A} and {B} shake hands", "Ink dries for {A} and {B}", "{A} finds a friend", "{B} says yes",
			"A pact, and who should fear it", "{A} and {B} come to terms", "Smiles all round for {A}"},
		asides: []string{"Both sides counted their fingers afterwards.", "It is to last for ever, or until further notice.",
			"The pen has gone missing.", "The small print runs to a second ship.", "Others were not invited, and have noticed.",
			"The banquet was tasted twice.", "Each believes that it had the better of the bargain."}},
	game.NewsShortage: {weight: 14}, game.NewsGlut: {weight: 12}, game.NewsComputerLeft: {weight: 10}, game.NewsIdleRemoved: {weight: 12},
	game.NewsAward: {weight: 30},
	game.NewsTitle: {weight: 24, headlines: []string{"New honours for {A}", "{A} orders new notepaper", "A longer name for {A}"},
		asides: []string{"The heralds charge by the letter.", "It will be on the spoons by Friday.", "The neighbours have always thought titles vulgar."}},
	game.NewsNearWinner: {weight: 70, headlines: []string{"Can anyone stop {A}?", "{A} has one hand on the throne"},
		asides: []string{"Its rivals have discovered how much they have in common.", "Coronation mugs are on sale, and returnable."}},
	game.NewsFinale: {weight: 95, headlines: []string{"The gloves come off", "Every treaty is waste paper"},
		asides: []string{"Old friends are asked to form a queue.", "The ambassadors have gone home by the back door."}},
	game.NewsSeasonWon: {weight: 150},
	game.NewsBoardJoined: {weight: 55, headlines: []string{"A new galaxy on the charts", "Strangers in the sky"},
		asides: []string{"The admirals are looking up where it is.", "Traders and spies are on the same first ship."}},
	game.NewsLeagueJoined: {weight: 80, headlines: []string{"We are not alone", "The sky gets bigger"},
		asides: []string{"Old enemies here are discovering that they are neighbours.", "Phrase books and armour have sold out."}},
	game.NewsBoardLeft: {weight: 45}, game.NewsLeagueLeft: {weight: 80},
	game.NewsCalendar: {weight: 20}, game.NewsRules: {weight: 20}, game.NewsBoardRenamed: {weight: 20},
	// Callers are shown these in other ways, and they are not stories.
	game.NewsSeasonBegan: {}, game.NewsAnnouncement: {}, game.NewsLeagueAnnouncement: {}, game.NewsSysopEdit: {}, game.NewsRestored: {},
	game.NewsDispute: {}, game.NewsDisqualified: {}, game.NewsPardoned: {}, game.NewsCountdown: {},
}

var notices = []string{
	"FOR SALE: one moon, lightly bombarded. Buyer collects.",
	"WANTED: food taster. Immediate start, as usual.",
	"LOST: a fleet. Last seen being perfectly safe.",
	"TO LET: dungeon, dry, with views of other dungeon.",
	"HEIR seeks throne. Can wait, but would rather not.",
	"WEATHER: dark, cold, with scattered stars.",
	"CORRECTION: the admiral was beaten, not eaten.",
	"FOUND: a spy. Owner may deny him at the front desk.",
	"TREATIES drawn up, or torn up, while you wait.",
	"PIRATE, reformed, seeks post near valuables.",
	"ASTROLOGY: the stars are busy. Try tomorrow.",
	"FOR SALE: white flag. One careful owner. Well used.",
	"LESSONS in bowing. Low rates, lower results.",
	"THE Prophets' Club is shut today, to its surprise.",
}
