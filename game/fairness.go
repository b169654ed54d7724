package game

import "slices"

// Fairness holds the limits on bullying and on a runaway leader. A zero turns a rule off.
type Fairness struct {
	FullSpoils      int64 `json:"full_spoils"` // from a victim with this percentage of the winner's score
	NoSpoils        int64 `json:"no_spoils"`
	LaterSpoils     int64 `json:"later_spoils"`      // percent, after the day's first strike or first mission
	ShieldPercent   int64 `json:"shield_percent"`    // of the victim's score, for a winner to leave it shielded
	GrudgeDays      int64 `json:"grudge_days"`       // for one win over the same victim to be forgotten
	NearWinnerLead  int64 `json:"near_winner_lead"`  // percent ahead of the second
	NearWinnerBonus int64 `json:"near_winner_bonus"` // percent, to attack, spycraft and spoils against them
	NewcomerPercent int64 `json:"newcomer_percent"`  // of the middle empire's planets, granted as credits
	RuinPercent     int64 `json:"ruin_percent"`      // of the middle score

	// OneBlow counts strikes and missions together, so that only the day's first of either brings full spoils.
	OneBlow bool `json:"one_blow,omitempty"`
	// RunnerUpSpoils is the least percentage that the empire in second place yields, so that a leader has a target.
	RunnerUpSpoils int64 `json:"runner_up_spoils,omitempty"`
	// PeopleGrudgeDays takes the place of GrudgeDays between two people of one board, who may be the same person.
	PeopleGrudgeDays int64 `json:"people_grudge_days,omitempty"`
	// PeopleAidPercent is the share of the middle score below which one such person can take aid from the other.
	PeopleAidPercent int64 `json:"people_aid_percent,omitempty"`
}

// Bar is why a fleet, a spy or a cargo was turned away. The values travel in packets.
type Bar int

// The bars.
const (
	NoBar Bar = iota
	BarGone
	BarProtected
	BarShielded
	BarTreaty
	BarRepeat
	BarAlert
	BarStronger
	BarQuota
	BarDeclined
	BarUndelivered
)

// Explain gives the reason as a sentence about the named empire.
func (b Bar) Explain(name string) string {
	switch b {
	case BarGone:
		return name + " is no more."
	case BarProtected:
		return name + " is under protection."
	case BarShielded:
		return name + " was beaten today, and is shielded until the day ends."
	case BarTreaty:
		return "A treaty binds you and " + name + "."
	case BarRepeat:
		return "You have already done that to " + name + " today."
	case BarAlert:
		return name + " is on alert for spies until the day ends."
	case BarStronger:
		return "The score of " + name + " is too high for your aid. Offer a trade instead."
	case BarQuota:
		return name + " can take no more today."
	case BarDeclined:
		return name + " did not accept."
	}
	return name + " could not be reached."
}

// Harm is a way of hurting an empire, each remembered apart. The values are stored.
type Harm int

// The harms.
const (
	Plundered Harm = iota
	Bombarded
	Subverted
	harmless
)

func harmOf(kind AttackKind) Harm {
	if kind == Bombard {
		return Bombarded
	}
	return Plundered
}

// Feud counts the recent successes of one empire against another.
type Feud struct {
	With Ref   `json:"with"`
	Harm Harm  `json:"harm,omitempty"`
	Wins int64 `json:"wins"`
	Day  Day   `json:"day"` // of the latest
}

// Feuds is one side's memory of them, oldest first.
type Feuds []Feud

const maxFeuds = 32

func (f Feuds) find(with Ref, harm Harm) int {
	for i := range f {
		if f[i].Harm == harm && f[i].With.SamePlayer(with) {
			return i
		}
	}
	return -1
}

// bothPeople reports whether the two are ruled by callers of this board.
func (s *State) bothPeople(e *Empire, with Ref) bool {
	if e.Computer != "" || !with.Local() {
		return false
	}
	other := s.Empires.Find(with)
	return other != nil && other.Computer == ""
}

// grudgeDays is how long it takes for one win between the two to be forgotten.
func (s *State) grudgeDays(e *Empire, with Ref) int64 {
	f := s.Rules.Fairness
	if f.PeopleGrudgeDays > 0 && s.bothPeople(e, with) {
		return f.PeopleGrudgeDays
	}
	return f.GrudgeDays
}

// recentWins counts those not yet forgotten in one of the empire's two lists of feuds.
func (s *State) recentWins(e *Empire, f Feuds, with Ref, harm Harm) int64 {
	at := f.find(with, harm)
	if at < 0 {
		return 0
	}
	days := s.grudgeDays(e, with)
	if days == 0 {
		return 0
	}
	return max(f[at].Wins-int64(s.Board.Day-f[at].Day)/days, 0)
}

func (s *State) countWin(e *Empire, f *Feuds, with Ref, harm Harm) {
	const mostWins = 4
	wins := min(s.recentWins(e, *f, with, harm)+1, mostWins)
	if at := f.find(with, harm); at >= 0 {
		*f = slices.Delete(*f, at, at+1)
	}
	*f = append((*f)[max(len(*f)+1-maxFeuds, 0):], Feud{With: with, Harm: harm, Wins: wins, Day: s.Board.Day})
}

// bar returns why an empire cannot be harmed by a rival now, or NoBar. The
// defender's board decides this on arrival, wherever the rival is.
func (s *State) bar(from Ref, to *Empire, harm Harm) Bar {
	switch {
	case to == nil:
		return BarGone
	case s.Rules.Protected(to):
		return BarProtected
	case to.Bound(from):
		return BarTreaty
	case harm == harmless:
		return NoBar
	case harm == Subverted && to.Alert == s.Board.Day:
		return BarAlert
	case harm != Subverted && s.Shielded(to):
		return BarShielded
	}
	if at := to.Grudges.find(from, harm); at >= 0 && to.Grudges[at].Day == s.Board.Day {
		return BarRepeat
	}
	return NoBar
}

// Shielded reports whether a defeat keeps the empire safe from attack for the rest of the day.
func (s *State) Shielded(e *Empire) bool { return e.Shield != 0 && e.Shield == s.Board.Day }

// SizeSpoils is the percentage of full spoils that the two scores allow.
func (f Fairness) SizeSpoils(attacker, victim int64) int64 {
	if f.FullSpoils <= f.NoSpoils {
		return 100
	}
	size := min(share(victim, 100, max(attacker, 1)), f.FullSpoils)
	return max(size-f.NoSpoils, 0) * 100 / (f.FullSpoils - f.NoSpoils)
}

// Spoils is the percentage of a tactic's full gain that a victory over the
// target would bring today, as far as the empire can tell.
func (s *State) Spoils(e *Empire, target Standing, kind AttackKind) int64 {
	wins := s.recentWins(e, e.Victories, target.Ref, harmOf(kind))
	spoils := boosted(s.scaleSpoils(s.Rules.Score(e), target, wins), s.Rules.spoilsBonus(e, kind))
	if intel, known := e.IntelOn(target.Ref); known && s.Rules.War != nil {
		return s.Rules.walkoverSpoils(spoils, s.Rules.resistance(intel.side()), kind)
	}
	return spoils
}

// spoilsBonus is the percentage added to the spoils of the empire's next attack. It can be negative.
func (r *Rules) spoilsBonus(e *Empire, kind AttackKind) int64 {
	later := e.Today.Struck || r.Fairness.OneBlow && e.Today.Missions > 0
	return r.Fairness.repeatPenalty(r.Perks(e)[OnSpoils], later && kind != Bombard)
}

// missionBonus is spoilsBonus for the next harmful mission.
func (f Fairness) missionBonus(e *Empire) int64 {
	return f.repeatPenalty(0, e.Today.Missions > 0 || f.OneBlow && e.Today.Struck)
}

// repeatPenalty lowers the bonus of every attack after the day's first. Having many
// victims, in a large league or from second accounts, then gains little.
func (f Fairness) repeatPenalty(bonus int64, later bool) int64 {
	if later && f.LaterSpoils > 0 {
		return percent(100+bonus, f.LaterSpoils) - 100
	}
	return bonus
}

// MissionSpoils is Spoils for the harm that spies do.
func (s *State) MissionSpoils(e *Empire, target Standing) int64 {
	wins := s.recentWins(e, e.Victories, target.Ref, Subverted)
	return boosted(s.scaleSpoils(s.Rules.Score(e), target, wins), s.Rules.Fairness.missionBonus(e))
}

// spoils is the percentage that is really paid, worked out from the victim's records.
func (s *State) spoils(from Ref, score int64, to *Empire, harm Harm) int64 {
	return s.scaleSpoils(score, s.Rules.Standing(to), s.recentWins(to, to.Grudges, from, harm))
}

func (s *State) scaleSpoils(score int64, victim Standing, recentWins int64) int64 {
	spoils := s.Rules.Fairness.SizeSpoils(score, victim.Score)
	if s.Board.RunnerUp.Name != "" && s.Board.RunnerUp.Is(victim.Ref) {
		spoils = max(spoils, s.Rules.Fairness.RunnerUpSpoils)
	}
	spoils = boosted(spoils>>recentWins, s.bonusAgainst(victim.Ref))
	if s.Finale() {
		spoils = boosted(spoils, s.Rules.Season.FinaleBonus)
	}
	return spoils
}

// IsNearWinner reports whether everyone has a bonus against the empire today.
func (s *State) IsNearWinner(ref Ref) bool {
	return s.Board.NearWinner.Name != "" && s.Board.NearWinner.Is(ref)
}

func (s *State) bonusAgainst(target Ref) int64 {
	if s.IsNearWinner(target) {
		return s.Rules.Fairness.NearWinnerBonus
	}
	return 0
}
