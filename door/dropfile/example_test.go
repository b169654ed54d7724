package dropfile_test

import (
	"fmt"
	"log"
	"strings"
	"time"

	"galacticdynasty/gd/door/dropfile"
)

// A door is given a file or a node's folder. This one is WWIV's, with seconds on the minutes line.
func ExampleRead() {
	call, err := dropfile.Read("testdata/hosts/wwiv-door32-linux", 0)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s says that %s is on node %d\n", call.Format, call.Name(), call.Node)
	if left, ok := call.TimeLeft(time.Now()); ok {
		fmt.Println(left, "left")
	}
	// Output:
	// DOOR32.SYS says that ION DRIFTER is on node 2
	// 59m0s left
}

func ExampleParse() {
	_, err := dropfile.Parse("DOOR32.SYS", []byte("0\n0\n38400\nMy BBS\n7\nIvo Brandt\nIon\n50\nan hour\n1\n2\n"))
	cause, cure, _ := strings.Cut(err.Error(), "; ")
	fmt.Println(cause)
	fmt.Println(cure)
	// Output:
	// DOOR32.SYS, line 9: the time left is not a number
	// check that the BBS's entry for this door writes a DOOR32.SYS, and that this is the file it wrote
}
