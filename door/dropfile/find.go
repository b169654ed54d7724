package dropfile

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// sameCall is the most that the times of one call's dropfiles may differ.
const sameCall = 2 * time.Second

// Read reads the dropfile at path, whose last part may be in the wrong letter case.
//
// If path is a folder, Read takes the best format among the newest dropfiles in it:
// an older one was left by an earlier caller. Where nodes share a folder of DORINFO
// files, node picks among them; pass 0 if it is not known.
//
// Its errors are of type [*Error].
func Read(path string, node int) (*Call, error) {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		sameName := func(name string) bool { return strings.EqualFold(name, filepath.Base(path)) }
		if found, _ := newest(filepath.Dir(path), sameName); len(found) > 0 {
			return readFile(found[0].path)
		}
	}
	switch {
	case err != nil:
		return nil, unreadable(path, err)
	case info.IsDir():
		return readFolder(path, node)
	case !info.Mode().IsRegular():
		return nil, &Error{Path: path, Problem: "this is not an ordinary file", Cure: cureName}
	}
	return readFile(path)
}

func readFolder(folder string, node int) (*Call, error) {
	found, err := newest(folder, func(name string) bool {
		l, ok := layoutNamed(name)
		if l.format != DorInfo {
			return ok && strings.EqualFold(name, l.prefix)
		}
		named := dorInfoNode(name, false)
		ours := node == 0 || named <= 1 || named == node || dorInfoNode(name, true) == node
		return ours && strings.EqualFold(filepath.Ext(name), ".DEF")
	})
	if err != nil {
		return nil, unreadable(folder, err)
	}
	if len(found) == 0 {
		return nil, &Error{Path: folder, Problem: "this folder holds no dropfile", Cure: cureWrite, Err: fs.ErrNotExist}
	}
	// If this node has its own file, a DORINFO1.DEF beside it belongs to node 1, even if
	// newer.
	isOurs := func(c candidate) bool { return dorInfoNode(c.path, false) > 1 }
	if node > 1 && slices.ContainsFunc(found, isOurs) {
		found = slices.DeleteFunc(found, func(c candidate) bool { return dorInfoNode(c.path, false) == 1 })
	}
	best := found[0]
	for _, c := range found {
		if found[0].written.Sub(c.written) <= sameCall && rank(c.path) < rank(best.path) {
			best = c
		}
	}
	return readFile(best.path)
}

func rank(path string) int {
	named, _ := layoutNamed(path)
	return slices.IndexFunc(layouts, func(l layout) bool { return l.format == named.format })
}

type candidate struct {
	path    string
	written time.Time
}

// newest lists the ordinary files in folder whose names are wanted, newest first.
func newest(folder string, wanted func(name string) bool) ([]candidate, error) {
	entries, err := os.ReadDir(folder)
	var found []candidate
	for _, entry := range entries {
		if !wanted(entry.Name()) {
			continue
		}
		path := filepath.Join(folder, entry.Name())
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
			found = append(found, candidate{path, info.ModTime()})
		}
	}
	slices.SortStableFunc(found, func(a, b candidate) int { return b.written.Compare(a.written) })
	return found, err
}

func readFile(path string) (*Call, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, unreadable(path, err)
	}
	defer f.Close()
	content, err := io.ReadAll(io.LimitReader(f, MaxSize+1))
	if err != nil {
		return nil, unreadable(path, err)
	}
	return Parse(path, content)
}

func unreadable(path string, err error) *Error {
	if errors.Is(err, fs.ErrNotExist) {
		return &Error{Path: path, Problem: "there is no such dropfile", Cure: cureWrite, Err: err}
	}
	cause := err
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		cause = pathError.Err
	}
	return &Error{Path: path, Problem: "the dropfile cannot be read (" + cause.Error() + ")",
		Cure: "check the path, and that the door's user may read it", Err: err}
}
