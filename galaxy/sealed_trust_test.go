package galaxy

import (
	"bytes"
	"fmt"
	"os"
	"testing"
	"time"

	"galacticdynasty/gd/galaxy/wire"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/gal"
	"galacticdynasty/gd/ibbs/sealed"
)

func TestSealedBadPacketsChangeNothing(t *testing.T) {
	t.Parallel()
	l := newStar(t, 3)
	one, two, three := l.node(1), l.node(2), l.node(3)
	two.attack("Empire 2", "Empire 3", 500)
	genuine := two.takeOutbox()[0]
	opened := got(sealed.Inspect(genuine))
	flip := func(at int) []byte {
		altered := bytes.Clone(genuine)
		altered[at] ^= 1
		return altered
	}
	early := opened
	early.Season++
	for _, c := range []struct {
		at     *site
		packet []byte
		reason string
	}{
		{three, flip(len(genuine) - 70), "signature does not match"},
		{one, flip(len(genuine) - 70), "signature does not match"}, // a hub does not pass it on
		{three, got(opened.Seal(one.privateKey())), "signature does not match"},
		{three, got(opened.Seal(sealed.NewKey())), "signature does not match"},
		{two, flip(12), "signature does not match"}, // readdressed
		{three, got(early.Seal(two.privateKey())), "from season 2"},
	} {
		c.at.drop(c.packet)
		c.at.maintWant(Summary{SetAside: 1})
		mentions(t, "the reason", c.at.lastAside(), c.reason)
		equal(t, "packets in reply", len(c.at.takeOutbox()), 0)
	}
	three.drop(got(gal.Packet{Version: gal.V9, League: testLeague, Dest: 3, From: 1, Type: gal.Reset}.Encode()))
	three.maintWant(Summary{Ignored: 1})
	mentions(t, "the log", three.logged.String(), "another packet version")
	equal(t, "battles", len(three.battles("Empire 3")), 0)

	three.drop(genuine)
	three.maintWant(Summary{Applied: 1, Ignored: 1})
	three.drop(genuine)
	three.maintWant(Summary{Duplicates: 1, Ignored: 1})
	equal(t, "battles", len(three.battles("Empire 3")), 1)
}

// craft has one board send another events of the test's own.
func craft(from, to *site, p sealed.Packet) {
	from.must(from.update(func(t *tx) error {
		packet, err := sealedOf(t).seal(got(to.Membership()).Node, p)
		to.drop(packet)
		return err
	}))
}

func TestSealedMemberCannotGiveOrdersOrSpeakForOthers(t *testing.T) {
	t.Parallel()
	l := newStar(t, 3)
	two, three := l.node(2), l.node(3)
	charter := sealed.Charter{League: testLeague, Season: 9, Version: 1, Members: []sealed.Member{{Node: 1, Key: two.privateKey().Public()}}}
	lie := got(wire.StreamOf([]game.Standing{{Ref: game.Ref{ID: 1, Name: "Impostor"}}}))
	lie.About = 1
	letter := game.Message{From: game.Ref{Node: 1, ID: 1, Name: "Evil\x1b[2J"}, To: game.Ref{Name: "Empire 3"}, Letter: &game.Letter{Text: "Trust me"}}
	craft(two, three, sealed.Packet{Streams: []sealed.Stream{lie}, Events: []sealed.Event{
		{ID: sealed.ID{Epoch: 5, Seq: 1}, Kind: sealed.KindCharter, Body: got(charter.Sign(two.privateKey()))},
		{ID: sealed.ID{Epoch: 5, Seq: 2}, Body: got(sealed.Marshal(map[int]game.Message{1: letter}))},
	}})
	l.settle()
	equal(t, "season", got(three.Settings()).Season, 1)
	equal(t, "the letter's sender", three.notices("Empire 3")[0].From, game.Ref{Node: 2, ID: 1, Name: "Evil"})
	l.atRest()
}

func TestSealedSkipsWhatALaterVersionAdds(t *testing.T) {
	t.Parallel()
	l := newStar(t, 2)
	one, two := l.node(1), l.node(2)
	type fields = map[string]any
	body := func(m fields) []byte { return got(sealed.Marshal(map[int]any{1: m, 9: "new"})) }
	craft(one, two, sealed.Packet{Other: []sealed.Record{{Type: 99, Body: []byte("?")}}, Events: []sealed.Event{
		{ID: sealed.ID{Epoch: 5, Seq: 1}, Kind: 77},
		{ID: sealed.ID{Epoch: 5, Seq: 2}, Question: true, Body: body(fields{"wormhole": fields{"size": 3}})},
		{ID: sealed.ID{Epoch: 5, Seq: 3}, Body: body(fields{"to": fields{"name": "Empire 2"}, "letter": fields{"text": "Hi", "font": "gothic"}})},
	}})
	two.maintWant(Summary{Applied: 1})
	equal(t, "letters", two.told("Empire 2", "Hi"), 1)
	reply := got(sealed.Inspect(two.takeOutbox()[0]))
	equal(t, "acknowledged", fmt.Sprint(reply.Acks[0].Seen), "[{{} 1 3}]")
	if e := reply.Events[0]; e.Answers.Seq != 2 || len(e.Body) != 0 {
		t.Errorf("the unknown question is answered with %+v", e)
	}

	// The same from the newer board's side: its fleet comes home whole.
	one.attack("Empire 1", "Empire 2", 400)
	asked := got(sealed.Inspect(one.takeOutbox()[0])).Events[0]
	craft(two, one, sealed.Packet{Events: []sealed.Event{{ID: sealed.ID{Epoch: 6, Seq: 1}, Answers: asked.ID}}})
	one.maint()
	equal(t, "troops at home", one.empire("Empire 1").Troops, startingTroops)
}

func TestSealedJoinTakesTwoExchanges(t *testing.T) {
	t.Parallel()
	l := newStar(t, 2)
	l.clock.advance(oneDay)
	one, late := l.node(1), l.install()
	late.rewrite("[game]\n", "[game]\nrules = 'classic'\n")
	late.must(late.Reset())
	late.found("Old Power")
	late.must(late.Join(l.invite(Invite{Name: "Third"})))
	for range 2 {
		one.drop(late.takeOutbox()...)
		one.maint()
		for _, h := range l.pickUp(1) {
			l.node(h.to).drop(h.packet)
		}
		late.maint()
	}
	equal(t, "the table, with no word from board 2", late.fullTable(), one.fullTable())
	equal(t, "rules", got(late.Settings()).Rules.Name, game.DynastyName)
	equal(t, "its name in the league", got(late.Boards())[2].Name, "Third")
	equal(t, "its own hall of fame", got(late.HallOfFame())[0].Empire, "Old Power")
	equal(t, "the key's mode", got(os.Stat(keyFile(late.config, got(late.Membership()).Key))).Mode(), 0o600)
}

func TestSealedInvitationIsForOneBoardAndALimitedTime(t *testing.T) {
	t.Parallel()
	l := newStar(t, 1)
	one, two := l.node(1), l.install()
	inv := l.invite(Invite{Name: "Board 2", Life: oneDay})
	two.must(two.Join(inv))
	request := two.takeOutbox()
	l.clock.advance(2 * oneDay)
	failsWith(t, two.Join(inv), "expired")
	one.drop(request...)
	l.settle()
	failsWith(t, got(two.Membership()).Trouble, "refused this board: the invitation expired on 2030-01-16")
	equal(t, "state", got(one.Invitations())[0].State, "refused")
	one.must(one.Admit("board 2"))
	l.settle()
	equal(t, "admitted after all", got(two.Membership()).Admitted, true)

	ask := func(inv sealed.Invitation) *site {
		other := newSite(t, l.clock, sealedTOML(9))
		inv.Expires = l.clock.now().Unix()
		other.must(other.Join(inv))
		one.drop(other.takeOutbox()...)
		one.maintWant(Summary{SetAside: 1})
		other.drop(one.takeOutbox()...)
		other.maint()
		return other
	}
	failsWith(t, got(ask(inv).Membership()).Trouble, "the invitation has been used")
	withdrawn := l.invite(Invite{Name: "Board 3"})
	one.must(one.Refuse("3", "we are full"))
	failsWith(t, got(ask(withdrawn).Membership()).Trouble, "we are full")
	withdrawn.Secret = sealed.NewSecret()
	equal(t, "a guess gets no answer", got(ask(withdrawn).Membership()).Waiting, true)
	equal(t, "boards", len(got(one.Boards())), 2)
}

func TestSealedLostRequestAndLostWelcomeAreRepeated(t *testing.T) {
	t.Parallel()
	l := newStar(t, 1)
	two := l.install()
	two.must(two.Join(l.invite(Invite{Name: "Board 2"})))
	two.takeOutbox()
	l.clock.advance(sealed.FirstWait)
	two.maint()
	l.node(1).drop(two.takeOutbox()...)
	l.settle(2)
	equal(t, "waiting", got(two.Membership()).Waiting, true)
	l.later()
	equal(t, "admitted", got(two.Membership()).Admitted, true)
	l.atRest()
}

func TestSealedLostKeysAreReplaced(t *testing.T) {
	t.Parallel()
	l := newStar(t, 3)
	one, two, three := l.node(1), l.node(2), l.node(3)
	stolen := two.privateKey()
	loseKey := func(s *site, cure string) {
		s.must(os.RemoveAll(s.KeyDir()))
		s.rewrite("", "")
		_, err := s.Maintain(nil)
		failsWith(t, err, cure)
	}
	loseKey(two, "invite --replace")
	out := two.do("Empire 2", game.Attack{Target: two.ref("Empire 3"), Forces: game.Forces{Troops: 300}})
	equal(t, "the player hears of the delay", out.Delayed, true)
	three.do("Empire 3", game.Write{To: three.ref("Empire 2"), Text: "Still there?"})
	two.must(two.Join(l.invite(Invite{Name: "Board 2", Replace: true})))
	l.settle()
	l.later()
	equal(t, "battles", len(two.battles("Empire 2")), 1)
	equal(t, "letters", two.told("Empire 2", "Still there?"), 1)
	three.drop(got(sealed.Packet{Frame: sealed.Frame{League: testLeague, From: 2, Dest: 3, Season: 1}}.Seal(stolen)))
	three.maintWant(Summary{SetAside: 1})

	loseKey(one, "gd league rekey")
	line := got(sealed.ParseInvitation(got(one.Rekey())))
	one.do("Empire 1", game.Write{To: one.ref("Empire 2"), Text: "New key"})
	l.settle()
	equal(t, "letters before the sysop trusts the key", two.told("Empire 2", "New key"), 0)
	two.must(two.Join(line))
	three.must(three.Join(line))
	l.settle()
	equal(t, "letters", two.told("Empire 2", "New key"), 1)
	l.later()
	l.atRest()
}

func TestSealedRemovedBoardCanLeaveOrComeBack(t *testing.T) {
	t.Parallel()
	l := newStar(t, 3)
	one, two, three := l.node(1), l.node(2), l.node(3)
	two.attack("Empire 2", "Empire 3", 300)
	two.takeOutbox()
	one.must(one.Order(Order{Remove: 3}))
	l.settle(2)
	three.must(three.Join(l.invite(Invite{Name: "Board 3"})))
	l.settle(2)
	l.later() // board 2 never saw the charter without board 3
	equal(t, "troops at home", two.empire("Empire 2").Troops+int64(len(three.battles("Empire 3"))), startingTroops)
	l.later()
	l.atRest()

	three.attack("Empire 3", "Empire 1", 300)
	three.must(three.Leave())
	equal(t, "in a league", got(three.Settings()).Seat.InLeague(), false)
	equal(t, "fleets away", len(got(three.Flights())), 0)
}

func TestClassicLeagueMovesToSealedAtAReset(t *testing.T) {
	t.Parallel()
	l := &star{t: t, clock: newClock()}
	for node := 1; node <= 3; node++ {
		l.sites = append(l.sites, newSite(t, l.clock, leagueTOML(gal.V9, node, 3)))
		l.node(node).found(fmt.Sprint("Classic ", node))
	}
	settle(l.sites...)
	_, err := l.node(2).CreateLeague(Founding{})
	failsWith(t, err, "only node 1")
	for _, inv := range got(l.node(1).CreateLeague(Founding{})) {
		l.node(inv.Node).must(l.node(inv.Node).Join(got(sealed.ParseInvitation(inv.Line))))
	}
	l.settle()
	for i, s := range l.sites {
		s.rewrite("", "") // gd.toml still describes the classic league
		settings := got(s.Settings())
		equal(t, "seat", settings.Seat, Seat{"sealed", testLeague, i + 1})
		equal(t, "rules", fmt.Sprint(settings.Rules.Name, settings.Conflict), "dynasty<nil>")
		equal(t, "the old empire's score", s.scoreOf(fmt.Sprint("Classic ", i+1)), -1)
	}
	l.atRest()
}

// A backlog's signatures are checked ahead, with the roster as the run found it.
func TestSealedBacklogIsJudgedByTheRosterInForce(t *testing.T) {
	t.Parallel()
	l := newStar(t, 3)
	one, two, three := l.node(1), l.node(2), l.node(3)
	oldKey, serial := two.privateKey(), l.clock.now().Add(time.Hour).UnixMilli()
	two.must(two.Join(l.invite(Invite{Name: "Board 2", Replace: true})))
	one.drop(two.takeOutbox()...)
	one.maint()
	for _, h := range l.pickUp(1) {
		if h.to == 3 {
			three.drop(h.packet)
		}
	}
	keys := []sealed.PrivateKey{oldKey, two.privateKey()}
	for i := range vetAhead {
		p := sealed.Packet{Frame: sealed.Frame{League: testLeague, From: 2, Dest: 3, Season: 1, Serial: serial + int64(i)}}
		three.drop(got(p.Seal(keys[min(i%50, 1)])))
	}
	three.maintWant(Summary{Applied: 1 + vetAhead - vetAhead/50, SetAside: vetAhead / 50})
}

func TestSealedAnswerThatDoesNotFitBringsTheFleetHome(t *testing.T) {
	t.Parallel()
	l := newStar(t, 2)
	one, two := l.node(1), l.node(2)
	one.attack("Empire 1", "Empire 2", 500)
	asked := got(sealed.Inspect(one.takeOutbox()[0])).Events[0]
	letter := game.Message{To: one.empire("Empire 1").Ref(), Letter: &game.Letter{Text: "No result"}}
	craft(two, one, sealed.Packet{Events: []sealed.Event{{ID: sealed.ID{Epoch: 5, Seq: 1}, Answers: asked.ID, Body: got(wire.BodyOf(letter))}}})
	one.maint()
	equal(t, "troops at home", one.empire("Empire 1").Troops, startingTroops)
}

// Its signature would not say which board the events are for.
func TestSealedPacketForEveryoneCarriesNoEvents(t *testing.T) {
	t.Parallel()
	l := newStar(t, 2)
	one, two := l.node(1), l.node(2)
	two.do("Empire 2", game.Write{To: two.ref("Empire 1"), Text: "For all"})
	p := got(sealed.Inspect(two.takeOutbox()[0]))
	p.Dest = sealed.Everyone
	one.drop(got(p.Seal(two.privateKey())))
	one.maintWant(Summary{Applied: 1})
	equal(t, "letters", one.told("Empire 1", "For all"), 0)
}
