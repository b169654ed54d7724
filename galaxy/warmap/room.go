package warmap

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"
	"unicode/utf8"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
	"galacticdynasty/gd/game/text"
)

// The war room's limits. Lengths are in characters.
const (
	MaxPost      = 200
	MaxRallying  = 60
	PostsPerHour = 10
	postsKept    = 100
	reportsShown = 50
)

// Post is a line on the wall.
type Post = data.Post

// Room is the war room as one ruler sees it.
type Room struct {
	// Wall is newest first, without the posts of the muted and the banned. On a lone board all its rivals share it.
	Wall      []Post
	Elects    bool // false on a lone board
	Commander game.Ref
	Vote      int64 // the empire that the ruler votes for, or 0
	Comrades  []Comrade
	Intel     []PooledIntel // newest first
}

// Comrade is one of the side's empires. They are listed by their crowns, and then their score.
type Comrade struct {
	game.Ref
	Computer bool
	Stands   bool // it can be voted for
	Votes    int
	Score    int64
	Out      game.Forces // on the map, or ordered there
	Share    int64       // percent of the side's crowns that those earn it
	Crowns   int64
	Ordered  bool // it has orders for tonight
}

// PooledIntel is the latest that any of the side's rulers knows of a rival.
type PooledIntel struct {
	game.Intel
	By game.Ref
}

// RoomFor returns the war room of an empire's side.
func RoomFor(t *engine.Tx, e *game.Empire) (Room, error) {
	if !t.HasFrontier() {
		return Room{}, ErrNoFrontier
	}
	c, comrades, commandErr := comradesOf(t, e)
	posts, err := t.DB.Posts()
	err = errors.Join(commandErr, err)
	room := Room{Elects: t.InLeague()}
	room.Wall = slices.DeleteFunc(posts, func(p Post) bool {
		silenced, failed := unheard(t, p.PlayerID)
		err = errors.Join(err, failed)
		return silenced || e.HasMuted(p.From)
	})
	if c.commander != nil {
		room.Commander = c.commander.Ref()
	}
	if at := slices.IndexFunc(c.votes, func(v data.Vote) bool { return v.By == e.ID }); at >= 0 {
		room.Vote = c.votes[at].For
	}
	if t.InLeague() {
		comrades = t.Empires.All()
	}
	rules := t.Game.Rules
	for _, comrade := range comrades {
		stands, failed := present(t, comrade.ID)
		out := comrade.Front.Out().Forces
		room.Comrades = append(room.Comrades, Comrade{Ref: comrade.Ref(), Computer: comrade.Computer != "", Stands: stands && room.Elects,
			Votes: c.votesFor(comrade.ID), Score: rules.Score(comrade), Out: out, Crowns: comrade.Front.Crowns,
			Share: frontier.Commitment(rules, rules.RealmScore(comrade), out), Ordered: !comrade.Front.Tonight.Empty()})
		err = errors.Join(err, failed)
	}
	slices.SortStableFunc(room.Comrades, func(a, b Comrade) int {
		return cmp.Or(cmp.Compare(b.Crowns, a.Crowns), cmp.Compare(b.Score, a.Score))
	})
	room.Intel = poolIntel(comrades, t.InLeague())
	return room, err
}

// unheard reports whether the sysop has muted or banned a player.
func unheard(t *engine.Tx, playerID int64) (bool, error) {
	player, playerErr := t.DB.Player(playerID)
	muted, err := t.DB.PlayerMuted(playerID)
	return muted || player.Banned, errors.Join(playerErr, err)
}

// poolIntel leaves out what a league's rulers have learnt of each other.
func poolIntel(comrades []*game.Empire, abroadOnly bool) (pool []PooledIntel) {
	var all []PooledIntel
	for _, e := range comrades {
		for _, intel := range e.Intel {
			if !abroadOnly || !intel.Of.Local() {
				all = append(all, PooledIntel{intel, e.Ref()})
			}
		}
	}
	slices.SortStableFunc(all, func(a, b PooledIntel) int { return b.When.Compare(a.When) })
	for _, report := range all {
		if len(pool) < reportsShown && !slices.ContainsFunc(pool, func(newer PooledIntel) bool { return newer.Of.Is(report.Of) }) {
			pool = append(pool, report)
		}
	}
	return pool
}

// Write puts a ruler's words on the wall.
func Write(t *engine.Tx, e *data.Empire, words string) error {
	words, err := cleanLine(words, MaxPost)
	switch {
	case err != nil:
		return err
	case !t.HasFrontier():
		return ErrNoFrontier
	case words == "":
		return game.Refusal("There is nothing to post.")
	}
	posts, err := t.DB.Posts()
	if err != nil {
		return err
	}
	recent := slices.DeleteFunc(posts, func(p Post) bool { return p.PlayerID != e.PlayerID || t.Now.Sub(p.At) >= time.Hour })
	if len(recent) >= PostsPerHour {
		return game.Refusal(fmt.Sprintf("You can post %d times an hour.", PostsPerHour))
	}
	from := game.Ref{ID: e.ID, Name: e.Name, FirstID: e.Origin.FirstID}
	return errors.Join(t.DB.AddPost(Post{At: t.Now, PlayerID: e.PlayerID, From: from, Text: words}, postsKept), t.DB.StirFrontier())
}

func cleanLine(words string, most int) (string, error) {
	words = text.CleanLine(words, len(words))
	if utf8.RuneCountInString(words) > most {
		return "", game.Refusal(fmt.Sprintf("That is too long. There is room for %d characters.", most))
	}
	return words, nil
}
