package guide

func (r ruleset) writeGazette(t *Topic) {
	t.say("The Gazette is the galaxy's front page. It comes out as each day begins, and tells what mattered most the day "+
		"before. Press N for the news, and then G. You can turn back through the last %d issues.", r.Gazette.BackIssues)
	t.say("Once a day you can send in a boast of up to %d characters. The next issue prints one, chosen by rank and by fresh "+
		"deeds, and the same ruler seldom has it two days running. People outside the game may read it, and the sysop can remove "+
		"it. You are not shown the boasts of a ruler whom you have muted.", r.Gazette.BoastLength)
}
