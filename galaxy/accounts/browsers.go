package accounts

import (
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/identity"
)

const (
	// BrowserLife is how long a browser stays signed in.
	BrowserLife = 30 * 24 * time.Hour
	// maxBrowsers is how many may be signed in to an account.
	maxBrowsers = 10
)

// AddBrowser lets a browser's random token sign in to a caller's account, until the password changes.
func (b Book) AddBrowser(c identity.Caller, token string) error {
	return b.Store.Update(func(db *data.Tx) error {
		if err := stillSignedIn(db, c); err != nil {
			return err
		}
		return db.AddBrowser(c.PlayerID, digest(token), b.Now().Add(BrowserLife), maxBrowsers)
	})
}

// WithBrowser returns the account that a token signs in to. Its Name is empty if there is none.
func (b Book) WithBrowser(token string) (Account, error) {
	return data.Read(b.Store, func(db *data.Tx) (Account, error) { return db.AccountWithBrowser(digest(token), b.Now()) })
}

// ForgetBrowser signs a token out. A stranger's costs no write.
func (b Book) ForgetBrowser(token string) error {
	if account, err := b.WithBrowser(token); err != nil || account.Name == "" {
		return err
	}
	return b.Store.Update(func(db *data.Tx) error { return db.DeleteBrowser(digest(token)) })
}
