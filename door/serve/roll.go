package serve

import (
	"context"
	"sync"
	"time"

	"galacticdynasty/gd/door"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/galaxy/accounts"
)

// roll lists the calls whose callers are known. The game refuses a banned or signed-out caller's
// actions, but only the end of the call keeps them from the empire's mail and its side's orders.
type roll struct {
	mu     sync.Mutex
	passes map[*openCall]accounts.Pass
}

type openCall struct{ end context.CancelCauseFunc }

func (r *roll) add(call *openCall, pass accounts.Pass) {
	if pass.Caller.PlayerID == 0 {
		return // nobody yet, or the demo's player
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.passes[call] = pass
}

func (r *roll) remove(call *openCall) {
	r.mu.Lock()
	defer r.mu.Unlock()
	delete(r.passes, call)
}

func (r *roll) all() (calls []*openCall, passes []accounts.Pass) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for call, pass := range r.passes {
		calls, passes = append(calls, call), append(passes, pass)
	}
	return calls, passes
}

// watchRoll ends the calls whose passes lapse, until ctx ends. While nothing is committed it costs no query.
func (s *Server) watchRoll(ctx context.Context) {
	var checked int64
	for tick := time.Tick(s.times.rollCall); ; {
		select {
		case <-ctx.Done():
			return
		case <-tick:
		}
		// If the database fails, the watcher logs it, and this tries again.
		if version := s.galaxy.SharedVersion(); version != checked && s.endLapsedCalls() == nil {
			checked = version
		}
	}
}

func (s *Server) endLapsedCalls() error {
	calls, passes := s.roll.all()
	reasons, err := s.galaxy.Accounts().Lapsed(passes)
	for i, why := range reasons {
		if why != nil {
			s.log.Info("call ended", "caller", passes[i].Caller.Alias, "why", why.Error())
			s.roll.remove(calls[i])
			calls[i].end(why)
		}
	}
	return err
}

// enrollingDesk puts whoever signs in on the roll.
type enrollingDesk struct {
	door.Desk
	enrol func(galaxy.Caller)
}

func (d enrollingDesk) SignIn(name, password string) (galaxy.Caller, error) {
	caller, err := d.Desk.SignIn(name, password)
	d.enrol(caller)
	return caller, err
}

func (d enrollingDesk) SignUp(name, password, code string) (galaxy.Caller, error) {
	caller, err := d.Desk.SignUp(name, password, code)
	d.enrol(caller)
	return caller, err
}
