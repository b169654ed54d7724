package engine

import (
	"errors"
	"log/slog"
	"slices"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/heralds"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

// HonoursPerSeason is how many of a season's empires enter the hall of fame.
const HonoursPerSeason = data.HonoursPerSeason

// NextSeason starts a new season: for the whole league when this board
// coordinates one, and otherwise for this board alone.
func (t *Tx) NextSeason() error {
	if t.Format.Seat().Coordinates() {
		return t.Format.Order(Order{Reset: true})
	}
	if t.Format.Traits().OwnsSeason {
		return errors.New(`a sealed league has one season, which only its coordinator ends; to play alone, run "gd league leave" first`)
	}
	return t.resetAsConfigured()
}

// seasonIsOver is never true on a league's other boards: they play on until the coordinator's order
// comes. So does any board whose clock may be wrong. A league that closes its nights has a verdict instead.
func (t *Tx) seasonIsOver() bool {
	if t.OnLeagueClock() || t.ClockInDoubt() || !t.Calendar().Over(game.DayOf(t.SureTime())) {
		return false
	}
	return !t.InLeague() || t.coordinates() && t.Format.CanSend()
}

func (t *Tx) seasonEndDue() (time.Time, bool) {
	end, _ := t.Calendar().End()
	return end, t.seasonIsOver()
}

func (t *Tx) obeyReset(o Order) error {
	if err := t.resetAsConfigured(); err != nil {
		return err
	}
	league := &t.Game.League
	league.ResetAt, league.Floor = o.Written.UTC(), max(league.Floor, o.Written.Unix()+1)
	league.EndedGameID = league.GameID
	if o.GameID != 0 {
		if err := t.SetGameID(o.GameID); err != nil {
			return err
		}
	}
	return errors.Join(t.DB.ClearLeagueScores(), t.DB.RetryEarly())
}

// resetAsConfigured takes the next ruleset from gd.toml. A league's turn
// settings stay as its coordinator has them.
func (t *Tx) resetAsConfigured() error {
	configured := newRules
	if t.IgnoresClassic() {
		configured = NewRulesAfterClassic
	}
	rules, err := configured(t.Engine.Config)
	if err != nil {
		return err
	}
	if t.InLeague() && t.Conflict() == nil {
		rules.TurnsPerDay, rules.TurnsInProtection = t.Turns().PerDay, t.Turns().InProtection
	}
	return t.ResetGame(rules)
}

// ResetGame ends the season and starts one with the given rules.
func (t *Tx) ResetGame(rules *game.Rules) error {
	if err := t.BackUpBeforeReset(rules); err != nil {
		return err
	}
	boards, err := t.KnownStandings()
	if err != nil {
		return err
	}
	results, err := t.BuildResults(boards)
	if err != nil {
		return err
	}
	results.League = 0 // also when the reset is for joining a league
	if err := t.StoreResults(results); err != nil {
		return err
	}
	awards, err := t.CloseHouses(results.SeasonKey, results.Honours())
	if err != nil {
		return err
	}
	if err := t.StartSeason(rules); err != nil {
		return err
	}
	return t.announceSeason(results.Season, results.Honours(), awards, !t.Format.Traits().OwnsSeason)
}

// CloseHouses gives out the running season's awards and prestige, between NotePlacings and StartSeason.
// Fame may have other seasons' places too. It returns the news for AnnounceSeason.
func (t *Tx) CloseHouses(key data.SeasonKey, fame []data.Honour) ([]game.News, error) {
	here, err := t.Format.BoardName()
	if err != nil {
		return nil, err
	}
	return t.heraldsOf(key).EndSeason(leadersOf(key, fame), here)
}

// ReviseHouses follows a change in the sanctions of a season that has ended. Fame is as for CloseHouses.
func (t *Tx) ReviseHouses(key data.SeasonKey, fame []data.Honour) ([]game.News, error) {
	return t.heraldsOf(key).Revise(leadersOf(key, fame))
}

func (t *Tx) heraldsOf(key data.SeasonKey) *heralds.Office {
	office := t.Heralds()
	office.Season, office.Sanctions, office.Node = key, t.Game.League.Sanctions.Of(key.Season), t.Format.Seat().Node
	return office
}

func leadersOf(key data.SeasonKey, fame []data.Honour) []data.Honour {
	return slices.DeleteFunc(fame, func(h data.Honour) bool { return h.Season != key.Season })
}

// BackUpBeforeReset copies the game as it was before this transaction.
func (t *Tx) BackUpBeforeReset(next *game.Rules) error {
	backup, err := t.Engine.Store.BackupInFolder(data.BeforeReset, t.Now)
	if err != nil {
		return StorageError{Err: err}
	}
	t.Info("game reset", slog.String("backup", backup), slog.String("rules", next.Name))
	return nil
}

// AnnounceSeason names the winner of the one that ended, if it had any empire, and the winners of its awards.
func (t *Tx) AnnounceSeason(ended int64, fame []data.Honour, awards []game.News) error {
	return t.announceSeason(ended, fame, awards, true)
}

// announceSeason is told whether the season was that of the board's league. One that ends as it joins was not.
func (t *Tx) announceSeason(ended int64, fame []data.Honour, awards []game.News, leagues bool) error {
	past, next := t.FeedOf(ended), t.FeedOf(ended+1)
	if !leagues {
		past.Round, next.Round = "", ""
	}
	for _, news := range awards {
		if err := t.AnnounceTo(past, news, data.FeedDetails{}); err != nil {
			return err
		}
	}
	if len(fame) > 0 && fame[0].Season == ended {
		best := fame[0]
		won := game.Newsf(game.NewsSeasonWon, "%s of %s won the last season, with a score of %s.",
			best.Empire, best.BBS, text.Commas(best.Score))
		champion, err := t.ChampionOf(best)
		if err = errors.Join(err, t.AnnounceTo(past, won, champion)); err != nil {
			return err
		}
	}
	return t.AnnounceTo(next, game.Newsf(game.NewsSeasonBegan, "A new season begins."), data.FeedDetails{})
}

// ChampionOf gives a season's winner as its event has it. The hall of fame knows a board only by name.
func (t *Tx) ChampionOf(best data.Honour) (data.FeedDetails, error) {
	champion := data.FeedParty{Empire: best.Empire, BBS: best.BBS, Computer: best.Computer}
	here, hereErr := t.Format.BoardName()
	boards, err := t.OtherBoards()
	for _, b := range boards {
		if b.Name == best.BBS {
			champion.Node = b.Node
		}
	}
	if here == best.BBS {
		champion.Node = t.Format.Seat().Node
	}
	return data.FeedDetails{Champion: champion, Score: &best.Score}, errors.Join(hereErr, err)
}

// StartSeason clears the board, and begins a season today.
func (t *Tx) StartSeason(rules *game.Rules) (err error) {
	if f := rules.Frontier; f != nil && len(f.Chart.Nodes) == 0 {
		if rules, err = t.ChartAlone(rules); err != nil {
			return err
		}
	}
	if t.InLeague() {
		if err := t.DB.KeepMail(); err != nil {
			return err
		}
	}
	t.At = t.Now // however long ago the last one ended
	today, was := game.DayOf(t.Now), t.Game.Rules
	t.Game.Rules, t.Game.Board = rules, game.BoardState{Day: today - 1, FirstDay: today}
	t.Game.League.Season++
	t.Game.League.Oversight = data.Oversight{NoScripts: t.Game.League.Oversight.NoScripts, Whole: true}
	t.Game.League.ImportedAt, t.Game.League.PacketNames = time.Time{}, nil
	t.Empires, t.BulletinsStale = newEmpires(t.DB), true
	if err := errors.Join(t.DB.ClearSeason(), t.ForgetNights()); err != nil {
		return err
	}
	return errors.Join(t.firstDawn(), t.tellOfRules(was))
}

// KeepForFormerRuler takes a letter to an empire that ended with its season, and reports whether it was one.
// Its ruler gets it at once, or else with their next empire.
func (t *Tx) KeepForFormerRuler(m game.Message) (kept bool, err error) {
	letter, isLetter := m.Body.(*game.Letter)
	if !isLetter || letter.ToAll {
		return false, nil
	}
	ruler, err := t.DB.FormerRuler(m.To)
	if err != nil || ruler == 0 {
		return false, err
	}
	keep := data.KeptLetter{From: m.From, Letter: *letter}
	if !letter.Returned {
		keep.Text = text.Clean(letter.Text, game.MaxLetter) // as a copy that has been read was stored
	}
	if err := t.DB.KeepLetter(ruler, keep, t.Now); err != nil {
		return false, err
	}
	if heir := t.Empires.OfPlayer(ruler); heir != nil {
		err = t.HandOverLetters(ruler, heir.Ref())
	}
	return true, err
}

// HandOverLetters gives a player's empire the letters that were kept for them.
func (t *Tx) HandOverLetters(playerID int64, heir game.Ref) error {
	letters, err := t.DB.TakeKeptLetters(playerID)
	for _, l := range letters {
		fx, failed := t.State().Receive(game.Message{From: l.From, To: heir, Body: &l.Letter}, t.Dice, t.At)
		err = errors.Join(err, failed, t.Record(fx))
	}
	return err
}
