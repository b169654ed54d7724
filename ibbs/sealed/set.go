package sealed

import (
	"errors"
	"slices"
	"sort"
)

// Range is the numbers from First to Last, inclusive.
type Range struct {
	_           struct{} `cbor:",toarray"`
	First, Last int64
}

// Set is a set of positive numbers, as ascending ranges that do not overlap.
type Set []Range

// from returns the index of the first range that ends at or after n.
func (s Set) from(n int64) int {
	return sort.Search(len(s), func(i int) bool { return s[i].Last >= n })
}

// Has reports whether n is in the set.
func (s Set) Has(n int64) bool {
	i := s.from(n)
	return i < len(s) && s[i].First <= n
}

// Add puts n in the set, and reports whether it is new.
func (s *Set) Add(n int64) bool {
	set := *s
	i := set.from(n)
	if i < len(set) && set[i].First <= n {
		return false
	}
	joinsBelow := i > 0 && set[i-1].Last == n-1
	joinsAbove := i < len(set) && set[i].First-1 == n
	switch {
	case joinsBelow && joinsAbove:
		set[i-1].Last = set[i].Last
		*s = slices.Delete(set, i, i+1)
	case joinsBelow:
		set[i-1].Last = n
	case joinsAbove:
		set[i].First = n
	default:
		*s = slices.Insert(set, i, Range{First: n, Last: n})
	}
	return true
}

func (s Set) check() error {
	var below int64
	for _, r := range s {
		if r.First <= below || r.Last < r.First {
			return errors.New("a set's ranges are not positive and ascending")
		}
		below = r.Last
	}
	return nil
}
