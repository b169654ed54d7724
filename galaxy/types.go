package galaxy

import (
	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/audit"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/heralds"
	"galacticdynasty/gd/galaxy/intake"
	"galacticdynasty/gd/galaxy/live"
	"galacticdynasty/gd/galaxy/moderation"
	"galacticdynasty/gd/galaxy/sealedleague"
	"galacticdynasty/gd/galaxy/tidings"
)

// What the database holds, under the names that callers of this package use.
type (
	StoredNotice = data.StoredNotice
	StoredNews   = data.StoredNews
	Honour       = data.Honour
	Results      = data.Results
	FinalEmpire  = data.FinalEmpire
	Sanction     = data.Sanction
	Announcement = data.Announcement
	Presence     = data.Presence
	FirstDays    = data.FirstDays
	Prefs        = data.Prefs
	TurnScore    = data.TurnScore
	DayScore     = data.DayScore
	Aside        = data.Aside
	Disclosure   = data.Disclosure
)

// The types of the packages beneath, so that the door and the commands import only this one.
type (
	Options     = engine.Options
	Seat        = engine.Seat
	Turns       = engine.Turns
	RosterEntry = engine.RosterEntry
	Order       = engine.Order
	Row         = engine.Row
	ListedHouse = heralds.Listed
	Tidings     = tidings.Tidings
	SeasonEnd   = tidings.SeasonEnd
	Summary     = intake.Summary
	Progress    = intake.Progress
	Founding    = sealedleague.Founding
	Invite      = sealedleague.Invite
	Invitation  = sealedleague.Invitation
	Invited     = sealedleague.Invited
	Case        = sealedleague.Case
	Ruled       = sealedleague.Ruled
	Bars        = sealedleague.Bars
	Docket      = sealedleague.Docket
	Membership  = sealedleague.Membership
	Succession  = sealedleague.Succession
	LinkHooks   = live.Hooks
	LinkStatus  = live.Status
)

// What a sysop stops abuse with. See Galaxy.Moderation.
type (
	Moderation  = moderation.Desk
	Report      = moderation.Report
	SysopLetter = data.SysopLetter
	Muted       = moderation.Muted
	Ban         = moderation.Ban
	Barred      = moderation.Barred
	Waiting     = moderation.Waiting
	Reportable  = moderation.Reportable
)

// AnyBoard, given as a node, looks for an empire on every board.
const AnyBoard = moderation.AnyBoard

// InvitationLife is how long an invitation is good for, unless it says otherwise.
const InvitationLife = sealedleague.InvitationLife

// LostAfter is how long a coordinator must have been silent before its deputy may take over.
const LostAfter = sealedleague.LostAfter

// What a league's audit is made of. See Galaxy.Audit.
type (
	Audit        = audit.Report
	AuditedBoard = audit.Board
	Excess       = audit.Excess
)
