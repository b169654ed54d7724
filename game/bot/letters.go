package bot

import (
	"slices"
	"time"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
	"galacticdynasty/gd/game/rivals"
)

// Rivals write about these in order. Small talk is only ever the day's first letter, and
// gossip, of which there is some nearly every night, does not always get one.
var (
	pressing = []game.Occasion{game.ItBetrayed, game.YouBetrayed, game.ItDemands, game.ItPunished, game.YouWon, game.YouFailed,
		game.YouKept, game.ItWon, game.ItWasRepelled, game.YouWereBeaten, game.YouAided, game.ItOffers, game.ItDeclined}
	smallTalk = []game.Occasion{game.ItProposes, game.YouOvertook, game.ItCaughtSpies, game.TreatySigned, game.TreatyRanOut,
		game.YouDeclined, game.YouPaid, game.NewNeighbour}
	gossip = []game.Occasion{game.YouBesiege, game.YouTookSystem, game.ItTookSystem, game.ItBesieges,
		game.YouCaughtSpies, game.WonTogether}
)

// WriteLetters has the rivals write to each person about what has happened since the last dawn.
func WriteLetters(s *game.State, fx *game.Effects, dice *game.Dice, now time.Time) {
	var writers []*Player
	for _, e := range s.Empires.All() {
		if e.IsRival() {
			writers = append(writers, playerOf(s, e, fx, dice, now))
		}
	}
	if len(writers) == 0 {
		return
	}
	first := dice.Roll(0, int64(len(writers)-1))
	writers = slices.Concat(writers[first:], writers[:first])
	for _, to := range s.Empires.All() {
		if to.Computer != "" {
			continue
		}
		for _, p := range writers {
			p.sizeUp(to)
		}
		writeTo(s, to, writers)
		to.Rivalry.Unsaid = nil
	}
}

func writeTo(s *game.State, to *game.Empire, writers []*Player) {
	quiet := func() bool { return s.LettersLeft(to) == s.Rules.Rivals.LettersPerDay }
	writeOf := func(occasion game.Occasion, room func() bool) {
		for _, p := range writers {
			at := slices.IndexFunc(to.Rivalry.Unsaid, func(m game.Moment) bool { return m.Rival == p.Empire.ID && m.Occasion == occasion })
			if at >= 0 && room() && !p.wroteToday(to) {
				p.writeOf(to, to.Rivalry.Unsaid[at])
			}
		}
	}
	hasRoom := func() bool { return s.LettersLeft(to) > 0 }
	for _, occasion := range pressing {
		writeOf(occasion, hasRoom)
	}
	for _, p := range writers {
		if hasRoom() && !p.wroteToday(to) {
			p.hire(to)
		}
	}
	for _, occasion := range smallTalk {
		writeOf(occasion, quiet)
	}
	const chatty = 50 // percent
	for _, occasion := range gossip {
		writeOf(occasion, func() bool { return quiet() && writers[0].Dice.Chance(chatty) })
	}
}

// sizeUp notices a person whom it has not greeted, or who has come from well behind it to pass it.
func (p *Player) sizeUp(to *game.Empire) {
	const wellBehind, greetingDays = 90, 5 // percent of its score
	s, e := p.State, p.Empire
	theirs, ours := s.Rules.Score(to), s.Rules.Score(e)
	g := to.Rivalry.Memory(e.ID)
	passed := g.Behind && theirs > ours
	g.Behind = !passed && (g.Behind || 100*theirs < wellBehind*ours)
	if !g.Greeted && min(to.TotalTurns, e.TotalTurns) <= greetingDays*s.Rules.TurnsPerDay {
		s.Remember(e, to, game.Moment{Occasion: game.NewNeighbour})
	}
	if passed {
		s.Remember(e, to, game.Moment{Occasion: game.YouOvertook})
	}
}

func (p *Player) wroteToday(to *game.Empire) bool {
	return slices.ContainsFunc(to.Rivalry.Letters, func(l game.RivalLetter) bool {
		return l.Day == p.State.Board.Day && l.From.ID == p.Empire.ID
	})
}

func (p *Player) writeOf(to *game.Empire, m game.Moment) {
	if m.Occasion == game.ItDemands {
		p.demand(to)
		return
	}
	if m.Occasion == game.YouWon && p.sue(to) {
		return
	}
	if terms, current := p.termsFor(to, m); current {
		p.write(to, m.Occasion, m.Thing, terms)
	}
}

// freshLine draws a line in its own voice that the person has not had lately.
func (p *Player) freshLine(to *game.Empire, occasion game.Occasion) (rivals.Line, bool) {
	lines := slices.DeleteFunc(slices.Clone(rivals.Lines(occasion, p.Empire.Persona.Temper)),
		func(l rivals.Line) bool { return p.State.HasRead(to, l.ID()) })
	if len(lines) == 0 {
		return "", false
	}
	return lines[p.Dice.Roll(0, int64(len(lines)-1))], true
}

// write sends a letter, and reports whether it went. A rival with nothing new to say keeps silent.
func (p *Player) write(to *game.Empire, occasion game.Occasion, thing string, terms game.Terms) bool {
	line, found := p.freshLine(to, occasion)
	if !found {
		return false
	}
	words := line.Fill(p.Empire, to, thing)
	if why := to.Rivalry.RegardOf(p.Empire.ID).Objection; occasion == game.ItDeclined && why != "" {
		words += " " + why
	}
	sent := p.Do(game.SendLetter{To: to.Ref(), Line: line.ID(), Text: words, Terms: terms})
	if sent {
		to.Rivalry.Memory(p.Empire.ID).Greeted = true
	}
	return sent
}

// HearNight has a board's rivals take note of a night on the Frontier, and judges promises to withdraw.
// League is the board's side in a league, and Nobody on a lone board.
func HearNight(s *game.State, m *frontier.State, report *frontier.Report, league frontier.SideID) {
	if s.Rules.Rivals == nil {
		return
	}
	for _, e := range s.Empires.All() { // a siege lasts one night, and several may close before the rivals next write
		e.Rivalry.Unsaid = slices.DeleteFunc(e.Rivalry.Unsaid, func(m game.Moment) bool {
			return m.Occasion == game.YouBesiege || m.Occasion == game.ItBesieges
		})
	}
	fought := map[[2]int64]bool{} // by empire and system
	for i := range report.Battles {
		b := &report.Battles[i]
		moment := game.Moment{Thing: m.System(b.System).Name, System: b.System}
		if league != frontier.Nobody {
			hearComrades(s, b, league, moment)
			continue
		}
		hearSiege(s, b, moment)
		for _, party := range b.Parties {
			fought[[2]int64{int64(party.Side), int64(b.System)}] = len(party.Fleets) > 0
		}
	}
	for _, e := range s.Empires.All() {
		s.JudgeWithdrawal(e, func(system int) bool { return fought[[2]int64{e.ID, int64(system)}] })
	}
}

func hearSiege(s *game.State, b *frontier.Battle, m game.Moment) {
	byRival, toRival := game.ItBesieges, game.YouBesiege
	if b.Outcome == frontier.Captured {
		byRival, toRival = game.ItTookSystem, game.YouTookSystem
	} else if b.Outcome != frontier.Besieged {
		return
	}
	winner, holder := s.Empires.Find(game.Ref{ID: int64(b.Winner())}), s.Empires.Find(game.Ref{ID: int64(b.Holder)})
	m.Occasion = byRival
	s.Remember(winner, holder, m)
	m.Occasion = toRival
	s.Remember(holder, winner, m)
}

// hearComrades has the strongest rival in a battle that the board won think well of those beside it.
func hearComrades(s *game.State, b *frontier.Battle, side frontier.SideID, m game.Moment) {
	if len(b.Parties) < 2 || b.Winner() != side {
		return
	}
	var rival *game.Empire
	var strongest int64
	for _, fleet := range b.Parties[0].Fleets {
		if e := s.Empires.Find(game.Ref{ID: fleet.Ruler}); e.IsRival() && fleet.Strength > strongest {
			rival, strongest = e, fleet.Strength
		}
	}
	m.Occasion = game.WonTogether
	for _, fleet := range b.Parties[0].Fleets {
		if e := s.Empires.Find(game.Ref{ID: fleet.Ruler}); e != nil && e.Computer == "" {
			s.Remember(rival, e, m)
		}
	}
}
