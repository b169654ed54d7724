package door

import (
	"slices"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/door/art"
	"galacticdynasty/gd/game"
)

// The scene is three lanes of ships, with the defender's home at the right.
const (
	sceneTop, sceneRows = 1, 11
	laneRows, lanes     = 4, 3
	homeX               = 64
	stride              = 4 // columns that the attacker's ships gain by winning a round
)

// A round takes roundFrames: shots fly, and then they land. A pause before the first shows the two formations.
const (
	pauseFrames  = 4
	flightFrames = 4
	roundFrames  = 7
)

// berth is a place in a formation.
type berth struct{ x, lane int }

// Each formation lists its berths from the front, which is the order in which they are filled and lost.
var (
	attackBerths = map[game.Plan][]berth{
		game.Storm: {{17, 0}, {17, 2}, {7, 0}, {7, 2}},
		game.Flank: {{24, 0}, {24, 2}, {14, 0}, {14, 2}},
		game.Prowl: {{11, 0}, {11, 2}, {1, 0}, {1, 2}},
	}
	defenceBerths = map[game.Posture][]berth{
		game.Wall:   {{51, 0}, {51, 2}, {51, 1}},
		game.Ambush: {{46, 0}, {46, 2}, {55, 0}, {55, 2}},
		game.Burrow: {{55, 0}, {55, 2}, {54, 1}},
	}
)

type ship struct {
	berth
	kind   art.Name
	lostIn int // the round, from 1; 0 if it lasts
}

// battleScene draws any frame of a battle's replay.
type battleScene struct {
	rounds               []game.Round
	home                 art.Name
	attackers, defenders []ship
	pieces               map[art.Name]*ansi.Art
}

func (v *visit) battleScene(b *game.Battle) *battleScene {
	s := &battleScene{rounds: b.Rounds, home: art.World, pieces: map[art.Name]*ansi.Art{}}
	guard := art.Guard
	if b.Pirates {
		s.home, guard = art.Lair, art.Corsair
	}
	var attack, defence int64
	for _, round := range b.Rounds {
		attack, defence = attack+round.Attack, defence+round.Defence
	}
	space, ground := v.rules.Arms(b.Sent, true)
	s.attackers = formUp(attackBerths[b.Plan], attack, defence, art.Fighter, art.Lander, game.Share(space, 100, max(space+ground, 1)))
	had := b.Defence.Forces
	s.defenders = formUp(defenceBerths[b.Posture], defence, attack, art.Station, guard,
		game.Share(had.Stations, 100, max(had.Stations+had.Fighters, 1)))
	s.markLosses()
	for _, name := range []art.Name{s.home, guard, art.Flagship, art.Fighter, art.Lander, art.Station, art.Blast, art.Wreck} {
		s.pieces[name] = v.picture(name)
	}
	return s
}

// formUp fills more berths the stronger a side is. FirstPercent of its ships are of the first kind.
func formUp(berths []berth, ours, theirs int64, first, second art.Name, firstPercent int64) (ships []ship) {
	count := min(2+game.Share(ours, 4, max(ours+theirs, 1)), int64(len(berths)))
	for i, at := range berths[:count] {
		kind := second
		if int64(i) < (count*firstPercent+50)/100 {
			kind = first
		}
		ships = append(ships, ship{berth: at, kind: kind})
	}
	return ships
}

// markLosses has the loser of each round lose a ship, and one more if the battle ends in a rout.
func (s *battleScene) markLosses() {
	attackers, defenders := s.attackers, s.defenders
	for i, round := range s.rounds {
		losers, lost := &attackers, 1
		if round.Won() {
			losers = &defenders
		}
		if i == len(s.rounds)-1 && round.Rout() {
			lost++
		}
		for ; lost > 0 && len(*losers) > 0; lost-- {
			(*losers)[0].lostIn, *losers = i+1, (*losers)[1:]
		}
	}
}

func (s *battleScene) frames() int { return pauseFrames + len(s.rounds)*roundFrames }

// moment gives the round that a frame is in, from 1, and how far into it. The pause is the end of round 0.
func moment(frame int) (round, beat int) {
	frame += roundFrames - pauseFrames
	return frame / roundFrames, frame % roundFrames
}

func (s *battleScene) draw(c *ansi.Canvas, frame int) {
	for _, star := range [...][2]int{{3, 3}, {31, 3}, {42, 0}, {39, 7}, {58, 3}, {44, 10}, {27, 7}, {60, 7}} {
		c.Put(star[0], sceneTop+star[1], ansi.Dim("·"))
	}
	round, beat := moment(frame)
	s.place(c, s.home, homeX, 0)
	s.place(c, art.Flagship, 1, laneRows-1)
	attackers := s.advanced(round)
	for _, ship := range slices.Concat(attackers, s.defenders) {
		switch {
		case !ship.flies(round):
			ship.kind = art.Wreck
		case ship.lostIn == round && round > 0 && beat >= flightFrames:
			ship.kind = art.Blast
		}
		s.place(c, ship.kind, ship.x, ship.lane*laneRows)
	}
	if frame >= s.frames()-1 {
		s.drawFires(c)
	}
	if round > 0 && round <= len(s.rounds) && beat < flightFrames {
		s.drawShots(c, attackers, round, beat)
	}
}

// advanced returns the attacker's ships where the earlier rounds have brought them.
func (s *battleScene) advanced(round int) []ship {
	ships := slices.Clone(s.attackers)
	for i, earlier := range s.rounds[:max(round-1, 0)] {
		for n := range ships {
			if earlier.Won() && ships[n].flies(i+1) {
				ships[n].x += stride
			}
		}
	}
	return ships
}

// drawFires leaves the loser's home or flagship burning.
func (s *battleScene) drawFires(c *ansi.Canvas) {
	const yellow, red = 11, 1
	fires := [][2]int{{8, 4}, {14, 6}, {18, 5}}
	if s.rounds[len(s.rounds)-1].Won() {
		fires = [][2]int{{homeX + 5, 2}, {homeX + 2, 5}, {homeX + 9, 6}, {homeX + 6, 8}}
	}
	for _, at := range fires {
		for i, r := range []rune("░▓▒") {
			c.Paint(at[0]+i, sceneTop+at[1], r, yellow, red)
		}
		c.Paint(at[0]+1, sceneTop+at[1]-1, '░', yellow, red)
	}
}

func (s *battleScene) place(c *ansi.Canvas, name art.Name, x, y int) {
	s.pieces[name].DrawAt(c, x, sceneTop+y, name.Size())
}

// drawShots has the round's winner fire down every lane in which it has a ship, and the loser down the middle.
func (s *battleScene) drawShots(c *ansi.Canvas, attackers []ship, round, beat int) {
	const cyan, red, length = 14, 9, 3
	won := s.rounds[round-1].Won()
	for lane := range lanes {
		from, to, middle := 0, homeX, lane == 1
		if middle {
			from = 1 + art.Flagship.Size().Columns
		}
		attacks, defends := middle, middle
		for _, ship := range attackers {
			if ship.lane == lane && ship.flies(round) {
				from, attacks = max(from, ship.x+ship.kind.Size().Columns), won
			}
		}
		for _, ship := range s.defenders {
			if ship.lane == lane && ship.flies(round) {
				to, defends = min(to, ship.x), middle || !won
			}
		}
		y, flown := sceneTop+lane*laneRows+1, (to-from-length)*beat/(flightFrames-1)
		if attacks {
			c.Put(from+flown, y, ansi.Tint(cyan, "──■"))
		}
		if defends {
			c.Put(to-length-flown, y, ansi.Tint(red, "■──"))
		}
	}
}

func (s ship) flies(round int) bool { return s.lostIn == 0 || s.lostIn >= round }
