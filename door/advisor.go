package door

import (
	"fmt"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/game"
)

// counsel is the advisor's line: the next problem, and the key that cures it.
func (v *visit) counsel(withKey bool) string {
	mark, text := ansi.Accent("■"), v.advice.Text
	if v.advice.Urgent {
		mark, text = ansi.Warn("!"), ansi.Warn(text)
	}
	line := ansi.Drawn(mark+" ") + ansi.Spoken("Advisor: ") + text
	if key := cureKey(v.advice.Cure); key != "" && withKey {
		return line + ": press " + ansi.Key(key) + "."
	}
	return line + "."
}

func cureKey(cure game.Cure) string {
	switch cure {
	case game.CureBuy:
		return "B"
	case game.CureColonise:
		return "C"
	case game.CureTreasury:
		return "T"
	case game.CureMarket:
		return "X"
	case game.CureResearch:
		return "L"
	case game.CureCourt:
		return "H"
	case game.CureDiplomacy:
		return "P"
	case game.CureAttack, game.CureFleets:
		return "A"
	case game.CureSpy:
		return "E"
	case game.CureRestart:
		return "O"
	}
	return ""
}

// suggestion is the advisor's cure in words, for the key that takes it at once.
type suggestion struct{ verb, past, what string }

func (v *visit) suggestion() (s suggestion, offered bool) {
	price := func(n int64) string { return " for " + widget.Compact(n, 7) }
	switch a := v.advice.Action.(type) {
	case game.Buy:
		s = suggestion{"Buy", "Bought", v.count(a.Item, a.Count) + price(v.state.Cost(v.empire, a.Item, a.Count))}
	case game.Sell:
		s = suggestion{"Sell", "Sold", v.count(a.Item, a.Count) + price(v.state.Proceeds(v.empire, a.Item, a.Count))}
	case game.Colonise:
		planet, _ := v.rules.Planet(a.Kind)
		s = suggestion{"Colonise", "Colonised", game.Commas(a.Count) + " " + planet.Name + price(v.state.ColonyCost(v.empire, a.Kind, a.Count))}
	case game.BuildShip:
		s = suggestion{"Build", "Built", fmt.Sprintf("%d%% of the ship", a.Percent)}
	case game.Deposit:
		s = suggestion{"Deposit", "Deposited", widget.Compact(a.Amount, 11) + " credits"}
	case game.SetTax:
		s = suggestion{"Set", "Set", fmt.Sprintf("the tax to %d%%", a.Rate)}
	default:
		return s, false
	}
	_, err := v.state.Preview(v.empire, v.advice.Action)
	return s, err == nil
}

// count writes an amount of anything that is bought or sold.
func (v *visit) count(item game.Item, n int64) string {
	if ware, sold := v.rules.Ware(item); sold {
		return ware.Count(n)
	}
	good, _ := v.rules.Commodity(item)
	return game.Commas(n) + " " + good.Name
}

func (v *visit) takeAdvice() ansi.Step {
	s, offered := v.suggestion()
	if !offered {
		v.tell("Your advisor has nothing to suggest.")
		return ansi.Stay()
	}
	if _, err := v.do(v.advice.Action); err != nil {
		return sorry(err)
	}
	v.tell(s.past + " " + ansi.Strong(s.what) + ".")
	return ansi.Stay()
}
