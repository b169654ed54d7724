package galaxy

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"strconv"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/data/legacy"
	"galacticdynasty/gd/galaxy/classic"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/identity"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
	"galacticdynasty/gd/ibbs"
	"galacticdynasty/gd/ibbs/gal"
)

// importGraceDays is how long after an import nothing is pruned, so that players can read their old mail.
const importGraceDays = 60

// Imported counts what an import brought over.
type Imported struct {
	Empires, Mail, Scores int
	// Notes tell the sysop of anything that was changed or left behind.
	Notes []string
}

// Import creates the game from an install of the original, all or nothing.
// It refuses to replace a game.
func Import(cfg *config.Config, old *legacy.Install, opts Options) (Imported, error) {
	if Exists(cfg) {
		return Imported{}, fmt.Errorf("there is already a game in %s; import in another folder, or move that one away",
			cfg.BBS.DataDir)
	}
	scratch, remove, err := data.Scratch(cfg.BBS.DataDir)
	if err != nil {
		return Imported{}, err
	}
	defer remove()
	draft := *cfg
	draft.BBS.DataDir = scratch
	g, err := Open(&draft, opts)
	if err != nil {
		return Imported{}, err
	}
	im := &importer{old: old, byName: map[string]*game.Empire{}, told: map[int64]int64{}}
	if _, err := g.engine.Write(im.run); err != nil {
		return Imported{}, errors.Join(err, g.engine.Store.Close())
	}
	return im.counts, g.engine.Store.Install(cfg.BBS.DataDir)
}

// IsImported reports whether there is a game, and it came from the original. It creates none.
func IsImported(cfg *config.Config) (bool, error) {
	if !Exists(cfg) {
		return false, MissingError(cfg)
	}
	store, err := data.Open(cfg.BBS.DataDir)
	if err != nil {
		return false, err
	}
	defer store.Close()
	stored, err := data.Read(store, func(db *data.Tx) (*data.Game, error) { return db.Game(nil) })
	return err == nil && stored.League.Imported, err
}

type importer struct {
	*engine.Tx
	counts Imported
	old    *legacy.Install
	byName map[string]*game.Empire // by the old name, folded
	told   map[int64]int64         // the score that the league last heard, by empire
}

func (im *importer) run(t *engine.Tx) error {
	im.Tx = t
	league := &t.Game.League
	league.Imported, league.ImportedAt, league.PacketNames = true, t.Now.UTC(), map[string]string{}
	for _, step := range []func() error{im.addEmpires, im.addMail, im.addScores, im.resumeLeague} {
		if err := step(); err != nil {
			return err
		}
	}
	t.BulletinsStale = true
	t.Info("game imported", slog.String("from", im.old.Dir), slog.Int("empires", im.counts.Empires))
	return nil
}

func (im *importer) notef(format string, args ...any) {
	im.counts.Notes = append(im.counts.Notes, fmt.Sprintf(format, args...))
}

func (im *importer) addEmpires() error {
	owners := map[[2]string]string{}
	for _, old := range im.old.Empires {
		player := data.Player{Imported: true, LastCall: old.LastPlayed.UTC(),
			Alias: text.CleanLine(old.Handle, identity.MaxName), RealName: text.CleanLine(old.RealName, identity.MaxName)}
		if err := im.DB.SavePlayer(&player); err != nil {
			return err
		}
		e := im.addEmpire(old)
		im.Empires.ByID(e.ID).PlayerID = player.ID

		key := [2]string{data.NameKey(player.Alias), data.NameKey(player.RealName)}
		if other, shared := owners[key]; shared {
			im.notef("%s and %s have the same owner's name, so neither is given out until you run: gd empire set NAME owner=ALIAS",
				other, e.Name)
		}
		owners[key] = e.Name
	}
	return im.SaveEmpires()
}

// addEmpire starts its interest today: years of simple interest on an old debt would ruin it.
func (im *importer) addEmpire(old legacy.Empire) *game.Empire {
	e := im.Game.Rules.NewEmpire(im.freeName(classic.RefOf(0, old.Name).Name), im.Game.Board.Day)
	e.Holdings, e.TotalTurns = old.Holdings, old.TotalTurns
	e.Origin.ImportedAs = e.Name
	if game.DayOf(old.LastPlayed.In(im.Now.Location())) >= e.Day {
		e.TurnsLeft = old.TurnsLeft
	}
	im.Empires.Add(e)
	was := gal.ToUTF8(old.Name)
	ownsName := was != "" && im.local(old.Name) == nil
	if ownsName {
		im.byName[text.Fold(was)] = e
	}
	im.told[e.ID] = old.LastScore
	switch {
	case e.Name == was:
	case ownsName:
		im.Game.League.PacketNames[e.Name] = was
		im.notef("the empire %q is called %s here, and keeps its old name on other boards", was, e.Name)
	default:
		im.told[e.ID] = -1 // the league has never heard this name
		im.notef("the empire %q is called %s from now on", was, e.Name)
	}
	im.counts.Empires++
	return e
}

func (im *importer) freeName(name string) string {
	base := []rune(cmp.Or(name, "Nameless"))
	name = string(base)
	for n := 2; im.Empires.Named(name) != nil; n++ {
		if n == 100 {
			n = max(n, im.counts.Empires) // trying each number for each namesake would take the square of their number
		}
		suffix := " " + strconv.Itoa(n)
		name = text.CleanLine(string(base[:min(len(base), game.MaxName-len(suffix))])+suffix, game.MaxName)
	}
	return name
}

func (im *importer) local(oldName string) *game.Empire {
	return im.byName[text.Fold(gal.ToUTF8(oldName))]
}

func (im *importer) addMail() error {
	for _, m := range im.old.Mail {
		to := im.local(m.To)
		if to == nil {
			continue
		}
		notice := game.Notice{To: to.ID, Kind: game.Mail, From: classic.RefOf(m.Node, m.From),
			Text: text.Clean(m.Body, game.MaxLetter)}
		if m.Node == 0 && m.From == "" {
			notice.Kind, notice.Text = game.Report, text.CleanLine(m.Body, game.MaxLetter)
			notice.Detail = notice.Text
		} else if sender := im.local(m.From); m.Node == 0 && sender != nil {
			notice.From = sender.Ref()
		}
		if err := im.DB.AddNotice(&StoredNotice{Notice: notice, At: m.Sent, Seen: m.Seen}); err != nil {
			return err
		}
		im.counts.Mail++
	}
	if lost := len(im.old.Mail) - im.counts.Mail; lost > 0 {
		im.notef("left out %s to empires that no longer exist", text.Count(int64(lost), "message", "messages"))
	}
	return nil
}

func (im *importer) addScores() error {
	if _, err := im.OtherBoards(); err != nil { // NoteHeardFrom needs the roster read
		return err
	}
	for _, s := range im.old.Scores {
		if s.Node < 1 || s.Node > ibbs.MaxNode || s.Node == im.old.Node {
			continue
		}
		// A date from a wrong clock would shut out every real score after it.
		at := time.Unix(min(s.At.Unix(), im.Now.Unix()), 0)
		if err := im.StoreRemoteScore(game.Standing{Ref: classic.RefOf(s.Node, s.Name), Score: s.Score}, at); err != nil {
			return err
		}
		if err := im.NoteHeardFrom(s.Node, at); err != nil {
			return err
		}
		im.counts.Scores++
	}
	return nil
}

// resumeLeague carries on where the original stopped: its packet names are used, and only
// the scores that it had not yet sent are due.
func (im *importer) resumeLeague() error {
	if c := im.old.Counter; c != nil {
		if err := im.DB.SetCounter(ibbs.ResumeCounter(im.Now, c.Minute, c.Next)); err != nil {
			return err
		}
	}
	if !im.InLeague() {
		return nil
	}
	if err := im.DB.MarkStandingsSent(); err != nil {
		return err
	}
	for id, score := range im.told {
		if err := im.DB.SetToldScore(id, score); err != nil {
			return err
		}
	}
	return im.DB.SetNeedScores(false)
}
