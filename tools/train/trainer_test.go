package main

import (
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/bot"
)

func TestTrainingChangesPlansAndKeepsCharacters(t *testing.T) {
	rules, file := game.NewDynasty(), filepath.Join(t.TempDir(), "plans.json")
	rules.Season.Days = 6
	if err := os.CopyFS(filepath.Dir(file), os.DirFS("../../game/bot")); err != nil {
		t.Fatal(err)
	}
	if err := run(&trainer{rules: rules, steps: 2, pairs: 6, seed: 1}, file, ""); err != nil {
		t.Fatal(err)
	}
	var plans map[string]bot.Plan
	if err := readJSON(file, &plans); err != nil {
		t.Fatal(err)
	}
	for _, was := range bot.Characters() {
		now := plans[was.Name]
		if reflect.DeepEqual(now, was.Plan) || now.Warlike != was.Warlike || now.Covert != was.Covert || now.Merchant != was.Merchant {
			t.Errorf("the %s was %+v, and is %+v", was.Name, was.Plan, now)
		}
	}
}
