package art

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"galacticdynasty/gd/ansi"
)

func TestPicturesFitAndAreSafe(t *testing.T) {
	safeColour := regexp.MustCompile(`\x1b\[(0|1|[34][0-7])(;(0|1|[34][0-7]))*m`)
	for _, name := range Names {
		height := name.Rows()
		content, err := Load("", name)
		if err != nil {
			t.Fatal(err)
		}
		if picture, err := ansi.ParseArt(content); err != nil || len(picture.Losses(name.Size())) > 0 {
			t.Errorf("%s cannot be shown as it was drawn: %v", name, err)
		}
		rows := bytes.Split(bytes.TrimSuffix(safeColour.ReplaceAll(content, nil), []byte("\r\n")), []byte("\r\n"))
		if len(rows) != height {
			t.Errorf("%s has %d rows, want %d", name, len(rows), height)
		}
		for y, row := range rows {
			for x, b := range row {
				if x >= min(79, name.Size().Columns) || b < 0x20 || b == 0x7F || b == 0xFF {
					t.Fatalf("%s has byte %#x at row %d, column %d", name, b, y+1, x+1)
				}
			}
		}
	}
}

func TestSysopsFileComesFirst(t *testing.T) {
	dir := t.TempDir()
	for file, content := range map[string]string{"TITLE.ANS": "ours", "defeat.ans": strings.Repeat("x", MaxSize+1)} {
		if err := os.WriteFile(filepath.Join(dir, file), []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := Load(dir, Title); err != nil || string(got) != "ours" {
		t.Errorf("the replaced title is %.20q, %v", got, err)
	}
	for _, c := range []struct {
		dir   string
		name  Name
		fails bool
	}{{dir, Victory, false}, {filepath.Join(dir, "none"), Title, false}, {dir, Defeat, true}} {
		own, _ := Load("", c.name)
		if got, err := Load(c.dir, c.name); (err != nil) != c.fails || !bytes.Equal(got, own) {
			t.Errorf("%s in %s is %.20q, %v; want the game's own", c.name, c.dir, got, err)
		}
	}
}
