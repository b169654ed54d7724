//go:build slow

package classic_test

import (
	"testing"

	. "galacticdynasty/gd/galaxy/galaxytest"
)

func TestTroopsAddUpOverLongerRuns(t *testing.T) {
	BothFormats(t, func(t *testing.T, format string) {
		for seed := range uint64(2) {
			simulateBadMail(t, format, 100+seed, 60)
		}
	})
}
