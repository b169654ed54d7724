// Package legacytest builds a small install of the original game, for tests.
//
// It is the program's own package and may change.
package legacytest

import (
	"database/sql"
	"os"
	"path/filepath"

	_ "github.com/mattn/go-sqlite3" // the driver
)

// The settings files of node 1 in a 00009 league of three.
const (
	INI = `; Amber Lantern
[Main]
Turns Per Day = 12
TURNS IN PROTECTION = 10 ; short

[InterBBS]
Enabled = True;since spring
System Name = Amber Lantern BBS
League Number = 21
Node Number = 1
File Inbox = mail\in
Default Outbox = out
`
	Links = `LinkNodeNumber 1
LinkName Amber Lantern BBS

LinkNodeNumber 2
LinkName Blue Comet
LinkFileOutbox out2

LinkNodeNumber 3
LinkName Copper Kettle BBS

LinkNodeNumber 2
LinkName Blue Comet BBS
`
)

// LastPlayed is when the empires last played: 2024-03-06 13:03:39 UTC.
const LastPlayed = 1709730219

const users = `
CREATE TABLE users (id INTEGER PRIMARY KEY AUTOINCREMENT, bbsname TEXT, gamename TEXT, troops INTEGER,
	generals INTEGER, fighters INTEGER, defence_stations INTEGER, population INTEGER, food INTEGER, credits INTEGER,
	planets_food INTEGER, planets_ore INTEGER, planets_industrial INTEGER, planets_military INTEGER,
	planets_urban INTEGER, command_ship INTEGER, turns_left INTEGER, last_played INTEGER, spies INTEGER,
	last_score INTEGER, total_turns INTEGER, bank_balance INTEGER, sprockets INTEGER, ore INTEGER);
INSERT INTO users VALUES
	(1, 'Ada Quill!Nightowl'||x'00', 'Vega Union'||x'00',
		159, 5, 9, 3, 674, 207, -1294967296, 7, 1, 2, 4, 14, 6, 8, 1709730219, 11, 30077, 19, -4008, 1400, 700),
	(2, 'Ren'||x'82'||' Roux!'||x'00', 'Caf'||x'82'||' Noir'||x'00',
		100, 0, 0, 0, 250, 50, 1000, 3, 0, 0, 0, 6, 0, 12, 1709730219, NULL, 26, 0, 0, 0, 0);`

const localMail = `
CREATE TABLE messages (id INTEGER PRIMARY KEY AUTOINCREMENT, recipient TEXT, "from" TEXT, system INTEGER,
	date INTEGER, seen INTEGER, body TEXT);
INSERT INTO messages VALUES
	(1, 'Vega Union'||x'00', NULL, 1, 1709642546, 1, 'A fleet came home.'||x'00'),
	(2, 'vega union'||x'00', 'Caf'||x'82'||' Noir'||x'00', 0, 1709730353, 0, 'A truce?'||x'00');`

const league = `
CREATE TABLE messages (id INTEGER PRIMARY KEY AUTOINCREMENT, recipient VARCHAR, "from" VARCHAR, address INTEGER,
	date INTEGER, seen INTEGER, body VARCHAR);
CREATE TABLE scores (id INTEGER PRIMARY KEY AUTOINCREMENT, address INTEGER, gamename VARCHAR, score INTEGER, last INTEGER);
INSERT INTO messages VALUES (1, 'Vega Union'||x'00', 'Orion League'||x'00', 2, 1709641809, 0, hex(zeroblob(128))||x'5110e76500');
INSERT INTO scores VALUES (1, 2, 'Orion League'||x'00', 50, 1709642814),
	(2, 3, 'Draco'||x'1b'||'[2JHold'||x'00', 49, 1709730554);`

// Write makes the install in dir.
func Write(dir string) error {
	for _, folder := range []string{"mail/in", "out", "out2"} {
		if err := os.MkdirAll(filepath.Join(dir, folder), 0o777); err != nil {
			return err
		}
	}
	for name, content := range map[string]string{
		"galactic.ini": INI, "BBS.CFG": Links, "game_id.dat": "\x92\x10\x00\x00",
		"ibbssync.dat": "\x76\x2a\x00\x00\x07\x00\x00\x00",
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o666); err != nil {
			return err
		}
	}
	for name, statements := range map[string]string{"users.db3": users, "msgs.db3": localMail, "interbbs.db3": league} {
		db, err := sql.Open("sqlite3", filepath.Join(dir, name)+"?_sync=0")
		if err != nil {
			return err
		}
		_, err = db.Exec(statements)
		db.Close()
		if err != nil {
			return err
		}
	}
	return nil
}
