package ibbs

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// Status is the verdict on an inbox file. A file that is no Archive is checked for each
// fault in the order listed, and is Whole if it has none.
type Status int

const (
	Whole        Status = iota // a complete packet of this league and format
	OtherLeague                // someone else's: leave it in place
	OtherVersion               // leave it in place
	Short                      // may still be arriving: look again later
	Long                       // corrupt, or over the format's limit
	Archive                    // compressed: see [Inbox.Unzip], or leave it in place
)

func (s Status) String() string {
	return [...]string{"whole", "other league", "other version", "short", "long", "archive"}[s]
}

// Digest identifies a packet by its content: the SHA-256 of its bytes.
type Digest [sha256.Size]byte

// File is one inbox file, as far as it was read.
type File struct {
	Name   string
	Status Status
	Reason string // why it is not Whole, for the log
	Header Header
	Bytes  []byte // the entire file if it is Whole; otherwise perhaps only its start
	Data   []byte // the data segment of a Whole packet, within Bytes
	Digest Digest // of Bytes
}

// Inbox is the folder where the mailer leaves packets. It may be shared with
// mail and other games. Its methods are safe for concurrent use.
type Inbox struct {
	Dir    string
	Ext    string // without the dot, such as "GAL"
	League uint32
	Format Format
}

// firstRead is the size of the first read. It holds any header, and most whole packets.
const firstRead = 4096

// List returns the sorted names of the regular files that could be packets.
// It opens none of them.
func (in Inbox) List() ([]string, error) {
	dir, err := os.Open(in.Dir)
	if err != nil {
		return nil, err
	}
	defer dir.Close()
	var names []string
	for {
		entries, err := dir.ReadDir(1024)
		for _, e := range entries {
			if e.Type().IsRegular() && IsPacketName(e.Name(), in.Ext) {
				names = append(names, e.Name())
			}
		}
		if err == io.EOF {
			slices.Sort(names)
			return names, nil
		}
		if err != nil {
			return nil, err
		}
	}
}

// Read reads and classifies one file. It reads at most 4 KiB of a packet of another league
// or version, and never more than the format's limit. The error wraps fs.ErrNotExist if the
// file has gone since List.
func (in Inbox) Read(name string) (File, error) {
	path := filepath.Join(in.Dir, name)
	var buf [firstRead]byte
	n, err := readStart(path, buf[:])
	if err != nil {
		return File{Name: name}, err
	}
	file := in.Classify(name, bytes.Clone(buf[:n]))
	if n < firstRead || file.Status == OtherLeague || file.Status == OtherVersion || file.Status == Archive {
		return file, nil
	}
	return in.readLarge(name, path)
}

func (in Inbox) readLarge(name, path string) (File, error) {
	f, err := os.Open(path)
	if err != nil {
		return File{Name: name}, err
	}
	defer f.Close()
	info, err := f.Stat()
	if err != nil {
		return File{Name: name}, err
	}
	start := make([]byte, min(info.Size(), int64(in.Format.HeaderSize()+in.Format.maxData())))
	if _, err := io.ReadFull(f, start); err != nil {
		return File{Name: name}, fmt.Errorf("read %s: %w", path, err)
	}
	return in.classify(name, start, info.Size()), nil
}

// Classify judges a packet that is already in memory, as Read would.
func (in Inbox) Classify(name string, packet []byte) File {
	return in.classify(name, packet, int64(len(packet)))
}

func (in Inbox) classify(name string, start []byte, size int64) File {
	file := File{Name: name, Header: in.Format.header(start), Bytes: start, Digest: sha256.Sum256(start)}
	if kind := archiveKind(start); kind != "" && file.Header.Version != in.Format.Version {
		file.Status, file.Reason = Archive, "an archive in "+kind+" format"
		return file
	}
	if !in.couldBeOurLeague(start) {
		file.Status = OtherLeague
		file.Reason = fmt.Sprintf("for league %d, not %d", file.Header.League, in.League)
		return file
	}
	err := in.Format.check(file.Header, start, size)
	switch {
	case err == nil:
		file.Data = start[in.Format.HeaderSize():]
		return file
	case errors.Is(err, ErrVersion):
		file.Status = OtherVersion
	case errors.Is(err, ErrShort):
		file.Status = Short
	default:
		file.Status = Long
	}
	file.Reason = err.Error()
	return file
}

// couldBeOurLeague compares as much of the league number as has arrived.
func (in Inbox) couldBeOurLeague(start []byte) bool {
	var ours [4]byte
	binary.BigEndian.PutUint32(ours[:], in.League)
	return bytes.HasPrefix(ours[:], start[min(len(start), versionSize):min(len(start), leagueEnd)])
}

// Remove deletes a file that has been dealt with. It is not an error if the file has
// already gone.
func (in Inbox) Remove(name string) error {
	if err := unlink(filepath.Join(in.Dir, name)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
