package main

import (
	"fmt"
	"slices"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/bot"
	"galacticdynasty/gd/game/search"
	"galacticdynasty/gd/game/sim"
)

type trainer struct {
	rules        *game.Rules
	steps, pairs int
	seed         uint64
	caller       *sim.Plan // for one season in three; in the rest, the caller plays a computer's plan
}

// train nudges all the computers in the same seasons, so that each season teaches every one of them.
func (t *trainer) train(computers []bot.Character) []bot.Character {
	dice := game.NewDice(t.seed, 1)
	climbers := make([]*search.Climber, len(computers))
	for i, c := range computers {
		climbers[i] = search.NewClimber(t.rules, sim.Plan{Plan: t.inCharacter(c, c.Plan).Plan}, dice)
	}
	for step := range t.steps {
		pairs := make([][]search.Pair, len(computers))
		for i, climber := range climbers {
			for range t.pairs {
				pairs[i] = append(pairs[i], climber.Pair())
			}
		}
		finishes := sim.PlaySeeds(2*t.pairs, 0, func(n uint64) []sim.Finish {
			table := sim.Table{Rules: t.rules}
			for i, c := range computers {
				table.Computers = append(table.Computers, t.inCharacter(c, pairs[i][n/2].Plans[n%2].Plan))
			}
			caller := t.caller
			if caller == nil || n/2%3 > 0 {
				caller = &sim.Plan{Plan: table.Computers[n/6%uint64(len(computers))].Plan}
			}
			return table.PlayAll(caller, t.seed+uint64(step*t.pairs)+n/2)
		})
		fmt.Printf("step %2d:", step+1)
		for i, climber := range climbers {
			var scores int64
			for n := range pairs[i] {
				first, second := finishes[2*n][i], finishes[2*n+1][i]
				pairs[i][n].Difference, scores = first.Lead()-second.Lead(), scores+first.Score+second.Score
			}
			climber.Learn(pairs[i])
			fmt.Printf(" %s %d", computers[i].Name, scores/int64(len(finishes)))
		}
		fmt.Println()
	}
	trained := slices.Clone(computers)
	for i, climber := range climbers {
		trained[i] = t.inCharacter(computers[i], climber.Plan().Plan)
	}
	return trained
}
