package game

import (
	"math"
	"math/bits"
)

// MaxAmount is the ceiling on everything an empire holds or owes. JSON readers
// that use floating point still see every amount exactly.
const MaxAmount int64 = 999_999_999_999_999

// saturated is where products saturate: more than anyone can pay, yet small
// enough that dozens of them add up without wrapping.
const saturated = math.MaxInt64 / 64

// Clamp brings an amount within 0 and MaxAmount.
func Clamp(n int64) int64 { return min(max(n, 0), MaxAmount) }

func gain(held *int64, n int64) { *held = Clamp(*held + n) }

// share returns n × num / den, rounded towards zero and saturating.
// Only n may be negative.
func share(n, num, den int64) int64 {
	if n < 0 {
		return -share(-n, num, den)
	}
	hi, lo := bits.Mul64(uint64(n), uint64(num))
	if hi >= uint64(den) {
		return saturated
	}
	q, _ := bits.Div64(hi, lo, uint64(den))
	return int64(min(q, saturated))
}

// times is share(n, each, 1), written out so that it inlines and needs no long division.
func times(n, each int64) int64 {
	hi, lo := bits.Mul64(uint64(max(n, -n)), uint64(each))
	if hi != 0 || lo > saturated {
		lo = saturated
	}
	if n < 0 {
		return -int64(lo)
	}
	return int64(lo)
}

// percent is share(n, pct, 100), likewise. A hundredth of any product beyond 64 bits saturates.
func percent(n, pct int64) int64 {
	hi, lo := bits.Mul64(uint64(max(n, -n)), uint64(pct))
	if lo /= 100; hi != 0 || lo > saturated {
		lo = saturated
	}
	if n < 0 {
		return -int64(lo)
	}
	return int64(lo)
}

// Times returns n × each as the rules compute it: it saturates and never overflows.
func Times(n, each int64) int64 { return times(n, each) }

// Percent returns pct percent of n as the rules compute it: rounded towards zero, and saturating.
func Percent(n, pct int64) int64 { return percent(n, pct) }

// Share returns n × num / den as the rules compute it: rounded towards zero, and saturating.
func Share(n, num, den int64) int64 { return share(n, num, den) }

// Boosted returns n changed by a percentage.
func Boosted(n, pct int64) int64 { return boosted(n, pct) }

// percentUp rounds up, for a percentage of at most 100.
func percentUp(n, pct int64) int64 { return n - percent(n, 100-pct) }

// mostAffordable returns the largest n, up to limit, whose rising cost fits the budget.
func mostAffordable(limit, budget int64, cost func(n int64) int64) int64 {
	if limit > 0 && cost(limit) <= budget {
		return limit
	}
	low, high := int64(0), limit
	for low < high {
		if mid := low + (high-low+1)/2; cost(mid) <= budget {
			low = mid
		} else {
			high = mid - 1
		}
	}
	return low
}
