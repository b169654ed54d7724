package ansi

import (
	"context"
	"errors"
	"io"
	"net"
	"strings"
	"testing"
)

func TestAFarewellFollowsAFrameThatWasInterrupted(t *testing.T) {
	ours, theirs := net.Pipe()
	term, c := NewRemote(ours, Mode{}), NewCanvas(false)
	term.Listen()
	stopped, stop := context.WithCancel(t.Context())
	stop()
	c.Put(0, 0, "First")
	if err := term.Show(stopped, c); !errors.Is(err, context.Canceled) {
		t.Fatalf("a frame that nobody read gave %v", err)
	}
	heard := make(chan []byte)
	go func() {
		all, _ := io.ReadAll(theirs)
		heard <- all
	}()
	c.Put(0, 1, "Farewell")
	err := term.Show(t.Context(), c)
	term.Close()
	ours.Close()
	if got := string(<-heard); err != nil || !strings.Contains(got, "First\r\nFarewell") {
		t.Errorf("got %v and %q", err, got)
	}
}
