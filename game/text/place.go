package text

import "strconv"

// Place writes a rank in a table. A disqualified row has rank 0, and shows DQ.
func Place(rank int) string {
	if rank == 0 {
		return "DQ"
	}
	return strconv.Itoa(rank)
}
