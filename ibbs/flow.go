package ibbs

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"
)

const (
	// maxFlowSize is the largest flow file that is read.
	maxFlowSize = 16 << 20
	// lockMark follows the process id in a lock made here, and tells it from a mailer's.
	lockMark = " ibbs"
	// ownLockLife is the age at which a lock made here must have been left by a crash.
	ownLockLife = time.Minute
	// longestCall is the age at which a mailer's lock is reported. It is never removed.
	longestCall = 3 * time.Hour
)

// ErrBusy means that the mailer is in a call with the node. Try again later.
var ErrBusy = errors.New("the mailer is busy with that node")

// FlowFile is one node's list of files to send, in a Binkley-style outbound (FTS-5005). It serves
// a mailer that has no fileboxes: publish packets to Outbox as usual, and then call [FlowFile.Attach].
type FlowFile struct {
	Path   string // such as /bbs/outbound/00010064.clo
	Outbox string // an absolute path, which no other flow file uses
	Ext    string // of the packets, without the dot
}

// IsFlowName reports whether a file is named as a flow file: .flo, .clo, .dlo, .hlo or .ilo.
func IsFlowName(path string) bool {
	return slices.Contains([]string{".flo", ".clo", ".dlo", ".hlo", ".ilo"}, strings.ToLower(filepath.Ext(path)))
}

// FlowOutbox names a folder beside a flow file, for its packets. Mailers do not look in it.
func FlowOutbox(flowPath string) string {
	stem, _, _ := cutExtension(filepath.Base(flowPath))
	return filepath.Join(filepath.Dir(flowPath), "packets-"+stem)
}

// MakeOutbox makes the outbox if it is the one that [FlowOutbox] names. The mailer's outbound
// folder is never created.
func (f FlowFile) MakeOutbox() error {
	if f.Outbox != FlowOutbox(f.Path) {
		return nil
	}
	outbound, err := os.Stat(filepath.Dir(f.Path))
	if err != nil {
		return err
	}
	if err := os.Mkdir(f.Outbox, 0o777); errors.Is(err, fs.ErrExist) {
		return nil
	} else if err != nil {
		return err
	}
	adopt(f.Outbox, outbound, fs.ModePerm|fs.ModeSetgid)
	return syncDir(filepath.Dir(f.Path))
}

// Attach adds a line for each packet in the outbox that the flow file does not name, which has the
// mailer send it and delete it. It keeps no record, so it can be repeated after any failure or crash.
// With an error, which may be ErrBusy, it also returns how many packets are left for a later call.
func (f FlowFile) Attach() (left int, err error) {
	missing, _, err := f.missing()
	if err != nil || len(missing) == 0 {
		return len(missing), err
	}
	if err := f.lock(); err != nil {
		return len(missing), err
	}
	defer os.Remove(f.lockPath())
	// A call may have ended between the first look and the lock.
	missing, content, err := f.missing()
	if err == nil && len(missing) > 0 {
		err = f.add(missing, content)
	}
	if err != nil {
		return len(missing), err
	}
	return 0, nil
}

// missing returns the paths of the packets that have no line, and the flow file as it stands.
func (f FlowFile) missing() (paths []string, content []byte, err error) {
	names, err := Inbox{Dir: f.Outbox, Ext: f.Ext}.List()
	if err != nil || len(names) == 0 {
		return nil, nil, err
	}
	content, err = f.read()
	unlisted := map[string]bool{} // and not the file's lines, which may be millions
	for _, name := range names {
		paths = append(paths, filepath.Join(f.Outbox, name))
		unlisted[paths[len(paths)-1]] = true
	}
	for line := range strings.Lines(string(content)) {
		// A mailer marks a sent file by overwriting its line's first character.
		delete(unlisted, strings.TrimLeft(strings.TrimSpace(line), "^~#-!@"))
	}
	paths = slices.DeleteFunc(paths, func(path string) bool { return !unlisted[path] })
	return paths, content, err
}

func (f FlowFile) read() ([]byte, error) {
	file, err := os.Open(f.Path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, maxFlowSize+1))
	if len(content) > maxFlowSize {
		return nil, fmt.Errorf("%s is over %d MiB, the limit for a flow file", f.Path, maxFlowSize>>20)
	}
	return content, err
}

func (f FlowFile) add(paths []string, content []byte) error {
	end := "\n"
	if bytes.Contains(content, []byte("\r\n")) || len(content) == 0 && runtime.GOOS == "windows" {
		end = "\r\n"
	}
	lines := "^" + strings.Join(paths, end+"^") + end
	if len(content) > 0 && !bytes.HasSuffix(content, []byte("\n")) {
		lines = end + lines
	}
	file, err := os.OpenFile(f.Path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666)
	if err != nil {
		return err
	}
	if outbound, err := os.Stat(filepath.Dir(f.Path)); err == nil && len(content) == 0 {
		adopt(f.Path, outbound, 0o666) // the mailer must be able to mark its lines
	}
	if _, err = file.WriteString(lines); err != nil {
		_ = file.Truncate(int64(len(content))) // half a line would spoil the next program's
	}
	return errors.Join(err, file.Sync(), file.Close())
}

func (f FlowFile) lockPath() string {
	stem, ext, _ := cutExtension(f.Path)
	if ext == strings.ToUpper(ext) {
		return stem + ".BSY"
	}
	return stem + ".bsy"
}

func (f FlowFile) lock() error {
	path := f.lockPath()
	if info, err := os.Stat(path); err == nil {
		var start [32]byte
		n, _ := readStart(path, start[:]) // one that cannot be read is the mailer's
		switch age := time.Since(info.ModTime()); {
		case age > ownLockLife && bytes.Contains(start[:n], []byte(lockMark+"\n")):
			os.Remove(path)
		case age > longestCall:
			return fmt.Errorf("the mailer's lock %s is %.0f hours old (delete it if no call is in progress)", path, age.Hours())
		}
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return ErrBusy
	} else if err != nil {
		return err
	}
	_, err = fmt.Fprintf(file, "%d%s\n", os.Getpid(), lockMark)
	if err = errors.Join(err, file.Close()); err != nil {
		os.Remove(path)
	}
	return err
}
