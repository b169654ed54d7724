package report

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/galaxy/feed"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

// longUncollected is how long a packet may lie in an outbox before the sysop is warned.
const longUncollected = 24 * time.Hour

// Status is the state of the league at one moment.
type Status struct {
	galaxy.Settings
	Boards     []galaxy.Health
	Aside      []galaxy.Aside
	Link       galaxy.LinkStatus
	Member     galaxy.Membership
	Nights     galaxy.NightStatus
	Succession galaxy.Succession
	Hook       feed.Queue
	Waiting    galaxy.Waiting
	audit      galaxy.Audit // empty except on the coordinator's board
	now        time.Time

	// ByMailer says that the board's packets go by a mailer, although its league may have a live link.
	ByMailer bool
}

// ReadStatus asks the game for its Status.
func ReadStatus(g *galaxy.Galaxy) (Status, error) {
	settings, settingsErr := g.Settings()
	boards, boardsErr := g.Health()
	aside, asideErr := g.SetAside()
	link, linkErr := g.LinkStatus()
	member, memberErr := g.Membership()
	nights, nightsErr := g.NightStatus()
	succession, successionErr := g.Succession()
	hook, hookErr := g.Feed().Queue()
	waiting, waitingErr := g.Moderation().Waiting()
	var audit galaxy.Audit
	var auditErr error
	if settings.Seat.Coordinates() {
		audit, auditErr = g.Audit()
	}
	byMailer := !link.SetUp || !link.Running && UsesMailer(g.Config().League)
	return Status{settings, boards, aside, link, member, nights, succession, hook, waiting, audit, g.Now(), byMailer},
		errors.Join(settingsErr, boardsErr, asideErr, linkErr, memberErr, nightsErr, successionErr, hookErr, waitingErr, auditErr)
}

// ScriptsForbidden reports whether this board, as the coordinator, has forbidden events.lua.
func (s Status) ScriptsForbidden() bool { return s.audit.ScriptsForbidden }

// Sealed reports whether the board is in a sealed league.
func (s Status) Sealed() bool { return s.Seat.Format == config.FormatSealed }

// Turns returns the turn settings that are in force.
func (s Status) Turns() galaxy.Turns {
	return galaxy.Turns{PerDay: s.Rules.TurnsPerDay, InProtection: s.Rules.TurnsInProtection}
}

// Place says which league the board is in, and as which node.
func (s Status) Place() string {
	if !s.Seat.InLeague() {
		return "This board plays alone."
	}
	text := fmt.Sprintf("League %d, format %s", s.Seat.Number, s.Seat.Format)
	if !s.Sealed() {
		text += fmt.Sprintf(", game id %d", s.GameID)
	}
	if s.Seat.Coordinates() {
		return fmt.Sprintf("%s. This is node %d, the coordinator.", text, s.Seat.Node)
	}
	return fmt.Sprintf("%s. This is node %d.", text, s.Seat.Node)
}

// List has a row for each other board.
func (s Status) List() List {
	list := List{Heading: []string{"Node", "Board", "Last heard", "Round trip", "Fleets", "Waiting", "In outbox"},
		Empty: "No other board is on the roster."}
	for _, b := range s.Boards {
		trip := "-"
		if b.RoundTrip > 0 {
			trip = durationText(b.RoundTrip)
		}
		heard := Ago(b.LastHeard, s.now)
		if b.Live {
			heard = "live"
		} else if !s.ByMailer && b.Outbox != "" {
			heard += ", by mail"
		}
		list.Add(fmt.Sprint(b.Node), b.Name, heard, trip, fmt.Sprint(b.FleetsOut), fmt.Sprint(b.Waiting),
			fmt.Sprint(b.Uncollected))
	}
	return list
}

// Warnings is everything that needs the sysop.
func (s Status) Warnings() (list []string) {
	if s.Conflict != nil {
		list = append(list, s.Conflict.Error())
	}
	if s.Member.Trouble != nil {
		list = append(list, s.Member.Trouble.Error())
	}
	for _, b := range s.Boards {
		if warning := brokenOutboxWarning(b, s.Sealed()); warning != "" {
			list = append(list, warning)
		} else if b.Waiting > 0 && b.Outbox != "" && s.ByMailer {
			// Every command first sends what is queued, so these could not be written.
			list = append(list, fmt.Sprintf("%s for node %d cannot be put in %s; gd maint says why",
				text.Count(int64(b.Waiting), "packet", "packets"), b.Node, b.Outbox))
		}
	}
	if s.Hook.Failure != "" {
		list = append(list, HookFailure(s.Hook, s.now))
	}
	return slices.Concat(list, s.TrafficWarnings(), Unattended(s.Waiting))
}

func brokenOutboxWarning(b galaxy.Health, sealed bool) string {
	if b.OutboxErr == nil || b.Outbox == "" && sealed {
		return ""
	}
	return fmt.Sprintf("node %d has no working outbox (%v); see gd check", b.Node, b.OutboxErr)
}

// TrafficWarnings are the Warnings about packets and the link, as opposed to this board's settings.
func (s Status) TrafficWarnings() (list []string) {
	for _, b := range s.Boards {
		if warning := uncollectedWarning(b); warning != "" {
			list = append(list, warning)
		}
		if !b.Live && b.Silence > b.Patience {
			list = append(list, s.silenceWarning(b))
		}
	}
	list = append(list, s.successionWarnings()...)
	list = append(list, s.refereeWarnings()...)
	list = append(list, s.auditWarnings()...)
	list = append(list, s.linkWarnings()...)
	if aside := galaxy.NeedingSysop(s.Aside, s.now); len(aside) > 0 {
		list = append(list, asideWarning(aside))
	}
	return list
}

func uncollectedWarning(b galaxy.Health) string {
	// A file is dated by the machine's clock, so its age is not measured by the game's.
	age := time.Since(b.OldestUncollected)
	if b.Uncollected == 0 || age <= longUncollected {
		return ""
	}
	return fmt.Sprintf("packets for node %d have lain in %s for %s; see that the mailer collects from there",
		b.Node, b.Outbox, durationText(age))
}

func asideWarning(aside []galaxy.Aside) string {
	return fmt.Sprintf("%s set aside, the latest because: %s; see gd league aside",
		text.Count(int64(len(aside)), "packet is", "packets are"), OneLine(aside[len(aside)-1].Reason))
}

func (s Status) silenceWarning(b galaxy.Health) string {
	if !s.ByMailer && b.Outbox == "" {
		return fmt.Sprintf("node %d has been silent for %s; ask its sysop whether it can reach the hub", b.Node, durationText(b.Silence))
	}
	if b.LastHeard.IsZero() {
		return fmt.Sprintf("node %d has never been heard from, after %s on the roster; "+
			"ask its sysop whether packets arrive, and see that its own reach league.inbox", b.Node, durationText(b.Silence))
	}
	return fmt.Sprintf("node %d has been silent for %s; ask its sysop whether packets arrive", b.Node, durationText(b.Silence))
}

func (s Status) linkWarnings() []string {
	unrouted := slices.ContainsFunc(s.Boards, func(b galaxy.Health) bool { return b.Outbox == "" })
	switch {
	case s.ByMailer && s.Link.SetUp && unrouted:
		return []string{"packets for the boards that have no outbox wait; set default_outbox under [league]"}
	case s.ByMailer:
	case s.Link.Trouble != "":
		return []string{"the live link is down: " + OneLine(s.Link.Trouble)}
	case !s.Link.Running && unrouted:
		return []string{"gd link is not running, so packets for the boards that have no outbox wait; start it"}
	}
	return nil
}

// Standing says whether a sealed league has admitted the board. It is empty outside one.
func (s Status) Standing() string {
	switch m := s.Member; {
	case m.Waiting:
		return fmt.Sprintf("Waiting for the coordinator to admit this board, with key %v.", m.Key)
	case m.Admitted:
		return fmt.Sprintf("A member of %s, with key %v.", m.Name, m.Key)
	}
	return ""
}

// Season says where the game stands in its season, and its ruleset.
func Season(s galaxy.Settings) string {
	day := fmt.Sprint(max(s.Calendar.Count(s.Board.Day), 0))
	if length := s.Rules.Season.Days; length > 0 {
		day += fmt.Sprintf(" of %d", length)
	}
	switch pause, found := s.Calendar.PauseOn(s.Today); {
	case s.Hold.Kind == game.HoldGap:
		return fmt.Sprintf("Season %d opens on %s, %s", s.Season, s.Hold.Until.Date().Format(time.DateOnly), ruleset(s.Rules))
	case s.Hold.Kind == game.HoldVerdict:
		day += " (closed, with provisional tables)"
	case s.Calendar.Over(s.Today):
		day += " (overtime)"
	case found:
		day += " (paused from " + pause.From.Date().Format(time.DateOnly)
		if pause.Until != 0 {
			day += ", resumes on " + pause.Until.Date().Format(time.DateOnly)
		}
		day += ")"
	}
	return fmt.Sprintf("Season %d, day %s, %s", s.Season, day, ruleset(s.Rules))
}

func ruleset(r *game.Rules) string {
	if r.Difficulty == game.Normal {
		return r.Name + " rules"
	}
	return fmt.Sprintf("%s rules, %v computers", r.Name, r.Difficulty)
}
