//go:build slow

package closing_test

import "testing"

func TestAnIdleLeagueOfTwentyIsQuiet(t *testing.T) { idleLeague(t, 20, 3, 1) }

func TestAnIdleLeagueOfFiftyIsQuiet(t *testing.T) { idleLeague(t, 50, 2, 1) }

func TestTwoHundredSeasonEnds(t *testing.T) { seasonEnds(t, 100, 100) }
