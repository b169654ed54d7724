package ibbs

import (
	"errors"
	"io"
	"io/fs"
	"os"

	"golang.org/x/sys/windows"
)

// readStart fills buf from the start of a file, as far as the file goes.
func readStart(path string, buf []byte) (int, error) {
	f, err := os.Open(path)
	if err != nil {
		return 0, err
	}
	defer f.Close()
	n, err := f.Read(buf)
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return n, err
}

func unlink(path string) error { return os.Remove(path) }

// syncDir has nothing to do: Windows cannot sync a folder, and renameNew writes through.
func syncDir(string) error { return nil }

func adoptStaging(dir string, _ fs.FileInfo) {
	if name, err := windows.UTF16PtrFromString(dir); err == nil {
		_ = windows.SetFileAttributes(name, windows.FILE_ATTRIBUTE_HIDDEN)
	}
}

// adopt has nothing to do: a new file inherits its folder's permissions.
func adopt(string, fs.FileInfo, fs.FileMode) {}

// renameNew fails with fs.ErrExist rather than replace a file.
func renameNew(from, to string) error {
	source, fromErr := windows.UTF16PtrFromString(from)
	target, toErr := windows.UTF16PtrFromString(to)
	err := errors.Join(fromErr, toErr)
	if err == nil {
		err = windows.MoveFileEx(source, target, windows.MOVEFILE_WRITE_THROUGH)
	}
	if err != nil {
		return &os.LinkError{Op: "rename", Old: from, New: to, Err: err}
	}
	return nil
}
