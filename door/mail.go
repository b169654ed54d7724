package door

import (
	"slices"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

// letterWidth leaves room for plain mode's prompt before each line.
const letterWidth = 66

func (v *visit) mail() ansi.Screen {
	return &widget.Menu{Panel: widget.Panel{Title: "Mail"}, Load: func(m *widget.Menu) {
		muted := widget.Item{Key: 'M', Label: "Muted", Detail: "Senders whose letters you discard", Do: opens(v.muted)}
		if len(v.empire.Muted) == 0 {
			muted.Off = "You can mute a sender from any of their letters."
		}
		m.Items = []widget.Item{
			{Key: 'R', Label: "Read", Detail: "Your letters", Do: opens(func() ansi.Screen {
				return v.mailbox("Letters", "Nobody has written yet.",
					func(d galaxy.StoredNotice) bool { return d.Kind == game.Mail })
			})},
			{Key: 'W', Label: "Write", Detail: "To one ruler, in any galaxy", Do: opens(func() ansi.Screen {
				return v.pickTarget(targetRequest{title: "Write to whom?",
					then: func(to game.Standing) ansi.Screen { return v.write(to.Ref, nil) }})
			})},
		}
		if v.rules.Diplomacy != nil || v.state.League != nil {
			m.Items = append(m.Items, widget.Item{Key: 'A', Label: "Announce",
				Detail: "To every ruler in a galaxy", Do: opens(v.broadcast)})
		}
		m.Items = append(append(m.Items, v.rivalMail()...), muted)
	}}
}

func (v *visit) letter(d galaxy.StoredNotice) ansi.Screen {
	page := &widget.Text{
		Panel: widget.Panel{Title: "From " + d.From.Name + " of " + v.galaxyName(d.From.Node), Note: v.date(d.At), Width: 70},
		Body:  []string{d.Text},
	}
	quote := []string{ansi.Accent(ansi.Cut("> "+text.CleanLine(d.Text, game.MaxLetter), 2*letterWidth-20))}
	page.Keys = []widget.Item{
		{Key: 'R', Label: "Reply", Do: opens(func() ansi.Screen { return v.write(d.From, quote) })},
		{Key: 'D', Label: "Delete", Do: func() ansi.Step {
			if err := v.callerError(v.session.Discard(d.ID)); err != nil {
				return showRefusal(err)
			}
			v.reload()
			return ansi.Close()
		}},
		{Key: 'M', Label: "Mute sender", Do: func() ansi.Step {
			return ansi.Open(widget.Confirm("Mute",
				"Discard all further letters from "+ansi.Strong(d.From.Name)+"? They are not told.",
				func() ansi.Step {
					return v.doFromMenu(game.Mute{Sender: d.From}, ansi.Strong(d.From.Name)+" is muted.")
				}))
		}},
		tellSysopKey(func() ansi.Screen {
			return v.tellSysop(offence{galaxy.Reportable{Letter: d.ID}, "letter", d.From, d.Text})
		}),
	}
	if caution := v.mistakenIdentity(d.From); caution != "" {
		page.Body = []string{ansi.Warn(caution), "", d.Text}
	}
	return page
}

// mistakenIdentity warns of a writer's name that this board would have refused, but which is older or another board's.
func (v *visit) mistakenIdentity(writer game.Ref) string {
	if whom := game.PosesAs(writer.Name); whom != "" {
		return "This is from a player of that name, not from " + whom + "."
	}
	other, err := v.session.Lookalike(writer)
	if v.callerError(err) != nil || other.Name == "" || other.Local() && other.ID == v.empire.ID {
		return ""
	}
	return "This is not from " + other.Name + " of " + other.BBS + ", whose name is alike."
}

func (v *visit) write(to game.Ref, quote []string) ansi.Screen {
	editor := v.editor(to.Node, to.Name, func(text string) game.Action { return game.Write{To: to, Text: text} })
	editor.Intro = quote
	return editor
}

// editor takes a letter as long as can be carried to a node.
func (v *visit) editor(node int, to string, send func(text string) game.Action) *widget.Editor {
	budget, unit := game.MaxLetter, "characters"
	if node != 0 && v.view.LeagueLetter < budget {
		budget, unit = v.view.LeagueLetter, "bytes"
	}
	return &widget.Editor{
		Panel: widget.Panel{Title: "To " + to, Width: letterWidth}, Budget: budget, Unit: unit,
		Submit: func(text string) (ansi.Step, error) {
			return v.doFromForm(send(text), "Your letter is sent to "+ansi.Strong(to)+".")
		},
	}
}

func (v *visit) broadcast() ansi.Screen {
	toAll := func(node int, name string) ansi.Screen {
		return v.editor(node, "everyone in "+name, func(text string) game.Action {
			return game.Broadcast{Node: node, Text: text}
		})
	}
	if v.state.League == nil {
		return toAll(0, v.view.BBS)
	}
	boards, err := v.Galaxy.Boards()
	if err != nil {
		return refusalPanel(v.callerError(err))
	}
	table := &widget.Table{
		Panel:   widget.Panel{Title: "Announce to which galaxy?"},
		Columns: []widget.Column{{Title: "Galaxy"}, {Title: "Empires", Width: 7, Right: true}},
		Choose: func(row int) ansi.Step {
			if boards[row].Here {
				return ansi.Open(toAll(0, boards[row].Name))
			}
			return ansi.Open(toAll(boards[row].Node, boards[row].Name))
		},
	}
	for _, board := range boards {
		table.Rows = append(table.Rows, []string{ansi.Strong(board.Name), text.Commas(int64(board.Empires))})
	}
	return table
}

func (v *visit) muted() ansi.Screen {
	senders := slices.Clone(v.empire.Muted)
	table := &widget.Table{
		Panel:   widget.Panel{Title: "Hear from whom again?"},
		Columns: []widget.Column{{Title: "Empire", Width: game.MaxName}, {Title: "Galaxy"}},
		Choose: func(row int) ansi.Step {
			return v.doFromMenu(game.Mute{Sender: senders[row], Undo: true},
				"You will hear from "+ansi.Strong(senders[row].Name)+" again.")
		},
	}
	for _, sender := range senders {
		table.Rows = append(table.Rows, []string{ansi.Strong(sender.Name), v.galaxyName(sender.Node)})
	}
	return table
}
