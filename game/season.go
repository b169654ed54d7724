package game

import (
	"cmp"
	"slices"
)

// Season is the length of a game. With no Days it is endless.
type Season struct {
	Days        int64 `json:"days"`
	FinaleDays  int64 `json:"finale_days"`  // at the end, when no treaty holds
	FinaleBonus int64 `json:"finale_bonus"` // percent more spoils then
}

// DaysLeft counts the season's days, today included. An endless season has no count.
func (s *State) DaysLeft() (days int64, counted bool) {
	return max(s.Rules.Season.Days-max(s.SeasonDay()-1, 0), 0), s.Rules.Season.Days > 0
}

// Finale reports whether the season is in its last days.
func (s *State) Finale() bool {
	left, counted := s.DaysLeft()
	return counted && left <= s.Rules.Season.FinaleLength()
}

// FinaleLength is the finale's length in days, which is at most a third of the season.
func (n Season) FinaleLength() int64 { return min(n.FinaleDays, n.Days/3) }

// Computers says how many computer empires a board has.
type Computers struct {
	Count int `json:"count" cbor:"1,keyasint"`
	// Stay says that there are always Count of them. Otherwise they fill the board up to
	// Count empires, and give way to people.
	Stay bool `json:"stay,omitempty" cbor:"2,keyasint,omitzero"`
}

// League is what a board knows of the others.
type League struct {
	Node int // this board's own number
	// Leaders holds at least the two best empires of the other boards. Only Dawn reads it.
	Leaders []Standing
}

func byScore(a, b Standing) int { return cmp.Compare(b.Score, a.Score) }

// surveyBoard notes the facts about the whole board that the day's turns depend on.
func (s *step) surveyBoard(empires []*Empire) {
	var planets []int64
	var standings []Standing
	var total int64
	for _, e := range empires {
		gain(&total, e.Planets.Total())
		planets, standings = append(planets, Clamp(e.Planets.Total())), append(standings, s.Rules.Standing(e))
	}
	if len(empires) > 0 {
		slices.Sort(planets)
		slices.SortStableFunc(standings, byScore)
		s.Board.MiddlePlanets, s.Board.MiddleScore = planets[(len(planets)-1)/2], standings[len(standings)/2].Score
	}
	if s.League != nil {
		standings = append(standings, s.League.Leaders...)
		slices.SortStableFunc(standings, byScore)
	}
	s.updateNearWinner(standings)
	s.Board.RunnerUp = Ref{}
	if len(standings) > 1 && s.Rules.Fairness.RunnerUpSpoils > 0 {
		s.Board.RunnerUp = standings[1].Ref
	}
	if s.Rules.Market != nil {
		s.openMarket(total)
	}
	if s.Rules.Pirates != nil {
		s.refillPirates()
	}
}

// NearWinnerDay is the first day of a season on which there can be a near-winner.
func (n Season) NearWinnerDay() int64 {
	if n.Days == 0 {
		return 10
	}
	return n.Days / 3
}

func (s *step) updateNearWinner(standings []Standing) {
	lead, was := s.Rules.Fairness.NearWinnerLead, s.Board.NearWinner
	s.Board.NearWinner = Ref{}
	if lead == 0 || len(standings) < 2 || s.SeasonDay() <= s.Rules.Season.NearWinnerDay() ||
		standings[0].Score <= boosted(standings[1].Score, lead) {
		return
	}
	s.Board.NearWinner = standings[0].Ref
	if !was.Is(s.Board.NearWinner) {
		s.announce(Newsf(NewsNearWinner, "%s nears victory. All who strike at it gain %d%%.",
			standings[0].Ref, s.Rules.Fairness.NearWinnerBonus))
	}
}

func (s *step) announceDaysLeft(finaleBegins bool) {
	switch left, counted := s.DaysLeft(); {
	case !counted || left == 0:
	case left == 1:
		s.announce(Newsf(NewsCountdown, "The last day of the season. The best score at its close wins."))
	case finaleBegins:
		s.announce(Newsf(NewsFinale, "The finale begins: %d days, no treaties, %d%% more spoils.",
			left, s.Rules.Season.FinaleBonus))
	case left%7 == 0 || s.Finale():
		s.announce(Newsf(NewsCountdown, "%d days are left in the season.", left))
	}
}
