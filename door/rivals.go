package door

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/door/art"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/bot"
	"galacticdynasty/gd/game/text"
)

// rivalMail is what rivals add to the Mail menu.
func (v *visit) rivalMail() []widget.Item {
	if v.rules.Rivals == nil {
		return nil
	}
	letters := widget.Item{Key: 'L', Label: "Letters from rivals", Detail: "Demands, offers and insults", Do: opens(v.rivalLetters)}
	if slices.ContainsFunc(v.empire.Rivalry.Letters, func(l game.RivalLetter) bool { return l.Open() }) {
		letters.Detail = ansi.Warn("An answer is awaited")
	}
	return []widget.Item{letters, {Key: 'C', Label: "Computer rivals", Detail: "What they think of you", Do: opens(v.rivals)}}
}

func (v *visit) rivalLetters() ansi.Screen {
	var listed []game.RivalLetter
	return &widget.Table{
		Panel: widget.Panel{Title: "Letters from rivals", Width: widget.MaxWidth}, Empty: "No rival has written yet.",
		Columns: []widget.Column{{Title: "When", Width: 6, Right: true}, {Title: "From", Width: 22}, {Title: "About"}},
		Choose:  func(row int) ansi.Step { return ansi.Open(v.rivalLetter(listed[row])) },
		Load: func(t *widget.Table) {
			listed, t.Rows = slices.Clone(v.empire.Rivalry.Letters), nil
			slices.Reverse(listed)
			for _, l := range listed {
				gist := l.Text
				if l.Terms.Kind != "" {
					gist = termsName(l.Terms) + ": " + v.fateOfTerms(&l)
				} else if !l.Read {
					gist = ansi.Warn("new ") + gist
				}
				t.Rows = append(t.Rows, []string{ansi.Accent(dayName(l.Day)), ansi.Strong(l.Signed), gist})
			}
		},
	}
}

// aggressors lists the empires that threaten the caller's home, or have attacked it in the last few days.
func (v *visit) aggressors() (refs []game.Ref) {
	const lately = 3 * 24 * time.Hour
	if threat := v.empire.Threat(); threat != nil {
		refs = append(refs, threat.From)
	}
	notices, err := v.session.Notices()
	_ = v.callerError(err) // at worst, a rival seems milder than it is
	for _, n := range notices {
		if n.Battle != nil && n.Battle.Defender.Is(v.empire.Ref()) && v.now().Sub(n.At) < lately {
			refs = append(refs, n.Battle.Attacker)
		}
	}
	return refs
}

// regardWord lets deeds outweigh regard, which a rival's own attacks do not move.
func (v *visit) regardWord(rival game.Ref, aggressors []game.Ref) string {
	points := v.empire.Rivalry.RegardOf(rival.ID).Points
	switch r := v.rules.Rivals; {
	case points > r.Foe && slices.ContainsFunc(aggressors, rival.Is) && !v.empire.Bound(rival):
		return ansi.Bad("menacing")
	case points >= r.Friend:
		return ansi.Good("devoted")
	case points >= -r.Foe:
		return ansi.Good("warm")
	case points <= -r.Friend:
		return ansi.Bad("venomous")
	case points <= r.Foe:
		return ansi.Bad("hostile")
	case points < 0:
		return ansi.Warn("cool")
	}
	return "civil"
}

// rivalPage is all that the caller may know of one rival.
type rivalPage struct {
	title, note string
	face        string
	portrait    *ansi.Art
	row         []string
	about       []string
	dealings    []string
}

func (v *visit) rivals() ansi.Screen {
	var pages []*rivalPage
	aggressors := v.aggressors()
	err := v.check(func(s *game.State, e *game.Empire) error {
		for _, rival := range s.Empires.All() {
			if rival.IsRival() {
				pages = append(pages, v.describeRival(s, rival, e, aggressors))
			}
		}
		return nil
	})
	if err != nil {
		return refusalPanel(err)
	}
	table := &widget.Table{
		Panel: widget.Panel{Title: "Computer rivals", Width: widget.MaxWidth}, Empty: "This galaxy has no computer rulers.",
		Columns: []widget.Column{{Title: "Ruler", Width: 22}, {Title: "Empire"}, {Title: "Temper", Width: 10}, {Title: "Regard", Width: 13}},
		Choose: func(row int) ansi.Step {
			pages[row].portrait = v.picture(art.Portrait(pages[row].face))
			return ansi.Open(pages[row])
		},
	}
	for _, page := range pages {
		table.Rows = append(table.Rows, page.row)
	}
	return table
}

func (v *visit) describeRival(s *game.State, rival, e *game.Empire, aggressors []game.Ref) *rivalPage {
	p, g := rival.Persona, e.Rivalry.RegardOf(rival.ID)
	character, _ := bot.Named(rival.Computer)
	regard := v.regardWord(rival.Ref(), aggressors)
	if g.Points != 0 {
		regard += fmt.Sprintf(" %+d", g.Points)
	}
	page := &rivalPage{title: rival.Signature() + " of " + rival.Name, note: "score " + figure(s.Rules.Score(rival)), face: p.Face,
		row: []string{ansi.Strong(rival.Signature()), rival.Name, string(p.Temper), regard},
		about: []string{ansi.Strong(capital(string(p.Temper))+".") + " " + capital(character.About) + ".", "",
			ansi.Accent("Regard for you  ") + regardMeter(g.Points) + " " + regard, "", trustworthiness(p, g)}}
	add := func(label, words string) {
		page.dealings = append(page.dealings, hanging(ansi.Accent(label), words)...)
	}
	var memories []string
	for _, occasion := range slices.Backward(g.Recent) {
		feeling := occasion.Feeling()
		memories = append(memories, toned(game.Tone(max(min(feeling.Points, 1), -1)), feeling.Reason+"."))
	}
	if len(memories) > 0 {
		add("Lately", strings.Join(memories, " "))
	}
	if threat := e.Threat(); threat != nil && threat.From.Is(rival.Ref()) {
		unless := ""
		if threat.Open() || threat.Reply == game.Promised {
			unless = ", unless you do as they ask"
		}
		add("Threat", ansi.Bad("To attack you on "+dayName(threat.Terms.Until+1)+unless+"."))
	}
	for _, l := range e.Rivalry.Letters {
		if l.From.Is(rival.Ref()) && l.Terms.Kind != game.PactTerms && (l.Open() || l.Reply == game.Promised) {
			add(termsName(l.Terms), v.fateOfTerms(&l))
		}
	}
	if g.Truce >= s.Board.Day {
		add("Truce", ansi.Good("Your tribute keeps them off until "+dayName(g.Truce)+"."))
	}
	add("Treaty", treatyProspects(s, rival, e))
	return page
}

func regardMeter(points int64) string {
	const half = 10
	filled := int(min((max(points, -points)+9)/10, half))
	bar, rest, empty := strings.Repeat("█", filled), ansi.Frame(strings.Repeat("░", half-filled)), ansi.Frame(strings.Repeat("░", half))
	if points < 0 {
		return ansi.Drawn(rest + ansi.Bad(bar) + "│" + empty)
	}
	return ansi.Drawn(empty + "│" + ansi.Good(bar) + rest)
}

func trustworthiness(p game.Persona, g game.Regard) string {
	switch {
	case p.Betrayals > 0:
		return ansi.Bad("Has broken " + text.Count(p.Betrayals, "treaty", "treaties") + " this season.")
	case !g.Unmasked:
		return "Would they keep a treaty? A spy could find out."
	case p.Faithless:
		return ansi.Bad("Your spies say: will break a treaty when it pays.")
	}
	return ansi.Good("Your spies say: keeps a treaty to the end.")
}

func treatyProspects(s *game.State, rival, e *game.Empire) string {
	if t, talking := e.TreatyWith(rival.Ref()); talking {
		name := capital(s.Rules.Pact(t.Kind).Name)
		if t.Stage == game.InForce {
			return ansi.Good(name) + " until " + dayName(s.TreatyDeadline(t.Until)) + "."
		}
		return name + ", waiting for an answer."
	}
	character, _ := bot.Named(rival.Computer)
	var welcome []string
	why := bot.CannotSign(s, rival)
	for _, kind := range character.Pacts {
		objection := bot.Objection(s, rival, e, kind)
		if objection != "" {
			why = objection
		} else if s.CanSign(rival, kind) == nil {
			welcome = append(welcome, s.Rules.Pact(kind).Name)
		}
	}
	switch {
	case s.Finale():
		return "None holds in the finale."
	case len(welcome) == 0:
		return `Would not sign: "` + why + `"`
	}
	return "Would sign: " + strings.Join(welcome, ", ") + "."
}

func (p *rivalPage) Update(ev ansi.Event) ansi.Step {
	if ev.Refresh {
		return ansi.Stay()
	}
	return ansi.Close()
}

func (p *rivalPage) Draw(c *ansi.Canvas) {
	drawRival(c, p.portrait, p.title, p.note, p.about, "Between you", p.dealings)
	anyKey(c, "go back")
}
