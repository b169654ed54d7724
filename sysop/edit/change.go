package edit

import (
	"fmt"
	"log/slog"
	"slices"
	"strings"

	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game"
)

// A Change is new values for some of an empire's fields, and perhaps a new owner.
type Change struct {
	values map[string]int64 // by the field's name
	owner  string
	typed  string
}

// ParseChange reads FIELD=VALUE words. It checks them all before the game is touched.
func ParseChange(words []string) (Change, error) {
	c := Change{values: map[string]int64{}, typed: strings.Join(words, " ")}
	known := fields(&game.Empire{})
	for _, word := range words {
		name, text, _ := strings.Cut(word, "=")
		name, text = strings.Replace(strings.ToLower(name), "planets_", "planets.", 1), strings.TrimSpace(text)
		at := slices.IndexFunc(known, func(f Field) bool { return f.Name == name })
		var err error
		switch {
		case text == "":
			err = fmt.Errorf("%q gives no value; write FIELD=VALUE, and put a name with spaces in quotes", word)
		case at >= 0:
			c.values[name], err = known[at].parse(text)
		case name == "owner":
			c.owner = text
		default:
			err = noSuchField(name, text)
		}
		if err != nil {
			return Change{}, err
		}
	}
	return c, nil
}

func noSuchField(name, text string) error {
	switch name {
	case "name":
		return fmt.Errorf("to change the name, use: gd empire rename NAME %q", text)
	case "score", "unread_mail", "fleets_away":
		return fmt.Errorf("%s cannot be set: the game works it out", name)
	}
	if near, found := config.Suggest(name, append(FieldNames(), "owner")); found {
		return fmt.Errorf("%q cannot be set; did you mean %s?", name, near)
	}
	return fmt.Errorf("%q is not a field of an empire", name)
}

// Apply makes the change, all or nothing. It logs the amounts, which the news leaves out.
func (c Change) Apply(g *galaxy.Galaxy, empire string, log *slog.Logger) error {
	settings, err := g.Settings()
	if err != nil {
		return err
	}
	_, has := settings.Rules.Planet(game.ResearchPlanet)
	if !has && c.values[researchField] > 0 {
		return fmt.Errorf("the %s rules have no research planets", settings.Rules.Name)
	}
	change := galaxy.Edit{Owner: c.owner}
	if len(c.values) > 0 {
		change.Change = func(e *game.Empire) (string, error) { return c.set(e), nil }
	}
	if err = g.Edit(empire, change); err == nil {
		log.Info("fields set", "empire", empire, "fields", c.typed)
	}
	return err
}

// set changes the fields and returns their names. That text goes in the news, so it leaves out the amounts.
func (c Change) set(e *game.Empire) string {
	var changed []string
	for _, f := range fields(e) {
		if value, given := c.values[f.Name]; given {
			*f.Value = value
			changed = append(changed, f.Label())
		}
	}
	e.DaysAway = 0 // interest starts afresh from the balance as it is
	return strings.Join(changed, ", ")
}
