package art

import "galacticdynasty/gd/ansi"

const battlePrefix = "battle-"

// The pieces of a battle's replay. The attacker's ships face right, and the defender's left.
const (
	Flagship Name = battlePrefix + "flagship"
	Fighter  Name = battlePrefix + "fighter"
	Lander   Name = battlePrefix + "lander"

	Guard   Name = battlePrefix + "guard"
	Station Name = battlePrefix + "station"
	Corsair Name = battlePrefix + "corsair"
	World   Name = battlePrefix + "world"
	Lair    Name = battlePrefix + "lair"

	Blast Name = battlePrefix + "blast"
	Wreck Name = battlePrefix + "wreck"
)

var battlePieces = []Name{Flagship, Fighter, Lander, Guard, Station, Corsair, World, Lair, Blast, Wreck}

func battlePieceSize(n Name) ansi.Size {
	switch n {
	case Flagship:
		return ansi.Size{Columns: 25, Rows: 5}
	case World, Lair:
		return ansi.Size{Columns: 15, Rows: reportRows}
	}
	return ansi.Size{Columns: 9, Rows: 3}
}
