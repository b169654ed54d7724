package succession

import (
	"fmt"
	"slices"
	"testing"

	. "galacticdynasty/gd/galaxy/galaxytest"
)

func TestTheFinalTablesKeepTheMarkOfAnEdit(t *testing.T) {
	l := newLeague(t, 3)
	l.Node(1).Must(l.Node(1).Rename("Empire 1", "Vega"))
	l.Node(3).Must(l.Node(3).Rename("Empire 3", "Lyra"))
	l.endSeason()
	l.settle()
	l.everyBoardHas("the edited", func(s *Site) string {
		var names []string
		for _, e := range Got(s.InFull(Got(s.PastSeasons())[0])).Empires {
			if e.Edited {
				names = append(names, e.Name)
			}
		}
		slices.Sort(names)
		return fmt.Sprint(names)
	}, "[Lyra Vega]")
}
