package frozen

import (
	"encoding/hex"
	"os"
	"slices"

	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/galaxy/accounts"
	"galacticdynasty/gd/galaxy/engine"
	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/galaxy/warmap"
	"galacticdynasty/gd/galaxy/wire"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/advisor"
	"galacticdynasty/gd/game/frontier"
	"galacticdynasty/gd/ibbs/gal"
)

// What the tests look for in every release's files.
const (
	servedEmpire = "Cygnus"
	guestName    = "Pilot"
	guestEmpire  = "Carina"
	boast        = "The rim is ours."
	lastLetter   = "This was in the mail."
)

// playTurns has a caller hear the council and the rivals, and follow the advisor.
func playTurns(s *Site, name string) {
	v := s.Visit(name)
	Got(v.TakeTidings())
	s.Must(v.Convene())
	e := Got(v.View()).Empire
	if m := e.Council.Matter; m != nil {
		Got(v.Do(game.Decide{Matter: m.ID, Option: int(e.Day) % len(m.Options)}))
	}
	for _, l := range e.Rivalry.Letters {
		if !l.Read {
			try(s, name, game.ReadLetter{ID: l.ID}, game.AnswerLetter{ID: l.ID, Accept: l.ID%2 == 0})
		}
	}
	for view := Got(v.View()); view.Empire.TurnsLeft > 1; view = Got(v.View()) {
		if advice := advisor.Advise(view.State, view.Empire); advice.Action != nil {
			_, _ = v.Do(advice.Action) // advice may be beyond its means
		}
		Got(v.Do(game.EndTurn{}))
	}
	s.Must(v.Leave())
}

// try allows for refusals: what the rules refuse on one day they allow on another.
func try(s *Site, name string, actions ...game.Action) {
	v := s.Visit(name)
	for _, action := range actions {
		if _, err := v.Do(action); !galaxy.Refused(err) {
			s.Must(err)
		}
	}
	s.Must(v.Leave())
}

// feud has a caller write to a rival, spy on it and fight it.
func feud(s *Site, name string, rival game.Ref) {
	try(s, name, game.Buy{Item: game.Spies, Count: 1}, game.Buy{Item: game.Troops, Count: 30}, game.Deposit{Amount: 500},
		game.Spy{Target: rival}, game.Attack{Target: rival, Forces: game.Forces{Troops: 10}},
		game.Write{To: rival, Text: s.Clock.Now().Format("2 January") + ": à bientôt"})
}

// fund spares the games the weeks that it takes to afford a war.
func fund(s *Site, name string) {
	s.Set(name, func(e *game.Empire) {
		e.Troops, e.Spies, e.Credits, e.Food = max(e.Troops, 3000), max(e.Spies, 200), max(e.Credits, 500_000), max(e.Food, 20_000)
	})
}

// send orders troops to the last system in reach that suits, if there is one.
func send(s *Site, name string, troops int64, suits func(sys frontier.Seen, side frontier.SideID) bool) {
	v := s.Visit(name)
	m := Got(v.Frontier()).Map
	for _, sys := range slices.Backward(m.Systems) {
		if !sys.InReach || !suits(sys, m.Side) {
			continue
		}
		for troops > 0 && v.Order(frontier.Send{System: sys.ID, Forces: game.Forces{Troops: troops}}) != nil {
			troops = troops * 3 / 4 // down to what the empire may send
		}
		break
	}
	s.Must(v.Leave())
}

func free(sys frontier.Seen, _ frontier.SideID) bool    { return sys.Holder == frontier.Nobody }
func ours(sys frontier.Seen, side frontier.SideID) bool { return sys.Holder == side }
func theirs(sys frontier.Seen, side frontier.SideID) bool {
	return !free(sys, side) && !ours(sys, side)
}

// campaign has a caller claim a system, build there, and then besiege a rival.
func campaign(s *Site, name string) {
	fund(s, name)
	v := s.Visit(name)
	m := Got(v.Frontier()).Map
	s.Must(v.MarkNightsSeen(m.Night))
	held := slices.IndexFunc(m.Systems, func(sys frontier.Seen) bool { return ours(sys, m.Side) })
	if held < 0 {
		send(s, name, 400, func(sys frontier.Seen, side frontier.SideID) bool { return free(sys, side) && sys.ID%3 == int(side)%3 })
	} else {
		_ = v.Order(frontier.Build{Plan: &game.WorkPlan{System: m.Systems[held].ID}}) // one may be under way
		_ = v.Order(frontier.Give{Credits: 5000})                                     // or finished
		send(s, name, 1500, theirs)
	}
	s.Must(v.Leave())
}

// leaveOrders gives some for tonight that no rival's move can make void.
func leaveOrders(s *Site, name string) {
	fund(s, name)
	s.Set(name, func(e *game.Empire) { e.Troops += 20_000 }) // its limit must rise above what it has on the map
	send(s, name, 20, func(sys frontier.Seen, _ frontier.SideID) bool { return sys.Ring == frontier.Rim })
	Equal(s.T, name+"'s orders", len(s.Empire(name).Front.Tonight.Moves), 1)
}

func currentMap(s *Site) *frontier.State { return Got(engine.Query(s.Engine(), warmap.Current)) }

func mapOf(s *Site) string { return hex.EncodeToString(wire.Digest(currentMap(s))) }

// atWar reports whether the map has both a siege and a great work.
func atWar(s *Site) bool {
	systems := currentMap(s).Systems
	return slices.ContainsFunc(systems, func(sys frontier.System) bool { return sys.Besieged() }) &&
		slices.ContainsFunc(systems, func(sys frontier.System) bool { return sys.Work != nil })
}

// speakUp leaves a caller's words wherever they can, and a matter before the council.
func speakUp(s *Site, name string) {
	v := s.Visit(name)
	s.Must(v.SetArms("Of "+name, 2))
	s.Must(v.Boast(boast))
	s.Must(v.Convene())
	if Got(v.Frontier()).InLeague {
		s.Must(v.Vote(s.Empire(name).ID))
		s.Must(v.Post("Hold the rim."))
		s.Must(v.Pin(1, "All to the core!"))
	}
}

// report has a caller report the newest letter from a writer, and returns the report's id.
func report(s *Site, reader, writer string) int64 {
	notices := s.Notices(reader)
	letter := slices.IndexFunc(notices, func(n galaxy.StoredNotice) bool { return n.From.Name == writer && n.Kind == game.Mail })
	s.Must(s.Visit(reader).Report(galaxy.Reportable{Letter: notices[letter].ID}))
	return Got(s.Moderation().Reports())[0].ID
}

// serve gives a board a caller with an account, and one from a guest BBS.
func serve(s *Site) *secrets {
	book := s.Accounts()
	with := &secrets{Account: "Wayfarer", Password: "a made-up password", Fingerprint: "SHA256:made-up", Browser: "a made-up token",
		Code: Got(book.Invite()), Guest: Got(book.AddGuest("COMET"))}
	caller := accounts.Caller(Got(book.Create(with.Account, accounts.HashPassword(with.Password), "")))
	s.Must(book.AddKey(caller, with.Fingerprint))
	s.Must(book.AddBrowser(caller, with.Browser))
	s.Must(Got(s.Enter(caller)).Found(servedEmpire))
	s.Must(Got(s.Enter(Got(book.GuestCaller("COMET", guestName)))).Found(guestEmpire))
	return with
}

func playClassic(f freezer) {
	s := LeagueSite(f.t, gal.V9, 2)
	s.Found("Vega")
	s.Found("Lyra")
	for range 4 {
		s.Clock.Advance(OneDay)
		for _, pair := range [][2]string{{"Vega", "Lyra"}, {"Lyra", "Vega"}} {
			playTurns(s, pair[0])
			feud(s, pair[0], game.Ref{Name: pair[1]})
		}
		s.Maint()
	}
	s.Arrive(ScoreFrom(s, 3, "Draco", 49), ScoreFrom(s, 9, "Stranger", 1),
		With(s.From(3, gal.Message, "Draco", "Vega"), func(p *gal.Packet) { p.Message = "Yield." }),
		With(ScoreFrom(s, 3, "Outsider", 1), func(p *gal.Packet) { p.League++ }))
	s.Maint()
	Got(s.Moderation().MuteAuthor(report(s, "Vega", "Draco")))

	// With the outbox gone, the armada's packet stays in the database.
	s.Must(os.RemoveAll(s.Path("out")))
	s.Must(os.WriteFile(s.Path("out"), nil, 0o666))
	s.Launch("Vega", 3, "Draco", 5)
	f.game("classic", s, frozenGame{})
}

// playLoneDynasty plays one season to its end, and the next until it is at war.
func playLoneDynasty(f freezer) {
	s := NewSiteWithoutBackups(f.t, NewClock(),
		"[bbs]\nname = 'Lone'\ntime_zone = 'UTC'\n[game]\nseason_days = 14\nturns_in_protection = 0\n")
	s.Must(s.Reset())
	day := func() {
		for _, pair := range [][2]string{{"Vega", "Lyra"}, {"Lyra", "Vega"}} {
			if Got(s.Settings()).Hold.Holds() {
				break
			}
			playTurns(s, pair[0])
			campaign(s, pair[0])
			feud(s, pair[0], game.Ref{Name: pair[1]})
		}
		s.Clock.Advance(OneDay)
		s.Maint()
	}
	for _, name := range []string{"Vega", "Lyra", "Mensa"} {
		s.Found(name)
	}
	s.Do("Vega", game.Write{To: game.Ref{Name: "Mensa"}, Text: "Kept for your next empire."})
	first := Got(s.Settings()).Season
	until(s, "a new season", func() bool { return opened(s, first+1) }, day)

	for _, name := range []string{"Vega", "Lyra", "Norma"} {
		s.Found(name)
	}
	day()
	oldAge := Got(s.Settings()).Rules.Court.OldAge
	s.Set("Vega", func(e *game.Empire) { e.Ruler.Age = oldAge })
	s.Do("Vega", game.NameHeir{})
	s.Do("Vega", game.Retire{})
	until(s, "a siege, a work and a rival's letter", func() bool { return atWar(s) && len(s.Empire("Vega").Rivalry.Letters) > 0 }, day)
	s.Do("Norma", game.Abdicate{})
	s.Must(s.Announce("The board is down on Sunday."))
	Got(s.Moderation().MuteAuthor(report(s, "Vega", "Lyra")))
	Got(s.Moderation().Ban("Ruler of Mensa", true))
	speakUp(s, "Vega")
	leaveOrders(s, "Vega")
	f.game("dynasty", s, frozenGame{Secrets: serve(s)})
}

func opened(s *Site, season int64) bool {
	settings := Got(s.Settings())
	return settings.Season == season && !settings.Hold.Holds()
}

func until(s *Site, what string, reached func() bool, day func()) {
	s.T.Helper()
	for days := 0; !reached(); days++ {
		if days == 25 {
			s.T.Fatalf("play did not lead to %s; freeze again, or change the play", what)
		}
		day()
	}
}
