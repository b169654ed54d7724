package game

import (
	"cmp"
	"fmt"
	"strings"
)

// NewsKind says what happened. The values are stored and travel in packets.
// It is empty in news that version 1.0.0 wrote, and another board may send a kind that is not listed here.
type NewsKind string

// The kinds of news. A comment says who the actor and the target are, where the name does not.
const (
	NewsFounded       NewsKind = "founded"
	NewsAbdicated     NewsKind = "abdicated"
	NewsComputerLeft  NewsKind = "computer_left"
	NewsIdleRemoved   NewsKind = "idle_removed"
	NewsRestarted     NewsKind = "restarted"
	NewsSuccession    NewsKind = "succession"
	NewsForeclosed    NewsKind = "foreclosed" // the actor is the debtor
	NewsAdvance       NewsKind = "advance"
	NewsShipLaunched  NewsKind = "ship_launched"
	NewsPiratesBeaten NewsKind = "pirates_beaten"

	NewsArmadaMustered NewsKind = "armada_mustered" // it has no target, which is a secret
	NewsAttackWon      NewsKind = "attack_won"      // the actor attacked the target
	NewsAttackRepelled NewsKind = "attack_repelled" // the actor drove off the target
	NewsFleetWon       NewsKind = "fleet_won"       // the actor's fleet is back from the target, on another board
	NewsFleetLost      NewsKind = "fleet_lost"
	NewsSpiesCaught    NewsKind = "spies_caught"  // the actor caught the target's spies
	NewsTreatySigned   NewsKind = "treaty_signed" // the actor proposed it
	NewsTreatyBroken   NewsKind = "treaty_broken"

	// In a league the parties to these are boards, which have a node and a name but no id.
	NewsCaptured   NewsKind = "captured" // the actor took a system, from the target if there is one
	NewsBesieged   NewsKind = "besieged"
	NewsRelieved   NewsKind = "relieved"
	NewsGreatWork  NewsKind = "great_work"
	NewsCrownsLead NewsKind = "crowns_lead"

	NewsTitle NewsKind = "title" // the actor's house earned one
	NewsAward NewsKind = "award" // the actor is an empire of the season that has ended

	NewsShortage    NewsKind = "shortage"
	NewsGlut        NewsKind = "glut"
	NewsNearWinner  NewsKind = "near_winner"
	NewsCountdown   NewsKind = "countdown"
	NewsFinale      NewsKind = "finale"
	NewsSeasonWon   NewsKind = "season_won"
	NewsSeasonBegan NewsKind = "season_began"
	NewsCalendar    NewsKind = "calendar" // a pause, an extension, a gap or another clock
	NewsRules       NewsKind = "rules"

	NewsAnnouncement       NewsKind = "announcement"        // the sysop's own words
	NewsLeagueAnnouncement NewsKind = "league_announcement" // the coordinator's

	NewsDisqualified NewsKind = "disqualified" // an empire or a board, by the coordinator
	NewsPardoned     NewsKind = "pardoned"

	NewsBoardJoined  NewsKind = "board_joined" // another board
	NewsBoardRenamed NewsKind = "board_renamed"
	NewsBoardLeft    NewsKind = "board_left"
	NewsLeagueJoined NewsKind = "league_joined" // this board
	NewsLeagueLeft   NewsKind = "league_left"
	NewsSysopEdit    NewsKind = "sysop_edit" // the actor is the empire that the sysop changed
	NewsScript       NewsKind = "script"     // a board has an events.lua, or the coordinator has ruled on them
	NewsRestored     NewsKind = "restored"
	NewsDispute      NewsKind = "dispute" // with the referee
)

const (
	// MaxAnnouncement is the most characters of a sysop's or a coordinator's announcement.
	MaxAnnouncement = 500
	// AnnouncementDays is how long an announcement is also shown to a new caller, or on a board that joins.
	AnnouncementDays = 7
)

// News is a line for the whole board to read. Code goes by its kind and parties, and never by its text.
type News struct {
	Kind NewsKind `json:"kind,omitempty"`
	Text string   `json:"text"`
	// The empires concerned, in the order in which the text names them. Either may be missing.
	Actor  Party `json:"actor,omitzero"`
	Target Party `json:"target,omitzero"`

	// Key is the same for one happening on every board that tells of it. It is not stored with the news.
	Key string `json:"key,omitempty"`

	Size int64 `json:"-"` // the planets that an attack took, which only this board's news records
	Node int   `json:"-"` // the board that sent it, or 0 for this board's own
}

// Party is an empire that a piece of news names.
type Party struct {
	Ref
	At int `json:"at,omitempty"` // where its name starts in the text, in bytes
}

// Newsf words a piece of news as fmt.Sprintf does. An argument that is a Ref is written as its
// empire's name; the first becomes the actor and the second the target.
func Newsf(kind NewsKind, format string, args ...any) News {
	const placeholder = "\x00" // no cleaned text has it
	var named []Ref
	values := make([]any, len(args))
	for i, arg := range args {
		values[i] = arg
		if ref, ok := arg.(Ref); ok {
			values[i], named = placeholder, append(named, ref)
		}
	}
	n := News{Kind: kind}
	rest := fmt.Sprintf(format, values...)
	for i, ref := range named {
		var before string
		before, rest, _ = strings.Cut(rest, placeholder)
		n.Text += before
		switch i {
		case 0:
			n.Actor = Party{ref, len(n.Text)}
		case 1:
			n.Target = Party{ref, len(n.Text)}
		}
		n.Text += ref.Name
	}
	n.Text += rest
	return n
}

// Highlight returns the text with mark applied to the empire's name, where the empire is one of the parties.
func (n News) Highlight(empire Ref, mark func(string) string) string {
	for _, p := range [...]Party{n.Actor, n.Target} {
		if p.Is(empire) && p.standsIn(n.Text) {
			return n.Text[:p.At] + mark(p.Name) + n.Text[p.At+len(p.Name):]
		}
	}
	return n.Text
}

// standsIn reports whether the party's name really is at its place in the line.
func (p Party) standsIn(line string) bool {
	return p.Name != "" && p.At >= 0 && p.At < len(line) && strings.HasPrefix(line[p.At:], p.Name)
}

// announce adds to this board's news.
func (s *step) announce(n News) {
	s.fx.News = append(s.fx.News, n)
}

// announceToLeague adds to the news of every board of the league.
func (s *step) announceToLeague(n News) {
	if s.League != nil && n.Key == "" {
		n.Key = fmt.Sprint(s.now.UnixMilli(), n.Actor.ID)
	}
	s.announce(n)
	if s.League != nil {
		s.post(Message{To: Ref{Node: AllBoards}, Body: &n})
	}
}

const armadaKey = "armada"

// battleKey is the News.Key of a battle between two boards of a sealed league, and empty for any other.
func (s *step) battleKey(attacker, defender Ref, fleet, armada int64) string {
	if s.League == nil || attacker.Local() && defender.Local() {
		return ""
	}
	node := cmp.Or(attacker.Node, s.League.Node)
	if armada != 0 {
		return fmt.Sprintf("%s %d %d", armadaKey, node, armada)
	}
	return fmt.Sprintf("fleet %d %d %d", node, attacker.ID, fleet)
}

// OfArmada reports whether the news is of a group's battle with another board, which a board may hear of several times.
func (n News) OfArmada() bool { return strings.HasPrefix(n.Key, armadaKey) }

// OfFrontier reports whether the kind is one whose parties are the Frontier's sides.
func (k NewsKind) OfFrontier() bool {
	return k == NewsCaptured || k == NewsBesieged || k == NewsRelieved || k == NewsGreatWork || k == NewsCrownsLead
}
