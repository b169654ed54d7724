package league

import (
	"flag"

	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/sysop/cli"
	"galacticdynasty/gd/sysop/report"
)

func statusCommand() cli.Command {
	return cli.Command{
		Name:    "status",
		Summary: "Show how traffic with each board is going",
		Setup: func(flags *flag.FlagSet) cli.Action {
			asJSON := cli.JSONFlag(flags)
			return cli.InGame(func(a *cli.App, g *galaxy.Galaxy, _ []string) error {
				s, err := report.ReadStatus(g)
				switch {
				case err != nil:
					return err
				case *asJSON:
					return a.PrintJSON(toStatusJSON(s))
				}
				a.Printf("%s\n%s; %v.\n", s.Place(), report.Season(s.Settings), s.Turns())
				if line := s.Standing(); line != "" {
					a.Printf("%s\n", line)
				}
				if line := s.Offices(); line != "" {
					a.Printf("%s\n", line)
				}
				for _, line := range append(s.NightLines(), s.SanctionLines()...) {
					a.Printf("%s\n", line)
				}
				if s.Seat.InLeague() {
					a.Printf("\n")
					a.PrintList(s.List())
				}
				for i, warning := range s.Warnings() {
					if i == 0 {
						a.Printf("\n")
					}
					a.Printf("! %s\n", warning)
				}
				return nil
			})
		},
	}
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
	Difficulty        string      `json:"difficulty"`
	SetAside          int         `json:"set_aside"`
	LinkRunning       bool        `json:"link_running"`
	Boards            []boardJSON `json:"boards"`
	Warnings          []string    `json:"warnings"`
	Sealed            *sealedJSON `json:"sealed,omitempty"`
	Nights            *nightsJSON `json:"nights,omitempty"`
}

type nightsJSON struct {
	Closed   int64    `json:"closed"`
	Resolved int64    `json:"resolved"`
	Verdict  bool     `json:"verdict_awaited"`
	Awaited  []string `json:"awaited"`
	Silent   []string `json:"silent"`
	Slow     []string `json:"slow"`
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

func toStatusJSON(s report.Status) statusJSON {
	out := statusJSON{
		Format: s.Seat.Format, League: s.Seat.Number, Node: s.Seat.Node, GameID: s.GameID, Season: s.Season,
		Rules: s.Rules.Name, TurnsPerDay: s.Rules.TurnsPerDay, TurnsInProtection: s.Rules.TurnsInProtection,
		Difficulty: s.Rules.Difficulty.String(), SetAside: len(s.Aside), LinkRunning: s.Link.Running, Boards: []boardJSON{},
		Warnings: append([]string{}, s.Warnings()...), Sealed: membershipJSON(s.Member, s.Succession),
	}
	if n := s.Nights; s.Sealed() {
		out.Nights = &nightsJSON{n.Closed, n.Resolved, n.Verdict, append([]string{}, n.Awaited...),
			append([]string{}, n.Silent...), append([]string{}, n.Slow...)}
	}
	for _, b := range s.Boards {
		board := boardJSON{Node: b.Node, Name: b.Name, Empires: b.Empires, Live: b.Live, LastHeard: cli.JSONTime(b.LastHeard),
			FleetsOut: b.FleetsOut, Waiting: b.Waiting, Uncollected: b.Uncollected, Unconfirmed: b.Unconfirmed, Outbox: b.Outbox}
		if b.RoundTrip > 0 {
			board.RoundTripMS = new(b.RoundTrip.Milliseconds())
		}
		out.Boards = append(out.Boards, board)
	}
	return out
}

// sealedJSON is a promised shape: add to it, but change nothing.
type sealedJSON struct {
	Name           string `json:"name"`
	Admitted       bool   `json:"admitted"`
	Key            string `json:"key"`
	CoordinatorKey string `json:"coordinator_key"`
	Coordinator    int    `json:"coordinator"`
	Deputy         int    `json:"deputy"`
	Heir           int    `json:"heir"`
}

func membershipJSON(m galaxy.Membership, is galaxy.Succession) *sealedJSON {
	if !m.InLeague() {
		return nil
	}
	return &sealedJSON{m.Name, m.Admitted, m.Key.String(), m.Coordinator.String(), m.CoordinatorNode(), is.Deputy.Node, is.Heir.Node}
}
