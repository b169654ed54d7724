// Package intake takes packets in, from the inbox or the live link. It drops
// duplicates, forwards what is for other boards, hands the rest to the league's
// format, and sets aside what cannot be applied.
//
// The package is the program's own and may change.
package intake

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/ibbs"
	"galacticdynasty/gd/ibbs/gal"
)

const (
	// shortFileWait is how long a cut file may still be arriving.
	shortFileWait = 24 * time.Hour
	// retryRounds bounds a chain of orders that each make another packet good.
	retryRounds = 8
	// maxBacklog bounds the packet bytes in memory; the rest wait for the next run.
	maxBacklog = 256 << 20
)

// packet is a file on its way through maintenance.
type packet struct {
	ibbs.File
	engine.PacketInfo
	retry  *data.Aside // set when it comes from the set-aside folder
	fault  string      // why it is set aside unread
	result result
}

// intake is one reading of the inbox.
type intake struct {
	g        *engine.Engine
	format   engine.Format
	inbox    ibbs.Inbox
	progress Progress
	decoded  data.Decoded // from batch to batch

	summary    Summary
	unread     bool            // packets may be lying there still
	asideToday map[string]bool // set aside in this run, by file
	problems   []error
}

func newIntake(g *engine.Engine, f engine.Format, progress Progress) *intake {
	return &intake{g: g, format: f, progress: progress, asideToday: map[string]bool{},
		inbox: ibbs.Inbox{Dir: g.Config.League.Inbox, Ext: gal.Ext, League: f.Seat().Number, Format: f.Envelope()}}
}

func (in *intake) fail(err error) {
	if err != nil {
		in.unread, in.problems = true, append(in.problems, err)
	}
}

func (in *intake) run() error {
	packets, err := in.readInbox()
	in.fail(err)
	for range retryRounds {
		again, err := in.readRetries()
		in.fail(err)
		packets = append(packets, again...)
		if len(packets) == 0 {
			break
		}
		slices.SortStableFunc(packets, func(a, b *packet) int { return cmp.Compare(a.Created, b.Created) })
		if err := in.apply(packets); err != nil {
			in.fail(err)
			break
		}
		packets = nil
	}
	return errors.Join(in.problems...)
}

// readInbox returns the packets to deal with, and notes the files to leave.
func (in *intake) readInbox() ([]*packet, error) {
	if in.inbox.Dir == "" {
		return nil, nil
	}
	names, err := in.inbox.List()
	if err != nil {
		return nil, fmt.Errorf("cannot read the inbox: %w; make that folder, or correct league.inbox", err)
	}
	known, err := data.Read(in.g.Store, (*data.Tx).LeftFiles)
	if err != nil {
		return nil, err
	}
	var packets []*packet
	var left []data.LeftFile
	size := 0
	for _, name := range names {
		if size > maxBacklog {
			in.unread = true
			break
		}
		file, err := in.inbox.Read(name)
		if err != nil {
			if !errors.Is(err, fs.ErrNotExist) {
				in.fail(fmt.Errorf("%w; this user must be able to read the inbox's files", err))
			}
			continue
		}
		for _, file := range in.unpack(file) {
			if file.Status == ibbs.Whole || file.Status == ibbs.Long {
				packets, size = append(packets, in.packet(file)), size+len(file.Bytes)
				continue
			}
			note := in.note(file, known)
			if file.Status == ibbs.Short && in.g.Now().Sub(note.Since) >= shortFileWait {
				packets = append(packets, in.packet(file))
			} else {
				left = append(left, note)
			}
		}
	}
	in.summary.Ignored = len(left)
	if slices.Equal(left, known) {
		return packets, nil
	}
	return packets, in.g.Store.Update(func(db *data.Tx) error { return db.SetLeftFiles(left) })
}

// note returns the record of a file left in place, logging it when it is new.
func (in *intake) note(file ibbs.File, known []data.LeftFile) data.LeftFile {
	at, found := slices.BinarySearchFunc(known, file.Name,
		func(f data.LeftFile, name string) int { return cmp.Compare(f.Name, name) })
	if found && known[at].Status == file.Status {
		return known[at]
	}
	in.g.Log.Info("file left in the inbox", "file", file.Name, "reason", file.Reason)
	return data.LeftFile{Name: file.Name, Status: file.Status, Since: in.g.Now()}
}

func (in *intake) packet(file ibbs.File) *packet {
	switch file.Status {
	case ibbs.Whole:
		return &packet{File: file, PacketInfo: in.format.Inspect(file)}
	case ibbs.Short, ibbs.Long:
		return &packet{File: file, fault: "corrupt: " + file.Reason}
	}
	return &packet{File: file, fault: file.Reason}
}

// readRetries returns the set-aside packets that are due another try.
func (in *intake) readRetries() ([]*packet, error) {
	due, err := data.Read(in.g.Store, (*data.Tx).AsideToRetry)
	if err != nil {
		return nil, err
	}
	folder := in.inbox
	folder.Dir = AsideDir(in.g.Config)
	var packets []*packet
	for i := range due {
		file, err := folder.Read(due[i].File)
		if errors.Is(err, fs.ErrNotExist) {
			// The sysop deleted it, or a crash left it in the inbox.
			err = in.g.Store.Update(func(db *data.Tx) error { return db.DeleteAside(due[i].ID) })
		} else if err == nil {
			file.Name = due[i].Name
			p := in.packet(file)
			p.retry, packets = &due[i], append(packets, p)
		}
		if err != nil {
			return packets, err
		}
	}
	return packets, nil
}

// Summary counts the packets of a maintenance run.
type Summary struct {
	Applied    int `json:"applied"`
	Forwarded  int `json:"forwarded"`
	Duplicates int `json:"duplicates"`
	Ignored    int `json:"ignored"` // left in the inbox: not ours, or still arriving
	SetAside   int `json:"set_aside"`
	Sent       int `json:"sent"` // put in an outbox, forwarded ones included
}

// Progress is told how far a run has come through its packets.
type Progress func(done, total int)

// Run applies the inbox's packets, and the set-aside ones that are due another
// try. Unread says that some may be lying there still. Progress may be nil.
func Run(g *engine.Engine, f engine.Format, progress Progress) (summary Summary, unread bool, err error) {
	in := newIntake(g, f, progress)
	err = in.run()
	return in.summary, in.unread, err
}
