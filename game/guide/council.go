package guide

func (r ruleset) writeCouncil(t *Topic) {
	t.say("Each day your council brings one dilemma, which arises from the state of your realm. Every answer costs " +
		"something, and the screen shows exactly what. The stakes grow with your planets. Some answers are gambles, and " +
		"some come back to you days later. The advisor has no view on them.")
	t.say("You can put it off, and press U on the dashboard to return to it. At midnight the council takes the answer "+
		"marked as the default. It meets only on days when you call, so an absence costs you one default at most. You "+
		"meet no dilemma twice within %d days. A waiting dilemma is dropped when the season ends. One that could change an heir "+
		"is also dropped when the crown passes.", r.Council.RepeatDays)
	t.say("What your realm cannot spare, it pays for in credits. Credits come from hand and then from savings. The rest " +
		"is arrears, which take half of your credits each turn until they are paid, and bear no interest.")
}
