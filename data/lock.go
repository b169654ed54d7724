package data

import (
	"fmt"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gofrs/flock"
)

// Lock names a job that one process does at a time. The system drops a lock
// with its process, so a killed one shuts nobody out.
type Lock string

// The locks. Take them in this order.
const (
	LinkLock        Lock = "link" // held for as long as gd link runs
	HookLock        Lock = "hook" // held while events are given to bbs.on_event
	MaintenanceLock Lock = "maint"
	PublishLock     Lock = "publish"
	createLock      Lock = "create"
	scratchLock     Lock = "scratch" // shared by all who have unfinished files in the data folder
	queueLock       Lock = "queue"
	writeLock       Lock = "write"
)

// writerPatience is far longer than any transaction.
const writerPatience = 30 * time.Second

// BusyError is a lock that another process kept for too long.
type BusyError struct{ Path string }

func (e BusyError) Error() string {
	return fmt.Sprintf("another gd process is holding %s; wait for it, or end it if it has hung", e.Path)
}

func (s *Store) lockFile(name Lock) *flock.Flock {
	return flock.New(filepath.Join(s.dir, string(name)+".lock"), flock.SetPermissions(0o666))
}

// Lock takes a lock, waiting at most patience for it, and returns what frees it.
func (s *Store) Lock(name Lock, patience time.Duration) (func(), error) {
	file := s.lockFile(name)
	unlock := func() { _ = file.Unlock() } // closing the file frees it in any case
	switch got, err := file.TryLock(); {
	case err != nil:
		return nil, fmt.Errorf("%w; this user must be able to write %s", err, s.dir)
	case got:
		return unlock, nil
	case patience == 0:
		return nil, BusyError{file.Path()}
	}
	taken := make(chan error, 1)
	go func() { taken <- file.Lock() }()
	select {
	case err := <-taken:
		return unlock, err
	case <-time.After(patience):
		go func() {
			if <-taken == nil {
				unlock()
			}
		}()
		return nil, BusyError{file.Path()}
	}
}

// lockWriter queues for the database. SQLite's own waiting polls with growing
// sleeps, so a busy writer starves the others. Here a waiter is woken at once,
// and holds the queue, which makes the last writer go behind it.
func (s *Store) lockWriter() (unlock func(), err error) {
	leaveQueue, err := s.Lock(queueLock, writerPatience)
	if err != nil {
		return nil, err
	}
	defer leaveQueue()
	return s.Lock(writeLock, writerPatience)
}

// LinkRuns reports whether some process holds LinkLock.
func (s *Store) LinkRuns() bool {
	held, err := s.isHeld(LinkLock)
	return err == nil && held
}

// HookRuns reports whether some process holds HookLock.
func (s *Store) HookRuns() bool {
	held, err := s.isHeld(HookLock)
	return err == nil && held
}

// LockFolder is Store.Lock for a game that may not open. It does not wait.
func LockFolder(dir string, name Lock) (func(), error) { return (&Store{dir: dir}).Lock(name, 0) }

func (s *Store) isHeld(name Lock) (bool, error) {
	// A shared lock, so that two who ask do not take each other for the holder.
	file := s.lockFile(name)
	defer file.Close()
	got, err := file.TryRLock()
	return !got, err
}

// OthersWait reports whether anyone, in this process or another, may be waiting for a transaction that writes to end.
func (t *Tx) OthersWait() bool {
	held, err := t.store.isHeld(queueLock)
	return held || err != nil || t.store.mu.waiting.Load() > 0
}

// countedMutex knows how many are waiting for it.
type countedMutex struct {
	sync.Mutex
	waiting atomic.Int32
}

func (m *countedMutex) Lock() {
	m.waiting.Add(1)
	defer m.waiting.Add(-1)
	m.Mutex.Lock()
}
