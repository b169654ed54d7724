package ansi

// Screen is a small model: it changes with each event, and draws itself from its state.
type Screen interface {
	Update(Event) Step
	Draw(*Canvas)
}

// Step is where to go after an event. The zero Step stays.
type Step struct {
	close int
	open  Screen
	idle  bool
}

const (
	toBase   = -1
	wholeWay = -2
)

// Stay keeps the screen open.
func Stay() Step { return Step{} }

// Idle is Stay when nothing has changed, so that nothing need be drawn.
func Idle() Step { return Step{idle: true} }

// Open puts a screen over this one.
func Open(s Screen) Step { return Step{open: s} }

// Close goes back one screen.
func Close() Step { return Step{close: 1} }

// Swap closes this screen and opens another.
func Swap(s Screen) Step { return Close().Then(s) }

// Home closes every screen but the first.
func Home() Step { return Step{close: toBase} }

// Quit closes every screen.
func Quit() Step { return Step{close: wholeWay} }

// Then opens a screen once the step has closed what it closes.
func (s Step) Then(next Screen) Step {
	s.open = next
	return s
}

// Stack is a first screen and the panels open over it. It is itself a Screen,
// which closes when its last one does. Only the first and the top are drawn and
// refreshed, and a screen is always refreshed as it comes to the top.
type Stack struct {
	screens []Screen
	scene   int
}

// NewStack starts a stack with its first screen.
func NewStack(first Screen) *Stack {
	s := new(Stack)
	s.Go(Open(first))
	return s
}

// Depth is the number of screens open.
func (s *Stack) Depth() int { return len(s.screens) }

// Top returns the screen that takes the keys, or nil once all have closed.
func (s *Stack) Top() Screen {
	if len(s.screens) == 0 {
		return nil
	}
	return s.screens[len(s.screens)-1]
}

// First returns the screen that the others are open over, or nil once all have closed.
func (s *Stack) First() Screen {
	if len(s.screens) == 0 {
		return nil
	}
	return s.screens[0]
}

// Update gives an event to the top screen and takes the step it asks for.
func (s *Stack) Update(ev Event) Step {
	if ev.Refresh && len(s.screens) > 1 {
		s.screens[0].Update(ev)
	}
	if top := s.Top(); top != nil {
		s.Go(top.Update(ev))
	}
	if len(s.screens) == 0 {
		return Close()
	}
	return Stay()
}

// Go takes a step as if the top screen had asked for it.
func (s *Stack) Go(step Step) {
	if step.close == 0 && step.open == nil {
		return
	}
	keep := len(s.screens) - step.close
	switch step.close {
	case toBase:
		keep = min(1, len(s.screens))
	case wholeWay:
		keep = 0
	}
	s.screens = s.screens[:max(0, keep)]
	if step.open != nil {
		s.screens = append(s.screens, step.open)
	}
	s.scene++
	s.Update(Event{Refresh: true})
}

// Draw draws the top screen over the first. Only the top one speaks in plain mode.
func (s *Stack) Draw(c *Canvas) {
	if len(s.screens) > 1 && !c.plain {
		s.screens[0].Draw(c)
		c.cursorShown = false
	}
	if top := s.Top(); top != nil {
		top.Draw(c)
	}
	c.speech.scene = s.scene
}
