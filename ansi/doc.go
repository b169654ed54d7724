// Package ansi puts full-screen programs on a caller's terminal: a canvas of
// cells, a renderer that sends only what changed, a key decoder, art files and
// a stack of screens. The same screens run at a local terminal through tcell,
// and as lines and prompts in plain mode.
//
// It is the program's own package and may change.
package ansi
