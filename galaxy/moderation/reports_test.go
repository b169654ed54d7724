package moderation_test

import (
	"fmt"
	"strings"
	"testing"

	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/galaxy/engine"
	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/galaxy/moderation"
	"galacticdynasty/gd/galaxy/wire"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/gal"
	"galacticdynasty/gd/ibbs/sealed"
)

func errorOf[T any](_ T, err error) error { return err }

// loneBoard has Vega, who offends, and Lyra.
func loneBoard(t *testing.T) *Site {
	s := NewSite(t, NewClock(), DynastyTOML)
	s.Found("Vega")
	s.Found("Lyra")
	return s
}

func reportLatestLetter(s *Site, reader string) error {
	for _, n := range s.Notices(reader) {
		if n.Kind == game.Mail {
			return s.Visit(reader).Report(galaxy.Reportable{Letter: n.ID})
		}
	}
	return fmt.Errorf("%s has no letter", reader)
}

func TestAReportKeepsTheWordsAsTheyWere(t *testing.T) {
	t.Parallel()
	s := loneBoard(t)
	vega, lyra := s.Visit("Vega"), s.Visit("Lyra")
	s.Do("Vega", game.Write{To: s.Ref("Lyra"), Text: "First line\nSecond line"})
	s.Must(vega.Boast("A foul boast"))
	s.Must(vega.Post("A foul post"))
	boast, post := Got(s.Boasts())[0].ID, Got(lyra.WarRoom()).Wall[0].ID

	FailsWith(t, vega.Report(galaxy.Reportable{Post: post}), "your own words")
	FailsWith(t, vega.Report(galaxy.Reportable{Letter: s.Notices("Lyra")[0].ID}), "no longer here")
	s.Do("Vega", game.Abdicate{})
	s.Must(reportLatestLetter(s, "Lyra"))
	s.Must(lyra.Report(galaxy.Reportable{Boast: boast}))
	s.Must(lyra.Report(galaxy.Reportable{Post: post}))
	s.Must(s.Reset())

	var have []string
	for _, r := range Got(s.Moderation().Reports()) {
		have = append(have, fmt.Sprintf("%s by %s of %s, from %s: %s", r.Kind, r.Caller, r.Author.Name, r.Reporters[0].Name, r.Text))
	}
	Equal(t, "reports", strings.Join(have, "|"), "letter by Ruler of Vega of Vega, from Ruler of Lyra: First line\nSecond line|"+
		"boast by Ruler of Vega of Vega, from Ruler of Lyra: A foul boast|wall post by Ruler of Vega of Vega, from Ruler of Lyra: A foul post")
	FailsWith(t, errorOf(s.Moderation().Pass(1, "")), "is of this board")
	FailsWith(t, s.Moderation().Dismiss(1, 9), "no report 9")
	s.Must(s.Moderation().Dismiss(2, 3))
	Equal(t, "waiting", Got(s.Moderation().Waiting()), galaxy.Waiting{Reports: 1})
}

func TestReportsCannotFlood(t *testing.T) {
	t.Parallel()
	s := loneBoard(t)
	s.Found("Draco")
	s.Do("Vega", game.Broadcast{Text: "To all"})
	s.Must(reportLatestLetter(s, "Lyra"))
	s.Must(reportLatestLetter(s, "Draco"))
	FailsWith(t, reportLatestLetter(s, "Lyra"), "reported already")
	Equal(t, "those who share the report", len(Got(s.Moderation().Reports())[0].Reporters), 2)

	letters := 0
	another := func() error {
		letters++
		s.Do("Vega", game.Write{To: s.Ref("Lyra"), Text: fmt.Sprint("Letter ", letters)})
		return reportLatestLetter(s, "Lyra")
	}
	for range moderation.ReportsPerDay - 1 {
		s.Must(another())
	}
	s.Must(s.Moderation().Dismiss(2))
	FailsWith(t, another(), "5 reports in 24 hours")
	s.Clock.Advance(OneDay)
	for range moderation.ReportsPerDay {
		s.Must(another())
	}
	s.Clock.Advance(OneDay)
	s.Must(another())
	FailsWith(t, another(), "yet to read the earlier reports")
}

func TestAReportIsPassedToTheAuthorsSysop(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 3)
	two, three := l.Node(2), l.Node(3)
	three.Do("Empire 3", game.Write{To: three.Ref("Empire 2"), Text: "Foul words"})
	l.Settle()
	two.Must(reportLatestLetter(two, "Empire 2"))
	Got(two.Moderation().Pass(1, "The third time"))
	FailsWith(t, errorOf(two.Moderation().Pass(1, "")), "passed to")
	three.Must(three.Rename("Empire 3", "Innocent"))
	l.Settle(3)
	l.Later()

	reports := Got(three.Moderation().Reports())
	Equal(t, "reports", len(reports), 1)
	r := reports[0]
	Equal(t, "what its sysop sees", fmt.Sprint(r.Caller, r.Referral.Node, r.Referral.Comment, r.Referral.Confirmed, r.Text, r.Reporters),
		fmt.Sprint("Ruler of Empire 3", 2, "The third time", true, "Foul words", []string{}))
	Equal(t, "still waiting at home", Got(two.Moderation().Waiting()), galaxy.Waiting{})
	Equal(t, "muted", Got(three.Moderation().MuteAuthor(r.ID)).Caller, "Ruler of Empire 3")
	l.AtRest()
}

func TestNotesFromAnotherBoardAreNotTakenOnTrust(t *testing.T) {
	t.Parallel()
	one := NewStar(t, 2).Node(1)
	receive := func(bodies ...[]byte) {
		one.Must(one.Engine().Update(func(tx *engine.Tx) error {
			for _, body := range bodies {
				one.Must(moderation.Receive(tx, 2, body))
			}
			return nil
		}))
	}
	forged := func(token int64) []byte {
		return Got(sealed.Marshal(wire.Note{Token: token, Report: &wire.QuotedWords{Kind: "letter", ID: one.Empire("Empire 1").ID,
			Name: "Another", Written: 1 << 60, Text: "Never\x1b[2J written" + strings.Repeat("!", 3000)}}))
	}
	receive([]byte("junk"), nil, Got(sealed.Marshal(wire.Note{Token: 1})), forged(1), forged(1))
	reports := Got(one.Moderation().Reports())
	Equal(t, "reports", len(reports), 1)
	r := reports[0]
	Equal(t, "the report", fmt.Sprintln(r.Author.Name, r.Referral.Confirmed, len(r.Text), r.Text[:13]), "Empire 1 false 2000 Never written\n")

	var flood [][]byte
	for token := range int64(110) {
		flood = append(flood, forged(token), Got(sealed.Marshal(wire.Note{Token: token, Text: "Again"})))
	}
	receive(flood...)
	Equal(t, "after a flood", Got(one.Moderation().Waiting()), galaxy.Waiting{Reports: 100, Letters: 50})
}

func TestSysopsLettersOutliveLostMailAndTheSeason(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 2)
	one, two := l.Node(1), l.Node(2)
	Got(two.Moderation().Write(1, "Arrives, but is not acknowledged"))
	one.Drop(two.TakeOutbox()...)
	one.Maint()
	one.TakeOutbox()
	Got(two.Moderation().Write(1, "Is lost"))
	two.TakeOutbox()
	one.Must(one.Reset())
	l.Settle()
	l.Later()

	letters := Got(one.Moderation().Letters())
	Equal(t, "letters", len(letters), 2)
	Equal(t, "the second", letters[1].Text, "Is lost")
	one.Must(one.Moderation().MarkRead(letters[0].ID))
	Equal(t, "unread", Got(one.Moderation().Waiting()), galaxy.Waiting{Letters: 1})
	FailsWith(t, errorOf(two.Moderation().Write(2, "To myself")), "not another board")
	FailsWith(t, errorOf(two.Moderation().Write(1, " \x1b[0m ")), "empty")
	FailsWith(t, errorOf(two.Moderation().Write(1, strings.Repeat("x", 2001))), "the limit is 2,000")
}

func classicLetter(s *Site, from, words string) {
	s.Arrive(With(s.From(1, gal.Message, from, "Lyra"), func(p *gal.Packet) { p.Message = words }))
	s.Maint()
}

func TestAClassicLeagueTakesReportsButCannotPassThem(t *testing.T) {
	t.Parallel()
	s := LeagueSite(t, gal.V10, 2)
	s.Found("Lyra")
	classicLetter(s, "Vega", "Foul words")
	s.Must(reportLatestLetter(s, "Lyra"))
	FailsWith(t, errorOf(s.Moderation().Pass(1, "")), "classic league's packets carry nothing for a sysop")
	FailsWith(t, errorOf(s.Moderation().Write(1, "Hello")), "classic league's packets carry nothing for a sysop")
	Equal(t, "waiting", Got(s.Moderation().Waiting()), galaxy.Waiting{Reports: 1})
}

func TestAReportIsNotPassedToABoardThatHasLeft(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 2)
	one, two := l.Node(1), l.Node(2)
	two.Do("Empire 2", game.Write{To: two.Ref("Empire 1"), Text: "Foul words"})
	l.Settle()
	one.Must(reportLatestLetter(one, "Empire 1"))
	one.Must(one.Order(galaxy.Order{Remove: 2}))
	FailsWith(t, errorOf(one.Moderation().Pass(1, "")), "no longer in a league")
}
