package gazette

import (
	"slices"

	"galacticdynasty/gd/game"
)

// boasts puts the day's in the order of their claim to be printed. A computer's comes last, and only now and then.
func (d desk) boasts(stories []story) []Boast {
	boasts := d.ranked(stories)
	// Whoever had the best claim yesterday gives way today, so that the leader cannot keep the corner.
	if before, found := d.yesterday(); found {
		if old := before.ranked(before.stories()); len(old) > 0 && len(boasts) > 1 && old[0].By.SamePlayer(boasts[0].By) {
			boasts = append(boasts[1:], boasts[0])
		}
	}
	if d.today().Number%3 == 1 {
		return boasts
	}
	for _, s := range stories {
		if lines := computerBoasts[s.topic]; lines != nil && slices.ContainsFunc(d.Computers, s.actor.Is) {
			return append(boasts, Boast{By: s.actor, Text: s.fill(d.pick("boast", lines, 0)).String()})
		}
	}
	for _, leader := range d.leaders() {
		if at := slices.IndexFunc(d.Computers, leader.Empire.Is); at >= 0 && d.today().Number%3 == 0 {
			return append(boasts, Boast{By: d.Computers[at], Text: d.pick("boast", idleBoasts, 0)})
		}
	}
	return boasts
}

// ranked orders the callers' boasts by their rank and their weightiest deed. Of two equals, the earlier goes first.
func (d desk) ranked(stories []story) []Boast {
	claim := func(by game.Ref) (weight int) {
		if at := slices.IndexFunc(stories, func(s story) bool { return s.actor.Is(by) }); at >= 0 {
			weight = stories[at].weight
		}
		if rank := d.rank(by); rank > 0 {
			weight += 60 / rank
		}
		return weight
	}
	boasts, claims := slices.Clone(d.today().Boasts), map[int64]int{}
	for _, b := range boasts {
		claims[b.ID] = claim(b.By)
	}
	slices.SortStableFunc(boasts, func(a, b Boast) int { return claims[b.ID] - claims[a.ID] })
	return boasts
}

var (
	victorsBoasts = []string{
		"Tell {B} that we will be back for the rest.",
		"We were told that {B} had defences.",
		"Our thanks to {B} for the exercise.",
		"I did not even put down my soup.",
		"{B} may have it back when it asks nicely.",
		"My admirals wanted a challenge. I am still looking.",
		"We have sent {B} the bill for the fuel.",
	}
	defendersBoasts = []string{
		"Do call again, {B}. We need the scrap.",
		"Was that the attack? We thought it was the post.",
		"{B} left some ships here. Finders keepers.",
		"Our walls are thick and our memories are long.",
		"I slept through it. I am told we won.",
		"Next time, {B}, bring a friend.",
		"The door was locked, {B}. It still is.",
	}
	claimersBoasts = []string{
		"{P} looks much better in our colours.",
		"We saw {P} first. Or at least loudest.",
		"I collect stars. There is room on the shelf.",
		"Kindly address all letters for {P} to me.",
		"The map was untidy. We are seeing to it.",
		"{P} today. I have a list.",
		"Somebody left {P} lying about.",
	}
	idleBoasts = []string{
		"My treasury has its own weather.",
		"I have ordered a larger portrait.",
		"History will be kind to me. I employ the historians.",
		"I would name my equals, but it is a short space and a shorter list.",
		"Our second-best fleet is the second-best fleet in the galaxy.",
		"I have already chosen a cushion for the throne.",
		"Modesty forbids. I have had modesty arrested.",
	}
	computerBoasts = map[topic][]string{conquest: victorsBoasts, game.NewsCaptured: victorsBoasts, game.NewsAttackRepelled: defendersBoasts,
		game.NewsRelieved: defendersBoasts, held: defendersBoasts, claimed: claimersBoasts}
)
