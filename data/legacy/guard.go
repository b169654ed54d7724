package legacy

import (
	"database/sql"
	"errors"
	"fmt"
)

// maxTableBytes bounds what is read from one table. The file's size does not: a
// column's default is stored once, and read for every row.
const maxTableBytes = 256 << 20

// checkPlainTable refuses a view or a computed column, which could take for ever to read. The original has neither.
func checkPlainTable(db *sql.DB, table string) error {
	var computed bool
	err := db.QueryRow(`SELECT 1 FROM sqlite_master WHERE name = ? COLLATE NOCASE AND type IN ('view', 'table')
		AND coalesce(rootpage, 0) = 0`, table).Scan(&computed)
	if errors.Is(err, sql.ErrNoRows) {
		err = db.QueryRow("SELECT count(*) > 0 FROM pragma_table_xinfo(?) WHERE hidden", table).Scan(&computed)
	}
	if err == nil && computed {
		return errors.New("it is not a plain table")
	}
	return err
}

// metered is a scanner that spends a table's allowance of bytes.
type metered struct {
	scanner
	spent *int
}

func (m metered) Scan(value any) error {
	raw, _ := value.([]byte)
	*m.spent += len(raw)
	if *m.spent > maxTableBytes {
		return fmt.Errorf("it has over %d MiB of text", maxTableBytes>>20)
	}
	return m.scanner.Scan(value)
}
