package game

import "math/rand/v2"

// Dice is the only source of chance in the rules. It is not safe for
// concurrent use.
type Dice struct{ pcg rand.PCG }

// NewDice returns the dice for one stream of a seed. Equal arguments give
// equal rolls, on every platform.
func NewDice(seed, stream uint64) *Dice {
	d := &Dice{}
	// Neighbouring streams must not start with related rolls.
	stream = (stream ^ stream>>30) * 0xbf58476d1ce4e5b9
	d.pcg.Seed(seed, (stream^stream>>27)*0x94d049bb133111eb)
	return d
}

// Uint64 returns 64 random bits, which makes Dice a rand.Source.
func (d *Dice) Uint64() uint64 { return d.pcg.Uint64() }

// Roll returns a number from low to high, both included.
func (d *Dice) Roll(low, high int64) int64 {
	return low + int64(d.Uint64()%uint64(high-low+1))
}

// Chance is true pct times in a hundred.
func (d *Dice) Chance(pct int64) bool { return d.Roll(1, 100) <= pct }
