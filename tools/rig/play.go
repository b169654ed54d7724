package rig

import (
	"fmt"
	"strings"
)

// These are the keystrokes that many tests share. Each starts and ends at the dashboard,
// with nothing open over it, unless it says otherwise.

// Join calls as a newcomer, founds an empire, and stays on the line.
func (b *Board) Join(caller Caller, empire string, args ...string) *Call {
	b.t.Helper()
	c := b.Call(caller, args...)
	c.Found(empire)
	return c
}

// Found gives the caller with an alias an empire, through the door.
func (b *Board) Found(alias, empire string) {
	b.t.Helper()
	b.Join(Caller{Alias: alias}, empire).Quit()
}

// Resume calls as a ruler, and stays on the line.
func (b *Board) Resume(caller Caller, args ...string) *Call {
	b.t.Helper()
	c := b.Call(caller, args...)
	c.Resume()
	return c
}

// Found goes from the title screen to a new empire's dashboard, past a season's end and announcements.
func (c *Call) Found(empire string) {
	c.t.Helper()
	c.WaitFor("Welcome to the galaxy")
	c.Type("\r")
	for _, panel := range []string{"THE CORONATION", "The season is over", "Hear this"} {
		open := false
		c.WaitUntil("the empire's name", func(screen string) bool {
			open = strings.Contains(screen, panel)
			return open || strings.Contains(screen, "The season is over") || strings.Contains(screen, "Hear this") ||
				strings.Contains(screen, "Empire's name")
		})
		if open {
			c.Type("q")
			c.WaitUntil("the end of "+panel, func(screen string) bool { return !strings.Contains(screen, panel) })
		}
	}
	c.Type(empire + "\r")
	c.SkipIntroduction()
}

// SkipIntroduction closes what a new empire opens with: the chancellor's first days, or else the page of help.
func (c *Call) SkipIntroduction() {
	c.t.Helper()
	guided := false
	c.WaitUntil("the new empire", func(screen string) bool {
		guided = strings.Contains(screen, "know this game")
		return guided || strings.Contains(screen, "How to rule")
	})
	if guided {
		c.Press("i", "brings the chancellor back")
		c.Type(" ")
	} else {
		c.Dismiss("How to rule")
	}
}

// Resume goes from the title screen to the dashboard.
func (c *Call) Resume() {
	c.t.Helper()
	c.WaitFor("Welcome back")
	c.Type("\r")
	c.PassOpening()
	c.Type(" ") // which keeps a following Enter from being dropped as an accidental repeat
}

// Dismiss closes the panel that shows text, and waits for the dashboard beneath it.
func (c *Call) Dismiss(text string) {
	c.t.Helper()
	c.WaitFor(text)
	c.Type("\r ") // the space keeps a following Enter from being dropped as an accidental repeat
	c.WaitUntil("the end of "+text, func(screen string) bool { return !strings.Contains(screen, text) })
	c.PassOpening()
}

// EndTurn ends a turn, and waits for the next, whose number is given.
func (c *Call) EndTurn(next int) {
	c.t.Helper()
	c.Press("\r", fmt.Sprint("Turn ", next))
	if strings.Contains(c.Screen(), "The crown passes") {
		c.Press(" ", "[Q]uit")
	}
}

// Write sends a letter.
func (c *Call) Write(empire, text string) {
	c.t.Helper()
	c.Press("mw"+empire+"\r", "To "+empire)
	c.Press(text+"\r/s\r", "letter is sent")
	c.Type(" ")
}

// Quit leaves by the Q key, and waits for the door to end well.
func (c *Call) Quit() {
	c.t.Helper()
	c.Press("q", "Farewell")
	if c.via == Pipe {
		c.CloseInput() // which spares the wait while the farewell is read
	}
	c.Wait()
	c.Leave()
}
