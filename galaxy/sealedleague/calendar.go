package sealedleague

import (
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/wire"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
	"galacticdynasty/gd/ibbs/sealed"
)

// This file has the league's calendar: how the coordinator writes and changes it, and how a board follows it.

// worthResuming is how much of a day must be left for play to resume on it, so that every board can hear in time.
const worthResuming = 6 * time.Hour

// ownZone spells out the zone of this board's gd.toml or machine.
func (s *format) ownZone() game.Zone {
	bbs := s.Engine.Config.BBS
	s.Game.League.FiledZone = bbs.NamedZone()
	return game.ZoneOf(bbs.ZoneLabel(s.Now), bbs.TimeZone, s.Now)
}

// stampCalendar gives terms a calendar if they have none: in a new league, or one whose
// coordinator has been upgraded. A season in progress keeps its way of counting computers.
func (s *format) stampCalendar(terms *wire.Terms, founding bool) {
	if terms.Calendar != nil {
		return
	}
	cfg := s.Engine.Config
	terms.Calendar = &wire.Calendar{Zone: s.ownZone(), Computers: engine.OwnComputers(cfg), NightDays: cfg.League.Night()}
	if founding {
		terms.Calendar.Computers = engine.LeagueComputers(cfg)
	}
}

// nextCalendar dates the coming season, and takes its settings from gd.toml. A season that
// has run its course is followed by the gap, and one that is cut short is not.
func (s *format) nextCalendar(terms *wire.Terms) error {
	cfg, today := s.Engine.Config, game.DayOf(s.Now)
	s.stampCalendar(terms, false)
	next := wire.Calendar{Zone: terms.Calendar.Zone, Computers: engine.LeagueComputers(cfg), NightDays: cfg.League.Night()}
	if zone, err := time.LoadLocation(next.Zone.Name); err == nil && strings.Contains(next.Zone.Name, "/") {
		next.Zone = game.ZoneOf(next.Zone.Name, zone, s.Now) // laws change, and the list runs out
	}
	gap := int64(cfg.League.GapDays)
	if was := terms.Calendar; s.Inherits() {
		next.Computers, next.NightDays, gap = was.Computers, was.NightDays, was.GapDays
	}
	terms.Calendar, terms.FirstDay = &next, today
	if cfg.BBS.NamedZone() != s.Game.League.FiledZone { // an edit that came too late for the last season
		next.Zone, terms.FirstDay = s.ownZone(), game.DayOf(s.Now.In(cfg.BBS.TimeZone))
	}
	ended := s.Calendar()
	if gap == 0 || !ended.Over(today) {
		return nil
	}
	behind, err := s.boardsOnFirstLevel()
	if len(behind) > 0 {
		s.Warn(needsUpgrade("league.gap_days is not obeyed", behind).Error())
		return err
	}
	last, _ := ended.DateOf(ended.Days)
	next.GapDays = gap
	terms.FirstDay = max(terms.FirstDay, last+1+game.Day(next.GapDays))
	return err
}

// keepCalendar is the calendar's share of maintenance. An upgraded member follows the charter that
// it already has, and the coordinator publishes an edit of its zone. Since only an edit
// counts, a board that takes the league over leaves its zone alone.
func (s *format) keepCalendar() error {
	terms, err := wire.TermsOf(s.charter.Charter)
	if admitted, _ := s.admitted(); err != nil || !admitted {
		return err
	}
	if !s.OnLeagueClock() && terms.Calendar != nil {
		calendar, err := terms.CheckedCalendar()
		if err != nil {
			return fmt.Errorf("the league's calendar cannot be read: %w", err)
		}
		rules, err := terms.Ruleset() // 1.0.0 kept only the rules that it knew
		if err != nil {
			return fmt.Errorf("the league's rules cannot be read: %w", err)
		}
		s.Game.Rules = rules
		was := s.shareCalendar(calendar)
		// The wants tell the league of the upgrade, which may be all that a pause waits for.
		if err := errors.Join(s.followCalendar(was, terms, calendar, engine.Entered), s.followOversight(terms, calendar, false),
			s.wantFromAll()); err != nil {
			return err
		}
	}
	filed := s.Engine.Config.BBS.NamedZone()
	if !s.Seat().Coordinates() {
		s.Game.League.FiledZone = filed
		return nil
	}
	if mayOrder := s.mayOrder() == nil; !mayOrder || terms.Calendar != nil && filed == s.Game.League.FiledZone {
		return nil
	}
	if terms.Calendar != nil && s.tooLateForZone(s.Engine.Config.BBS.TimeZone) {
		return nil
	}
	return s.amendCalendar(func(c *wire.Calendar, _ *wire.Terms) error {
		c.Zone = s.ownZone()
		return nil
	})
}

// tooLateForZone reports that the season's last day has begun, by the league's clock or in another zone.
// A change would then close the season before the members had heard, or open it again for some.
func (s *format) tooLateForZone(zone *time.Location) bool {
	return s.Calendar().Over(max(game.DayOf(s.Now), game.DayOf(s.Now.In(zone))) + 1)
}

func (s *format) amendCalendar(change func(*wire.Calendar, *wire.Terms) error) error {
	return s.amendCharter(func(_ *sealed.Charter, terms *wire.Terms) error {
		s.stampCalendar(terms, false)
		return change(terms.Calendar, terms)
	})
}

// known is what callers knew of the calendar before a charter changed it.
type known struct {
	shared   *data.Shared
	calendar game.Calendar
	now      time.Time
}

// shareCalendar puts the board in the league's zone. It comes before a new season is set up.
func (s *format) shareCalendar(c *wire.Calendar) known {
	was := known{s.Game.League.Shared, s.Calendar(), s.Now}
	if c == nil {
		s.LeaveLeagueClock()
	} else {
		s.Share(&data.Shared{Zone: c.Zone, Computers: c.Computers, Extended: c.Extended})
	}
	return was
}

// approach says how a charter brings the board to its calendar.
func approach(old, next sealed.Charter) engine.Approach {
	switch {
	case old.Version == 0:
		return engine.Entered
	case beginsSeason(old, next):
		return engine.NewSeason
	}
	return engine.Amended
}

// followCalendar takes the season's dates, once its rules are in force. A first day that
// is further off than any gap explains comes from a wrong clock, and is read as today.
func (s *format) followCalendar(was known, terms wire.Terms, c *wire.Calendar, how engine.Approach) error {
	board, today := &s.Game.Board, game.DayOf(s.WitnessTime())
	given := s.State().SeasonDay() + board.DaysAhead
	board.FirstDay = min(terms.FirstDay, today)
	if c == nil {
		return nil
	}
	if terms.FirstDay <= today+game.Day(c.GapDays)+1 {
		board.FirstDay = terms.FirstDay
	}
	if how == engine.Amended && was.shared == nil {
		how = engine.Entered
	}
	if how == engine.Entered && board.DaysAhead > 0 { // a board to the east is not ahead if it began later
		board.DaysAhead = min(board.DaysAhead, max(given-s.State().SeasonDay(), 0))
	}
	if err := s.FollowCalendar(c.Pauses, c.NightDays, how); err != nil {
		return err
	}
	if s.Now.Format("-0700") != was.now.Format("-0700") {
		s.Info("the league's clock is in force", slog.String("zone", c.Zone.Name))
		news := game.Newsf(game.NewsCalendar, "Days now change at midnight by the league's clock (%s).", c.Zone.Name)
		if err := s.TellOfChange(news); err != nil {
			return err
		}
	}
	for _, change := range s.calendarChanges(was, how) {
		s.Info("the calendar has changed", slog.String("change", change.Text))
		if err := s.TellEveryone(change); err != nil {
			return err
		}
	}
	return nil
}

// calendarChanges words for callers what a charter has changed.
func (s *format) calendarChanges(was known, how engine.Approach) (changes []game.News) {
	say := func(format string, args ...any) {
		changes = append(changes, game.Newsf(game.NewsCalendar, format, args...))
	}
	calendar, shared, today := s.Calendar(), s.Game.League.Shared, game.DayOf(s.Now)
	if hold := s.Hold(); hold.Kind == game.HoldGap && how != engine.Amended {
		say("%s. Until then you can found your empire, look around and write.", hold.Headline())
	}
	before, wasPaused := was.calendar.PauseOn(today - 1)
	pause, paused := calendar.PauseOn(today)
	switch {
	case paused && (how != engine.Amended || !slices.Contains(was.calendar.Pauses, pause)):
		say("%s No days are lost.", pause.Describe(today))
		changes[len(changes)-1].Key = fmt.Sprint("pause ", pause) // the words depend on the day that it is heard
	case !paused && wasPaused && how == engine.Amended && !slices.Contains(calendar.Pauses, before):
		say("The league's pause is lifted, and play goes on.")
	}
	if how == engine.Amended && calendar.Days > was.calendar.Days {
		say("The season is extended by %s, to %d.%s", text.Count(calendar.Days-was.calendar.Days, "day", "days"),
			calendar.Days, calendar.DescribeEnd())
	}
	if how == engine.NewSeason && was.shared != nil {
		if shared.Computers != was.shared.Computers && s.HasComputers() {
			say("Every galaxy now has %s.", text.Count(int64(shared.Computers.Count), "computer empire", "computer empires"))
		}
		if days := max(calendar.NightDays, 1); days != max(was.calendar.NightDays, 1) {
			say("A night now closes after %s.", text.Count(days, "day", "days"))
		}
	}
	return changes
}

// boardsOnFirstLevel names the members that are not known to run anything later than 1.0.0.
func (s *format) boardsOnFirstLevel() (names []string, err error) {
	charter, err := s.loadCharter()
	if err != nil {
		return nil, err
	}
	for _, m := range charter.Members {
		level, err := s.levelOf(m.Node)
		if err != nil {
			return nil, err
		}
		if level == sealed.FirstLevel {
			names = append(names, nameOf(m))
		}
	}
	return names, nil
}

// upgradeUnheard is for a coordinator that has just upgraded, since 1.0.0 kept no note of its members' versions.
const upgradeUnheard = "An upgrade counts once this board has had a packet that tells of it"

func needsUpgrade(what string, boards []string) error {
	return fmt.Errorf("%s while a board runs version 1.0.0, which would play on. These must upgrade first: %s. %s", what,
		strings.Join(boards, ", "), upgradeUnheard)
}

// GapRefusal says why this board, if it coordinates, cannot leave the gap that gd.toml asks for.
func (g *Commands) GapRefusal() (refusal string, err error) {
	return engine.Query(g.engine, func(t *engine.Tx) (string, error) {
		s := sealedOf(t)
		if s == nil || !s.Seat().Coordinates() || t.Engine.Config.League.GapDays == 0 {
			return "", nil
		}
		behind, err := s.boardsOnFirstLevel()
		if len(behind) == 0 {
			return "", err
		}
		return needsUpgrade("league.gap_days is not obeyed", behind).Error(), nil
	})
}

func (s *format) mayChangeCalendar() error {
	if s.ClockInDoubt() {
		return s.ClockDoubt()
	}
	if s.Calendar().Over(game.DayOf(s.Now)) {
		return errors.New("the season has closed; give the order when the next has begun")
	}
	return nil
}

// orderCalendar runs one of the coordinator's orders, and returns the calendar that results.
func (g *Commands) orderCalendar(order func(*format, *wire.Calendar, *wire.Terms) error) (after game.Calendar, err error) {
	err = g.engine.Update(func(t *engine.Tx) error {
		s, err := coordinatorOf(t)
		if err == nil {
			err = s.mayChangeCalendar()
		}
		if err != nil {
			return err
		}
		err = s.amendCalendar(func(c *wire.Calendar, terms *wire.Terms) error { return order(s, c, terms) })
		after = t.Calendar()
		return err
	})
	return after, err
}

// Pause stops the league's days from tomorrow, so that every board has the whole of today.
// Play resumes on the day until or, if that is 0, at Resume. Given again, it moves the pause's end.
func (g *Commands) Pause(until game.Day) (game.Calendar, error) {
	return g.orderCalendar(func(s *format, c *wire.Calendar, _ *wire.Terms) error {
		from, standing, err := s.comingPause()
		if err != nil {
			return err
		}
		if standing {
			c.Pauses = c.Pauses[:len(c.Pauses)-1]
		}
		today := game.DayOf(s.Now)
		if earliest := max(from, today) + 1; until != 0 && (until < earliest || until > today+wire.MaxPauseDays) {
			return fmt.Errorf("--until is the day that play resumes; give one from %s to %s",
				earliest.Date().Format(time.DateOnly), (today + wire.MaxPauseDays).Date().Format(time.DateOnly))
		}
		c.Pauses = append(c.Pauses, game.Pause{From: from, Until: until})
		return nil
	})
}

// comingPause returns the first day of the pause that stands or would begin, or else why there can be none.
func (s *format) comingPause() (from game.Day, standing bool, err error) {
	calendar, today := s.Calendar(), game.DayOf(s.Now)
	pause, standing := calendar.PauseOn(today)
	if !standing {
		pause.From = max(today+1, calendar.FirstDay)
	}
	behind, err := s.boardsOnFirstLevel()
	switch {
	case len(behind) > 0:
		err = needsUpgrade("the league cannot pause", behind)
	case calendar.Over(pause.From):
		err = errors.New(`today is the season's last day; run "gd league extend DAYS" first, or set gap_days under [league]`)
	case !standing && len(calendar.Pauses) >= wire.MaxPauses:
		err = fmt.Errorf("a season can have at most %d pauses", wire.MaxPauses)
	}
	return pause.From, standing, err
}

// Resume ends the pause today, or tomorrow if little of today is left. One that has not begun is called off.
func (g *Commands) Resume() (game.Calendar, error) {
	return g.orderCalendar(func(s *format, c *wire.Calendar, _ *wire.Terms) error {
		if _, found := s.Calendar().PauseOn(game.DayOf(s.Now)); !found {
			return errors.New("the league is not paused")
		}
		c.Pauses = game.EndPauses(c.Pauses, game.DayOf(s.Now.Add(worthResuming)))
		return nil
	})
}

// Extend lengthens the running season. It does so in the rules, which boards on 1.0.0 obey too.
func (g *Commands) Extend(days int64) (game.Calendar, error) {
	return g.orderCalendar(func(s *format, c *wire.Calendar, terms *wire.Terms) error {
		rules := *s.Game.Rules
		switch {
		case rules.Season.Days == 0:
			return errors.New("this season is endless, so it cannot be extended")
		case days < 1 || days > config.MaxSeasonDays-rules.Season.Days:
			return fmt.Errorf("a season is extended by at least 1 day, and lasts at most %d; this one has %d",
				config.MaxSeasonDays, rules.Season.Days)
		}
		rules.Season.Days += days
		c.Extended += days
		return terms.SetRules(&rules)
	})
}
