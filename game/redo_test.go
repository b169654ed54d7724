package game

import (
	"reflect"
	"testing"
)

func TestEveryQuestionKnowsItsToll(t *testing.T) {
	for key, kind := range BodyTypes() {
		body := reflect.New(kind.Elem()).Interface().(Body)
		if _, knows := body.(toller); knows != body.role().Question {
			t.Errorf("%s: a question, and nothing else, needs a toll method, or a restored board loses its effect", key)
		}
	}
}

func TestRepayingLeavesAnEmpireAbleToGoOn(t *testing.T) {
	rules, _ := Preset(DynastyName)
	e := &Empire{Holdings: rules.Start}
	e.Credits, e.Bank, e.Food, e.Planets.Ore = 100, 50, e.Food+10, e.Planets.Ore+2
	e.Owed = Assets{Goods: Goods{Credits: 120, Food: 30, People: 1}, Planets: Planets{Ore: 3}}
	(&step{State: &State{Rules: rules}}).repay(e)
	if want := (Assets{Goods: Goods{Food: 20, People: 1}, Planets: Planets{Ore: 1}}); e.Owed != want {
		t.Errorf("it owes %+v, want %+v", e.Owed, want)
	}
	if e.Credits != 0 || e.Bank != 30 || e.Food != rules.Start.Food || e.Planets != rules.Start.Planets {
		t.Errorf("it is left with %+v", e.Holdings)
	}
}
