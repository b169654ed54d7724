package game

import (
	"encoding/json"
	"testing"
)

func starred(name string) string { return "*" + name + "*" }

func TestNewsHighlightsOnlyTheParty(t *testing.T) {
	e, the, namesake := Ref{ID: 1, Name: "e"}, Ref{ID: 2, Name: "thé %s"}, Ref{Node: 2, ID: 1, Name: "e"}
	n := Newsf(NewsAttackWon, "Then %s seized %d cities of %s.", the, 3, e)
	equal(t, "for the target", n.Highlight(e, starred), "Then thé %s seized 3 cities of *e*.")
	equal(t, "for the actor", n.Highlight(the, starred), "Then *thé %s* seized 3 cities of e.")
	equal(t, "for a namesake on another board", n.Highlight(namesake, starred), n.Text)
	equal(t, "news with no parties", News{Text: "e wins"}.Highlight(e, starred), "e wins")
}

func TestABattleIsNewsOfBothSides(t *testing.T) {
	b := newTable(t, Dynasty())
	strong, weak := b.power("Vega"), b.power("Draco")
	weak.Forces = Forces{Troops: 1}
	won := b.do(strong, Attack{Target: weak.Ref(), Forces: strong.CanSend(), Kind: Raid}).News[0]
	equal(t, "a victory", won, News{Kind: NewsAttackWon, Text: "Vega raided Draco.",
		Actor: Party{strong.Ref(), 0}, Target: Party{weak.Ref(), 12}})
	weak.Troops = 1
	lost := b.do(weak, Attack{Target: strong.Ref(), Forces: weak.CanSend()}).News[0]
	equal(t, "a defeat", lost, News{Kind: NewsAttackRepelled, Text: "Vega drove off Draco.",
		Actor: Party{strong.Ref(), 0}, Target: Party{weak.Ref(), 15}})
}

func TestNewsFromAnotherBoardKeepsItsPartiesAsThisBoardSeesThem(t *testing.T) {
	l := newLeague(t, Dynasty)
	home, away := l.boards[0], l.boards[1]
	home.League.Node, away.League.Node = 1, 2
	traitor, victim := home.power("Vega"), away.power("Draco")
	l.do(0, traitor, Propose{To: afar(1, victim)})
	l.settle()
	l.do(1, victim, AnswerTreaty{From: afar(0, traitor), Accept: true})
	l.settle()
	l.do(0, traitor, BreakTreaty{With: afar(1, victim)})
	sent := l.mail[0]

	equal(t, "on the victim's board", away.receive(sent).News[0], News{
		Kind: NewsTreatyBroken, Text: "Vega breaks its word to Draco.", Node: 1, Key: sent.Body.(*News).Key,
		Actor: Party{afar(0, traitor), 0}, Target: Party{victim.Ref(), 24}})
	away.League.Node = 3
	equal(t, "the victim on a third board", away.receive(sent).News[0].Target.Ref, afar(1, victim))
}

func TestNewsFromAnotherBoardIsCheckedAndMayBeBare(t *testing.T) {
	b := newTable(t, Dynasty())
	for name, packet := range map[string]string{
		"as 1.0.0 sends it":      `{"text": "Vega wins"}`,
		"beyond the text":        `{"text": "Vega wins", "actor": {"name": "Vega", "at": 99}}`,
		"before the text":        `{"text": "Vega wins", "actor": {"name": "Vega", "at": -1}}`,
		"not named in the text":  `{"text": "Vega wins", "target": {"name": "Draco"}}`,
		"on an impossible board": `{"text": "Vega wins", "actor": {"name": "Vega", "node": -1}}`,
	} {
		m := Message{From: Ref{Node: 2}, Body: &News{}}
		if err := json.Unmarshal([]byte(packet), m.Body); err != nil {
			t.Fatal(err)
		}
		news := b.receive(m).News[0]
		equal(t, name, news, News{Text: "Vega wins", Node: 2, Key: news.Key})
	}
}
