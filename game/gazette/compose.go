package gazette

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"slices"
	"strings"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
	"galacticdynasty/gd/game/text"
)

const (
	mostBriefs     = 7
	mostLeaders    = 5
	mostOfATopic   = 2
	mostFromTheMap = 3
	// leastLead is the weight below which a day counts as quiet.
	leastLead = 18
)

// desk writes the issue of its first day.
type desk struct{ Sources }

func (d desk) today() Day { return d.Days[0] }

// yesterday returns the desk of the issue before, if there was one.
func (d desk) yesterday() (desk, bool) {
	d.Days = d.Days[1:]
	return d, len(d.Days) > 0
}

// Compose writes the issue of the first of the sources' days.
func Compose(sources Sources) Page {
	d := desk{sources}
	today, stories := d.today(), d.running()
	page := Page{Number: today.Number, Date: today.Date, Paper: d.Paper, Season: d.seasonLeft(), Leaders: d.leaders(),
		Front: d.front(), Boasts: d.boasts(d.stories()),
		Notices: []string{d.pick("notice", notices, 0), d.pick("notice", notices, 1)}}
	if len(stories) == 0 || stories[0].weight < leastLead {
		stories = slices.Insert(stories, 0, story{topic: quiet})
	}
	lead := stories[0]
	page.Headline = lead.fill(d.pick(lead.topic, lead.wording().headlines, 0)).String()
	page.Lead = d.fact(lead, 0).then(d.context(lead)).then(lead.fill(d.pick(lead.topic+" aside", lead.wording().asides, 0)))
	// The Frontier has news every night, so after its first few stories it waits for all the others.
	var first, later []story
	fromMap := 0
	for _, s := range stories {
		if s.place != "" {
			fromMap++
		}
		if s.place != "" && fromMap > mostFromTheMap {
			later = append(later, s)
		} else {
			first = append(first, s)
		}
	}
	told := map[topic]int{lead.topic: 1}
	for _, s := range slices.Concat(first[1:], later) {
		if len(page.Briefs) < mostBriefs && told[s.topic] < mostOfATopic {
			page.Briefs = append(page.Briefs, d.fact(s, told[s.topic]))
			told[s.topic]++
		}
	}
	return page
}

// running returns the stories in the order of the page. More of yesterday's lead must be much the biggest to lead again.
func (d desk) running() []story {
	stories := d.stories()
	before, found := d.yesterday()
	if !found {
		return stories
	}
	old := before.running()
	for i := range stories {
		switch s := &stories[i]; {
		case len(old) == 0:
		case s.topic == old[0].topic:
			s.weight = s.weight * 2 / 3
		case s.place != "" && old[0].place != "":
			s.weight = s.weight * 4 / 5
		}
	}
	sortByWeight(stories)
	return stories
}

// pick goes through the choices day by day, so that none comes again before all the others have had their day.
// Nth counts the stories of the same topic that are already on the page.
func (d desk) pick(about topic, choices []string, nth int) string {
	if len(choices) == 0 {
		return ""
	}
	h := fnv.New32a()
	fmt.Fprint(h, d.Seed, d.Paper, about)
	return choices[(int64(h.Sum32()>>8)+d.today().Number+int64(nth*(len(choices)/2)))%int64(len(choices))]
}

// fact says what happened: in the paper's words where it has them, and otherwise in those of the news.
func (d desk) fact(s story, nth int) Text {
	if facts := s.wording().facts; len(facts) > 0 {
		return s.fill(d.pick(s.topic+" fact", facts, nth))
	}
	return slices.Clone(s.own)
}

// context says why the lead story matters.
func (d desk) context(s story) Text {
	actor, target := d.rank(s.actor), d.rank(s.target)
	switch table := d.today().Table; {
	case s.context != "":
		return s.fill(s.context)
	case s.topic == quiet && len(table) > 1 && table[0].Score > table[1].Score:
		top := story{actor: table[0].Empire, target: table[1].Empire, amount: text.Commas(table[0].Score - table[1].Score)}
		return top.fill("{A} leads {B} by {N}.")
	case s.ranksTold():
		return nil
	case actor > 0 && target > 0:
		return s.fill(fmt.Sprintf("{A} stands %s this morning, and {B} %s.", ordinal(actor), ordinal(target)))
	case actor > 0:
		return s.fill(fmt.Sprintf("{A} stands %s this morning.", ordinal(actor)))
	}
	return nil
}

func ordinal(n int) string {
	words := []string{"first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"}
	if n <= len(words) {
		return words[n-1]
	}
	return fmt.Sprintf("at number %d", n)
}

// rank is an empire's place as the day began, or 0 if it is not among the leaders.
func (d desk) rank(empire game.Ref) int { return rankIn(d.today().Table, empire) }

func rankIn(table []Leader, empire game.Ref) int {
	return 1 + slices.IndexFunc(table, func(l Leader) bool { return l.Empire.Is(empire) })
}

func (d desk) leaders() []Leader {
	table := d.table()
	return table[:min(len(table), mostLeaders)]
}

// table is the day's, with each empire's move. The first day's order is only that of the alphabet, so nobody moves from it.
func (d desk) table() []Leader {
	table := slices.Clone(d.today().Table)
	if before, found := d.yesterday(); found && before.today().Number > 1 {
		for i := range table {
			if was := before.rank(table[i].Empire); was > 0 {
				table[i].Moved = was - (i + 1)
			}
		}
	}
	return table
}

func (d desk) seasonLeft() string {
	switch left := d.Rules.Season.Days - d.today().Number + 1; {
	case d.Rules.Season.Days == 0:
		return "An endless season"
	case left <= 1:
		return "The last day"
	default:
		return text.Count(left, "day", "days") + " left"
	}
}

func (d desk) front() *Front {
	if d.Systems == nil {
		return nil
	}
	today := d.today()
	f, night := &Front{Awaited: today.Awaited}, cmp.Or(today.Night, &Night{})
	f.Night = night.Night
	for i, sys := range d.Systems {
		if sys.Sector != d.Sector {
			continue
		}
		if i >= len(night.Holders) || night.Holders[i] == frontier.Nobody {
			f.Free++
		}
		if i < len(night.Besiegers) && night.Besiegers[i] != frontier.Nobody {
			f.Sieges++
		}
	}
	for _, b := range night.Battles {
		if _, near := d.system(b.System); near && b.Outcome != frontier.Lifted {
			f.Battles++
		}
	}
	f.Sides = slices.DeleteFunc(slices.Clone(night.Sides), func(s frontier.Standing) bool { return s.Sector != d.Sector })
	return f
}

// fill puts a story's names into a template: {A} the actor, {B} the target, {P} the place and {N} the amount.
func (s story) fill(template string) (t Text) {
	for template != "" {
		words, rest, found := strings.Cut(template, "{")
		t = append(t, Span{Words: words})
		if !found {
			break
		}
		var slot string
		slot, template, _ = strings.Cut(rest, "}")
		switch slot {
		case "A":
			t = append(t, Span{s.actor.Name, true})
		case "B":
			t = append(t, Span{s.target.Name, true})
		case "P":
			t = append(t, Span{s.place, true})
		case "N":
			t = append(t, Span{Words: s.amount})
		}
	}
	return t
}
