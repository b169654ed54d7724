package bot

import (
	"cmp"
	"slices"
	"time"

	"galacticdynasty/gd/game"
)

// CanPlay reports whether the rules have all that computers use.
func CanPlay(r *game.Rules) bool {
	return r.Economy != nil && r.Market != nil && r.Research != nil && r.Court != nil &&
		r.War != nil && r.Covert != nil && r.Diplomacy != nil
}

// Dawn is game.State.Dawn for a board with computers. It begins now's day, keeps
// the board at size empires, and has all the computers play that one day at once. Under
// rules that they cannot play it adds nothing.
func Dawn(s *game.State, size int, dice *game.Dice, now time.Time) game.Effects {
	if !CanPlay(s.Rules) || game.DayOf(now) <= s.Board.Day {
		return s.Dawn(dice, now)
	}
	fx := s.Dawn(dice, now)
	fx.Add(resize(s, size, dice, now))
	all := s.Empires.All()
	for i := range all {
		if p := playerOf(s, all[(i+int(s.Board.Day))%len(all)], &fx, dice, now); p != nil {
			p.Play(Turns(s))
		}
	}
	React(s, &fx, dice, now)
	WriteLetters(s, &fx, dice, now)
	return fx
}

// BeginDay is Dawn, except that it leaves the computers in Board.Unplayed, in the order of the hours
// that the function gives them. Rivals write of the day that has ended.
func BeginDay(s *game.State, size int, hour func(id int64) time.Time, dice *game.Dice, now time.Time) game.Effects {
	if !CanPlay(s.Rules) || game.DayOf(now) <= s.Board.Day {
		return s.Dawn(dice, now)
	}
	fx := s.Dawn(dice, now)
	fx.Add(Seat(s, size, dice, now))
	s.Board.Unplayed = nil
	for _, e := range s.Empires.All() {
		if e.Computer != "" {
			s.Board.Unplayed = append(s.Board.Unplayed, e.ID)
		}
	}
	slices.SortStableFunc(s.Board.Unplayed, func(a, b int64) int { return hour(a).Compare(hour(b)) })
	React(s, &fx, dice, now)
	WriteLetters(s, &fx, dice, now)
	return fx
}

// PlayNext has the first of Board.Unplayed play its day, unless it has left the board since dawn.
func PlayNext(s *game.State, dice *game.Dice, now time.Time) (fx game.Effects) {
	e := s.Empires.Find(game.Ref{ID: s.Board.Unplayed[0]})
	s.Board.Unplayed = s.Board.Unplayed[1:]
	if e != nil && e.Computer != "" {
		playerOf(s, e, &fx, dice, now).Play(Turns(s))
		React(s, &fx, dice, now)
	}
	return fx
}

// Seat founds or retires computers until the board has size empires, or no
// computer is left. Dawn does the same each day.
func Seat(s *game.State, size int, dice *game.Dice, now time.Time) game.Effects {
	if !CanPlay(s.Rules) {
		return game.Effects{}
	}
	fx := resize(s, size, dice, now)
	React(s, &fx, dice, now)
	return fx
}

func resize(s *game.State, size int, dice *game.Dice, now time.Time) (fx game.Effects) {
	all := s.Empires.All()
	for n := len(all); n < size; n++ {
		if !foundComputer(s, &fx, dice, now) {
			break
		}
	}
	// The weakest give way first.
	computers := slices.DeleteFunc(slices.Clone(all), func(e *game.Empire) bool { return e.Computer == "" })
	slices.SortStableFunc(computers, func(a, b *game.Empire) int { return cmp.Compare(s.Rules.Score(a), s.Rules.Score(b)) })
	excess := len(all) - size
	for _, e := range computers {
		if excess <= 0 {
			break
		}
		if gone, err := s.Apply(e, game.Abdicate{}, dice, now); err == nil {
			fx.Add(gone)
			excess--
		}
	}
	return fx
}

// foundComputer adds a computer, of a character that the board has least of.
func foundComputer(s *game.State, fx *game.Effects, dice *game.Dice, now time.Time) bool {
	characters := Characters()
	first := int(dice.Roll(0, int64(len(characters)-1)))
	for home := range characters[0].EmpireNames {
		for i := range characters {
			c := characters[(first+i)%len(characters)]
			if e, founded, err := s.Found(empireName(s, &c, home), dice, now); err == nil {
				c.TakeOver(s, e, dice)
				fx.Add(founded)
				return true
			}
		}
	}
	return false
}

// React has computers answer the proposals and offers that the effects told
// them of, and takes out the notices that were for computers. It loads no empire
// but those to whom a notice is addressed.
func React(s *game.State, fx *game.Effects, dice *game.Dice, now time.Time) {
	if !CanPlay(s.Rules) {
		return
	}
	kept := 0
	for at := 0; at < len(fx.Notices); at++ { // answers add more
		notice := fx.Notices[at]
		e := s.Empires.Find(game.Ref{ID: notice.To})
		if e == nil || e.Computer == "" {
			fx.Notices[kept] = notice
			kept++
			continue
		}
		if notice.Battle != nil || notice.Intel != nil {
			fx.Unread = append(fx.Unread, notice)
		}
		if owesAnswer(e) {
			playerOf(s, e, fx, dice, now).Answer()
		}
	}
	fx.Notices = fx.Notices[:kept]
}

// playerOf returns the player of a computer's empire, or nil for a person's.
func playerOf(s *game.State, e *game.Empire, fx *game.Effects, dice *game.Dice, now time.Time) *Player {
	if e.Computer == "" {
		return nil
	}
	return &Player{Character: characterOf(e), State: s, Empire: e, Dice: dice, Now: now, Effects: fx}
}

// owesAnswer reports whether an offer or a proposal waits for the empire.
func owesAnswer(e *game.Empire) bool {
	return len(e.Tenders) > 0 || slices.ContainsFunc(e.Treaties, func(t game.Treaty) bool { return t.Stage == game.Received })
}
