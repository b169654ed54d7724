package script

import (
	"bytes"
	"crypto/sha256"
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

// Hash returns the SHA-256 of the script at path, in hexadecimal, or nothing if the file cannot be read.
func Hash(path string) string {
	raw, err := readFile(path)
	if err != nil {
		return ""
	}
	return hashOf(raw)
}

func hashOf(raw []byte) string { return fmt.Sprintf("%x", sha256.Sum256(raw)) }

func readFile(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("%w; check the path and its permissions", err)
	}
	defer f.Close()
	raw, err := io.ReadAll(io.LimitReader(f, maxFileSize+1))
	switch {
	case err != nil:
		return nil, fmt.Errorf("%w; check the path and its permissions", err)
	case len(raw) > maxFileSize:
		return nil, fmt.Errorf("%s is larger than %d KB, the limit for a script", path, maxFileSize>>10)
	}
	return raw, nil
}

// decodeSource keeps the file's bytes, as Lua would, unless it is in a form of Unicode.
func decodeSource(raw []byte) string {
	if utf8.Valid(raw) || bytes.HasPrefix(raw, []byte("\xff\xfe")) || bytes.HasPrefix(raw, []byte("\xfe\xff")) {
		return config.DecodeText(raw)
	}
	source, _, _ := strings.Cut(strings.TrimPrefix(string(raw), "\ufeff"), "\x1a") // the end of a DOS file
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(source)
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
