package ansi

import (
	"bytes"
	"encoding/binary"
	"strings"

	"golang.org/x/text/encoding/charmap"
)

// sauce is what the record that an ANSI editor puts at the end of a file says about layout.
type sauce struct {
	foreign       bool // the file is neither ANSI nor plain text
	columns, rows int  // 0 if not given
	ice           bool // blinking stands for a bright background
	font          string
}

// cutSauce parts a file into its picture and its record, which is empty if it has none.
func cutSauce(file []byte) ([]byte, sauce) {
	const (
		recordSize, commentSize                                        = 128, 64
		atDataType, atFileType, atColumns, atRows, atComments, atFlags = 94, 95, 96, 98, 104, 105
		character, animation                                           = 1, 2
	)
	end := len(file) - recordSize
	if end < 0 || !bytes.HasPrefix(file[end:], []byte("SAUCE")) {
		return file, sauce{}
	}
	record := file[end:]
	comments := end - len("COMNT") - commentSize*int(record[atComments])
	if comments >= 0 && bytes.HasPrefix(file[comments:], []byte("COMNT")) {
		end = comments
	}
	var s sauce
	switch kind := record[atDataType]; {
	case kind == character && record[atFileType] <= animation:
		s.columns = int(binary.LittleEndian.Uint16(record[atColumns:]))
		if record[atFileType] != animation { // whose rows are those of a screen
			s.rows = int(binary.LittleEndian.Uint16(record[atRows:]))
		}
		font, _, _ := bytes.Cut(record[atFlags+1:], []byte{0})
		s.ice, s.font = record[atFlags]&1 != 0, strings.TrimSpace(string(font))
	case kind >= character && kind <= 8: // the last that is defined; any other is a careless record
		s.foreign = true
	}
	return file[:end], s
}

// codePage is the font's character set, and whether callers see the same shapes.
func (s sauce) codePage() (page *charmap.Charmap, faithful bool) {
	words := strings.Fields(s.font)
	switch {
	case len(words) == 0, words[0] == "IBM" && len(words) <= 2:
		return charmap.CodePage437, true
	case words[0] == "Amiga":
		return charmap.ISO8859_1, false
	case words[0] == "IBM" && codePage(words[2]) != nil:
		return codePage(words[2]), true
	}
	return charmap.CodePage437, false
}
