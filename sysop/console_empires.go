package sysop

import (
	"fmt"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game"
)

func (c *console) openEmpires() ansi.Step {
	var all []galaxy.Dossier
	table := listPanel("Empires", noEmpires, 1, func() (rows [][]string, err error) {
		all, err = c.game.Dossiers()
		return c.empireRows(all), err
	})
	table.Choose = func(row int) ansi.Step { return ansi.Open(c.editorPanel(all[row])) }
	return ansi.Open(table)
}

// editor is the player editor, open on one empire.
type editor struct {
	*console
	empire galaxy.Dossier
}

func (c *console) editorPanel(d galaxy.Dossier) *widget.Text {
	e := &editor{c, d}
	return &widget.Text{Panel: widget.Panel{Width: 70}, Load: func(t *widget.Text) {
		d, err := c.game.Dossier(e.empire.Name)
		if err != nil {
			t.Body, t.Keys = []string{faultLine(err)}, nil
			return
		}
		e.empire = d
		t.Title, t.Body, t.Keys = d.Name, e.sheet(), e.actions()
	}}
}

// sheet is every field, in two columns.
func (e *editor) sheet() (lines []string) {
	list := e.empireFacts(e.empire)[1:]
	for _, f := range fieldsUnder(e.status.Rules, e.empire.Empire) {
		list = append(list, fact{spokenName(f.name), widget.Compact(*f.value, 14)})
	}
	cell := func(f fact) string {
		return ansi.Left(f.label, 18) + ansi.Strong(ansi.Right(ansi.Cut(f.value, 15), 15))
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
	ban := widget.Item{Key: 'B', Label: "Ban", Do: func() ansi.Step { return e.askBan(e.empire.Owner, !e.empire.Banned) }}
	if e.empire.Banned {
		ban.Label = "Unban"
	}
	return append(items, ban, widget.Item{Key: 'O', Label: "Owner", Do: func() ansi.Step {
		return e.askValue("owner", "Alias", e.empire.Owner+" rules it. Give it to:")
	}})
}

func (e *editor) chooseField() ansi.Step {
	table := listPanel("Edit "+e.empire.Name, "", 0, func() (rows [][]string, err error) {
		d, err := e.game.Dossier(e.empire.Name)
		if err != nil {
			return nil, err
		}
		e.empire, rows = d, [][]string{{"Field", "Value"}}
		for _, f := range fieldsUnder(e.status.Rules, d.Empire) {
			rows = append(rows, []string{spokenName(f.name), game.Commas(*f.value)})
		}
		return rows, nil
	})
	table.Width = 48
	table.Choose = func(row int) ansi.Step {
		f := fieldsUnder(e.status.Rules, e.empire.Empire)[row]
		return e.askValue(f.name, "New value", fmt.Sprintf("%s: %s. The news will tell of the edit.", spokenName(f.name), game.Commas(*f.value)))
	}
	return ansi.Open(table)
}

func (e *editor) askValue(field, label, intro string) ansi.Step {
	return prompt(e.empire.Name, intro, []string{label}, func(answers []string) (ansi.Step, error) {
		if answers[0] == "" {
			return ansi.Close(), nil
		}
		words := []string{field + "=" + answers[0]}
		edit, err := parseEdit(words)
		if err == nil {
			err = e.published(e.applyEdit(e.game, e.empire.Name, edit, words))
		}
		return ansi.Close(), err
	})
}

func (e *editor) rename() ansi.Step {
	return prompt(e.empire.Name, fmt.Sprintf("A name has at most %d characters.", game.MaxName), []string{"New name"}, func(answers []string) (ansi.Step, error) {
		err := e.published(e.game.Rename(e.empire.Name, answers[0]))
		if err == nil {
			e.empire.Name = answers[0]
		}
		return ansi.Close(), err
	})
}

func (e *editor) delete() ansi.Step {
	return ansi.Open(widget.Confirm("Delete", deleteQuestion(e.empire), func() ansi.Step {
		return ansi.Home().Then(outcome("Delete", e.published(e.game.Delete(e.empire.Name)), "Deleted "+e.empire.Name+"."))
	}))
}

func (c *console) askBan(alias string, ban bool) ansi.Step {
	question := "Let " + alias + " play again?"
	if ban {
		question = "Bar " + alias + " from the game? Their empire stays."
	}
	return ansi.Open(widget.Confirm("Ban", question, func() ansi.Step {
		if err := c.published(c.game.Ban(alias, ban)); err != nil {
			return ansi.Swap(outcome("Ban", err))
		}
		return ansi.Close()
	}))
}

func (c *console) openBans() ansi.Step {
	var banned []string
	table := listPanel("Bans", "", 0, func() (rows [][]string, err error) {
		banned, err = c.game.Banned()
		return append(bannedRows(banned), []string{ansi.Accent("Ban a caller...")}), err
	})
	table.Width = 48
	table.Choose = func(row int) ansi.Step {
		if row < len(banned) {
			return c.askBan(banned[row], false)
		}
		return prompt("Ban", "Their empire stays.", []string{"Alias"}, func(answers []string) (ansi.Step, error) {
			return ansi.Close(), c.published(c.game.Ban(answers[0], true))
		})
	}
	return ansi.Open(table)
}

func (c *console) openPlaying() ansi.Step {
	return ansi.Open(listPanel("Playing", nobodyPlaying, 0, func() ([][]string, error) { return c.playingRows(c.playing), nil }))
}
