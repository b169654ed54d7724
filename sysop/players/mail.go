package players

import (
	"flag"
	"fmt"
	"slices"
	"strings"

	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/sysop/cli"
	"galacticdynasty/gd/sysop/report"
)

// MailCommand is "gd mail".
func MailCommand() cli.Command {
	return cli.Command{Name: "mail", Summary: "Write to another board's sysop, and read what they write", Sub: []cli.Command{
		{Name: "read", Operands: "[NUMBER]", Summary: "Print the unread letters, or any one again", Setup: cli.NoFlags(cli.InGame(readMail))},
		{Name: "list", Summary: "List the letters from and to other sysops", Setup: listMail},
		{Name: "write", Operands: "NODE TEXT...", Summary: "Send a letter to the sysop of another board",
			Details: "It needs a sealed league. The letter is signed but not encrypted, so a hub's sysop could read it.",
			Setup:   cli.NoFlags(cli.InGame(writeMail))},
	}}
}

func readMail(a *cli.App, g *galaxy.Galaxy, operands []string) error {
	letters, err := g.Moderation().Letters()
	if err != nil {
		return err
	}
	unwanted := func(l galaxy.SysopLetter) bool { return l.Seen }
	if len(operands) > 0 {
		id, err := number(operands[0], "gd mail list")
		if err != nil {
			return err
		}
		unwanted = func(l galaxy.SysopLetter) bool { return l.ID != id }
	}
	if letters = slices.DeleteFunc(letters, unwanted); len(letters) == 0 && len(operands) > 0 {
		return fmt.Errorf(`there is no letter %s; "gd mail list" shows their numbers`, operands[0])
	} else if len(letters) == 0 {
		a.Printf("No letter is unread.\n")
	}
	for i, l := range letters {
		way := "from"
		if l.Ours {
			way = "to"
		}
		if i > 0 {
			a.Printf("\n")
		}
		a.Printf("Letter %d, %s the sysop of %s (node %d), %s:\n", l.ID, way, l.Board, l.Node, report.Ago(l.At, g.Now()))
		printQuoted(a, l.Text)
		if err := g.Moderation().MarkRead(l.ID); err != nil {
			return err
		}
	}
	return nil
}

func listMail(flags *flag.FlagSet) cli.Action {
	asJSON := cli.JSONFlag(flags)
	return cli.InGame(func(a *cli.App, g *galaxy.Galaxy, _ []string) error {
		letters, err := g.Moderation().Letters()
		if err != nil {
			return err
		}
		if !*asJSON {
			a.PrintList(report.SysopLetters(letters, g.Now()))
			return nil
		}
		type row struct {
			ID    int64   `json:"id"`
			Time  *string `json:"time"`
			Node  int     `json:"node"`
			Board string  `json:"board"`
			Sent  bool    `json:"sent"`
			Read  bool    `json:"read"`
			Text  string  `json:"text"`
		}
		rows := []row{}
		for _, l := range letters {
			rows = append(rows, row{l.ID, cli.JSONTime(l.At), l.Node, l.Board, l.Ours, l.Seen, l.Text})
		}
		return a.PrintJSON(rows)
	})
}

func writeMail(a *cli.App, g *galaxy.Galaxy, operands []string) error {
	node, err := number(operands[0], "gd league status")
	if err != nil {
		return err
	}
	board, err := g.Moderation().Write(int(node), strings.Join(operands[1:], " "))
	return a.PrintIfOK(err, "Your letter is on its way to the sysop of %s.", board)
}
