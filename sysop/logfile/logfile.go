// Package logfile keeps the log that all of a board's processes append to.
//
// It is the program's own package and may change.
package logfile

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"
)

// Name is the current log's name in the data folder.
const Name = "gd.log"

const (
	rotateAt   = 4 << 20
	keepFiles  = 5
	keepFor    = 90 * 24 * time.Hour
	bufferSize = 64 << 10
	flushAfter = 100 * time.Millisecond
	oldStamp   = "20060102-150405.000000"
)

// File buffers whole lines and appends them in one write, so lines from different
// processes never mix. It is safe for concurrent use.
type File struct {
	dir string

	mu      sync.Mutex
	pending []byte
	timer   *time.Timer
	err     error
}

// New returns the log in dir. It touches nothing until there is a line to write.
func New(dir string) *File { return &File{dir: dir} }

// Logger returns a logger that writes to f, with times from now.
func (f *File) Logger(now func() time.Time) *slog.Logger {
	return slog.New(slog.NewTextHandler(f, &slog.HandlerOptions{
		ReplaceAttr: func(groups []string, attr slog.Attr) slog.Attr {
			if attr.Key == slog.TimeKey && len(groups) == 0 {
				return slog.Time(slog.TimeKey, now())
			}
			return attr
		},
	}))
}

// Write takes whole lines. A failure to store them is reported by Flush.
func (f *File) Write(lines []byte) (int, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.pending = append(f.pending, lines...)
	if len(f.pending) >= bufferSize {
		f.flushLocked()
	} else if f.timer == nil {
		f.timer = time.AfterFunc(flushAfter, func() { _ = f.Flush() })
	}
	return len(lines), nil
}

// Flush writes what is buffered, and returns the first failure so far.
func (f *File) Flush() error {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.flushLocked()
	return f.err
}

func (f *File) flushLocked() {
	if f.timer != nil {
		f.timer.Stop()
		f.timer = nil
	}
	if len(f.pending) > 0 {
		f.err = cmp.Or(f.err, f.append(f.pending))
		f.pending = f.pending[:0]
	}
}

// append holds the file open only while it writes, so any process may rotate it, on Windows too.
func (f *File) append(lines []byte) error {
	path := filepath.Join(f.dir, Name)
	if info, err := os.Stat(path); err != nil {
		_ = os.MkdirAll(f.dir, 0o777) // opening reports any trouble
	} else if info.Size() >= rotateAt {
		rotated := filepath.Join(f.dir, "gd-"+time.Now().UTC().Format(oldStamp)+".log")
		if os.Rename(path, rotated) == nil {
			f.prune(false) // only maintenance knows whether the date is believed
		}
	}
	out, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	_, err = out.Write(lines)
	return cmp.Or(err, out.Close())
}

// Prune deletes rotated logs beyond the newest five, and any over 90 days old.
func (f *File) Prune() { f.prune(true) }

func (f *File) prune(byAge bool) {
	entries, _ := os.ReadDir(f.dir)
	kept := 0
	for _, entry := range slices.Backward(entries) {
		rotated, err := time.Parse("gd-"+oldStamp+".log", entry.Name())
		if err != nil {
			continue
		}
		kept++
		if kept > keepFiles || byAge && time.Since(rotated) > keepFor {
			_ = os.Remove(filepath.Join(f.dir, entry.Name())) // the next prune tries again
		}
	}
}

// Tail returns the lines in the last 64 KB of the log, oldest first.
func (f *File) Tail() ([]string, error) {
	in, err := os.Open(filepath.Join(f.dir, Name))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	defer in.Close()
	_, seekErr := in.Seek(-bufferSize, io.SeekEnd) // fails in a short file, which is then read whole
	text, err := io.ReadAll(in)
	if seekErr == nil {
		_, text, _ = bytes.Cut(text, []byte("\n"))
	}
	return strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' }), err
}
