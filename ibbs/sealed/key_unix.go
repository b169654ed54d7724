//go:build !windows

package sealed

import "os"

func restrictToOwner(path string) error { return os.Chmod(path, 0o600) }
