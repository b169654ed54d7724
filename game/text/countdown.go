package text

import (
	"fmt"
	"time"
)

// Countdown words the time that is left, such as "5h 20m". It rounds up, so it never says none.
func Countdown(left time.Duration) string {
	minutes := max(int64((left+time.Minute-1)/time.Minute), 1)
	if minutes < 60 {
		return fmt.Sprintf("%dm", minutes)
	}
	return fmt.Sprintf("%dh %02dm", minutes/60, minutes%60)
}
