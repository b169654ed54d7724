//go:build unix && !linux

package ibbs

// renameNew fails with fs.ErrExist rather than replace a file.
func renameNew(from, to string) error { return renameIfAbsent(from, to) }
