package ibbs

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
)

// stagingDir is inside each outbox, so that a rename never crosses file
// systems. Mailers skip subfolders.
const stagingDir = ".staging"

// syncers is how many files are synced at once, so that they share the file
// system's journal commits.
const syncers = 8

// stagingPath depends only on the packet, so a file left by a crash is replaced
// by the next attempt, and games that share an outbox do not collide.
func stagingPath(packet Outgoing) string {
	sum := sha256.Sum256(packet.Bytes)
	return filepath.Join(packet.Outbox, stagingDir, fmt.Sprintf("%d-%x", packet.ID, sum[:8]))
}

// write puts packets durably in their staging folders, and returns those that
// got there.
func (f *flush) write(packets []Outgoing) []Outgoing {
	files := make([]*os.File, len(packets))
	errs := make([]error, len(packets))
	prepared := map[string]bool{}
	for i, packet := range packets {
		err := f.broken[packet.Outbox]
		if err == nil && !prepared[packet.Outbox] {
			prepared[packet.Outbox] = true
			err = prepareStaging(packet.Outbox)
		}
		if err == nil {
			files[i], err = create(stagingPath(packet), packet.Bytes)
		}
		f.broken[packet.Outbox], errs[i] = err, err
	}
	syncAndClose(files, errs)

	var written []Outgoing
	synced := map[string]error{}
	for i, packet := range packets {
		err := errs[i]
		if err == nil {
			var done bool
			if err, done = synced[packet.Outbox]; !done {
				err = syncDir(filepath.Join(packet.Outbox, stagingDir))
				synced[packet.Outbox] = err
			}
		}
		if err == nil {
			written = append(written, packet)
			continue
		}
		if files[i] != nil {
			os.Remove(files[i].Name())
		}
		f.wait(packet, err)
	}
	return written
}

func prepareStaging(outbox string) error {
	info, err := os.Stat(outbox)
	if err != nil {
		return fmt.Errorf("outbox: %w", err)
	}
	dir := filepath.Join(outbox, stagingDir)
	if err := os.Mkdir(dir, 0o777); errors.Is(err, fs.ErrExist) {
		return nil
	} else if err != nil {
		return err
	}
	adoptStaging(dir, info)
	return syncDir(outbox)
}

// create leaves the file open and not yet synced.
func create(path string, content []byte) (*os.File, error) {
	const flags = os.O_WRONLY | os.O_CREATE | os.O_EXCL
	file, err := os.OpenFile(path, flags, 0o666)
	if errors.Is(err, fs.ErrExist) {
		// A file left by a crash may belong to another user, so it can be removed but not
		// rewritten.
		os.Remove(path)
		file, err = os.OpenFile(path, flags, 0o666)
	}
	if err != nil {
		return nil, err
	}
	if _, err := file.Write(content); err != nil {
		file.Close()
		os.Remove(path)
		return nil, err
	}
	return file, nil
}

func syncAndClose(files []*os.File, errs []error) {
	var wg sync.WaitGroup
	for first := range min(syncers, len(files)) {
		wg.Go(func() {
			for i := first; i < len(files); i += syncers {
				if files[i] != nil {
					errs[i] = errors.Join(files[i].Sync(), files[i].Close())
				}
			}
		})
	}
	wg.Wait()
}
