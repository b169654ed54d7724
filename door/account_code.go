package door

import (
	"fmt"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/galaxy/accounts"
)

// accountCodeItems is the way from Options to an account, on a board that takes callers by themselves.
func (v *visit) accountCodeItems() []widget.Item {
	if !v.Config.Serve.HasAccounts() || v.Guest {
		return nil
	}
	detail, use := "Play this empire without the BBS", "You then choose a password, and play this same empire."
	if v.Caller.PlayerID != 0 {
		detail, use = "Set a new password", "You then choose a new password, and your SSH keys and browsers are forgotten."
	}
	return []widget.Item{{Key: 'C', Label: "Code", Detail: detail, Do: func() ansi.Step {
		code, err := v.session.AccountCode()
		if err != nil {
			return showRefusal(v.callerError(err))
		}
		return ansi.Open(widget.Message("Your code", ansi.Strong(code), "",
			fmt.Sprintf("%s. Press %s and type the code. %s", v.wayToLobby(), ansi.Strong("C"), use), "",
			fmt.Sprintf("It works once, within %.0f minutes.", accounts.DoorsCodeLife.Minutes()),
			ansi.Warn("Whoever has it can take your empire.")))
	}}}
}

func (v *visit) wayToLobby() string {
	settings := v.Config.Serve
	bySSH := fmt.Sprintf("by SSH, as the user %s on port %s", ansi.Strong("new"), ansi.Strong(settings.SSHPort()))
	switch {
	case settings.SSH == "":
		return "Open this board's game in a browser, signed out"
	case settings.Web == "":
		return "Call this board " + bySSH
	}
	return "Open this board's game in a browser, signed out, or call " + bySSH
}
