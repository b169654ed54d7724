package galaxy_test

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
	"galacticdynasty/gd/galaxy"
	. "galacticdynasty/gd/galaxy/galaxytest"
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
func contents(s *Site) []byte {
	type empire struct {
		State   *game.Empire  `json:"state"`
		Owner   string        `json:"owner"`
		Score   int64         `json:"score"`
		Unread  int64         `json:"unread"`
		Notices []game.Notice `json:"dispatches"`
		Turns   int           `json:"turns_charted"`
	}
	settings := Got(s.Settings())
	all := struct {
		Rules   *game.Rules     `json:"rules"`
		Board   game.BoardState `json:"board"`
		Seat    string          `json:"seat"`
		Empires []empire        `json:"empires"`
		Table   string          `json:"table"`
		News    []string        `json:"news"`
		Fame    []string        `json:"fame"`
	}{Rules: settings.Rules, Board: settings.Board, Table: s.LeagueTable(),
		Seat: fmt.Sprint(settings.Seat.Format, " ", settings.Seat.Node, " ", settings.Season, " ", settings.GameID, " ", s.Nodes())}
	for _, d := range Got(s.AllEmpireDetails()) {
		e := empire{State: d.Empire, Owner: d.Owner, Score: d.Score, Unread: d.Unread}
		s.Must(s.Engine().Store.View(func(db *data.Tx) error {
			for _, notice := range Got(db.Notices(d.ID, 20)) {
				e.Notices = append(e.Notices, notice.Notice)
			}
			e.Turns = len(Got(db.TurnScores(d.ID)))
			return nil
		}))
		all.Empires = append(all.Empires, e)
	}
	for _, h := range Got(s.News(20)) {
		all.News = append(all.News, h.Text)
	}
	for _, h := range Got(s.HallOfFame()) {
		all.Fame = append(all.Fame, fmt.Sprint(h.Season, " ", h.Empire, " ", h.Score))
	}
	return Got(json.Marshal(all))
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
	databases := Got(filepath.Glob(filepath.Join(frozenDir, "*.db")))
	if len(databases) < 3 {
		t.Fatalf("the frozen games are missing: %v", databases)
	}
	for _, database := range databases {
		t.Run(filepath.Base(database), func(t *testing.T) {
			var frozen frozenGame
			s := &Site{T: t, Dir: Scratch(t)}
			s.Must(json.Unmarshal(Got(os.ReadFile(strings.TrimSuffix(database, ".db")+".json")), &frozen))
			s.Toml, s.Clock = frozen.TOML, &TestClock{At: frozen.At}
			for _, dir := range []string{"save", "in", "out"} {
				s.Must(os.Mkdir(s.Path(dir), 0o777))
			}
			s.Must(os.WriteFile(data.Path(s.Path("save")), Got(os.ReadFile(database)), 0o666))
			s.Open()
			defer s.Close()

			var was, now any
			s.Must(json.Unmarshal(frozen.Contents, &was))
			s.Must(json.Unmarshal(contents(s), &now))
			Equal(t, "lost", lacks(was, now, ""), "")

			s.Clock.Advance(OneDay)
			turns := s.Empire("Vega").TotalTurns
			Got(s.Visit("Vega").Do(game.EndTurn{}))
			Equal(t, "turns played", s.Empire("Vega").TotalTurns, turns+1)
			if s.Config().League.Classic() {
				s.Arrive(ResultFor(s, gal.Victory, 1, 0))
				s.MaintWant(galaxy.Summary{Applied: 1})
				Equal(t, "fleets away", len(s.Empire("Vega").Fleets), 0)
			}
		})
	}
}

// playDays has two callers follow the advisor, write and fight.
func playDays(s *Site, days int) {
	names := []string{"Vega", "Lyra"}
	for _, name := range names {
		s.Found(name)
	}
	for day := range days {
		s.Clock.Advance(OneDay)
		for i, name := range names {
			v, rival := s.Visit(name), game.Ref{Name: names[1-i]}
			for view := Got(v.View()); view.Empire.TurnsLeft > 1; view = Got(v.View()) {
				if advice := advisor.Advise(view.State, view.Empire); advice.Action != nil {
					_, _ = v.Do(advice.Action) // advice may be beyond its means
				}
				Got(v.Do(game.EndTurn{}))
			}
			for _, action := range []game.Action{
				game.Buy{Item: game.Spies, Count: 1}, game.Buy{Item: game.Troops, Count: 30}, game.Deposit{Amount: 500},
				game.Spy{Target: rival}, game.Attack{Target: rival, Forces: game.Forces{Troops: 10}},
				game.Write{To: rival, Text: fmt.Sprint("Day ", day, ": à bientôt")},
			} {
				_, _ = v.Do(action) // what the rules refuse on one day they allow on another
			}
			s.Must(v.Leave())
		}
		s.Maint()
	}
}

func TestFreeze(t *testing.T) {
	if *freeze == "" {
		t.Skip("no -freeze")
	}
	classic := LeagueSite(t, gal.V9, 2)
	playDays(classic, 4)
	classic.Arrive(ScoreFrom(classic, 3, "Draco", 49), classic.From(3, gal.Message, "Draco", "Vega"),
		ScoreFrom(classic, 9, "Stranger", 1))
	classic.Maint()
	classic.Launch("Vega", 3, "Draco", 5)

	dynasty := NewSite(t, NewClock(), "[bbs]\nname = 'Lone'\ntime_zone = 'UTC'\n")
	dynasty.Must(dynasty.Reset())
	playDays(dynasty, 12)

	league := NewStar(t, 2)
	member := league.Node(2)
	playDays(member, 4)
	league.Settle()
	member.Launch("Vega", 1, "Empire 1", 5)

	for kind, s := range map[string]*Site{"classic": classic, "dynasty": dynasty, "sealed": member} {
		path := filepath.Join(frozenDir, *freeze+"-"+kind)
		s.Must(os.MkdirAll(frozenDir, 0o777))
		Got(s.Backup(path + ".db"))
		s.Must(os.WriteFile(path+".json", Got(json.MarshalIndent(frozenGame{s.Toml, s.Clock.Now(), contents(s)}, "", " ")), 0o666))
	}
}
