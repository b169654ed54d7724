package game

// HoldKind is a reason why nobody may play for a while.
type HoldKind string

// The reasons.
const (
	HoldPause   HoldKind = "pause"
	HoldGap     HoldKind = "gap"     // before the season's first day
	HoldVerdict HoldKind = "verdict" // after its last
)

// Hold says why callers can look and write, but not play. The zero value lets them play.
type Hold struct {
	Kind  HoldKind
	Until Day // the day that play resumes, if it is known
}

// Holds reports whether play is stopped.
func (h Hold) Holds() bool { return h.Kind != "" }

// Headline says what has stopped play, in a few words with no full stop.
func (h Hold) Headline() string {
	switch {
	case h.Kind == HoldGap:
		return "The season opens on " + h.Until.Spoken()
	case h.Kind == HoldVerdict:
		return "The season has closed, and the verdict is awaited"
	case h.Until != 0:
		return "The league is paused until " + h.Until.Spoken()
	}
	return "The league is paused"
}

// Forbids returns the Refusal that an action meets, or nil.
func (h Hold) Forbids(a Action) error {
	switch a.(type) {
	case Write, Broadcast, Mute, ReadLetter:
		return nil
	}
	if !h.Holds() {
		return nil
	}
	return Refusal(h.Headline() + ". You can look around and write.")
}
