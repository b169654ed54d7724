package data

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// orderFile lists the dates in the backups' names, the last taken first. It exists only
// while a wrong clock has left those dates out of order.
const orderFile = "gd.backup-order"

// Backups lists a data folder's backups, the last taken first, whatever the clock said then.
func Backups(dir string) []string {
	paths := backupsByName(dir)
	listed, _ := os.ReadFile(filepath.Join(dir, orderFile)) // without it, the names decide
	order := strings.Fields(string(listed))
	place := func(path string) int { return slices.Index(order, stampOf(path)) }
	known := slices.DeleteFunc(slices.Clone(paths), func(path string) bool { return place(path) < 0 })
	slices.SortStableFunc(known, func(a, b string) int { return place(a) - place(b) })
	for i, path := range paths { // one that the sysop put here keeps the place that its name gives
		if place(path) >= 0 {
			paths[i], known = known[0], known[1:]
		}
	}
	return paths
}

func backupsByName(dir string) (paths []string) {
	entries, _ := os.ReadDir(BackupDir(dir)) // no folder, no backups
	for _, entry := range slices.Backward(entries) {
		if name := entry.Name(); strings.HasPrefix(name, "gd-") && strings.HasSuffix(name, ".db") {
			paths = append(paths, filepath.Join(BackupDir(dir), name))
		}
	}
	return paths
}

// stampOf returns the date in a backup's name, or "".
func stampOf(path string) string {
	if name, ok := parseBackupName(path); ok {
		return stamp(name.taken)
	}
	return ""
}

// noteNewest records that a backup is the last taken. The backup is good without that, so a failure is none of its own.
func noteNewest(dir, path string) {
	order := []string{stampOf(path)}
	for _, earlier := range Backups(dir) {
		if date := stampOf(earlier); date != "" && date != order[0] {
			order = append(order, date)
		}
	}
	file := filepath.Join(dir, orderFile)
	if slices.IsSortedFunc(order, func(a, b string) int { return strings.Compare(b, a) }) {
		_ = os.Remove(file)
		return
	}
	_ = WriteDurably(file, strings.NewReader(strings.Join(order, "\n")+"\n"))
}
