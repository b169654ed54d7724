package sealed

import "slices"

// maxLineage is how many earlier versions a charter names.
const maxLineage = 64

// LineageOf returns the lineage of a charter that follows the given ones.
func LineageOf(parents ...Charter) (versions []int64) {
	for _, c := range parents {
		if c.Version != 0 {
			versions = append(append(versions, c.Lineage...), c.Version)
		}
	}
	slices.Sort(versions)
	versions = slices.Compact(versions)
	return versions[max(len(versions)-maxLineage, 0):]
}

// Follows reports whether c is a version, or came after it with knowledge of it. A version
// from before its lineage begins is given the benefit of the doubt.
func (c Charter) Follows(version int64) bool {
	if len(c.Lineage) == 0 {
		return version <= c.Version
	}
	return version == c.Version || version < c.Lineage[0] || slices.Contains(c.Lineage, version)
}

// Forks reports whether neither charter knows of the other: their coordinator went back in time between them.
func (c Charter) Forks(other Charter) bool {
	return !c.Follows(other.Version) && !other.Follows(c.Version)
}
