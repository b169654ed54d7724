//go:build slow && !race

package chaos_test

import (
	"testing"
)

// The race detector is left to the small simulation: this one takes minutes without it.
func TestFiftySealedBoardsPlayASeasonWithBadMail(t *testing.T) {
	t.Parallel()
	simulateSealed(t, 50, 50, 30)
}
