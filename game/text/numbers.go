package text

import (
	"fmt"
	"strconv"
)

// Commas writes an amount with thousands separators.
func Commas(n int64) string {
	digits := strconv.FormatInt(n, 10)
	first := 0
	if n < 0 {
		first = 1
	}
	for at := len(digits) - 3; at > first; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	return digits
}

// Count writes an amount with its noun: "1 spy", "1,200 spies".
func Count(n int64, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return Commas(n) + " " + many
}

// PerMille writes a number of thousandths as a percentage: 15 is "1.5%".
func PerMille(n int64) string { return fmt.Sprintf("%g%%", float64(n)/10) }
