//go:build unix

package rig

import (
	"os"
	"syscall"

	"github.com/creack/pty"
	"golang.org/x/sys/unix"
)

// overPTY gives the door a controlling terminal with the default settings, as hosts do.
func (c *Call) overPTY() error {
	blocking, tty, err := pty.Open()
	if err != nil {
		return err
	}
	defer blocking.Close()
	if err := pty.Setsize(blocking, &pty.Winsize{Rows: rows, Cols: columns}); err != nil {
		return err
	}
	// Closing a blocking file does not interrupt its reader, and so would not hang up.
	fd, err := unix.FcntlInt(blocking.Fd(), unix.F_DUPFD_CLOEXEC, 0)
	if err != nil {
		return err
	}
	if err := unix.SetNonblock(fd, true); err != nil {
		return err
	}
	master := os.NewFile(uintptr(fd), "pty")
	c.keyboard, c.display = master, master
	c.Cmd.Stdin, c.Cmd.Stdout, c.Cmd.Stderr = tty, tty, tty
	c.Cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	return c.start(tty)
}
