package game

// Postures turns on the attacker's plan, the defender's hidden posture, and routs. It needs War.
type Postures struct {
	Plans    [3]Stance `json:"plans"`    // in the order of AllPlans
	Defences [3]Stance `json:"defences"` // in the order of AllPostures

	Outwits int64 `json:"outwits"` // percent added to an attack whose plan outwits the posture
	Foiled  int64 `json:"foiled"`  // percent taken from one that the posture foils
	Feint   int64 `json:"feint"`   // percent taken from a defence that shows spies a false posture
	// RoutPercent is the most of its remaining forces that the loser loses in flight.
	RoutPercent int64 `json:"rout_percent"`
}

// Stance is what a plan or a posture changes whatever the other side does, in percent.
type Stance struct {
	Fighters int64 `json:"fighters,omitempty"` // these three are its own side's strength
	Stations int64 `json:"stations,omitempty"`
	Troops   int64 `json:"troops,omitempty"`
	Losses   int64 `json:"losses,omitempty"` // the attacker's
	Spoils   int64 `json:"spoils,omitempty"`
}

// DynastyPostures returns the plans and postures of a new season.
func DynastyPostures() *Postures {
	return &Postures{
		Plans: [3]Stance{
			{Troops: 8, Losses: 40},
			{Fighters: 10, Troops: -5},
			{Losses: -50, Spoils: -15},
		},
		Defences: [3]Stance{
			{Stations: 25},
			{Fighters: 30, Losses: 50},
			{Troops: 15, Spoils: -15},
		},
		Outwits: 15, Foiled: 20, Feint: 5, RoutPercent: 35,
	}
}

// Plan is how an attack is made. The values travel in packets.
type Plan int

// The plans. In an action, NoPlan leaves the choice to the marshal. In a battle, it means that plans did not count.
const (
	NoPlan Plan = iota
	Storm
	Flank
	Prowl
)

// Posture is how an empire awaits attack. The values travel in packets.
type Posture int

// The postures.
const (
	NoPosture Posture = iota
	Wall
	Ambush
	Burrow
)

// AllPlans and AllPostures list the choices.
var (
	AllPlans    = [...]Plan{Storm, Flank, Prowl}
	AllPostures = [...]Posture{Wall, Ambush, Burrow}
)

// known turns a value that this version lacks into NoPlan.
func (p Plan) known() Plan {
	if p < Storm || p > Prowl {
		return NoPlan
	}
	return p
}

func (p Posture) known() Posture {
	if p < Wall || p > Burrow {
		return NoPosture
	}
	return p
}

// Outwits is the posture against which the plan does best.
func (p Plan) Outwits() Posture {
	return [...]Posture{Storm: Burrow, Flank: Wall, Prowl: Ambush}[p.known()]
}

// Foils is the plan against which the posture does best.
func (p Posture) Foils() Plan { return [...]Plan{Wall: Prowl, Ambush: Storm, Burrow: Flank}[p.known()] }

// OutwittedBy is the plan that does best against the posture.
func (p Posture) OutwittedBy() Plan {
	return [...]Plan{Wall: Flank, Ambush: Prowl, Burrow: Storm}[p.known()]
}

// Decoy is what a feint shows to spies: the posture that invites the plan which this one foils.
func (p Posture) Decoy() Posture { return p.Foils().Outwits() }

// OfPlan returns a plan's row.
func (p *Postures) OfPlan(plan Plan) Stance { return p.Plans[plan-Storm] }

// OfPosture returns a posture's row.
func (p *Postures) OfPosture(posture Posture) Stance { return p.Defences[posture-Wall] }

// SetPosture changes how the empire awaits attack. It is free, and holds until it is changed.
type SetPosture struct {
	Posture Posture
	Feint   bool
}

func (a SetPosture) apply(s *step, e *Empire) error {
	if s.Rules.Postures == nil || a.Posture.known() == NoPosture {
		return errNotInRules
	}
	e.Posture, e.Feint = a.Posture, a.Feint
	return nil
}

// PostureOf returns the empire's true posture. One that has never chosen has one all the same, and not its neighbour's.
func (s *State) PostureOf(e *Empire) Posture {
	if s.Rules.Postures != nil && e.Posture.known() != NoPosture {
		return e.Posture
	}
	return s.drawnPosture(s.Board.FirstDay, e.ID)
}

// BandPosture returns today's posture of the band at a position in Board.Pirates. It is public.
func (s *State) BandPosture(band int) Posture { return s.drawnPosture(s.Board.Day, -1-int64(band)) }

func (s *State) drawnPosture(day Day, who int64) Posture {
	if s.Rules.Postures == nil {
		return NoPosture
	}
	return Posture(NewDice(uint64(day), uint64(who)).Roll(int64(Wall), int64(Burrow)))
}

// shownPosture is what spies report of the empire.
func (s *State) shownPosture(e *Empire) Posture {
	if e.Feint {
		return s.PostureOf(e).Decoy()
	}
	return s.PostureOf(e)
}

// meet sets a plan against the defender's posture. If either is missing, the sides stay as version 1.0.0 had them.
func (r *Rules) meet(plan Plan, attacker, defender side) (_, _ side) {
	p := r.Postures
	if p == nil || plan.known() == NoPlan || defender.posture.known() == NoPosture {
		defender.posture = NoPosture
		return attacker, defender
	}
	attacker.plan, attacker.stance, defender.stance = plan, p.OfPlan(plan), p.OfPosture(defender.posture)
	switch {
	case plan.Outwits() == defender.posture:
		attacker.advantage = p.Outwits
	case defender.posture.Foils() == plan:
		attacker.advantage = -p.Foiled
	}
	if defender.feint {
		defender.advantage = -p.Feint
	}
	return attacker, defender
}

// stanceSpoils changes spoils by the plan and the posture that met.
func (r *Rules) stanceSpoils(spoils int64, b *Battle) int64 {
	if b.Plan == NoPlan {
		return spoils
	}
	return boosted(boosted(spoils, r.Postures.OfPlan(b.Plan).Spoils), r.Postures.OfPosture(b.Posture).Spoils)
}

// rout adds what the loser loses in flight to the last round. It grows with the square of the margin, so a close
// defeat costs little more. A defender bears only the percentage exposed, which is how bullies are held back.
func (p *Postures) rout(b *Battle, exposed int64) {
	last := &b.Rounds[len(b.Rounds)-1]
	high, low := max(last.Attack, last.Defence, 1), min(last.Attack, last.Defence)
	margin := share(high-low, 100, high)
	perMille := p.RoutPercent * margin * margin / 1000
	had, total, inRound := b.Sent, &b.AttackerLosses, &last.AttackerLosses
	if last.Won() {
		had, total, inRound = b.Defence.Forces, &b.Defence.Losses, &last.DefenderLosses
		perMille = percent(perMille, exposed)
	} else {
		perMille = boosted(perMille, min(p.OfPlan(b.Plan).Losses, 0)) // a careful plan keeps a way home
	}
	left := had.Minus(*total)
	var fallen Forces
	for unit := Troops; unit < Spies; unit++ {
		*fallen.At(unit) = share(*left.At(unit), perMille, 1000)
	}
	*total, *inRound = total.Plus(fallen), inRound.Plus(fallen)
}
