package config

import (
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"time"
)

// machineZone is the zone of a board that sets none. Go takes a TZ that it cannot read for UTC.
func machineZone() *time.Location {
	if tz := unreadTZ(); tz != "" {
		if zone, ok := posixZone(tz); ok {
			return zone
		}
	}
	return time.Local
}

// ZoneProblem reports a TZ variable that should give the board its zone, but cannot be read.
func (b BBS) ZoneProblem() error {
	tz := unreadTZ()
	if tz == "" || b.TimeZone != time.Local {
		return nil
	}
	return fmt.Errorf(`TZ is %q, which is no known time zone, so a day ends at midnight UTC; `+
		`set time_zone under [bbs] in %s, such as "America/Chicago"`, tz, FileName)
}

// NamedZone is bbs.time_zone, or nothing if the board goes by its machine's zone.
func (b BBS) NamedZone() string {
	if name := b.TimeZone.String(); b.TimeZone != time.Local && name != unreadTZ() {
		return name
	}
	return ""
}

// ZoneLabel names the board's zone for other people, to whom "Local" would say nothing.
func (b BBS) ZoneLabel(now time.Time) string {
	if b.TimeZone != time.Local {
		return b.TimeZone.String()
	}
	source, set := os.LookupEnv("TZ")
	if !set {
		source, _ = os.Readlink("/etc/localtime")
	}
	if _, name, found := strings.Cut(source, "zoneinfo/"); found {
		source = name
	}
	// The name counts only if it tells the same time as the machine.
	local := now.In(b.TimeZone).Format("-07:00")
	zone, err := time.LoadLocation(source)
	if err == nil && source != "Local" && now.In(zone).Format("-07:00") == local {
		return zone.String()
	}
	return "UTC" + local
}

// unreadTZ returns the TZ variable if it names no zone that Go knows. Windows has its own setting.
func unreadTZ() string {
	tz := strings.TrimPrefix(os.Getenv("TZ"), ":")
	if runtime.GOOS == "windows" {
		return ""
	}
	_, err := time.LoadLocation(tz)
	if filepath.IsAbs(tz) {
		_, err = os.Stat(tz)
	}
	if err == nil {
		return ""
	}
	return tz
}

const (
	posixName   = `([A-Za-z]{3,16}|<[-+0-9A-Za-z]{3,16}>)`
	posixOffset = `[-+]?([01]?\d|2[0-4])(:[0-5]\d){0,2}`
	posixChange = `,(M\d\d?\.\d\.\d|J?\d{1,3})(/[-+]?\d{1,3}(:[0-5]\d){0,2})?`
)

// posixZone reads a zone that is spelled out, such as "CST6CDT,M3.2.0,M11.1.0". A zone file
// ends with such a rule, which Go does read, so this makes a file that has nothing else.
func posixZone(rule string) (*time.Location, bool) {
	form := "^" + posixName + posixOffset + "(" + posixName + "(" + posixOffset + ")?(" + posixChange + posixChange + ")?)?$"
	if !regexp.MustCompile(form).MatchString(rule) {
		return nil, false
	}
	const unread = "?" // the name of the file's one zone, which applies only if Go refuses the rule
	block := append([]byte("TZif2"), make([]byte, 15+4*4)...)
	block = binary.BigEndian.AppendUint32(block, 1)
	block = binary.BigEndian.AppendUint32(block, uint32(len(unread)+1))
	block = append(block, "\x00\x00\x00\x00\x00\x00"+unread+"\x00"...)
	zone, err := time.LoadLocationFromTZData(rule, fmt.Appendf(nil, "%s%[1]s\n%s\n", block, rule))
	if err != nil {
		return nil, false
	}
	name, _ := time.Unix(0, 0).In(zone).Zone()
	return zone, name != unread
}
