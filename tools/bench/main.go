// Command bench measures the real program against its goals.
//
//	go run ./tools/bench [NAME...]
//
// With no name it runs every benchmark; -list names them. It prints a Markdown table,
// and exits with status 1 if a goal is missed. Scratch boards go under $TMPDIR, so that
// chooses the disk. It is the program's own and may change.
package main

import (
	"flag"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"

	"galacticdynasty/gd/tools/rig"
)

// A benchmark lives in a file of its own, which registers it from init.
type benchmark struct {
	name    string
	summary string
	run     func(*bench)
}

var benchmarks []benchmark

func register(name, summary string, run func(*bench)) {
	benchmarks = append(benchmarks, benchmark{name, summary, run})
}

func main() {
	list := flag.Bool("list", false, "name the benchmarks and run none")
	flag.Parse()
	slices.SortFunc(benchmarks, func(a, b benchmark) int { return strings.Compare(a.name, b.name) })
	if *list {
		for _, b := range benchmarks {
			fmt.Printf("%-12s %s\n", b.name, b.summary)
		}
		return
	}
	os.Exit(run(flag.Args()))
}

func run(names []string) (status int) {
	var chosen []benchmark
	for _, name := range names {
		i := slices.IndexFunc(benchmarks, func(b benchmark) bool { return b.name == name })
		if i < 0 {
			fmt.Fprintf(os.Stderr, "bench: no benchmark is called %q; -list names them\n", name)
			return 2
		}
		chosen = append(chosen, benchmarks[i])
	}
	if len(names) == 0 {
		chosen = benchmarks
	}
	remove, err := rig.Build()
	if err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		return 1
	}
	defer remove()

	fmt.Printf("%s, %s/%s, %d cores\n\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	fmt.Println("| Benchmark | Figure | Measured | Goal |\n|---|---|---|---|")
	for _, each := range chosen {
		if !measure(each) {
			status = 1
		}
	}
	return status
}
