package bulletin

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"syscall"
	"time"
)

// replaceFile gives a bulletin its content in one step, so that a BBS never shows half of one. It
// does not sync: a bulletin lost to a power cut is written again by the next run.
func replaceFile(path string, content []byte) error {
	old, err := readAtMost(path, len(content)+1)
	if err == nil && bytes.Equal(old, content) {
		return nil
	}
	inPlace := func() error { return os.WriteFile(path, content, 0o666) }
	if link, err := os.Lstat(path); err == nil && link.Mode()&fs.ModeSymlink != 0 {
		// The file is the BBS's own, and keeps its owner and mode. Its folder may not be ours to write.
		return whileHeld(inPlace, isHeldOpen, time.Sleep)
	}
	unique := strconv.Itoa(os.Getpid()) + "." + strconv.FormatInt(time.Now().UnixNano(), 36)
	draft := filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+"."+unique)
	err = os.WriteFile(draft, content, 0o666)
	if err == nil {
		err = whileHeld(func() error { return os.Rename(draft, path) }, isHeldOpen, time.Sleep)
	}
	if err != nil {
		_ = os.Remove(draft)
	}
	return err
}

// whileHeld repeats write for a little over a second, for as long as another program holds the file.
func whileHeld(write func() error, held func(error) bool, sleep func(time.Duration)) error {
	err := write()
	for pause := 20 * time.Millisecond; held(err) && pause < time.Second; pause *= 2 {
		sleep(pause)
		err = write()
	}
	return err
}

// isHeldOpen knows the ways in which Windows refuses a file that another program has open.
func isHeldOpen(err error) bool {
	const accessDenied, sharingViolation, lockViolation = 5, 32, 33
	var code syscall.Errno
	return runtime.GOOS == "windows" && errors.As(err, &code) &&
		(code == accessDenied || code == sharingViolation || code == lockViolation)
}
