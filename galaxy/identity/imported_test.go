package identity

import (
	"reflect"
	"testing"

	"galacticdynasty/gd/data"
)

func TestMatchImported(t *testing.T) {
	var imported []data.Player
	for i, names := range [][2]string{
		{"Zed Zed"}, {"Yan Nln"}, {"Theincrediblemach"}, {"Maria De Los Santos Rod"},
		{"Zap", "!"}, {"A", "b!"}, {"Ann", "Lee!Annie"}, {"Éléonore-françois"}, {"Kit Kit"}, {"Kit Nln"}, {"Bo Bo", "Comet"},
	} {
		imported = append(imported, data.Player{ID: int64(i + 1), RealName: names[0], Alias: names[1], Imported: true})
	}
	for caller, want := range map[Caller]int64{
		{Alias: "Zed"}: 1, {Alias: "YAN"}: 2, {Alias: "TheIncredibleMachine"}: 3,
		{RealName: "Maria de los Santos Rodriguez"}: 4, {Alias: "Zap!"}: 5, {Alias: "A!B"}: 6,
		{RealName: "Ann!Lee", Alias: "Annie"}: 7, {Alias: "Éléonore-Françoise"}: 8,
		{Alias: "Kit"}: 0, {Alias: "Bo"}: 0, {Alias: "TheIncredible"}: 0, {Alias: "Zed Smith"}: 0, {Alias: "%"}: 0,
	} {
		got, tied := MatchImported(caller, imported)
		player := data.Player{ID: want, Alias: caller.Alias, RealName: caller.RealName}
		if !reflect.DeepEqual(got, player) || tied != (caller.Alias == "Kit") {
			t.Errorf("%+v: got %+v, tied %v; want player %d", caller, got, tied, want)
		}
	}
}
