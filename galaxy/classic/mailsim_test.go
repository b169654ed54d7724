package classic_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/galaxy"
	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/gal"
)

// badPost is a mailer that drops, repeats, delays and cuts packets. Boards
// reach each other only through node 1.
type badPost struct {
	dice    *rand.Rand
	sites   []*Site
	parcels []parcel
	faults  map[string]int
}

type parcel struct {
	to      *Site
	name    string
	content []byte
	due     time.Time
}

func (p *badPost) carry(faulty bool) {
	now := p.sites[0].Clock.Now()
	for i, from := range p.sites {
		for _, name := range from.FilesIn("out") {
			path := filepath.Join(from.Path("out"), name)
			item := parcel{to: p.sites[0], name: name, content: Got(os.ReadFile(path)), due: now}
			from.Must(os.Remove(path))
			if i == 0 {
				item.to = p.sites[Got(gal.Decode(item.content)).Dest-1]
			}
			p.post(item, faulty)
		}
	}
	waiting := p.parcels[:0]
	for _, item := range p.parcels {
		if item.due.After(now) {
			waiting = append(waiting, item)
		} else {
			item.to.ArriveAs(item.name, item.content)
		}
	}
	p.parcels = waiting
}

func (p *badPost) post(item parcel, faulty bool) {
	later := item
	later.due = item.due.Add(time.Duration(p.dice.IntN(9*24)) * time.Hour)
	fault := "none"
	if roll := p.dice.IntN(20); faulty && roll < 5 {
		fault = [...]string{"dropped", "repeated", "delayed", "cut", "arriving"}[roll]
	}
	p.faults[fault]++
	switch fault {
	case "none":
		p.parcels = append(p.parcels, item)
	case "repeated":
		later.name = strings.ToLower(item.name) + ".1"
		p.parcels = append(p.parcels, item, later)
	case "delayed":
		p.parcels = append(p.parcels, later)
	case "cut", "arriving":
		item.content = item.content[:p.dice.IntN(gal.Size)]
		if p.parcels = append(p.parcels, item); fault == "arriving" {
			p.parcels = append(p.parcels, later)
		}
	}
}

// troopBook follows one empire's troops by its notices, which are written
// apart from the amounts that they must explain.
type troopBook struct {
	site                                *Site
	visit                               *galaxy.Visit
	name                                string
	launched, survived, killed, refunds int64
	lostAtHome                          int64
	away                                map[int64]int64 // troops by fleet
	read                                int64
}

const simTroops = 100_000

func (b *troopBook) audit(t *testing.T, fought, settled map[string]int64) {
	t.Helper()
	notices := Got(b.visit.Notices())
	e := b.site.Empire(b.name)
	var ended, reported, recalls int64
	for _, d := range notices {
		switch battle := d.Battle; {
		case d.ID <= b.read:
		case battle != nil && battle.Attacker.Local():
			b.killed += battle.AttackerLosses.Troops
			b.survived += battle.Sent.Troops - battle.AttackerLosses.Troops
			reported += battle.Sent.Troops
			settled[b.name] += battle.Sent.Troops - battle.AttackerLosses.Troops
		case battle != nil:
			b.lostAtHome += battle.Defence.Losses.Troops
			fought[battle.Attacker.Name] += battle.Sent.Troops
		case strings.Contains(d.Text, "recalled"):
			recalls++
		}
	}
	if len(notices) > 0 {
		b.read = notices[0].ID
	}
	out := map[int64]int64{}
	for _, fleet := range e.Fleets {
		out[fleet.ID] = fleet.Forces.Troops
	}
	for id, troops := range b.away {
		if _, still := out[id]; !still {
			ended += troops
		}
	}
	b.away = out
	b.refunds += ended - reported
	Equal(t, b.name+": a refund exactly when a fleet was recalled", ended > reported, recalls > 0)
	Equal(t, b.name+": launched", b.launched, e.Away().Troops+b.survived+b.killed+b.refunds)
	Equal(t, b.name+": at home, away and killed", e.Troops+e.Away().Troops+b.killed+b.lostAtHome, simTroops)
}

func (b *troopBook) attack(victim *troopBook, troops int64) {
	b.site.Launch(b.name, victim.site.Config().League.Node, victim.name, troops)
	fleets := b.site.Empire(b.name).Fleets
	b.launched += troops
	b.away[fleets[len(fleets)-1].ID] = troops
}

func TestTroopsAddUpOnTenBoardsWithABadMailer(t *testing.T) {
	t.Parallel()
	simulateBadMail(t, gal.V9, 1, 24)
}

func simulateBadMail(t *testing.T, format string, seed uint64, rounds int) {
	const boards = 10
	clock := NewClock()
	post := &badPost{dice: rand.New(rand.NewPCG(seed, 0)), faults: map[string]int{}}
	var books []*troopBook
	for node := 1; node <= boards; node++ {
		s := NewSite(t, clock, LeagueTOML(format, node, boards))
		name := fmt.Sprint("Empire ", node)
		books = append(books, &troopBook{site: s, visit: s.Found(name), name: name, away: map[int64]int64{}})
		s.Set(name, func(e *game.Empire) { e.Troops = simTroops })
		post.sites = append(post.sites, s)
	}
	fought, settled := map[string]int64{}, map[string]int64{}
	round := func(faulty bool, step time.Duration) {
		clock.Advance(step)
		post.carry(faulty)
		for _, book := range books {
			book.site.Maint()
			book.audit(t, fought, settled)
		}
	}
	for range rounds {
		for range 5 {
			from, to := books[post.dice.IntN(boards)], books[post.dice.IntN(boards)]
			if home := from.site.Empire(from.name).Troops; from != to && home > 0 {
				from.attack(to, 1+post.dice.Int64N(home))
			}
		}
		round(true, 8*time.Hour)
	}
	for range 6 {
		round(false, 3*OneDay)
	}

	var refunds, survived, killed int64
	for _, b := range books {
		Equal(t, b.name+": fleets still away", len(b.away), 0)
		if n := fought[b.name]; n > b.launched {
			t.Errorf("%s launched %d troops, but %d fought", b.name, b.launched, n)
		}
		if n := settled[b.name]; n > fought[b.name] {
			t.Errorf("%s had %d survivors of the %d that fought", b.name, n, fought[b.name])
		}
		refunds, survived, killed = refunds+b.refunds, survived+b.survived, killed+b.killed
	}
	if len(post.faults) < 6 || refunds == 0 || survived == 0 || killed == 0 {
		t.Errorf("the run proved too little: faults %v; %d refunded, %d survived, %d killed", post.faults, refunds, survived,
			killed)
	}
}
