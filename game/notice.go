package game

// NoticeKind says what a notice is about. The values are stored.
type NoticeKind string

// The kinds of notice.
const (
	Mail   NoticeKind = "mail"   // from another empire, who can be answered
	Event  NoticeKind = "event"  // chance, famine, desertion
	Alert  NoticeKind = "alert"  // something the ruler should stop for
	Report NoticeKind = "report" // a fleet, a battle or a spy
)

// Tone is whether a notice is good or bad for its reader.
type Tone int

// The tones.
const (
	Bad     Tone = -1
	Neutral Tone = 0
	Good    Tone = 1
)

// Notice tells one empire on this board of something. Screens call it a dispatch. It is stored as JSON.
type Notice struct {
	To   int64      `json:"-"`
	Kind NoticeKind `json:"kind"`
	Tone Tone       `json:"tone,omitempty"`
	From Ref        `json:"from,omitzero"` // the other empire concerned
	// Text is a whole letter, or else a summary of one line.
	Text   string  `json:"text"`
	Detail string  `json:"detail,omitempty"` // more, for whoever opens it
	Battle *Battle `json:"battle,omitempty"`
	Ruling *Ruling `json:"ruling,omitempty"`
	Intel  *Intel  `json:"intel,omitempty"`
}
