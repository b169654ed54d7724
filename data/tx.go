package data

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"time"
)

// Tx is a transaction. It is valid only inside Store.View or Store.Update.
type Tx struct {
	store   *Store
	decoded Decoded // see Reuse
	fed     bool    // it has stored an event
}

func (t *Tx) prepared(query string) (*sql.Stmt, error) {
	if statement, ok := t.store.statements[query]; ok {
		return statement, nil
	}
	statement, err := t.store.conn.PrepareContext(context.Background(), query)
	if err == nil {
		t.store.statements[query] = statement
	}
	return statement, err
}

func (t *Tx) run(query string, args ...any) (sql.Result, error) {
	statement, err := t.prepared(query)
	if err != nil {
		return nil, err
	}
	return statement.Exec(args...)
}

func (t *Tx) exec(query string, args ...any) error {
	_, err := t.run(query, args...)
	return err
}

// script runs several statements, without keeping them prepared.
func (t *Tx) script(statements string) error {
	_, err := t.store.conn.ExecContext(context.Background(), statements)
	return err
}

func (t *Tx) insert(query string, args ...any) (id int64, err error) {
	result, err := t.run(query, args...)
	if err != nil {
		return 0, err
	}
	return result.LastInsertId()
}

// changed runs a statement and counts the rows that it changed.
func (t *Tx) changed(query string, args ...any) (int64, error) {
	result, err := t.run(query, args...)
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

// number returns a query's one value, or 0 when it has no row.
func (t *Tx) number(query string, args ...any) (int64, error) {
	n, _, err := first(t, func(r *sql.Rows, n *int64) error { return r.Scan(n) }, query, args...)
	return n, err
}

// tally returns the rows of a query for a node and a count.
func (t *Tx) tally(query string) (map[int]int, error) {
	rows, err := list(t, func(r *sql.Rows, row *[2]int) error { return r.Scan(&row[0], &row[1]) }, query)
	counts := make(map[int]int, len(rows))
	for _, row := range rows {
		counts[row[0]] = row[1]
	}
	return counts, err
}

// list returns a value for each row of a query.
func list[T any](t *Tx, scan func(*sql.Rows, *T) error, query string, args ...any) ([]T, error) {
	statement, err := t.prepared(query)
	if err != nil {
		return nil, err
	}
	rows, err := statement.Query(args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var values []T
	for rows.Next() {
		var zero T
		values = append(values, zero)
		if err := scan(rows, &values[len(values)-1]); err != nil {
			return nil, err
		}
	}
	return values, rows.Err()
}

// listReadable is list without the rows whose document is damaged, so that one stops nothing else. Tx.Damage finds those.
func listReadable[T any](t *Tx, scan func(*sql.Rows, *T) error, query string, args ...any) (values []T, err error) {
	_, err = list(t, func(r *sql.Rows, _ *struct{}) error {
		var value T
		if err := scan(r, &value); err != nil {
			return unlessUnreadable(err)
		}
		values = append(values, value)
		return nil
	}, query, args...)
	return values, err
}

// first is list for a query with at most one row.
func first[T any](t *Tx, scan func(*sql.Rows, *T) error, query string, args ...any) (value T, found bool, err error) {
	values, err := list(t, scan, query, args...)
	if len(values) == 0 {
		return value, false, err
	}
	return values[0], true, err
}

// unixTime scans Unix seconds into a time; 0 is the zero time.
type unixTime struct{ to *time.Time }

func (u unixTime) Scan(value any) error {
	if seconds, _ := value.(int64); seconds != 0 {
		*u.to = time.Unix(seconds, 0)
	}
	return nil
}

// document scans a JSON column.
type document[T any] struct{ to *T }

func (d document[T]) Scan(value any) error {
	text, _ := value.(string)
	if err := json.Unmarshal([]byte(text), d.to); err != nil {
		return fmt.Errorf("%w: %w", err, errUnreadable)
	}
	return nil
}

var errUnreadable = errors.New("a record is damaged; run gd repair")

func unlessUnreadable(err error) error {
	if errors.Is(err, errUnreadable) {
		return nil
	}
	return err
}

func encode[T any](value T) (string, error) {
	text, err := json.Marshal(value)
	return string(text), err
}
