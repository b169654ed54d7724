package data

import (
	"encoding/json"
	"os"
	"reflect"
	"testing"
	"testing/fstest"
	"time"

	"galacticdynasty/gd/game"
)

// upgraded runs statements on a database of the first release, and then opens it as this release does.
func upgraded(t *testing.T, statements string) *Store {
	t.Helper()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	const first = "schema/001_game.sql"
	tables, err := schema.ReadFile(first)
	must(err)
	dir := t.TempDir()
	must(os.WriteFile(Path(dir), nil, 0o666))
	old, err := connect(Path(dir), "rw")
	must(err)
	must(old.migrateWith(fstest.MapFS{first: {Data: append(tables, statements...)}}))
	must(old.Close())
	s := open(t, dir)
	t.Cleanup(func() { must(s.Close()) })
	return s
}

func TestRulersOfTheFirstReleaseGainTheirGivenNames(t *testing.T) {
	s := upgraded(t, `INSERT INTO empires (name, name_key, state) VALUES
		('a', 'a', '{"bank":999999999999999,"ruler":{"name":"Rhea II"},"heirs":[{"name":"Juno"}],
		             "chronicle":[{"name":"Rhea I","deeds":["Founded a"]},{"name":"Goran I","fate":"died"}]}'),
		('b', 'b', '{"name":"b"}'),
		('c', 'c', 'damaged');`)
	for id, want := range map[int]game.Empire{
		1: {
			Holdings: game.Holdings{Bank: game.MaxAmount},
			Ruler:    game.Ruler{Name: "Rhea II", Given: "Rhea"},
			Heirs:    []game.Ruler{{Name: "Juno"}},
			Chronicle: []game.Ruler{
				{Name: "Rhea I", Given: "Rhea", Deeds: []string{"Founded a"}},
				{Name: "Goran I", Given: "Goran", Fate: game.Died},
			},
		},
		2: {Name: "b"},
	} {
		var state []byte
		var got game.Empire
		if err := s.conn.QueryRowContext(t.Context(), "SELECT state FROM empires WHERE id = ?", id).Scan(&state); err != nil {
			t.Fatal(err)
		}
		if err := json.Unmarshal(state, &got); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("empire %d became %s (%v)", id, state, err)
		}
	}
}

func TestNewsOfTheFirstReleaseShowsBesideNewsWithParties(t *testing.T) {
	s := upgraded(t, "INSERT INTO news (at, text) VALUES (5, 'Vega rises from its ruins.');")
	fresh := game.Newsf(game.NewsTreatyBroken, "%s breaks its word to %s.", game.Ref{Node: 2, ID: 7, Name: "e"},
		game.Ref{ID: 1, Name: "Vega"})
	fresh.Node = 2
	if err := s.Update(func(t *Tx) error { return t.AddNews(fresh, time.Unix(9, 0)) }); err != nil {
		t.Fatal(err)
	}
	got, err := Read(s, func(t *Tx) ([]StoredNews, error) { return t.News(10) })
	want := []StoredNews{{fresh, 2, time.Unix(9, 0)}, {game.News{Text: "Vega rises from its ruins."}, 1, time.Unix(5, 0)}}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v (%v), want %+v", got, err, want)
	}
}
