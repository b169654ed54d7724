package sysop

import (
	"errors"
	"flag"
	"fmt"
	"time"

	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game"
)

// How long things may take before the sysop is warned.
const (
	longUncollected = 24 * time.Hour
	longSilence     = 7 * 24 * time.Hour
)

func statusCommand() command {
	return command{
		name:    "status",
		summary: "Show how traffic with each board is going",
		setup: func(flags *flag.FlagSet) action {
			asJSON := jsonFlag(flags)
			return inGame(func(a *app, g *galaxy.Galaxy, _ []string) error {
				s, err := readStatus(g)
				switch {
				case err != nil:
					return err
				case *asJSON:
					return a.printJSON(s.json(a))
				}
				a.printf("%s\n%s; %v.\n", s.place(), describeSeason(s.Settings), s.turns())
				if line := describeMembership(s.member); line != "" {
					a.printf("%s\n", line)
				}
				if s.Seat.InLeague() {
					a.printf("\n")
					a.printList(s.rows(a), noBoards)
				}
				for i, warning := range s.warnings(a) {
					if i == 0 {
						a.printf("\n")
					}
					a.printf("! %s\n", warning)
				}
				return nil
			})
		},
	}
}

const noBoards = "No other board is on the roster."

// leagueStatus is what "gd league status", "gd check" and the console know of the league.
type leagueStatus struct {
	galaxy.Settings
	boards []galaxy.Health
	aside  []galaxy.Aside
	link   galaxy.LinkStatus
	member galaxy.Membership
}

func readStatus(g *galaxy.Galaxy) (leagueStatus, error) {
	settings, settingsErr := g.Settings()
	boards, boardsErr := g.Health()
	aside, asideErr := g.SetAside()
	link, linkErr := g.LinkStatus()
	member, memberErr := g.Membership()
	return leagueStatus{settings, boards, aside, link, member}, errors.Join(settingsErr, boardsErr, asideErr, linkErr, memberErr)
}

func (s leagueStatus) turns() galaxy.Turns {
	return galaxy.Turns{PerDay: s.Rules.TurnsPerDay, InProtection: s.Rules.TurnsInProtection}
}

func (s leagueStatus) place() string {
	if !s.Seat.InLeague() {
		return "This board plays alone."
	}
	text := fmt.Sprintf("League %d, format %s", s.Seat.Number, s.Seat.Format)
	if s.Seat.Format != config.FormatSealed {
		text += fmt.Sprintf(", game id %d", s.GameID)
	}
	if s.Seat.Coordinates() {
		return text + ". This is node 1, the coordinator."
	}
	return fmt.Sprintf("%s. This is node %d.", text, s.Seat.Node)
}

func (s leagueStatus) rows(a *app) [][]string {
	rows := [][]string{{"Node", "Board", "Last heard", "Round trip", "Fleets", "Waiting", "In outbox"}}
	for _, b := range s.boards {
		trip := "-"
		if b.RoundTrip > 0 {
			trip = span(b.RoundTrip)
		}
		heard := a.ago(b.LastHeard)
		if b.Live {
			heard = "live"
		} else if s.link.SetUp {
			heard += ", by mail"
		}
		rows = append(rows, []string{fmt.Sprint(b.Node), b.Name, heard, trip,
			fmt.Sprint(b.FleetsOut), fmt.Sprint(b.Waiting), fmt.Sprint(b.Uncollected)})
	}
	return rows
}

// warnings is everything that needs the sysop.
func (s leagueStatus) warnings(a *app) (list []string) {
	if s.Conflict != nil {
		list = append(list, s.Conflict.Error())
	}
	if s.member.Trouble != nil {
		list = append(list, s.member.Trouble.Error())
	}
	for _, b := range s.boards {
		if b.OutboxErr != nil && (b.Outbox != "" || s.Seat.Format != config.FormatSealed) {
			list = append(list, fmt.Sprintf("node %d has no working outbox (%v); see gd check", b.Node, b.OutboxErr))
		}
	}
	return append(list, s.trafficWarnings(a)...)
}

func (s leagueStatus) trafficWarnings(a *app) (list []string) {
	for _, b := range s.boards {
		// A file's time is the machine's, whatever the game's clock says.
		if lain := time.Since(b.OldestUncollected); b.Uncollected > 0 && lain > longUncollected {
			list = append(list, fmt.Sprintf("packets for node %d have lain in %s for %s; see that the mailer collects from there", b.Node, b.Outbox, span(lain)))
		}
		if silence := a.now().Sub(b.LastHeard); !b.Live && !b.LastHeard.IsZero() && silence > longSilence {
			list = append(list, fmt.Sprintf("node %d has been silent for %s; ask its sysop whether packets arrive", b.Node, span(silence)))
		}
	}
	list = append(list, s.linkWarnings()...)
	if n := len(s.aside); n > 0 {
		list = append(list, fmt.Sprintf("%s set aside, the latest because: %s; see gd league aside",
			game.Count(int64(n), "packet is", "packets are"), oneLine(s.aside[n-1].Reason)))
	}
	return list
}

// statusJSON is a promised shape: add to it, but change nothing.
type statusJSON struct {
	Format            string      `json:"format"`
	League            uint32      `json:"league"`
	Node              int         `json:"node"`
	GameID            uint32      `json:"game_id"`
	Season            int64       `json:"season"`
	Rules             string      `json:"rules"`
	TurnsPerDay       int64       `json:"turns_per_day"`
	TurnsInProtection int64       `json:"turns_in_protection"`
	SetAside          int         `json:"set_aside"`
	LinkRunning       bool        `json:"link_running"`
	Boards            []boardJSON `json:"boards"`
	Warnings          []string    `json:"warnings"`
	Sealed            *sealedJSON `json:"sealed,omitempty"`
}

type boardJSON struct {
	Node        int     `json:"node"`
	Name        string  `json:"name"`
	Empires     int     `json:"empires"`
	Live        bool    `json:"live"`
	LastHeard   *string `json:"last_heard"`
	RoundTripMS *int64  `json:"round_trip_ms"`
	FleetsOut   int     `json:"fleets_out"`
	Waiting     int     `json:"waiting"`
	Uncollected int     `json:"uncollected"`
	Unconfirmed int     `json:"unconfirmed"`
	Outbox      string  `json:"outbox"`
}

func (s leagueStatus) json(a *app) statusJSON {
	out := statusJSON{
		Format: s.Seat.Format, League: s.Seat.Number, Node: s.Seat.Node, GameID: s.GameID, Season: s.Season,
		Rules: s.Rules.Name, TurnsPerDay: s.Rules.TurnsPerDay, TurnsInProtection: s.Rules.TurnsInProtection,
		SetAside: len(s.aside), LinkRunning: s.link.Running, Boards: []boardJSON{}, Warnings: append([]string{}, s.warnings(a)...),
		Sealed: membershipJSON(s.member),
	}
	for _, b := range s.boards {
		board := boardJSON{Node: b.Node, Name: b.Name, Empires: b.Empires, Live: b.Live, LastHeard: jsonTime(b.LastHeard),
			FleetsOut: b.FleetsOut, Waiting: b.Waiting, Uncollected: b.Uncollected, Unconfirmed: b.Unconfirmed, Outbox: b.Outbox}
		if b.RoundTrip > 0 {
			board.RoundTripMS = new(b.RoundTrip.Milliseconds())
		}
		out.Boards = append(out.Boards, board)
	}
	return out
}
