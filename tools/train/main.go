// Command train improves the computers' plans by having them play each other, and rewrites game/bot/plans.json.
// It starts from the plans in that file, so runs add up. Run it from the top of the source.
// It is the program's own, and may change.
package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"runtime/debug"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/bot"
	"galacticdynasty/gd/game/sim"
)

func main() {
	t := trainer{rules: game.NewDynasty()}
	file := flag.String("plans", "game/bot/plans.json", "read and rewrite `FILE`")
	found := flag.String("against", "", "seat the plan from `FILE`, which is the output of gd sim --search --json, as the caller")
	noMap := flag.Bool("realm", false, "leave out the Frontier, whose luck hides small gains in the realm")
	flag.IntVar(&t.steps, "steps", 20, "take `N` steps")
	flag.IntVar(&t.pairs, "pairs", 200, "play `N` pairs of seasons for each step")
	flag.Uint64Var(&t.seed, "seed", 1, "start from seed `N`; keep below those of the published figures")
	flag.Parse()
	if *noMap {
		t.rules.Frontier = nil
	}
	debug.SetGCPercent(800)
	if err := run(&t, *file, *found); err != nil {
		fmt.Fprintln(os.Stderr, "train:", err)
		os.Exit(1)
	}
}

func run(t *trainer, file, found string) error {
	if t.steps < 1 || t.pairs < 1 || t.seed+uint64(t.steps*t.pairs) > sim.ReportedSeed {
		return fmt.Errorf("give at least 1 step and 1 pair, on seeds below %d", sim.ReportedSeed)
	}
	var plans map[string]bot.Plan
	err := readJSON(file, &plans)
	if found != "" {
		var report struct{ Plan *sim.Plan }
		err = errors.Join(err, readJSON(found, &report))
		t.caller = report.Plan
	}
	if err != nil {
		return err
	}
	computers := bot.Characters()
	for i := range computers {
		computers[i].Plan = plans[computers[i].Name]
	}
	for _, c := range t.train(computers) {
		plans[c.Name] = c.Plan
	}
	text, err := json.MarshalIndent(plans, "", " ")
	if err != nil {
		return err
	}
	return os.WriteFile(file, append(text, '\n'), 0o644)
}

func readJSON[T any](file string, into *T) error {
	text, err := os.ReadFile(file)
	if err == nil {
		err = json.Unmarshal(text, into)
	}
	if err != nil {
		return fmt.Errorf("reading %s: %w", file, err)
	}
	return nil
}
