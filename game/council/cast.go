package council

import (
	"slices"
	"strings"

	"galacticdynasty/gd/game"
)

// part is a placeholder. Its name is empty in a realm that has nobody to play it, and then its dilemma does not arise.
type part struct {
	name    func(*Realm) string
	longest int
	current bool // a sequel looks it up again
}

const (
	longestRuler = 12
	longestGiven = 7
	longestPlace = 12
)

func system(pick func(*game.FrontBrief) string) part {
	return part{name: func(r *Realm) string { return pick(&r.Empire.Council.Front) }, longest: longestPlace}
}

var parts = map[string]part{
	"empire":    {func(r *Realm) string { return r.Empire.Name }, game.MaxName, true},
	"ruler":     {func(r *Realm) string { return r.Empire.Ruler.Name }, longestRuler, true},
	"old_ruler": {name: func(r *Realm) string { return last(r.Empire.Chronicle).Name }, longest: longestRuler},
	"heir":      {name: func(r *Realm) string { return r.heir(0) }, longest: longestGiven},
	"sibling":   {name: func(r *Realm) string { return r.heir(1) }, longest: longestGiven},
	"world":     {name: func(r *Realm) string { return worlds[r.turnOf(len(worlds))] }, longest: longestPlace},
	"advance":   {name: (*Realm).latestAdvance, longest: 16},

	"rival":   {name: (*Realm).rival, longest: game.MaxName},
	"leader":  {name: (*Realm).leader, longest: game.MaxName},
	"enemy":   {name: func(r *Realm) string { return last(r.recent(r.Empire.Grudges)) }, longest: game.MaxName},
	"victim":  {name: func(r *Realm) string { return last(r.recent(r.Empire.Victories)) }, longest: game.MaxName},
	"ally":    {name: func(r *Realm) string { return last(r.partners()) }, longest: game.MaxName},
	"pirates": {name: (*Realm).pirates, longest: 12},

	"system":    system(func(f *game.FrontBrief) string { return f.Oldest }),
	"won":       system(func(f *game.FrontBrief) string { return f.Won }),
	"lost":      system(func(f *game.FrontBrief) string { return f.Lost }),
	"relieved":  system(func(f *game.FrontBrief) string { return f.Relieved }),
	"besieged":  system(func(f *game.FrontBrief) string { return f.Besieged }),
	"besieging": system(func(f *game.FrontBrief) string { return f.Besieging }),
	"building":  system(func(f *game.FrontBrief) string { return f.Building }),
	"built":     system(func(f *game.FrontBrief) string { return f.Built }),
}

// worlds names a realm's planets, which the rules only count.
var worlds = [...]string{"Tansy", "Old Harrow", "Pell's Rest", "Marrowby", "Second Dawn", "Thimble", "Saltmarch", "Underlee",
	"Far Tolliver", "Nettlefold", "Candlemas", "Brack", "Little Ember"}

func last[T any](list []T) (item T) {
	if len(list) > 0 {
		return list[len(list)-1]
	}
	return item
}

// turnOf picks one of so many, another each day and for each empire.
func (r *Realm) turnOf(count int) int {
	return int(uint64(int64(r.Board.Day)+5*r.Empire.ID) % uint64(count))
}

// heir counts on from the named heir, or from the one whose turn it is.
func (r *Realm) heir(after int) string {
	heirs := r.Empire.Heirs
	if after >= len(heirs) {
		return ""
	}
	first := r.Empire.NamedHeir()
	if first < 0 {
		first = r.turnOf(len(heirs))
	}
	return heirs[(first+after)%len(heirs)].Name
}

func (r *Realm) latestAdvance() string {
	known, all := r.Empire.Advances, r.Rules.Research.Advances
	if len(known) == 0 || last(known) >= len(all) {
		return ""
	}
	return all[last(known)].Name
}

// rival is the empire of this board that is nearest in planets and has no treaty with the realm.
func (r *Realm) rival() (name string) {
	nearest := game.MaxAmount
	for _, other := range r.Empires.All() {
		gap := other.Planets.Total() - r.Empire.Planets.Total()
		if gap = max(gap, -gap); gap < nearest && other.ID != r.Empire.ID && !r.Empire.Bound(other.Ref()) {
			name, nearest = other.Name, gap
		}
	}
	return name
}

func (r *Realm) leader() string {
	if r.IsNearWinner(r.Empire.Ref()) {
		return ""
	}
	return r.Board.NearWinner.Name
}

func (r *Realm) pirates() string {
	if bands := r.Board.Pirates; len(bands) > 0 {
		return bands[r.turnOf(len(bands))].Name
	}
	return ""
}

// cast is the names that stand for placeholders.
type cast []game.Casting

func (c cast) name(part string) string {
	if at := slices.IndexFunc(c, func(r game.Casting) bool { return r.Part == part }); at >= 0 {
		return c[at].Name
	}
	return ""
}

// castFor finds a name for each of the dilemma's placeholders, keeping those of an earlier episode.
func (r *Realm) castFor(d *Dilemma, earlier cast) (c cast, complete bool) {
	c = slices.DeleteFunc(slices.Clone(earlier), func(role game.Casting) bool { return parts[role.Part].current })
	for _, part := range d.parts {
		if c.name(part) != "" {
			continue
		}
		name := parts[part].name(r)
		if name == "" {
			return nil, false
		}
		c = append(c, game.Casting{Part: part, Name: name})
	}
	// The throne can change hands between episodes.
	if heir := earlier.name("heir"); heir != "" && r.Empire.HeirNamed(heir) < 0 && slices.Contains(d.parts, "heir") {
		return c, !d.onHeir && r.Empire.Ruler.Given != heir
	}
	return c, true
}

// fill puts the names in a text. It makes one pass, since an empire's name may itself look like a placeholder.
func (c cast) fill(text string) string {
	if !strings.Contains(text, "{") {
		return text
	}
	var filled strings.Builder
	filled.Grow(len(text) + game.MaxName)
	for {
		before, rest, found := strings.Cut(text, "{")
		filled.WriteString(before)
		if !found {
			return filled.String()
		}
		var part string
		part, text, _ = strings.Cut(rest, "}")
		filled.WriteString(c.name(part))
	}
}
