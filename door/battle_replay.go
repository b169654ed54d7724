package door

import (
	"bytes"
	"strings"
	"time"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/door/art"
	"galacticdynasty/gd/game"
)

const (
	frameTime = 100 * time.Millisecond
	// replayRounds is as many as the screen has rows for. Another board could report more.
	replayRounds = 3
)

// battleReplay plays a battle's rounds as a picture, and then stands still as its report.
type battleReplay struct {
	*visit
	notice  game.Notice
	battle  *game.Battle
	ours    bool // the reader attacked
	scene   *battleScene
	closing *ansi.Art // the sysop's own victory or defeat, if there is one
	began   time.Time
	frame   int
}

func canReplay(b *game.Battle) bool {
	return b.Plan != game.NoPlan && b.Defence != nil && len(b.Rounds) > 0 && len(b.Rounds) <= replayRounds
}

func (v *visit) replayBattle(n game.Notice) *battleReplay {
	r := &battleReplay{visit: v, notice: n, battle: n.Battle, ours: n.Battle.Attacker.Is(v.empire.Ref()),
		scene: v.battleScene(n.Battle), began: v.clock.now()}
	verdict := art.Defeat
	if n.Tone == game.Good {
		verdict = art.Victory
	}
	if file, _ := art.Load(v.Config.BBS.ArtDir, verdict); !bytes.Equal(file, art.Own(verdict)) {
		r.closing = v.picture(verdict)
	}
	return r
}

func (r *battleReplay) playing() bool { return r.frame < r.scene.frames() && !r.plain }

// replaying reports whether the top screen has frames still to show.
func (v *visit) replaying() bool {
	r, is := v.stack.Top().(*battleReplay)
	return is && r.playing()
}

// Update goes by the clock, so that a slow line drops frames and takes no longer.
func (r *battleReplay) Update(ev ansi.Event) ansi.Step {
	switch {
	case ev.Refresh:
		r.frame = min(max(r.frame, int(r.clock.now().Sub(r.began)/frameTime)), r.scene.frames())
	case r.playing():
		r.frame = r.scene.frames()
	case ev.Letter() == 'R' && !r.plain:
		r.frame, r.began = 0, r.clock.now()
	case ev.Letter() == 'P' && !r.ours:
		return ansi.Swap(r.postureMenu())
	default:
		return ansi.Close()
	}
	return ansi.Stay()
}

func (r *battleReplay) Draw(c *ansi.Canvas) {
	if c.Plain() {
		r.tell(c)
		return
	}
	const meetingRow = sceneTop + sceneRows + 1
	b := r.battle
	c.Clear(ansi.Rect{W: ansi.Columns, H: ansi.Rows})
	attacker := ansi.Strong(b.Attacker.Name) + ansi.Accent("  "+b.Plan.String())
	defender := ansi.Accent(postureWords(b.Posture, b.Feint)+"  ") + ansi.Strong(b.Defender.Name)
	rest := ansi.Width - 3 - ansi.Len(attacker)
	c.Put(1, 0, attacker+"  "+ansi.Right(ansi.Cut(defender, rest), rest))
	if r.closing != nil && !r.playing() {
		r.closing.Draw(c, sceneTop, sceneRows)
	} else {
		r.scene.draw(c, r.frame)
	}
	c.Put(0, meetingRow, ansi.Centre(b.DescribeMeeting(), ansi.Width))
	now, beat := moment(r.frame)
	for i, round := range b.Rounds {
		if i+1 < now || i+1 == now && beat >= flightFrames {
			c.Put(1, meetingRow+1+i, r.roundBar(round))
		}
	}
	if r.playing() {
		c.Put(0, ansi.Rows-1, ansi.Centre(ansi.Dim("Any key skips"), ansi.Width))
		return
	}
	c.Put(0, meetingRow-1, ansi.Centre(toned(r.notice.Tone, "═══ "+r.notice.Text+" ═══"), ansi.Width))
	const tollRow = meetingRow + 1 + replayRounds
	room, toll := ansi.Rect{X: 1, Y: tollRow, W: ansi.Width - 1, H: ansi.Rows - 1 - tollRow}, r.toll()
	spoils := ansi.Wrap(room.W, r.spoils(b))
	if len(toll)+len(spoils) < room.H {
		toll = append(toll, "")
	}
	c.Lines(room, append(toll, spoils...)...)
	keys := widget.Hint("Enter", "continue") + "   " + widget.Hint("R", "replay")
	if !r.ours {
		keys += "   " + widget.Hint("P", "change posture: they have seen it")
	}
	c.Put(0, ansi.Rows-1, ansi.Centre(keys, ansi.Width))
}

// tell is the whole report in words.
func (r *battleReplay) tell(c *ansi.Canvas) {
	b := r.battle
	c.Say(r.notice.Text)
	c.Say(ansi.Wrap(widget.MaxWidth, "Plan: "+b.Plan.String()+". Posture: "+postureWords(b.Posture, b.Feint)+".", b.DescribeMeeting())...)
	c.Say(ansi.Wrap(widget.MaxWidth, r.battleLines(b)...)...)
	if r.ours {
		anyKey(c, "continue")
		return
	}
	c.Ask("They have seen your posture. Press P to change it, or Enter: ", "")
}

// roundBar shares a bar between the two strengths, the reader's in green.
func (r *battleReplay) roundBar(round game.Round) string {
	const width, green, red = 36, 2, 1
	left, right := uint8(green), uint8(red)
	if !r.ours {
		left, right = right, left
	}
	cells := int(game.Share(round.Attack, 2*width, max(round.Attack+round.Defence, 1))+1) / 2
	tone, verdict := game.Bad, "lost"
	if round.Won() == r.ours {
		tone, verdict = game.Good, "won"
	}
	if round.Rout() {
		verdict += ": a rout"
	}
	return ansi.Left(round.Name, 9) + column(round.Attack, 10) + " " +
		ansi.Tint(left, strings.Repeat("■", cells)) + ansi.Tint(right, strings.Repeat("■", width-cells)) +
		" " + ansi.Left(widget.Compact(round.Defence, 8), 8) + toned(tone, verdict)
}

// toll is a table of what each side lost of each unit, the reader's first.
func (r *battleReplay) toll() []string {
	const labelWidth, width, digits = 9, 17, 6
	b := r.battle
	ours, theirs := [2]game.Forces{b.AttackerLosses, b.Sent}, [2]game.Forces{b.Defence.Losses, b.Defence.Forces}
	if !r.ours {
		ours, theirs = theirs, ours
	}
	entry := func(side [2]game.Forces, item game.Item, colour func(string) string) string {
		lost, had := *side[0].At(item), *side[1].At(item)
		if had == 0 {
			return ansi.Right("-", width)
		}
		words := widget.Compact(lost, digits)
		if lost > 0 {
			words = colour(words)
		}
		return ansi.Right(words+" of "+widget.Compact(had, digits), width)
	}
	head, we, they := ansi.Left("", labelWidth), ansi.Left("You lost", labelWidth), "They lost"
	for _, unit := range units(r.rules) {
		if unit.Item != game.Spies && *b.Sent.At(unit.Item)+*b.Defence.Forces.At(unit.Item) > 0 {
			head += ansi.Right(strings.TrimPrefix(unit.Many, "defence "), width)
			we, they = we+entry(ours, unit.Item, ansi.Bad), they+entry(theirs, unit.Item, ansi.Strong)
		}
	}
	return []string{ansi.Accent(head), we, they}
}
