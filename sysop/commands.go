package sysop

// commands is every command, in the order of the help. The one named "play"
// also runs when the command line names none.
func commands() []command {
	return []command{
		playCommand(),
		demoCommand(),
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
		linkCommand(),
		resetCommand(),
		backupCommand(),
		restoreCommand(),
		inspectCommand(),
		logCommand(),
		consoleCommand(),
		simCommand(),
		versionCommand(),
	}
}
