package sealedleague_test

import (
	"bytes"
	"fmt"
	"os"
	"testing"
	"time"

	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/galaxy/engine"
	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/galaxy/intake"
	"galacticdynasty/gd/galaxy/sealedleague"
	"galacticdynasty/gd/galaxy/wire"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/gal"
	"galacticdynasty/gd/ibbs/sealed"
)

func TestSealedBadPacketsChangeNothing(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 3)
	one, two, three := l.Node(1), l.Node(2), l.Node(3)
	two.Attack("Empire 2", "Empire 3", 500)
	genuine := two.TakeOutbox()[0]
	opened := Got(sealed.Inspect(genuine))
	flip := func(at int) []byte {
		altered := bytes.Clone(genuine)
		altered[at] ^= 1
		return altered
	}
	early := opened
	early.Season++
	for _, c := range []struct {
		at     *Site
		packet []byte
		reason string
	}{
		{three, flip(len(genuine) - 70), "signature does not match"},
		{one, flip(len(genuine) - 70), "signature does not match"}, // a hub does not pass it on
		{three, Got(opened.Seal(one.PrivateKey())), "signature does not match"},
		{three, Got(opened.Seal(sealed.NewKey())), "signature does not match"},
		{two, flip(12), "signature does not match"}, // readdressed
		{three, Got(early.Seal(two.PrivateKey())), "from season 2"},
	} {
		c.at.Drop(c.packet)
		c.at.MaintWant(galaxy.Summary{SetAside: 1})
		Mentions(t, "the reason", c.at.LastAside(), c.reason)
		Equal(t, "packets in reply", len(c.at.TakeOutbox()), 0)
	}
	three.Drop(Got(gal.Packet{Version: gal.V9, League: TestLeague, Dest: 3, From: 1, Type: gal.Reset}.Encode()))
	three.MaintWant(galaxy.Summary{Ignored: 1})
	Mentions(t, "the log", three.Logged.String(), "another packet version")
	Equal(t, "battles", len(three.Battles("Empire 3")), 0)

	three.Drop(genuine)
	three.MaintWant(galaxy.Summary{Applied: 1, Ignored: 1})
	three.Drop(genuine)
	three.MaintWant(galaxy.Summary{Duplicates: 1, Ignored: 1})
	Equal(t, "battles", len(three.Battles("Empire 3")), 1)
}

// craft has one board send another events of the test's own.
func craft(from, to *Site, p sealed.Packet) {
	from.Must(from.Engine().Update(func(t *engine.Tx) error {
		packet, err := sealedleague.Seal(t, Got(to.Membership()).Node, p)
		to.Drop(packet)
		return err
	}))
}

func TestSealedMemberCannotGiveOrdersOrSpeakForOthers(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 3)
	two, three := l.Node(2), l.Node(3)
	charter := sealed.Charter{League: TestLeague, Season: 9, Version: 1,
		Members: []sealed.Member{{Node: 1, Key: two.PrivateKey().Public()}}}
	lie := Got(wire.StreamOf([]game.Standing{{Ref: game.Ref{ID: 1, Name: "Impostor"}}}))
	lie.About = 1
	letter := map[string]any{ // written out, since wire would drop the false node
		"from": game.Ref{Node: 1, ID: 1, Name: "Evil\x1b[2J"}, "to": game.Ref{Name: "Empire 3"},
		"letter": game.Letter{Text: "Trust me"},
	}
	craft(two, three, sealed.Packet{Streams: []sealed.Stream{lie}, Events: []sealed.Event{
		{ID: sealed.ID{Epoch: 5, Seq: 1}, Kind: sealed.KindCharter, Body: Got(charter.Sign(two.PrivateKey()))},
		{ID: sealed.ID{Epoch: 5, Seq: 2}, Body: Got(sealed.Marshal(map[int]any{1: letter}))},
	}})
	l.Settle()
	Equal(t, "season", Got(three.Settings()).Season, 1)
	Equal(t, "the letter's sender", three.Notices("Empire 3")[0].From, game.Ref{Node: 2, ID: 1, Name: "Evil"})
	l.AtRest()
}

func TestSealedSkipsWhatALaterVersionAdds(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 2)
	one, two := l.Node(1), l.Node(2)
	type fields = map[string]any
	body := func(m fields) []byte { return Got(sealed.Marshal(map[int]any{1: m, 9: "new"})) }
	craft(one, two, sealed.Packet{Other: []sealed.Record{{Type: 99, Body: []byte("?")}}, Events: []sealed.Event{
		{ID: sealed.ID{Epoch: 5, Seq: 1}, Kind: 77},
		{ID: sealed.ID{Epoch: 5, Seq: 2}, Question: true, Body: body(fields{"wormhole": fields{"size": 3}})},
		{ID: sealed.ID{Epoch: 5, Seq: 3}, Body: body(fields{"to": fields{"name": "Empire 2"},
			"letter": fields{"text": "Hi", "font": "gothic"}})},
	}})
	two.MaintWant(galaxy.Summary{Applied: 1})
	Equal(t, "letters", two.Told("Empire 2", "Hi"), 1)
	reply := Got(sealed.Inspect(two.TakeOutbox()[0]))
	Equal(t, "acknowledged", fmt.Sprint(reply.Acks[0].Seen), "[{{} 1 3}]")
	if e := reply.Events[0]; e.Answers.Seq != 2 || len(e.Body) != 0 {
		t.Errorf("the unknown question is answered with %+v", e)
	}

	// The same from the newer board's side: its fleet comes home whole.
	one.Attack("Empire 1", "Empire 2", 400)
	asked := Got(sealed.Inspect(one.TakeOutbox()[0])).Events[0]
	craft(two, one, sealed.Packet{Events: []sealed.Event{{ID: sealed.ID{Epoch: 6, Seq: 1}, Answers: asked.ID}}})
	one.Maint()
	Equal(t, "troops at home", one.Empire("Empire 1").Troops, StartingTroops)
}

func TestSealedJoinTakesTwoExchanges(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 2)
	l.Clock.Advance(OneDay)
	one, late := l.Node(1), l.Install()
	late.Rewrite("[game]\n", "[game]\nrules = 'classic'\n")
	late.Must(late.Reset())
	late.Found("Old Power")
	l.Clock.Advance(3 * OneDay)
	late.Must(late.Join(l.Invite(galaxy.Invite{Name: "Third"})))
	for range 2 {
		one.Drop(late.TakeOutbox()...)
		one.Maint()
		for _, h := range l.PickUp(1) {
			l.Node(h.To).Drop(h.Packet)
		}
		late.Maint()
	}
	Equal(t, "the table, with no word from board 2", late.FullTable(), one.FullTable())
	Equal(t, "rules", Got(late.Settings()).Rules.Name, game.DynastyName)
	Equal(t, "its name in the league", Got(late.Boards())[2].Name, "Third")
	Equal(t, "its own hall of fame", Got(late.HallOfFame())[0].Empire, "Old Power")
	Equal(t, "the key's mode", Got(os.Stat(sealedleague.KeyFile(late.Config(), Got(late.Membership()).Key))).Mode(), 0o600)
}

func TestSealedInvitationIsForOneBoardAndALimitedTime(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 1)
	one, two := l.Node(1), l.Install()
	inv := l.Invite(galaxy.Invite{Name: "Board 2", Life: OneDay})
	two.Must(two.Join(inv))
	request := two.TakeOutbox()
	l.Clock.Advance(2 * OneDay)
	FailsWith(t, two.Join(inv), "expired")
	one.Drop(request...)
	l.Settle()
	FailsWith(t, Got(two.Membership()).Trouble, "refused this board: the invitation expired on 2030-01-16")
	Equal(t, "state", Got(one.Invitations())[0].State, "refused")
	one.Must(one.Admit("board 2"))
	l.Settle()
	Equal(t, "admitted after all", Got(two.Membership()).Admitted, true)

	ask := func(inv sealed.Invitation) *Site {
		other := NewSite(t, l.Clock, SealedTOML(9))
		inv.Expires = l.Clock.Now().Unix()
		other.Must(other.Join(inv))
		one.Drop(other.TakeOutbox()...)
		one.MaintWant(galaxy.Summary{SetAside: 1})
		other.Drop(one.TakeOutbox()...)
		other.Maint()
		return other
	}
	FailsWith(t, Got(ask(inv).Membership()).Trouble, "the invitation has been used")
	withdrawn := l.Invite(galaxy.Invite{Name: "Board 3"})
	one.Must(one.Refuse("3", "we are full"))
	FailsWith(t, Got(ask(withdrawn).Membership()).Trouble, "we are full")
	withdrawn.Secret = sealed.NewSecret()
	Equal(t, "a guess gets no answer", Got(ask(withdrawn).Membership()).Waiting, true)
	Equal(t, "boards", len(Got(one.Boards())), 2)
}

func TestSealedLostRequestAndLostWelcomeAreRepeated(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 1)
	two := l.Install()
	two.Must(two.Join(l.Invite(galaxy.Invite{Name: "Board 2"})))
	two.TakeOutbox()
	l.Clock.Advance(sealed.FirstWait)
	two.Maint()
	l.Node(1).Drop(two.TakeOutbox()...)
	l.Settle(2)
	Equal(t, "waiting", Got(two.Membership()).Waiting, true)
	l.Later()
	Equal(t, "admitted", Got(two.Membership()).Admitted, true)
	l.AtRest()
}

func TestSealedLostKeysAreReplaced(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 3)
	one, two, three := l.Node(1), l.Node(2), l.Node(3)
	stolen := two.PrivateKey()
	loseKey := func(s *Site, cure string) {
		s.Must(os.RemoveAll(s.KeyDir()))
		s.Rewrite("", "")
		_, err := s.Maintain(nil)
		FailsWith(t, err, cure)
	}
	loseKey(two, "invite --replace")
	out := two.Do("Empire 2", game.Attack{Target: two.Ref("Empire 3"), Forces: game.Forces{Troops: 300}})
	Equal(t, "the player hears of the delay", out.Delayed, true)
	three.Do("Empire 3", game.Write{To: three.Ref("Empire 2"), Text: "Still there?"})
	two.Must(two.Join(l.Invite(galaxy.Invite{Name: "Board 2", Replace: true})))
	l.Settle()
	l.Later()
	Equal(t, "battles", len(two.Battles("Empire 2")), 1)
	Equal(t, "letters", two.Told("Empire 2", "Still there?"), 1)
	three.Drop(Got(sealed.Packet{Frame: sealed.Frame{League: TestLeague, From: 2, Dest: 3, Season: 1}}.Seal(stolen)))
	three.MaintWant(galaxy.Summary{SetAside: 1})

	loseKey(one, "gd league rekey")
	line := Got(sealed.ParseInvitation(Got(one.Rekey())))
	one.Do("Empire 1", game.Write{To: one.Ref("Empire 2"), Text: "New key"})
	l.Settle()
	Equal(t, "letters before the sysop trusts the key", two.Told("Empire 2", "New key"), 0)
	two.Must(two.Join(line))
	three.Must(three.Join(line))
	l.Settle()
	Equal(t, "letters", two.Told("Empire 2", "New key"), 1)
	l.Later()
	l.AtRest()
}

func TestSealedRemovedBoardCanLeaveOrComeBack(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 3)
	one, two, three := l.Node(1), l.Node(2), l.Node(3)
	two.Attack("Empire 2", "Empire 3", 300)
	two.TakeOutbox()
	one.Must(one.Order(galaxy.Order{Remove: 3}))
	l.Settle(2)
	three.Must(three.Join(l.Invite(galaxy.Invite{Name: "Board 3"})))
	l.Settle(2)
	l.Later() // board 2 never saw the charter without board 3
	Equal(t, "troops at home", two.Empire("Empire 2").Troops+int64(len(three.Battles("Empire 3"))), StartingTroops)
	l.Later()
	l.AtRest()

	three.Attack("Empire 3", "Empire 1", 300)
	three.Must(three.Leave())
	Equal(t, "in a league", Got(three.Settings()).Seat.InLeague(), false)
	Equal(t, "fleets away", len(Got(three.Flights())), 0)
}

func TestClassicLeagueMovesToSealedAtAReset(t *testing.T) {
	t.Parallel()
	l := &Star{T: t, Clock: NewClock()}
	for node := 1; node <= 3; node++ {
		l.Sites = append(l.Sites, NewSite(t, l.Clock, LeagueTOML(gal.V9, node, 3)))
		l.Node(node).Found(fmt.Sprint("Classic ", node))
	}
	Settle(l.Sites...)
	_, err := l.Node(2).CreateLeague(galaxy.Founding{})
	FailsWith(t, err, "only node 1")
	for _, inv := range Got(l.Node(1).CreateLeague(galaxy.Founding{})) {
		l.Node(inv.Node).Must(l.Node(inv.Node).Join(Got(sealed.ParseInvitation(inv.Line))))
	}
	l.Settle()
	for i, s := range l.Sites {
		s.Rewrite("", "") // gd.toml still describes the classic league
		settings := Got(s.Settings())
		Equal(t, "seat", settings.Seat, galaxy.Seat{Format: "sealed", Number: TestLeague, Node: i + 1})
		Equal(t, "rules", fmt.Sprint(settings.Rules.Name, settings.Conflict), "dynasty<nil>")
		Equal(t, "the old empire's score", s.ScoreOf(fmt.Sprint("Classic ", i+1)), -1)
	}
	l.AtRest()

	two := l.Node(2)
	two.Found("Vega")
	two.Must(two.Leave())
	two.Rewrite("", "")
	two.Maint()
	Equal(t, "seat after leaving", Got(two.Settings()).Seat, galaxy.Seat{})
	two.Must(two.Reset())
	Equal(t, "the next season's rules", Got(two.Settings()).Rules.Name, game.DynastyName)
	two.Rewrite("enabled = true", "enabled = false")
	two.Rewrite("enabled = false", "enabled = true")
	Equal(t, "format once the sysop asks for it again", Got(two.Settings()).Seat.Format, gal.V9)
}

// A backlog's signatures are checked ahead, with the roster as the run found it.
func TestSealedBacklogIsJudgedByTheRosterInForce(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 3)
	one, two, three := l.Node(1), l.Node(2), l.Node(3)
	oldKey, serial := two.PrivateKey(), l.Clock.Now().Add(time.Hour).UnixMilli()
	two.Must(two.Join(l.Invite(galaxy.Invite{Name: "Board 2", Replace: true})))
	one.Drop(two.TakeOutbox()...)
	one.Maint()
	for _, h := range l.PickUp(1) {
		if h.To == 3 {
			three.Drop(h.Packet)
		}
	}
	keys := []sealed.PrivateKey{oldKey, two.PrivateKey()}
	for i := range intake.CheckAhead {
		p := sealed.Packet{Frame: sealed.Frame{League: TestLeague, From: 2, Dest: 3, Season: 1, Serial: serial + int64(i)}}
		three.Drop(Got(p.Seal(keys[min(i%50, 1)])))
	}
	three.MaintWant(galaxy.Summary{Applied: 1 + intake.CheckAhead - intake.CheckAhead/50, SetAside: intake.CheckAhead / 50})
}

func TestSealedAnswerThatDoesNotFitBringsTheFleetHome(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 2)
	one, two := l.Node(1), l.Node(2)
	one.Attack("Empire 1", "Empire 2", 500)
	asked := Got(sealed.Inspect(one.TakeOutbox()[0])).Events[0]
	letter := game.Message{To: one.Empire("Empire 1").Ref(), Body: &game.Letter{Text: "No result"}}
	craft(two, one, sealed.Packet{Events: []sealed.Event{{ID: sealed.ID{Epoch: 5, Seq: 1}, Answers: asked.ID,
		Body: Got(wire.BodyOf(letter))}}})
	one.Maint()
	Equal(t, "troops at home", one.Empire("Empire 1").Troops, StartingTroops)
}

// Its signature would not say which board the events are for.
func TestSealedPacketForEveryoneCarriesNoEvents(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 2)
	one, two := l.Node(1), l.Node(2)
	two.Do("Empire 2", game.Write{To: two.Ref("Empire 1"), Text: "For all"})
	p := Got(sealed.Inspect(two.TakeOutbox()[0]))
	p.Dest = sealed.Everyone
	one.Drop(Got(p.Seal(two.PrivateKey())))
	one.MaintWant(galaxy.Summary{Applied: 1})
	Equal(t, "letters", one.Told("Empire 1", "For all"), 0)
}

func TestCharterTellsOfALevelBeforeItsBoardIsHeard(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 2)
	Damage(t, l.Node(2), "UPDATE sealed_peers SET level = 0")
	for node, want := range map[int]bool{1: true, 2: true, 3: false} {
		Equal(t, fmt.Sprint("node ", node, " has upgraded"), Got(l.Node(2).Upgraded(node)), want)
	}
}
