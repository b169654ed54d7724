//go:build unix

package hook

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"syscall"
	"time"
)

// A family is the hook and all that it starts: a process group. Each member inherits a locked file that
// names the group. If gd is killed, the lock lasts as long as they do, and the next gd finds them by it.
type family struct {
	group int
	badge *os.File
}

const (
	badgeName = "hook.pid"
	// strayPatience is how long the members that a killed gd left may take to die.
	strayPatience = 2 * time.Second
)

func startFamily(cmd *exec.Cmd, dataDir string) (*family, error) {
	path := filepath.Join(dataDir, badgeName)
	endStrays(path)
	badge, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return nil, err
	}
	f := &family{badge: badge}
	cmd.ExtraFiles, cmd.SysProcAttr = []*os.File{badge}, &syscall.SysProcAttr{Setpgid: true}
	if err = tryLock(badge); err == nil {
		err = cmd.Start()
	}
	if err != nil {
		f.release()
		return nil, err
	}
	f.group = cmd.Process.Pid
	_, _ = fmt.Fprintln(badge, f.group) // it matters only if gd is now killed
	return f, nil
}

func tryLock(file *os.File) error {
	return syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB)
}

// endStrays ends a hook whose gd was killed. While the lock is held the number is still that family's.
func endStrays(path string) {
	badge, err := os.Open(path)
	if err != nil {
		return
	}
	defer badge.Close()
	defer os.Remove(path)
	held := func() bool { return errors.Is(tryLock(badge), syscall.EWOULDBLOCK) }
	var stray family
	if _, err := fmt.Fscan(badge, &stray.group); err == nil && stray.group > 1 && held() {
		stray.kill()
	}
	for start := time.Now(); held() && time.Since(start) < strayPatience; {
		time.Sleep(pollEvery)
	}
}

func (f *family) lives() bool { return syscall.Kill(-f.group, 0) == nil }

func (f *family) kill() { _ = syscall.Kill(-f.group, syscall.SIGKILL) } // it fails if they have all ended

func (f *family) release() {
	os.Remove(f.badge.Name())
	f.badge.Close()
}

// startDetached starts a process that no hang-up reaches, and that holds none of this one's files.
// If it held a caller's socket, or a pipe of the mailer's, they would wait for it.
func startDetached(newCommand func() *exec.Cmd) (*exec.Cmd, error) {
	const usualLimit = 1024 // for a system whose /dev/fd lists only the first three
	for fd := 3; fd < usualLimit; fd++ {
		syscall.CloseOnExec(fd)
	}
	open, _ := os.ReadDir("/dev/fd")
	for _, entry := range open {
		if fd, _ := strconv.Atoi(entry.Name()); fd >= usualLimit {
			syscall.CloseOnExec(fd)
		}
	}
	cmd := newCommand()
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	return cmd, cmd.Start()
}
