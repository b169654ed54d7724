package bulletin

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/door/starmap"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
	"galacticdynasty/gd/game/text"
)

// Frontier is the star map as anyone may know it.
type Frontier struct {
	*galaxy.FrontierHistory           // nil in a season that has none
	Date                    time.Time // today, in the board's time zone
}

// ReadFrontier reads the map and its past nights.
func ReadFrontier(g *galaxy.Galaxy) (Frontier, error) {
	history, err := g.Frontier()
	return Frontier{history, g.Now()}, err
}

// Text returns the map and the race for crowns: in UTF-8 with ANSI colours, or else with the map in ASCII.
func (f Frontier) Text(coloured bool) []byte {
	s := &screen{coloured: coloured}
	s.title(frontierTitle, f.Date.Format(dateLayout))
	f.body(s)
	return s.Bytes()
}

const frontierTitle = "The Frontier"

// shown says which night the map shows.
func (f Frontier) shown() string {
	if f.Night == 0 {
		return "No night has been fought yet."
	}
	return fmt.Sprintf("After night %d.", f.Night)
}

// status adds when the next one falls.
func (f Frontier) status() string {
	status := f.shown()
	if !f.Closes.IsZero() {
		closes := f.Closes.In(f.Date.Location())
		status += fmt.Sprintf(" Orders for night %d close %s %s.", f.Tonight, closes.Format("Mon 2 Jan 15:04"), zoneName(closes))
	}
	return status
}

// zoneName prefers an abbreviation such as CST. A league's zone has none, but has the name that its coordinator gave.
func zoneName(at time.Time) string {
	if short, _ := at.Zone(); short != "" && short[0] != '+' && short[0] != '-' {
		return short
	}
	if name := text.CleanLine(at.Location().String(), game.MaxBoardName); name != "" && name != "Local" {
		return disarmBBSCodes(strings.Replace(name, "Etc/UTC", "UTC", 1))
	}
	return "UTC" + at.Format("-07:00")
}

// headlines tells the weightiest events of a night in a sector.
func (f Frontier) headlines(sector *frontier.View, night *galaxy.PastNight, most int) []frontier.Line {
	then := *sector
	then.Sides = slices.Concat(sector.Sides, night.Sides) // a side that has since left keeps its name
	lines := frontier.Narrator{Rules: f.Rules, View: &then}.Lines(&night.Report)
	return lines[:min(len(lines), most)]
}

// sectorsInPlay leaves out a later sector that stands empty, ready for newcomers.
func (f Frontier) sectorsInPlay() []*frontier.View {
	return slices.DeleteFunc(slices.Clone(f.Sectors), func(v *frontier.View) bool {
		return v.Sector > 0 && !slices.ContainsFunc(v.Sides, func(side frontier.Standing) bool { return side.Sector == v.Sector })
	})
}

func (f Frontier) sideHeading() string {
	if f.InLeague {
		return "Board"
	}
	return "Empire"
}

func (f Frontier) body(s *screen) {
	if f.FrontierHistory == nil {
		s.put(normal, "  This season has no Frontier.\n")
		return
	}
	for _, line := range ansi.Wrap(width-1, f.status()) {
		s.put(normal, " ", line, "\n")
	}
	sectors := f.sectorsInPlay()
	for _, sector := range sectors {
		s.put(normal, "\n")
		if len(sectors) > 1 {
			s.put(gold, " ", sectorTitle(sector), "\n")
			s.rule()
		}
		s.starmap(sector)
		f.race(s, sector)
		f.lastNight(s, sector)
	}
	s.put(normal)
}

func sectorTitle(v *frontier.View) string {
	return strings.ToUpper(v.SectorName[:1]) + v.SectorName[1:]
}

// sgr returns the parameters for colours that are numbered as in ANSI.
func sgr(fore, back uint8) string {
	parameters := "0;"
	if fore >= 8 {
		parameters += "1;"
	}
	parameters += strconv.Itoa(30 + int(fore%8))
	if back != 0 {
		parameters += ";" + strconv.Itoa(40+int(back))
	}
	return parameters
}

func (s *screen) starmap(v *frontier.View) {
	if !s.coloured {
		s.put(normal, strings.Join(starmap.ASCII(v), "\n"), "\n\n ", starmap.ASCIILegend, "\n\n")
		return
	}
	for _, row := range starmap.Draw(v, starmap.Options{}) {
		var pen starmap.Cell
		for x, cell := range row {
			if x == 0 || cell.Back != pen.Back || cell.Rune != ' ' && cell.Fore != pen.Fore {
				pen = cell
			}
			s.put(sgr(pen.Fore, pen.Back), string(cell.Rune))
		}
		s.put(normal, "\n")
	}
	s.put(accent, "\n ", starmap.PublicLegend(), "\n\n")
}

// race lists a sector's sides, each with its rank among those of all sectors.
func (f Frontier) race(s *screen, v *frontier.View) {
	const nameWidth, figureWidth = 40, 9
	s.left(accent, "  Rank    "+f.sideHeading(), 11+nameWidth)
	for _, heading := range []string{"Systems", "A night", "Crowns"} {
		s.right(accent, heading, figureWidth)
	}
	s.WriteByte('\n')
	s.rule()
	for i, side := range v.Sides {
		if side.Sector != v.Sector {
			continue
		}
		look := starmap.Style(side.Look)
		mark := look.Letter
		if s.coloured {
			mark = look.Mark
		}
		s.right(normal, text.Place(side.Place(i)), 6)
		s.left(sgr(look.Colour, 0), "  "+string(mark)+" "+disarmBBSCodes(side.Name), 5+nameWidth)
		s.right(normal, strconv.Itoa(side.Systems), figureWidth)
		s.right(normal, "+"+text.Commas(side.Nightly), figureWidth)
		s.right(strong, text.Commas(side.Crowns), figureWidth)
		s.WriteByte('\n')
	}
	if len(v.Sides) == 0 {
		s.put(normal, "        Nobody holds a system yet. Be the first!\n")
	}
	s.rule()
}

func (f Frontier) lastNight(s *screen, v *frontier.View) {
	const most = 5
	if len(f.Nights) == 0 {
		return
	}
	for _, event := range f.headlines(v, &f.Nights[len(f.Nights)-1], most) {
		indent := "  "
		for _, line := range ansi.Wrap(width-5, disarmBBSCodes(event.Text)) {
			s.put(normal, indent, line, "\n")
			indent = "    "
		}
	}
}
