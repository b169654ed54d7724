package legacy

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"galacticdynasty/gd/data/config"
)

func (in *Install) readINI() error {
	path, found := in.Find("galactic.ini")
	if !found {
		return fmt.Errorf("no galactic.ini in %s; name the folder that the original game runs in", in.Dir)
	}
	text, err := config.ReadText(path)
	if err != nil {
		return err
	}
	return in.parseINI(path, text)
}

func (in *Install) parseINI(path, text string) error {
	in.Settings = Settings{TurnsPerDay: 5, Format: config.Format00009}
	section, recognised, hasLeague := "", false, false
	for i, line := range strings.Split(text, "\n") {
		line = withoutComment(line)
		if line == "" {
			continue
		}
		if name, ok := strings.CutPrefix(line, "["); ok {
			name, _, _ = strings.Cut(name, "]")
			section = normalizeKey(name)
			recognised = recognised || section == "main" || section == "interbbs"
			continue
		}
		at := strings.IndexAny(line, "=:")
		if at < 0 {
			return &config.Error{File: path, Line: i + 1,
				Message: "this is neither a [section] nor a Key = value; correct it, or put ; in front"}
		}
		name, value := strings.TrimSpace(line[:at]), unquoted(line[at+1:])
		key := section + "." + normalizeKey(name)
		known, err := in.setKey(key, value)
		if err != nil {
			return &config.Error{File: path, Line: i + 1, Message: fmt.Sprintf("%s is %.40q; %v", name, value, err)}
		}
		if !known {
			in.notef("%s, line %d: the original has no key %.40q in this section, so it was left out", path, i+1, name)
		}
		hasLeague = hasLeague || key == "interbbs.league number"
	}
	switch {
	case !recognised:
		return &config.Error{File: path, Message: "has neither [Main] nor [InterBBS]; check that it is the original's file"}
	case in.Enabled && (in.Node == 0 || !hasLeague):
		return &config.Error{File: path,
			Message: "InterBBS is enabled without a League Number and a Node Number; add them, or write Enabled = false"}
	}
	return nil
}

func (s *Settings) setKey(key, value string) (known bool, err error) {
	switch key {
	case "main.turns per day":
		err = number(&s.TurnsPerDay, value, 1, config.MaxTurnsPerDay)
	case "main.turns in protection":
		err = number(&s.TurnsInProtection, value, 0, config.MaxTurnsInProtection)
	case "main.log path": // the log is in the data folder
	case "interbbs.enabled":
		value = withoutHashComment(value)
		s.Enabled = slices.Contains([]string{"true", "yes", "on", "1"}, normalizeKey(value))
		if !s.Enabled && !slices.Contains([]string{"false", "no", "off", "0"}, normalizeKey(value)) {
			err = errors.New("write true or false")
		}
	case "interbbs.system name":
		s.Name = value
	case "interbbs.league number":
		err = number(&s.League, cmp.Or(value, "0"), 0, math.MaxUint32)
	case "interbbs.node number":
		err = number(&s.Node, cmp.Or(value, "0"), 0, config.MaxNode)
	case "interbbs.file inbox":
		s.Inbox = value
	case "interbbs.default outbox":
		s.DefaultOutbox = value
	default:
		return false, nil
	}
	return true, err
}

func (in *Install) readLinks() error {
	path, found := in.Find("BBS.CFG")
	if !found {
		if in.Enabled {
			return fmt.Errorf("InterBBS is enabled but %s is missing; put it back, or write Enabled = false in galactic.ini",
				path)
		}
		return nil
	}
	text, err := config.ReadText(path)
	if err != nil {
		return err
	}
	return in.parseLinks(path, text)
}

func (in *Install) parseLinks(path, text string) error {
	current := -1
	for i, line := range strings.Split(text, "\n") {
		line = strings.TrimSpace(line)
		if line == "" || line[0] == ';' || line[0] == '#' {
			continue
		}
		keyword := strings.Fields(line)[0]
		value := unquoted(line[len(keyword):])
		var err error
		switch key := normalizeKey(keyword); {
		case key == "gameid":
			in.Format = config.Format00010
			err = number(&in.GameID, withoutComment(value), 0, math.MaxInt32)
		case key == "linknodenumber":
			current, err = in.linkIndex(withoutComment(value))
		case key != "linkname" && key != "linkfileoutbox":
			in.notef("%s, line %d: the original has no keyword %.40q, so it was left out", path, i+1, keyword)
		case current < 0:
			err = errors.New("put a LinkNodeNumber line above it")
		case key == "linkname":
			in.Links[current].Name = value
		default:
			in.Links[current].Outbox = value
		}
		if err != nil {
			return &config.Error{File: path, Line: i + 1, Message: fmt.Sprintf("%s is %.40q; %v", keyword, value, err)}
		}
	}
	if in.Enabled && in.Format == config.Format00010 && in.GameID == 0 {
		return &config.Error{File: path, Message: "GameID is 0; write the league's game id there, which the coordinator knows"}
	}
	if in.Enabled && len(in.Links) == 0 {
		in.notef("%s lists no board; check the format in gd.toml, and add a [[league.link]] for each", path)
	}
	in.Links = slices.DeleteFunc(in.Links, func(l config.Link) bool { return l.Node == in.Node })
	return nil
}

// linkIndex finds or adds a board. The original appends one again whenever it is announced.
func (s *Settings) linkIndex(value string) (int, error) {
	var node int
	if err := number(&node, value, 1, config.MaxNode); err != nil {
		return -1, err
	}
	if at := slices.IndexFunc(s.Links, func(l config.Link) bool { return l.Node == node }); at >= 0 {
		return at, nil
	}
	s.Links = append(s.Links, config.Link{Node: node})
	return len(s.Links) - 1, nil
}

func number[T int | uint32](field *T, value string, lowest, highest int64) error {
	n, err := strconv.ParseInt(withoutHashComment(value), 10, 64)
	if err != nil || n < lowest || n > highest {
		return fmt.Errorf("write a whole number from %d to %d", lowest, highest)
	}
	*field = T(n)
	return nil
}

// withoutHashComment drops a # comment. Use it only on a number or a switch: in a name or a path, # is part of the value.
func withoutHashComment(value string) string {
	value, _, _ = strings.Cut(value, "#")
	return strings.TrimSpace(value)
}

func normalizeKey(s string) string { return strings.ToLower(strings.Join(strings.Fields(s), " ")) }

func withoutComment(line string) string {
	line = " " + strings.TrimSpace(line)
	if strings.HasPrefix(line, " #") {
		return ""
	}
	line, _, _ = strings.Cut(line, " ;")
	line, _, _ = strings.Cut(line, "\t;")
	return strings.TrimSpace(line)
}

func unquoted(value string) string {
	value = strings.TrimSpace(value)
	last := len(value) - 1
	if last > 0 && value[0] == '"' && value[last] == '"' {
		return value[1:last]
	}
	return value
}
