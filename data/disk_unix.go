//go:build !windows

package data

import (
	"os"
	"syscall"
)

func onOneDisk(one, other os.FileInfo) bool {
	a, aKnown := one.Sys().(*syscall.Stat_t)
	b, bKnown := other.Sys().(*syscall.Stat_t)
	return aKnown && bKnown && a.Dev == b.Dev
}
