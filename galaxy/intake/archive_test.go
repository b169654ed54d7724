package intake_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"slices"
	"testing"

	"galacticdynasty/gd/galaxy"
	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/ibbs/gal"
)

func zipOf(s *Site, name string, contents ...[]byte) []byte {
	var out bytes.Buffer
	z := zip.NewWriter(&out)
	for _, content := range contents {
		Got(Got(z.Create(name)).Write(content))
	}
	s.Must(z.Close())
	return out.Bytes()
}

func TestZippedPacketsAreReadOnce(t *testing.T) {
	t.Parallel()
	s := LeagueSite(t, gal.V10, 2)
	for i, name := range []string{"00010101.GAL", "../out/x.gal"} {
		vega, rigel := ScoreFrom(s, 1, fmt.Sprint("Vega", i), 5), ScoreFrom(s, 1, fmt.Sprint("Rigel", i), 6)
		archive := zipOf(s, name, Got(vega.Encode()), Got(rigel.Encode()))
		s.ArriveAs("00010101.GAL", archive)
		s.MaintWant(galaxy.Summary{Applied: 2})
		s.ArriveAs("00010101.GAL", archive)
		s.MaintWant(galaxy.Summary{Duplicates: 2})
		Equal(t, "files left", len(s.FilesIn("in"))+len(s.FilesIn("out")), 0)
	}
}

func TestAnArchiveThatIsNotReadStaysAndIsNamed(t *testing.T) {
	t.Parallel()
	s := LeagueSite(t, gal.V10, 2)
	score := ScoreFrom(s, 1, "Vega", 5)
	ours, theirs := Got(score.Encode()), Got(With(score, func(p *gal.Packet) { p.League = 22 }).Encode())
	archives := map[string][]byte{
		"not a whole packet of this league": zipOf(s, "A.GAL", ours, theirs),
		"damaged or still arriving":         zipOf(s, "A.GAL", ours)[:60],
		"over 1000 files":                   zipOf(s, "A.GAL", make([][]byte, 1001)...),
		"over the limit of 16 MiB":          zipOf(s, "A.GAL", make([]byte, 16<<20+1)),
		"is empty":                          zipOf(s, "A.GAL"),
		"RAR format":                        []byte("Rar!\x1a\x07\x00 and so on"),
	}
	for reason, archive := range archives {
		s.ArriveAs(fmt.Sprintf("%x.GAL", reason), archive)
	}
	before := s.FilesIn("in")
	s.MaintWant(galaxy.Summary{Ignored: len(archives)})
	Equal(t, "inbox untouched", slices.Equal(s.FilesIn("in"), before), true)
	for reason := range archives {
		Mentions(t, "log", s.Logged.String(), reason)
	}
}
