package data

import (
	"database/sql"
	"errors"
	"time"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

// Player is a caller known to the game. Any of the three names may be empty.
type Player struct {
	ID       int64  `json:"-"`
	Alias    string `json:"alias,omitempty"`
	RealName string `json:"real_name,omitempty"`
	UserID   string `json:"user_id,omitempty"`
	// Imported marks names taken from the original program, which cuts them
	// short. It is cleared by the first call that gives both in full.
	Imported bool      `json:"imported,omitempty"`
	Banned   bool      `json:"banned,omitempty"`
	LastCall time.Time `json:"last_call,omitzero"`
	Prefs    Prefs     `json:"prefs,omitzero"`
	// BannedWith is the player whom a banned one is taken for, if the sysop did not name them.
	BannedWith int64 `json:"banned_with,omitempty"`
	// Cleared marks one whose ban the sysop has lifted. No other's ban then follows to them.
	Cleared bool `json:"cleared,omitempty"`
	// Served marks a player who signed up, or whom a guest BBS sent. No dropfile's names lead to them.
	Served bool `json:"served,omitempty"`
	// Passwords counts the times that their account's password has been set or reset.
	Passwords int `json:"passwords,omitempty"`
	// Dilemmas are those that they have met lately, in any season.
	Dilemmas []game.Mark `json:"dilemmas,omitempty"`
	// Newcomer marks a player who was signed up, and has yet to found a first empire.
	Newcomer  bool      `json:"newcomer,omitempty"`
	FirstDays FirstDays `json:"first_days,omitzero"`
	// Damaged says that the record cannot be read, and that only the names are known. It cannot be saved.
	Damaged bool `json:"-"`
}

// ErrPlayerDamaged refuses whatever would change a Player that is Damaged.
const ErrPlayerDamaged = game.Refusal("This player's record is damaged. The sysop can mend it with gd repair.")

// FirstDays is how far the chancellor has shown a player the way. It is zero for one who needs no showing.
type FirstDays struct {
	Season    int64  `json:"season"`            // it holds for no other
	Day       int    `json:"day"`               // of the lessons, from 1
	SeasonDay int64  `json:"season_day"`        // on which that day's lessons began
	Done      uint64 `json:"done,omitempty"`    // a bit for each lesson
	Skipped   bool   `json:"skipped,omitempty"` // until the player asks for the rest
}

// Prefs is how a player wants the door shown. Empty leaves it to the dropfile.
type Prefs struct {
	Charset string `json:"charset,omitempty"` // "cp437" or "utf-8"
	Display string `json:"display,omitempty"` // "ansi" or "plain"
}

// Name is what to call the player.
func (p Player) Name() string {
	if p.Alias != "" {
		return p.Alias
	}
	return p.RealName
}

// NameKey is the form in which names are compared: case folded, and cut to the length that the original program keeps.
func NameKey(name string) string {
	const kept = 34
	runes := []rune(text.Fold(name))
	return string(runes[:min(len(runes), kept)])
}

func scanPlayer(r *sql.Rows, p *Player) error { return r.Scan(&p.ID, document[Player]{p}) }

// Player returns the player with an id, or one whose ID is 0.
func (t *Tx) Player(id int64) (Player, error) {
	p, _, err := first(t, func(r *sql.Rows, p *Player) error {
		var alias, realName string
		err := r.Scan(&p.ID, &alias, &realName, document[Player]{p})
		if errors.Is(err, errUnreadable) {
			*p = Player{ID: p.ID, Alias: alias, RealName: realName, Damaged: true}
		}
		return unlessUnreadable(err)
	}, "SELECT id, alias_key, real_key, record FROM players WHERE id = ?", id)
	return p, err
}

// Players returns everyone whose record can be read, in order of id.
func (t *Tx) Players() ([]Player, error) {
	return listReadable(t, scanPlayer, "SELECT id, record FROM players ORDER BY id")
}

// BannedPlayers returns those who are barred, in order of id.
func (t *Tx) BannedPlayers() ([]Player, error) {
	return listReadable(t, scanPlayer, `SELECT id, record FROM players WHERE instr(record, '"banned":true') ORDER BY id`)
}

// Rulers returns those who have an empire, and whose record can be read.
func (t *Tx) Rulers() ([]Player, error) {
	return listReadable(t, scanPlayer, "SELECT id, record FROM players WHERE id IN (SELECT player_id FROM empires)")
}

// PlayersNamed returns those who have either name, as alias or as real name.
func (t *Tx) PlayersNamed(one, other string) ([]Player, error) {
	return list(t, scanPlayer, `SELECT id, record FROM players
		WHERE alias_key IN (nullif(?1, ''), nullif(?2, '')) OR real_key IN (nullif(?1, ''), nullif(?2, ''))`,
		NameKey(one), NameKey(other))
}

// SavePlayer stores a player, giving a new one its id.
func (t *Tx) SavePlayer(p *Player) error {
	if p.Damaged {
		return ErrPlayerDamaged
	}
	record, err := encode(p)
	if err != nil {
		return err
	}
	if p.Prefs != (Prefs{}) {
		dropDisplayMark(t.store.dir)
	}
	if p.ID == 0 {
		p.ID, err = t.insert("INSERT INTO players (alias_key, real_key, record) VALUES (?, ?, ?)",
			NameKey(p.Alias), NameKey(p.RealName), record)
		return err
	}
	return t.exec("UPDATE players SET alias_key = ?, real_key = ?, record = ? WHERE id = ?",
		NameKey(p.Alias), NameKey(p.RealName), record, p.ID)
}

// Presence is a caller in the door.
type Presence struct {
	Name   string
	Empire game.Ref // zero before they have founded one
	Line   int      // the BBS's node; 0 if not known
	Since  time.Time
}

// KeepVisit records that a caller is in the door, and returns the visit's id.
// An id of 0 begins a visit.
func (t *Tx) KeepVisit(id, playerID int64, p Presence, now time.Time) (int64, error) {
	return t.insert(`INSERT OR REPLACE INTO visits (id, player_id, name, line, since, alive)
		VALUES (nullif(?, 0), ?, ?, ?, ?, ?)`,
		id, playerID, p.Name, p.Line, p.Since.Unix(), now.Unix())
}

// EndVisit records that a caller has left.
func (t *Tx) EndVisit(id int64) error { return t.exec("DELETE FROM visits WHERE id = ?", id) }

// Present returns the callers whose doors were alive between two times.
func (t *Tx) Present(from, to time.Time) ([]Presence, error) {
	return list(t, func(r *sql.Rows, p *Presence) error {
		return r.Scan(&p.Name, &p.Empire.ID, &p.Empire.Name, &p.Line, unixTime{&p.Since})
	}, `SELECT v.name, coalesce(e.id, 0), coalesce(e.name, ''), line, since
		FROM visits v LEFT JOIN empires e USING (player_id) WHERE alive BETWEEN ? AND ? ORDER BY v.id`, from.Unix(), to.Unix())
}
