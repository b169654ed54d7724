// Package browser has the slow tests that play the real program in a real Chromium. With GD_PICTURES set to a folder,
// they leave pictures of the page there. It is the program's own and may change.
package browser
