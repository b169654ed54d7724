package wire

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/ibbs/sealed"
)

func largeResults(empires int) data.Results {
	dice := rand.New(rand.NewPCG(1, 2))
	r := data.Results{SeasonKey: data.SeasonKey{League: 7, Season: 3}, Ended: time.Unix(1e9, 0), Rules: "dynasty"}
	for i := range empires {
		node := dice.IntN(50) + 1
		r.Empires = append(r.Empires, data.FinalEmpire{Rank: i + 1, Name: fmt.Sprintf("%x", dice.Uint64()),
			BBS: fmt.Sprint("The board numbered ", node), Node: node, ID: dice.Int64N(1e6), Score: dice.Int64N(1e9)})
	}
	return r
}

func TestTheLargestResultsFitInAnEventAndTheirDigestHolds(t *testing.T) {
	r := largeResults(10_000)
	packed, err := PackResults(r)
	if err != nil || len(packed) > sealed.MaxBody {
		t.Fatalf("%d bytes, %v", len(packed), err)
	}
	back, err := UnpackResults(7, packed)
	if err != nil || !reflect.DeepEqual(back, r) {
		t.Fatalf("they came back changed: %v", err)
	}
	var terms Terms
	if err := terms.List(r); err != nil || !terms.Results[0].Vouches(back) {
		t.Fatalf("the list does not vouch for them: %v", err)
	}
	back.Empires[9000].Score++
	if terms.Results[0].Vouches(back) {
		t.Error("the list vouches for a changed score")
	}
	if _, err := UnpackResults(7, packed[:len(packed)/2]); err == nil {
		t.Error("half of them were read")
	}
}

func TestALongAnnouncementFitsInTheHeadlinesOfVersionOne(t *testing.T) {
	for _, words := range []string{"Short.", strings.Repeat("wörd ", 99) + "end", strings.Repeat("é", 500)} {
		a, whole := Announcement{Text: words}, ""
		for _, part := range a.Headlines() {
			if utf8.RuneCountInString(part.Text) > 120 {
				t.Errorf("too long: %q", part.Text)
			}
			_, rest, numbered := strings.Cut(part.Text, ") ")
			if !numbered {
				rest = part.Text
			}
			whole += rest
		}
		if whole != a.News().Text {
			t.Errorf("the parts make %q", whole)
		}
	}
}
