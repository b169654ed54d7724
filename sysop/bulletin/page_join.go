package bulletin

import (
	"cmp"
	"regexp"
	"strings"
	"sync"

	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/game/text"
)

// Join is what a stranger needs to take part. Addresses and the contact are a sysop's own words, and may be empty.
type Join struct {
	Here        Way
	Coordinator Way    // empty unless another board coordinates
	League      string // its name; empty on a lone board
	Format      string
	Contact     string
	TurnsPerDay int64
	// SignUp is serve.sign_up on the page that gd serve shows, which has the game beside it.
	SignUp string
}

// Way is a board, and how callers reach it.
type Way struct{ BBS, Address string }

func (j Join) section(m *markup) {
	m.section("join", "How to join")
	m.line(`<div class="columns"><div><h3>Rule an empire</h3>`)
	m.line(`<p>Galactic Dynasty is a game of space empires, played on bulletin boards. You get %s a day,`,
		text.Count(j.TurnsPerDay, "turn", "turns"))
	m.line(`and can begin at any time in the season.</p>`)
	j.forCallers(m)
	m.line(`</div>`)
	if j.League != "" || j.Contact != "" {
		m.line(`<div><h3>Bring your board</h3>`)
		j.forSysops(m)
		m.line(`</div>`)
	}
	m.line(`</div></section>`)
}

func (j Join) forCallers(m *markup) {
	if j.SignUp != "" {
		m.line(`<p><a class="button" href="./">Play in your browser</a></p>`)
	}
	if j.SignUp != "" && j.SignUp != config.SignUpOpen {
		m.line(`<p>To make an account, first ask the sysop of <bdi>%s</bdi>.</p>`, j.Here.BBS)
	}
	m.line(`<ul>`)
	switch {
	case j.Here.Address != "":
		j.Here.html(m, "Call")
	case j.SignUp == "":
		m.line(`<li>Call <bdi>%s</bdi>, and choose Galactic Dynasty among its games.</li>`, j.Here.BBS)
	}
	if j.Coordinator.Address != "" {
		j.Coordinator.html(m, "Or call")
	}
	if j.League != "" {
		m.line(`<li>Any board of <bdi>%s</bdi> will do, and you play for the one that you call.</li>`, j.League)
	}
	m.line(`</ul>`)
}

func (w Way) html(m *markup, verb string) {
	m.line(`<li>%s <bdi>%s</bdi>: <span dir="auto">%s</span></li>`, verb, w.BBS, withLinks(w.Address))
}

func (j Join) forSysops(m *markup) {
	var contact trusted = "."
	if j.Contact != "" {
		contact = `: <span dir="auto">` + withLinks(j.Contact) + `</span>`
	}
	coordinator := cmp.Or(j.Coordinator.BBS, j.Here.BBS)
	switch j.Format {
	case "":
		m.line(`<p><bdi>%s</bdi> plays alone. To form a league with it, write to its sysop%s</p>`, j.Here.BBS, contact)
	case config.FormatSealed:
		m.line(`<ol><li>Install Galactic Dynasty as a door on your BBS.</li>`)
		m.line(`<li>Ask the coordinator, at <bdi>%s</bdi>, for an invitation%s</li>`, coordinator, contact)
		m.line(`<li>Run <code>gd league join</code> with the line that you are sent.</li></ol>`)
	default:
		m.line(`<ol><li>Install Galactic Dynasty as a door on your BBS.</li>`)
		m.line(`<li>Ask the coordinator, at <bdi>%s</bdi>, for a node number and the league's settings%s</li>`, coordinator, contact)
		m.line(`<li>Set up your mailer to carry the league's packets, which are in format %s.</li></ol>`, j.Format)
	}
}

// linkable finds a whole word that is an address of a harmless scheme, a www host or an e-mail address. A host begins with
// a letter or digit, so that no program takes it for an option. Only a terminal's may have a user, which on the web is a disguise.
var linkable = sync.OnceValue(func() *regexp.Regexp {
	const (
		host = `(?:[a-z0-9][a-z0-9.-]*|\[[0-9a-f:.]+\])(?::\d+)?`
		path = `(?:[/?#][\w./?#&=%+~:@!,;*()-]*)?`
	)
	return regexp.MustCompile(`(?i)^(?:(https?://` + host + path + `|(?:telnets?|ssh|rlogin)://(?:\w[\w.-]*@)?` + host + `/?)` +
		`|(www\.` + host + path + `)|(?:mailto:)?(\w[\w.+-]*@[a-z0-9-]+(?:\.[a-z0-9-]+)+))$`)
})

// withLinks escapes a sysop's words, and makes a link of each address among them. A link shows where it leads.
func withLinks(words string) trusted {
	fields := strings.Fields(printable(words))
	for i, word := range fields {
		rest := strings.TrimLeft(word, `(<"'`)
		address := strings.TrimRight(rest, `)>"'.,;:!?`)
		found := linkable().FindStringSubmatch(address)
		if found == nil {
			fields[i] = escape(word)
			continue
		}
		target := found[1]
		if found[2] != "" {
			target = "http://" + found[2]
		} else if found[3] != "" {
			target = "mailto:" + found[3]
		}
		fields[i] = escape(word[:len(word)-len(rest)]) + `<a rel="nofollow noreferrer" href="` + escape(target) + `">` +
			escape(address) + `</a>` + escape(rest[len(address):])
	}
	return trusted(strings.Join(fields, " "))
}
