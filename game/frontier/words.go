package frontier

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

// Narrator puts the nights of a View's sector into sentences, from the point of view of the View's side.
// An Overview gives an onlooker's. It copes with a Report from which strengths and fleets were removed.
type Narrator struct {
	Rules *game.Rules
	View  *View
	// MarkSide and MarkSystem, when set, decorate names, as with colours.
	MarkSide   func(id SideID, name string) string
	MarkSystem func(name string) string
	// Brief leaves out who else was driven off, from battles in which the side had no part.
	Brief bool
}

// Line is one event in words.
type Line struct {
	System int
	Text   string
	Tone   game.Tone // for the View's side
	Weight int       // how much it matters; a greater one comes first
}

// Weights of events. One that concerns the View's side outweighs any that does not.
const (
	weightWork   = 25
	weightStrike = 15
	weightOurs   = 100
	// weightAtStake is added where the side won, or held the system, and was not just one more loser.
	weightAtStake = 15
)

var outcomeWeights = map[Outcome]int{Captured: 60, Besieged: 50, Relieved: 40, Claimed: 30, Held: 20, Lifted: 10, Repelled: 5}

// Lines tells all that happened in the sector, the weightiest first.
func (n Narrator) Lines(report *Report) (lines []Line) {
	add := func(system int, tell func() Line) {
		if n.View.System(system) != nil {
			lines = append(lines, tell())
		}
	}
	for i := range report.Battles {
		add(report.Battles[i].System, func() Line { return n.Battle(&report.Battles[i]) })
	}
	for _, strike := range report.Strikes {
		add(strike.System, func() Line { return n.Strike(strike) })
	}
	for _, work := range report.Works {
		add(work.System, func() Line { return n.Work(work) })
	}
	slices.SortStableFunc(lines, func(a, b Line) int { return cmp.Compare(b.Weight, a.Weight) })
	return lines
}

func (n Narrator) ours(id SideID) bool { return id != Nobody && id == n.View.Side }

// SideName is a side's plain name, whoever is looking.
func (n Narrator) SideName(id SideID) string {
	if id == Nobody {
		return "the natives"
	}
	return cmp.Or(n.View.Standing(id).Name, "a vanished power")
}

// side names a side in a sentence: the View's own by one of two pronouns, for a league and for a lone board.
func (n Narrator) side(id SideID, inLeague, alone string) string {
	name := n.SideName(id)
	switch {
	case n.ours(id) && InLeague(n.Rules):
		name = inLeague
	case n.ours(id):
		name = alone
	}
	if n.MarkSide == nil || id == Nobody {
		return name
	}
	return n.MarkSide(id, name)
}

func (n Narrator) subject(id SideID) string {
	if id != Nobody && !n.ours(id) && n.View.Standing(id).Name == "" {
		return "A vanished power"
	}
	return n.side(id, "We", "You")
}

func (n Narrator) object(id SideID) string { return n.side(id, "us", "you") }

func (n Narrator) objects(parties []Party) string {
	var names []string
	for _, p := range parties {
		names = append(names, n.object(p.Side))
	}
	return text.List(names, "all comers")
}

func (n Narrator) system(id int) string {
	name := "a far system"
	if seen := n.View.System(id); seen != nil {
		name = seen.Name
	}
	if n.MarkSystem != nil {
		return n.MarkSystem(name)
	}
	return name
}

// Battle tells one battle.
func (n Narrator) Battle(b *Battle) Line {
	line := Line{System: b.System, Text: n.battleText(b), Weight: outcomeWeights[b.Outcome]}
	if seen := n.View.System(b.System); seen != nil {
		line.Weight += 2 * int(seen.Ring)
	}
	if n.View.Side != Nobody && b.Party(n.View.Side) != nil {
		line.Tone, line.Weight = game.Bad, line.Weight+weightOurs
		if b.Winner() == n.View.Side {
			line.Tone = game.Good
		}
		if b.Winner() == n.View.Side || b.Holder == n.View.Side {
			line.Weight += weightAtStake
		}
	}
	return line
}

func (n Narrator) battleText(b *Battle) string {
	place, winner, losers := n.system(b.System), n.subject(b.Winner()), b.Parties[1:]
	rivals := slices.DeleteFunc(slices.Clone(losers), func(p Party) bool { return p.Side == b.Holder })
	var by, also string
	margin, _ := b.Margin()
	if b.Close() {
		by = fmt.Sprintf(" by %d%%", margin)
	}
	switch {
	case len(rivals) == 0:
	case n.Brief && b.Holder != n.View.Side && b.Party(n.View.Side) == nil:
		by = "" // it may have been over one of those left out
	case len(rivals) == 1 && n.ours(rivals[0].Side):
		also = ", and drove " + n.objects(rivals) + " off"
	default:
		also = ", and drove off " + n.objects(rivals)
	}
	verb := func(usual, crushing string) string {
		if margin >= rout {
			return crushing
		}
		return usual
	}
	switch b.Outcome {
	case Claimed:
		return fmt.Sprintf("%s %s %s%s%s.", winner, verb("claimed", "swept into"), place, by, also)
	case Repelled:
		return fmt.Sprintf("The natives of %s %s %s%s.", place, verb("repelled", "routed"), n.objects(losers), by)
	case Held:
		if margin >= rout {
			return fmt.Sprintf("%s routed %s at the gates of %s.", winner, n.objects(losers), place)
		}
		return fmt.Sprintf("%s held %s%s against %s.", winner, place, by, n.objects(losers))
	case Besieged:
		if losers[0].Side != b.Holder { // the near miss was another attacker's
			by, also = "", also+by
		}
		return fmt.Sprintf("%s %s %s%s and laid siege to %s%s.", winner, verb("beat", "routed"), n.object(b.Holder), by, place, also)
	case Relieved:
		return fmt.Sprintf("%s %s the siege of %s, beating %s%s.", winner, verb("broke", "shattered"), place, n.objects(losers), by)
	case Captured:
		return fmt.Sprintf("%s %s %s from %s%s%s.", winner, verb("took", "tore"), place, n.object(b.Holder), by, also)
	}
	return fmt.Sprintf("The besiegers left %s, and %s kept it without a shot.", place, n.side(b.Holder, "we", "you"))
}

// Strike tells the shot of a star lance.
func (n Narrator) Strike(s Strike) Line {
	lance, _ := n.Rules.Frontier.Work(game.Lance)
	line := Line{System: s.System, Weight: weightStrike, Text: fmt.Sprintf("%s fired the %s of %s on %s at %s.",
		n.subject(s.By), lance.Name, n.system(s.From), n.object(s.Victim), n.system(s.System))}
	switch {
	case n.ours(s.By):
		line.Tone, line.Weight = game.Good, line.Weight+weightOurs
	case n.ours(s.Victim):
		line.Tone, line.Weight = game.Bad, line.Weight+weightOurs
	}
	return line
}

// Work tells what befell a great work.
func (n Narrator) Work(w WorkEvent) Line {
	work, _ := n.Rules.Frontier.Work(w.Kind)
	line, deed := Line{System: w.System, Weight: weightWork}, "began "+text.WithArticle(work.Name)
	switch w.Change {
	case WorkRaised:
		deed, line.Weight = "built another stage of the "+work.Name, 0
	case WorkFinished:
		deed = "finished the " + work.Name
	case WorkWrecked:
		deed = "wrecked the unfinished " + work.Name
	case WorkCaptured:
		deed = "seized the " + work.Name
	}
	line.Text = fmt.Sprintf("%s %s at %s.", n.subject(w.Side), deed, n.system(w.System))
	if n.ours(w.Side) {
		line.Tone, line.Weight = game.Good, line.Weight+weightOurs
	}
	return line
}

// DescribeFeature says what a kind of system gives each ruler of the side that holds it, as "+25% food".
func DescribeFeature(r *game.Rules, kind game.FeatureKind) string {
	var parts []string
	switch kind {
	case game.Shipyards:
		parts = append(parts, fmt.Sprintf("+%d%% forces on the map", r.Frontier.ShipyardBonus))
	case game.ListeningPost:
		parts = append(parts, "rivals' exact strength and reserves")
	case game.Gate:
		parts = append(parts, "reach to systems two lanes from it")
	}
	if boons := r.Frontier.Feature(kind).Boons; len(boons) > 0 {
		parts = append(parts, game.DescribeBoons(boons))
	}
	return strings.Join(parts, ", ")
}

// DescribeWork says what a finished great work does, as "pays 2 more crowns a night".
func DescribeWork(r *game.Rules, kind game.WorkKind) string {
	work, _ := r.Frontier.Work(kind)
	switch kind {
	case game.Citadel:
		return fmt.Sprintf("makes the system's defence %d%% stronger", work.Effect)
	case game.Beacon:
		return "pays " + text.Count(work.Effect, "more crown", "more crowns") + " a night"
	}
	return fmt.Sprintf("burns %d%% of the strongest rival within a lane, nightly", work.Effect)
}
