//go:build slow && !race

package chaos_test

import (
	"testing"
)

// The race detector is left to the small simulation: this one takes minutes without it.
func TestFiftySealedBoardsPlayASeasonWithBadMail(t *testing.T) {
	t.Parallel()
	simulateSealed(t, plan{seed: 50, boards: 50, hub: 2, days: 10, setbacks: 6, badDaysAfter: 1})
}
