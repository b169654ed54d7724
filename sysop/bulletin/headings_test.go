package bulletin

import "testing"

func TestEndsInHeadings(t *testing.T) {
	for header, want := range map[string]bool{
		"BEST\r\n\xc4\xc4\xc4\r\n Nation        Score\r\n\xc4\xc4\xc4\r\n":      true,
		"\x1b[1;37mN\x1b[0mation\x1b[20CBBS\x1b[30C\x1b[1mS\x1b[0mcore\r\n\r\n": true,
		"\xb3 Empire \xb3 SCORE \xb3\r\n":                                       true,
		"THE HIGH SCORE\r\n":                                                    false,
		"--- Score ---\r\n":                                                     false,
		"Name   Score\r\nWelcome to our board\r\n":                              false,
		"": false,
	} {
		if got := endsInHeadings([]byte(header)); got != want {
			t.Errorf("%q: got %v", header, got)
		}
	}
}
