package sealedleague

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"slices"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/wire"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
	"galacticdynasty/gd/ibbs/sealed"
)

// This file has disqualifications and pardons: how the coordinator gives them, and how every board follows.

// Case names a board, or one of its empires, in a season.
type Case struct {
	Node   int
	Empire string // empty for the whole board
	Season int64  // 0 for the running one or, in the gap before it opens, the one that has ended
}

// Ruled is what a disqualification or a pardon has done.
type Ruled struct {
	News string // as callers are told
	// Results are those of the season as they now stand, if it has ended.
	Results *data.Results
	// Behind names the boards on 1.0.0, whose tables show no mark.
	Behind []string
}

// Disqualify takes an empire or a board out of the running.
func (g *Commands) Disqualify(c Case) (Ruled, error) { return g.rule(c, false) }

// Pardon puts it back.
func (g *Commands) Pardon(c Case) (Ruled, error) { return g.rule(c, true) }

func (g *Commands) rule(c Case, pardon bool) (ruled Ruled, err error) {
	err = g.engine.Update(func(t *engine.Tx) error {
		if t.InLeague() && sealedOf(t) == nil {
			return errors.New(`a classic league's packets cannot carry a disqualification; its sysop can delete the empire, ` +
				`or the coordinator can run "gd league remove NODE"`)
		}
		s, err := coordinatorOf(t)
		if err != nil {
			return err
		}
		if c.Season == 0 {
			if c.Season = int64(s.me.Season); s.Hold().Kind == game.HoldGap {
				c.Season--
			}
		}
		find := s.accused
		if pardon {
			find = s.convicted
		}
		sanction, err := find(c)
		if err == nil {
			ruled, err = s.issueRuling(sanction, pardon)
		}
		return err
	})
	return ruled, err
}

// Docket is a season's tables, from which the coordinator chooses whom to rule on.
type Docket struct {
	data.Results
	Sanctions data.Sanctions
}

// Docket returns that of the running season or of the one before, or else says why no ruling can be given for it.
func (g *Commands) Docket(season int64) (Docket, error) {
	return engine.Query(g.engine, func(t *engine.Tx) (Docket, error) {
		s, err := coordinatorOf(t)
		if err != nil {
			return Docket{}, err
		}
		return s.docket(season)
	})
}

func (s *format) docket(season int64) (d Docket, err error) {
	running := int64(s.me.Season)
	d.Sanctions = s.Game.League.Sanctions.Of(season)
	if season == running {
		boards, err := s.KnownStandings()
		d.Empires, d.Boards = engine.Rank(boards, d.Sanctions)
		return d, err
	}
	if season != running-1 || season < 1 {
		return d, fmt.Errorf("season %d is running, and a ruling is for it or for the league's season before it", running)
	}
	var found bool
	switch d.Results, found, err = s.DB.Results(data.SeasonKey{League: s.me.League, Season: season}); {
	case err != nil:
	case !found:
		err = fmt.Errorf("season %d has no results to change", season)
	case d.LeadersOnly:
		err = fmt.Errorf("this board has only the leaders of season %d, so it cannot rank that season again; "+
			"if another board has the rest, maintenance fetches it", season)
	}
	return d, err
}

// find returns the sanction that would fit a case, and whether its subject is disqualified.
func (d Docket) find(c Case) (sanction data.Sanction, disqualified bool, err error) {
	at := slices.IndexFunc(d.Boards, func(b data.FinalBoard) bool { return b.Node == c.Node })
	if at < 0 {
		return sanction, false, fmt.Errorf("season %d has no node %d; gd league table and gd seasons NUMBER list the boards", c.Season, c.Node)
	}
	board := d.Boards[at]
	if c.Empire == "" {
		return data.Sanction{Season: c.Season, Node: c.Node, Name: board.Name}, board.Disqualified, nil
	}
	at = slices.IndexFunc(d.Empires, func(e data.FinalEmpire) bool { return e.Node == c.Node && e.Name == c.Empire })
	if at < 0 {
		at = slices.IndexFunc(d.Empires, func(e data.FinalEmpire) bool { return e.Node == c.Node && sameName(e.Name, c.Empire) })
	}
	if at < 0 {
		return sanction, false, fmt.Errorf("%s has no empire called %q in season %d; %s", board.Name, c.Empire, c.Season, d.whereToLook(c))
	}
	e := d.Empires[at]
	return data.Sanction{Season: c.Season, Node: c.Node, Empire: cmp.Or(e.FirstEmpire, e.ID), Name: e.Name}, e.Disqualified, nil
}

func (d Docket) whereToLook(c Case) string {
	switch {
	case !d.Ended.IsZero():
		return fmt.Sprintf(`"gd seasons %d" lists them`, c.Season)
	case c.Season > 1:
		return fmt.Sprintf(`"gd scores --league" lists them. For the season that has ended, add --season %d`, c.Season-1)
	}
	return `"gd scores --league" lists them`
}

func (s *format) accused(c Case) (data.Sanction, error) {
	d, err := s.docket(c.Season)
	if err != nil {
		return data.Sanction{}, err
	}
	sanction, _, err := d.find(c)
	if err == nil && slices.ContainsFunc(d.Sanctions, sanction.Same) {
		err = fmt.Errorf("%s is disqualified from season %d already", sanction.Name, c.Season)
	}
	return sanction, err
}

// convicted also knows an empire by the name that it had when it was disqualified, since it may be gone.
func (s *format) convicted(c Case) (data.Sanction, error) {
	d, err := s.docket(c.Season)
	if err != nil {
		return data.Sanction{}, err
	}
	sanction, disqualified, err := d.find(c)
	if err == nil && slices.ContainsFunc(d.Sanctions, sanction.Same) {
		return sanction, nil
	}
	for _, old := range d.Sanctions {
		if old.Node == c.Node && old.Empire != 0 && sameName(old.Name, c.Empire) {
			return old, nil
		}
	}
	switch {
	case err != nil:
		return sanction, err
	case disqualified:
		return sanction, fmt.Errorf(`%s is disqualified with its whole board; run "gd league pardon %d"`, sanction.Name, c.Node)
	}
	return sanction, fmt.Errorf("%s is not disqualified from season %d; gd league status lists those that are, "+
		"and --season NUMBER means the season that has ended", sanction.Name, c.Season)
}

func (s *format) issueRuling(sanction data.Sanction, pardon bool) (ruled Ruled, err error) {
	before, err := wire.TermsOf(s.charter.Charter)
	if err != nil {
		return ruled, err
	}
	var ruling wire.Ruling
	err = s.amendCharter(func(_ *sealed.Charter, terms *wire.Terms) (err error) {
		ruling, err = terms.Rule(sanction, pardon, s.Now)
		return err
	})
	if err != nil {
		return ruled, err
	}
	news := s.newsOf(ruling)
	ruled.News = news.Text
	if sanction.Season != int64(s.me.Season) {
		d, err := s.docket(sanction.Season)
		if ruled.Results = &d.Results; err != nil {
			return ruled, err
		}
	}
	after, err := wire.TermsOf(s.charter.Charter)
	if err == nil {
		ruled.Behind, err = s.tellFirstLevel(append(newChampion(before, after), news)...)
	}
	return ruled, err
}

// settleRulings tidies those of a charter that is being issued, and makes its hall of fame agree with them.
func (s *format) settleRulings(c sealed.Charter, terms *wire.Terms) error {
	last := data.SeasonKey{League: s.me.League, Season: int64(c.Season) - 1}
	terms.Rulings = slices.DeleteFunc(terms.Rulings, func(r wire.Ruling) bool {
		_, listed := c.Member(r.Node) // another board may get its number
		return r.Season > last.Season && !listed || r.Season < last.Season && r.Pardoned
	})
	if !slices.ContainsFunc(terms.Rulings, func(r wire.Ruling) bool { return r.Season == last.Season }) {
		return nil
	}
	r, found, err := s.DB.Results(last)
	if found && !r.LeadersOnly && slices.ContainsFunc(terms.Results, func(l wire.Listed) bool { return l.MetBy(r) }) {
		terms.Honour(r.Under(terms.Sanctions().Of(last.Season)))
	}
	return err
}

// obeyRulings brings the tables, the stored results and the houses into line with a charter.
func (s *format) obeyRulings(terms wire.Terms) (err error) {
	was, now := s.Game.League.Sanctions, terms.Sanctions()
	seasons := map[int64]bool{}
	for _, sanction := range slices.Concat(was, now) {
		seasons[sanction.Season] = true
	}
	s.Game.League.Sanctions = now
	for _, season := range slices.Sorted(maps.Keys(seasons)) {
		if !slices.Equal(was.Of(season), now.Of(season)) {
			s.BulletinsStale = true
			err = errors.Join(err, s.reviseSeason(data.SeasonKey{League: s.me.League, Season: season}, terms))
		}
	}
	return err
}

func (s *format) reviseSeason(key data.SeasonKey, terms wire.Terms) error {
	was, found, err := s.DB.Results(key)
	if err != nil || !found {
		return err
	}
	now := was.Under(s.Game.League.Sanctions.Of(key.Season))
	awards, err := s.ReviseHouses(key, terms.Honours())
	for _, news := range awards {
		err = errors.Join(err, s.AnnounceTo(s.FeedOf(key.Season), news, data.FeedDetails{}))
	}
	if len(was.Boards) > 0 && was.Boards[0].Node != now.Boards[0].Node {
		err = errors.Join(err, s.announceChampionBoard(now))
	}
	return errors.Join(err, s.DB.PutResults(now))
}

// tellOfRulings tells every caller what a charter has changed, and who is then the last season's champion.
func (s *format) tellOfRulings(before, terms wire.Terms) (err error) {
	rulings := terms.RuledSince(before)
	for _, r := range rulings {
		news := s.newsOf(r)
		s.Info("the coordinator has ruled", slog.String("ruling", news.Text))
		news.Key = fmt.Sprint(r.At, r.Sanction)
		err = errors.Join(err, s.TellEveryoneOf(r.Season, news, data.FeedDetails{}))
	}
	if news := newChampion(before, terms); len(rulings) > 0 && len(news) > 0 {
		best := terms.Honours()[0]
		news[0].Key = fmt.Sprint("ruling ", rulings[len(rulings)-1].At)
		champion, failed := s.ChampionOf(best)
		err = errors.Join(err, failed, s.TellEveryoneOf(best.Season, news[0], champion))
	}
	return err
}

// newChampion returns a headline if the last season has another winner than it had.
func newChampion(before, after wire.Terms) []game.News {
	was, now := before.Honours(), after.Honours()
	if len(was) == 0 || len(now) == 0 || was[0].Season != now[0].Season || was[0] == now[0] {
		return nil
	}
	return []game.News{game.Newsf(game.NewsSeasonWon, "%s of %s is now the champion of season %d, with a score of %s.",
		now[0].Empire, now[0].BBS, now[0].Season, text.Commas(now[0].Score))}
}

func (s *format) newsOf(r wire.Ruling) game.News {
	m, listed := s.charter.Member(r.Node)
	if !listed && r.Empire == 0 {
		m.Name = r.Name
	}
	return r.News(engine.BoardName(r.Node, m.Name))
}
