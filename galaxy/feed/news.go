package feed

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/game"
)

// toldByAll are the kinds of news that every board of a league words for itself.
var toldByAll = []game.NewsKind{game.NewsCaptured, game.NewsBesieged, game.NewsRelieved, game.NewsGreatWork,
	game.NewsCrownsLead, game.NewsNearWinner, game.NewsCountdown, game.NewsFinale, game.NewsSeasonWon, game.NewsSeasonBegan,
	game.NewsCalendar, game.NewsRules, game.NewsLeagueAnnouncement, game.NewsBoardJoined, game.NewsBoardLeft,
	game.NewsBoardRenamed, game.NewsDisqualified, game.NewsPardoned, game.NewsScript}

// sentByOthers are the kinds that another board's news may have. It cannot pass for a champion, or for trouble.
var sentByOthers = []game.NewsKind{game.NewsRestarted, game.NewsShipLaunched, game.NewsTreatyBroken, game.NewsAttackWon,
	game.NewsAttackRepelled, game.NewsSysopEdit, game.NewsScript}

// News records a line of news. Details are what its kind has beside the parties.
func (r Recorder) News(n game.News, details data.FeedDetails) error {
	if n.Node != 0 && !slices.Contains(sentByOthers, n.Kind) {
		n.Kind = ""
	}
	actor, actorErr := r.party(n.Actor.Ref, n.Kind)
	target, err := r.party(n.Target.Ref, n.Kind)
	if err = errors.Join(actorErr, err); err != nil {
		return err
	}
	e := data.FeedEvent{Kind: cmp.Or(string(n.Kind), KindNews), Text: n.Text, FeedDetails: details}
	switch n.Kind {
	case game.NewsAttackWon, game.NewsFleetWon:
		e.Kind, e.Attacker, e.Defender, e.Winner, e.Planets = KindBattle, actor, target, "attacker", n.Size
	case game.NewsFleetLost:
		e.Kind, e.Attacker, e.Defender, e.Winner = KindBattle, actor, target, "defender"
	case game.NewsAttackRepelled:
		e.Kind, e.Attacker, e.Defender, e.Winner = KindBattle, target, actor, "defender"
	case game.NewsSeasonWon:
		e.Kind = KindChampion
	case game.NewsDispute:
		e.Kind, e.Cause = KindTrouble, CauseReferee
	default:
		e.Actor, e.Target = actor, target
	}
	if n.OfArmada() { // each of its rulers tells of it, and so does the defender's board
		_, err := r.add(e, r.key(n), 0)
		return err
	}
	return r.Record(e, r.key(n))
}

// key includes the board that speaks for the news, so that no other can use up its id.
func (r Recorder) key(n game.News) string {
	switch {
	case n.Node == 0 && slices.Contains(toldByAll, n.Kind):
		return cmp.Or(n.Key, n.Text)
	case n.Key == "":
		return ""
	case n.Kind == game.NewsFleetWon || n.Kind == game.NewsFleetLost:
		return fmt.Sprint(n.Target.Node, " ", n.Key)
	}
	return fmt.Sprint(cmp.Or(n.Node, r.Node), " ", n.Key)
}

func (r Recorder) party(ref game.Ref, kind game.NewsKind) (p data.FeedParty, err error) {
	switch {
	case ref.Name == "":
		return p, nil
	case r.Node != 0 && kind.OfFrontier():
		return data.FeedParty{BBS: ref.Name, Node: ref.Node}, nil
	case ref.Local():
		p.Computer = r.IsComputer(ref.ID)
	default:
		p.Computer, err = r.DB.IsRemoteComputer(ref)
	}
	name, nameErr := r.BoardName(ref.Node)
	p.Empire, p.BBS, p.Node = ref.Name, name, cmp.Or(ref.Node, r.Node)
	return p, errors.Join(err, nameErr)
}
