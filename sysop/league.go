package sysop

func leagueCommand() command {
	return command{
		name:    "league",
		summary: "Watch the league, join one, or give the coordinator's orders",
		sub:     leagueCommands(),
	}
}
