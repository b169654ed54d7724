package art

import "strconv"

const (
	portraitPrefix = "portrait-"
	crestPrefix    = "crest"
)

// Faces lists who has a portrait: the councillors, and then the rival rulers.
var Faces = []string{
	"chancellor", "marshal", "treasurer", "spymaster", "scholar", "tribune", "heir", "envoy",
	"rival1", "rival2", "rival3", "rival4", "rival5", "rival6", "rival7", "rival8",
}

// Portrait names the picture of one of the Faces.
func Portrait(face string) Name { return Name(portraitPrefix + face) }

// Crests is how many crests there are. They are numbered from 1.
const Crests = 12

// Houses store a crest by its number, so the order is fixed.
var crestNames = [Crests]string{
	"the Comet", "the Sun", "the Tower", "the Phoenix", "the Crescent", "the Sword",
	"the Wolf", "the Oak", "the Eye", "the Bolt", "the Anchor", "the Kraken",
}

// Crest names the picture of a crest. A number that has none, as another board may send, gets the first.
func Crest(n int) Name { return Name(crestPrefix + strconv.Itoa(knownCrest(n))) }

// CrestName is what heralds call a crest, such as "the Comet".
func CrestName(n int) string { return crestNames[knownCrest(n)-1] }

func knownCrest(n int) int {
	if n < 1 || n > Crests {
		return 1
	}
	return n
}

func portraits() (names []Name) {
	for _, face := range Faces {
		names = append(names, Portrait(face))
	}
	return names
}

func crests() (names []Name) {
	for n := range Crests {
		names = append(names, Crest(n+1))
	}
	return names
}
