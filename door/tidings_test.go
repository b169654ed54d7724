package door

import (
	"testing"
	"time"
)

func TestAnAnnouncementInterruptsAllButTyping(t *testing.T) {
	b := classicBoard(t)
	b.grow("Nova", "Vega Union", 10)
	b.grow("Rook", "Iron Reach", 10)
	idle, founding := b.call("Nova", false).press(" "), b.call("New", false).press(" Half a na")
	must(t, b.galaxy.Announce("Down at nine."))

	idle.poll().shows("Down at nine.").press("\r").shows("Down at nine.") // that key was on its way
	b.time = b.time.Add(time.Second)
	idle.press("\r").lacks("Down at nine.")
	founding.poll().shows("There is an announcement").press("me").shows("Half a name").press("\r").shows("Down at nine.")
	b.call("Rook", true).press(" ").shows("Down at nine.")
	b.call("Rook", true).press(" ").lacks("Down at nine.")
}
