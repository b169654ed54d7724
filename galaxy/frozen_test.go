package galaxy

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/advisor"
	"galacticdynasty/gd/ibbs/gal"
)

// Each release adds its games with: go test ./galaxy -run TestFreeze -freeze VERSION
// The files of an earlier release are never changed.
var freeze = flag.String("freeze", "", "play a game of each kind, and store it as this version's")

const frozenDir = "testdata/frozen"

// frozenGame is what a stored database held, and how its board was set up.
type frozenGame struct {
	TOML     string          `json:"toml"`
	At       time.Time       `json:"at"`
	Contents json.RawMessage `json:"contents"`
}

// contents is everything that the game can tell of itself.
func (s *site) contents() []byte {
	type empire struct {
		State      *game.Empire  `json:"state"`
		Owner      string        `json:"owner"`
		Score      int64         `json:"score"`
		Unread     int64         `json:"unread"`
		Dispatches []game.Notice `json:"dispatches"`
		Turns      int           `json:"turns_charted"`
	}
	settings := got(s.Settings())
	all := struct {
		Rules   *game.Rules `json:"rules"`
		Board   game.Board  `json:"board"`
		Seat    string      `json:"seat"`
		Empires []empire    `json:"empires"`
		Table   string      `json:"table"`
		News    []string    `json:"news"`
		Fame    []string    `json:"fame"`
	}{Rules: settings.Rules, Board: settings.Board, Table: s.leagueTable(),
		Seat: fmt.Sprint(settings.Seat.Format, " ", settings.Seat.Node, " ", settings.Season, " ", settings.GameID, " ", s.nodes())}
	for _, d := range got(s.Dossiers()) {
		e := empire{State: d.Empire, Owner: d.Owner, Score: d.Score, Unread: d.Unread}
		s.must(s.store.View(func(db *data.Tx) error {
			for _, dispatch := range got(db.Dispatches(d.ID, 20)) {
				e.Dispatches = append(e.Dispatches, dispatch.Notice)
			}
			e.Turns = len(got(db.TurnScores(d.ID)))
			return nil
		}))
		all.Empires = append(all.Empires, e)
	}
	for _, h := range got(s.News(20)) {
		all.News = append(all.News, h.Text)
	}
	for _, h := range got(s.HallOfFame()) {
		all.Fame = append(all.Fame, fmt.Sprint(h.Season, " ", h.Empire, " ", h.Score))
	}
	return got(json.Marshal(all))
}

// lacks returns the path of the first value of was that is not in now, which
// may have gained keys. JSON of any shape has no closer type than any.
func lacks(was, now any, path string) string {
	switch was := was.(type) {
	case map[string]any:
		now, _ := now.(map[string]any)
		for key, value := range was {
			if missing := lacks(value, now[key], path+"."+key); missing != "" {
				return missing
			}
		}
	case []any:
		now, _ := now.([]any)
		for i, value := range was {
			if i >= len(now) {
				return fmt.Sprint(path, "[", i, "]")
			}
			if missing := lacks(value, now[i], fmt.Sprint(path, "[", i, "]")); missing != "" {
				return missing
			}
		}
	default:
		if was != now {
			return fmt.Sprintf("%s: was %v, is %v", path, was, now)
		}
	}
	return ""
}

func TestGamesOfEveryReleaseOpenWholeAndPlayOn(t *testing.T) {
	t.Parallel()
	databases := got(filepath.Glob(filepath.Join(frozenDir, "*.db")))
	if len(databases) < 3 {
		t.Fatalf("the frozen games are missing: %v", databases)
	}
	for _, database := range databases {
		t.Run(filepath.Base(database), func(t *testing.T) {
			var frozen frozenGame
			s := &site{t: t, dir: scratch(t)}
			s.must(json.Unmarshal(got(os.ReadFile(strings.TrimSuffix(database, ".db")+".json")), &frozen))
			s.toml, s.clock = frozen.TOML, &testClock{at: frozen.At}
			for _, dir := range []string{"save", "in", "out"} {
				s.must(os.Mkdir(s.path(dir), 0o777))
			}
			s.must(os.WriteFile(data.Path(s.path("save")), got(os.ReadFile(database)), 0o666))
			s.open()
			defer s.Close()

			var was, now any
			s.must(json.Unmarshal(frozen.Contents, &was))
			s.must(json.Unmarshal(s.contents(), &now))
			equal(t, "lost", lacks(was, now, ""), "")

			s.clock.advance(oneDay)
			turns := s.empire("Vega").TotalTurns
			got(s.visit("Vega").Do(game.EndTurn{}))
			equal(t, "turns played", s.empire("Vega").TotalTurns, turns+1)
			if s.config.League.Classic() {
				s.arrive(resultFor(s, gal.Victory, 1, 0))
				s.maintWant(Summary{Applied: 1})
				equal(t, "fleets away", len(s.empire("Vega").Fleets), 0)
			}
		})
	}
}

// playDays has two callers follow the advisor, write and fight.
func playDays(s *site, days int) {
	names := []string{"Vega", "Lyra"}
	for _, name := range names {
		s.found(name)
	}
	for day := range days {
		s.clock.advance(oneDay)
		for i, name := range names {
			v, rival := s.visit(name), game.Ref{Name: names[1-i]}
			for view := got(v.View()); view.Empire.TurnsLeft > 1; view = got(v.View()) {
				if advice := advisor.Advise(view.State, view.Empire); advice.Action != nil {
					_, _ = v.Do(advice.Action) // advice may be beyond its means
				}
				got(v.Do(game.EndTurn{}))
			}
			for _, action := range []game.Action{
				game.Buy{Item: game.Spies, Count: 1}, game.Buy{Item: game.Troops, Count: 30}, game.Deposit{Amount: 500},
				game.Spy{Target: rival}, game.Attack{Target: rival, Forces: game.Forces{Troops: 10}},
				game.Write{To: rival, Text: fmt.Sprint("Day ", day, ": à bientôt")},
			} {
				_, _ = v.Do(action) // what the rules refuse on one day they allow on another
			}
			s.must(v.Leave())
		}
		s.maint()
	}
}

func TestFreeze(t *testing.T) {
	if *freeze == "" {
		t.Skip("no -freeze")
	}
	classic := leagueSite(t, gal.V9, 2)
	playDays(classic, 4)
	classic.arrive(scoreFrom(classic, 3, "Draco", 49), classic.from(3, gal.Message, "Draco", "Vega"), scoreFrom(classic, 9, "Stranger", 1))
	classic.maint()
	classic.launch("Vega", 3, "Draco", 5)

	dynasty := newSite(t, newClock(), "[bbs]\nname = 'Lone'\ntime_zone = 'UTC'\n")
	dynasty.must(dynasty.Reset())
	playDays(dynasty, 12)

	league := newStar(t, 2)
	member := league.node(2)
	playDays(member, 4)
	league.settle()
	member.launch("Vega", 1, "Empire 1", 5)

	for kind, s := range map[string]*site{"classic": classic, "dynasty": dynasty, "sealed": member} {
		path := filepath.Join(frozenDir, *freeze+"-"+kind)
		s.must(os.MkdirAll(frozenDir, 0o777))
		got(s.Backup(path + ".db"))
		s.must(os.WriteFile(path+".json", got(json.MarshalIndent(frozenGame{s.toml, s.clock.now(), s.contents()}, "", " ")), 0o666))
	}
}
