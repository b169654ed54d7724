package sim

import (
	"slices"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/bot"
)

// LeagueSeasons is how many seasons of each league the published figures come from.
const LeagueSeasons = 200

// usualBoard is the board that each league varies.
func usualBoard(name string) boardPlan { return boardPlan{name: name, keen: 1, casual: 1, lateMail: 3} }

func mixedBoards() []boardPlan {
	return []boardPlan{
		{name: "2 keen", keen: 2, lateMail: 3},
		{name: "1 keen, 3 casual", keen: 1, casual: 3},
		{name: "2 keen, 2 casual, late mail", keen: 2, casual: 2, lateMail: 15},
		{name: "1 keen, 1 casual, 4 idle", keen: 1, casual: 1, idle: 4, lateMail: 3},
		{name: "5 casual", casual: 5, lateMail: 3},
		{name: "no callers", lateMail: 3},
	}
}

func evenBoards() []boardPlan { return slices.Repeat([]boardPlan{usualBoard("usual")}, 6) }

func oneRicherBoard() []boardPlan {
	plans := evenBoards()
	plans[0].name, plans[0].richer = "25% richer", 25
	return plans
}

func boardsWithRecruits() []boardPlan {
	recruited := usualBoard("with a casual recruit")
	recruited.casual++
	return slices.Repeat([]boardPlan{recruited, usualBoard("usual")}, 3)
}

func keenAndIdleBoards() []boardPlan {
	return slices.Repeat([]boardPlan{{name: "3 keen", keen: 3, lateMail: 3}, {name: "12 idle", idle: 12, lateMail: 3}}, 3)
}

// buildingBoards has one board that builds nothing, and then for each kind of work one that builds it early and one late.
func buildingBoards(works []game.Work) []boardPlan {
	builder := func(name string, from, until int64, kinds ...game.WorkKind) boardPlan {
		plan := usualBoard(name)
		plan.manner = func(m *bot.Manner) { m.Works, m.BuildFrom, m.BuildUntil = kinds, from, until }
		return plan
	}
	plans := []boardPlan{builder("builds nothing", 0, 0)}
	for _, w := range works {
		plans = append(plans, builder(w.Name+", early", 10, 50, w.Kind), builder(w.Name+", late", 83, 90, w.Kind))
	}
	return plans
}

// LeagueReport is what nine kinds of league showed. Shares are percentages.
type LeagueReport struct {
	Seasons int    `json:"seasons"`
	Days    int64  `json:"days"`
	Seed    uint64 `json:"seed"`
	LateDay int64  `json:"late_day"` // nine tenths of the way through

	Even     LeagueResult `json:"even"`
	Mixed    LeagueResult `json:"mixed"`
	Richer   LeagueResult `json:"richer"`
	Recruits LeagueResult `json:"recruits"`
	Keenness LeagueResult `json:"keenness"`
	Works    LeagueResult `json:"works"`
	Accounts LeagueResult `json:"accounts"`
	Unfed    LeagueResult `json:"unfed"`
	Fed      LeagueResult `json:"fed"`
}

// LeagueResult is one league's seasons.
type LeagueResult struct {
	Captures       float64       `json:"captures"`         // of held systems, a night
	LeadChanges    float64       `json:"lead_changes"`     // seasons in which the lead changed after half-time
	LateLeaderWins float64       `json:"late_leader_wins"` // seasons won by the leader on the late day
	CrownShare     float64       `json:"crown_share"`      // of the champion ruler's score
	Boards         []BoardResult `json:"boards"`
}

// BoardResult is the mean for one board, of all those in the league that are alike.
type BoardResult struct {
	Name   string  `json:"name"`
	Count  int     `json:"count"`
	Wins   float64 `json:"wins"`
	Crowns float64 `json:"crowns"`
	Score  float64 `json:"score"` // of its mean ruler
	Error  float64 `json:"error"` // the standard error of Score, for the first such board
	Keen   float64 `json:"keen"`  // the score of its first caller
}

// RunLeagues plays each league's seasons on every core, under rules with a Frontier. The report depends only on the config.
func RunLeagues(cfg Config) LeagueReport {
	return LeagueReport{Seasons: cfg.Seasons, Days: cfg.Rules.Season.Days, Seed: cfg.Seed, LateDay: cfg.lateDay(),
		Even:     cfg.runLeague(evenBoards()),
		Mixed:    cfg.runLeague(mixedBoards()),
		Richer:   cfg.runLeague(oneRicherBoard()),
		Recruits: cfg.runLeague(boardsWithRecruits()),
		Keenness: cfg.runLeague(keenAndIdleBoards()),
		Works:    cfg.runLeague(buildingBoards(cfg.Rules.Frontier.Works)),
		Accounts: cfg.runLeague(boardsWithSecondAccounts()),
		Unfed:    cfg.runLeague(boardsWithAFriend(false)),
		Fed:      cfg.runLeague(boardsWithAFriend(true)),
	}
}

func (cfg *Config) lateDay() int64 { return cfg.Rules.Season.Days * 9 / 10 }

func (cfg *Config) runLeague(plans []boardPlan) LeagueResult {
	seasons := PlaySeeds(cfg.Seasons, cfg.Seed, func(seed uint64) leagueSeason { return cfg.playLeague(plans, seed) })
	days, count := cfg.Rules.Season.Days, float64(len(seasons))
	r := LeagueResult{
		LeadChanges: share(seasons, func(s leagueSeason) bool {
			return slices.ContainsFunc(s.leaders[days/2:], func(leader int) bool { return leader != s.leaders[days/2-1] })
		}),
		LateLeaderWins: share(seasons, func(s leagueSeason) bool { return s.leaders[cfg.lateDay()-1] == s.winner() }),
	}
	for _, s := range seasons {
		r.Captures += float64(s.captures) / float64(days) / count
		r.CrownShare += s.crownShare / count
	}
	for i, plan := range plans {
		at := slices.IndexFunc(r.Boards, func(b BoardResult) bool { return b.Name == plan.name })
		if at < 0 {
			at, r.Boards = len(r.Boards), append(r.Boards, BoardResult{Name: plan.name, Error: scoreError(seasons, i)})
		}
		b := &r.Boards[at]
		b.Count++
		b.Wins += share(seasons, func(s leagueSeason) bool { return s.winner() == i })
		for _, s := range seasons {
			b.Crowns, b.Score = b.Crowns+float64(s.crowns[i])/count, b.Score+float64(s.scores[i])/count
			if rulers := s.rulers[i]; len(rulers) > leagueComputers {
				b.Keen += float64(rulers[leagueComputers]) / count
			}
		}
	}
	for i := range r.Boards {
		b := &r.Boards[i]
		alike := float64(b.Count)
		b.Wins, b.Crowns, b.Score, b.Keen = b.Wins/alike, b.Crowns/alike, b.Score/alike, b.Keen/alike
	}
	return r
}

func scoreError(seasons []leagueSeason, board int) float64 {
	scores := make([]float64, len(seasons))
	for n, s := range seasons {
		scores[n] = float64(s.scores[board])
	}
	return GainOf(scores).Error
}
