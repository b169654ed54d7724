// Package e2e tests the real program from outside, on the harness in tools/rig,
// with a file for each topic. It is the program's own and may change.
package e2e
