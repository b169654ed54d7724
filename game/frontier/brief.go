package frontier

import "galacticdynasty/gd/game"

// brief tells a ruler's council how the side stands. Was is what it was last told, which shows how a siege has ended.
func (s *State) brief(id SideID, was game.FrontBrief) game.FrontBrief {
	b := game.FrontBrief{Night: s.Night}
	if was.Night == s.Night {
		b.Lost, b.Relieved = was.Lost, was.Relieved
	}
	oldest := s.Night + 1
	for i := range s.Systems {
		sys := &s.Systems[i]
		wasBesieged := sys.Name == was.Besieged && was.Night < s.Night
		if sys.Besieger == id {
			b.Besieging = sys.Name
		}
		if sys.Holder != id {
			if wasBesieged {
				b.Lost = sys.Name
			}
			continue
		}
		b.Systems++
		if sys.Since < oldest {
			b.Oldest, oldest = sys.Name, sys.Since
		}
		switch {
		case sys.Besieged():
			b.Besieged = sys.Name
		case wasBesieged:
			b.Relieved = sys.Name
		case sys.Since == s.Night:
			b.Won = sys.Name
		}
		if sys.Work != nil && sys.Work.Done {
			b.Built = sys.Name
		} else if sys.Work != nil {
			b.Building = sys.Name
		}
	}
	return b
}
