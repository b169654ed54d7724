package config

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// maxFileSize is the most bytes that a settings file may have.
const maxFileSize = 256 << 10

// ReadText reads a settings file as an editor on any system may have saved it.
func ReadText(path string) (string, error) {
	raw, err := readLimited(path)
	var pathErr *fs.PathError
	if errors.As(err, &pathErr) {
		return "", fmt.Errorf("cannot read %s: %w; check the path and its permissions", path, pathErr.Err)
	}
	if err != nil {
		return "", err
	}
	return DecodeText(raw), nil
}

func readLimited(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	raw, err := io.ReadAll(io.LimitReader(f, maxFileSize+1))
	if len(raw) > maxFileSize {
		return nil, &Error{File: path, Message: fmt.Sprintf(
			"larger than %d KB, the limit for a settings file; check that it is the right file", maxFileSize>>10)}
	}
	return raw, err
}

// DecodeText returns UTF-8 with LF line ends from UTF-8, UTF-16 or Windows-1252,
// with or without a byte order mark or a DOS end-of-file mark.
func DecodeText(raw []byte) string {
	var from encoding.Encoding
	switch {
	case bytes.HasPrefix(raw, []byte("\xff\xfe")), len(raw) > 1 && raw[0] != 0 && raw[1] == 0:
		from = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(raw, []byte("\xfe\xff")), len(raw) > 1 && raw[0] == 0 && raw[1] != 0:
		from = unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case !utf8.Valid(raw):
		raw = bytes.TrimPrefix(raw, []byte("\ufeff"))
		from = charmap.Windows1252
	}
	if from != nil {
		raw, _ = from.NewDecoder().Bytes(raw) // these decoders replace bad input; they never fail
	}
	text, _, _ := strings.Cut(string(raw), "\x1a")
	text = strings.TrimLeft(text, "\ufeff")
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}
