//go:build slow

package galaxy

import "testing"

func TestTroopsAddUpOverLongerRuns(t *testing.T) {
	bothFormats(t, func(t *testing.T, format string) {
		for seed := range uint64(2) {
			simulateBadMail(t, format, 100+seed, 60)
		}
	})
}
