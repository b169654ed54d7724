package bulletin

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"time"

	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game/text"
)

// Season is the results of a past season. Its JSON is a promised shape: add to it, but change nothing.
type Season struct {
	Number  int64         `json:"season"`
	Ended   time.Time     `json:"ended"`
	Rules   string        `json:"rules"`
	Empires []Row         `json:"empires"`
	Boards  []RankedBoard `json:"boards"`
	// LeadersOnly marks a season of which only the hall of fame was kept.
	LeadersOnly bool `json:"leaders_only,omitempty"`
	// Earlier marks a season that the board played before it joined its present league.
	Earlier bool `json:"earlier,omitempty"`
	// Awards and Titles are those of this board's own rulers, in a season with houses.
	Awards []Award `json:"awards,omitempty"`
	Titles []Title `json:"titles,omitempty"`
}

// RankedBoard is a row of the table of boards, and a promised shape too.
type RankedBoard struct {
	Rank    int    `json:"rank"`
	BBS     string `json:"bbs"`
	Node    int    `json:"node"`
	Players int    `json:"players"`
	Rating  int64  `json:"rating"`
	// Crowns decided the ranks, and is nil unless the season had the Frontier.
	Crowns *int64 `json:"crowns,omitempty"`
	// Untitled marks a board that could win no title, nor its rulers. They are listed last.
	Untitled bool `json:"untitled,omitempty"`
	// Disqualified boards come last of all, and their Rank is 0.
	Disqualified bool `json:"disqualified,omitempty"`
}

// Seasons are past seasons, latest first.
type Seasons []Season

// SeasonOf presents one of a game's past seasons.
func SeasonOf(g *galaxy.Galaxy, seat galaxy.Seat, r galaxy.Results) (Season, error) {
	s := Season{Number: r.Season, Ended: r.Ended.In(g.Now().Location()), Rules: r.Rules, LeadersOnly: r.LeadersOnly,
		Earlier: IsEarlier(seat, r), Empires: make([]Row, len(r.Empires)), Boards: make([]RankedBoard, len(r.Boards))}
	for i, e := range r.Empires {
		s.Empires[i] = Row{Rank: e.Rank, Empire: e.Name, BBS: e.BBS, Node: e.Node, Score: e.Score, Computer: e.Computer,
			Edited: e.Edited, Disqualified: e.Disqualified}
	}
	for i, b := range r.Boards {
		s.Boards[i] = RankedBoard{b.Rank, b.Name, b.Node, b.Players, b.Rating, b.Crowns, b.Untitled, b.Disqualified}
	}
	ending, err := g.Ending(r)
	s.addEnding(ending)
	return s, err
}

// recentSeasons has all the empires of the last season, and the leaders of the others.
func recentSeasons(g *galaxy.Galaxy, seat galaxy.Seat) (seasons Seasons, err error) {
	past, err := g.PastSeasons()
	if err == nil && len(past) > 0 {
		past[0], err = g.InFull(past[0])
	}
	for _, r := range past {
		season, failed := SeasonOf(g, seat, r)
		seasons, err = append(seasons, season), errors.Join(err, failed)
	}
	return seasons, err
}

// Crowned reports whether the season has a champion, which is then its first empire.
func (s Season) Crowned() bool { return len(s.Empires) > 0 && !s.Empires[0].Disqualified }

func (s Season) title() string {
	if s.Earlier {
		return fmt.Sprint("Season ", s.Number, ", before this league")
	}
	return fmt.Sprint("Season ", s.Number)
}

func (s Season) table() Table {
	return Table{Title: s.title(), League: len(s.Boards) != 1, Date: s.Ended, Rows: s.Empires}
}

// JSON gives times in UTC, so that every board of a league prints the same tables.
func (list Seasons) JSON() []byte {
	utc := make(Seasons, len(list))
	for i, s := range list {
		utc[i], utc[i].Ended = s, s.Ended.UTC()
	}
	out, _ := json.MarshalIndent(utc, "", "  ") // numbers, strings and stored times cannot fail
	return append(out, '\n')
}

// CSV returns every season's empires under a line of column names.
func (list Seasons) CSV() []byte {
	var out bytes.Buffer
	w := csv.NewWriter(&out) // into memory, so it cannot fail
	_ = w.Write(append([]string{"season"}, csvColumns()...))
	for _, s := range list {
		for _, row := range s.Empires {
			_ = w.Write(append([]string{strconv.FormatInt(s.Number, 10)}, row.csv()...))
		}
	}
	w.Flush()
	return out.Bytes()
}

// Text returns each season's tables in UTF-8, with ANSI colours or without.
func (list Seasons) Text(coloured bool) []byte {
	sc := &screen{coloured: coloured}
	for i, s := range list {
		if i > 0 {
			sc.put(normal, "\n")
		}
		sc.title(s.title(), s.Ended.Format(dateLayout))
		s.body(sc, len(s.Empires))
		s.awardsBody(sc)
	}
	if len(list) == 0 {
		list.lastBody(sc)
	}
	return sc.Bytes()
}

// lastBody is the results bulletin.
func (list Seasons) lastBody(sc *screen) {
	if len(list) == 0 {
		sc.put(normal, "  No season has ended yet.\n")
		return
	}
	list[0].body(sc, maxRows)
}

func (s Season) body(sc *screen, most int) {
	if s.Crowned() && !sc.headed {
		sc.put(normal, "  ", s.title(), " ended on ", s.Ended.Format(dateLayout), ".\n  Its champion is ")
		sc.put(gold, disarmBBSCodes(s.Empires[0].Empire))
		sc.put(normal, " of ", disarmBBSCodes(s.Empires[0].BBS), ".\n\n")
	}
	s.table().body(sc, most)
	if s.LeadersOnly {
		sc.put(normal, "  Only the leaders of this season were kept.\n")
	}
	if len(s.Boards) < 2 {
		return
	}
	const playersWidth, ratingWidth, crownsWidth = 9, 19, 9
	nameWidth, crowned := 42, s.Boards[0].Crowns != nil
	if crowned {
		nameWidth -= crownsWidth
	}
	sc.put(normal, "\n")
	if crowned {
		sc.put(gold, "  Champion board: "+disarmBBSCodes(s.Boards[0].BBS)+"\n\n")
	}
	sc.left(accent, "  Rank  Board", 8+nameWidth)
	sc.right(accent, "Players", playersWidth)
	sc.right(accent, "Rating", ratingWidth)
	if crowned {
		sc.right(accent, "Crowns", crownsWidth)
	}
	sc.WriteByte('\n')
	sc.rule()
	for _, b := range s.Boards {
		colour := strong
		if b.Rank == 1 {
			colour = gold
		}
		sc.right(normal, text.Place(b.Rank), 6)
		sc.put(normal, "  ")
		sc.left(colour, disarmBBSCodes(b.BBS), nameWidth)
		sc.right(normal, strconv.Itoa(b.Players), playersWidth)
		sc.right(colour, text.Commas(b.Rating), ratingWidth)
		if b.Crowns != nil {
			sc.right(colour, text.Commas(*b.Crowns), crownsWidth)
		}
		sc.WriteByte('\n')
		if b.Disqualified {
			sc.put(normal, "        It is disqualified, with all its rulers.\n")
		} else if b.Untitled {
			sc.put(normal, "        It could win no title, so it and its rulers are listed last.\n")
		}
	}
	sc.rule()
	sc.put(normal)
}

// IsEarlier reports whether a board in a sealed league played a season before it joined.
func IsEarlier(seat galaxy.Seat, r galaxy.Results) bool {
	return seat.Format == config.FormatSealed && r.League != seat.Number
}
