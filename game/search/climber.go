package search

import (
	"math"
	"slices"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/sim"
)

// Climber improves a plan in small steps. One season is mostly luck, so it nudges every gene at once, plays each nudge
// against its opposite on the same seed, and moves each gene by what many such pairs say of it.
type Climber struct {
	rules *game.Rules
	start sim.Plan
	dice  *game.Dice
	genes []gene // for their ranges and options

	numbers []float64   // by gene
	favour  [][]float64 // by gene and option: the logarithm of how often it is tried
	path    [][]float64 // numbers, after each step
}

// Pair is two opposite nudges of a plan.
type Pair struct {
	Plans [2]sim.Plan
	// Difference is for the caller to fill in: the first plan's result less the second's.
	Difference float64

	signs   []float64 // by gene, of the first plan's nudge
	options [2][]int  // by gene
}

// NewClimber starts from a plan.
func NewClimber(r *game.Rules, start sim.Plan, dice *game.Dice) *Climber {
	const headStart = 4 // so that one pair in about 30 tries each other option
	c := &Climber{rules: r, start: start, dice: dice, genes: newDraft(r, start).genes()}
	for _, g := range c.genes {
		favour := make([]float64, len(g.options))
		if at := slices.Index(g.options, g.get()); at >= 0 {
			favour[at] = headStart
		}
		c.numbers, c.favour = append(c.numbers, float64(g.get())), append(c.favour, favour)
	}
	return c
}

// Pair draws the next pair to play.
func (c *Climber) Pair() Pair {
	p := Pair{signs: make([]float64, len(c.genes))}
	for i := range p.signs {
		p.signs[i] = float64(2*c.dice.Roll(0, 1) - 1)
	}
	for side, sign := range [...]float64{1, -1} {
		numbers := slices.Clone(c.numbers)
		for i, g := range c.genes {
			numbers[i] += sign * p.signs[i] * float64(g.step)
			p.options[side] = append(p.options[side], c.drawOption(c.favour[i]))
		}
		p.Plans[side] = c.planAt(numbers, p.options[side])
	}
	return p
}

func (c *Climber) drawOption(favour []float64) (option int) {
	const grain = 1 << 20
	var total float64
	for at, f := range favour {
		weight := math.Exp(f)
		if total += weight; float64(c.dice.Roll(0, grain-1))/grain*total < weight {
			option = at
		}
	}
	return option
}

func (c *Climber) planAt(numbers []float64, options []int) sim.Plan {
	d := newDraft(c.rules, c.start)
	for i, g := range d.genes() {
		if g.options != nil {
			g.set(g.options[options[i]])
		} else {
			g.set(min(max(int64(math.Round(numbers[i])), g.low), g.high))
		}
	}
	return d.plan()
}

// Learn takes a step, from pairs that have been played.
func (c *Climber) Learn(pairs []Pair) {
	const (
		stride     = 0.3 // of a gene's step, for evidence of one standard error
		conviction = 0.8 // the same, for an option's favour
		mostDoubt  = 6   // no option is ever given up for good
	)
	var squares float64
	for _, p := range pairs {
		squares += p.Difference * p.Difference
	}
	spread := max(math.Sqrt(squares/float64(len(pairs))), 1e-9)
	for i, g := range c.genes {
		if g.options == nil {
			move := stride * evidence(pairs, spread, func(p *Pair) float64 { return p.signs[i] })
			c.numbers[i] = min(max(c.numbers[i]+min(max(move, -1.5), 1.5)*float64(g.step), float64(g.low)), float64(g.high))
			continue
		}
		favour := c.favour[i]
		for at := range favour {
			favour[at] += conviction * evidence(pairs, spread, func(p *Pair) float64 { return p.tried(i, at) })
		}
		best := slices.Max(favour)
		for at := range favour {
			favour[at] = max(favour[at]-best, -mostDoubt)
		}
	}
	c.path = append(c.path, slices.Clone(c.numbers))
}

// tried is 1 if only the pair's first plan had the option, -1 if only its second did, and otherwise 0.
func (p *Pair) tried(gene, option int) (sign float64) {
	if p.options[0][gene] == option {
		sign++
	}
	if p.options[1][gene] == option {
		sign--
	}
	return sign
}

// evidence is how far the pairs favour one way, in standard errors.
func evidence(pairs []Pair, spread float64, way func(*Pair) float64) float64 {
	var sum, tried float64
	for i := range pairs {
		sign := way(&pairs[i])
		sum, tried = sum+sign*pairs[i].Difference, tried+sign*sign
	}
	const fewest = 4 // so that one lucky season proves little
	return sum / spread / math.Sqrt(tried+fewest)
}

// Plan is where the climb has come to: the mean of its last steps, which evens out their luck.
func (c *Climber) Plan() sim.Plan {
	if len(c.path) == 0 {
		return c.start
	}
	last := c.path[len(c.path)*2/3:]
	numbers, options := make([]float64, len(c.genes)), make([]int, len(c.genes))
	for i, favour := range c.favour {
		for _, step := range last {
			numbers[i] += step[i] / float64(len(last))
		}
		if len(favour) > 0 {
			options[i] = slices.Index(favour, slices.Max(favour))
		}
	}
	return c.planAt(numbers, options)
}
