package widget

import (
	"strings"
	"unicode"

	"github.com/gdamore/tcell/v2"

	"galacticdynasty/gd/ansi"
)

// Item is an action with its key.
type Item struct {
	Key    rune // an upper-case letter, a digit or a sign
	Label  string
	Detail string // beside the label, in a Menu
	Help   string // under a Menu while the lightbar is on the item
	Off    string // why the item cannot be chosen, if it cannot
	Do     func() ansi.Step
}

// caption is the label with its key picked out: [B]uy, or [?] Help.
func (it Item) caption() string {
	key := "[" + string(it.Key) + "]"
	if first := []rune(it.Label); len(first) > 0 && unicode.ToUpper(first[0]) == it.Key {
		return ansi.Key(key) + string(first[1:])
	}
	return ansi.Key(key) + " " + it.Label
}

func find(items []Item, ev ansi.Event) int {
	for i, it := range items {
		if it.Key == ev.Letter() && it.Key != 0 {
			return i
		}
	}
	return -1
}

// Menu is a list of actions, chosen by key or by lightbar.
type Menu struct {
	Panel
	Intro []string    // paragraphs above the items
	Head  string      // column heads over the details
	Items []Item      // they scroll if there are more than fit
	Load  func(*Menu) // if set, fills the menu in at each refresh
	Start rune        // the key of the item that the lightbar starts on

	at      int
	started bool
	refusal string
}

// Update implements ansi.Screen.
func (m *Menu) Update(ev ansi.Event) ansi.Step {
	if ev.Refresh {
		if m.Load != nil {
			m.Load(m)
		}
		if !m.started {
			m.started, m.at = true, find(m.Items, ansi.Event{Key: tcell.KeyRune, Rune: m.Start})
		}
		m.at = max(0, min(m.at, len(m.Items)-1))
		return ansi.Stay()
	}
	m.refusal = ""
	if i := find(m.Items, ev); i >= 0 {
		m.at, ev.Key = i, tcell.KeyEnter
	} else if goesBack(ev) || len(m.Items) == 0 && ev.Key == tcell.KeyEnter {
		return ansi.Close()
	}
	if len(m.Items) == 0 {
		return ansi.Stay()
	}
	switch ev.Key {
	case tcell.KeyUp, tcell.KeyBacktab:
		m.at = (m.at + len(m.Items) - 1) % len(m.Items)
	case tcell.KeyDown, tcell.KeyTab:
		m.at = (m.at + 1) % len(m.Items)
	case tcell.KeyHome, tcell.KeyPgUp:
		m.at = 0
	case tcell.KeyEnd, tcell.KeyPgDn:
		m.at = len(m.Items) - 1
	case tcell.KeyEnter:
		m.refusal = m.Items[m.at].Off
		if m.refusal == "" {
			return m.Items[m.at].Do()
		}
	}
	return ansi.Stay()
}

// Draw implements ansi.Screen.
func (m *Menu) Draw(c *ansi.Canvas) {
	width := m.width()
	labels, notes := 0, 0
	for _, it := range m.Items {
		labels = max(labels, ansi.Len(it.Label))
		for _, note := range []string{it.Help, it.Off} {
			if note != "" {
				notes = max(notes, len(spaced(width, []string{note})))
			}
		}
	}
	above := spaced(width, m.Intro)
	if m.Head != "" {
		above = append(above, strings.Repeat(" ", labels+6)+ansi.Accent(m.Head))
	}
	r := m.open(c, len(above)+len(m.Items)+notes, Hint("Enter", "choose"), Hint("Esc", "back"))
	c.Lines(r, above...)
	r = below(r, len(above))

	rows := make([]string, len(m.Items))
	for i, it := range m.Items {
		key, rest := "["+string(it.Key)+"] ", ansi.Left(it.Label, labels)+"  "+it.Detail
		rows[i] = ansi.Key(key) + rest
		if it.Off != "" {
			rows[i] = ansi.Dim(key+rest) + ansi.Spoken(" (n/a)")
		} else if it.Help != "" {
			rows[i] += ansi.Spoken("\n    " + it.Help)
		}
	}
	room := max(1, r.H-notes)
	first := max(0, m.at-room+1)
	c.Say(rows...)
	rows = rows[first:min(len(rows), first+room)]
	for i, row := range rows {
		c.Put(r.X, r.Y+i, ansi.Cut(row, r.W))
	}
	if len(m.Items) == 0 {
		c.Ask("Press Enter: ", "")
		return
	}
	c.Highlight(r.X-1, r.Y+m.at-first, r.W+2)
	if first+len(rows) < len(m.Items) {
		c.Put(r.X+r.W-len("more"), r.Y+len(rows)-1, ansi.Accent("more"))
	}
	chosen := m.Items[m.at]
	note := ansi.Drawn(ansi.Accent(chosen.Help))
	if m.refusal != "" {
		note = ansi.Bad(m.refusal)
	} else if chosen.Off != "" {
		note = ansi.Drawn(ansi.Warn(chosen.Off))
	}
	c.Lines(below(r, len(rows)+1), ansi.Wrap(width, note)...)
	c.Ask("Choose, or Q to go back ["+string(chosen.Key)+"]: ", "")
}

// Confirm asks a question whose safe answer is no.
func Confirm(title, question string, yes func() ansi.Step) *Menu {
	return &Menu{Panel: Panel{Title: title}, Intro: []string{question}, Items: []Item{
		{Key: 'N', Label: "No", Do: ansi.Close},
		{Key: 'Y', Label: "Yes", Do: yes},
	}}
}
