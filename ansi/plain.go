package ansi

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// narrator presents frames as lines and prompts, with no escape codes. It
// prints a screen whole when it comes to the top, and then only what changes.
type narrator struct {
	charset Charset
	size    Size
	explain bool // the screen's size is the only reason for plain mode
	started bool
	said    speech
	column  int
	pages   pages
	out     []byte
}

func (n *narrator) frame(c *Canvas) []byte {
	if !n.size.Small() {
		return n.narrate(c)
	}
	return n.pages.show(n.narrate(c), n.size.Rows)
}

func (n *narrator) narrate(c *Canvas) []byte {
	now, before := c.speech, n.said
	n.out = nil
	sameScene := n.started && now.scene == before.scene
	samePrompt := sameScene && !now.entered && now.prompt == before.prompt
	typing := samePrompt && (now.typed != "" || before.typed != "")

	var fresh []string
	interrupt := false
	for _, p := range now.passages {
		heard := slices.Contains(before.passages, p) && (sameScene || p.kind == urgent)
		if p.kind == reply && now.entered {
			heard = false
		}
		if heard || typing && p.kind != urgent {
			continue
		}
		fresh = append(fresh, p.text)
		interrupt = interrupt || p.kind != aside
	}

	if samePrompt && !interrupt {
		n.echo(now.prompt, before.typed, now.typed)
		n.said.typed = now.typed
		return n.out
	}
	if n.started {
		n.write("\n")
		if len(fresh) > 0 {
			n.write("\n")
		}
	}
	if !n.started && n.explain {
		fresh = slices.Insert(fresh, 0, fmt.Sprintf("Colour needs a screen of %dx%d, so this is plain text.\n", Columns, Rows))
	}
	for _, text := range fresh {
		n.write(reflow(text, n.size.width()) + "\n")
	}
	n.write(reflowPrompt(now.prompt, n.size.width()) + now.typed)
	if typing {
		// What changed meanwhile has not been printed yet, and will be later.
		now.passages = append(before.passages, slices.DeleteFunc(slices.Clone(now.passages),
			func(p passage) bool { return p.kind != urgent })...)
	}
	n.started, n.said = true, now
	return n.out
}

// echo edits the typed text in place.
func (n *narrator) echo(prompt, before, now string) {
	for !strings.HasPrefix(now, before) {
		if n.column == 0 { // a backspace cannot go up a row
			n.write(reflowPrompt(prompt, n.size.width()) + now)
			return
		}
		n.column--
		_, size := utf8.DecodeLastRuneInString(before)
		before = before[:len(before)-size]
		n.out = append(n.out, "\b \b"...)
	}
	n.write(now[len(before):])
}

func (n *narrator) write(s string) {
	for _, r := range s {
		if r != '\n' && n.size.width() < Width && n.column >= n.size.width() {
			n.write("\n")
		}
		n.column++
		switch {
		case r == '\n':
			n.out, n.column = append(n.out, "\r\n"...), 0
		case n.charset == UTF8:
			n.out = utf8.AppendRune(n.out, printable(r))
		default:
			n.out = append(n.out, ascii(printable(r)))
		}
	}
}

func (n *narrator) leave() []byte {
	rest := n.pages.release()
	if !n.started || n.said.prompt == "" {
		return rest
	}
	return append(rest, "\r\n"...)
}
