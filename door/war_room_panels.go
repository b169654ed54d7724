package door

import (
	"cmp"
	"fmt"
	"slices"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/door/starmap"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
	"galacticdynasty/gd/game/text"
)

func (s *warRoomScreen) writeOnWall() ansi.Screen {
	return &widget.Editor{Panel: widget.Panel{Title: "Write on the wall", Width: letterWidth}, Budget: galaxy.MaxPost, Unit: "characters",
		Submit: func(words string) (ansi.Step, error) { return ansi.Close(), s.after(s.session.Post(words)) }}
}

func (s *warRoomScreen) wholeWall() ansi.Screen {
	page := &widget.Text{Panel: widget.Panel{Title: "The wall", Note: "newest first", Width: widget.MaxWidth}}
	for _, p := range s.room.Wall {
		page.Body = append(page.Body, s.postLines(p)...)
	}
	if len(s.offences()) > 0 {
		page.Keys = []widget.Item{tellSysopKey(s.pickOffence)}
	}
	return page
}

func (s *warRoomScreen) comrades() ansi.Screen {
	all := s.room.Comrades
	table := &widget.Table{
		Panel: widget.Panel{Title: "Comrades", Width: widget.MaxWidth},
		Intro: []string{fmt.Sprintf("With %d%% of their limit on the map, a ruler earns a full share of the board's crowns.",
			s.rules.Frontier.FullShare)},
		Columns: []widget.Column{{Title: "Ruler", Width: game.MaxName}, {Title: "Strength", Width: 8, Right: true},
			{Title: "Share", Width: 5, Right: true}, {Title: "Crowns", Width: 6, Right: true}, {Title: "Tonight"}},
		Choose: func(row int) ansi.Step {
			return ansi.Open(&widget.Text{Panel: widget.Panel{Title: "The forces of " + all[row].Name, Width: widget.MaxWidth},
				Body: s.postings(all[row].ID, len(s.front.Map.Systems))})
		},
	}
	for _, c := range all {
		table.Rows = append(table.Rows, []string{s.comradeName(c), widget.Compact(s.rules.AttackStrength(c.Out), 8),
			fmt.Sprint(c.Share, "%"), widget.Compact(c.Crowns, 6), s.ordersOf(c.ID)})
	}
	return table
}

func (s *warRoomScreen) pooledReports() ansi.Screen {
	known := s.room.Intel
	table := &widget.Table{
		Panel: widget.Panel{Title: "What our spies know", Width: widget.MaxWidth},
		Empty: "No comrade has a report on another board's empire. Espionage sends a spy.",
		Columns: []widget.Column{{Title: "Empire", Width: game.MaxName}, {Title: "Defence", Width: 8, Right: true},
			{Title: "When", Width: 8, Right: true}, {Title: "Learnt by"}},
		Detail: func(row int) string { return known[row].Of.Name + " is of " + s.galaxyName(known[row].Of.Node) + "." },
		Choose: func(row int) ansi.Step {
			// The odds go by the reader's own reports, so a copy of the reader is lent this one.
			intel, reader, empire := known[row].Intel, *s.visit, *s.empire
			empire.Intel, reader.empire = []game.Intel{intel}, &empire
			return ansi.Open(&widget.Text{Panel: widget.Panel{Title: intel.Of.Name, Note: s.intelSource(intel), Width: widget.MaxWidth},
				Body: reader.intelLines(intel)})
		},
	}
	for _, intel := range known {
		table.Rows = append(table.Rows, []string{ansi.Strong(intel.Of.Name), widget.Compact(s.rules.DefenceStrength(intel.Holdings.Forces), 8),
			ago(s.now(), intel.When), intel.By.Name})
	}
	return table
}

func (s *warRoomScreen) ballot() ansi.Screen {
	standing := slices.DeleteFunc(slices.Clone(s.room.Comrades), func(c galaxy.Comrade) bool { return !c.Stands })
	table := &widget.Table{
		Panel: widget.Panel{Title: "Vote for a commander"},
		Intro: []string{"The ruler with most votes pins the target, and the board's computers follow. You can change your vote at any time."},
		Columns: []widget.Column{{Title: "Ruler", Width: game.MaxName}, {Title: "Votes", Width: 5, Right: true},
			{Title: "Crowns", Width: 6, Right: true}, {}},
	}
	var choices []int64
	for _, c := range standing {
		var notes []string
		if c.ID == s.room.Commander.ID {
			notes = append(notes, "commander")
		}
		if c.ID == s.room.Vote {
			notes = append(notes, ansi.Good("your vote"))
		}
		choices = append(choices, c.ID)
		table.Rows = append(table.Rows, []string{s.comradeName(c), fmt.Sprint(c.Votes), widget.Compact(c.Crowns, 6), text.List(notes, "")})
	}
	if s.room.Vote != 0 {
		choices, table.Rows = append(choices, 0), append(table.Rows, []string{"Nobody", "", "", "takes your vote back"})
	}
	table.Choose = func(row int) ansi.Step { return closeUnlessRefused(s.after(s.session.Vote(choices[row]))) }
	return table
}

func closeUnlessRefused(err error) ansi.Step {
	if err != nil {
		return showRefusal(err)
	}
	return ansi.Close()
}

// pickPin lists the systems in reach: sieges first, and then by what they pay.
func (s *warRoomScreen) pickPin() ansi.Screen {
	m := s.front.Map
	systems := slices.DeleteFunc(slices.Clone(m.Systems), func(seen frontier.Seen) bool { return !seen.InReach })
	urgency := func(seen *frontier.Seen) int {
		switch {
		case seen.Holder == m.Side && seen.Besieged():
			return 3
		case seen.Besieger == m.Side:
			return 2
		case seen.Holder != m.Side:
			return 1
		}
		return 0
	}
	slices.SortStableFunc(systems, func(a, b frontier.Seen) int {
		return cmp.Or(urgency(&b)-urgency(&a), cmp.Compare(frontier.Pay(s.rules, &b.System), frontier.Pay(s.rules, &a.System)))
	})
	table := &widget.Table{
		Panel: widget.Panel{Title: "Pin which target?", Width: widget.MaxWidth},
		Columns: []widget.Column{{Title: "System", Width: frontier.MaxName}, {Title: "Crowns", Width: 6, Right: true},
			{Title: "Ours", Width: 8, Right: true}, {Title: "Against", Width: 8, Right: true}, {Title: "Held by"}},
		Choose: func(row int) ansi.Step {
			if row == len(systems) {
				return closeUnlessRefused(s.after(s.session.Pin(0, "")))
			}
			return ansi.Swap(s.rally(&systems[row]))
		},
	}
	for i := range systems {
		seen, holder := &systems[i], ansi.Dim("free")
		if seen.Holder != frontier.Nobody {
			side := m.Standing(seen.Holder)
			holder = starmap.Style(side.Look).Badge(side.Name)
		}
		if seen.Besieged() {
			holder += ansi.Warn(", besieged")
		}
		f := m.Forecast(s.rules, seen, s.empire, game.Forces{})
		table.Rows = append(table.Rows, []string{ansi.Strong(seen.Name), fmt.Sprint(frontier.Pay(s.rules, &seen.System)),
			widget.Compact(f.Strength, 8), widget.Compact(f.Against, 8), holder})
	}
	if leader, _ := s.commander(); s.front.Target != 0 && !leader.Computer {
		table.Rows = append(table.Rows, []string{"None", "", "", "", "takes the pin down"})
	}
	return table
}

func (s *warRoomScreen) rally(target *frontier.Seen) ansi.Screen {
	words := &widget.Field{Label: "Words", Length: galaxy.MaxRallying, Default: "Everything to " + target.Name + "!"}
	return &widget.Form{
		Panel:  widget.Panel{Title: "Rally the board to " + target.Name, Width: widget.MaxWidth},
		Intro:  []string{"Every comrade sees the target and your words, and the computers follow."},
		Fields: []*widget.Field{words},
		Submit: func() (ansi.Step, error) { return ansi.Close(), s.after(s.session.Pin(target.ID, words.Text())) },
	}
}
