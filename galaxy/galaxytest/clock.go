package galaxytest

import (
	"sync/atomic"
	"time"
)

// SetClockWrong puts this board's clock ahead of the test's, or behind it; 0 puts it right.
// Until the first call, which reopens the game, a board believes every step of the test's clock.
func (s *Site) SetClockWrong(by time.Duration) {
	s.T.Helper()
	if s.skew == nil {
		s.skew = new(atomic.Int64)
		s.Must(s.Close())
		s.Open()
	}
	s.skew.Store(int64(by))
}

func (s *Site) machineTime() time.Time {
	if s.skew == nil {
		return s.Clock.Now()
	}
	return s.Clock.Now().Add(time.Duration(s.skew.Load()))
}
