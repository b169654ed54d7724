//go:build unix

package ibbs

import (
	"errors"
	"io/fs"
	"os"
	"syscall"
)

// readStart fills buf from the start of a file in three system calls; os.Open
// would add several for the poller. One read is enough, since a regular file returns less
// only at its end.
func readStart(path string, buf []byte) (int, error) {
	fd, err := uninterrupted(func() (int, error) {
		return syscall.Open(path, syscall.O_RDONLY|syscall.O_CLOEXEC|syscall.O_NONBLOCK, 0)
	})
	if err != nil {
		return 0, &fs.PathError{Op: "open", Path: path, Err: err}
	}
	defer syscall.Close(fd)
	n, err := uninterrupted(func() (int, error) { return syscall.Read(fd, buf) })
	if err != nil {
		return 0, &fs.PathError{Op: "read", Path: path, Err: err}
	}
	return n, nil
}

func unlink(path string) error {
	if _, err := uninterrupted(func() (int, error) { return 0, syscall.Unlink(path) }); err != nil {
		return &fs.PathError{Op: "remove", Path: path, Err: err}
	}
	return nil
}

func uninterrupted(call func() (int, error)) (int, error) {
	for {
		if n, err := call(); !errors.Is(err, syscall.EINTR) {
			return n, err
		}
	}
}

func syncDir(path string) error {
	dir, err := os.Open(path)
	if err != nil {
		return err
	}
	defer dir.Close()
	// Some network file systems cannot sync a folder.
	if err := dir.Sync(); !errors.Is(err, syscall.EINVAL) && !errors.Is(err, errors.ErrUnsupported) {
		return err
	}
	return nil
}

// adoptStaging gives the staging folder the outbox's owner and mode, if permitted. Every
// user who can write to the outbox can then stage packets, whichever of them made the
// folder.
func adoptStaging(dir string, outbox fs.FileInfo) { adopt(dir, outbox, fs.ModePerm|fs.ModeSetgid) }

// adopt gives a file its folder's owner, and the folder's mode within mask, if permitted.
func adopt(path string, folder fs.FileInfo, mask fs.FileMode) {
	if stat, ok := folder.Sys().(*syscall.Stat_t); ok {
		if os.Chown(path, int(stat.Uid), int(stat.Gid)) != nil {
			_ = os.Chown(path, -1, int(stat.Gid))
		}
	}
	_ = os.Chmod(path, folder.Mode()&mask)
}

// renameIfAbsent is for systems without an exclusive rename. Link and unlink
// would be exclusive, but a crash between them would publish a packet twice.
func renameIfAbsent(from, to string) error {
	if _, err := os.Lstat(to); err == nil {
		return &os.LinkError{Op: "rename", Old: from, New: to, Err: fs.ErrExist}
	}
	return os.Rename(from, to)
}
