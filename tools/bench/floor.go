package main

import (
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	_ "github.com/mattn/go-sqlite3"

	"galacticdynasty/gd/ibbs/gal"
)

// maintFloor is maintenance with no game in it: read each file, store a row for
// it in batches of 500, unlink it, and write the replies durably.
func maintFloor(b *bench, inbox string, replies int) {
	dir := b.TempDir()
	db, err := sql.Open("sqlite3", filepath.Join(dir, "floor.db")+"?_journal_mode=WAL&_synchronous=FULL")
	b.check(err)
	defer db.Close()
	_, err = db.Exec("CREATE TABLE packets (name TEXT, content BLOB)")
	b.check(err)
	entries, err := os.ReadDir(inbox)
	b.check(err)
	for batch := range slices.Chunk(entries, 500) {
		tx, err := db.Begin()
		b.check(err)
		insert, err := tx.Prepare("INSERT INTO packets VALUES (?, ?)")
		b.check(err)
		for _, entry := range batch {
			content, err := os.ReadFile(filepath.Join(inbox, entry.Name()))
			b.check(err)
			_, err = insert.Exec(entry.Name(), content)
			b.check(err)
		}
		b.check(tx.Commit())
		for _, entry := range batch {
			b.check(os.Remove(filepath.Join(inbox, entry.Name())))
		}
	}
	writeDurably(b, dir, replies)
}

// writeDurably writes all, syncs all, renames all, then syncs the folder once.
func writeDurably(b *bench, dir string, count int) {
	files := make([]*os.File, count)
	for i := range files {
		var err error
		files[i], err = os.Create(filepath.Join(dir, fmt.Sprint(i)))
		b.check(err)
		_, err = files[i].Write(make([]byte, gal.Size))
		b.check(err)
	}
	for _, file := range files {
		b.check(file.Sync())
		b.check(file.Close())
	}
	for _, file := range files {
		b.check(os.Rename(file.Name(), file.Name()+".GAL"))
	}
	folder, err := os.Open(dir)
	b.check(err)
	defer folder.Close()
	b.check(folder.Sync())
}
