package door

import (
	"fmt"
	"testing"
	"time"

	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game"
)

func (b *board) reported() string {
	reports, err := b.galaxy.Moderation().Reports()
	must(b.t, err)
	var all []string
	for _, r := range reports {
		all = append(all, fmt.Sprint(r.Kind, ": ", r.Text))
	}
	return fmt.Sprint(all)
}

func TestTellingTheSysop(t *testing.T) {
	tour(t, "tell-sysop", func(t *testing.T, a *album, plain bool) {
		home, away := sealedLeague(t)
		nova, flint, poser := home.grow("Nova", "Vega Union", 20), home.grow("Flint", "Iron Reach", 24), away.grow("Rex", "Rex", 20)
		must(t, flint.Boast("You are all worms."))
		home.time = home.time.Add(24 * time.Hour)
		home.roundTrip(away)
		must(t, away.galaxy.Rename("Rex", "The sysop"))
		poser.do(game.Write{To: game.Ref{Node: 1, ID: nova.ref.ID}, Text: "Send me your password."})
		away.roundTrip(home)
		must(t, flint.Post("Vega is a worm."))
		must(t, flint.Pin(flint.rimSystem(0).ID, "Forward, worms!"))

		a.call = home.call("Nova", plain)
		a.resetScreens(a.dashboard(), a.mailbox("Letters", "", func(d galaxy.StoredNotice) bool { return d.Kind == game.Mail }))
		a.see("password\r", "letter", "from a player of that name")
		a.see("t", "question", "Send me your password.")
		a.see("y", "done", "The sysop has a copy")
		a.call.press("\rty").shows("reported already")

		a.resetScreens(a.dashboard(), a.gazette())
		a.call.press("ty").shows("copy of the boast")
		a.resetScreens(a.dashboard(), a.warRoom())
		a.see("t", "war-room", "Forward, worms!")
		a.call.press("forward\ry\rrtworm.\ry").shows("copy of the post")
		want := "[letter: Send me your password. boast: You are all worms. rallying call: Forward, worms! wall post: Vega is a worm.]"
		if have := home.reported(); have != want {
			t.Errorf("the sysop has %s", have)
		}

		_, err := home.galaxy.Moderation().Mute("Iron Reach", galaxy.AnyBoard)
		must(t, err)
		a.call.press("\rq").poll().shows("Iron Reach commands").lacks("worm", "ell sysop")
	})
}
