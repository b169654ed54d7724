package script

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"galacticdynasty/gd/data/config"
)

// readSource keeps the file's bytes, as Lua would, unless it is in a form of Unicode.
func readSource(path string) (string, error) {
	f, err := os.Open(path)
	if err != nil {
		return "", fmt.Errorf("%w; check the path and its permissions", err)
	}
	defer f.Close()
	raw, err := io.ReadAll(io.LimitReader(f, maxFileSize+1))
	switch {
	case err != nil:
		return "", fmt.Errorf("%w; check the path and its permissions", err)
	case len(raw) > maxFileSize:
		return "", fmt.Errorf("%s is larger than %d KB, the limit for a script", path, maxFileSize>>10)
	case utf8.Valid(raw) || bytes.HasPrefix(raw, []byte("\xff\xfe")) || bytes.HasPrefix(raw, []byte("\xfe\xff")):
		return config.DecodeText(raw), nil
	}
	source, _, _ := strings.Cut(strings.TrimPrefix(string(raw), "\ufeff"), "\x1a") // the end of a DOS file
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(source), nil
}

func isUnicode(source string) bool {
	return utf8.ValidString(source) && utf8.RuneCountInString(source) < len(source)
}

var colourName = sync.OnceValue(func() *regexp.Regexp {
	const word = `(bright|flashing|on|black|blue|green|cyan|red|magenta|yellow|brown|white|gr[ae]y)`
	return regexp.MustCompile("(?i)` *" + word + "( +" + word + ")* *`")
})

// decodeMessage drops the original's colour names, and reads bytes as CP437 but for the UTF-8 of a Unicode script.
func decodeMessage(message string, unicode bool) string {
	var out strings.Builder
	for message != "" {
		r, size := utf8.DecodeRuneInString(message)
		if !unicode || size == 1 {
			r, size = charmap.CodePage437.DecodeByte(message[0]), 1
		}
		out.WriteRune(r)
		message = message[size:]
	}
	return colourName().ReplaceAllString(out.String(), "")
}
