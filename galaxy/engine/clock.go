package engine

// ClockInDoubt reports that the date has jumped and is not yet believed. Until
// it is, nothing that cannot be undone may happen merely because time has passed.
func (t *Tx) ClockInDoubt() bool { return t.AheadOfClock() != nil }
