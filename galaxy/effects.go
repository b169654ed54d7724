package galaxy

import (
	"log/slog"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/bot"
)

// state is the game as the rules see it.
func (t *tx) state() *game.State {
	state := &game.State{Rules: t.game.Rules, Board: &t.game.Board, Empires: t.empires}
	if t.inLeague() && t.format.Traits().CarriesAllRules {
		state.League = &game.League{}
	}
	return state
}

// record stores what the rules caused, and sends what is for other boards.
func (t *tx) record(fx game.Effects) error {
	bot.React(t.state(), &fx, t.dice, t.now)
	for _, notice := range fx.Notices {
		if t.empires.byID(notice.To) == nil {
			continue // it ended in the same step
		}
		d := Dispatch{Notice: notice, At: t.now, Seen: notice.To == t.actor}
		if err := t.AddDispatch(&d); err != nil {
			return err
		}
		if d.Seen {
			t.shown = append(t.shown, d)
		}
	}
	for _, news := range fx.News {
		t.edited = true
		missed := max(game.DayOf(t.now)-news.Day, 0)
		if err := t.AddNews(Headline{At: t.now.AddDate(0, 0, -int(missed)), Text: news.Text}); err != nil {
			return err
		}
	}
	for _, m := range fx.Outbound {
		if err := t.sendOrReturn(m); err != nil {
			return err
		}
	}
	return nil
}

// sendOrReturn passes a refusal on only to a player who is there to hear it.
// Any other message that cannot go comes back to its sender with all it carried.
func (t *tx) sendOrReturn(m game.Message) error {
	err := t.send(m)
	if !isRefusal(err) {
		return err
	}
	bounce, carries := m.Bounce()
	switch {
	case t.actor != 0 && t.actor == m.From.ID && (carries || m.Letter != nil):
		return err
	case !carries:
		return nil
	}
	fx, err := t.state().Receive(bounce, t.dice, t.now)
	if err != nil {
		t.warn("a message could neither go nor come back", slog.String("empire", m.From.Name), slog.String("error", err.Error()))
		return nil
	}
	return t.record(fx)
}

func (t *tx) announce(text string) error {
	t.edited = true
	return t.AddNews(Headline{At: t.now, Text: text})
}
