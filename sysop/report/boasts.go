package report

import (
	"fmt"

	"galacticdynasty/gd/galaxy"
)

// Boasts lists what callers have sent to the Gazette.
func Boasts(boasts []galaxy.Boast) List {
	list := List{Heading: []string{"No.", "Issue", "Caller", "Empire", "Boast"}, Empty: "No caller has boasted in the last week."}
	for _, b := range boasts {
		caller := b.Caller
		if b.Banned {
			caller += " (banned)"
		} else if b.Muted {
			caller += " (muted)"
		}
		list.Add(fmt.Sprint(b.ID), fmt.Sprint(b.Issue), caller, b.By.Name, b.Text)
	}
	return list
}
