package audit

import (
	"cmp"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/feed"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
	"galacticdynasty/gd/ibbs/sealed"
)

// Limits on a disclosure's text, in characters.
const (
	maxVersion = 24
	maxDetail  = 200
	hashDigits = 64
	// ShortHash is how many digits of a script's hash people are shown.
	ShortHash = 12
)

// Hear takes in what another board has disclosed, which may be nil, and announces what is new. Nothing
// that was once disclosed is dropped, so a board cannot take it back. Newest says that no later one has come.
func Hear(t *engine.Tx, node int, said *data.Disclosure, newest bool) error {
	board, known, err := t.OtherBoard(node)
	if err != nil || !known || said == nil {
		return err
	}
	was, found, err := t.DB.Disclosure(node)
	if err != nil {
		return err
	}
	now := clean(*said)
	if found && !newest {
		now.Version, now.Script, now.ScriptOff = was.Version, was.Script, was.ScriptOff
	}
	now, fresh := merge(now, was)
	if untold := now.EditCount - was.EditCount - int64(len(fresh)); untold > 0 {
		err = t.Announce(boardNews(node, game.NewsSysopEdit, "The sysop of %s has made %s that this galaxy has no details of.",
			board.Name, text.Count(untold, "edit", "edits")))
	}
	for _, edit := range fresh {
		err = errors.Join(err, t.Announce(EditNews(edit, node, board.Name)))
	}
	if edits := now.EditCount - was.EditCount; edits > 0 {
		err = errors.Join(err, t.Feed().Trouble(feed.Trouble{Cause: feed.CauseEdit, Node: node,
			Text: fmt.Sprintf("the sysop of %s has made %s; see gd league audit", board.Name, text.Count(edits, "edit", "edits"))}))
	}
	for _, script := range scriptsInUse(now) {
		if !slices.Contains(scriptsInUse(was), script) {
			err = errors.Join(err, t.Announce(boardNews(node, game.NewsScript,
				"%s plays by its sysop's own events, from an events.lua with the hash %s.", board.Name, script[:ShortHash])))
		}
	}
	t.BulletinsStale = t.BulletinsStale || len(now.Marked) != len(was.Marked)
	return errors.Join(err, t.DB.SaveDisclosure(node, now))
}

// Said returns what another board has disclosed, or nil.
func Said(t *engine.Tx, node int) (*data.Disclosure, error) {
	d, found, err := t.DB.Disclosure(node)
	if !found {
		return nil, err
	}
	return &d, err
}

// Remind gives this board back what the referee remembers of it, which a restore may have made it forget.
func Remind(t *engine.Tx, remembered *data.Disclosure) error {
	if remembered == nil {
		return nil
	}
	return amend(t, func(d *data.Disclosure) { *d, _ = merge(*d, clean(*remembered)) })
}

func boardNews(node int, kind game.NewsKind, format, board, detail string) game.News {
	news := game.Newsf(kind, format, board, detail)
	news.Node, news.Key = node, news.Text
	return news
}

func scriptsInUse(d data.Disclosure) []string {
	if d.Script == "" || d.ScriptOff || slices.Contains(d.Ran, d.Script) {
		return d.Ran
	}
	return append(slices.Clone(d.Ran), d.Script)
}

// merge adds the record in an earlier disclosure to a later one. It also returns the edits that only the later has.
func merge(later, earlier data.Disclosure) (merged data.Disclosure, fresh []data.Edit) {
	edits := slices.Concat(earlier.Edits, later.Edits)
	slices.SortStableFunc(edits, func(a, b data.Edit) int { return cmp.Compare(a.At, b.At) })
	later.Edits = latest(slices.CompactFunc(edits, func(a, b data.Edit) bool { return a.At == b.At }))
	fresh = slices.DeleteFunc(slices.Clone(later.Edits), func(e data.Edit) bool { return slices.Contains(earlier.Edits, e) })
	later.EditCount = max(later.EditCount, earlier.EditCount, int64(len(later.Edits)))
	later.Marked = withMarks(earlier.Marked, later.Marked...)
	later.Restores = latest(slices.Compact(slices.Sorted(slices.Values(slices.Concat(earlier.Restores, later.Restores)))))
	later.Ran, later.ScriptTurns = withScripts(earlier.Ran, later.Ran...), max(later.ScriptTurns, earlier.ScriptTurns)
	if earlier.MostTurns > later.MostTurns {
		later.MostTurns, later.Busiest = earlier.MostTurns, earlier.Busiest
	}
	return later, fresh
}

func latest[T any](list []T) []T { return list[max(len(list)-data.MaxListed, 0):] }

// withMarks adds ids to a list that ascends. When that is full, it is the new ones that are left out.
func withMarks(marked []int64, ids ...int64) []int64 {
	added := slices.DeleteFunc(slices.Clone(ids), func(id int64) bool {
		_, known := slices.BinarySearch(marked, id)
		return known || id < 1
	})
	added = added[:min(len(added), max(sealed.MaxItems-len(marked), 0))]
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(marked, added))))
}

func withScripts(ran []string, scripts ...string) []string {
	ran = slices.Clone(ran)
	for _, script := range scripts {
		if !slices.Contains(ran, script) && len(ran) < data.MaxListed {
			ran = append(ran, script)
		}
	}
	return ran
}

// clean makes another board's disclosure fit to store and to show.
func clean(d data.Disclosure) data.Disclosure {
	d.Version, d.Busiest = text.CleanLine(d.Version, maxVersion), text.CleanLine(d.Busiest, game.MaxName)
	for _, n := range []*int64{&d.TurnsPerDay, &d.MostTurns, &d.EditCount, &d.ScriptTurns} {
		*n = game.Clamp(*n)
	}
	d.Edits = slices.Clone(latest(d.Edits))
	for i, edit := range d.Edits {
		d.Edits[i] = cleanEdit(edit)
	}
	d.Ran = slices.DeleteFunc(slices.Clone(d.Ran), notAHash)
	if notAHash(d.Script) {
		d.Script = ""
	}
	return d
}

func cleanEdit(edit data.Edit) data.Edit {
	const lastMilli = 253_402_300_799_000 // of the year 9999
	edit.At = min(max(edit.At, 0), lastMilli)
	edit.Name, edit.Detail = text.CleanLine(edit.Name, game.MaxName), text.CleanLine(edit.Detail, maxDetail)
	return edit
}

func notAHash(s string) bool {
	_, err := hex.DecodeString(s)
	return err != nil || len(s) != hashDigits
}
