package data

import "time"

// FeedEvent is something that a sysop may publish. Its JSON is a promised shape: add to it, but change nothing.
type FeedEvent struct {
	ID   string    `json:"id"`
	Kind string    `json:"kind"`
	Time time.Time `json:"time"`
	Text string    `json:"text"`
	FeedDetails
}

// FeedDetails are the keys that only some events have. docs/publishing.md says which.
type FeedDetails struct {
	Season int64 `json:"season,omitempty"`
	// An event is either the league's, with one id on every board, or that of the board named.
	League bool   `json:"league,omitempty"`
	BBS    string `json:"bbs,omitempty"`

	Actor  FeedParty `json:"actor,omitzero"`
	Target FeedParty `json:"target,omitzero"`

	Attacker FeedParty `json:"attacker,omitzero"`
	Defender FeedParty `json:"defender,omitzero"`
	Winner   string    `json:"winner,omitempty"` // "attacker" or "defender"
	Planets  int64     `json:"planets,omitempty"`

	Night   int64        `json:"night,omitempty"`
	Battles []FeedBattle `json:"battles,omitzero"`
	Sides   []FeedSide   `json:"sides,omitzero"`

	Champion FeedParty `json:"champion,omitzero"`
	Score    *int64    `json:"score,omitempty"`
	Crowns   *int64    `json:"crowns,omitempty"`

	Cause  string `json:"cause,omitempty"`
	Node   int    `json:"node,omitempty"`
	Report int64  `json:"report,omitempty"`
}

// FeedParty is an empire, or a whole board if it names none.
type FeedParty struct {
	Empire   string `json:"empire,omitempty"`
	BBS      string `json:"bbs"`
	Node     int    `json:"node"` // 0 outside a league
	Computer bool   `json:"computer,omitempty"`
}

// FeedBattle is one system's night on the Frontier.
type FeedBattle struct {
	System  string `json:"system"`
	Outcome string `json:"outcome"`
	Winner  string `json:"winner,omitempty"` // none where the natives won
	Holder  string `json:"holder,omitempty"` // before the battle
}

// FeedSide is a side's standing after a night.
type FeedSide struct {
	Name         string `json:"name"`
	Crowns       int64  `json:"crowns"`
	Systems      int    `json:"systems"`
	Disqualified bool   `json:"disqualified,omitempty"`
}
