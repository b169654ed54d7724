//go:build unix && slow

package e2e

import (
	"testing"

	"galacticdynasty/gd/tools/rig"
)

func TestAReportWaitsForTheOtherBoardToUpgrade(t *testing.T) {
	t.Parallel()
	l := rig.NewMixedLeague(t, 2, "computer_empires = 0\n", 2)
	one, two := abusedLeague(l)
	sysopSays(t, one, 1, sysopWords("report pass 1"), "runs gd 1.0.0")
	sysopSays(t, one, 1, sysopWords("mail write 2 Hello"), "runs gd 1.0.0")
	sysopSays(t, one, 0, sysopWords("mute --report 1"), "Muted Viper")

	two.Upgrade()
	two.Set("Viper", "troops=5000")
	l.Settle()
	sysopSays(t, one, 0, sysopWords("report pass 1"), "on its way")
	l.Settle()
	sysopSays(t, two, 0, sysopWords("report show 1"), "your caller Mallory", "Not checked")
}
