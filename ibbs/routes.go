package ibbs

import (
	"errors"
	"fmt"
	"slices"
)

// ErrNoRoute means that no outbox leads to a node.
var ErrNoRoute = errors.New("no route")

// Link says how to reach one node: by its own Outbox, else by the route of the
// node Via, else by the default outbox.
type Link struct {
	Node   int
	Outbox string
	Via    int
}

// Routes maps nodes to outboxes.
type Routes struct {
	Default string // for every node without an outbox or a via; may be empty
	Links   []Link
}

// Outbox returns the folder that takes packets for node. Its error wraps
// ErrNoRoute and says why.
func (r Routes) Outbox(node int) (string, error) {
	if node < 1 || node > MaxNode {
		return "", fmt.Errorf("%w to node %d: nodes run from 1 to %d", ErrNoRoute, node, MaxNode)
	}
	at := node
	for range len(r.Links) + 1 {
		i := slices.IndexFunc(r.Links, func(l Link) bool { return l.Node == at })
		switch {
		case i < 0 && at != node:
			return "", fmt.Errorf("%w to node %d: it goes via node %d, which has no link", ErrNoRoute, node, at)
		case i >= 0 && r.Links[i].Outbox != "":
			return r.Links[i].Outbox, nil
		case i >= 0 && r.Links[i].Via != 0:
			at = r.Links[i].Via
		case r.Default != "":
			return r.Default, nil
		default:
			return "", fmt.Errorf("%w to node %d: give it an outbox or a via, or set a default outbox", ErrNoRoute, node)
		}
	}
	return "", fmt.Errorf("%w to node %d: the via settings loop through node %d", ErrNoRoute, node, at)
}
