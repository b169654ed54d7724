package wire

import (
	"bytes"
	"encoding/json"
	"fmt"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/sealed"
)

// maxRuleRows bounds each list in a charter's rules: computer empires search those on every turn.
const maxRuleRows = 1000

// guardedRules decodes a charter's rules, unless they would be costly to decode or unsafe to play.
func guardedRules(text []byte) (*game.Rules, error) {
	if err := checkShape(text); err != nil {
		return nil, err
	}
	rules, err := data.DecodeRules(text)
	if err != nil {
		return nil, err
	}
	if err := checkRanges(rules); err != nil {
		return nil, fmt.Errorf("%w; if the coordinator runs a later version, upgrade gd", err)
	}
	return rules, nil
}

func checkShape(text []byte) error {
	var tokens []int // in each list or object that is open
	for decoder := json.NewDecoder(bytes.NewReader(text)); ; {
		token, err := decoder.Token()
		if err != nil {
			return nil // the end, or a mistake that decoding will name
		}
		if token == json.Delim(']') || token == json.Delim('}') {
			tokens = tokens[:len(tokens)-1]
			continue
		}
		if last := len(tokens) - 1; last >= 0 {
			tokens[last]++
			if tokens[last] > maxRuleRows {
				return fmt.Errorf("a table has over %d entries", maxRuleRows)
			}
		}
		if _, opens := token.(json.Delim); opens {
			tokens = append(tokens, 0)
		}
		if len(tokens) > sealed.MaxDepth {
			return fmt.Errorf("they are nested over %d deep", sealed.MaxDepth)
		}
	}
}
