package text

import (
	"strings"
	"testing"
)

func TestNamesThatLookAlike(t *testing.T) {
	for name, twins := range map[string]string{
		"Vega":        "VEGA/V3ga/Véga/Ve\u0301ga/V.E.G.A./V e g a/Vega!/Veg@/Vegα/VΣGA/Vеgа/Ｖｅｇａ/-=Vega=-/░Vega░",
		"Iron Realm":  "lron Realm/1r0n ReaIm/IronRealm/Iron_Realrn/|ron Realm/Irσn Rea£m/IΓΘN REALM",
		"Wolf Nebula": "VVolf Nebula/Wolƒ Neßµla",
	} {
		for twin := range strings.SplitSeq(twins, "/") {
			if !Alike(name, twin) || !Alike(twin, name) {
				t.Errorf("%q is not taken for %q", twin, name)
			}
		}
	}
}

func TestNamesThatDiffer(t *testing.T) {
	names := strings.Split("Vega/Vegas/Vega II/Vega III/New Vega/Mega/Lyra/Lyre/銀河/銀行/***/+++//", "/")
	for _, digit := range "0123456789" {
		names = append(names, "Realm "+string(digit), "Realm 1"+string(digit))
	}
	for i, a := range names {
		for _, b := range names[:i] {
			if Alike(a, b) {
				t.Errorf("%q is taken for %q", a, b)
			}
		}
	}
}
