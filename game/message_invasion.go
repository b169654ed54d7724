package game

import "galacticdynasty/gd/game/text"

// Invasion is a fleet arriving, for any kind of attack.
type Invasion struct {
	Fleet  int64  `json:"fleet"` // 0 where the packet format carries no id
	Forces Forces `json:"forces"`

	Kind        AttackKind `json:"kind,omitempty"`
	Bonus       int64      `json:"bonus,omitempty"`  // percent, to its strength
	SpoilsBonus int64      `json:"greed,omitempty"`  // percent, to its spoils
	Score       int64      `json:"score,omitempty"`  // the attacker's, or the best of a group's
	Armada      int64      `json:"armada,omitempty"` // a group's id, in place of Fleet
	Allies      int64      `json:"allies,omitempty"` // empires in the group besides the sender
	Plan        Plan       `json:"plan,omitempty"`   // none from a board on 1.0.0
}

var invasionKey = register[*Invasion]("invasion")

func (*Invasion) key() bodyKey          { return invasionKey }
func (i *Invasion) role() Role          { return asks(i.Fleet) }
func (i *Invasion) bounce(Message) Body { return i.unfought(BarUndelivered) }

// Unfought returns the answer that sends an invasion home whole. The message must carry an Invasion.
func (m Message) Unfought() Message { return m.reply(m.Body.(*Invasion).unfought(NoBar)) }

func (i *Invasion) unfought(why Bar) *Result {
	return &Result{Fleet: i.Fleet, Armada: i.Armada, Outcome: NotFought, Survivors: i.Forces.clamped(), Bar: why}
}

func (i *Invasion) receive(s *step, m Message, to *Empire) error {
	var b *Battle
	why, tactic := s.bar(m.From, to, harmOf(i.Kind)), s.Rules.Tactic(i.Kind)
	switch {
	case why != NoBar:
		return s.answer(m, i.unfought(why))
	case tactic != nil:
		b = s.fightRounds(m.From, i, tactic, to)
	case s.Rules.War == nil && i.Kind == Invade:
		b = s.fightClassic(m.From, i.Forces.clamped(), to)
	default:
		return s.answer(m, i.unfought(BarUndelivered))
	}
	s.reportDefence(b, to, s.battleKey(m.From, to.Ref(), i.Fleet, i.Armada))
	s.rememberBattle(b, to)
	return s.answer(m, &Result{
		Fleet: i.Fleet, Armada: i.Armada, Outcome: b.Outcome, Survivors: b.Sent.Minus(b.AttackerLosses),
		Defence: b.Defence, Plunder: b.Plunder, Planets: b.Planets, Rounds: b.Rounds, Spoils: b.Spoils, Renown: b.Renown,
		Plan: b.Plan, Posture: b.Posture, Feint: b.Feint,
	})
}

func (s *step) reportDefence(b *Battle, to *Empire, key string) {
	attacker, verb := b.Attacker.Name, "attacked"
	if s.Rules.War != nil {
		verb = [...]string{Invade: "invaded", Raid: "raided", Bombard: "bombarded"}[min(b.Kind, Bombard)]
	}
	notice := Notice{Kind: Report, Tone: Good, From: b.Attacker, Text: attacker + " " + verb + " you and lost", Battle: b}
	if b.Outcome == Victory {
		notice.Tone, notice.Text = Bad, attacker+" "+verb+" you and won"
	}
	s.notify(to, notice)
	announce, leader := s.announce, "%s"
	if b.Allies > 0 {
		leader = "An armada led by %s"
		if !b.Attacker.Local() {
			announce = s.announceToLeague
		}
	}
	var news News
	switch {
	case b.Outcome != Victory:
		to.Ruler.record("Drove off " + b.Attacker.Name)
		news = Newsf(NewsAttackRepelled, "%s drove off %s.", to.Ref(), b.Attacker)
	case s.Rules.War == nil:
		news = Newsf(NewsAttackWon, leader+" broke the defences of %s.", b.Attacker, to.Ref())
	case b.Planets.Total() > 0:
		taken := text.Count(b.Planets.Total(), "planet", "planets")
		news = Newsf(NewsAttackWon, leader+" took %s from %s.", b.Attacker, taken, to.Ref())
		news.Size = b.Planets.Total()
	default:
		news = Newsf(NewsAttackWon, leader+" %s %s.", b.Attacker, verb, to.Ref())
	}
	news.Key = key
	announce(news)
}
