// Command probe asks one release's binaries which settings they accept, and updates the catalog's tables.
//
//	go run ./catalog/internal/probe [-check] FOLDER
//
// docs/releases.md describes the tables. It needs Linux: every binary runs in a network namespace of its own.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
)

func main() {
	data := flag.String("data", "catalog/data/start", "the folder of the tables")
	check := flag.Bool("check", false, "change nothing, and fail if the binaries disagree with the tables")
	flag.Parse()
	if flag.NArg() != 1 {
		fmt.Fprintln(os.Stderr, "usage: probe [-check] [-data FOLDER] FOLDER-OF-BINARIES")
		os.Exit(1)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := update(ctx, flag.Arg(0), *data, *check)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "probe:", err)
		os.Exit(1)
	}
}

func update(ctx context.Context, binaries, data string, check bool) error {
	tables, err := readTables(data)
	if err != nil {
		return err
	}
	r, err := openRelease(ctx, binaries)
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(r.scratch) }() // only a key made for this run
	answers, err := r.askAll(tables)
	if err != nil {
		return err
	}
	changes := tables.record(r.minor, r.version, answers)
	for _, change := range changes {
		fmt.Println(change)
	}
	fmt.Printf("%s: %d answers, %d changes\n", r.version, len(answers), len(changes))
	switch {
	case !check:
		return tables.write(data)
	case len(changes) > 0:
		return errors.New("the binaries disagree with the tables; run without -check to update them")
	}
	return nil
}
