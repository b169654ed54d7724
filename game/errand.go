package game

// Errand is what a fleet is away for. The values are stored.
type Errand int

// The errands. A new one goes at the end, with its row in errands.
const (
	ToBattle Errand = iota
	ToSpy
	ToAid
	ToSell // goods in escrow

	errandCount
)

// errandTraits is all that general code needs to know about a kind of fleet.
type errandTraits struct {
	purpose      string // these three go before the target's name
	groupPurpose string // for a part of a group armada
	recalled     string

	shipment bool // counts toward MaxCargoes, and is settled by a Receipt
	// lateAnswer keeps a recalled fleet on record, so that an answer that still
	// comes is not taken for another fleet's.
	lateAnswer bool
}

var errands = [errandCount]errandTraits{
	ToBattle: {purpose: "Armada against", groupPurpose: "Group armada against",
		recalled: "Armada recalled from", lateAnswer: true},
	ToSpy:  {purpose: "Spies in", recalled: "Recalled from"},
	ToAid:  {purpose: "Aid for", recalled: "Recalled from", shipment: true},
	ToSell: {purpose: "Offer to", recalled: "Recalled from", shipment: true},
}

// traits takes an errand that it does not know for a battle, so that such a fleet can still be shown and recalled.
func (e Errand) traits() errandTraits {
	if e < 0 || e >= errandCount {
		return errands[ToBattle]
	}
	return errands[e]
}

// Purpose names the fleet's errand in a word or two, to go before its target.
func (f Fleet) Purpose() string {
	if f.Armada != 0 {
		return f.Errand.traits().groupPurpose
	}
	return f.Errand.traits().purpose
}
