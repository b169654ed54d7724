package ibbs

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// stagedState is what became of a staged packet.
type stagedState int

const (
	stillStaged stagedState = iota
	published
	lost // its staging folder has gone, so nothing shows whether it was sent
)

// recoverStaged completes what an interrupted flush began.
func (f *flush) recoverStaged(staged []Outgoing) error {
	var written, out, again []Outgoing
	for _, packet := range staged {
		state, err := stateOf(packet)
		if errors.Is(err, fs.ErrNotExist) {
			// The sysop may have moved the outbox, staging folder and all.
			if moved, routeErr := f.Routes.Outbox(packet.Dest); routeErr == nil && moved != packet.Outbox {
				packet.Outbox = moved
				if state, err = stateOf(packet); state == published {
					state = lost // it was never staged in this folder, so its absence proves nothing
				}
			}
		}
		switch {
		case err != nil:
			f.wait(packet, err)
		case state == stillStaged:
			written = append(written, packet)
		case state == published:
			out = append(out, packet)
		default:
			packet.Outbox, packet.Name = "", ""
			again = append(again, packet)
		}
	}
	if len(again) > 0 {
		if err := f.Store.Stage(again, f.counter); err != nil {
			return err
		}
	}
	return f.publish(written, out)
}

// stateOf fails while the outbox is missing: it may be a share that will be
// mounted again, with the staged file in it.
func stateOf(packet Outgoing) (stagedState, error) {
	if _, err := os.Stat(packet.Outbox); err != nil {
		return lost, err
	}
	if _, err := os.Lstat(stagingPath(packet)); !errors.Is(err, fs.ErrNotExist) {
		return stillStaged, err
	}
	if _, err := os.Stat(filepath.Join(packet.Outbox, stagingDir)); !errors.Is(err, fs.ErrNotExist) {
		return published, err
	}
	there := make([]byte, len(packet.Bytes))
	_, err := readStart(filepath.Join(packet.Outbox, packet.Name), there)
	if err == nil && bytes.Equal(there, packet.Bytes) {
		return published, nil
	}
	return lost, nil
}
