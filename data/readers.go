package data

import "errors"

// readers is the size of a Store's pool. A read is brief and needs a core, so more would gain little.
const readers = 4

// MaxConnections is the most connections that one Store has.
const MaxConnections = 1 + readers

// AddReaders gives View a pool of connections, so that in a process with many callers no
// read waits while Update does. Call it once, before the store is shared between goroutines.
func (s *Store) AddReaders() error {
	s.pool = make(chan *Store, readers)
	for number := 1; number <= readers; number++ {
		reader, err := s.Another()
		if err != nil {
			return err
		}
		reader.number = number
		s.readers = append(s.readers, reader)
		s.pool <- reader
	}
	return nil
}

// Another opens one more connection to the game. Its Version sees this one's commits.
func (s *Store) Another() (*Store, error) {
	other, err := connect(s.path, "rw")
	return other, explain(err, s.dir)
}

func (s *Store) viewPooled(read func(*Tx) error) error {
	reader := <-s.pool
	defer func() { s.pool <- reader }()
	return reader.View(read)
}

// Connection numbers the transaction's connection, below MaxConnections. Transactions on
// one connection take turns, so a cache that is kept for each needs no lock.
func (t *Tx) Connection() int { return t.store.number }

// IsReplaced reports whether err says that the database's file is no longer the one that was opened.
func IsReplaced(err error) bool { return errors.Is(err, errReplaced) }
