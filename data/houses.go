package data

import (
	"database/sql"
	"encoding/json"

	"galacticdynasty/gd/game/house"
	"galacticdynasty/gd/game/text"
)

// HouseOwner is a player, or else the computer empires of one name.
type HouseOwner struct {
	PlayerID int64
	Computer string // folded
}

// Owner returns whose house the empire belongs to.
func (e *Empire) Owner() HouseOwner {
	if e.PlayerID != 0 {
		return HouseOwner{PlayerID: e.PlayerID}
	}
	return HouseOwner{Computer: text.Fold(e.Name)}
}

// StoredHouse is a house with what the database knows about it.
type StoredHouse struct {
	house.House
	Owner HouseOwner
	// Damaged says that the record cannot be read, and that House has only its id. It is never saved, so that gd repair finds it.
	Damaged bool

	stored string
}

const selectHouses = "SELECT id, coalesce(player_id, 0), coalesce(computer_key, ''), house FROM houses "

func (t *Tx) scanHouse(r *sql.Rows, h *StoredHouse) error {
	err := r.Scan(&h.ID, &h.Owner.PlayerID, &h.Owner.Computer, &h.stored)
	if kept := t.decoded.houses.take(h.ID, h.stored); kept != nil {
		h.House = *kept
	} else if json.Unmarshal([]byte(h.stored), &h.House) != nil {
		h.House, h.Damaged = house.House{ID: h.ID}, true
	}
	return err
}

// House returns an owner's.
func (t *Tx) House(owner HouseOwner) (h StoredHouse, found bool, err error) {
	return first(t, t.scanHouse, selectHouses+"WHERE player_id = ? OR computer_key = ?", owner.PlayerID, owner.Computer)
}

// Houses returns them all, oldest first.
func (t *Tx) Houses() ([]StoredHouse, error) { return list(t, t.scanHouse, selectHouses+"ORDER BY id") }

// SaveHouse stores a house if it has changed, and gives a new one its id.
func (t *Tx) SaveHouse(h *StoredHouse) error {
	record, err := encode(&h.House)
	if err != nil || h.Damaged {
		return err
	}
	t.decoded.houses.put(h.ID, record, &h.House)
	if record == h.stored {
		return nil
	}
	h.stored = record
	if h.ID != 0 {
		return t.exec("UPDATE houses SET house = ? WHERE id = ?", record, h.ID)
	}
	h.ID, err = t.insert("INSERT INTO houses (player_id, computer_key, house) VALUES (nullif(?, 0), nullif(?, ''), ?)",
		h.Owner.PlayerID, h.Owner.Computer, record)
	return err
}

// ReleaseHouse says that a saved house will not be changed again, so that reading it again need not decode it.
func (t *Tx) ReleaseHouse(h *StoredHouse) { t.decoded.houses.release(h.ID) }

// PutEnding stores a season's awards.
func (t *Tx) PutEnding(key SeasonKey, e house.Ending) error {
	record, err := encode(e)
	if err != nil {
		return err
	}
	return t.exec("INSERT OR REPLACE INTO endings (league, season, ending) VALUES (?, ?, ?)", key.League, key.Season, record)
}

// Ending returns a season's awards, or nil if it had no houses or the record cannot be read.
func (t *Tx) Ending(key SeasonKey) (*house.Ending, error) {
	return optional[house.Ending](t, "SELECT ending FROM endings WHERE league = ? AND season = ?", key.League, key.Season)
}

// PutReview adds to a placing that AddPlacings has stored.
func (t *Tx) PutReview(key SeasonKey, playerID int64, r house.Review) error {
	record, err := encode(r)
	if err != nil {
		return err
	}
	return t.exec("UPDATE placings SET review = ? WHERE player_id = ? AND league = ? AND season = ?",
		record, playerID, key.League, key.Season)
}

// Review returns a placing's, or nil as Ending does.
func (t *Tx) Review(placingID int64) (*house.Review, error) {
	return optional[house.Review](t, "SELECT review FROM placings WHERE id = ? AND review IS NOT NULL", placingID)
}

// optional returns a query's one document, or nil if there is none that can be read.
func optional[T any](t *Tx, query string, args ...any) (*T, error) {
	record, found, err := first(t, func(r *sql.Rows, v *[]byte) error { return r.Scan(v) }, query, args...)
	value := new(T)
	if readable := found && json.Unmarshal(record, value) == nil; !readable {
		return nil, err
	}
	return value, err
}

// SoleUserOfName reports whether the player, and no other, once had an empire of that name.
func (t *Tx) SoleUserOfName(name string, playerID int64) (bool, error) {
	n, err := t.number("SELECT count(*) = 1 AND total(player_id = ?) = 1 FROM former_names WHERE name_key = ?", playerID, text.Fold(name))
	return n == 1, err
}

// Contest is what the houses' last ending of a league's season was worked out from.
type Contest struct {
	Key      SeasonKey    `json:"key"`
	Here     string       `json:"here"` // this board's name in its hall of fame
	Entrants []Contestant `json:"entrants"`
}

// Contestant is one house's part in a Contest.
type Contestant struct {
	house.Entrant
	Owner HouseOwner `json:"owner"`
}

// Contest loads it. Its Key is zero if there has been none.
func (t *Tx) Contest() (Contest, error) { return setting[Contest](t, "contest") }

// SaveContest stores it.
func (t *Tx) SaveContest(c Contest) error { return setSetting(t, "contest", c) }
