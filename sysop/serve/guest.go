package serve

import (
	"net"
	"strconv"

	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/galaxy/accounts"
	"galacticdynasty/gd/sysop/cli"
	"galacticdynasty/gd/sysop/report"
)

const notEncrypted = "RLogin is not encrypted: whoever can watch the network sees the secret and the game."

// GuestCommand is "gd guest".
func GuestCommand() cli.Command {
	return cli.Command{Name: "guest", Summary: "Let other BBSes send callers by RLogin", Sub: []cli.Command{
		{Name: "add", Operands: "TAG", Summary: "Give a board its secret, and print the entries for its menu",
			Details: "TAG is a short word for the board, such as COMET. Its callers are known here as name@COMET.",
			Setup:   withJSON(addGuest)},
		{Name: "list", Summary: "List the guest boards", Setup: withJSON(listGuests)},
		{Name: "remove", Operands: "TAG", Summary: "Cancel a board's secret",
			Details: "Its callers' empires stay, and are theirs again if the same tag is added.",
			Setup: cli.NoFlags(cli.InGame(func(a *cli.App, g *galaxy.Galaxy, operands []string) error {
				return a.PrintIfOK(g.Accounts().RemoveGuest(operands[0]), "%s can send no more callers.", accounts.CleanTag(operands[0]))
			}))},
	}}
}

// entries takes the tag, the secret, the host, the port and notEncrypted.
const entries = `%[1]s's secret is %[2]s
It is shown only this once. Send what follows to that board's sysop, privately.
%[5]s

Synchronet: in SCFG, add an online program with this command line, and Multiple Concurrent Users set to Yes.

    ?rlogin %[6]s -s %[2]s

ENiGMA½: install an rlogin program, such as Debian's rsh-redone-client, and add this among the menus.

    doorGalacticDynasty: {
        desc: Galactic Dynasty
        module: abracadabra
        config: {
            name: Galactic Dynasty
            dropFileType: DOOR32
            cmd: "/usr/bin/rlogin"
            args: [ "-p", "%[4]s", "-l", "[%[2]s]{userName}", "%[3]s" ]
            io: stdio
        }
    }

Any other: call %[6]s, with the secret as one RLogin name and the caller's alias as the other.
`

func addGuest(a *cli.App, book accounts.Book, operands []string, asJSON bool) error {
	tag := accounts.CleanTag(operands[0])
	secret, err := book.AddGuest(tag)
	if err != nil {
		return err
	}
	host, port, err := net.SplitHostPort(a.Config.Serve.RLogin)
	if err != nil {
		port = "5513"
		a.Warnf(`no call can come until gd.toml has rlogin = "0.0.0.0:%s" under [serve], and gd serve runs`, port)
	}
	if asJSON {
		return a.PrintJSON(struct {
			Tag    string `json:"tag"`
			Secret string `json:"secret"`
		}{tag, secret})
	}
	unknown := host == "" || net.ParseIP(host).IsUnspecified()
	if unknown {
		host = "HOST"
	}
	a.Printf(entries, tag, secret, host, port, notEncrypted, net.JoinHostPort(host, port))
	if unknown {
		a.Printf("\nIn each, put this machine's public name in place of HOST.\n")
	}
	return nil
}

func listGuests(a *cli.App, book accounts.Book, _ []string, asJSON bool) error {
	guests, err := book.Guests()
	if err != nil {
		return err
	}
	type row struct {
		Tag     string  `json:"tag"`
		Added   *string `json:"added"`
		Callers int     `json:"callers"`
	}
	rows := []row{}
	list := report.List{Heading: []string{"Tag", "Added", "Callers"}, Empty: "There are no guests. Add one with: gd guest add TAG"}
	for _, guest := range guests {
		rows = append(rows, row{guest.Tag, cli.JSONTime(guest.Added), guest.Callers})
		list.Add(guest.Tag, report.Ago(guest.Added, book.Now()), strconv.Itoa(guest.Callers))
	}
	if asJSON {
		return a.PrintJSON(rows)
	}
	a.PrintList(list)
	return nil
}
