package accounts

import (
	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/identity"
	"galacticdynasty/gd/game"
)

// Why a pass is good no longer. ErrSignedOut is the other reason.
const (
	ErrBanned           = game.Refusal("The sysop has barred you from this game.")
	ErrGuestRemoved     = game.Refusal("The sysop here has cancelled your BBS's secret. Please tell your own sysop.")
	ErrBrowserSignedOut = game.Refusal("This browser has been signed out. Please call again, and sign in.")
)

// Pass is a caller who has been let in, and what let them in.
type Pass struct {
	Caller identity.Caller
	Secret string // of their guest BBS, if any
	Cookie string // their browser's token, if any
}

// Lapsed returns, for each of some passes, why it is good no longer, or nil.
func (b Book) Lapsed(passes []Pass) ([]error, error) {
	return data.Read(b.Store, func(db *data.Tx) ([]error, error) {
		reasons := make([]error, len(passes))
		for i, p := range passes {
			access, found, err := db.AccessOf(p.Caller.PlayerID, digestIfAny(p.Secret), digestIfAny(p.Cookie))
			switch {
			case err != nil:
				return nil, err
			case !found: // a restore has taken the player, and the door says so
			case access.Banned:
				reasons[i] = ErrBanned
			case access.Passwords != p.Caller.Passwords:
				reasons[i] = ErrSignedOut
			case p.Secret != "" && !access.GuestKnown:
				reasons[i] = ErrGuestRemoved
			case p.Cookie != "" && !access.BrowserKnown:
				reasons[i] = ErrBrowserSignedOut
			}
		}
		return reasons, nil
	})
}

func digestIfAny(word string) string {
	if word == "" {
		return ""
	}
	return digest(word)
}
