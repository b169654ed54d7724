package ibbs_test

import (
	"fmt"
	"log"
	"os"
	"slices"
	"time"

	"galacticdynasty/gd/ibbs"
)

// A chess door sends a move from node 1 to node 2. One folder stands for node
// 1's outbox, the mailer, and node 2's inbox.
func Example() {
	filebox, err := os.MkdirTemp("", "filebox")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(filebox)
	chess := ibbs.Format{Version: "CH001"}

	// Node 1 queues the packet along with the move, then flushes.
	packet, err := chess.Wrap(ibbs.Header{League: 7, Dest: 2}, []byte("e2e4"))
	if err != nil {
		log.Fatal(err)
	}
	store := &memoryStore{}
	store.queue(2, packet)
	publisher := ibbs.Publisher{Store: store, Routes: ibbs.Routes{Default: filebox}, Node: 1, Ext: "CHS"}
	report, err := publisher.Flush(time.Date(2030, 5, 1, 0, 16, 0, 0, time.UTC))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("sent:", report.Sent)

	// Node 2's maintenance.
	inbox := ibbs.Inbox{Dir: filebox, Ext: "CHS", League: 7, Format: chess}
	names, err := inbox.List()
	if err != nil {
		log.Fatal(err)
	}
	seen := map[ibbs.Digest]bool{}
	for _, name := range names {
		file, err := inbox.Read(name)
		if err != nil || file.Status != ibbs.Whole {
			continue
		}
		if !seen[file.Digest] {
			seen[file.Digest] = true
			fmt.Printf("%s: %s\n", name, file.Data)
		}
		if err := inbox.Remove(name); err != nil {
			log.Fatal(err)
		}
	}
	// Output:
	// sent: 1
	// 00100100.CHS: e2e4
}

// memoryStore stands for two tables of the door's database.
type memoryStore struct {
	lastID  int64
	packets []ibbs.Outgoing
	counter ibbs.Counter
}

func (s *memoryStore) queue(dest int, packet []byte) {
	s.lastID++
	s.packets = append(s.packets, ibbs.Outgoing{ID: s.lastID, Dest: dest, Bytes: packet})
}

func (s *memoryStore) Unsent(after int64, limit int) ([]ibbs.Outgoing, error) {
	found := slices.DeleteFunc(slices.Clone(s.packets), func(p ibbs.Outgoing) bool { return p.ID <= after })
	return found[:min(len(found), limit)], nil
}

func (s *memoryStore) Staged() ([]ibbs.Outgoing, error) {
	return slices.DeleteFunc(slices.Clone(s.packets), func(p ibbs.Outgoing) bool { return p.Name == "" }), nil
}

func (s *memoryStore) Counter() (ibbs.Counter, error) { return s.counter, nil }

func (s *memoryStore) Stage(packets []ibbs.Outgoing, c ibbs.Counter) error {
	s.counter = c
	for _, p := range packets {
		s.packets[slices.IndexFunc(s.packets, func(q ibbs.Outgoing) bool { return q.ID == p.ID })] = p
	}
	return nil
}

func (s *memoryStore) Sent(ids []int64) error {
	s.packets = slices.DeleteFunc(s.packets, func(p ibbs.Outgoing) bool { return slices.Contains(ids, p.ID) })
	return nil
}
