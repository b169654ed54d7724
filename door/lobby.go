package door

import (
	"context"
	"errors"
	"time"

	"github.com/gdamore/tcell/v2"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/door/art"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/galaxy/accounts"
	"galacticdynasty/gd/game"
)

// lobbyTime is how long a caller may take to sign in.
const lobbyTime = 5 * time.Minute

// Desk checks what one caller types in the lobby. What it turns down is a game.Refusal.
type Desk interface {
	SignIn(name, password string) (galaxy.Caller, error)
	// SignUp is accounts.Book.Create, and CheckCode its OfCode.
	SignUp(name, password, code string) (galaxy.Caller, error)
	CheckCode(code string) (accounts.Account, error)
}

// Lobby comes before the title, for a caller whom nobody has vouched for.
type Lobby struct {
	Desk Desk
	Name string // to suggest for signing in
	// Key is the fingerprint of an SSH key that the caller has proved, and is asked whether to keep.
	Key string
}

var errLeftLobby = errors.New("the caller did not sign in")

// lobby is the screen that holds the lobby's panels.
type lobby struct {
	visit  *visit
	panels *ansi.Stack
	ends   time.Time
	plain  bool
	chosen time.Time // when the last key was a letter that chose from a menu
}

// signIn sets the visit's Caller.
func (v *visit) signIn(ctx context.Context, term ansi.Terminal) error {
	l := &lobby{visit: v, panels: ansi.NewStack(backdrop{v.picture(art.Title)}), ends: v.clock.now().Add(lobbyTime)}
	l.panels.Go(ansi.Open(l.menu()))
	if err := ansi.Run(ctx, term, l, time.Second); err != nil {
		return err
	}
	if v.Caller.PlayerID == 0 {
		return errLeftLobby
	}
	v.clock.keyPressed()
	return nil
}

func (l *lobby) Update(ev ansi.Event) ansi.Step {
	switch {
	case l.visit.clock.now().After(l.ends):
		if l.visit.Caller.PlayerID == 0 {
			l.visit.ending = "You took too long to sign in."
		}
		return ansi.Close()
	case ev.Refresh:
		return ansi.Idle()
	}
	now, chosen, top := l.visit.clock.now(), l.chosen, l.panels.Top()
	l.chosen = time.Time{}
	if l.plain && ev.Key == tcell.KeyEnter && now.Sub(chosen) < doubleEnter {
		return ansi.Idle() // it came with the letter, and would put each answer in the wrong field
	}
	if l.panels.Update(ev); l.panels.Depth() < 2 {
		return ansi.Close()
	}
	if ev.Letter() > ' ' && l.panels.Top() != top {
		l.chosen = now
	}
	return ansi.Stay()
}

func (l *lobby) Draw(c *ansi.Canvas) {
	l.plain = c.Plain()
	l.panels.Draw(c)
}

// backdrop is the top of the title's picture.
type backdrop struct{ art *ansi.Art }

func (backdrop) Update(ansi.Event) ansi.Step { return ansi.Stay() }

func (b backdrop) Draw(c *ansi.Canvas) {
	b.art.Draw(c, 0, titleRows)
	c.SetFold(titleRows / 2)
	c.Clear(ansi.Rect{Y: titleRows / 2, W: ansi.Columns, H: ansi.Rows})
}

func (l *lobby) menu() ansi.Screen {
	settings := l.visit.Config
	signUp := widget.Item{Key: 'N', Label: "New account", Detail: "It takes only a name and a password",
		Do: opens(func() ansi.Screen { return l.signUpForm("", accounts.Account{}, "", nil) })}
	switch settings.Serve.SignUp {
	case config.SignUpInvitation:
		signUp.Detail, signUp.Do = "With an invitation from the sysop", opens(l.codeForm)
	case config.SignUpClosed:
		signUp.Detail, signUp.Off = "Closed", "The sysop has closed signing up."
	}
	return &widget.Menu{
		Panel: widget.Panel{Title: "Galactic Dynasty"},
		Intro: []string{"You have reached " + ansi.Strong(settings.BBS.Name) + "."},
		Items: []widget.Item{
			{Key: 'S', Label: "Sign in", Detail: "Return to your empire",
				Do: opens(func() ansi.Screen { return l.signInForm(l.visit.Lobby.Name, nil) })},
			signUp,
			{Key: 'C', Label: "Code", Detail: "From the door on the BBS, or the sysop", Do: opens(l.codeForm)},
			{Key: 'Q', Label: "Quit", Do: ansi.Quit},
		},
	}
}

func passwordField(label string) *widget.Field {
	return &widget.Field{Label: label, Length: accounts.MaxPassword, Secret: true}
}

// introOrProblem begins a form. One that was refused starts afresh, so that no hidden text is left in it.
func (l *lobby) introOrProblem(intro string, problem error) []string {
	if problem != nil {
		return []string{ansi.Bad(widget.Sentence(l.visit.callerError(problem)))}
	}
	return []string{intro}
}

func (l *lobby) signInForm(suggested string, problem error) ansi.Screen {
	name := &widget.Field{Label: "Name", Length: accounts.MaxName, Default: suggested}
	password := passwordField("Password")
	return &widget.Form{
		Panel: widget.Panel{Title: "Sign in"}, Fields: []*widget.Field{name, password},
		Intro: l.introOrProblem("If you have lost your password, ask the sysop for a code.", problem),
		Submit: func() (ansi.Step, error) {
			if password.Text() == "" {
				return ansi.Close(), nil
			}
			caller, err := l.visit.Lobby.Desk.SignIn(name.Text(), password.Text())
			if err != nil {
				return ansi.Swap(l.signInForm(name.Text(), err)), nil
			}
			return l.admit(caller), nil
		},
	}
}

func (l *lobby) codeForm() ansi.Screen {
	code := &widget.Field{Label: "Code", Length: 24}
	return &widget.Form{
		Panel: widget.Panel{Title: "Use a code"}, Fields: []*widget.Field{code},
		Intro: []string{"Type the code that the sysop gave you, or the one from Options in the door on the BBS."},
		Submit: func() (ansi.Step, error) {
			if code.Text() == "" {
				return ansi.Close(), nil
			}
			account, err := l.visit.Lobby.Desk.CheckCode(code.Text())
			if err != nil {
				return ansi.Stay(), l.visit.callerError(err)
			}
			suggested := account.Player.Name()
			if accounts.CheckName(suggested) != nil {
				suggested = ""
			}
			return ansi.Swap(l.signUpForm(code.Text(), account, suggested, nil)), nil
		},
	}
}

// signUpForm makes an account, or sets the password of the one that a code is for.
func (l *lobby) signUpForm(code string, account accounts.Account, suggested string, problem error) ansi.Screen {
	name := &widget.Field{Label: "Name", Length: accounts.MaxName, Default: suggested}
	password, again := passwordField("Password"), passwordField("Once more")
	title, fields := "New account", []*widget.Field{name, password, again}
	intro := "Choose a name, and a password of at least " + figure(accounts.MinPassword) + " characters."
	switch {
	case account.Name != "":
		title, fields, name.Default = "New password", fields[1:], account.Name
		intro = "Choose a new password for " + ansi.Strong(account.Name) + "."
	case account.Player.ID != 0:
		intro += " They will lead to the empire of " + ansi.Strong(account.Player.Name()) + "."
	}
	return &widget.Form{
		Panel: widget.Panel{Title: title}, Fields: fields, Intro: l.introOrProblem(intro, problem),
		Submit: func() (ansi.Step, error) {
			retry := func(err error) ansi.Step { return ansi.Swap(l.signUpForm(code, account, name.Text(), err)) }
			switch {
			case password.Text() != again.Text():
				return retry(game.Refusal("The two passwords differ.")), nil
			case password.Text() == "":
				return ansi.Close(), nil
			}
			caller, err := l.visit.Lobby.Desk.SignUp(name.Text(), password.Text(), code)
			if err != nil {
				return retry(err), nil
			}
			return l.admit(caller), nil
		},
	}
}

// admit leaves the lobby, after offering to keep the caller's key.
func (l *lobby) admit(caller galaxy.Caller) ansi.Step {
	v := l.visit
	if v.Caller = caller; v.Lobby.Key == "" {
		return ansi.Quit()
	}
	return ansi.Home().Then(widget.Confirm("Remember this key?",
		"Your SSH key can sign you in from now on, with no password: "+ansi.Accent(v.Lobby.Key),
		func() ansi.Step {
			if err := v.callerError(v.Galaxy.Accounts().AddKey(caller, v.Lobby.Key)); err != nil {
				return ansi.Swap(refusalPanel(err))
			}
			return ansi.Quit()
		}))
}
