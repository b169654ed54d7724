package ibbs

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
)

// The limits of a zip archive. The size holds both for the archive and for all that is in it.
const (
	maxZipSize  = 16 << 20
	maxZipFiles = 1000
)

// archiveKind names the archiver that wrote a file which starts so, or returns "".
func archiveKind(start []byte) string {
	for _, a := range []struct {
		kind, magic string
		at          int
	}{
		{"zip", "PK\x03\x04", 0}, {"zip", "PK\x05\x06", 0}, {"gzip", "\x1f\x8b\x08", 0}, {"RAR", "Rar!\x1a", 0},
		{"7-Zip", "7z\xbc\xaf", 0}, {"ARJ", "\x60\xea", 0}, {"LHA", "-lh", 2},
	} {
		if bytes.HasPrefix(start[min(a.at, len(start)):], []byte(a.magic)) {
			return a.kind
		}
	}
	return ""
}

// Unzip returns the packets in a file whose status is [Archive], and changes nothing. It fails unless
// the file is a zip archive of at most 1,000 files and 16 MiB, all of them whole packets of this
// league and format. The error describes the archive, as in "a zip archive that is empty".
func (in Inbox) Unzip(archive File) ([]File, error) {
	if kind := archiveKind(archive.Bytes); kind != "zip" {
		return nil, fmt.Errorf("an archive in %s format, and only zip is read", kind)
	}
	files, err := in.unzip(filepath.Join(in.Dir, archive.Name))
	if err != nil {
		return nil, fmt.Errorf("a zip archive that %w", err)
	}
	return files, nil
}

var (
	errZipSize  = fmt.Errorf("is over the limit of %d MiB", maxZipSize>>20)
	errZipFiles = fmt.Errorf("holds over %d files", maxZipFiles)
)

// zipEntryMark begins each entry in an archive's list of files.
const zipEntryMark = "PK\x01\x02"

// openZip refuses an archive that would be costly to list or to inflate.
func openZip(archive string) (*zip.Reader, error) {
	file, err := os.Open(archive)
	if err != nil {
		return nil, fmt.Errorf("cannot be read (%w)", err)
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, maxZipSize+1))
	switch {
	case err != nil:
		return nil, fmt.Errorf("cannot be read (%w)", err)
	case len(content) > maxZipSize:
		return nil, errZipSize
	case bytes.Count(content, []byte(zipEntryMark)) > 2*maxZipFiles: // a packet may hold the mark by chance
		return nil, errZipFiles
	}
	z, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // its folders are not used
		return nil, fmt.Errorf("is damaged or still arriving (%w)", err)
	}
	if len(z.File) > maxZipFiles {
		return nil, errZipFiles
	}
	// Files that share their bytes would have them inflated once for each.
	unclaimed := uint64(len(content))
	for _, member := range z.File {
		if member.CompressedSize64 > unclaimed {
			return nil, errors.New("is damaged (its files overlap)")
		}
		unclaimed -= member.CompressedSize64
	}
	return z, nil
}

func (in Inbox) unzip(archive string) (files []File, err error) {
	z, err := openZip(archive)
	if err != nil {
		return nil, err
	}
	room := maxZipSize
	for _, member := range z.File {
		if member.FileInfo().IsDir() {
			continue
		}
		content, err := readMember(member, room+1)
		if err != nil {
			return nil, fmt.Errorf("is damaged or has a password (%w)", err)
		}
		if room -= len(content); room < 0 {
			return nil, errZipSize
		}
		file := in.Classify(in.memberName(member.Name), content)
		if file.Status != Whole {
			return nil, fmt.Errorf("holds %.40q, which is not a whole packet of this league and format", member.Name)
		}
		files = append(files, file)
	}
	if len(files) == 0 {
		return nil, errors.New("is empty")
	}
	return files, nil
}

func readMember(member *zip.File, limit int) ([]byte, error) {
	r, err := member.Open()
	if err != nil {
		return nil, err
	}
	defer r.Close()
	return io.ReadAll(io.LimitReader(r, int64(limit)))
}

var writtenStem = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[0-9A-Fa-f]{8}$`) })

// memberName keeps a name of the kind that a Counter gives, and no other: it comes from outside.
func (in Inbox) memberName(name string) string {
	stem, _, _ := strings.Cut(path.Base(strings.ReplaceAll(name, `\`, "/")), ".")
	if !writtenStem().MatchString(stem) {
		stem = "UNZIPPED"
	}
	return stem + "." + in.Ext
}

// Unpack puts the packets that [Inbox.Unzip] returned in the inbox, in place of their archive, and
// returns them under the names that they got. A crash leaves the archive, so that packets are
// repeated and never lost.
func (in Inbox) Unpack(archive File, packets []File) ([]File, error) {
	draft := filepath.Join(in.Dir, "."+archive.Name+".unpacking")
	defer os.Remove(draft)
	var placed []File
	taken := map[string]int{}
	for _, packet := range packets {
		file, err := create(draft, packet.Bytes)
		if err != nil {
			return nil, err
		}
		if err := errors.Join(file.Sync(), file.Close()); err != nil {
			return nil, err
		}
		for name := packet.Name; ; {
			if taken[name] > 0 {
				packet.Name = fmt.Sprintf("%s.%d", name, taken[name])
			}
			taken[name]++
			if err := renameNew(draft, filepath.Join(in.Dir, packet.Name)); err == nil {
				break
			} else if !errors.Is(err, fs.ErrExist) {
				return nil, err
			}
		}
		placed = append(placed, packet)
	}
	if err := syncDir(in.Dir); err != nil {
		return nil, err
	}
	return placed, in.Remove(archive.Name)
}
