package warmap

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
	"galacticdynasty/gd/game/text"
)

// newsPerNight keeps the Frontier from driving out the rest of the news. A night's report has it all.
const newsPerNight = 5

// newsOrder lists the kinds, weightiest first.
var newsOrder = []game.NewsKind{game.NewsCrownsLead, game.NewsCaptured, game.NewsGreatWork, game.NewsBesieged, game.NewsRelieved}

// teller words one night for this board.
type teller struct {
	*engine.Tx
	m  *frontier.State
	fx game.Effects
}

// tell returns a night's news, and a dispatch for each of this board's rulers whose orders were refused.
func tell(t *engine.Tx, before, after *frontier.State, report frontier.Report) game.Effects {
	w := &teller{Tx: t, m: after}
	w.lead(before)
	battles := slices.SortedStableFunc(slices.Values(report.Battles), func(a, b frontier.Battle) int {
		return cmp.Compare(after.System(b.System).Ring, after.System(a.System).Ring)
	})
	for _, b := range battles {
		w.battle(b)
	}
	for _, event := range report.Works {
		w.work(event)
	}
	news := w.fx.News
	slices.SortStableFunc(news, func(a, b game.News) int { return slices.Index(newsOrder, a.Kind) - slices.Index(newsOrder, b.Kind) })
	w.fx.News = news[:min(len(news), newsPerNight)]
	slices.Reverse(w.fx.News) // the newest is read first
	for i, n := range w.fx.News {
		w.fx.News[i].Key = fmt.Sprint(report.Night, " ", n.Text)
	}
	w.refusals(report)
	return w.fx
}

// party names a side: as an empire on a lone board, and as a board with no empire's id in a league.
func (w *teller) party(id frontier.SideID) game.Ref {
	if w.InLeague() {
		return game.Ref{Node: int(id), Name: w.m.Side(id).Name}
	}
	return game.Ref{ID: int64(id), Name: w.m.Side(id).Name}
}

// announce passes over what befalls the sectors in which a league's board does not play.
func (w *teller) announce(sys *frontier.System, news game.News) {
	if !w.InLeague() || sys.Sector == w.m.SectorOf(ownSide(w.Tx)) {
		w.fx.News = append(w.fx.News, news)
	}
}

func (w *teller) leader(m *frontier.State) frontier.Standing {
	return frontier.Leader(Judged(w.Tx, m.Standings(w.Game.Rules)))
}

func (w *teller) lead(before *frontier.State) {
	if now := w.leader(w.m); now.ID != frontier.Nobody && now.ID != w.leader(before).ID {
		w.fx.News = append(w.fx.News, game.Newsf(game.NewsCrownsLead, "%s takes the lead on the Frontier, with %s.",
			w.party(now.ID), text.Count(now.Crowns, "crown", "crowns")))
	}
}

func (w *teller) battle(b frontier.Battle) {
	sys := w.m.System(b.System)
	switch {
	case b.Outcome == frontier.Captured:
		w.announce(sys, game.Newsf(game.NewsCaptured, "%s has captured %s from %s.", w.party(b.Winner()), sys.Name, w.party(b.Holder)))
	case b.Outcome == frontier.Claimed && sys.Ring == frontier.Core:
		w.announce(sys, game.Newsf(game.NewsCaptured, "%s has claimed %s, at the Frontier's core.", w.party(b.Winner()), sys.Name))
	case b.Outcome == frontier.Besieged:
		w.announce(sys, game.Newsf(game.NewsBesieged, "%s lays siege to %s, which %s holds.",
			w.party(b.Winner()), sys.Name, w.party(b.Holder)))
	case b.Outcome == frontier.Relieved:
		w.announce(sys, game.Newsf(game.NewsRelieved, "%s has broken the siege of %s.", w.party(b.Holder), sys.Name))
	}
}

func (w *teller) work(event frontier.WorkEvent) {
	if event.Change == frontier.WorkRaised {
		return
	}
	sys := w.m.System(event.System)
	work, _ := w.Game.Rules.Frontier.Work(event.Kind)
	w.announce(sys, game.Newsf(game.NewsGreatWork, "%s has %s a %s at %s.", w.party(event.Side), event.Change, work.Name, sys.Name))
}

func (w *teller) refusals(report frontier.Report) {
	var rulers []int64
	reasons := map[int64][]string{}
	for _, r := range report.Refused {
		if r.Ruler == 0 || w.InLeague() && r.Side != ownSide(w.Tx) {
			continue
		}
		if reasons[r.Ruler] == nil {
			rulers = append(rulers, r.Ruler)
		}
		if sys := w.m.System(r.System); sys != nil && !strings.Contains(r.Reason, sys.Name) {
			r.Reason = sys.Name + ": " + r.Reason
		}
		reasons[r.Ruler] = append(reasons[r.Ruler], r.Reason)
	}
	for _, id := range rulers {
		w.fx.Notices = append(w.fx.Notices, game.Notice{To: id, Kind: game.Report, Tone: game.Bad,
			Text:   "Some of your orders for night " + text.Commas(report.Night) + " on the Frontier were refused.",
			Detail: strings.Join(reasons[id], "\n") + "\nWhatever did not go is back at home."})
	}
}
