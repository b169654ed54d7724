//go:build slow

package closing_test

import (
	"testing"

	"galacticdynasty/gd/galaxy/galaxytest"
)

func TestAnIdleLeagueOfTwentyIsQuiet(t *testing.T) { idleLeague(t, 20, 3, 1) }

func TestAnIdleLeagueOfFiftyIsQuiet(t *testing.T) { idleLeague(t, 50, 2, 1) }

func TestTwoHundredSeasonEnds(t *testing.T) { seasonEnds(t, 100, 100) }

func TestABoardReturnsFromMonthsAway(t *testing.T) { returnsFromAway(t, 20, 70*galaxytest.OneDay) }
