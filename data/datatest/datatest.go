// Package datatest lets tests do to a database what the program never would.
//
// The package is the program's own and may change.
package datatest

import (
	"database/sql"
	"errors"

	"galacticdynasty/gd/data"
)

// Exec runs SQL on the database of a data folder.
func Exec(dir, statement string) error {
	db, err := sql.Open("sqlite3", data.Path(dir))
	if err != nil {
		return err
	}
	_, err = db.Exec(statement)
	return errors.Join(err, db.Close())
}
