package demo

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/sealed"
	"galacticdynasty/gd/sysop/cli"
)

// demoDays is how long the league has been playing, so that it has news, a history and a war.
const demoDays = 4

const oneDay = 24 * time.Hour

// demoBoards is how many boards there are. The player is on node 1, which forwards for the others.
const demoBoards = 3

// demoRuler is a person's empire in the demo. realm and army scale its starting planets and forces.
type demoRuler struct {
	node          int
	alias, empire string
	realm, army   int64
}

var (
	demoPlayer  = demoRuler{node: 1, empire: "Vega Union", realm: 6, army: 16}
	demoVictim  = demoRuler{2, "Warden Kesh", "Draco Hold", 7, 1}
	demoRaider  = demoRuler{3, "The Margrave", "Iron Reach", 5, 9}
	demoComrade = demoRuler{1, "Oriel", "Lyra Compact", 4, 2}
	demoOthers  = []demoRuler{demoComrade, {2, "Tamsin Vey", "Halcyon Drift", 3, 3},
		{3, "Old Sable", "Ember Throne", 8, 6}}
)

const demoTaunt = "You would never dare attack us. We are rich, and have not spent a credit on guns. " +
	"(Press A at the dashboard, send an armada against Draco Hold, and prove us wrong.)"

// demoLeague is three real boards, opened in one process.
type demoLeague struct {
	dir, rules string
	boards     []*galaxy.Galaxy
	// shift is how far their clock is ahead, in nanoseconds. It is behind while they are set up.
	shift   atomic.Int64
	mailing sync.Mutex // held while packets are carried
	siege   int        // the system that the player is asked to relieve, until that night closes
}

func (l *demoLeague) clock(a *cli.App) func() time.Time {
	return func() time.Time { return a.Now().Add(time.Duration(l.shift.Load())) }
}

func (l *demoLeague) close() {
	for _, g := range l.boards {
		g.Close()
	}
}

func (l *demoLeague) setUp(a *cli.App, player galaxy.Caller) error {
	for i := range demoBoards {
		if err := l.openBoard(a, i+1); err != nil {
			return err
		}
	}
	if l.rules == config.RulesDynasty {
		if err := l.foundSealedLeague(); err != nil {
			return err
		}
	}
	you := demoPlayer
	you.alias = player.Alias
	for _, ruler := range append([]demoRuler{you, demoVictim, demoRaider}, demoOthers...) {
		if err := l.found(ruler); err != nil {
			return err
		}
	}
	if err := l.playUntilSiege(you); err != nil {
		return err
	}
	times, err := l.rally(you)
	if err == nil {
		err = l.endow(demoVictim, times) // as rich and as unarmed as it boasts, whatever the computers have done to it
	}
	if err != nil {
		return err
	}
	taunt := func(_ *game.Empire, player game.Ref) game.Action { return game.Write{To: player, Text: demoTaunt} }
	return errors.Join(l.actOnPlayer(demoVictim, taunt), l.exchangeUntilQuiet())
}

// startClock puts the boards at noon, demoDays ago. The caller then comes at noon, with no night about to close.
func (l *demoLeague) startClock(now time.Time) {
	year, month, day := now.Date()
	l.shift.Store(int64(time.Date(year, month, day, 12, 0, 0, 0, now.Location()).Sub(now) - demoDays*oneDay))
}

// expose lowers a ruler's shield if a computer has beaten them today, which would turn an armada back.
func (l *demoLeague) expose(ruler demoRuler) error {
	g := l.boards[ruler.node-1]
	refreshErr := g.Refresh() // so that no computer's play is still due
	all, err := g.AllEmpireDetails()
	shielded := func(d galaxy.EmpireDetails) bool {
		return d.Name == ruler.empire && d.Shield == game.DayOf(g.Now())
	}
	if err = errors.Join(refreshErr, err); err != nil || !slices.ContainsFunc(all, shielded) {
		return err
	}
	return g.Stage(ruler.empire, func(e *game.Empire) { e.Shield = 0 })
}

// openBoard writes a board's gd.toml and fileboxes as its sysop would, and opens its game.
func (l *demoLeague) openBoard(a *cli.App, node int) error {
	layout := Layout{Boards: demoBoards}
	if l.rules == config.RulesClassic {
		layout.Format = config.Format00010
	}
	settings := fmt.Sprintf("rules = %q\nturns_in_protection = 0", l.rules)
	if node != demoPlayer.node {
		settings += "\ncomputer_empires = 0" // until it joins the league, and has as many as node 1
	}
	dir := filepath.Join(l.dir, fmt.Sprint("node", node))
	if err := layout.Write(dir, node, settings); err != nil {
		return err
	}
	cfg, err := config.Load(filepath.Join(dir, config.FileName))
	if err != nil {
		return err
	}
	options := galaxy.Options{Now: l.clock(a), TrustClock: true, Seed: a.Seed + uint64(node)}
	if node == demoPlayer.node {
		a.UseConfig(cfg)
		l.startClock(a.LocalNow())
		options.Log = a.Log
	}
	g, err := galaxy.Open(cfg, options)
	if err == nil {
		l.boards = append(l.boards, g)
	}
	return err
}

// foundSealedLeague makes node 1 found a sealed league, which the others join by invitation.
func (l *demoLeague) foundSealedLeague() error {
	if _, err := l.boards[0].CreateLeague(galaxy.Founding{Name: "the Demonstration League"}); err != nil {
		return err
	}
	for node := 2; node <= len(l.boards); node++ {
		offered, err := l.boards[0].Invite(galaxy.Invite{Name: BoardName(node), Node: node})
		if err != nil {
			return err
		}
		invitation, err := sealed.ParseInvitation(offered.Line)
		if err == nil {
			err = l.boards[node-1].Join(invitation)
		}
		if err != nil {
			return err
		}
	}
	// The founder's computers have had a day's start, which would win them the map.
	return errors.Join(l.exchangeUntilQuiet(), l.boards[0].Reset(), l.exchangeUntilQuiet())
}

// exchangeUntilQuiet exchanges packets until none is left on its way.
func (l *demoLeague) exchangeUntilQuiet() error {
	const mostRounds = 20
	for round := range mostRounds {
		carried, err := l.exchange()
		if err != nil || carried == 0 && round > 0 {
			return err
		}
	}
	return errors.New("the boards do not stop sending packets")
}

// visitAs enters a ruler's board as that ruler, calls do, and leaves.
func (l *demoLeague) visitAs(ruler demoRuler, do func(*galaxy.Galaxy, *galaxy.Visit) error) error {
	g := l.boards[ruler.node-1]
	visit, err := g.Enter(galaxy.Caller{Alias: ruler.alias})
	if err != nil {
		return err
	}
	return errors.Join(do(g, visit), visit.Leave())
}

func (l *demoLeague) found(ruler demoRuler) error {
	if err := l.visitAs(ruler, func(_ *galaxy.Galaxy, visit *galaxy.Visit) error { return visit.Found(ruler.empire) }); err != nil {
		return err
	}
	return l.endow(ruler, 1)
}

// endow gives a ruler a multiple of their realm and army, in place of what they have at home.
func (l *demoLeague) endow(ruler demoRuler, times int64) error {
	return l.boards[ruler.node-1].Stage(ruler.empire, func(e *game.Empire) {
		realm, army := times*ruler.realm, times*ruler.army
		p := &e.Planets
		p.Urban, p.Food, p.Ore, p.Industrial, p.Soldier = 5*realm, 3*realm, realm, realm/2, realm/3
		e.People, e.Food, e.Credits = 100*realm, 100*realm, 20_000*realm
		e.Forces = game.Forces{Troops: 60 * army, Generals: 2 * army, Fighters: 20 * army, Stations: 3 * army, Spies: army}
	})
}

// playDay gives the player's empire a past: a few turns, and their notices read.
func (l *demoLeague) playDay(ruler demoRuler) error {
	const turns = 4
	return l.visitAs(ruler, func(_ *galaxy.Galaxy, visit *galaxy.Visit) error {
		for range turns {
			if _, err := visit.Do(game.EndTurn{}); err != nil {
				return err
			}
		}
		unseen, err := visit.Unseen()
		for _, notice := range unseen {
			err = errors.Join(err, visit.MarkSeen(notice.ID))
		}
		return err
	})
}

// actOnPlayer has a rival on another board act on the player's empire, if that still stands.
func (l *demoLeague) actOnPlayer(rival demoRuler, action func(own *game.Empire, player game.Ref) game.Action) error {
	return l.visitAs(rival, func(g *galaxy.Galaxy, visit *galaxy.Visit) error {
		view, viewErr := visit.View()
		table, err := g.LeagueScores()
		at := slices.IndexFunc(table, func(row galaxy.Row) bool { return row.Name == demoPlayer.empire })
		err = errors.Join(err, viewErr)
		if err != nil || at < 0 || view.Empire == nil {
			return err
		}
		_, err = visit.Do(action(view.Empire, table[at].Ref))
		return err
	})
}
