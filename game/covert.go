package game

import (
	"fmt"

	"galacticdynasty/gd/game/text"
)

// Covert turns on missions by teams of spies, on any board, and counter-intelligence.
type Covert struct {
	Operations      []Operation `json:"operations"`
	LooksPerDay     int64       `json:"looks_per_day"`
	MissionsPerDay  int64       `json:"missions_per_day"`  // of the harmful kinds
	PlanetsPerGuard int64       `json:"planets_per_guard"` // police worth one spy
	WatchPerPlanet  int64       `json:"watch_per_planet"`  // credits a turn, to double the guard
	CaughtPercent   int64       `json:"caught_percent"`    // of a team that fails
	SavingsPercent  int64       `json:"savings_percent"`   // that a theft also takes
	Disgrace        int64       `json:"disgrace"`          // reputation lost when caught doing harm
	// WatchFeeDays is the days' pay that starting a watch costs. With none, it could be stopped for each day's turns.
	WatchFeeDays int64 `json:"watch_fee_days,omitempty"`
}

// Mission is what spies are sent to do. The values travel in packets.
type Mission int

// The missions. Classic has only the first.
const (
	Look Mission = iota
	Sabotage
	Theft
	Incite
	StealScience
)

// Operation is a row of the table of missions.
type Operation struct {
	Mission    Mission `json:"mission"`
	Name       string  `json:"name"`
	Difficulty int64   `json:"difficulty"` // percent of the guard that counts
	Effect     int64   `json:"effect"`     // see Gain
	Renown     int64   `json:"renown"`     // for each thousand of the victim's score
}

// Operation returns the row for a mission, or nil.
func (r *Rules) Operation(mission Mission) *Operation {
	if r.Covert != nil {
		for i := range r.Covert.Operations {
			if r.Covert.Operations[i].Mission == mission {
				return &r.Covert.Operations[i]
			}
		}
	}
	return nil
}

// Gain says in words what success brings, at full spoils.
func (o *Operation) Gain() string {
	switch o.Mission {
	case Sabotage:
		return fmt.Sprintf("wrecks %d%% of fighters and stations", o.Effect)
	case Theft:
		return "steals " + text.Commas(o.Effect) + " credits per planet, and savings"
	case Incite:
		return fmt.Sprintf("lowers approval by %d", o.Effect)
	case StealScience:
		return fmt.Sprintf("copies %d science per research planet", o.Effect)
	}
	return "shows all they hold, and so your odds"
}

// SetWatch starts or stops counter-intelligence, which doubles the guard against spies.
type SetWatch struct{ On bool }

func (a SetWatch) apply(s *step, e *Empire) error {
	if s.Rules.Covert == nil {
		return errNotInRules
	}
	if a.On && !e.Watch {
		fee := s.Rules.WatchFee(e)
		if fee > e.Credits {
			return refuse("Starting counter-intelligence takes %s credits.", text.Commas(fee))
		}
		e.Credits -= fee
	}
	e.Watch = a.On
	return nil
}

// WatchFee is what starting counter-intelligence costs.
func (r *Rules) WatchFee(e *Empire) int64 {
	return times(times(e.Planets.Total(), r.Covert.WatchPerPlanet), r.Covert.WatchFeeDays*r.TurnsPerDay)
}

// Guard is the empire's security, counted in spies.
func (r *Rules) Guard(e *Empire) int64 {
	if r.Covert == nil {
		return 0
	}
	guard := e.Spies + e.Planets.Total()/r.Covert.PlanetsPerGuard
	if e.Watch {
		guard *= 2
	}
	return Clamp(boosted(guard, r.Perks(e)[OnGuard]))
}

// MissionsLeft counts how often the empire may still send spies on such a mission today.
func (s *State) MissionsLeft(e *Empire, mission Mission) int64 {
	switch c := s.Rules.Covert; {
	case c == nil:
		return 0
	case mission == Look:
		return max(c.LooksPerDay-e.Today.Looks, 0)
	default:
		return max(c.MissionsPerDay-e.Today.Missions, 0)
	}
}

// MissionCost is the fee for sending so many spies.
func (r *Rules) MissionCost(agents int64) int64 { return times(max(agents, 1), r.SpyFee) }

func (o *Operation) chance(agents, bonus, guard int64) int64 {
	const least, most = 5, 95
	team := boosted(times(agents, 100), bonus)
	return min(max(share(team, 100, team+times(guard, o.Difficulty)+1), least), most)
}

// SpyOdds returns the percent chance that the mission succeeds, going by the
// latest spy report on the target. Known is false when there is none.
func (s *State) SpyOdds(e *Empire, a Spy) (chance int64, known bool) {
	op := s.Rules.Operation(a.Mission)
	if op == nil {
		return 100 - s.Rules.SpyCaughtPercent, s.Rules.Covert == nil
	}
	intel, _ := e.IntelOn(a.Target)
	if intel.Guard == 0 && intel.Source != FromSpy {
		return 0, false
	}
	return op.chance(max(Clamp(a.Agents), 1), s.Rules.Perks(e)[OnCunning]+s.bonusAgainst(a.Target), intel.Guard), true
}

// CanSpy returns the Refusal that the mission would meet whatever its team, or nil.
func (s *State) CanSpy(e *Empire, target Ref, mission Mission) error {
	harm := Subverted
	if mission == Look {
		harm = harmless
	}
	if err := s.canHarm(e, target, harm); err != nil {
		return err
	}
	covert := s.Rules.Covert != nil
	switch {
	case s.Rules.Operation(mission) == nil && (covert || mission != Look):
		return errNotInRules
	case covert && s.MissionsLeft(e, mission) == 0:
		return refuse("Your spies must lie low. Send them again tomorrow.")
	case !covert && !target.Local():
		return refuse("Spies cannot reach another galaxy.")
	case e.Used.Spy:
		return refuse("You have already sent a spy this turn.")
	case e.Spies < 1:
		return refuse("You have no spy. Buy one first.")
	}
	return nil
}

// sendSpies launches a team of spies, and counts it toward the day's limits.
func (s *step) sendSpies(e *Empire, a Spy, agents int64) error {
	bonus := s.Rules.Fairness.missionBonus(e)
	if a.Mission == Look {
		e.Today.Looks++
	} else {
		e.Today.Missions++
	}
	probe := &Probe{
		Mission: a.Mission, Agents: agents, Bonus: s.Rules.Perks(e)[OnCunning], SpoilsBonus: bonus, Score: s.Rules.Score(e),
	}
	probe.Fleet = e.launch(Fleet{Errand: ToSpy, Target: a.Target, Forces: Forces{Spies: agents}, Mission: a.Mission}, s.now)
	if !a.Target.Local() {
		s.notify(e, Notice{Kind: Report, From: a.Target, Text: "Spies sent to " + a.Target.Name})
	}
	return s.send(Message{From: e.Ref(), To: a.Target, Body: probe})
}
