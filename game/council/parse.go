package council

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"

	"galacticdynasty/gd/game/text"
)

// The most characters of each kind of text, with the longest names filled in.
const (
	MaxTitle     = 40
	MaxText      = 340
	MaxLabel     = 52
	MaxAftermath = 220
	MaxDeed      = 56
	MaxNews      = 120
)

const (
	maxShown     = 4 // effects that the screen lists for an answer, or for one side of a gamble with those that are sure
	usualWeight  = 10
	maxWeight    = 1000
	maxCondition = 8
)

type dilemmaEntry struct {
	Title, Speaker, Text string
	When                 []string
	Weight               *int64
	Sequel               bool
	Default              int
	Answer               []answerEntry
}

type answerEntry struct {
	Label  string
	Chance int64
	branchEntry
	Win, Lose *branchEntry
}

type branchEntry struct {
	Effects                []string
	After, Chronicle, News string
}

// pattern is compiled when it is first used, since most runs of the program parse no dilemma.
func pattern(form string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(form) })
}

var (
	validName   = pattern(`^[a-z][a-z0-9_-]{0,39}$`)
	placeholder = pattern(`\{[^{}]*\}`)
	// Word processors put these in place of what was typed.
	typography = strings.NewReplacer("\u2018", "'", "\u2019", "'", "\u201c", `"`, "\u201d", `"`,
		"\u2013", "-", "\u2014", " - ", "\u2026", "...")
)

// asTyped undoes what pasting does unseen: spaces that do not break, and accents kept apart from their letters.
func asTyped(file string) string { return norm.NFC.String(strings.ReplaceAll(file, "\u00a0", " ")) }

func parse(f File) (dilemmas []*Dilemma, mistakes []*Error) {
	var entries map[string]toml.Primitive
	meta, err := toml.Decode(asTyped(f.Text), &entries)
	if err != nil {
		var syntax toml.ParseError
		if errors.As(err, &syntax) {
			return nil, []*Error{{f.Name, syntax.Position.Line, syntax.Message, err}}
		}
		return nil, []*Error{{f.Name, 1, err.Error(), err}}
	}
	lines := strings.Split(f.Text, "\n")
	for _, id := range slices.Sorted(maps.Keys(entries)) {
		r := reader{Dilemma: &Dilemma{ID: id, File: f.Name}, lines: lines}
		r.findSection()
		r.decode(&meta, entries[id])
		if r.err != nil {
			mistakes = append(mistakes, r.err)
		} else {
			dilemmas = append(dilemmas, r.Dilemma)
		}
	}
	slices.SortStableFunc(mistakes, func(a, b *Error) int { return a.Line - b.Line })
	return dilemmas, mistakes
}

// reader checks one dilemma, and keeps its first mistake.
type reader struct {
	*Dilemma
	lines []string
	from  int // the line at which the part being read begins
	err   *Error
}

var wrongType = pattern(`last key "[^"]*?([^".]+)"`)

func (r *reader) decode(meta *toml.MetaData, raw toml.Primitive) {
	var entry dilemmaEntry
	if meta.Type(r.ID) != "Hash" || !validName().MatchString(r.ID) {
		r.fail("", "a dilemma begins with its name in brackets, such as [lost-convoy], in up to 40 small letters, digits and dashes")
	} else if err := meta.PrimitiveDecode(raw, &entry); err != nil {
		key := ""
		if found := wrongType().FindStringSubmatch(err.Error()); found != nil {
			key = found[1]
		}
		r.wrongKind(key)
	}
	for _, key := range meta.Keys() {
		if last := key[len(key)-1]; key[0] == r.ID && len(key) > 1 && !slices.Contains(keysAt(len(key)), last) {
			line := cmp.Or(r.keyLine(last, nil), r.lineOf(r.from, last))
			r.failAt(line, "%s is not a key here; the keys are %s", last, text.List(keysAt(len(key)), "none"))
		}
	}
	r.read(&entry)
}

func keysAt(depth int) []string {
	switch depth {
	case 2:
		return []string{"title", "speaker", "text", "when", "weight", "sequel", "default", "answer"}
	case 3:
		return []string{"label", "effects", "after", "chronicle", "news", "chance", "win", "lose"}
	}
	return []string{"effects", "after", "chronicle", "news"}
}

func (r *reader) read(entry *dilemmaEntry) {
	r.title, r.text = r.words("title", entry.Title, MaxTitle), r.words("text", entry.Text, MaxText)
	r.speaker = strings.ToLower(strings.TrimSpace(entry.Speaker))
	r.sequel, r.usual, r.weight = entry.Sequel, entry.Default-1, usualWeight
	if entry.Weight != nil {
		r.weight = *entry.Weight
	}
	switch {
	case !slices.Contains(Speakers, r.speaker):
		r.failKey("speaker", "the speaker must be one of %s", strings.Join(Speakers, ", "))
	case r.weight < 1 || r.weight > maxWeight:
		r.failKey("weight", "the weight is from 1 to %d", maxWeight)
	case len(entry.Answer) < 2 || len(entry.Answer) > 3:
		r.fail("", "it needs two or three answers, each under [[%s.answer]]", r.ID)
	case r.usual < 0 || r.usual >= len(entry.Answer):
		r.failKey("default", "default must be the number of an answer, from 1 to %d", len(entry.Answer))
	case len(entry.When) > maxCondition:
		r.failKey("when", "it may have %d conditions at most", maxCondition)
	}
	if r.speaker == "heir" {
		r.need("heir")
	}
	for _, written := range entry.When {
		c, err := parseCondition(written)
		if err != nil {
			r.fail(written, "%q: %v", written, err)
		}
		r.when = append(r.when, c)
	}
	for i := range entry.Answer {
		r.from = r.lineOf(r.from+1, "[["+r.ID+".answer]]")
		r.answers = append(r.answers, r.answer(&entry.Answer[i]))
	}
}

func (r *reader) answer(entry *answerEntry) answer {
	a := answer{label: r.words("label", entry.Label, MaxLabel), chance: entry.Chance}
	gamble := entry.Chance != 0 || entry.Win != nil || entry.Lose != nil
	a.sure = r.branch(&entry.branchEntry, !gamble)
	switch {
	case !gamble:
	case entry.Chance < 1 || entry.Chance > 99 || entry.Win == nil || entry.Lose == nil || entry.After != "":
		r.fail("", "a gamble has a chance from 1 to 99, and a win.after and a lose.after in place of after")
	default:
		a.won, a.lost = r.branch(entry.Win, true), r.branch(entry.Lose, true)
	}
	if a.sure.shown()+max(a.won.shown(), a.lost.shown()) > maxShown {
		r.failKey("effects", "an answer has room for %d effects, not counting flags and next", maxShown)
	}
	if !slices.ContainsFunc(slices.Concat(a.sure.effects, a.lost.effects), func(fx effect) bool { return fx.costs }) {
		r.fail("", "the answer %q costs nothing; give it a loss, or a gamble that can bring one", a.label)
	}
	return a
}

func (b *branch) shown() (count int) {
	for _, fx := range b.effects {
		if !fx.hidden {
			count++
		}
	}
	return count
}

func (r *reader) branch(entry *branchEntry, final bool) (b branch) {
	if final {
		b.aftermath = r.words("after", entry.After, MaxAftermath)
	}
	if entry.Chronicle != "" {
		b.deed = r.words("chronicle", entry.Chronicle, MaxDeed)
	}
	if entry.News != "" {
		b.news = r.words("news", entry.News, MaxNews)
		if !strings.Contains(b.news, "{empire}") {
			r.failKey("news", "news must name {empire}")
		}
	}
	for _, written := range entry.Effects {
		fx, err := parseEffect(written)
		if err != nil {
			r.fail(written, "%q: %v", written, err)
		}
		if fx.onHeir {
			r.onHeir = true
			r.need("heir")
		}
		b.effects = append(b.effects, fx)
	}
	return b
}

func (r *reader) need(part string) {
	if !slices.Contains(r.parts, part) {
		r.parts = append(r.parts, part)
	}
}

// words tidies a piece of text into one line, and checks that every terminal has room and letters for it.
func (r *reader) words(key, written string, most int) string {
	for _, c := range written {
		if unicode.IsControl(c) && !unicode.IsSpace(c) { // such as the \b of "C:\bbs", which would lose a letter unseen
			line := cmp.Or(r.keyLine(key, unescaped), r.keyLine(key, nil))
			r.failAt(line, "%s has the control character %q; take it out, or write \\\\ for a backslash", key, c)
		}
	}
	line := strings.Join(strings.Fields(text.Clean(typography.Replace(written), len(written))), " ")
	longest := placeholder().ReplaceAllStringFunc(line, func(braced string) string {
		name := braced[1 : len(braced)-1]
		p, known := parts[name]
		if !known {
			r.fail(braced, "%s is not a placeholder; %s", braced, oneOf(parts))
		}
		r.need(name)
		return strings.Repeat("W", p.longest)
	})
	for _, c := range longest {
		if _, ok := charmap.CodePage437.EncodeRune(c); !ok || c == '{' || c == '}' {
			r.fail(string(c), "%s has a %q, which is either unpaired or not on every terminal; take it out", key, c)
		}
	}
	if size := utf8.RuneCountInString(longest); size == 0 {
		r.fail("", "%s is missing", key)
	} else if size > most {
		r.failKey(key, "%s can come to %d characters with the longest names, and there is room for %d", key, size, most)
	}
	return line
}

func unescaped(value string) bool { return !strings.Contains(value, `\`) }

func oneOf[T any](table map[string]T) string {
	return fmt.Sprintf("there are %s", text.List(slices.Sorted(maps.Keys(table)), "none"))
}
