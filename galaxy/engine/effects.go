package engine

import (
	"errors"
	"fmt"
	"log/slog"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/feed"
	"galacticdynasty/gd/galaxy/heralds"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/bot"
)

// State is the game as the rules see it.
func (t *Tx) State() *game.State {
	state := &game.State{Rules: t.Game.Rules, Board: &t.Game.Board, Empires: t.Empires}
	if t.InLeague() && t.Format.Traits().CarriesAllRules {
		state.League = &game.League{Node: t.Format.Seat().Node}
	}
	state.Mixed = t.InLeague() && !t.Format.Traits().CarriesAllRules && t.Conflict() == nil
	return state
}

// Record stores what the rules caused, and sends what is for other boards.
func (t *Tx) Record(fx game.Effects) error {
	bot.React(t.State(), &fx, t.Dice, t.At)
	titles, err := t.Heralds().Witness(fx)
	if err != nil {
		return err
	}
	fx.Add(titles)
	for _, notice := range fx.Notices {
		if t.Empires.ByID(notice.To) == nil {
			continue // it ended in the same step
		}
		d := data.StoredNotice{Notice: notice, At: t.At, Seen: notice.To == t.Actor}
		if err := t.DB.AddNotice(&d); err != nil {
			return err
		}
		if d.Seen {
			t.Shown = append(t.Shown, d)
		}
	}
	for _, news := range fx.News {
		if err := t.Announce(news); err != nil {
			return err
		}
	}
	for _, m := range fx.Outbound {
		if err := t.SendOrReturn(m); err != nil {
			return err
		}
	}
	return nil
}

// SendOrReturn passes a refusal on only to a player who is there to hear it.
// Any other message that cannot go comes back to its sender with all it carried.
func (t *Tx) SendOrReturn(m game.Message) error {
	err := t.sendToLeague(m)
	if !Refused(err) {
		return err
	}
	bounce, carries := m.Bounce()
	_, isLetter := m.Body.(*game.Letter) // one to a whole board has no bounce
	switch {
	case t.Actor != 0 && t.Actor == m.From.ID && (carries || isLetter):
		return err
	case !carries:
		return nil
	}
	fx, err := t.State().Receive(bounce, t.Dice, t.At)
	if err != nil {
		t.Warn("a message could neither go nor come back", slog.String("empire", m.From.Name), slog.String("error", err.Error()))
		return nil
	}
	return t.Record(fx)
}

// Announce adds to the board's news.
func (t *Tx) Announce(news game.News) error { return t.AnnounceTo(t.Feed(), news, data.FeedDetails{}) }

// AnnounceTo is Announce for news whose event has more to say.
func (t *Tx) AnnounceTo(events feed.Recorder, news game.News, details data.FeedDetails) error {
	t.BulletinsStale = true
	return errors.Join(t.DB.AddNews(news, t.At), events.News(news, details))
}

// Feed records the running season's events.
func (t *Tx) Feed() feed.Recorder { return t.FeedOf(t.Game.League.Season) }

// FeedOf records the events of a season, which may have ended.
func (t *Tx) FeedOf(season int64) feed.Recorder {
	seat := t.Format.Seat()
	r := feed.Recorder{DB: t.DB, At: t.At, Season: season, Node: seat.Node, BoardName: t.nameOfBoard, IsComputer: t.isComputer}
	if t.Format.Traits().OwnsSeason {
		r.Round = fmt.Sprintf("league %d season %d", seat.Number, season)
	} else if seat.InLeague() { // each board counts the seasons for itself
		r.Round = fmt.Sprintf("league %d game %d", seat.Number, t.Game.League.GameID)
	}
	return r
}

func (t *Tx) nameOfBoard(node int) (string, error) {
	if node == 0 {
		return t.Format.BoardName()
	}
	b, _, err := t.OtherBoard(node)
	return BoardName(node, b.Name), err
}

func (t *Tx) isComputer(id int64) bool {
	e := t.Empires.ByID(id)
	return e != nil && e.Computer != ""
}

// TellEveryone adds to the board's news, and shows the same words to every caller: at once to those
// who are in the door, and to the others at their next call, also if that is in a later season.
func (t *Tx) TellEveryone(news game.News) error {
	return t.TellEveryoneOf(t.Game.League.Season, news, data.FeedDetails{})
}

// TellEveryoneOf is TellEveryone for news of any season, whose event may have more to say.
func (t *Tx) TellEveryoneOf(season int64, news game.News, details data.FeedDetails) error {
	if err := t.DB.AddAnnouncement(data.Announcement{At: t.At, Kind: news.Kind, Text: news.Text}); err != nil {
		return err
	}
	return t.AnnounceTo(t.FeedOf(season), news, details)
}

// TellOfChange is TellEveryone, except that a board where nobody has played has it only in
// the news: its first callers never knew what went before.
func (t *Tx) TellOfChange(news game.News) error {
	players, err := t.DB.Players()
	if err != nil || len(players) == 0 {
		return errors.Join(err, t.Announce(news))
	}
	return t.TellEveryone(news)
}

// Heralds keep the houses. Each piece of work needs its own.
func (t *Tx) Heralds() *heralds.Office {
	return &heralds.Office{DB: t.DB, Rules: t.Game.Rules, Empires: t.Empires, Season: t.SeasonKey(), Day: t.State().SeasonDay(),
		Fame: t.ownFame}
}

func (t *Tx) ownFame() (fame []heralds.Famous, err error) {
	past, pastErr := t.PastSeasons()
	here, err := t.Format.BoardName()
	for _, r := range past {
		for _, e := range r.Empires {
			if r.League == 0 && len(r.Boards) == 1 || e.BBS == here || e.BBS == t.Engine.Config.BBS.Name {
				fame = append(fame, heralds.Famous{FinalEmpire: e, SeasonKey: r.SeasonKey})
			}
		}
	}
	return fame, errors.Join(pastErr, err)
}
