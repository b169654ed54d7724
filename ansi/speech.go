package ansi

import "strings"

// speech is a frame as plain mode presents it.
type speech struct {
	scene         int  // changes when another screen comes to the top
	entered       bool // the frame answers an Enter
	passages      []passage
	prompt, typed string
}

// A passage is printed whole, and again only when it changes.
type passage struct {
	text string
	kind passageKind
}

type passageKind int

const (
	ordinary passageKind = iota
	aside
	urgent
	reply
)

// Say adds a passage for plain mode, which prints it when it is new or has changed.
func (c *Canvas) Say(lines ...string) { c.say(ordinary, lines) }

// Aside adds a passage, such as a clock, that is not by itself worth interrupting the reader for.
func (c *Canvas) Aside(lines ...string) { c.say(aside, lines) }

// Announce adds a passage that is printed at once, even in the middle of typing.
func (c *Canvas) Announce(lines ...string) { c.say(urgent, lines) }

// Reply adds a passage that answers an Enter, and so is printed even if it was the last answer too.
func (c *Canvas) Reply(lines ...string) { c.say(reply, lines) }

func (c *Canvas) say(kind passageKind, lines []string) {
	if !c.plain {
		return
	}
	var said []string
	for _, line := range lines {
		words := strings.TrimRight(Strip(line), " ")
		if words != "" || line == "" {
			said = append(said, Wrap(Width, words)...)
		}
	}
	if text := strings.Trim(strings.Join(said, "\n"), "\n"); text != "" {
		c.speech.passages = append(c.speech.passages, passage{text, kind})
	}
}

// Ask sets plain mode's prompt, and what has been typed after it so far.
func (c *Canvas) Ask(prompt, typed string) {
	const answerRoom = 20
	lines := Wrap(Width, Strip(prompt))
	if Len(lines[len(lines)-1]) > Width-answerRoom {
		lines = append(lines, "> ")
	}
	c.speech.prompt, c.speech.typed = strings.Join(lines, "\n"), typed
}

// Typing reports whether anything has been typed after the prompt.
func (c *Canvas) Typing() bool { return c.speech.typed != "" }
