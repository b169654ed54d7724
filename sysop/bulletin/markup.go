package bulletin

import (
	"bytes"
	_ "embed"
	"fmt"
	"html"
	"strings"
	"time"
)

//go:embed page.css
var style string

// markup builds HTML directly: html/template would take most of the time allowed
// for a long table, and slow the door's start.
type markup struct{ bytes.Buffer }

// trusted is HTML that line leaves as it is.
type trusted string

func escape(text string) string { return html.EscapeString(printable(text)) }

// line formats trusted markup. Every string among args is escaped.
func (m *markup) line(format string, args ...any) {
	for i, arg := range args {
		if text, ok := arg.(string); ok {
			args[i] = escape(text)
		}
	}
	fmt.Fprintf(m, format, args...)
	m.WriteByte('\n')
}

// head opens the page and its banner. The title and the description also make the preview of a link in a chat.
func (m *markup) head(title, about string, styles ...string) {
	m.line(`<!DOCTYPE html><html lang="en"><head><meta charset="utf-8">`)
	m.line(`<meta name="viewport" content="width=device-width, initial-scale=1"><meta name="theme-color" content="#080b1a">`)
	m.line(`<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">`)
	m.line(`<title>%s - Galactic Dynasty</title><meta property="og:title" content="%[1]s - Galactic Dynasty">`, title)
	m.line(`<meta name="description" property="og:description" content="%s">`, about)
	m.WriteString("<style>\n" + style + strings.Join(styles, "") + "</style></head><body>\n")
	m.line(`<header><p class="game">Galactic <b>Dynasty</b></p><h1><bdi>%s</bdi></h1><p>%s</p>`, title, about)
}

func (m *markup) foot(bbs string, now time.Time) {
	m.line(`</main><footer>Written by <bdi>%s</bdi> on %s</footer></body></html>`, bbs, moment(now))
}

// section opens one that the page's menu can lead to.
func (m *markup) section(id, title string) { m.line(`<section id="%s"><h2>%s</h2>`, id, title) }

// moment gives a time in full, because the page is read later and in other zones.
func moment(at time.Time) trusted {
	_, east := at.Zone()
	zone := "UTC"
	if east != 0 {
		offset := strings.TrimSuffix(at.Format("-07:00"), ":00")
		zone += strings.Replace(offset[:1], "-", "&minus;", 1) + strings.TrimPrefix(offset[1:], "0")
	}
	return trusted(fmt.Sprintf(`<time datetime="%s">%s, <span>%s %s</span></time>`, at.Format("2006-01-02T15:04Z07:00"),
		at.Format("Mon "+dateLayout), at.Format("15:04"), zone))
}

// deadline is the last minute before a close, which leaves no doubt about the day, as midnight would.
func deadline(closes time.Time) trusted { return moment(closes.Add(-time.Minute)) }
