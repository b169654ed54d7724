package report

import (
	"fmt"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game/text"
)

// setbackShown is how long a setback is reported, once no board's replay is awaited.
const setbackShown = 7 * 24 * time.Hour

var setbackCauses = map[data.SetbackCause]string{
	data.Restored:   "the game was restored from a backup",
	data.BehindMark: "the game was found to have gone back in time, as when files are copied back or gd.db-wal is damaged",
	data.Reminded:   "another board showed that the game had gone back in time",
	data.Echoed:     "another board reported that the game had gone back in time",
}

// Setback says how a league's board stands after going back in time: a summary, which is
// empty if there is nothing to tell, and what is still awaited or may be wrong.
func Setback(g *galaxy.Galaxy) (summary string, warnings []string, err error) {
	r, err := g.Recovery()
	now := g.Now()
	if err != nil || r.At.IsZero() || now.Sub(r.At) > setbackShown && len(r.Awaited) == 0 {
		return "", nil, err
	}
	when := func(t time.Time) string { return t.In(now.Location()).Format("2006-01-02 15:04") }
	dealings := func(n int64) string { return text.Count(n, "dealing", "dealings") }
	warn := func(format string, args ...any) { warnings = append(warnings, fmt.Sprintf(format, args...)) }
	summary = "on " + when(r.At) + " " + setbackCauses[r.Cause]
	if r.Replayed > 0 {
		summary += "; other boards have given back " + dealings(r.Replayed)
	}
	if len(r.Awaited) > 0 {
		warn("what the game forgot has yet to come back from %s; it does so by itself, as packets travel", text.List(r.Awaited, ""))
	}
	if r.Held != nil {
		warn("orders and the season's end must wait: %v", r.Held)
	}
	if r.Ownerless > 0 {
		warn("%s of empires that the game no longer has could not be done again; the log names them", dealings(r.Ownerless))
	}
	if r.Unproven > 0 {
		warn("%s could not be proved this board's own, and may be doubled or lost; the log names the boards", dealings(r.Unproven))
	}
	for _, d := range r.Doubts {
		since := "the game's earlier state"
		if !d.Heard.IsZero() {
			since = when(d.Heard)
		}
		warn("node %d, %s, cannot replay what the game forgot: what was sent there since %s may be doubled, "+
			"and what came from there may be lost; ask its sysop, and correct with gd empire set", d.Node, d.Name, since)
		for _, f := range d.Fleets {
			warn("%s has %s away (%s %s, node %d); if that was settled before, its outcome may be lost or come twice",
				f.Empire, f.Load, f.Purpose, f.Target, d.Node)
		}
	}
	return summary, warnings, nil
}
