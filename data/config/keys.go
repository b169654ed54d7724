package config

import (
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"
	_ "time/tzdata" // Windows and small containers have no zone files
	"unicode"
	"unicode/utf8"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs"
)

// Limits of gd.toml that other packages need too.
const (
	MaxNode              = ibbs.MaxNode
	MaxTurnsPerDay       = 1000
	MaxTurnsInProtection = 100_000
	MaxNameLength        = 60
	MaxDirectionsLength  = 200
	MaxSeasonDays        = 3650
	MaxNightDays         = 2
	MaxGapDays           = 90
	MaxComputerEmpires   = 50
)

const linkSection = "league.link"

// A setter checks a decoded TOML value and stores it. Its error completes a
// sentence that begins with the key's name.
type setter func(value any) error

type key struct {
	name string
	set  setter
}

// keys is every key with its bounds, storing into c and link.
func keys(c *Config, link *Link) []key {
	return []key{
		{"bbs.name", boardName(&c.BBS.Name)},
		{"bbs.address", shortText(&c.BBS.Address, MaxDirectionsLength)},
		{"bbs.data_dir", folder(&c.BBS.DataDir, c.Dir)},
		{"bbs.bulletin_dir", folder(&c.BBS.BulletinDir, c.Dir)},
		{"bbs.art_dir", folder(&c.BBS.ArtDir, c.Dir)},
		{"bbs.time_zone", zone(&c.BBS.TimeZone)},
		{"bbs.charset", oneOf(&c.BBS.Charset, CharsetAuto, CharsetCP437, CharsetUTF8)},
		{"bbs.idle_minutes", number(&c.BBS.IdleMinutes, 0, 1440)},
		{"bbs.on_event", command(&c.BBS.OnEvent, c.Dir)},
		{"bbs.on_event_seconds", number(&c.BBS.OnEventSeconds, 1, 600)},

		{"game.rules", oneOf(&c.Game.Rules, RulesClassic, RulesDynasty)},
		{"game.turns_per_day", optional(&c.Game.TurnsPerDay, 1, MaxTurnsPerDay)},
		{"game.turns_in_protection", optional(&c.Game.TurnsInProtection, 0, MaxTurnsInProtection)},
		{"game.season_days", optional(&c.Game.SeasonDays, 0, MaxSeasonDays)},
		{"game.computer_empires", optional(&c.Game.ComputerEmpires, 0, MaxComputerEmpires)},
		{"game.difficulty", difficulty(&c.Game)},
		{"game.delete_idle_days", number(&c.Game.DeleteIdleDays, 0, 3650)},

		{"league.enabled", boolean(&c.League.Enabled)},
		{"league.format", oneOf(&c.League.Format, Format00009, Format00010, FormatSealed)},
		{"league.number", number(&c.League.Number, 0, math.MaxUint32)},
		{"league.node", number(&c.League.Node, 1, MaxNode)},
		{"league.game_id", number(&c.League.GameID, 0, math.MaxUint32)},
		{"league.name", boardName(&c.League.Name)},
		{"league.contact", shortText(&c.League.Contact, MaxDirectionsLength)},
		{"league.inbox", folder(&c.League.Inbox, c.Dir)},
		{"league.default_outbox", folder(&c.League.DefaultOutbox, c.Dir)},
		{"league.lost_fleet_days", number(&c.League.LostFleetDays, 1, 365)},
		{"league.night_days", number(&c.League.NightDays, 1, MaxNightDays)},
		{"league.gap_days", number(&c.League.GapDays, 0, MaxGapDays)},
		{"league.listen", address(&c.League.Listen, "0.0.0.0:4021")},
		{"league.hub", address(&c.League.Hub, "bbs.example.org:4021")},

		{"serve.web", serveAddress(&c.Serve.Web, "0.0.0.0:8080")},
		{"serve.proxy", addressOrNetwork(&c.Serve.Proxy)},
		{"serve.ssh", serveAddress(&c.Serve.SSH, "0.0.0.0:2222")},
		{"serve.rlogin", serveAddress(&c.Serve.RLogin, "0.0.0.0:5513")},
		{"serve.sign_up", oneOf(&c.Serve.SignUp, SignUpOpen, SignUpInvitation, SignUpClosed)},
		{"serve.max_callers", number(&c.Serve.MaxCallers, 1, 10_000)},
		{"serve.max_per_address", number(&c.Serve.MaxPerAddress, 1, 10_000)},

		{"league.link.node", number(&link.Node, 1, MaxNode)},
		{"league.link.name", boardName(&link.Name)},
		{"league.link.outbox", folder(&link.Outbox, c.Dir)},
		{"league.link.flow_file", flowFile(&link.FlowFile, c.Dir)},
		{"league.link.via", number(&link.Via, 1, MaxNode)},
	}
}

// Keys returns the dotted name of every key.
func Keys() []string {
	var names []string
	for _, k := range keys(&Config{}, &Link{}) {
		names = append(names, k.name)
	}
	return names
}

func number[T int | uint32](field *T, lowest, highest int64) setter {
	return func(value any) error {
		n, ok := value.(int64)
		if !ok || n < lowest || n > highest {
			return fmt.Errorf("is %s; write a whole number from %d to %d%s", show(value), lowest, highest, unquote(value))
		}
		*field = T(n)
		return nil
	}
}

func optional(field *Optional, lowest, highest int64) setter {
	return func(value any) error {
		field.Set = true
		return number(&field.Value, lowest, highest)(value)
	}
}

func boolean(field *bool) setter {
	return func(value any) error {
		b, ok := value.(bool)
		if !ok {
			return fmt.Errorf("is %s; write true or false, in small letters%s", show(value), unquote(value))
		}
		*field = b
		return nil
	}
}

// text checks that a value is one line of text before store sees it.
func text(store func(string) error) setter {
	return func(value any) error {
		s, ok := value.(string)
		_, isList := value.([]any)
		switch {
		case isList:
			return errors.New("is a list; write one text in quotes, with no brackets")
		case !ok:
			return fmt.Errorf("is %s; write it as text in quotes", show(value))
		case strings.ContainsFunc(s, unicode.IsControl):
			return errors.New("holds a control character; remove it, or if it came from a backslash, use single quotes")
		case strings.TrimSpace(s) == "":
			return errors.New("is empty; give it a value or remove the line")
		}
		return store(strings.TrimSpace(s))
	}
}

func boardName(field *string) setter { return shortText(field, MaxNameLength) }

func shortText(field *string, most int) setter {
	return text(func(s string) error {
		if utf8.RuneCountInString(s) > most {
			return fmt.Errorf("is too long; shorten it to %d characters", most)
		}
		*field = s
		return nil
	})
}

func folder(field *string, base string) setter {
	return text(func(s string) error {
		if s == "~" || strings.HasPrefix(s, "~/") {
			return errors.New("starts with ~, which would differ between the door's user and cron's; write the full path")
		}
		// On Windows \bbs\in is rooted without being absolute.
		if !filepath.IsAbs(s) && strings.HasPrefix(filepath.ToSlash(s), "/") {
			s = filepath.VolumeName(base) + s
		}
		if !filepath.IsAbs(s) {
			s = filepath.Join(base, s)
		}
		*field = filepath.Clean(s)
		return nil
	})
}

func flowFile(field *string, base string) setter {
	return func(value any) error {
		if err := folder(field, base)(value); err != nil {
			return err
		}
		if ibbs.IsFlowName(*field) {
			if runtime.GOOS != "windows" && strings.Contains(strings.TrimPrefix(*field, base), `\`) {
				return errors.New("is a Windows path; write this machine's path")
			}
			return nil
		}
		return fmt.Errorf("is %s; name the node's file in the mailer's outbound folder, which ends in .clo, .flo or .hlo, "+
			`like "/bbs/outbound/00010064.clo" for net 1, node 100`, show(value))
	}
}

func oneOf(field *string, choices ...string) setter {
	return func(value any) error {
		s, _ := value.(string)
		s = strings.ToLower(strings.TrimSpace(s))
		if !slices.Contains(choices, s) {
			return fmt.Errorf(`is %s; write "%s"`, show(value), strings.Join(choices, `" or "`))
		}
		*field = s
		return nil
	}
}

func difficulty(section *Game) setter {
	return func(value any) error {
		var name string
		err := oneOf(&name, game.DifficultyNames()...)(value)
		section.Difficulty, section.DifficultySet = game.ParseDifficulty(name)
		return err
	}
}

func zone(field **time.Location) setter {
	return text(func(s string) error {
		loc, err := time.LoadLocation(s)
		if err != nil {
			return fmt.Errorf(`is %q, which is no known zone; write one like "America/Chicago" or "UTC"`, s)
		}
		*field = loc
		return nil
	})
}

func show(value any) string {
	switch v := value.(type) {
	case string:
		return fmt.Sprintf("%.40q", v)
	case int64, bool:
		return fmt.Sprint(v)
	case float64:
		return "a decimal number"
	case time.Time:
		return "a date"
	}
	return "a list or table"
}

const withoutQuotes = ", without quotes"

func unquote(value any) string {
	if _, quoted := value.(string); quoted {
		return withoutQuotes
	}
	return ""
}
