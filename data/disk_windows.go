package data

import "os"

// onOneDisk is true of any plain folder and its parent: Windows mounts a disk as a kind of link.
func onOneDisk(_, _ os.FileInfo) bool { return true }
