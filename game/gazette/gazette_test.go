package gazette

import (
	"slices"
	"strings"
	"testing"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
)

var vega, orion, lyra, draco = game.Ref{ID: 1, Name: "Vega"}, game.Ref{ID: 2, Name: "Orion"}, game.Ref{ID: 3, Name: "Lyra"},
	game.Ref{ID: 4, Name: "Draco"}

func table(order ...game.Ref) (rows []Leader) {
	for i, e := range order {
		rows = append(rows, Leader{Empire: game.Ref{Name: e.Name}, Score: int64(1000 - 100*i)})
	}
	return rows
}

// on returns the sources of a day and the one before it, with a table that has not moved.
func on(number int64, news ...game.News) Sources {
	rows := table(vega, orion, lyra, draco)
	return Sources{Rules: game.NewDynasty(), Days: []Day{{Number: number, News: news, Table: rows}, {Number: number - 1, Table: rows}}}
}

func invasion(by, of game.Ref, planets int64) game.News {
	n := game.Newsf(game.NewsAttackWon, "%s did something to %s.", by, of)
	n.Size = planets
	return n
}

func whole(p Page) string {
	all := p.Headline + "\n" + p.Lead.String()
	for _, brief := range p.Briefs {
		all += "\n" + brief.String()
	}
	return all
}

func TestTheLeadIsWhatMattered(t *testing.T) {
	advance := game.Newsf(game.NewsAdvance, "WAR! BETRAYAL! %s has a new kettle.", vega)
	for name, c := range map[string]struct {
		news []game.News
		want string
	}{
		"kind, not wording": {[]game.News{advance, game.Newsf(game.NewsTreatyBroken, "%s is rude to %s.", draco, lyra)}, "Draco is rude"},
		"size":              {[]game.News{invasion(lyra, draco, 2), invasion(draco, lyra, 30)}, "30 planets"},
		"rank":              {[]game.News{invasion(lyra, draco, 6), invasion(lyra, vega, 5)}, "5 planets"},
		"repeats add up":    {[]game.News{invasion(lyra, draco, 2), invasion(lyra, draco, 3)}, "5 planets"},
		"an unknown kind":   {[]game.News{advance, game.Newsf("from_the_future", "%s adopts a comet.", lyra)}, "Lyra adopts a comet."},
		"no kind or party":  {[]game.News{{Text: "Version one speaks."}}, "Version one speaks."},
		"a missing party":   {[]game.News{{Kind: game.NewsAttackRepelled, Text: "Someone won."}}, "Someone won."},
		"a quiet day":       {[]game.News{game.Newsf(game.NewsSysopEdit, "The sysop changed %s.", lyra)}, "Vega leads Orion by 100."},
	} {
		if page := Compose(on(9, c.news...)); !strings.Contains(page.Lead.String(), c.want) || page.Headline == "" {
			t.Errorf("%s: the lead lacks %q:\n%s", name, c.want, whole(page))
		}
	}
}

func TestAWeekOfTheSameNewsRepeatsNoHeadline(t *testing.T) {
	for _, news := range [][]game.News{nil, {invasion(lyra, draco, 3)}, {game.Newsf("unknown", "%s sneezes.", lyra)},
		{game.Newsf(game.NewsAttackRepelled, "%s beat %s.", lyra, draco)}} {
		seen := map[string]bool{}
		for day := range int64(7) {
			page := Compose(on(day+5, news...))
			if seen[page.Headline] || seen[page.Lead.String()] || seen[page.Notices[0]] {
				t.Errorf("day %d repeats itself:\n%s", day+5, whole(page))
			}
			seen[page.Headline], seen[page.Lead.String()], seen[page.Notices[0]] = true, true, true
		}
	}
}

func TestEveryTemplateFillsIn(t *testing.T) {
	full := story{actor: vega, target: orion, place: "Gyre", amount: "3"}
	for about, w := range wordings {
		for _, template := range slices.Concat(w.headlines, w.facts, w.asides, computerBoasts[about]) {
			want := strings.NewReplacer("{A}", "Vega", "{B}", "Orion", "{P}", "Gyre", "{N}", "3").Replace(template)
			if got := full.fill(template).String(); got != want {
				t.Errorf("%s: %q became %q", about, template, got)
			}
		}
	}
	if got := (story{actor: game.Ref{Name: "{B}"}, target: orion}).fill("{A} wins").String(); got != "{B} wins" {
		t.Errorf("a name was read as a template: %q", got)
	}
}

func TestFeudsAndMovers(t *testing.T) {
	s := on(9, invasion(lyra, draco, 1))
	s.Days[1].News = []game.News{invasion(draco, lyra, 1), game.Newsf(game.NewsSpiesCaught, "%s catches %s.", lyra, draco)}
	s.Days[0].Table = table(orion, vega, lyra, draco)
	page := Compose(s)
	if all := whole(page); !strings.Contains(all, " 3 ") || !strings.Contains(all, "week") {
		t.Errorf("no feud of three clashes in:\n%s", all)
	}
	if page.Leaders[0].Moved != 1 || page.Leaders[1].Moved != -1 || !strings.Contains(whole(page), "1,000") {
		t.Errorf("Orion's rise is not told: %+v\n%s", page.Leaders, whole(page))
	}
}

func TestTheCoreOutweighsTheRimAndOtherSectorsAreLeftOut(t *testing.T) {
	s := on(9)
	s.Systems = []frontier.System{{ID: 1, Name: "Rimward"}, {ID: 2, Name: "Heart", Ring: frontier.Core},
		{ID: 3, Name: "Elsewhere", Ring: frontier.Core, Sector: 1}}
	night := &Night{Sides: []frontier.Standing{{ID: 1, Name: "Vega"}, {ID: 2, Name: "Orion"}}}
	for id := range 3 {
		night.Battles = append(night.Battles, frontier.Battle{System: id + 1, Outcome: frontier.Captured, Holder: 2,
			Parties: []frontier.Party{{Side: 1}, {Side: 2}}})
	}
	s.Days[0].Night, s.Days[0].Fresh = night, true
	page := Compose(s)
	if all := whole(page); !strings.Contains(page.Lead.String(), "Heart") || !strings.Contains(all, "Rimward") ||
		strings.Contains(all, "Elsewhere") || page.Front.Battles != 2 {
		t.Errorf("%d battles in:\n%s", page.Front.Battles, all)
	}
}

func TestBoastsGoByRankAndDeeds(t *testing.T) {
	boasts := []Boast{{ID: 1, By: draco}, {ID: 2, By: orion}}
	printed := func(s Sources) string {
		s.Days[0].Boasts = boasts
		return Compose(s).Boasts[0].By.Name
	}
	again := on(9)
	again.Days[1].Boasts = boasts
	got := []string{printed(on(9)), printed(on(9, invasion(draco, lyra, 4))), printed(again)}
	if want := []string{"Orion", "Draco", "Draco"}; !slices.Equal(got, want) {
		t.Errorf("by rank, by deed and in turn: %v, want %v", got, want)
	}
	s := on(9, invasion(lyra, draco, 4))
	s.Computers = []game.Ref{lyra}
	if b := Compose(s).Boasts; len(b) != 1 || b[0].By != lyra || b[0].Text == "" {
		t.Errorf("the computer's boast: %+v", b)
	}
}
