package sysop

import (
	"os"
	"path/filepath"
)

func gameExists(dataDir string) bool {
	_, err := os.Stat(filepath.Join(dataDir, "galaxy.db"))
	return err == nil
}
