package bulletin

import "slices"

// The marks that may follow a name. Each is a word, so that none depends on its colour.
const (
	computerTag     trusted = ` <span class="tag">computer</span>`
	editedTag       trusted = ` <span class="tag warn">edited</span>`
	disqualifiedTag trusted = ` <span class="tag warn">disqualified</span>`
)

func markIf(marked bool, tag trusted) trusted {
	if marked {
		return tag
	}
	return ""
}

func (row Row) marksHTML() trusted {
	return markIf(row.Computer, computerTag) + markIf(row.Edited, editedTag) + markIf(row.Disqualified, disqualifiedTag)
}

// legend explains the marks that some of the rows have.
func (m *markup) legend(rows []Row) {
	if slices.ContainsFunc(rows, func(row Row) bool { return row.Edited }) {
		m.line(`<p class="key">%s Its sysop has changed the empire by hand during the season.</p>`, editedTag)
	}
	if slices.ContainsFunc(rows, func(row Row) bool { return row.Disqualified }) {
		m.line(`<p class="key">%s The coordinator has taken the empire or its board out of the running for titles.</p>`, disqualifiedTag)
	}
}

func (m *markup) boardsLegend(boards []BoardRow) {
	if slices.ContainsFunc(boards, func(b BoardRow) bool { return b.Disqualified }) {
		m.line(`<p class="key">%s The coordinator has taken the board out of the running for titles.</p>`, disqualifiedTag)
	}
}
