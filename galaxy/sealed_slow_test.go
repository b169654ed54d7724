//go:build slow

package galaxy

import "testing"

func TestFiftySealedBoardsPlayASeasonWithBadMail(t *testing.T) {
	t.Parallel()
	simulateSealed(t, 50, 50, 30)
}
