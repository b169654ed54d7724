package web

import (
	"crypto/rand"
	"net/http"
	"strings"

	"galacticdynasty/gd/door/serve"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/galaxy/accounts"
)

// recognise returns the pass that a request's cookie gives. A stranger's has no caller, and a new cookie: signing in
// happens on the WebSocket, where no cookie can be set. The token is never one that came with the request, so nobody
// can plant theirs in another's browser and wait.
func (s *site) recognise(w http.ResponseWriter, r *http.Request) (accounts.Pass, error) {
	if s.Player.Alias != "" {
		return accounts.Pass{Caller: s.Player}, nil
	}
	if cookie, err := r.Cookie(s.cookie); err == nil {
		account, err := s.Galaxy.Accounts().WithBrowser(cookie.Value)
		if err != nil || account.Name != "" {
			return accounts.Pass{Caller: accounts.Caller(account), Cookie: cookie.Value}, err
		}
	}
	token := rand.Text()
	s.setCookie(w, r, token, int(accounts.BrowserLife.Seconds()))
	return accounts.Pass{Cookie: token}, nil
}

// setCookie gives no path, so the cookie belongs to whatever folder a proxy has put the game in.
func (s *site) setCookie(w http.ResponseWriter, r *http.Request, token string, seconds int) {
	http.SetCookie(w, &http.Cookie{Name: s.cookie, Value: token, MaxAge: seconds, HttpOnly: true,
		SameSite: http.SameSiteStrictMode, Secure: strings.HasPrefix(r.Header.Get("Origin"), "https:")})
}

func (s *site) signOut(w http.ResponseWriter, r *http.Request) {
	if cookie, err := r.Cookie(s.cookie); err == nil {
		if err := s.Galaxy.Accounts().ForgetBrowser(cookie.Value); err != nil {
			s.fail(w, err)
			return
		}
	}
	s.setCookie(w, r, "", -1)
	w.WriteHeader(http.StatusNoContent)
}

// rememberingDesk ties a browser's token to whoever signs in.
type rememberingDesk struct {
	serve.Desk
	site     *site
	token    string
	signedIn func()
}

func (d rememberingDesk) SignIn(name, password string) (galaxy.Caller, error) {
	return d.remember(d.Desk.SignIn(name, password))
}

func (d rememberingDesk) SignUp(name, password, code string) (galaxy.Caller, error) {
	return d.remember(d.Desk.SignUp(name, password, code))
}

func (d rememberingDesk) remember(caller galaxy.Caller, err error) (galaxy.Caller, error) {
	if err == nil {
		err = d.site.Galaxy.Accounts().AddBrowser(caller, d.token)
	}
	if err != nil {
		return galaxy.Caller{}, err
	}
	d.signedIn()
	return caller, nil
}
