package door

import (
	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

// offence is some words on the screen that the caller can report.
type offence struct {
	what  galaxy.Reportable
	kind  string
	by    game.Ref
	words string
}

// tellSysopKey is the same key wherever another ruler's words are read.
func tellSysopKey(screen func() ansi.Screen) widget.Item {
	return widget.Item{Key: 'T', Label: "Tell sysop", Do: opens(screen)}
}

// ownWords reports whether a writer is the caller, in this empire or an earlier one.
func (v *visit) ownWords(writer game.Ref) bool {
	return writer.SamePlayer(game.Ref{ID: v.empire.ID, FirstID: v.empire.Origin.FirstID})
}

func (v *visit) tellSysop(o offence) ansi.Screen {
	const quoted = 120
	ask := widget.Confirm("Tell the sysop", "Report this "+o.kind+" from "+ansi.Strong(o.by.Name)+" as abuse?", func() ansi.Step {
		if err := v.session.Report(o.what); err != nil {
			return ansi.Swap(refusalPanel(v.callerError(err)))
		}
		return ansi.Swap(widget.Message("Reported", "The sysop has a copy of the "+o.kind+". Thank you."))
	})
	ask.Intro = append(ask.Intro, ansi.Accent(ansi.Cut(`"`+text.CleanLine(o.words, game.MaxLetter)+`"`, quoted)), "",
		"The sysop will see who reported it. The writer is not told.")
	return ask
}

// offences lists what others have written in the war room, newest first.
func (s *warRoomScreen) offences() (all []offence) {
	if leader, found := s.commander(); found && !leader.Computer && !s.ownWords(leader.Ref) && s.room.Elects && s.front.Rallying != "" {
		all = append(all, offence{galaxy.Reportable{Rally: true}, "rallying call", leader.Ref, s.front.Rallying})
	}
	for _, p := range s.room.Wall {
		if !s.ownWords(p.From) {
			all = append(all, offence{galaxy.Reportable{Post: p.ID}, "post", p.From, p.Text})
		}
	}
	return all
}

func (s *warRoomScreen) pickOffence() ansi.Screen {
	all := s.offences()
	table := &widget.Table{
		Panel:   widget.Panel{Title: "Report which words to the sysop?", Width: widget.MaxWidth},
		Columns: []widget.Column{{Title: "Ruler", Width: game.MaxName}, {Title: "Words"}},
		Choose:  func(row int) ansi.Step { return ansi.Swap(s.tellSysop(all[row])) },
	}
	for _, o := range all {
		table.Rows = append(table.Rows, []string{ansi.Strong(o.by.Name), o.words})
	}
	return table
}
