package report

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game/text"
)

// Empires lists this board's empires.
func Empires(all []galaxy.EmpireDetails, now time.Time) List {
	list := List{Heading: []string{"Empire", "Owner", "Score", "Turns played", "Last call"}, Empty: "No empires yet."}
	for _, d := range all {
		list.Add(d.Name, ownerOf(d), text.Commas(d.Score), text.Commas(d.TotalTurns), Ago(d.LastCall, now))
	}
	return list
}

// Empire is what is known of an empire besides its amounts. Its name comes first.
func Empire(d galaxy.EmpireDetails, now time.Time) Facts {
	return Facts{
		{"name", d.Name}, {"owner", ownerOf(d)}, {"last call", Ago(d.LastCall, now)}, {"score", text.Commas(d.Score)},
		{"unread mail", text.Commas(d.Unread)}, {"fleets away", fmt.Sprint(len(d.Fleets))},
	}
}

func ownerOf(d galaxy.EmpireDetails) string {
	switch {
	case d.Owner == "":
		return "(computer)"
	case d.Banned:
		return d.Owner + " (banned)"
	}
	return d.Owner
}

// Playing lists the callers who are in the door.
func Playing(playing []galaxy.Presence, now time.Time) List {
	list := List{Heading: []string{"Caller", "Empire", "Line", "Came"}, Empty: "Nobody is playing."}
	for _, p := range playing {
		line := "-"
		if p.Line != 0 {
			line = fmt.Sprint(p.Line)
		}
		list.Add(p.Name, cmp.Or(p.Empire.Name, "-"), line, Ago(p.Since, now))
	}
	return list
}

// Fleets lists this board's fleets that are away.
func Fleets(flights []galaxy.Flight, now time.Time) List {
	list := List{Heading: []string{"Empire", "Target", "Node", "Left", "Troops/generals/fighters"}, Empty: "No fleet is away."}
	for _, f := range flights {
		forces := strings.Join([]string{text.Commas(f.Forces.Troops), text.Commas(f.Forces.Generals),
			text.Commas(f.Forces.Fighters)}, " / ")
		list.Add(f.Empire, f.Target.Name, fmt.Sprint(f.Target.Node), Ago(f.Launched, now), forces)
	}
	return list
}

// Aside lists the packets that could not be applied.
func Aside(packets []galaxy.Aside, now time.Time) List {
	list := List{Heading: []string{"No.", "File", "When", "Reason"}, Empty: "No packet is set aside."}
	for _, p := range packets {
		list.Add(fmt.Sprint(p.ID), OneLine(p.File), Ago(p.At, now), OneLine(p.Reason))
	}
	return list
}
