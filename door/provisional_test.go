package door

import (
	"testing"
	"time"
)

func TestTheTableIsProvisionalUntilTheVerdict(t *testing.T) {
	home, away := sealedLeague(t)
	home.grow("Nova", "Vega Union", 10)
	away.grow("Rook", "Iron Reach", 20)
	away.roundTrip(home)

	home.time = home.time.Add(7 * time.Hour)
	home.call("Nova", false).press(" " + back + "sl").shows("Night 1 has closed. Its result waits for Blue Comet BBS.")
	home.roundTrip(away)
	away.roundTrip(home)
	home.call("Nova", false).press(" sl").shows("Iron Reach").lacks("waits for")

	home.time = home.time.AddDate(0, 0, 29)
	for _, plain := range []bool{false, true} {
		home.call("Nova", plain).press(" "+back+"sl").shows("This table is provisional. The verdict waits for Blue Comet BBS.", "Iron Reach")
	}
}
