package gazette

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

// topic is a kind of news, or one of the kinds of story that the paper finds for itself.
type topic = game.NewsKind

const (
	quiet     topic = "paper: quiet"
	opening   topic = "paper: opening"
	lastDay   topic = "paper: last day"
	favourite topic = "paper: favourite"
	outsider  topic = "paper: outsider"
	vacancy   topic = "paper: vacancy"
	conquest  topic = "paper: conquest" // an attack that took planets
	feud      topic = "paper: feud"
	newLeader topic = "paper: new leader"
	climber   topic = "paper: climber"
	claimed   topic = "paper: claimed"
	held      topic = "paper: held"
	natives   topic = "paper: natives"
	lance     topic = "paper: lance"
)

const (
	// unknownWeight is for a kind of news that the paper has no wording for: enough to lead on an ordinary day, if it is rare.
	unknownWeight = 30
	// feudClashes is how many fights within the paper's memory make a feud.
	feudClashes = 3
)

// story is one thing that happened.
type story struct {
	topic         topic
	actor, target game.Ref
	place, amount string
	own           Text   // the news's own words, if it came from the news
	context       string // a template for a second sentence
	size          int64
	weight        int
}

func (s story) ranksTold() bool {
	return s.place != "" || slices.Contains([]topic{newLeader, climber, opening, lastDay, game.NewsCrownsLead}, s.topic)
}

// wording falls back on a general one where the topic is unknown, or the news lacks a party that its own would name.
func (s story) wording() wording {
	w, known := wordings[s.topic]
	all := strings.Join(slices.Concat(w.headlines, w.facts, w.asides), "")
	lacks := s.actor.Name == "" && strings.Contains(all, "{A}") || s.target.Name == "" && strings.Contains(all, "{B}")
	switch {
	case known && len(w.headlines) > 0 && !lacks:
		return w
	case s.actor.Name != "" && s.target.Name != "":
		return aboutTwo
	case s.actor.Name != "":
		return aboutOne
	}
	return aboutNobody
}

func sortByWeight(stories []story) {
	slices.SortStableFunc(stories, func(a, b story) int { return cmp.Compare(b.weight, a.weight) })
}

// stories returns all that the issue could tell, weightiest first.
func (d desk) stories() []story {
	stories := slices.Concat(d.fromNews(), d.fromNight(), d.fromTable(), d.feuds())
	if d.today().Number == 1 {
		stories = append(stories, story{topic: opening, weight: wordings[opening].weight, context: d.stakes()})
		stories = append(stories, d.runners()...)
	}
	if table := d.today().Table; d.today().Number == d.Rules.Season.Days && len(table) > 1 {
		stories = append(stories, story{topic: lastDay, actor: table[0].Empire, target: table[1].Empire,
			amount: text.Commas(table[0].Score - table[1].Score), weight: wordings[lastDay].weight})
	}
	sortByWeight(stories)
	return stories
}

// runners is the first issue's guide to form.
func (d desk) runners() (stories []story) {
	if table := d.today().Table; len(table) > 1 {
		stories = []story{{topic: favourite, actor: table[0].Empire, weight: wordings[favourite].weight},
			{topic: outsider, actor: table[len(table)-1].Empire, weight: wordings[outsider].weight}}
	}
	return append(stories, story{topic: vacancy, weight: wordings[vacancy].weight})
}

func (d desk) stakes() string {
	stakes := "Any house may win"
	if f := d.front(); f != nil {
		stakes += fmt.Sprintf(", %d systems of the Frontier belong to nobody", f.Free)
	}
	if days := d.Rules.Season.Days; days > 0 {
		return stakes + ", and it will all be settled in " + text.Count(days, "day", "days") + "."
	}
	return stakes + ", and there is all the time in the world."
}

// toldByTheNight is the news that a night's report tells better, and on the right day however late it comes.
var toldByTheNight = []topic{game.NewsCaptured, game.NewsBesieged, game.NewsRelieved, game.NewsGreatWork, game.NewsCrownsLead}

func topicOf(n game.News) topic {
	if n.Kind == game.NewsAttackWon && n.Size > 0 {
		return conquest
	}
	return n.Kind
}

// fromNews makes one story of all that the same parties did in the same way.
func (d desk) fromNews() (stories []story) {
	type key struct {
		topic         topic
		actor, target game.Ref
		words         string
	}
	told, lately := map[key]int{}, map[topic]int{}
	for _, day := range d.Days[1:min(len(d.Days), Memory)] {
		for _, n := range day.News {
			lately[topicOf(n)]++
		}
	}
	for _, n := range d.today().News {
		w, known := wordings[topicOf(n)]
		filler := n.Kind == game.NewsFounded && !d.isCaller(n.Actor.Ref)
		if slices.Contains(toldByTheNight, n.Kind) || known && w.weight == 0 || filler {
			continue
		}
		s := story{topic: topicOf(n), actor: n.Actor.Ref, target: n.Target.Ref, own: spans(n), weight: cmp.Or(w.weight, unknownWeight)}
		k := key{topic: s.topic, actor: s.actor, target: s.target}
		if s.actor.Name == "" {
			k.words = n.Text
		}
		if _, again := told[k]; !again {
			told[k], stories = len(stories), append(stories, s)
		}
		stories[told[k]].size += n.Size
	}
	for i := range stories {
		s := &stories[i]
		s.amount = text.Count(s.size, "planet", "planets")
		s.weight += s.weight * (d.interest(*s) + rarity(lately[s.topic])) / 100
	}
	return stories
}

// rarity is the percent that a story gains or loses, by how often its like was seen in the week before.
func rarity(times int) int { return max(20-5*times, -25) }

// interest is the percent that a story gains from who is in it, and from its size.
func (d desk) interest(s story) int {
	percent := int(min(s.size, 40))
	actor, target := d.rank(s.actor), d.rank(s.target)
	for _, rank := range []int{actor, target} {
		if rank > 0 {
			percent += 20 / rank
		}
	}
	if target > 0 && (actor == 0 || actor > target+1) { // an upset
		percent += 15
	}
	if d.isCaller(s.actor) || d.isCaller(s.target) {
		percent += 30
	}
	return percent
}

func (d desk) isCaller(empire game.Ref) bool {
	return empire.Name != "" && empire.Local() && !slices.ContainsFunc(d.Computers, empire.Is)
}

// spans marks the parties' names in a piece of news.
func spans(n game.News) (t Text) {
	at := 0
	for _, p := range []game.Party{n.Actor, n.Target} {
		if p.Name != "" && p.At >= at && p.At < len(n.Text) && strings.HasPrefix(n.Text[p.At:], p.Name) {
			t, at = append(t, Span{Words: n.Text[at:p.At]}, Span{p.Name, true}), p.At+len(p.Name)
		}
	}
	return append(t, Span{Words: n.Text[at:]})
}

// fromTable tells of a change at the top, and of the longest climb.
func (d desk) fromTable() (stories []story) {
	table := d.table()
	if len(table) < 2 {
		return nil
	}
	if before, _ := d.yesterday(); table[0].Moved > 0 {
		stories = append(stories, story{topic: newLeader, actor: table[0].Empire, target: before.today().Table[0].Empire,
			amount: text.Commas(table[0].Score), weight: wordings[newLeader].weight + int(min(d.today().Number, 30))})
	}
	if best := slices.MaxFunc(table[1:], func(a, b Leader) int { return a.Moved - b.Moved }); best.Moved > 1 {
		stories = append(stories, story{topic: climber, actor: best.Empire, amount: fmt.Sprintf("%d places", best.Moved),
			context: "It stands " + ordinal(d.rank(best.Empire)) + " this morning.", weight: wordings[climber].weight + 3*best.Moved})
	}
	return stories
}

func isClash(n game.News) bool {
	kinds := []topic{game.NewsAttackWon, game.NewsAttackRepelled, game.NewsFleetWon, game.NewsFleetLost, game.NewsSpiesCaught,
		game.NewsTreatyBroken}
	return slices.Contains(kinds, n.Kind) && n.Actor.Name != "" && n.Target.Name != ""
}

// feuds tells of the bitterest quarrel that went on since the last issue. It must have lasted more than a day.
func (d desk) feuds() []story {
	type pair [2]game.Ref
	pairOf := func(n game.News) pair {
		a, b := game.Ref{Node: n.Actor.Node, Name: n.Actor.Name}, game.Ref{Node: n.Target.Node, Name: n.Target.Name}
		if a.Name > b.Name {
			return pair{b, a}
		}
		return pair{a, b}
	}
	clashes, earlier := map[pair]int64{}, map[pair]bool{}
	for age, day := range d.Days[:min(len(d.Days), Memory)] {
		for _, n := range day.News {
			if isClash(n) {
				clashes[pairOf(n)]++
				earlier[pairOf(n)] = age > 0
			}
		}
	}
	worst := story{topic: feud}
	for _, n := range d.today().News {
		if p := pairOf(n); isClash(n) && earlier[p] && clashes[p] > worst.size {
			worst.actor, worst.target, worst.size = n.Actor.Ref, n.Target.Ref, clashes[p]
		}
	}
	if worst.size < feudClashes {
		return nil
	}
	worst.amount = text.Commas(worst.size)
	worst.weight = wordings[feud].weight * (100 + d.interest(worst)) / 100
	return []story{worst}
}
