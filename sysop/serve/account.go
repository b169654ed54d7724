package serve

import (
	"errors"
	"flag"
	"strconv"
	"strings"

	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/galaxy/accounts"
	"galacticdynasty/gd/sysop/cli"
	"galacticdynasty/gd/sysop/report"
)

// AccountCommand is "gd account".
func AccountCommand() cli.Command {
	return cli.Command{Name: "account", Summary: "Look after the accounts of those who call by gd serve", Sub: []cli.Command{
		{Name: "list", Summary: "List the accounts", Setup: withJSON(listAccounts)},
		{Name: "invite", Summary: "Print a code with which one newcomer can sign up", Setup: cli.NoFlags(cli.InGame(invite))},
		{Name: "reset", Operands: "NAME", Summary: "Cancel a password and its SSH keys, and print a code that sets another",
			Setup: cli.NoFlags(cli.InGame(func(a *cli.App, g *galaxy.Galaxy, operands []string) error {
				code, err := g.Accounts().Reset(operands[0])
				return printCode(a, code, err)
			}))},
		{Name: "ban", Operands: "NAME", Summary: "Bar an account's owner from the game", Setup: ban(true)},
		{Name: "unban", Operands: "NAME", Summary: "Let an account's owner play again", Setup: ban(false)},
	}}
}

func withJSON(run func(a *cli.App, book accounts.Book, operands []string, asJSON bool) error) func(*flag.FlagSet) cli.Action {
	return func(flags *flag.FlagSet) cli.Action {
		asJSON := flags.Bool("json", false, "print JSON")
		return cli.InGame(func(a *cli.App, g *galaxy.Galaxy, operands []string) error {
			return run(a, g.Accounts(), operands, *asJSON)
		})
	}
}

func ban(banned bool) func(*flag.FlagSet) cli.Action {
	return cli.NoFlags(cli.ChangingGame(func(a *cli.App, g *galaxy.Galaxy, operands []string) error {
		account, err := g.Accounts().Meant(operands[0])
		if err != nil {
			return err
		}
		outcome, err := g.Moderation().BanPlayer(account.Player.ID, banned)
		return a.PrintIfOK(err, "%s", strings.Join(report.BanOutcome(outcome, banned), "\n"))
	}))
}

func invite(a *cli.App, g *galaxy.Galaxy, _ []string) error {
	if a.Config.Serve.SignUp == config.SignUpClosed {
		return errors.New(`signing up is closed, so no invitation would work; set serve.sign_up = "invitation" in gd.toml`)
	}
	code, err := g.Accounts().Invite()
	return printCode(a, code, err)
}

func printCode(a *cli.App, code string, err error) error {
	return a.PrintIfOK(err, "%s\nThe caller presses C at the first menu and types that code. It works once, within %.0f days.",
		code, accounts.SysopsCodeLife.Hours()/24)
}

func listAccounts(a *cli.App, book accounts.Book, _ []string, asJSON bool) error {
	all, err := book.All()
	if err != nil {
		return err
	}
	type row struct {
		Name     string  `json:"name"`
		Caller   string  `json:"caller"`
		Empire   string  `json:"empire"`
		Created  *string `json:"created"`
		LastCall *string `json:"last_call"`
		Keys     int     `json:"keys"`
		Banned   bool    `json:"banned"`
		Reset    bool    `json:"reset"`
	}
	rows := []row{}
	list := report.List{Heading: []string{"Account", "Caller", "Empire", "Last call", "SSH keys", "State"},
		Empty: "Nobody has signed up."}
	for _, account := range all {
		r := row{account.Name, account.Player.Name(), account.Empire, cli.JSONTime(account.Created),
			cli.JSONTime(account.Player.LastCall), account.Keys, account.Player.Banned, account.Password == ""}
		state := ""
		if r.Banned {
			state = "banned"
		} else if r.Reset {
			state = "reset"
		}
		rows = append(rows, r)
		list.Add(r.Name, r.Caller, r.Empire, report.Ago(account.Player.LastCall, book.Now()), strconv.Itoa(r.Keys), state)
	}
	if asJSON {
		return a.PrintJSON(rows)
	}
	a.PrintList(list)
	return nil
}
