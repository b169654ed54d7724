package galaxy

import (
	"errors"
	"log/slog"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/accounts"
	"galacticdynasty/gd/galaxy/audit"
	"galacticdynasty/gd/galaxy/chamber"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/advisor"
	"galacticdynasty/gd/game/council"
)

// ActionResult is what an action did. It has been committed.
type ActionResult struct {
	// Notices are for the player to see now: a battle's report, a spy's, an
	// event. They are already marked as seen.
	Notices []StoredNotice
	Ledger  *game.Ledger // set when a turn ended
	// Delayed says that a packet could not be put in its outbox. It is kept,
	// and leaves when the sysop has mended that.
	Delayed bool
}

// Do takes one action for the caller's empire. When the rules forbid it, the
// error is a game.Refusal and nothing has changed.
func (v *Visit) Do(action game.Action) (ActionResult, error) {
	var out ActionResult
	t, err := v.g.engine.UpdateUnpublished(func(t *engine.Tx) error {
		e, err := v.ruler(t)
		if err != nil {
			return err
		}
		if err := t.Hold().Forbids(action); err != nil {
			return err
		}
		t.Actor = e.ID
		if out.Ledger, err = v.g.act(t, e.Empire, action); err != nil || t.Empires.ByID(e.ID) != nil {
			return err
		}
		t.Info("empire abdicated", slog.String("empire", e.Name))
		return t.Heralds().Abdicated(e)
	})
	if err != nil {
		return ActionResult{}, err
	}
	out.Notices = t.Shown
	out.Delayed = t.PacketsQueued && !v.g.engine.PublishNow() || t.PacketsHeld
	return out, nil
}

// Convene draws and saves the day's dilemma, unless the caller's council has sat today. It is then the empire's Council.Matter.
func (v *Visit) Convene() error {
	book, mistakes := chamber.Read(v.g.Config().DilemmasDir()) // before the transaction, so that no other caller waits for it
	if len(mistakes) > 0 {
		v.g.engine.Log.Warn("some of the sysop's dilemmas cannot be used; gd check lists them", "first", mistakes[0])
	}
	return v.changeAsRuler(func(t *engine.Tx, e *data.Empire) error { return chamber.Convene(t, e, v.player.ID, book) })
}

// ReadDilemmas returns the game's dilemmas with the sound ones of the sysop's folder, and the mistakes in the rest.
func ReadDilemmas(dir string) (council.Book, []error) { return chamber.Read(dir) }

// ruler returns the caller's empire, if they may still play it.
func (v *Visit) ruler(t *engine.Tx) (*data.Empire, error) {
	player, err := t.DB.Player(v.player.ID)
	if err != nil {
		return nil, err
	}
	e := t.Empires.OfPlayer(player.ID)
	switch {
	case player.Banned:
		return nil, ErrBanned
	case v.caller.SignedOut(player):
		return nil, accounts.ErrSignedOut
	case e == nil:
		return nil, ErrNoEmpire
	}
	return e, nil
}

func (g *Galaxy) act(t *engine.Tx, e *game.Empire, action game.Action) (*game.Ledger, error) {
	state := t.State()
	var script string
	if _, endsTurn := action.(game.EndTurn); endsTurn && !audit.ScriptsForbidden(t) && g.events() != nil {
		script = g.events().Hash
		state.Events = func(e *game.Empire, dice *game.Dice) []game.Notice { return g.scriptedEvents(t, e, dice) }
	}
	fx, err := state.Apply(e, t.Format.FitAction(action), t.Dice, t.Now)
	if err != nil {
		return nil, err
	}
	if fx.Ledger != nil {
		if err := errors.Join(t.DB.AddTurnScore(e.ID, TurnScore{Turn: e.TotalTurns, Score: state.Rules.Score(e)}),
			audit.NoteTurn(t, e, script)); err != nil {
			return nil, err
		}
	}
	if answer, is := action.(game.AnswerLetter); is {
		if err := t.Heralds().Answered(e.ID, answer.ID); err != nil {
			return nil, err
		}
	}
	return fx.Ledger, t.Record(fx)
}

func (g *Galaxy) scriptedEvents(t *engine.Tx, e *game.Empire, dice *game.Dice) []game.Notice {
	notices, err := g.events().Run(e, t.Game.Rules.Protected(e), dice, t.Now)
	if err != nil {
		t.Warn("the events script failed, and the turn had no event", slog.String("error", err.Error()))
	}
	return notices
}

// Run is what running turns did.
type Run struct {
	Turns   int
	Notices []StoredNotice
	// Why it stopped, as a sentence with no full stop.
	Why string
	// ByAdvisor says that Why is the advisor's urgent advice.
	ByAdvisor bool
}

// RunTurns ends turns, each its own transaction, until something needs the
// player. It always ends at least one.
func (v *Visit) RunTurns() (Run, error) {
	var run Run
	before, err := v.View()
	for err == nil && run.Why == "" {
		var out ActionResult
		if out, err = v.Do(game.EndTurn{}); err != nil {
			break
		}
		run.Turns++
		run.Notices = append(run.Notices, out.Notices...)
		var after View
		if after, err = v.View(); err == nil {
			run.Why, run.ByAdvisor = reasonToStop(before, after, out)
		}
	}
	return run, err
}

func reasonToStop(before, after View, out ActionResult) (why string, byAdvisor bool) {
	if after.Empire == nil {
		return "Your empire is no more", false
	}
	for _, d := range out.Notices {
		if d.Kind != game.Event {
			return d.Text, false
		}
	}
	switch advice := advisor.Advise(after.State, after.Empire); {
	case after.Empire.TurnsLeft < 1:
		return "That was today's last turn", false
	case after.Unread > before.Unread:
		return "A dispatch has come", false
	case advice.Urgent:
		return advice.Text, true
	case after.State.Mixed && after.Empire.TurnsLeft == 1:
		return advisor.LastChance, advice.Text == advisor.LastChance
	}
	return "", false
}

// Check puts a question to the rules that needs other empires, which a View
// lacks: whether a target can be attacked, say. Nothing is saved.
func (v *Visit) Check(question func(*game.State, *game.Empire) error) error {
	answer, err := engine.Query(v.g.engine, func(t *engine.Tx) (error, error) {
		e := t.Empires.OfPlayer(v.player.ID)
		if e == nil {
			return ErrNoEmpire, nil
		}
		return question(t.State(), e.Empire), nil
	})
	if err != nil {
		return err
	}
	return answer
}
