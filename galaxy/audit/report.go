package audit

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/script"
	"galacticdynasty/gd/game"
)

const (
	// suspectLead is further ahead than a mistaken time zone puts a clock.
	suspectLead = 26 * time.Hour
	// unlistedEmpires allows for some that have ended, or that this board has yet to hear of.
	unlistedEmpires = 2
)

// Report is what this board knows of how each board of its league has played this season.
type Report struct {
	Sealed bool // in a classic league no board discloses anything
	// Day is the playing day, TurnsAllowed what an empire can have been given by now, and Ceiling a
	// score that the rules cannot have produced. All are 0 if this board did not see the league's game begin.
	Day, TurnsAllowed, Ceiling int64
	// TurnsUnsure says that the season may have had more turns a day than this board knows of.
	TurnsUnsure      bool
	ScriptsForbidden bool
	Boards           []Board // in order of node
}

// Board is one board's part of a Report.
type Board struct {
	Node int
	Name string
	Here bool
	// Said is nil if the board does not say, as one on 1.0.0 or in a classic league cannot.
	Said    *data.Disclosure
	Version string // empty if it is not known
	// Heard says that a packet has come straight from it. ClockLead is then the furthest
	// that its clock has been ahead of this board's, and ClockLeadAt when it last was.
	Heard       bool
	ClockLead   time.Duration
	ClockLeadAt time.Time
	Best        game.Standing // its leading empire, if it has any

	// The findings. TooManyTurns and ClockAhead allow for honest mishaps.
	TooManyTurns, ClockAhead bool
	Excesses                 []Excess // in the order in which they were first seen
}

// Suspect reports whether there is a finding against the board.
func (b Board) Suspect() bool { return b.TooManyTurns || b.ClockAhead || len(b.Excesses) > 0 }

// Excess is a score or a force above the Ceiling of its day.
type Excess struct {
	data.Excess
	Ceiling int64
	// After names an empire that was above the ceiling earlier, and whose plunder may be the cause.
	After string
}

// ErrNoLeague is Read's answer on a board that plays alone.
var ErrNoLeague = errors.New("this board plays alone, so there is no league to audit")

// Read audits the league.
func Read(t *engine.Tx) (Report, error) {
	if !t.InLeague() {
		return Report{}, ErrNoLeague
	}
	league, sealed := t.Format.(League)
	j := judge{Tx: t, league: league, limits: limitsOf(t), unsure: !sealed || !t.Game.League.Oversight.Whole}
	rows, err := t.ScoreTable(true)
	if err != nil {
		return Report{}, err
	}
	if j.limits.empires = int64(len(rows)) + unlistedEmpires; j.unsure {
		j.allowForOwnEmpires()
	}
	r := Report{Sealed: sealed, TurnsUnsure: j.unsure, ScriptsForbidden: ScriptsForbidden(t)}
	if l := j.limits.upgraded(); l.known {
		r.Day = l.dates
		if sealed {
			r.Day = max(t.State().SeasonDay(), 0)
		}
		r.TurnsAllowed, r.Ceiling = r.Day*l.turnsPerDay, l.ceiling(l.dates)
	}
	if r.Boards, err = j.boards(rows); err != nil {
		return Report{}, err
	}
	notePlunder(r.Boards)
	return r, nil
}

type judge struct {
	*engine.Tx
	league League // nil in a classic league
	limits limits
	unsure bool
}

// allowForOwnEmpires goes by what this board's own empires have played, where the season's earlier settings are not
// known. Those may have missed half of their turns.
func (j *judge) allowForOwnEmpires() {
	for _, e := range j.Empires.All() {
		if e.TotalTurns > j.limits.span(j.limits.dates).Turns {
			j.limits.turnsPerDay = 2 * e.TotalTurns / j.limits.dates
		}
	}
}

func (j *judge) boards(rows []engine.Row) ([]Board, error) {
	here, hereErr := j.Format.BoardName()
	others, err := j.OtherBoards()
	if err = errors.Join(hereErr, err); err != nil {
		return nil, err
	}
	byNode := map[int][]game.Standing{}
	for _, row := range rows {
		byNode[row.Node] = append(byNode[row.Node], row.Standing)
	}
	own, err := Own(j.Tx)
	own.Script = script.Hash(j.Engine.Config.EventsFile()) // maintenance may not have seen it yet
	own.ScriptOff = own.Script != "" && ScriptsForbidden(j.Tx)
	boards := []Board{{Node: j.Format.Seat().Node, Name: here, Here: true, Said: &own, Version: own.Version, Heard: true}}
	j.judge(&boards[0], nil, byNode[data.OwnNode])
	for _, other := range others {
		b, sightings, failed := j.known(other)
		j.judge(&b, sightings.Excesses, byNode[b.Node])
		boards, err = append(boards, b), errors.Join(err, failed)
	}
	slices.SortFunc(boards, func(a, b Board) int { return a.Node - b.Node })
	return boards, err
}

// known gathers what is stored about another board.
func (j *judge) known(other data.OtherBoard) (Board, data.Sightings, error) {
	sightings, err := j.DB.Sightings(other.Node)
	b := Board{Node: other.Node, Name: other.Name, Heard: !other.LastHeard.IsZero(), ClockLead: sightings.Lead,
		ClockLeadAt: sightings.LeadAt}
	if j.league == nil {
		return b, sightings, err
	}
	said, saidErr := Said(j.Tx, b.Node)
	heard, firstRelease, contactErr := j.league.Contact(b.Node)
	if b.Heard = heard; said != nil {
		b.Said, b.Version = said, said.Version
	} else if firstRelease {
		b.Version = "1.0.0"
	}
	return b, sightings, errors.Join(err, saidErr, contactErr)
}

// judge adds the findings. Standings are the board's present ones, best first.
func (j *judge) judge(b *Board, seen []data.Excess, standings []game.Standing) {
	l := j.limits
	if b.ClockAhead = b.ClockLead > suspectLead; len(standings) > 0 {
		b.Best = standings[0]
	}
	if b.Said != nil {
		l = l.upgraded()
		b.TooManyTurns = !j.unsure && b.Said.MostTurns > j.mostTurns(l, b.Said)
	}
	if !l.known {
		return
	}
	for _, s := range standings[:min(len(standings), maxExcesses)] {
		now := data.Excess{Kind: data.ExcessScore, Empire: s.Ref, Amount: s.Score, Dates: l.dates, At: j.Now, First: j.Now}
		if !slices.ContainsFunc(seen, func(old data.Excess) bool { return sameMatter(old, now) && old.Amount > l.ceiling(old.Dates) }) {
			seen = append(seen, now)
		}
	}
	for _, e := range seen {
		if highest := l.ceiling(e.Dates); perEmpire(e) > highest {
			b.Excesses = append(b.Excesses, Excess{Excess: e, Ceiling: highest * max(e.Empires, 1)})
		}
	}
	slices.SortStableFunc(b.Excesses, func(a, b Excess) int { return a.First.Compare(b.First) })
}

// mostTurns believes a board that has heard of more turns a day, except on the coordinator's, which would know.
func (j *judge) mostTurns(l limits, said *data.Disclosure) int64 {
	if !j.Format.Seat().Coordinates() {
		l.turnsPerDay = max(l.turnsPerDay, min(said.TurnsPerDay, config.MaxTurnsPerDay))
	}
	return l.span(l.dates).Turns
}

// notePlunder points each excess to the empire that had the league's first, since an honest raid on that can make another.
func notePlunder(boards []Board) {
	var all []*Excess
	for _, b := range boards {
		for i := range b.Excesses {
			all = append(all, &b.Excesses[i])
		}
	}
	slices.SortStableFunc(all, func(a, b *Excess) int { return cmp.Or(a.First.Compare(b.First), cmp.Compare(b.Amount, a.Amount)) })
	for _, e := range all {
		if !e.Empire.Is(all[0].Empire) {
			e.After = all[0].Empire.Name
		}
	}
}
