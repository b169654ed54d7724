package league

import (
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/sysop/cli"
	"galacticdynasty/gd/sysop/edit"
)

func orderCommands() (list []cli.Command) {
	for _, kind := range edit.OrderKinds() {
		list = append(list, cli.Command{
			Name: kind.Name, Operands: kind.Operands, Summary: kind.Summary,
			Details: "Only the coordinator gives this order. Its own board obeys it too.",
			Setup: cli.NoFlags(func(a *cli.App, operands []string) error {
				order, done, err := kind.Parse(operands)
				if err != nil {
					return cli.Usagef("%v", err)
				}
				return cli.ChangingGame(func(a *cli.App, g *galaxy.Galaxy, _ []string) error {
					if err := a.PrintIfOK(g.Order(order), "%s", done); err != nil {
						return err
					}
					if order.Add != nil {
						a.Printf("It is sent the whole roster. The original game appends that to BBS.CFG even if the boards are\n" +
							"there already, so if it runs the original, have its sysop delete any that are then listed twice.\n")
					}
					a.WarnOfUnsentPackets(g)
					return nil
				})(a, nil)
			}),
		})
	}
	return list
}
