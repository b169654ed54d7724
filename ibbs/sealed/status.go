package sealed

// Level says how much of the protocol a board speaks. Each includes those below it.
type Level int

const (
	// FirstLevel is release 1.0.0, which states no level.
	FirstLevel Level = 0
	// JournalLevel keeps a journal of its dealings, and replays it to a board that has forgotten them.
	JournalLevel Level = 1
	// ClosingLevel reports to the referee as each day closes.
	ClosingLevel Level = 1
	// OwnLevel is this program's.
	OwnLevel = JournalLevel
)

// Status is what a board says of itself in each packet for one other board.
type Status struct {
	Level Level `cbor:"1,keyasint"`
	// Settled says that the receiver has acknowledged all of the sender's events. Tally is then that of the sender's journal.
	Settled bool  `cbor:"2,keyasint,omitzero"`
	Tally   int64 `cbor:"3,keyasint,omitzero"`
}
