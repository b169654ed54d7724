package frozen

import (
	"encoding/json"
	"fmt"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/closing"
	"galacticdynasty/gd/galaxy/engine"
	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/galaxy/warmap"
	"galacticdynasty/gd/game"
)

// part is a piece of a game's contents, in whatever types the readers give.
type part map[string]any

// contents is everything that the game can tell of itself, bar what is worded or judged afresh on each reading.
// The frozen files have its keys, so when a field without a JSON tag is renamed, give it its old name here.
func contents(s *Site) []byte {
	settings := Got(s.Settings())
	all := part{"rules": settings.Rules, "board": settings.Board, "table": s.LeagueTable(),
		"seat":   fmt.Sprint(settings.Seat.Format, " ", settings.Seat.Node, " ", settings.Season, " ", settings.GameID, " ", s.Nodes()),
		"shared": settings.Shared, "sanctions": settings.Sanctions,
		"headlines": Got(s.News(200)), "events": Got(s.Feed().Latest(100)), "chart": Got(s.SeasonChart()),
		"accounts": Got(s.Accounts().All()), "guests": Got(s.Accounts().Guests()), "set_aside": Got(s.SetAside()),
		"mutes": Got(s.Moderation().Mutes()), "sysop_letters": Got(s.Moderation().Letters()),
	}
	if settings.Rules.Gazette != nil {
		all["boasts"] = Got(s.Boasts())
	}
	var news, fame []string
	for _, h := range Got(s.News(20)) {
		news = append(news, h.Text)
	}
	for _, h := range Got(s.HallOfFame()) {
		fame = append(fame, fmt.Sprint(h.Season, " ", h.Empire, " ", h.Score))
	}
	all["news"], all["fame"], all["seasons"] = news, fame, seasons(s)
	details := Got(s.AllEmpireDetails())
	return Got(engine.Query(s.Engine(), func(t *engine.Tx) ([]byte, error) {
		var empires []part
		for _, d := range details {
			e := part{"state": d.Empire, "owner": d.Owner, "score": d.Score, "unread": d.Unread, "turns_charted": len(Got(t.DB.TurnScores(d.ID)))}
			var dispatches []game.Notice
			for _, notice := range Got(t.DB.Notices(d.ID, 20)) {
				dispatches = append(dispatches, notice.Notice)
			}
			e["dispatches"], e["nightfall"] = dispatches, Got(warmap.NightfallFor(t, d.ID))
			empires = append(empires, e)
		}
		all["empires"], all["players"], all["frontier"], all["boards"] = empires, players(t.DB), warMap(t), boards(t)
		all["houses"], all["contest"] = Got(t.DB.Houses()), Got(t.DB.Contest())
		all["reports"], all["announcements"] = Got(t.DB.Reports()), Got(t.DB.AnnouncementsAfter(0))
		return json.Marshal(all)
	}))
}

func seasons(s *Site) (list []part) {
	for _, brief := range Got(s.PastSeasons()) {
		list = append(list, part{"results": Got(s.InFull(brief)), "ending": Got(s.Ending(brief))})
	}
	return list
}

func players(db *data.Tx) (list []part) {
	for _, p := range Got(db.Players()) {
		var placings []part
		for _, placing := range Got(db.Placings(p.ID)) {
			placings = append(placings, part{"place": placing, "review": Got(db.Review(placing.ID))})
		}
		list = append(list, part{"record": p, "placings": placings, "legacy": Got(db.Legacy(p.ID)), "heard": Got(db.Heard(p.ID))})
	}
	return list
}

func warMap(t *engine.Tx) part {
	if !t.HasFrontier() {
		return nil
	}
	m := Got(warmap.Current(t))
	var pins []data.Pin
	for _, side := range m.Sides {
		pins = append(pins, Got(t.DB.Pin(side.ID)))
	}
	return part{"map": m, "reports": Got(t.DB.FrontierNights(0, 100)), "nights": Got(closing.Nights(t, 0)),
		"pins": pins, "posts": Got(t.DB.Posts()), "votes": Got(t.DB.Votes())}
}

// boards is what this one keeps about itself, which is node 0, and about each of the others.
func boards(t *engine.Tx) (list []part) {
	nodes := []int{0}
	if t.InLeague() {
		nodes = append(nodes, t.Format.Seat().Node)
	}
	for _, b := range Got(t.OtherBoards()) {
		nodes = append(nodes, b.Node)
	}
	for _, node := range nodes {
		disclosure, _, err := t.DB.Disclosure(node)
		list = append(list, part{"disclosure": Got(disclosure, err), "sightings": Got(t.DB.Sightings(node)),
			"journal": Got(t.DB.Journal(node)), "sheets": Got(t.DB.OpenSheets(node)), "attendance": Got(t.DB.Attendance(node))})
	}
	return list
}
