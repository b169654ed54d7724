//go:build unix

package check

import (
	"io/fs"
	"maps"
	"os"
	"os/user"
	"slices"
	"strconv"
	"syscall"

	"galacticdynasty/gd/sysop/cli"
)

// checkUsers finds files that one of the users who run the game cannot write, as when the door and
// the cron job run as different users. Those users are taken to be this one and the owners of the game's files.
func (c *checker) checkUsers(own, shared []string) {
	users := map[uint32]bool{uint32(os.Geteuid()): true}
	for _, path := range own {
		if info, err := os.Stat(path); err == nil {
			users[info.Sys().(*syscall.Stat_t).Uid] = true
		}
	}
	delete(users, 0) // root can write anything
	for _, uid := range slices.Sorted(maps.Keys(users)) {
		who := lookupAccount(uid)
		for _, path := range slices.Compact(slices.Sorted(slices.Values(slices.Concat(own, shared)))) {
			info, err := os.Stat(path)
			triedAlready := err == nil && info.IsDir() && int(uid) == os.Geteuid() && slices.Contains(shared, path)
			if err == nil && !triedAlready && !who.canWrite(info) {
				c.problemf("user %s runs the game but cannot write %s; "+
					"run the door and maintenance as one user (chown %s %s), "+
					"or give both a group that may write it, and umask 002",
					who.name, path, who.name, cli.QuoteWord(path))
			}
		}
	}
}

type account struct {
	uid    uint32
	name   string
	groups []string
}

func lookupAccount(uid uint32) account {
	who := account{uid: uid, name: strconv.FormatUint(uint64(uid), 10)}
	if u, err := user.LookupId(who.name); err == nil {
		who.name = u.Username
		who.groups, _ = u.GroupIds() // if this fails, its main group is still added below
		who.groups = append(who.groups, u.Gid)
	}
	if int(uid) == os.Geteuid() {
		// A container or a service manager can add groups that the system's list does not show.
		held, _ := os.Getgroups()
		for _, gid := range append(held, os.Getegid()) {
			who.groups = append(who.groups, strconv.Itoa(gid))
		}
	}
	return who
}

func (who account) canWrite(info fs.FileInfo) bool {
	stat, mode := info.Sys().(*syscall.Stat_t), info.Mode()
	switch {
	case stat.Uid == who.uid:
		return mode&0o200 != 0
	case slices.Contains(who.groups, strconv.FormatUint(uint64(stat.Gid), 10)):
		return mode&0o020 != 0
	}
	return mode&0o002 != 0
}
