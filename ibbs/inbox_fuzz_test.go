package ibbs_test

import (
	"bytes"
	"testing"

	"galacticdynasty/gd/ibbs"
)

func FuzzClassify(f *testing.F) {
	inbox := ibbs.Inbox{Ext: "GAL", League: 21, Format: ibbs.Format{Version: "00009", MaxData: 8}}
	const header = "00009\x00\x00\x00\x15\x00\x00\x00\x02"
	for _, seed := range []string{"", "000", header, header + "\x00\x00\x00\x04data", header + "\xff\xff\xff\xffdata"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, packet []byte) {
		switch file := inbox.Classify("00000001.GAL", packet); {
		case file.Status != ibbs.Whole && file.Reason == "":
			t.Errorf("status %v has no reason", file.Status)
		case file.Status == ibbs.Whole && (file.Header.League != 21 || len(file.Data) > 8 || !bytes.HasSuffix(packet, file.Data)):
			t.Errorf("accepted %+v", file)
		}
	})
}
