package frozen

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/galaxy/accounts"
	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/gal"
	"galacticdynasty/gd/ibbs/sealed"
)

func TestGamesOfEveryReleaseOpenWholeAndPlayOn(t *testing.T) {
	t.Parallel()
	names := named(t, ".db")
	if len(names) < 7 {
		t.Fatalf("some frozen games are missing: %v", names)
	}
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			s, frozen := thaw(t, name)
			Equal(t, "lost", lacks(tree(frozen.Contents), tree(contents(s)), ""), "")
			Equal(t, "damaged records", fmt.Sprint(Got(s.DamagedRecords())), "[]")
			if frozen.Secrets != nil {
				signIn(s, *frozen.Secrets)
			}
			ruler := cmp.Or(frozen.Ruler, "Vega")
			before := s.Empire(ruler).Empire
			if matter := before.Council.Matter; matter != nil {
				s.Do(ruler, game.Decide{Matter: matter.ID, Option: matter.Default})
			}

			s.Clock.Advance(OneDay)
			s.Do(ruler, game.EndTurn{})
			Equal(t, "turns played", s.Empire(ruler).TotalTurns, before.TotalTurns+1)
			switch settings := Got(s.Settings()); {
			case s.Config().League.Classic():
				s.Arrive(ResultFor(s, gal.Victory, 1, 0))
				s.MaintWant(galaxy.Summary{Applied: 1})
				Equal(t, "fleets away", len(s.Empire(ruler).Fleets), 0)
			case settings.Rules.Frontier != nil && !settings.Seat.InLeague():
				ordersWereCarriedOut(s, before)
				Mentions(t, "the Gazette", fmt.Sprint(Got(s.Gazette(0))), boast)
			}
		})
	}
}

// signIn comes in by each way that a served caller has.
func signIn(s *Site, with secrets) {
	book := s.Accounts()
	account := Got(book.Named(with.Account))
	Equal(s.T, "whether the password is right", accounts.Hash(account.Password).Matches(with.Password), true)
	Equal(s.T, "the key's account", Got(book.WithKey(with.Fingerprint)).Name, with.Account)
	Equal(s.T, "the browser's account", Got(book.WithBrowser(with.Browser)).Name, with.Account)
	Equal(s.T, "the account's empire", Got(Got(s.Enter(accounts.Caller(account))).View()).Empire.Name, servedEmpire)
	Equal(s.T, "the invited account", Got(book.Create("Latecomer", accounts.Hash(account.Password), with.Code)).Name, "Latecomer")
	guest := Got(book.GuestCaller(Got(book.GuestWithSecret(with.Guest)), guestName))
	Equal(s.T, "the guest's empire", Got(Got(s.Enter(guest)).View()).Empire.Name, guestEmpire)
}

// ordersWereCarriedOut checks that the map has taken all the troops that an empire had ordered there when it was frozen.
func ordersWereCarriedOut(s *Site, frozen *game.Empire) {
	s.T.Helper()
	var ordered int64
	for _, orders := range append(slices.Clone(frozen.Front.Closed), frozen.Front.Tonight) {
		for _, move := range orders.Moves {
			ordered += move.Forces.Troops
		}
	}
	front := s.Empire(frozen.Name).Front
	Equal(s.T, "whether orders were pending", len(frozen.Front.Tonight.Moves) > 0, true)
	Equal(s.T, "orders still pending", len(front.Closed)+len(front.Tonight.Moves), 0)
	Equal(s.T, "troops that the map took", front.Account.Taken.Troops-frozen.Front.Account.Taken.Troops, ordered)
}

func attacksOn(s *Site, empire, by string) int {
	return len(slices.DeleteFunc(s.Battles(empire), func(b *game.Battle) bool { return b.Attacker.Name != by }))
}

// The referee and a member were frozen between a night's close and its result, with mail on its way to each.
func TestLeaguesOfEveryReleaseTakeTheirMailAndCloseTheirNights(t *testing.T) {
	t.Parallel()
	for _, version := range named(t, "-packets.json") {
		t.Run(version, func(t *testing.T) {
			mail := load[frozenMail](t, version+"-packets")
			referee, _ := thaw(t, version+"-coordinator")
			member, _ := thaw(t, version+"-sealed")
			member.Clock = referee.Clock
			l := &Star{T: t, Clock: referee.Clock, Sites: []*Site{referee, member}}
			rulers := []*game.Empire{referee.Empire("Draco").Empire, member.Empire("Vega").Empire}
			closed := Got(member.NightStatus()).Closed
			Equal(t, "the last night resolved", Got(referee.NightStatus()).Resolved, closed-1)

			for i, s := range l.Sites {
				name, enemy := rulers[i].Name, rulers[1-i].Name
				attacks, waiting := attacksOn(s, name, enemy), 0
				for _, p := range mail.Packets {
					if p.InFlight && Got(sealed.Peek(p.Bytes)).Dest == i+1 {
						s.Drop(p.Bytes)
						waiting++
					}
				}
				s.MaintWant(galaxy.Summary{Applied: waiting})
				Equal(t, name+"'s letters", s.Told(name, lastLetter), 1)
				Equal(t, "attacks on "+name, attacksOn(s, name, enemy), attacks+1)
				Mentions(t, "the sysop's letters", fmt.Sprint(Got(s.Moderation().Letters())), lastLetter)
			}
			l.Settle()
			Equal(t, "the member's last night", Got(member.NightStatus()).Resolved, closed)

			// The third board was not frozen, so the next night waits out its grace.
			for _, wait := range []time.Duration{OneDay, 19 * time.Hour} {
				l.Clock.Advance(wait)
				l.Settle()
			}
			for i, s := range l.Sites {
				status := Got(s.NightStatus())
				Equal(t, "the last night", status.Resolved, closed+1)
				Equal(t, "disputes", len(status.Disputes), 0)
				Equal(t, "fleets away", len(s.Empire(rulers[i].Name).Fleets), 0)
				Equal(t, "whether an event was skipped", strings.Contains(s.Logged.String(), "skipped"), false)
				ordersWereCarriedOut(s, rulers[i])
				Got(s.Audit())
			}
			Equal(t, "the member's map", mapOf(member), mapOf(referee))

			late := NewSiteWithoutBackups(t, l.Clock, SealedTOML(4))
			late.Must(late.Join(Got(sealed.ParseInvitation(mail.Invitation))))
			referee.Drop(late.TakeOutbox()...)
			referee.Maint()
			Equal(t, "the roster once the open invitation is taken up", referee.Nodes(), "[1 2 3 4]")
		})
	}
}
