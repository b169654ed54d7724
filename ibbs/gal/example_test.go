package gal_test

import (
	"fmt"
	"log"

	"galacticdynasty/gd/ibbs/gal"
)

func Example() {
	packet, err := gal.Packet{
		Version: gal.V9, League: 21, From: 1, Dest: 2, GameID: 4242,
		Type:   gal.Invasion,
		Player: gal.FromUTF8("Vega Unión", gal.MaxName),
		Victim: "Orion League",
		Troops: gal.Amount(5_000_000_000),
	}.Encode()
	if err != nil {
		log.Fatal(err)
	}
	p, err := gal.Decode(packet)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%d bytes: %v by %s with %d troops\n", len(packet), p.Type, gal.ToUTF8(p.Player), p.Troops)
	// Output: 359 bytes: invasion by Vega Unión with 4294967295 troops
}
