package door

import (
	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
)

const newsLines = 200

func (v *visit) news() ansi.Screen {
	news, err := v.Galaxy.News(newsLines)
	if err != nil {
		return refusalPanel(v.callerError(err))
	}
	page := &widget.Text{Panel: widget.Panel{Title: "News", Note: v.season(), Width: widget.MaxWidth}}
	var day string
	for _, n := range news {
		if date := n.At.In(v.now().Location()).Format("Monday 2 January"); date != day {
			if day != "" {
				page.Body = append(page.Body, "")
			}
			day, page.Body = date, append(page.Body, ansi.Title(date))
		}
		lead := ansi.Drawn(ansi.Accent("· "))
		for _, line := range ansi.Wrap(page.Width-2, n.Highlight(v.empire.Ref(), ansi.Strong)) {
			page.Body, lead = append(page.Body, lead+line), "  "
		}
	}
	if len(news) == 0 {
		page.Body = []string{"The galaxy is quiet."}
	}
	v.offerGazette(page)
	return page
}
