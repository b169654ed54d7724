package game

import (
	"fmt"
	"strings"
)

func (p Plan) String() string { return [...]string{"no plan", "Storm", "Flank", "Prowl"}[p.known()] }

func (p Posture) String() string {
	return [...]string{"unknown", "Wall", "Ambush", "Burrow"}[p.known()]
}

// About says what the plan is.
func (p Plan) About() string {
	return [...]string{
		Storm: "Straight in, before they are ready.",
		Flank: "The long way round, fighters first.",
		Prowl: "Scouts ahead, and a way home.",
	}[p.known()]
}

// About says what the posture is.
func (p Posture) About() string {
	return [...]string{
		Wall:   "Every gun in one line, facing out.",
		Ambush: "Lights off, behind the moons.",
		Burrow: "Troops and treasure underground.",
	}[p.known()]
}

// Effects lists what the stance changes. Losses names the attacker's losses as the reader would.
func (st Stance) Effects(losses string) string {
	var parts []string
	add := func(what string, pct int64) {
		if pct != 0 {
			parts = append(parts, fmt.Sprintf("%s %+d%%", what, pct))
		}
	}
	add("fighters", st.Fighters)
	add("stations", st.Stations)
	add("troops", st.Troops)
	add(losses, st.Losses)
	add("spoils", st.Spoils)
	return strings.Join(parts, ", ")
}

// DescribeMeeting tells how the plan met the posture, in a line. It is empty if plans did not count.
func (b *Battle) DescribeMeeting() string {
	if upset := b.describeUpset(); upset != "" {
		return upset
	}
	return [4][4]string{
		Storm: {
			Wall:   "The storm met the wall head on. Nobody was surprised.",
			Ambush: "The storm rushed in, and the moons lit up behind it.",
			Burrow: "The storm broke while they were still carrying things downstairs.",
		},
		Flank: {
			Wall:   "The flank came round behind the wall. Every gun faced the wrong way.",
			Ambush: "The flank and the ambush met behind a moon, to the surprise of both.",
			Burrow: "The flank went the long way round, and gave them all day to dig.",
		},
		Prowl: {
			Wall:   "The prowlers looked for a gap in the wall. There was none.",
			Ambush: "The prowlers found the ambush first, sitting in the dark.",
			Burrow: "The prowlers crept in, and the burrowers sat tight. It was slow work.",
		},
	}[b.Plan.known()][b.Posture.known()]
}

// describeUpset is the line for a battle that the side with the better guess lost, and is otherwise empty.
func (b *Battle) describeUpset() string {
	if b.Plan.known() == 0 || b.Posture.known() == 0 {
		return ""
	}
	switch {
	case b.Outcome != Victory && b.Plan.Outwits() == b.Posture:
		return [...]string{
			Storm: "The storm caught them carrying things downstairs, and still it failed.",
			Flank: "The flank came round behind the wall, but the guns turned in time.",
			Prowl: "The prowlers found the ambush first, and it was too much for them.",
		}[b.Plan.known()]
	case b.Outcome == Victory && b.Posture.Foils() == b.Plan:
		return [...]string{
			Storm: "The moons lit up behind the storm, but it was too strong to stop.",
			Flank: "The flank gave them all day to dig, and dug them out all the same.",
			Prowl: "The prowlers found no gap in the wall, so they made one.",
		}[b.Plan.known()]
	}
	return ""
}
