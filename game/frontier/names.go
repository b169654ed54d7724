package frontier

import "fmt"

const throneName = "Throne"

var systemNames = [...]string{
	"Adamant", "Alder", "Anvil", "Ashfall", "Avarice", "Bastion", "Bellwort", "Bittern", "Brume", "Cairn",
	"Candle", "Chalice", "Cinder", "Corvid", "Dagger", "Dovecote", "Drift", "Dunlin", "Ebb", "Ember",
	"Errant", "Fallow", "Fathom", "Flint", "Foxglove", "Gallow", "Garnet", "Gloam", "Gyre", "Halcyon",
	"Harrow", "Heron", "Hollow", "Icarus", "Indigo", "Ironwood", "Jasper", "Juniper", "Karst", "Kestrel",
	"Kiln", "Lantern", "Lethe", "Lodestar", "Marrow", "Meridian", "Mistral", "Morrow", "Nadir", "Nettle",
	"Nimbus", "Oriel", "Orrery", "Osprey", "Pallas", "Pike", "Plover", "Quarry", "Quill", "Rampart",
	"Reverie", "Rook", "Sable", "Scythe", "Sorrel", "Spindle", "Tallow", "Tessaly", "Tinder", "Umber",
	"Ursa", "Vesper", "Vigil", "Warden", "Whin", "Wren", "Yarrow", "Yonder", "Zenith", "Zephyr",
}

var sectorNames = [...]string{"the Near Reach", "the Pale Marches", "the Long Dark", "the Shoals", "the Burning Arm",
	"the Far Strand", "the Veil", "the Outer Deep"}

func sectorName(sector int) string {
	if sector < len(sectorNames) {
		return sectorNames[sector]
	}
	return fmt.Sprintf("Sector %d", sector+1)
}
