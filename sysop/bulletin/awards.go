package bulletin

import "galacticdynasty/gd/game/house"

// Award is one that a ruler of this board won. Its JSON is a promised shape.
type Award struct {
	Key      string `json:"award"`
	Name     string `json:"name"`
	Empire   string `json:"empire"`
	Computer bool   `json:"computer,omitempty"`
	Count    int64  `json:"count"`
	Citation string `json:"citation"`
}

// Title is one that a person's house earned during the season, and a promised shape too.
type Title struct {
	Title  string `json:"title"`
	Empire string `json:"empire"`
}

func (s *Season) addEnding(ending *house.Ending) {
	if ending == nil {
		return
	}
	for _, a := range ending.Awards {
		s.Awards = append(s.Awards, Award{a.Key, a.Name, a.Empire.Name, a.Computer, a.Count, a.Citation()})
	}
	for _, t := range ending.Titles {
		s.Titles = append(s.Titles, Title{t.Title, t.Empire.Name})
	}
}

func (s Season) awardsBody(sc *screen) {
	if len(s.Awards) > 0 {
		sc.put(accent, "\n  Awards on this board\n")
	}
	for _, a := range s.Awards {
		sc.left(gold, "  "+a.Name, 23)
		sc.put(strong, disarmBBSCodes(a.Empire))
		sc.put(normal, ", ", a.Citation, "\n")
	}
	if len(s.Titles) > 0 {
		sc.put(accent, "\n  Titles earned on this board\n")
	}
	for _, t := range s.Titles {
		sc.left(gold, "  "+t.Title, 26)
		sc.put(normal, disarmBBSCodes(t.Empire), "\n")
	}
}
