package legacy

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/game"
)

// Both settings files are read as the original reads them, which refuses nothing.
// What it would have skipped or misread gets a note.

const iniName = "galactic.ini"

// defaultSettings is what the original plays by when galactic.ini says nothing.
func defaultSettings() Settings { return Settings{TurnsPerDay: 5, Format: config.Format00009} }

// A setting is one line of either file.
type setting struct {
	place       string // the file and line
	name, value string
}

// settingLines returns the lines that say something. A ; starts a remark anywhere.
func settingLines(path, text string) (lines []setting) {
	for i, line := range strings.Split(text, "\n") {
		line, _, _ = strings.Cut(line, ";")
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			lines = append(lines, setting{place: fmt.Sprintf("%s, line %d", path, i+1), value: line})
		}
	}
	return lines
}

func (in *Install) readINI() error {
	path, found := in.Find(iniName)
	if !found {
		in.Settings = defaultSettings()
		in.notef("%s is missing, so the game has %d turns a day, no protection and no league, as the original had",
			path, in.TurnsPerDay)
		return nil
	}
	text, err := config.ReadText(path)
	if err == nil {
		in.parseINI(path, text)
	}
	return err
}

func (in *Install) parseINI(path, text string) {
	in.Settings = defaultSettings()
	section := ""
	for _, s := range settingLines(path, text) {
		line := s.value
		switch at := strings.IndexAny(line, "=:"); {
		case line[0] == '[':
			section, _, _ = strings.Cut(line[1:], "]")
		case at < 0:
			in.notef("%s: this is neither a [section] nor a Key = value, so it was left out", s.place)
		default:
			s.name, s.value = strings.TrimSpace(line[:at]), strings.TrimSpace(line[at+1:])
			in.setKey(strings.ToLower(section+"."+s.name), s)
		}
	}
	if in.TurnsPerDay == 0 {
		in.TurnsPerDay = int(game.Classic().TurnsPerDay)
		in.notef("%s gives no turns at all, as after a -GID, so the game has %d a day. A league's members take the turn "+
			"settings from node 1's next packet; on any other board, check both in gd.toml", path, in.TurnsPerDay)
	}
	if in.Enabled && in.Node == 0 {
		in.playAlone(fmt.Sprintf("%s has no Node Number from 1 to %d", path, config.MaxNode))
	}
}

func (in *Install) playAlone(why string) {
	in.Enabled = false
	in.notef("%s, so this board plays alone; to be in a league, fill in [league] in gd.toml and set enabled = true", why)
}

func (in *Install) setKey(key string, s setting) {
	switch key {
	case "main.turns per day":
		in.TurnsPerDay = int(in.amount(s, config.MaxTurnsPerDay))
	case "main.turns in protection":
		in.TurnsInProtection = int(in.amount(s, config.MaxTurnsInProtection))
	case "main.log path": // the log is in the data folder
	case "interbbs.enabled":
		in.Enabled = strings.EqualFold(s.value, "true")
		if !in.Enabled && !strings.EqualFold(s.value, "false") {
			in.notef("%s: %s is %.40q, and the original takes anything but true for false", s.place, s.name, s.value)
		}
	case "interbbs.system name":
		in.Name = s.value
	case "interbbs.league number":
		in.League = uint32(in.identifier(s, math.MaxUint32))
	case "interbbs.node number":
		in.Node = int(in.identifier(s, config.MaxNode))
	case "interbbs.file inbox":
		in.Inbox = unquoted(s.value)
	case "interbbs.default outbox":
		in.DefaultOutbox = unquoted(s.value)
	default:
		in.notef("%s: the original has no key %.40q in this section, so it was left out", s.place, s.name)
	}
}

func (in *Install) readLinks() error {
	path, found := in.Find("BBS.CFG")
	if !found {
		if in.Enabled {
			in.playAlone(path + " is missing")
		}
		return nil
	}
	text, err := config.ReadText(path)
	if in.Enabled {
		if err == nil {
			in.parseLinks(path, text)
		}
		return err
	}
	// The original never opened it, so its faults are of no interest. What is sound is kept for later.
	notes := in.Notes
	in.parseLinks(path, text)
	in.Notes = notes
	return nil
}

func (in *Install) parseLinks(path, text string) {
	var entries []config.Link
	for _, s := range settingLines(path, text) {
		s.name = strings.Fields(s.value)[0]
		s.value = strings.TrimSpace(s.value[len(s.name):])
		switch key := strings.ToLower(s.name); {
		case key == "gameid":
			in.Format, in.GameID = config.Format00010, uint32(in.identifier(s, math.MaxInt32))
		case key == "linknodenumber":
			entries = append(entries, config.Link{Node: int(in.identifier(s, config.MaxNode))})
		case key != "linkname" && key != "linkfileoutbox":
			in.notef("%s: the original has no keyword %.40q, so it was left out", s.place, s.name)
		case len(entries) == 0:
			in.notef("%s: there is no LinkNodeNumber above %s, so it was left out", s.place, s.name)
		case key == "linkname":
			entries[len(entries)-1].Name = s.value
		default:
			entries[len(entries)-1].Outbox = unquoted(s.value)
		}
	}
	for _, entry := range entries {
		in.addLink(path, entry)
	}
	switch {
	case !in.Enabled:
	case in.Format == config.Format00010 && in.GameID == 0:
		in.playAlone(path + " has no usable GameID")
	case len(entries) == 0:
		in.notef("%s lists no board; check the format in gd.toml, and add a [[league.link]] for each", path)
	}
}

// addLink lists a board once. The original appends one again whenever it is announced, and sends by the first entry.
func (in *Install) addLink(path string, entry config.Link) {
	at := slices.IndexFunc(in.Links, func(l config.Link) bool { return l.Node == entry.Node })
	switch {
	case entry.Node == 0:
		in.notef("%s: the board %.40q has no node number from 1 to %d, so it was left out", path, entry.Name, config.MaxNode)
	case entry.Node == in.Node:
	case at < 0:
		in.Links = append(in.Links, entry)
	default:
		if entry.Name != "" {
			in.Links[at].Name = entry.Name
		}
		if entry.Outbox != "" && entry.Outbox != in.Links[at].Outbox {
			in.notef("%s lists node %d twice; its first entry counts, so the outbox %.80q is not used",
				path, entry.Node, entry.Outbox)
		}
	}
}

var leadingNumber = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[+-]?[0-9]+`) })

// number reads the digits that a value starts with, and gives 0 if there are none.
func (s setting) number() int64 {
	n, _ := strconv.ParseInt(leadingNumber().FindString(s.value), 10, 64) // too many digits give the nearest limit
	return n
}

// amount reads a number, and brings it within 0 to highest.
func (in *Install) amount(s setting, highest int64) int64 {
	return in.taken(s, min(max(s.number(), 0), highest))
}

// identifier reads a number for which a near one would be no use. Out of range, it is 0.
func (in *Install) identifier(s setting, highest int64) int64 {
	n := s.number()
	if n < 0 || n > highest {
		n = 0
	}
	return in.taken(s, n)
}

// taken returns n, with a note if that is not what the line says.
func (in *Install) taken(s setting, n int64) int64 {
	if written, err := strconv.ParseInt(s.value, 10, 64); s.value != "" && (err != nil || written != n) {
		in.notef("%s: %s is %.40q, which was taken as %d", s.place, s.name, s.value, n)
	}
	return n
}

func unquoted(value string) string {
	last := len(value) - 1
	if last > 0 && value[0] == '"' && value[last] == '"' {
		return value[1:last]
	}
	return value
}
