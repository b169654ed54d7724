package sysop

// commands is every command, in the order of the help. The one named "play"
// also runs when the command line names none.
func commands() []command {
	return []command{
		// playCommand(),

		// demoCommand(),

		// simCommand(),

		// linkCommand(),

		initCommand(),
		inspectCommand(),
		leagueCommand(),
		versionCommand(),
	}
}

// leagueCommands is what may follow "gd league".
func leagueCommands() []command {
	return []command{
		// createCommand(), inviteCommand(), joinCommand(), admitCommand(),
	}
}
