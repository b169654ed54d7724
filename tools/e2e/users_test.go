//go:build unix

package e2e

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"galacticdynasty/gd/tools/rig"
)

func TestCheckAcceptsTwoUsersWhoShareAGroup(t *testing.T) {
	t.Parallel()
	if os.Geteuid() != 0 {
		t.Skip("only root can run a command as another user")
	}
	const cron, door, group = 4321, 4322, 4323
	b := rig.NewBoard(t, "[bbs]")
	b.Maint()
	sysopMust(t, os.Link(rig.Binary(), b.Path("gd")))
	files, _ := filepath.Glob(b.Path("save/*"))
	for _, file := range append(files, b.Path("save"), b.Path("gd.toml"), b.Dir, filepath.Dir(b.Dir)) {
		sysopMust(t, os.Chown(file, cron, group))
		sysopMust(t, os.Chmod(file, 0o770))
	}
	b.Program = []string{b.Path("gd")}
	check := b.Command("check")
	check.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: door, Gid: door, Groups: []uint32{group}}}
	out, err := check.CombinedOutput()
	if check.ProcessState == nil {
		t.Skipf("another user cannot run a program in this folder: %v", err)
	}
	sysopSees(t, string(out), "Ready for callers.")
}
