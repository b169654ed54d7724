package game

import "galacticdynasty/gd/game/text"

// Headline is news from another board.
type Headline struct {
	Text string `json:"text"`
}

func (h *Headline) receive(s *step, _ Message, _ *Empire) error {
	const maxHeadline = 120
	if text := text.CleanLine(h.Text, maxHeadline); text != "" {
		s.announce("%s", text)
	}
	return nil
}
