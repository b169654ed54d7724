package sealed

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestAValueOfManyEmptyEntriesIsNeitherPackedNorUnpacked(t *testing.T) {
	lists := slices.Repeat([][]*Dealing{make([]*Dealing, MaxItems)}, maxEntries/MaxItems+1)
	_, packErr := Pack(lists)
	var got [][]Dealing
	for _, err := range []error{packErr, Unpack(deflate(must(Marshal(lists))), &got)} {
		if !strings.Contains(fmt.Sprint(err), "entries in all") || got != nil {
			t.Errorf("got %d lists and %v", len(got), err)
		}
	}
	// Bytes that look like long lists are not counted.
	var text []byte
	if err := Unpack(must(Pack(slices.Repeat([]byte{0x99, 0xff, 0xff}, 1000))), &text); err != nil || len(text) != 3000 {
		t.Errorf("got %d bytes and %v", len(text), err)
	}
}

func FuzzJournal(f *testing.F) {
	asked := Event{ID: ID{Epoch: 3, Seq: 1}, Question: true, Body: []byte("fleet"), Stamp: []byte("stamp")}
	journal := []Dealing{{Event: asked}, {Event: asked, Answer: Event{ID: ID{Epoch: 5, Seq: 1}, Answers: asked.ID}}}
	f.Add(must(Marshal(Replay{Dealings: journal, Tally: 7})))
	f.Add(must(Marshal(RecallOf(journal[:1]))))
	f.Add(must(Marshal(Recall{Marks: []byte("odd")})))
	f.Fuzz(func(t *testing.T, body []byte) {
		var recall Recall
		if Unmarshal(body, &recall) == nil {
			if lacks, hasMore := recall.Compare(journal); len(recall.Marks) < markSize && (len(lacks) != len(journal) || hasMore) {
				t.Errorf("an empty recall lacks %d, and has more: %v", len(lacks), hasMore)
			}
		}
		var replay Replay
		if Unmarshal(body, &replay) != nil {
			return
		}
		sound := slices.DeleteFunc(replay.Dealings, func(d Dealing) bool { return !d.Sound() })
		if lacks, hasMore := RecallOf(sound).Compare(sound); len(lacks) > 0 || hasMore {
			t.Errorf("a journal differs from itself: %+v", sound)
		}
		for _, part := range ReplaysOf(sound, 0) {
			if size := len(must(Marshal(part))); size > MaxBody {
				t.Errorf("what was accepted cannot be replayed: %d bytes", size)
			}
		}
	})
}
