package game

import (
	"fmt"

	"galacticdynasty/gd/game/text"
)

// War turns on battles in rounds, the kinds of attack and group armadas.
type War struct {
	Tactics       []Tactic `json:"tactics"`
	AttacksPerDay int64    `json:"attacks_per_day"`
	LuckPercent   int64    `json:"luck_percent"` // either way, for each side in each round
	LossPercent   int64    `json:"loss_percent"` // of each side, in an even round
	Momentum      int64    `json:"momentum"`     // percent, for each round won before

	TroopsPerGeneral int64 `json:"troops_per_general"`
	LeadPercent      int64 `json:"lead_percent"` // added to troops who have a general
	ShipPercent      int64 `json:"ship_percent"` // added by a whole command ship
	Militia          int64 `json:"militia"`      // strength with which each planet defends itself
	// WorthyDefence is the strength, for each planet, whose defeat earns full
	// renown. Below half of it spoils fall too, as far as WalkoverSpoils percent.
	WorthyDefence  int64 `json:"worthy_defence"`
	WalkoverSpoils int64 `json:"walkover_spoils"`
	MaxMusterHours int64 `json:"max_muster_hours"`
}

// AttackKind is what an attack is for. The values travel in packets.
type AttackKind int

// The kinds of attack. Classic has only the first.
const (
	Invade AttackKind = iota
	Raid
	Bombard
)

// Tactic is a row of the table of attacks.
type Tactic struct {
	Kind            AttackKind `json:"kind"`
	Name            string     `json:"name"`
	Phases          []Phase    `json:"phases"`    // the last decides the battle
	Readiness       int64      `json:"readiness"` // percent of the defence that counts
	PlanetsPerMille int64      `json:"planets_per_mille"`
	PlunderPercent  int64      `json:"plunder_percent"` // of credits and goods
	Ransom          int64      `json:"ransom"`          // credits for each of the victim's planets
	WreckPercent    int64      `json:"wreck_percent"`   // of stations
	Shock           int64      `json:"shock"`           // approval that the victim loses in a walkover
	Renown          int64      `json:"renown"`          // for each thousand of the victim's score, if a worthy foe
}

// Phase says how much each arm counts in a round, in percent.
type Phase struct {
	Name   string `json:"name"`
	Space  int64  `json:"space"`  // fighters and stations
	Ground int64  `json:"ground"` // troops and generals
}

// Round is one round of a battle as it was fought.
type Round struct {
	Name           string `json:"name"`
	Attack         int64  `json:"attack"` // strength, with luck
	Defence        int64  `json:"defence"`
	AttackerLosses Forces `json:"attacker_losses"`
	DefenderLosses Forces `json:"defender_losses"`
}

// Won reports whether the attacker had the better of the round.
func (r Round) Won() bool { return r.Attack > r.Defence }

// Rout reports whether either side had over twice the other's strength.
func (r Round) Rout() bool { return max(r.Attack, r.Defence)/2 > min(r.Attack, r.Defence) }

// Tactic returns the row for a kind of attack, or nil.
func (r *Rules) Tactic(kind AttackKind) *Tactic {
	if r.War != nil {
		for i := range r.War.Tactics {
			if r.War.Tactics[i].Kind == kind {
				return &r.War.Tactics[i]
			}
		}
	}
	return nil
}

// Gain says in words what a victory brings, at full spoils.
func (t *Tactic) Gain() string {
	switch t.Kind {
	case Raid:
		return fmt.Sprintf("%d%% of goods, and %s credits per planet", t.PlunderPercent, text.Commas(t.Ransom))
	case Bombard:
		return fmt.Sprintf("wrecks %d%% of their stations", t.WreckPercent)
	}
	return fmt.Sprintf("%g%% of their planets, as a rule at least 1", float64(t.PlanetsPerMille)/10)
}

// side is one party to a battle.
type side struct {
	forces  Forces
	bonus   int64
	militia int64

	posture Posture // the defender's
	feint   bool
	// Rules.meet sets the rest.
	plan      Plan
	stance    Stance
	advantage int64 // percent
}

// Arms returns the strength of the forces in space and on the ground.
func (r *Rules) Arms(f Forces, attacking bool) (space, ground int64) {
	for i := range r.Wares {
		w := &r.Wares[i]
		weight := w.Defence
		if attacking {
			weight = w.Attack
		}
		switch w.Item {
		case Troops:
			led := min(f.Troops, times(f.Generals, r.War.TroopsPerGeneral))
			ground = times(f.Troops+percent(led, r.War.LeadPercent), weight)
		case Fighters, Stations:
			space += times(*f.At(w.Item), weight)
		}
	}
	return space, ground
}

func (r *Rules) strength(s *side, phase *Phase, attacking bool) int64 {
	space, ground := r.Arms(s.forces, attacking)
	if s.stance != (Stance{}) {
		fighters, _ := r.Arms(Forces{Fighters: s.forces.Fighters}, attacking)
		space = boosted(fighters, s.stance.Fighters) + boosted(space-fighters, s.stance.Stations)
		ground = boosted(ground, s.stance.Troops)
	}
	return boosted(boosted(percent(space, phase.Space)+percent(ground, phase.Ground)+s.militia, s.bonus), s.advantage)
}

// casualties grow with the enemy's share of all the strength in the round.
func (w *War) casualties(f *Forces, phase *Phase, enemy, all int64) Forces {
	const scale = 1_000_000
	rate := share(enemy, 2*w.LossPercent*scale/100, max(all, 1))
	ground, space := 2*percent(rate, phase.Ground), 2*percent(rate, phase.Space)
	lost := func(n, twiceRate int64) int64 { return min((share(n, twiceRate, scale)+1)/2, n) }
	return Forces{
		Troops: lost(f.Troops, ground), Generals: lost(f.Generals, ground),
		Fighters: lost(f.Fighters, space), Stations: lost(f.Stations, space),
	}
}

// playRounds fights every round and appends them to rounds. With nil dice there is no luck.
func (r *Rules) playRounds(t *Tactic, attacker, defender side, dice *Dice, rounds []Round) []Round {
	var attackerWon, defenderWon int64
	luck := func(n int64) int64 {
		if dice == nil {
			return n
		}
		return boosted(n, dice.Roll(-r.War.LuckPercent, r.War.LuckPercent))
	}
	for i := range t.Phases {
		phase := &t.Phases[i]
		round := Round{
			Name:    phase.Name,
			Attack:  luck(boosted(r.strength(&attacker, phase, true), attackerWon*r.War.Momentum)),
			Defence: luck(boosted(percent(r.strength(&defender, phase, false), t.Readiness), defenderWon*r.War.Momentum)),
		}
		all := round.Attack + round.Defence
		deadly := boosted(boosted(round.Defence, attacker.stance.Losses), defender.stance.Losses)
		round.AttackerLosses = r.War.casualties(&attacker.forces, phase, deadly, all)
		round.DefenderLosses = r.War.casualties(&defender.forces, phase, round.Attack, all)
		attacker.forces = attacker.forces.Minus(round.AttackerLosses)
		defender.forces = defender.forces.Minus(round.DefenderLosses)
		if round.Won() {
			attackerWon++
		} else {
			defenderWon++
		}
		rounds = append(rounds, round)
	}
	return rounds
}

// simulatedOdds is the percentage of trial battles that the attacker wins. The trials
// have dice of their own, so the same question always gets the same answer.
func (r *Rules) simulatedOdds(t *Tactic, attacker, defender side) (wins int64) {
	const trials = 200
	dice, rounds := NewDice(1, 1), make([]Round, 0, len(t.Phases))
	for range trials {
		if r.playRounds(t, attacker, defender, dice, rounds)[len(t.Phases)-1].Won() {
			wins++
		}
	}
	return wins * 100 / trials
}

// edge is the attack as a percentage of the defence in the deciding round, luck aside.
func (r *Rules) edge(t *Tactic, attacker, defender side) int64 {
	var space [maxRounds]Round
	rounds := r.playRounds(t, attacker, defender, nil, space[:0])
	last := rounds[len(rounds)-1]
	return share(last.Attack, 100, last.Defence+1)
}

// runBattle fights the rounds between two sides, and records them with their totals in b.
// Exposed is the percentage of a rout's losses that the defender would bear.
func (s *step) runBattle(b *Battle, t *Tactic, attacker, defender side, exposed int64) {
	b.Kind, b.Sent = t.Kind, attacker.forces
	b.Defence = &Defence{Forces: defender.forces, Bonus: defender.bonus, Militia: defender.militia}
	b.Defence.Forces.Spies = 0 // a battle does not reveal them
	b.Rounds = s.Rules.playRounds(t, attacker, defender, s.dice, make([]Round, 0, len(t.Phases)))
	for _, round := range b.Rounds {
		b.AttackerLosses = b.AttackerLosses.Plus(round.AttackerLosses)
		b.Defence.Losses = b.Defence.Losses.Plus(round.DefenderLosses)
	}
	if b.Rounds[len(b.Rounds)-1].Won() {
		b.Outcome = Victory
	}
	if attacker.plan != NoPlan {
		b.Plan, b.Posture, b.Feint = attacker.plan, defender.posture, defender.feint
		s.Rules.Postures.rout(b, exposed)
	}
}

func (r *Rules) defender(e *Empire) side {
	if r.War == nil {
		return side{forces: e.Forces}
	}
	return side{forces: e.Forces, bonus: r.Perks(e)[OnDefence], militia: r.War.MilitiaOf(e)}
}

// MilitiaOf is the strength with which the empire's planets defend themselves.
func (w *War) MilitiaOf(e *Empire) int64 { return Clamp(times(e.Planets.Total(), w.Militia)) }

// fightRounds fights an invasion in rounds and takes the defender's losses from it.
func (s *step) fightRounds(from Ref, i *Invasion, t *Tactic, to *Empire) *Battle {
	b := &Battle{Attacker: from, Defender: to.Ref(), Allies: min(max(i.Allies, 0), MaxArmadaRulers)}
	attacker, defender := side{forces: i.Forces.clamped(), bonus: Believable(i.Bonus) + s.bonusAgainst(to.Ref())}, s.Rules.defender(to)
	defender.posture, defender.feint = s.PostureOf(to), to.Feint
	attacker, defender = s.Rules.meet(i.Plan, attacker, defender)
	var exposed int64 // nobody flees a bombardment
	if t.Kind != Bombard {
		exposed = min(s.spoils(from, Clamp(i.Score), to, Plundered), 100)
	}
	s.runBattle(b, t, attacker, defender, exposed)
	if b.Outcome == Victory {
		s.takeSpoils(b, i, t, to)
	}
	to.Forces = to.Forces.Minus(b.Defence.Losses)
	return b
}

// takeSpoils works out a victory's spoils and takes them from the defender.
func (s *step) takeSpoils(b *Battle, i *Invasion, t *Tactic, to *Empire) {
	score, planets := s.Rules.Score(to), to.Planets.Total()
	b.Spoils = boosted(s.spoils(b.Attacker, Clamp(i.Score), to, harmOf(t.Kind)), Believable(i.SpoilsBonus))
	if c := s.Rules.Economy; c != nil {
		// The more one-sided the defeat, the worse the shock, but it starts no revolt.
		last := b.Rounds[len(b.Rounds)-1]
		shock := share(percent(t.Shock, b.Spoils), last.Attack-last.Defence, last.Attack)
		to.Approval -= min(shock, max(to.Approval-c.Revolt, 0))
	}
	resistance := s.Rules.resistance(s.Rules.defender(to))
	b.Renown = share(score, t.Renown*b.Spoils*resistance, 1000*100*100)
	b.Spoils = s.Rules.stanceSpoils(s.Rules.walkoverSpoils(b.Spoils, resistance, t.Kind), b)
	scaled := func(n, perMille int64) int64 { return min(share(n, perMille*b.Spoils, 100_000), n) }

	// A fraction of a planet is rounded up or down by chance, so a small realm loses its fair share on average.
	taken := (scaled(planets*100, t.PlanetsPerMille) + s.dice.Roll(0, 99)) / 100
	if t.PlanetsPerMille > 0 && b.Spoils >= 50 {
		taken = max(taken, 1) // a fair victory never comes home empty-handed
	}
	b.Planets = to.Planets.portion(min(taken, planets-s.Rules.Start.Planets.Total()))
	b.Plunder.People = share(to.People, b.Planets.Urban, max(to.Planets.Urban, 1))
	for _, good := range [...]Item{Credits, Food, Ore, Sprockets} {
		*b.Plunder.At(good) = scaled(*to.At(good), 10*t.PlunderPercent)
	}
	b.Defence.Losses.Stations += scaled(to.Stations-b.Defence.Losses.Stations, 10*t.WreckPercent)

	to.Goods, to.Planets = to.Goods.Minus(b.Plunder), to.Planets.Minus(b.Planets)
	gain(&b.Plunder.Credits, s.takeCredits(to, percent(times(planets, t.Ransom), b.Spoils)))
	if t.Kind != Bombard && i.Score >= percent(score, s.Rules.Fairness.ShieldPercent) {
		to.Shield = s.Board.Day
	}
	s.countWin(to, &to.Grudges, b.Attacker, harmOf(t.Kind))
}

// resistance is the defender's strength as a percentage of WorthyDefence, up to 100.
func (r *Rules) resistance(d side) int64 {
	worthy := share(d.militia, r.War.WorthyDefence, max(r.War.Militia, 1))
	return min(share(r.DefenceStrength(d.forces)+d.militia, 100, worthy+1), 100)
}

// walkoverSpoils lowers the spoils from a weak defender, down to WalkoverSpoils. With no
// such floor, a player could keep a second, unarmed empire to deny rivals their spoils.
func (r *Rules) walkoverSpoils(spoils, resistance int64, kind AttackKind) int64 {
	if kind == Bombard {
		return spoils
	}
	return percent(spoils, min(max(2*resistance, r.War.WalkoverSpoils), 100))
}

// takeCredits takes credits, then savings, then what the bank will lend, and returns the sum.
func (s *step) takeCredits(e *Empire, credits int64) int64 {
	limit := s.Overdraft(e)
	if c := s.Rules.Economy; c != nil && c.RansomInFull {
		limit = Clamp(2 * s.ForeclosureAt(e))
	}
	credits = Clamp(min(credits, e.Credits+Clamp(e.Bank+limit)))
	e.charge(credits)
	return credits
}

// DescribeRound tells one of the battle's rounds in a sentence.
func (b *Battle) DescribeRound(round Round) string {
	winner, loser, high, low := b.Attacker.Name, b.Defender.Name, round.Attack, round.Defence
	if !round.Won() {
		winner, loser, high, low = loser, winner, low, high
	}
	verb := "edges out"
	switch {
	case round.Rout():
		verb = "routs"
	case high > boosted(low, 20):
		verb = "beats"
	}
	return fmt.Sprintf("%s %s %s, %s to %s.", winner, verb, loser, text.Commas(high), text.Commas(low))
}
