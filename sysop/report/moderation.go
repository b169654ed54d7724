package report

import (
	"cmp"
	"fmt"
	"time"

	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game/text"
)

// opening is as much of some words as a list has room for.
func opening(words string, most int) string {
	runes := []rune(OneLine(words))
	if len(runes) > most {
		return string(runes[:most-3]) + "..."
	}
	return string(runes)
}

// Unattended says what waits for the sysop: reports of abuse, and other sysops' letters.
func Unattended(w galaxy.Waiting) (lines []string) {
	if w.Reports > 0 {
		lines = append(lines, text.Count(int64(w.Reports), "report of abuse is", "reports of abuse are")+" open; see gd report list")
	}
	if w.Letters > 0 {
		lines = append(lines, text.Count(int64(w.Letters), "letter from another sysop is", "letters from other sysops are")+
			" unread; see gd mail read")
	}
	return lines
}

// ReportState is "open", "passed" or "dismissed".
func ReportState(r galaxy.Report) string {
	switch {
	case !r.Passed.IsZero():
		return "passed"
	case !r.Dismissed.IsZero():
		return "dismissed"
	}
	return "open"
}

// Reports lists reports of abuse.
func Reports(reports []galaxy.Report, now time.Time) List {
	list := List{Heading: []string{"No.", "Came", "State", "Writer", "Words"}, Empty: "No report of abuse is open."}
	for _, r := range reports {
		writer := r.Author.Name
		if !r.Author.Local() {
			writer += fmt.Sprintf(", node %d", r.Author.Node)
		}
		list.Add(fmt.Sprint(r.ID), Ago(r.At, now), ReportState(r), writer, opening(r.Text, 26))
	}
	return list
}

// ReportFacts is all that is known of a report, but for its words.
func ReportFacts(r galaxy.Report, now time.Time) (facts Facts) {
	const layout = "2006-01-02 15:04"
	what := text.WithArticle(cmp.Or(string(r.Kind), "text"))
	if !r.Written.IsZero() {
		what += " of " + r.Written.In(now.Location()).Format(layout)
	}
	facts.Add("Report", fmt.Sprintf("%d, %s", r.ID, ReportState(r)))
	facts.Add("About", what)
	facts.Add("Writer", writerOf(r))
	for _, by := range r.Reporters {
		facts.Add("Reported by", by.Name+", "+Ago(by.At, now))
	}
	if from := r.Referral; from.Node != 0 {
		facts.Add("Passed on by", fmt.Sprintf("the sysop of %s (node %d), %s", from.Board, from.Node, Ago(r.At, now)))
		if from.Comment != "" {
			facts.Add("Comment", OneLine(from.Comment))
		}
		if from.Confirmed {
			facts.Add("Checked", "this board's own record shows that it sent these words")
		} else {
			facts.Add("Not checked", "this board has no record of these words from this season")
		}
	}
	return facts
}

func writerOf(r galaxy.Report) string {
	writer := r.Author.Name
	switch {
	case !r.Author.Local():
		writer += fmt.Sprintf(" of %s (node %d)", r.Board, r.Author.Node)
	case r.Caller != "":
		writer += ", ruled by your caller " + r.Caller
	default:
		writer += ", whose ruler this board no longer knows"
	}
	if r.Banned {
		writer += "; banned"
	}
	if r.Muted {
		writer += "; muted"
	}
	return writer
}

// Mutes lists those whom the sysop has muted.
func Mutes(mutes []galaxy.Muted, now time.Time) List {
	list := List{Heading: []string{"Muted", "Of", "Since"}, Empty: "Nobody is muted."}
	for _, m := range mutes {
		list.Add(m.Empire, MutedOf(m), Ago(m.Since, now))
	}
	return list
}

// MutedOf says whose a muted empire is.
func MutedOf(m galaxy.Muted) string {
	if m.Node == 0 {
		return "your caller " + m.Caller
	}
	return fmt.Sprintf("%s (node %d)", m.Board, m.Node)
}

// MuteOutcome says what a new mute does.
func MuteOutcome(m galaxy.Muted) []string {
	lines := []string{fmt.Sprintf("Muted %s, of %s.", m.Empire, MutedOf(m)),
		"No caller here is shown its words, old or new. Its ruler is not told."}
	if m.ByNameOnly {
		lines = append(lines, "A classic league knows an empire only by name, so mute it again if it takes another.")
	}
	return lines
}

// SysopLetters lists the letters from and to other sysops.
func SysopLetters(letters []galaxy.SysopLetter, now time.Time) List {
	list := List{Heading: []string{"No.", "When", "", "Sysop of", "Words"}, Empty: "No other sysop has written, or been written to."}
	for _, l := range letters {
		way := "from"
		if l.Ours {
			way = "to"
		} else if !l.Seen {
			way = "NEW from"
		}
		list.Add(fmt.Sprint(l.ID), Ago(l.At, now), way, l.Board, opening(l.Text, 30))
	}
	return list
}

// Bans lists the callers who are barred.
func Bans(barred []galaxy.Barred) List {
	list := List{Heading: []string{"Banned", "Real name", "Empire", "Taken for"}, Empty: "Nobody is banned."}
	for _, b := range barred {
		list.Add(b.Caller, cmp.Or(b.RealName, "-"), cmp.Or(b.Empire, "-"), cmp.Or(b.With, "-"))
	}
	return list
}

// BanOutcome says whom a ban, or its lifting, has met.
func BanOutcome(b galaxy.Ban, banned bool) []string {
	others := text.List(b.Others, "")
	if !banned {
		if others != "" {
			return []string{b.Caller + " may play again.", "So may " + others + ", taken for the same person."}
		}
		return []string{b.Caller + " may play again."}
	}
	lines := []string{"Banned " + b.Caller + "."}
	if b.Empire != "" {
		lines = append(lines, "Their empire, "+b.Empire+", stays in the game.")
	}
	if b.Stranger {
		lines = append(lines, "Nobody of that name has played here. Whoever calls by it will be turned away.")
	}
	if others != "" {
		lines = append(lines, "Also barred, for having the same real name: "+others+". If that is someone else, use gd unban.")
	}
	switch e := b.Namesake; {
	case e.Name == "":
	case e.Local():
		lines = append(lines, "The empire "+e.Name+" is another's, and plays on; gd empire list shows its ruler's alias.")
	default:
		lines = append(lines, "The empire "+e.Name+" is on "+e.BBS+", where no ban of yours reaches; see gd mute.")
	}
	return lines
}
