package engine

import (
	"context"
	"log/slog"
)

// logLine waits for its transaction to commit, so that the log never tells of
// something that was undone.
type logLine struct {
	level slog.Level
	text  string
	attrs []slog.Attr
}

// Info logs a line once the transaction has committed.
func (t *Tx) Info(text string, attrs ...slog.Attr) {
	t.logs = append(t.logs, logLine{slog.LevelInfo, text, attrs})
}

// Warn is Info for something that the sysop should see.
func (t *Tx) Warn(text string, attrs ...slog.Attr) {
	t.logs = append(t.logs, logLine{slog.LevelWarn, text, attrs})
}

func (g *Engine) writeLog(line logLine) {
	g.Log.LogAttrs(context.Background(), line.level, line.text, line.attrs...)
}
