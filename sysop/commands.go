package sysop

import "slices"

// commands is every command, in the order of the help. The one named "play"
// also runs when the command line names none.
func commands() []command {
	return []command{
		playCommand(),

		demoCommand(),

		simCommand(),

		linkCommand(),

		initCommand(),
		importCommand(),
		checkCommand(),
		maintCommand(),
		scoresCommand(),
		empireCommand(),
		whoCommand(),
		banCommand(),
		unbanCommand(),
		leagueCommand(),
		resetCommand(),
		backupCommand(),
		restoreCommand(),
		inspectCommand(),
		logCommand(),
		consoleCommand(),
		versionCommand(),
	}
}

// leagueCommands is what may follow "gd league".
func leagueCommands() []command {
	watching := []command{statusCommand(), tableCommand(), fleetsCommand(), asideCommand(), retryCommand()}
	return slices.Concat(watching, orderCommands(), sealedCommands())
}
