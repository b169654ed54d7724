package sim

import (
	"slices"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/bot"
	"galacticdynasty/gd/game/council"
)

// Dilemmas returns each of the book's dilemmas as a decision. A sequel that an answer calls for takes its default.
func Dilemmas(book council.Book) (decisions []Decision) {
	sequels := book.Sequels()
	morning := func(p *bot.Player) {
		m := sequels.Draw(&council.Realm{State: p.State, Empire: p.Empire}, nil, p.Dice)
		if p.Do(game.Convene{Matter: m}) && m != nil {
			p.Do(game.Decide{Matter: m.ID, Option: m.Default})
		}
	}
	for _, d := range book {
		answers := func(realm *bot.Player) []Answer { return answersTo(d, realm) }
		decisions = append(decisions, Decision{Name: d.ID, Answers: answers, Morning: morning})
	}
	return decisions
}

func answersTo(d *council.Dilemma, realm *bot.Player) (answers []Answer) {
	e := *realm.Empire
	e.Council.Flags = d.FlagsNeeded()
	m := d.Put(&council.Realm{State: realm.State, Empire: &e}, nil)
	if m == nil {
		return nil
	}
	for i, o := range m.Options {
		if o.Chance == 0 {
			answers = append(answers, Answer{{100, settle(*m, i, nil)}})
		} else {
			answers = append(answers, Answer{{o.Chance, settle(*m, i, o.Won)}, {100 - o.Chance, settle(*m, i, o.Lost)}})
		}
	}
	return answers
}

// settle gives an answer, with a gamble fixed to go one way, in a realm whose council has no other business.
func settle(m game.Matter, option int, luck *game.Upshot) func(*bot.Player) {
	m.Options = slices.Clone(m.Options)
	m.Options[option].Won, m.Options[option].Lost = luck, luck
	return func(p *bot.Player) {
		c := &p.Empire.Council
		c.Day, c.Matter, c.Sequels, c.Met = p.State.Board.Day, &m, nil, nil
		p.Do(game.Decide{Matter: m.ID, Option: option})
	}
}
