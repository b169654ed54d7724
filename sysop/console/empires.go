package console

import (
	"fmt"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
	"galacticdynasty/gd/sysop/edit"
	"galacticdynasty/gd/sysop/report"
)

func (c *console) openEmpires() ansi.Step {
	var all []galaxy.EmpireDetails
	table := listPanel("Empires", 1, func() (_ report.List, err error) {
		all, err = c.Game.AllEmpireDetails()
		return report.Empires(all, c.Game.Now()), err
	})
	table.Choose = func(row int) ansi.Step { return ansi.Open(c.editorPanel(all[row])) }
	return ansi.Open(table)
}

// editor is the player editor, open on one empire.
type editor struct {
	*console
	empire galaxy.EmpireDetails
}

func (c *console) editorPanel(d galaxy.EmpireDetails) *widget.Text {
	e := &editor{c, d}
	return &widget.Text{Panel: widget.Panel{Width: 70}, Load: func(t *widget.Text) {
		d, err := c.Game.EmpireDetails(e.empire.Name)
		if err != nil {
			t.Body, t.Keys = []string{errorLine(err)}, nil
			return
		}
		e.empire = d
		t.Title, t.Body, t.Keys = d.Name, e.sheet(), e.actions()
	}}
}

// sheet is every field, in two columns.
func (e *editor) sheet() (lines []string) {
	list := report.Empire(e.empire, e.Game.Now())[1:]
	for _, f := range edit.FieldsUnder(e.status.Rules, e.empire.Empire) {
		list.Add(f.Label(), widget.Compact(*f.Value, 14))
	}
	cell := func(f report.Fact) string {
		return ansi.Left(f.Label, 18) + ansi.Strong(ansi.Right(ansi.Cut(f.Value, 15), 15))
	}
	half := (len(list) + 1) / 2
	for i, f := range list[:half] {
		lines = append(lines, cell(f))
		if half+i < len(list) {
			lines[i] += "    " + cell(list[half+i])
		}
	}
	return lines
}

func (e *editor) actions() []widget.Item {
	items := []widget.Item{
		{Key: 'E', Label: "Edit", Do: e.chooseField},
		{Key: 'R', Label: "Rename", Do: e.rename},
		{Key: 'D', Label: "Delete", Do: e.delete},
	}
	if e.empire.Owner == "" {
		return items
	}
	ban := widget.Item{Key: 'B', Label: "Ban", Do: func() ansi.Step {
		return e.askBan(e.empire.PlayerID, e.empire.Owner, !e.empire.Banned)
	}}
	if e.empire.Banned {
		ban.Label = "Unban"
	}
	return append(items, ban, widget.Item{Key: 'O', Label: "Owner", Do: func() ansi.Step {
		return e.askValue("owner", "Alias", e.empire.Owner+" rules it. Give it to:")
	}})
}

func (e *editor) chooseField() ansi.Step {
	table := listPanel("Edit "+e.empire.Name, 0, func() (report.List, error) {
		d, err := e.Game.EmpireDetails(e.empire.Name)
		if err != nil {
			return report.List{}, err
		}
		e.empire = d
		list := report.List{Heading: []string{"Field", "Value"}}
		for _, f := range edit.FieldsUnder(e.status.Rules, d.Empire) {
			list.Add(f.Label(), text.Commas(*f.Value))
		}
		return list, nil
	})
	table.Width = 48
	table.Choose = func(row int) ansi.Step {
		f := edit.FieldsUnder(e.status.Rules, e.empire.Empire)[row]
		return e.askValue(f.Name, "New value",
			fmt.Sprintf("%s: %s. The news will tell of the edit.", f.Label(), text.Commas(*f.Value)))
	}
	return ansi.Open(table)
}

func (e *editor) askValue(field, label, intro string) ansi.Step {
	return prompt(e.empire.Name, intro, []string{label}, func(answers []string) (ansi.Step, error) {
		if answers[0] == "" {
			return ansi.Close(), nil
		}
		change, err := edit.ParseChange([]string{field + "=" + answers[0]})
		if err == nil {
			err = e.afterChange(change.Apply(e.Game, e.empire.Name, e.Log))
		}
		return ansi.Close(), err
	})
}

func (e *editor) rename() ansi.Step {
	hint := fmt.Sprintf("A name has at most %d characters.", game.MaxName)
	return prompt(e.empire.Name, hint, []string{"New name"}, func(answers []string) (ansi.Step, error) {
		err := e.afterChange(e.Game.Rename(e.empire.Name, answers[0]))
		if err == nil {
			e.empire.Name = answers[0]
		}
		return ansi.Close(), err
	})
}

func (e *editor) delete() ansi.Step {
	return ansi.Open(widget.Confirm("Delete", report.DeleteQuestion(e.empire), func() ansi.Step {
		return ansi.Home().Then(resultPanel("Delete", e.afterChange(e.Game.Delete(e.empire.Name)), "Deleted "+e.empire.Name+"."))
	}))
}

func (c *console) openPlaying() ansi.Step {
	return ansi.Open(listPanel("Playing", 0, func() (report.List, error) { return report.Playing(c.playing, c.Game.Now()), nil }))
}
