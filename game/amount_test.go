package game

import (
	"math"
	"testing"
)

func TestTheShortCutsAgreeWithShare(t *testing.T) {
	sizes := []int64{0, 1, 99, 100, 101, 128, 1<<20 - 1, 1 << 20, 1<<36 - 1, 1 << 36, MaxAmount, saturated, saturated + 1, math.MaxInt64}
	for _, size := range sizes {
		for _, by := range append(sizes, -1) {
			for _, n := range []int64{size, -size} {
				if got, want := times(n, by), share(n, by, 1); got != want {
					t.Errorf("times(%d, %d) = %d, want %d", n, by, got, want)
				}
				if got, want := percent(n, by), share(n, by, 100); got != want {
					t.Errorf("percent(%d, %d) = %d, want %d", n, by, got, want)
				}
			}
		}
	}
}
