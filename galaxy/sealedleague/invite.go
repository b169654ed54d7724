package sealedleague

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strconv"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/wire"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
	"galacticdynasty/gd/ibbs"
	"galacticdynasty/gd/ibbs/sealed"
)

// InvitationLife is how long an invitation is good for, unless it says otherwise.
const InvitationLife = 14 * 24 * time.Hour

// Founding describes a new sealed league. Every field may be left out.
type Founding struct {
	Name   string
	Number uint32 // the default is gd.toml's, or else drawn at random
	Hub    string
}

// CreateLeague founds a sealed league with this board as its coordinator. The
// game in progress goes on, unless the board coordinates a classic league: that
// is reset, and each of its boards is given an invitation under its old number.
func (g *Commands) CreateLeague(f Founding) (invitations []Invitation, err error) {
	err = g.engine.Update(func(t *engine.Tx) error {
		was := t.Format.Seat()
		switch {
		case sealedOf(t) != nil:
			return errors.New(`this board is in a sealed league already; see "gd league status", or run "gd league leave" first`)
		case was.InLeague() && !was.Coordinates():
			return fmt.Errorf("this board is node %d of a classic league, which only node %d can move; ask for an invitation, "+
				"or set enabled = false under [league] to found another", was.Node, engine.Coordinator)
		}
		boards, err := t.OtherBoards()
		if err != nil {
			return err
		}
		if was.InLeague() {
			rules, err := engine.NewRulesAfterClassic(g.engine.Config)
			if err == nil {
				err = t.ResetGame(rules)
			}
			if err != nil {
				return err
			}
		}
		s, err := g.foundLeague(t, f)
		if err != nil {
			return err
		}
		for _, b := range boards {
			inv, err := s.invite(Invite{Name: b.Name, Node: b.Node})
			if err != nil {
				return err
			}
			invitations = append(invitations, inv)
		}
		return nil
	})
	return invitations, err
}

// expectedBoards sizes the map of a new league, which grows if more come.
const expectedBoards = 4

func (g *Commands) foundLeague(t *engine.Tx, f Founding) (*format, error) {
	// Far above the numbers that people choose, since leagues may share an inbox.
	drawn := uint32(1e9 + sealed.RandomID()%1e9)
	s, err := g.takeSeat(t, cmp.Or(f.Number, t.Engine.Config.League.Number, drawn), engine.Coordinator)
	if err != nil {
		return nil, err
	}
	s.me.Coordinator = s.me.Key
	name := engine.BoardName(engine.Coordinator, t.Engine.Config.BBS.Name)
	t.Info("league created", slog.Uint64("league", uint64(s.me.League)))
	return s, s.amendCharter(func(c *sealed.Charter, terms *wire.Terms) error {
		c.League, c.Season, c.Hub = s.me.League, 1, f.Hub
		c.Name = text.CleanLine(cmp.Or(f.Name, t.Engine.Config.League.Name, "the "+name+" league"), game.MaxBoardName)
		t.Game.League.FiledName, terms.Directions = t.Engine.Config.League.Name, s.ownDirections()
		*c = c.With(sealed.Member{Node: engine.Coordinator, Name: name, Key: s.me.Key.Public(), Since: c.Version})
		terms.FirstDay = t.Game.Board.FirstDay
		return terms.SetRules(t.Charted(t.Game.Rules, expectedBoards, []int{engine.Coordinator}))
	})
}

// Invite asks for an invitation. Only Name is needed.
type Invite struct {
	Name string
	Node int
	Life time.Duration
	Hub  string
	// Replace invites a member, by name or node, to bring a new key.
	Replace bool
}

// Invitation is the line for one board's sysop.
type Invitation struct {
	engine.RosterEntry
	Line    string
	Expires time.Time
}

// Invite makes an invitation, and withdraws that board's earlier ones.
func (g *Commands) Invite(i Invite) (inv Invitation, err error) {
	err = g.engine.Update(func(t *engine.Tx) error {
		s, err := coordinatorOf(t)
		if err == nil {
			inv, err = s.invite(i)
		}
		return err
	})
	return inv, err
}

func (s *format) invite(i Invite) (Invitation, error) {
	board, err := s.invitee(i)
	if err = cmp.Or(s.mayOrder(), err); err != nil {
		return Invitation{}, err
	}
	record := data.Invitation{Node: board.Node, Name: board.Name, Secret: sealed.NewSecret(),
		Expires: s.Now.Add(cmp.Or(i.Life, InvitationLife))}
	if err := errors.Join(s.withdraw(board.Node, "a later invitation has replaced this one"),
		s.DB.PutInvitation(record)); err != nil {
		return Invitation{}, err
	}
	line, err := sealed.Invitation{League: s.me.League, Coordinator: s.me.Key.Public(), Node: board.Node, Secret: record.Secret,
		Expires: record.Expires.Unix(), Hub: cmp.Or(i.Hub, s.Engine.Config.League.Hub, s.charter.Hub,
			dialable(s.Engine.Config.League.Listen)), Replaces: i.Replace, Successor: s.me.Successor}.Line()
	s.Info("board invited", slog.Int("node", board.Node), slog.String("name", board.Name))
	return Invitation{RosterEntry: board, Line: line, Expires: record.Expires}, err
}

func (s *format) invitee(i Invite) (engine.RosterEntry, error) {
	name := text.CleanLine(i.Name, game.MaxBoardName)
	at := slices.IndexFunc(s.charter.Members, func(m sealed.Member) bool {
		return m.Node == i.Node || i.Node == 0 && sameName(m.Name, name) || i.Replace && strconv.Itoa(m.Node) == name
	})
	twin := slices.IndexFunc(s.charter.Members, func(m sealed.Member) bool { return text.Alike(m.Name, name) })
	switch {
	case name == "":
		return engine.RosterEntry{}, errors.New("the board needs a name")
	case at < 0 && twin >= 0 && !i.Replace:
		m := s.charter.Members[twin]
		return engine.RosterEntry{}, fmt.Errorf("%q could pass for %s, which is node %d; give the board another name", name, m.Name, m.Node)
	case at >= 0 && s.charter.Members[at].Node == s.me.Node:
		return engine.RosterEntry{}, errors.New(`that is this board; to replace its key, run "gd league rekey"`)
	case at >= 0 && i.Replace:
		return engine.RosterEntry{Node: s.charter.Members[at].Node, Name: s.charter.Members[at].Name}, nil
	case at >= 0:
		m := s.charter.Members[at]
		return engine.RosterEntry{}, fmt.Errorf("%s is node %d of the league already; if it has lost its key, add --replace",
			m.Name, m.Node)
	case i.Replace:
		return engine.RosterEntry{}, fmt.Errorf(`no member is called %q; "gd league status" lists them`, name)
	case i.Node < 0 || i.Node > ibbs.MaxNode:
		return engine.RosterEntry{}, fmt.Errorf("other boards are numbered 2 to %d", ibbs.MaxNode)
	case i.Node != 0:
		return engine.RosterEntry{Node: i.Node, Name: name}, nil
	}
	node, err := s.freeNode(name)
	return engine.RosterEntry{Node: node, Name: name}, err
}

// freeNode prefers the number that the board had before or has in gd.toml, then
// one never given out, then one that nobody is using.
func (s *format) freeNode(name string) (int, error) {
	latest, err := s.latestInvitations()
	if err != nil {
		return 0, err
	}
	const own, unused, lapsed, taken = 0, 1, 2, 3
	var rank [ibbs.MaxNode + 1]int
	for node := range rank {
		rank[node] = unused
	}
	for _, link := range s.Engine.Config.League.Links {
		if sameName(link.Name, name) {
			rank[link.Node] = own
		} else if engine.BoardName(link.Node, link.Name) != engine.BoardName(link.Node, "") { // kept for another board
			rank[link.Node] = lapsed
		}
	}
	for _, inv := range latest {
		switch {
		case sameName(inv.Name, name):
			rank[inv.Node] = own
		case !inv.Admitted && inv.Withdrawn == "" && !s.Now.After(inv.Expires):
			rank[inv.Node] = taken
		case rank[inv.Node] != own:
			rank[inv.Node] = lapsed
		}
	}
	rank[0], rank[engine.Coordinator] = taken, max(rank[engine.Coordinator], lapsed) // other boards may still route node 1 to the founder
	for _, m := range s.charter.Members {
		rank[m.Node] = taken
	}
	best := slices.Min(rank[:])
	if best == taken {
		return 0, fmt.Errorf("the league is full: it holds %d boards", ibbs.MaxNode)
	}
	return slices.Index(rank[:], best), nil
}

// Rekey gives the coordinator a new key, and returns the line with which each
// other sysop tells their board to trust it.
func (g *Commands) Rekey() (line string, err error) {
	err = g.engine.Update(func(t *engine.Tx) error {
		s, err := coordinatorOf(t)
		if err == nil {
			err = errors.Join(s.newKey(), s.withdraw(0, "the coordinator has a new key"), s.DB.MakeEventsDue(0),
				s.DB.SetNeedScores(true))
		}
		if err != nil {
			return err
		}
		s.me.Coordinator = s.me.Key
		t.Info("key replaced", slog.String("key", s.me.Key.Public().String()))
		line, err = sealed.Invitation{League: s.me.League, Coordinator: s.me.Key.Public(), Successor: s.me.Successor,
			Expires: t.Now.Add(rekeyLife).Unix()}.Line()
		// It cannot wait to hear the members: without a key it cannot ask them.
		return errors.Join(err, s.issueCharter(func(c *sealed.Charter, _ *wire.Terms) error {
			self := c.Head()
			self.Key = s.me.Key.Public()
			*c = c.With(self)
			return nil
		}))
	})
	return line, err
}

// rekeyLife is long, since the line holds no secret and every board needs it.
const rekeyLife = 365 * 24 * time.Hour
