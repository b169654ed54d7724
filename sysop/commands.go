// Package sysop lists the commands of the command line. The packages below it hold them, by topic.
//
// It is the program's own package and may change.
package sysop

import (
	"os"

	"galacticdynasty/gd/sysop/check"
	"galacticdynasty/gd/sysop/cli"
	"galacticdynasty/gd/sysop/console"
	"galacticdynasty/gd/sysop/demo"
	"galacticdynasty/gd/sysop/league"
	"galacticdynasty/gd/sysop/play"
	"galacticdynasty/gd/sysop/players"
	"galacticdynasty/gd/sysop/results"
	"galacticdynasty/gd/sysop/serve"
	"galacticdynasty/gd/sysop/setup"
	"galacticdynasty/gd/sysop/simulate"
	"galacticdynasty/gd/sysop/upkeep"
)

// Main runs a command line, given without the program's name, and returns the exit status.
func Main(build cli.Build, args []string) int {
	a := &cli.App{Build: build, Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr}
	return a.Run(commands(), args)
}

// commands is every command, in the order of the help. The one named "play"
// also runs when the command line names none.
func commands() []cli.Command {
	return []cli.Command{
		play.Command(),
		demo.Command(serve.Demo),
		setup.InitCommand(),
		setup.ImportCommand(),
		check.Command(),
		upkeep.MaintCommand(),
		results.ScoresCommand(),
		results.SeasonsCommand(),
		results.FrontierCommand(),
		results.GazetteCommand(),
		results.NewsCommand(),
		results.HookCommand(),
		players.EmpireCommand(),
		players.WhoCommand(),
		players.AnnounceCommand(),
		players.BoastCommand(),
		players.ReportCommand(),
		players.MuteCommand(),
		players.UnmuteCommand(),
		players.BanCommand(),
		players.UnbanCommand(),
		players.MailCommand(),
		serve.Command(),
		serve.AccountCommand(),
		serve.GuestCommand(),
		league.Command(),
		league.LinkCommand(),
		upkeep.ResetCommand(),
		upkeep.BackupCommand(),
		upkeep.RestoreCommand(),
		upkeep.RepairCommand(),
		upkeep.ClockCommand(),
		upkeep.InspectCommand(),
		upkeep.LogCommand(),
		console.Command(),
		simulate.Command(),
		versionCommand(),
	}
}
