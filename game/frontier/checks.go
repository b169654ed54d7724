package frontier

import (
	"fmt"

	"galacticdynasty/gd/game"
)

// The checks below serve both a ruler's own board, by day, and every board at night.

func refuse(format string, args ...any) error { return game.Refusal(fmt.Sprintf(format, args...)) }

func (s *State) checkSystem(side SideID, id int) (*System, error) {
	sys := s.System(id)
	if sys == nil || sys.Sector != s.SectorOf(side) {
		return nil, refuse("There is no such system on your map.")
	}
	return sys, nil
}

func (s *State) checkMove(r *game.Rules, side SideID, m game.Deployment) error {
	sys, err := s.checkSystem(side, m.System)
	if err != nil {
		return err
	}
	f := m.Forces
	switch {
	case f != game.Forces{}.Plus(f):
		return refuse("Those are not real numbers of forces.")
	case f.Stations > 0 || f.Spies > 0:
		return refuse("Only troops, generals and fighters go to the Frontier.")
	case r.AttackStrength(f) == 0:
		return refuse("Send some troops or fighters.")
	case !s.Reaches(side, sys):
		return refuse("%s is out of reach. Hold a system next to it first.", sys.Name)
	}
	return nil
}

// CheckBuild says why the side cannot begin that work, or returns nil.
func (s *State) CheckBuild(r *game.Rules, side SideID, plan game.WorkPlan) error {
	sys, err := s.checkSystem(side, plan.System)
	if err != nil {
		return err
	}
	work, known := r.Frontier.Work(plan.Kind)
	switch building := s.Building(side); {
	case !known:
		return refuse("There is no such great work.")
	case sys.Holder != side:
		return refuse("Your side does not hold %s.", sys.Name)
	case building != nil:
		return refuse("Finish the work at %s first.", building.Name)
	case sys.Work != nil:
		return refuse("%s has a great work already.", sys.Name)
	case sys.Besieged():
		return refuse("Nothing can be built while %s is besieged.", sys.Name)
	}
	for i := range s.Systems {
		if other := &s.Systems[i]; other.Holder == side && other.Has(plan.Kind) {
			return refuse("Your side has a %s already, at %s.", work.Name, other.Name)
		}
	}
	return nil
}
