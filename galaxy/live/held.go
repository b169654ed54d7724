package live

import (
	"log/slog"

	"galacticdynasty/gd/galaxy/engine"
)

// What is held for one board that is away. Older packets are dropped: their
// senders repeat every event until it is acknowledged.
const (
	heldPackets = 5000
	heldBytes   = 32 << 20
)

func trimHeld(t *engine.Tx) error {
	nodes, err := t.DB.QueuedNodes()
	if err != nil {
		return err
	}
	for _, node := range nodes {
		dropped, err := t.DB.TrimQueue(node, heldPackets, heldBytes)
		if err != nil {
			return err
		}
		if dropped > 0 {
			t.Warn("too much is held for a board; the oldest packets were dropped, and their events will be sent again",
				slog.Int("node", node), slog.Int64("packets", dropped))
		}
	}
	return nil
}
