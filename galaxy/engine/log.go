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

func (t *Tx) Info(text string, attrs ...slog.Attr) {
	t.logs = append(t.logs, logLine{slog.LevelInfo, text, attrs})
}

func (t *Tx) Warn(text string, attrs ...slog.Attr) {
	t.logs = append(t.logs, logLine{slog.LevelWarn, text, attrs})
}

func (g *Engine) writeLog(line logLine) {
	g.Log.LogAttrs(context.Background(), line.level, line.text, line.attrs...)
}
