package wire

import (
	"fmt"
	"slices"
	"time"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

const (
	// announcementsListed is how many of the latest announcements a charter repeats.
	announcementsListed = 10
	// headlinePart leaves room for a part's number within what version 1.0.0 keeps of a headline.
	headlinePart = 110
)

// Announcement is the coordinator's word to every caller of the league.
type Announcement struct {
	At   int64  `cbor:"1,keyasint"` // Unix milliseconds, and different for each
	Text string `cbor:"2,keyasint"`
}

// Announce adds an announcement to the terms, and returns it.
func (t *Terms) Announce(words string, now time.Time) Announcement {
	a := Announcement{At: now.UnixMilli(), Text: words}
	if n := len(t.Announcements); n > 0 {
		a.At = max(a.At, t.Announcements[n-1].At+1)
	}
	t.Announcements = append(t.Announcements, a)
	t.Announcements = t.latestAnnouncements()
	return a
}

func (t Terms) latestAnnouncements() []Announcement {
	return t.Announcements[max(len(t.Announcements)-announcementsListed, 0):]
}

// AnnouncedSince returns the announcements that earlier terms did not have, oldest first.
func (t Terms) AnnouncedSince(old Terms) []Announcement {
	return slices.DeleteFunc(slices.Clone(t.latestAnnouncements()), func(a Announcement) bool {
		return slices.Contains(old.Announcements, a)
	})
}

// News words the announcement for callers, with its text cleaned.
func (a Announcement) News() game.News {
	news := game.Newsf(game.NewsLeagueAnnouncement, "The league's coordinator announces: %s",
		text.CleanLine(a.Text, game.MaxAnnouncement))
	news.Key = fmt.Sprint(a.At)
	return news
}

// Headlines is News in numbered parts, for a board that runs version 1.0.0.
func (a Announcement) Headlines() (parts []game.News) {
	whole := a.News()
	for rest := []rune(whole.Text); len(rest) > 0; {
		cut := min(len(rest), headlinePart)
		for at := cut; cut < len(rest) && at > headlinePart/2; at-- {
			if rest[at-1] == ' ' {
				cut = at
				break
			}
		}
		parts, rest = append(parts, game.News{Kind: whole.Kind, Text: string(rest[:cut])}), rest[cut:]
	}
	for i := 0; i < len(parts) && len(parts) > 1; i++ {
		parts[i].Text = fmt.Sprintf("(%d/%d) %s", i+1, len(parts), parts[i].Text)
	}
	return parts
}
