package hook

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/game/text"
)

const (
	// outputKept is how many of the last bytes that a hook prints are kept, to say why it failed.
	outputKept = 300
	// pipeGrace is how long a pipe is waited for, once only a process that has left the hook's group can hold it.
	pipeGrace = 200 * time.Millisecond
	pollEvery = 10 * time.Millisecond
)

// run gives the hook one event. It returns when the hook and all that it started have ended,
// or been ended. The caller holds data.HookLock.
func run(ctx context.Context, cfg *config.Config, event data.FeedEvent) error {
	path, err := Program(cfg)
	if err != nil {
		return err
	}
	var input bytes.Buffer
	encoder := json.NewEncoder(&input)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(event); err != nil {
		return err
	}
	limit := int64(cfg.BBS.OnEventSeconds)
	ctx, cancel := context.WithTimeout(ctx, time.Duration(limit)*time.Second)
	defer cancel()

	cmd := exec.Command(path, cfg.BBS.OnEvent[1:]...)
	cmd.Dir, cmd.Stdin, cmd.WaitDelay = cfg.Dir, &input, pipeGrace
	cmd.Env = append(cmd.Environ(), "GD_CONFIG="+cfg.Path)
	printed, err := capture(cmd)
	if err != nil {
		return err
	}
	family, err := startFamily(cmd, cfg.BBS.DataDir)
	if err != nil {
		printed()
		return explainStart(path, err)
	}
	finished, err := await(ctx, cmd, family)
	output := printed()
	switch {
	case !finished && errors.Is(ctx.Err(), context.DeadlineExceeded):
		return fmt.Errorf("%s was stopped after %s%s; make it quicker, or raise bbs.on_event_seconds",
			path, text.Count(limit, "second", "seconds"), output)
	case !finished:
		return ctx.Err()
	case err != nil && !errors.Is(err, exec.ErrWaitDelay):
		return fmt.Errorf("%s ended with %w%s; it must exit with 0, also for an event that it passes over", path, err, output)
	}
	return nil
}

// await reports whether the hook itself finished in time, and how. What it left running has the rest of its time.
func await(ctx context.Context, cmd *exec.Cmd, f *family) (finished bool, err error) {
	defer f.release()
	ended := make(chan error, 1)
	go func() { ended <- cmd.Wait() }()
	select {
	case err = <-ended:
	case <-ctx.Done():
		f.kill()
		return false, nil
	}
	for f.lives() {
		select {
		case <-time.After(pollEvery):
		case <-ctx.Done():
			f.kill()
			return true, err
		}
	}
	return true, err
}

// capture takes all that a command prints. Printed gives its end, as part of a sentence.
func capture(cmd *exec.Cmd) (printed func() string, err error) {
	// A pipe that exec made would be closed under the hook's children when the hook itself ends.
	reader, writer, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	cmd.Stdout, cmd.Stderr = writer, writer
	kept := make(chan tail, 1)
	go func() {
		var end tail
		_, _ = io.Copy(&end, reader) // it ends when the pipe is closed
		kept <- end
	}()
	return func() string {
		writer.Close()
		defer reader.Close()
		defer time.AfterFunc(pipeGrace, func() { reader.Close() }).Stop()
		if words := text.CleanLine(strings.Join(strings.Fields(string(<-kept)), " "), outputKept); words != "" {
			return ", having printed: " + words
		}
		return ""
	}, nil
}

// tail keeps the end of what is written to it.
type tail []byte

func (t *tail) Write(p []byte) (int, error) {
	*t = append(*t, p[max(len(p)-outputKept, 0):]...)
	*t = (*t)[max(len(*t)-outputKept, 0):]
	return len(p), nil
}
