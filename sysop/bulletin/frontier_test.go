package bulletin

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
)

// foughtFrontier plays a league in which each board sends troops to random systems, night after night.
func foughtFrontier(boards, nights int, name string) Frontier {
	r := game.Dynasty()
	r.Frontier = game.DynastyFrontier()
	r.Frontier.Chart.Seed = 5
	empires := make([]*game.Empire, boards)
	for i := range empires {
		r.Frontier.Chart.Nodes = append(r.Frontier.Chart.Nodes, i+1)
		e := r.NewEmpire("Empire", 0)
		e.ID, e.TotalTurns, e.Troops, e.Credits = 1, r.TurnsInProtection, 2_000_000, 140_000_000
		empires[i] = e
	}
	m, dice := frontier.New(r), game.NewDice(1, 1)
	h := &galaxy.FrontierHistory{Rules: r, Night: int64(nights), InLeague: true}
	for range nights {
		night := frontier.Night{Number: m.Night + 1, Seed: uint64(m.Night)}
		for i, e := range empires {
			side := frontier.SideID(i + 1)
			systems := m.Overview(r, m.SectorOf(side)).Systems
			for range 4 {
				to := systems[dice.Roll(0, int64(len(systems)-1))].ID
				_ = m.Do(r, side, e, frontier.Send{System: to, Forces: game.Forces{Troops: dice.Roll(1000, 40_000)}}) // some are out of reach
			}
			sheet := m.Close(r, side, empires[i:i+1], night.Number)
			night.Sides = append(night.Sides, frontier.Attendance{ID: side, Name: fmt.Sprint(name, side), Sheets: []frontier.Sheet{sheet}})
		}
		var past galaxy.PastNight
		m, past.Report = frontier.Resolve(r, m, night)
		for i := range empires {
			m.Settle(r, frontier.SideID(i+1), empires[i:i+1])
		}
		for _, sys := range m.Systems {
			past.Holders, past.Besiegers = append(past.Holders, sys.Holder), append(past.Besiegers, sys.Besieger)
		}
		past.Sides = m.Standings(r)
		h.Nights = append(h.Nights, past)
	}
	for sector := range m.Sectors {
		h.Sectors = append(h.Sectors, m.Overview(r, sector))
	}
	return Frontier{h, time.Date(2030, 1, 15, 12, 0, 0, 0, time.UTC)}
}

func TestSidesNamesStayTextOnTheMap(t *testing.T) {
	f := foughtFrontier(3, 5, "<i>|07@X0F\x1b[2J")
	if page := string(Page{Map: f}.HTML()); strings.Contains(page, "<i>") || !strings.Contains(page, "&lt;i&gt;|07") {
		t.Errorf("the page does not escape a name:\n%s", page)
	}
	for _, coloured := range []bool{false, true} {
		shown := regexp.MustCompile("\x1b\\[[0-9;]*m").ReplaceAllString(string(f.Text(coloured)), "")
		if strings.ContainsAny(shown, "|@\x1b") || !strings.Contains(shown, "<i>!07aX0F") {
			t.Errorf("a BBS would find codes in:\n%s", shown)
		}
		for line := range strings.SplitSeq(shown, "\n") {
			if len([]rune(line)) > width {
				t.Errorf("%q is too wide", line)
			}
		}
	}
}

func TestEachSectorIsShownWithItsOwnSides(t *testing.T) {
	if text := string(foughtFrontier(20, 2, "Board ").Text(false)); strings.Count(text, "THRONE") != 1 {
		t.Errorf("twenty boards share one map:\n%s", text)
	}
	f := foughtFrontier(30, 3, "Board ")
	text, page := string(f.Text(false)), string(Page{Map: f}.HTML())
	if strings.Count(text, "THRONE") != 3 || strings.Count(page, `<svg class="map"`) != 3 {
		t.Errorf("three maps are wanted:\n%s", text)
	}
	for node := 1; node <= 30; node++ {
		if strings.Count(text, fmt.Sprintf(" Board %d  ", node)) != 1 || strings.Count(page, fmt.Sprintf("<bdi>Board %d</bdi>", node)) != 1 {
			t.Errorf("board %d is not listed once", node)
		}
	}
}

func TestTheReplayShowsEachNightsHoldersOnASmallPage(t *testing.T) {
	f := foughtFrontier(6, 36, "Board ")
	page := string(Page{Map: f}.HTML())
	if len(page) > 50_000 || strings.Contains(page, "<script") {
		t.Errorf("the page has %d bytes, or a script", len(page))
	}
	holding := regexp.MustCompile(`<g class="t k(\d+)" style="--a:(\d+);--b:(\d+)"`)
	for at, system := range strings.Split(page, `<g transform=`)[1:] {
		for _, night := range f.Nights {
			var got, want []int
			if holder := night.Holders[at]; holder != frontier.Nobody {
				want = []int{standingAfter(&night, holder).Look}
			}
			for _, match := range holding.FindAllStringSubmatch(system, -1) {
				var look, from, to int
				if _, err := fmt.Sscan(strings.Join(match[1:], " "), &look, &from, &to); err != nil {
					t.Fatal(err)
				}
				if int64(from) <= night.Night && night.Night <= int64(to) {
					got = append(got, look)
				}
			}
			if !slices.Equal(got, want) {
				t.Errorf("night %d shows system %d as %v, want %v", night.Night, at+1, got, want)
			}
		}
	}
}

func TestTablesOfBoardsGiveCrownsOnlyInAFrontierSeason(t *testing.T) {
	p := pageOf("Vega", "Draco")
	if page := string(p.HTML()); strings.Contains(page, "Crowns") {
		t.Errorf("a season without the Frontier shows crowns:\n%s", page)
	}
	for i := range p.Boards {
		p.Boards[i].Crowns, p.Past[0].Boards[i].Crowns = new(int64(4321-i)), new(int64(8765-i))
	}
	read := publish(t, bulletinDir{dir: t.TempDir()}, p)
	wanted := map[string][]string{pageName: {"<th>Crowns", "<td>4,320", "<td>8,764"}, "results.asc": {"Crowns", "1,000    8,764"}}
	for file, wants := range wanted {
		for _, want := range wants {
			if !strings.Contains(read(file), want) {
				t.Errorf("%s lacks %q", file, want)
			}
		}
	}
}

func TestAZoneIsNamed(t *testing.T) {
	now := time.Date(2030, 1, 15, 12, 0, 0, 0, time.UTC)
	for name, want := range map[string]string{"America/Chicago": "America/Chicago", "Etc/UTC": "UTC", "": "UTC-06:00"} {
		zone, err := game.Zone{Name: name, Offsets: []int32{-6 * 60 * 60}}.Location()
		if have := zoneName(now.In(zone)); err != nil || have != want {
			t.Errorf("a league's zone %q is called %q (%v)", name, have, err)
		}
	}
	if have := zoneName(now.In(time.FixedZone("CST", -6*60*60))); have != "CST" {
		t.Errorf("a board's own zone is called %q", have)
	}
}
