package ibbs

// Outgoing is a packet that has not been sent yet.
type Outgoing struct {
	ID    int64 // positive, and rising in the order of queueing
	Dest  int
	Bytes []byte // the whole packet, envelope included

	// Outbox and Name say where a staged packet is to appear. Both are empty
	// while it is only queued.
	Outbox, Name string
}

// Store is the door's durable record of what it has to send. A packet is
// queued, then staged, then sent. Each method that writes is one transaction,
// on disk before it returns.
type Store interface {
	// Unsent returns up to limit packets, queued or staged, whose ID is above
	// after, lowest first.
	Unsent(after int64, limit int) ([]Outgoing, error)
	// Staged returns every staged packet, lowest ID first.
	Staged() ([]Outgoing, error)
	// Counter returns the counter last given to Stage, or the zero value.
	Counter() (Counter, error)
	// Stage records the counter, and each packet's Outbox and Name. A packet whose Outbox and
	// Name are empty goes back to being only queued.
	Stage(packets []Outgoing, c Counter) error
	// Sent forgets the packets.
	Sent(ids []int64) error
}
