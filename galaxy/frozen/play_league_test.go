package frozen

import (
	"path/filepath"
	"strings"
	"time"

	"galacticdynasty/gd/galaxy"
	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/sealed"
)

// league keeps a copy of every packet that it carries. Draco plays on node 1, Vega and Lyra on node 2, and Orion on node 3.
type league struct {
	*Star
	mail frozenMail
}

func playSealedLeague(f freezer) {
	l := &league{Star: &Star{T: f.t, Clock: NewClock()}, mail: frozenMail{Keys: map[int]sealed.PrivateKey{}}}
	referee := l.install()
	Got(referee.CreateLeague(galaxy.Founding{Name: "the Rim", Number: TestLeague}))
	member := l.join()
	l.found()
	until(referee, "a new season", func() bool { return opened(referee, 2) }, l.day)

	l.join().Settle("Orion") // too late for the first season, so it asks for the results
	l.found()
	l.deal()
	l.refound()
	l.goBackInTime()
	l.govern()
	until(referee, "a siege and a work", func() bool { return atWar(referee) }, l.day)
	l.mail.Invitation = Got(referee.Invite(galaxy.Invite{Name: "Board 4"})).Line
	withAccounts := serve(member)
	l.stopAfterTheClose()
	f.game("coordinator", referee, frozenGame{Ruler: "Draco"})
	f.game("sealed", member, frozenGame{Secrets: withAccounts})

	for _, p := range l.mail.Packets {
		if p.InFlight {
			l.Node(Got(sealed.Peek(p.Bytes)).Dest).Drop(p.Bytes)
		}
	}
	l.settle()
	l.refuseAStranger()
	referee.Must(referee.HandOver(2))
	l.settle()
	f.mail(l.mail)
}

func (l *league) install() *Site {
	toml := strings.NewReplacer("computer_empires = 0", "computer_empires = 1", "season_days = 90", "season_days = 14").
		Replace(SealedTOML(len(l.Sites) + 1))
	l.Sites = append(l.Sites, NewSiteWithoutBackups(l.T, l.Clock, toml))
	return l.Node(len(l.Sites))
}

func (l *league) join() *Site {
	s := l.install()
	s.Must(s.Join(l.Invite(galaxy.Invite{Name: s.Config().BBS.Name})))
	l.settle()
	for i, s := range l.Sites {
		l.mail.Keys[i+1] = s.PrivateKey()
	}
	return s
}

func (l *league) found() {
	l.Node(1).Settle("Draco")
	l.Node(2).Settle("Vega")
	l.Node(2).Settle("Lyra")
	l.settle()
}

// carry runs a board's maintenance, and takes its mail straight to the boards that it is for.
func (l *league) carry(s *Site) (carried int) {
	s.Maint()
	for _, packet := range s.TakeOutbox() {
		l.mail.Packets = append(l.mail.Packets, frozenPacket{Bytes: packet})
		l.Node(Got(sealed.Peek(packet)).Dest).Drop(packet)
		carried++
	}
	return carried
}

func (l *league) settle() {
	for range 30 {
		carried := 0
		for _, s := range l.Sites {
			carried += l.carry(s)
		}
		if carried == 0 {
			return
		}
	}
	l.T.Fatal("the league never goes quiet")
}

func (l *league) day() {
	if referee := l.Node(1); !Got(referee.Settings()).Hold.Holds() {
		for i, name := range []string{"Draco", "Vega"} {
			playTurns(l.Node(i+1), name)
			campaign(l.Node(i+1), name)
		}
		feud(l.Node(2), "Lyra", l.Node(2).Ref("Draco"))
		l.settle()
	}
	l.Clock.Advance(OneDay)
	l.settle()
}

// deal sends every kind of message from one board's empires to another's.
func (l *league) deal() {
	one, two, three := l.Node(1), l.Node(2), l.Node(3)
	fund(two, "Vega")
	two.Do("Vega", game.Propose{To: two.Ref("Orion"), Kind: game.Alliance})
	two.OfferFood("Vega", two.Ref("Draco"))
	two.Do("Vega", game.Broadcast{Node: 1, Text: "Greetings to all."})
	l.settle()
	three.Do("Orion", game.AnswerTreaty{From: three.Ref("Vega"), Accept: true})
	one.Do("Draco", game.AnswerOffer{From: one.Ref("Vega"), ID: one.Empire("Draco").Tenders[0].ID, Accept: true})
	one.Do("Draco", game.Write{To: one.Ref("Lyra"), Text: "Yield, or else."})
	l.settle()
	two.Do("Vega", game.Spy{Target: two.Ref("Draco"), Agents: 100}) // its ally is sent the report
	two.Do("Vega", game.Muster{Attack: game.Attack{Target: two.Ref("Draco"), Forces: game.Forces{Troops: 200}}, Hours: 1})
	two.Do("Lyra", game.Join{Armada: Got(two.Settings()).Board.Armadas[0].ID, Forces: game.Forces{Troops: 100}})
	l.settle()
	l.Clock.Advance(2 * time.Hour)
	two.Do("Vega", game.BreakTreaty{With: two.Ref("Orion")})
	l.settle()
}

// refound has a player of node 2 begin again, and then write and send aid.
func (l *league) refound() {
	s := l.Node(2)
	s.Found("Pavo")
	l.settle()
	s.Do("Pavo", game.Abdicate{})
	l.day()
	s.Settle("Pavo")
	s.Do("Pavo", game.Write{To: s.Ref("Draco"), Text: "I am back."})
	s.Do("Pavo", game.Aid{To: s.Ref("Orion"), Goods: game.Goods{Food: 10}, Forces: game.Forces{Troops: 5}})
	l.settle()
}

// goBackInTime restores node 3 from a backup, so that it has to be told what it has forgotten.
func (l *league) goBackInTime() {
	s := l.Node(3)
	backup := Got(s.Backup(filepath.Join(l.T.TempDir(), "backup.db")))
	s.Attack("Orion", "Lyra", 50)
	l.settle()
	s.RestoreFrom(backup)
	l.settle()
}

// govern is the work of the sysops and the coordinator.
func (l *league) govern() {
	referee, member := l.Node(1), l.Node(2)
	id := report(member, "Lyra", "Draco")
	Got(member.Moderation().Pass(id, "Please have a word."))
	Got(referee.Moderation().Mute("Orion", 3))
	Got(referee.AnnounceToLeague("Welcome to the second season."))
	Got(referee.ForbidScripts(true))
	Got(referee.Extend(20))
	Got(referee.Disqualify(galaxy.Case{Node: 3, Empire: "Orion"}))
	Got(referee.Disqualify(galaxy.Case{Node: 2, Empire: "Lyra", Season: 1}))
	Got(referee.Disqualify(galaxy.Case{Node: 3}))
	Got(referee.Pardon(galaxy.Case{Node: 3}))
	referee.Must(referee.NameDeputy(2))
	member.Must(member.Edit("Lyra", galaxy.Edit{Change: func(e *game.Empire) (string, error) {
		e.Food += 500
		return "food", nil
	}}))
	Got(referee.Pause(Got(referee.Settings()).Today + 2))
	l.settle()
	for range 3 { // through the pause, and a day of play
		l.day()
	}
}

// stopAfterTheClose leaves a night waiting for node 2's report, orders given for the next, and mail in flight both ways.
func (l *league) stopAfterTheClose() {
	rulers := []string{"Draco", "Vega"}
	for i, name := range rulers {
		leaveOrders(l.Node(i+1), name)
	}
	l.settle()
	l.Clock.Advance(OneDay - l.Clock.Now().Sub(l.Clock.Now().Truncate(OneDay)) + 10*time.Minute)
	l.carry(l.Node(3))
	for i, name := range rulers {
		s, other := l.Node(i+1), 2-i
		s.Maint()
		speakUp(s, name)
		leaveOrders(s, name)
		s.Attack(name, rulers[other-1], 100)
		s.Do(name, game.Write{To: s.Ref(rulers[other-1]), Text: lastLetter})
		Got(s.Moderation().Write(other, lastLetter))
		s.Maint()
		for _, packet := range s.TakeOutbox() {
			l.mail.Packets = append(l.mail.Packets, frozenPacket{Bytes: packet, InFlight: Got(sealed.Peek(packet)).Dest == other})
		}
	}
}

// refuseAStranger has a board ask to join with an invitation that has been withdrawn.
func (l *league) refuseAStranger() {
	s := l.install()
	s.Must(s.Join(Got(sealed.ParseInvitation(l.mail.Invitation))))
	l.Node(1).Must(l.Node(1).Refuse("Board 4", "The league is full."))
	l.settle()
}
