package setup

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/data/legacy"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game/text"
	"galacticdynasty/gd/sysop/bulletin"
	"galacticdynasty/gd/sysop/cli"
)

// ImportCommand is "gd import".
func ImportCommand() cli.Command {
	return cli.Command{
		Name:     "import",
		Operands: "DIR",
		Summary:  "Make gd.toml and the game here from an install of the original",
		Details:  "DIR may be \".\". None of the old files is changed, and no game is overwritten.",
		Setup:    cli.NoFlags(runImport),
	}
}

func runImport(a *cli.App, operands []string) error {
	old, err := legacy.Read(operands[0])
	if err != nil {
		return err
	}
	if err := refuseInUse(old); err != nil {
		return err
	}
	path, err := newConfigPath(a)
	if err != nil {
		return fmt.Errorf("%w, or import in another folder", err)
	}
	m := &importer{old: old, dir: filepath.Dir(path), notes: old.Notes}
	draft := m.draft(a.Build.DefaultConfig)
	cfg, err := config.Parse(path, draft.String())
	if err != nil {
		return fmt.Errorf("the old settings make no valid gd.toml; correct galactic.ini or BBS.CFG:\n%w", err)
	}
	a.UseConfig(cfg)
	imported, err := galaxy.Import(cfg, old, a.GalaxyOptions())
	if err != nil {
		return err
	}
	if err := writeConfig(path, draft); err != nil {
		return errors.Join(err, os.Remove(data.Path(cfg.BBS.DataDir)))
	}
	m.copyOwnFiles(cfg)
	m.noteOwnWork(cfg)
	m.noteMissingFileboxes(cfg)

	a.Printf("Imported %s, %s and %s from other boards.\nWrote %s: classic rules",
		text.Count(int64(imported.Empires), "empire", "empires"),
		text.Count(int64(imported.Mail), "message", "messages"), text.Count(int64(imported.Scores), "score", "scores"), path)
	if old.Enabled {
		a.Printf(", node %d of league %d, format %s", old.Node, old.League, old.Format)
	}
	a.Printf(".\nNext: gd check. Then put gd where your BBS and cron job name the old program.\n")
	for _, note := range append(m.notes, imported.Notes...) {
		a.Warnf("%s", note)
		a.Log.Warn("import", "note", note)
	}
	return nil
}

// importer carries an old install's settings to a new folder, which may be the same one.
type importer struct {
	old   *legacy.Install
	dir   string
	notes []string
}

func (m *importer) inPlace() bool {
	here, hereErr := os.Stat(m.dir)
	there, thereErr := os.Stat(m.old.Dir)
	return hereErr == nil && thereErr == nil && os.SameFile(here, there)
}

func (m *importer) draft(template string) *config.Draft {
	old, d := m.old, config.NewDraft(template)
	if name := text.CleanLine(old.Name, config.MaxNameLength); name != "" {
		d.Set("bbs.name", name)
	}
	d.Set("bbs.bulletin_dir", m.folder("."))
	d.Set("game.rules", config.RulesClassic)
	d.Set("game.turns_per_day", old.TurnsPerDay)
	d.Set("game.turns_in_protection", old.TurnsInProtection)
	if old.Node == 0 {
		return d
	}
	d.Set("league.enabled", old.Enabled)
	d.Set("league.format", old.Format)
	d.Set("league.number", old.League)
	d.Set("league.node", old.Node)
	d.Set("league.game_id", old.GameID)
	d.Set("league.inbox", m.folder(cmp.Or(old.Inbox, "in")))
	d.Set("league.default_outbox", m.folder(cmp.Or(old.DefaultOutbox, "out")))
	for _, link := range old.Links {
		link.Name = text.CleanLine(link.Name, config.MaxNameLength)
		if link.Outbox != "" {
			link.Outbox = m.folder(link.Outbox)
		}
		d.AddLink(link)
	}
	return d
}

// folder rewrites a path that was relative to the old game's folder, so that it works from the new one.
func (m *importer) folder(written string) string {
	if config.IsWindowsPath(written) {
		return written
	}
	written = filepath.FromSlash(strings.ReplaceAll(written, `\`, "/"))
	if m.inPlace() || filepath.IsAbs(written) || os.IsPathSeparator(written[0]) {
		return written
	}
	return filepath.Join(m.old.Dir, written)
}

// copyOwnFiles puts the sysop's script, headers and footers beside gd.toml, unless
// the game finds them where they are. Windows may have left their names in capitals.
func (m *importer) copyOwnFiles(cfg *config.Config) {
	events := filepath.Base(cfg.EventsFile())
	for _, name := range append(bulletin.HeaderAndFooterNames(), events) {
		from, found := m.old.Find(name)
		if !found || filepath.Base(from) == name && (m.inPlace() || name != events) {
			continue
		}
		if err := copyNew(from, filepath.Join(m.dir, name)); err != nil {
			m.notes = append(m.notes, fmt.Sprintf("%s was not copied (%v); put it beside gd.toml as %s to keep it",
				from, err, name))
		}
	}
}

func copyNew(from, to string) error {
	if _, err := os.Lstat(to); err == nil {
		return fs.ErrExist
	}
	content, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	return os.WriteFile(to, content, 0o666)
}

func (m *importer) noteMissingFileboxes(cfg *config.Config) {
	for _, box := range cfg.Fileboxes() {
		if _, err := os.Stat(box.Path); err != nil {
			m.notes = append(m.notes, cfg.Missing(box))
		}
	}
}
