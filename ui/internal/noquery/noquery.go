// Package noquery keeps Bubble Tea v1 from asking the terminal for its background colour while the program loads.
// kubestep has no use for the answer. The question eats keys that were typed ahead, and a terminal that stays silent
// costs every command five seconds.
//
// A dumb terminal is not asked. Go loads this package before Bubble Tea because it needs nothing but os.
package noquery

import "os"

var term, termWasSet = os.LookupEnv("TERM")

func init() {
	_ = os.Setenv("TERM", "dumb") // at worst the terminal is asked
}

// Restore puts TERM back. Call it from the init of a package that imports Bubble Tea.
func Restore() {
	if termWasSet {
		_ = os.Setenv("TERM", term) // it was a valid value before
	} else {
		_ = os.Unsetenv("TERM")
	}
}
