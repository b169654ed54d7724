package line

// Telnet's command bytes, from RFC 854 and RFC 1184.
const (
	firstCommand   = 236
	endOfOption    = 240
	startOfOption  = 250
	firstNegotiate = 251
	commandFollows = 255
)

// maxOption bounds a subnegotiation, so that line noise cannot swallow the rest of a call.
const maxOption = 512

type telnetState int

const (
	inText telnetState = iota
	inCommand
	inNegotiation
	inOption
	inOptionCommand
)

// telnetFilter discards telnet commands, also when they are split across reads, and
// answers none. It runs on every kind of line: 0xFF is no key in CP437 or UTF-8.
type telnetFilter struct {
	state     telnetState
	optionLen int
}

// strip removes the commands from p, in place.
func (f *telnetFilter) strip(p []byte) []byte {
	kept := p[:0]
	for _, b := range p {
		if f.keeps(b) {
			kept = append(kept, b)
		}
	}
	return kept
}

func (f *telnetFilter) keeps(b byte) bool {
	switch f.state {
	case inText:
		if b != commandFollows {
			return true
		}
		f.state = inCommand
	case inCommand:
		f.state = inText
		if b == startOfOption {
			f.state, f.optionLen = inOption, 0
		} else if b >= firstNegotiate && b != commandFollows {
			f.state = inNegotiation
		}
		return b < firstCommand // a key after a stray 0xFF
	case inNegotiation:
		f.state = inText
	case inOption, inOptionCommand:
		f.optionLen++
		switch {
		case f.state == inOptionCommand && b == endOfOption, f.optionLen > maxOption:
			f.state = inText
		case f.state == inOption && b == commandFollows:
			f.state = inOptionCommand
		default:
			f.state = inOption
		}
	}
	return false
}
