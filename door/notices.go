package door

import (
	"slices"
	"strings"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

// noticeSummary is a notice on one line.
func noticeSummary(n game.Notice) string {
	const opening = 40
	if n.Kind == game.Mail {
		from := ansi.Strong(n.From.Name)
		if game.PosesAs(n.From.Name) != "" {
			from += ansi.Warn(" (a player)")
		}
		return "Mail from " + from + `: "` +
			ansi.Cut(strings.Join(strings.Fields(n.Text), " "), opening) + `"`
	}
	return toned(n.Tone, n.Text)
}

// markSeenButLetters marks as seen all but the letters, which wait to be opened.
func (v *visit) markSeenButLetters(notices []galaxy.StoredNotice) {
	var ids []int64
	for _, d := range notices {
		if !d.Seen && d.Kind != game.Mail {
			ids = append(ids, d.ID)
		}
	}
	if len(ids) > 0 && v.callerError(v.session.MarkSeen(ids...)) == nil {
		v.reload()
	}
}

func (v *visit) notices() ansi.Screen {
	return v.mailbox("Dispatches", "Nothing has happened yet.", func(galaxy.StoredNotice) bool { return true })
}

// mailbox lists notices, newest first.
func (v *visit) mailbox(title, empty string, wanted func(galaxy.StoredNotice) bool) ansi.Screen {
	var listed []galaxy.StoredNotice
	fresh := map[int64]bool{} // unread when the list first showed them
	return &widget.Table{
		Panel:   widget.Panel{Title: title, Width: widget.MaxWidth},
		Columns: []widget.Column{{Width: 3}, {Title: "When", Width: 8, Right: true}, {}},
		Choose: func(row int) ansi.Step {
			delete(fresh, listed[row].ID)
			return ansi.Open(v.openNotice(listed[row]))
		},
		Load: func(t *widget.Table) {
			all, err := v.session.Notices()
			t.Empty, t.Rows, v.alert = empty, nil, ""
			if err != nil {
				t.Empty = widget.Sentence(v.callerError(err))
			}
			listed = slices.DeleteFunc(all, func(d galaxy.StoredNotice) bool { return !wanted(d) })
			for _, d := range listed {
				mark := ""
				fresh[d.ID] = fresh[d.ID] || !d.Seen
				if fresh[d.ID] {
					mark = ansi.Warn("new")
				}
				t.Rows = append(t.Rows, []string{mark, ansi.Accent(ago(v.now(), d.At)), noticeSummary(d.Notice)})
			}
			v.markSeenButLetters(listed)
		},
	}
}

// openNotice opens one notice.
func (v *visit) openNotice(d galaxy.StoredNotice) ansi.Screen {
	if !d.Seen && v.callerError(v.session.MarkSeen(d.ID)) == nil {
		v.reload()
	}
	switch {
	case d.Kind == game.Mail:
		return v.letter(d)
	case d.Battle != nil && d.Battle.Outcome != game.NotFought:
		return v.battleReport(d.Notice)
	}
	page := &widget.Text{Panel: widget.Panel{Title: "Dispatch", Note: v.date(d.At)},
		Body: []string{ansi.Strong(toned(d.Tone, d.Text))}}
	if d.Detail != "" {
		page.Body = append(page.Body, "", d.Detail)
	}
	if d.Intel == nil && v.awaitsAnswer(d.From) {
		page.Keys = []widget.Item{{Key: 'P', Label: "Pacts, to answer", Do: func() ansi.Step {
			return ansi.Home().Then(v.diplomacy())
		}}}
	}
	if d.Intel != nil {
		page.Width, page.Body = widget.MaxWidth, append(append(page.Body, ""), v.intelLines(*d.Intel)...)
	}
	return page
}

// whileAway sums up what the player has missed. It is nil if that is nothing.
func (v *visit) whileAway() ansi.Screen {
	const most = widget.MaxLines - 3
	missed, err := v.session.Unseen()
	if v.callerError(err) != nil || len(missed) == 0 {
		return nil
	}
	page := &widget.Text{
		Panel: widget.Panel{Title: "While you were away", Width: 70},
		Keys:  []widget.Item{{Key: 'D', Label: "Dispatches in full", Do: func() ansi.Step { return ansi.Swap(v.notices()) }}},
	}
	for _, d := range slices.Backward(missed) {
		if d.Battle != nil && canReplay(d.Battle) {
			page.Keys = append(page.Keys, widget.Item{Key: 'W', Label: "Watch the last battle",
				Do: opens(func() ansi.Screen { return v.battleReport(d.Notice) })})
			break
		}
	}
	if !v.session.LastCall.IsZero() {
		page.Note = "last call " + ago(v.now(), v.session.LastCall)
	}
	if earlier := len(missed) - most; earlier > 0 {
		page.Body = append(page.Body,
			ansi.Accent(text.Count(int64(earlier), "earlier dispatch", "earlier dispatches")+", and then:"))
	}
	missed = missed[max(0, len(missed)-most):]
	const indent = 10
	var brief, full []string
	for _, d := range missed {
		line := ansi.Cut(ansi.Accent(ansi.Right(ago(v.now(), d.At), indent-2))+"  "+noticeSummary(d.Notice), page.Width)
		brief, full = append(brief, line), append(full, line)
		if d.Battle != nil && d.Battle.Outcome == game.Victory {
			d.Detail = v.spoils(d.Battle)
		}
		if d.Detail != "" {
			for _, more := range ansi.Wrap(page.Width-indent, d.Detail) {
				full = append(full, strings.Repeat(" ", indent)+more)
			}
		}
	}
	if len(full) > most {
		full = brief
	}
	page.Body = append(page.Body, full...)
	v.markSeenButLetters(missed)
	return page
}
