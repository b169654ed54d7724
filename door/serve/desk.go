package serve

import (
	"context"
	"net/netip"
	"sync"
	"time"

	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/galaxy/accounts"
	"galacticdynasty/gd/game"
)

// At most maxHashes passwords are hashed at once, and the rest wait up to hashPatience for their turn.
const (
	maxHashes    = 2
	hashPatience = 10 * time.Second
)

const (
	errWrongPassword = game.Refusal("The name or the password is wrong.")
	errSignUpClosed  = game.Refusal("The sysop has closed signing up.")
	errNotInvited    = game.Refusal("Signing up needs an invitation from the sysop.")
)

// guard is what the desks of a server remember. docs/serve.md states its numbers.
type guard struct {
	wrongByAddress   *throttle[netip.Prefix]
	wrongByAccount   *throttle[int64]
	signUpsByAddress *throttle[netip.Prefix]
	signUps          *throttle[struct{}]
	hashing          chan struct{}

	mu sync.Mutex
	// homes has the address from which each account last signed in. It is spared the
	// account's throttle, so that a stranger's guesses do not shut the owner out.
	homes map[int64]netip.Prefix
}

func newGuard(now func() time.Time) *guard {
	return &guard{
		wrongByAddress:   newThrottle[netip.Prefix]("wrong tries from your address", 10, 30*time.Second, now),
		wrongByAccount:   newThrottle[int64]("wrong passwords for that name", 5, time.Minute, now),
		signUpsByAddress: newThrottle[netip.Prefix]("sign-ups from your address", 5, time.Hour, now),
		signUps:          newThrottle[struct{}]("sign-ups", 100, time.Minute, now),
		hashing:          make(chan struct{}, maxHashes),
		homes:            map[int64]netip.Prefix{},
	}
}

func (g *guard) isHome(playerID int64, from netip.Prefix) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	home, known := g.homes[playerID]
	return known && home == from
}

func (g *guard) setHome(playerID int64, from netip.Prefix) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.homes[playerID] = from
}

// hashInTurn runs work, which hashes a password, when its turn comes.
func (g *guard) hashInTurn(ctx context.Context, work func()) error {
	select {
	case g.hashing <- struct{}{}:
		defer func() { <-g.hashing }()
		work()
		return nil
	case <-time.After(hashPatience):
	case <-ctx.Done():
	}
	return errBusy
}

// Desk checks the passwords, codes and secrets that come from one address, and slows wrong ones.
// What it turns down is a game.Refusal. It implements door.Desk.
type Desk struct {
	ctx    context.Context
	server *Server
	guard  *guard
	book   accounts.Book
	from   netip.Addr
	home   netip.Prefix
}

// Desk returns the desk for a call or a request, which lasts as long as ctx.
func (s *Server) Desk(ctx context.Context, from netip.Addr) Desk {
	return Desk{ctx: ctx, server: s, guard: s.guard, book: s.galaxy.Accounts(), from: from, home: Network(from)}
}

// SignIn returns the caller who has a name and password.
func (d Desk) SignIn(name, password string) (galaxy.Caller, error) {
	account, err := d.book.Named(name)
	if err != nil {
		return galaxy.Caller{}, err
	}
	// A try is taken before the hash, so that guesses made side by side all count.
	if err := d.guard.wrongByAddress.take(d.home); err != nil {
		return galaxy.Caller{}, err
	}
	id, wrong := account.Player.ID, false
	defer func() {
		if !wrong {
			d.guard.wrongByAddress.giveBack(d.home)
		}
	}()
	counted := id != 0 && !d.guard.isHome(id, d.home)
	if counted {
		if err := d.guard.wrongByAccount.take(id); err != nil {
			return galaxy.Caller{}, err
		}
	}
	err = d.guard.hashInTurn(d.ctx, func() { wrong = !accounts.Hash(account.Password).Matches(password) })
	if wrong {
		// Never the name as typed, which may be a password in the wrong field.
		d.server.log.Warn("wrong password", "account", account.Name, "from", d.from.String())
		return galaxy.Caller{}, errWrongPassword
	}
	if counted {
		d.guard.wrongByAccount.giveBack(id)
	}
	if err != nil {
		return galaxy.Caller{}, err
	}
	return d.admit(account), nil
}

func (d Desk) admit(account accounts.Account) galaxy.Caller {
	d.guard.setHome(account.Player.ID, d.home)
	d.server.log.Info("signed in", "account", account.Name, "from", d.from.String())
	return accounts.Caller(account)
}

// CheckCode returns the account that a one-time code would give.
func (d Desk) CheckCode(code string) (accounts.Account, error) {
	if err := d.guard.wrongByAddress.take(d.home); err != nil {
		return accounts.Account{}, err
	}
	account, err := d.book.OfCode(code)
	if galaxy.Refused(err) {
		d.server.log.Warn("wrong code", "from", d.from.String())
		return account, err
	}
	d.guard.wrongByAddress.giveBack(d.home)
	if err == nil && account.Player.ID == 0 && d.policy() == config.SignUpClosed {
		err = errSignUpClosed
	}
	return account, err
}

func (d Desk) policy() string { return d.server.galaxy.Config().Serve.SignUp }

// SignUp makes an account, or sets the password of the one that a code is for. The code may be empty.
func (d Desk) SignUp(name, password, code string) (galaxy.Caller, error) {
	var err error
	var account accounts.Account
	switch {
	case code != "":
		account, err = d.CheckCode(code)
	case d.policy() == config.SignUpClosed:
		err = errSignUpClosed
	case d.policy() == config.SignUpInvitation:
		err = errNotInvited
	}
	if err == nil {
		err = d.book.CheckNew(account, name, password)
	}
	if err == nil && code == "" {
		err = d.countSignUp()
	}
	if err != nil {
		return galaxy.Caller{}, err
	}
	var hash accounts.Hash
	if err := d.guard.hashInTurn(d.ctx, func() { hash = accounts.HashPassword(password) }); err != nil {
		return galaxy.Caller{}, err
	}
	if account, err = d.book.Create(name, hash, code); err != nil {
		return galaxy.Caller{}, err
	}
	return d.admit(account), nil
}

func (d Desk) countSignUp() error {
	if err := d.guard.signUpsByAddress.take(d.home); err != nil {
		return err
	}
	err := d.guard.signUps.take(struct{}{})
	if err != nil {
		d.guard.signUpsByAddress.giveBack(d.home)
	}
	return err
}

const errNoSecret = game.Refusal("This game takes calls only from its guest boards, and yours sent no secret that it knows.")

// claim is one reading of what a guest BBS sent.
type claim struct{ secret, name string }

// shownName is empty if the name holds the secret, which every caller and the log would then see.
func (c claim) shownName() string {
	if accounts.Reveals(c.name, c.secret) {
		return ""
	}
	return c.name
}

// guestCaller returns the pass of the first claim whose secret is a guest's.
func (d Desk) guestCaller(claims []claim) (accounts.Pass, error) {
	// Only checked, not taken: a guest sends many honest callers at once.
	if err := d.guard.wrongByAddress.check(d.home); err != nil {
		return accounts.Pass{}, err
	}
	for _, c := range claims {
		tag, err := d.book.GuestWithSecret(c.secret)
		if err != nil {
			return accounts.Pass{}, err
		}
		if tag != "" {
			caller, err := d.book.GuestCaller(tag, c.shownName())
			return accounts.Pass{Caller: caller, Secret: c.secret}, err
		}
	}
	if err := d.guard.wrongByAddress.take(d.home); err != nil {
		return accounts.Pass{}, err
	}
	d.server.log.Warn("wrong secret", "from", d.from.String()) // either field may be a real password
	return accounts.Pass{}, errNoSecret
}
