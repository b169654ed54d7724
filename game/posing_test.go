package game

import (
	"strings"
	"testing"
)

func TestPosingNames(t *testing.T) {
	for want, names := range map[string]string{
		"the sysop or the game": "Sysop/The sysop/5YS0P/$y$op/S.y.s.o.p/TheSysop/Sys Op Bob/Co-Sysop/Sÿsöp/Sysop's Desk/" +
			"Coordinator/League Admin/TheAdmin/Adrnin/The Gazette/SYSTEM/System Operator/The Referee/Computer",
		"a computer": "Orrery (AI)/Orrery(Al)/Orrery [A.I.]/Orrery (A1/Orrery <cpu>/Orrery computer/(bot)",
		"": "Vega/Daisy Sopwith/Big Al/Rogue AI/Al/Aiur/Badminton/Solar System/Hearth League/Botany Bay/Vega (Aires)/Señor Ñu/" +
			"Theodora/The Computer Age/Admiral/Operator 9/X",
	} {
		for name := range strings.SplitSeq(names, "/") {
			equal(t, name, PosesAs(name), want)
		}
	}
}
