//go:build unix

package e2e

import (
	"testing"

	"galacticdynasty/gd/tools/rig"
)

// abusedLeague has a letter from Mallory of node 2 reported by Ada of node 1.
func abusedLeague(l *rig.League) (one, two *rig.Board) {
	one, two = l.Node(1), l.Node(2)
	one.Found("Ada", "Orion")
	two.Found("Mallory", "Viper")
	l.Settle()
	call := two.Resume(rig.Caller{Alias: "Mallory"})
	call.Write("Orion", "You are a worm")
	call.HangUp()
	l.Settle()
	call = one.Resume(rig.Caller{Alias: "Ada"})
	call.Press("mr", "You are a worm")
	call.Press("\r", "[T]ell sysop")
	call.Press("t", "as abuse?")
	call.Press("y", "The sysop has a copy")
	call.HangUp()
	return one, two
}

func TestAnAbuserOnAnotherBoardIsSilenced(t *testing.T) {
	t.Parallel()
	l := rig.NewSealedLeague(t, 2, "computer_empires = 0\n")
	one, two := abusedLeague(l)
	sysopSays(t, one, 0, sysopWords("check"), "1 report of abuse is open")
	sysopSays(t, one, 0, sysopWords("news --json"), "reported abuse; see gd report show 1")
	sysopSays(t, one, 0, sysopWords("report show 1"), "Viper of "+two.Name, "Ada", "> You are a worm", "gd report pass 1")
	sysopSays(t, one, 1, sysopWords("ban --report 1"), "no known caller of this board")
	sysopSays(t, one, 0, sysopWords("mute Viper --node 2"), "Muted Viper, of "+two.Name)
	sysopSays(t, one, 0, sysopWords("report pass 1 Please stop him"), "on its way")
	l.Settle()

	sysopSays(t, two, 0, sysopWords("maint"), "1 report of abuse is open")
	sysopSays(t, two, 0, sysopWords("report show 1"), "your caller Mallory", "Please stop him", "shows that it sent these words")
	sysopSays(t, two, 0, sysopWords("ban --report 1"), "Banned Mallory.", "Viper")
	sysopSays(t, two, 0, sysopWords("report dismiss 1"), "Dismissed 1 report")
	sysopSays(t, two, 0, sysopWords("report list --all --json"), `"dismissed"`)
	sysopSays(t, two, 0, sysopWords("mail write 1 He is banned"), "on its way")
	l.Settle()

	sysopSays(t, one, 0, sysopWords("league status"), "1 letter from another sysop is unread")
	sysopSays(t, one, 0, sysopWords("mail read"), "from the sysop of "+two.Name, "> He is banned")
	sysopSays(t, one, 0, sysopWords("mail read"), "No letter is unread")
	sysopSays(t, one, 0, sysopWords("unmute viper"), "is heard again")
	sysopSays(t, one, 2, sysopWords("report show one"), "not a number")
}
