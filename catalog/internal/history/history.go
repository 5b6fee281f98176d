// Package history reads and writes a table cell that says how something changed from release to release.
package history

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// The states of a setting. A locked gate's state is the one value that it takes: "true" or "false".
const (
	Accepted = "yes"
	Refused  = "no"
)

// Change is a new state. It came with a minor from First to Last, which are equal when that is known exactly.
type Change struct {
	First, Last int
	State       string
}

// When names the release, or the range of them.
func (c Change) When() string {
	if c.First == c.Last {
		return fmt.Sprintf("1.%d", c.First)
	}
	return fmt.Sprintf("1.%d-1.%d", c.First, c.Last)
}

// History lists changes, oldest first. Before the first, the state is Refused.
type History []Change

var changePattern = regexp.MustCompile(`^1\.(\d{1,4})(?:-1\.(\d{1,4}))?:(\S+)$`)

// Parse reads a text such as "1.8:yes 1.26-1.29:no".
func Parse(text string) (History, error) {
	var h History
	for word := range strings.FieldsSeq(text) {
		match := changePattern.FindStringSubmatch(word)
		if match == nil {
			return nil, fmt.Errorf("%q is no change such as 1.30:no or 1.26-1.29:no", word)
		}
		first, _ := strconv.Atoi(match[1]) // the pattern allows only digits
		last, _ := strconv.Atoi(match[2])  // zero without a range
		if len(h) > 0 && first <= h[len(h)-1].Last {
			return nil, fmt.Errorf("%q is out of order", word)
		}
		h = append(h, Change{first, max(first, last), match[3]})
	}
	return h, nil
}

func (h History) String() string {
	words := make([]string, len(h))
	for i, change := range h {
		words[i] = change.When() + ":" + change.State
	}
	return strings.Join(words, " ")
}

// At is the change in effect at a minor, counting a range from its start. Before any, First is zero.
func (h History) At(minor int) Change {
	for _, change := range slices.Backward(h) {
		if change.First <= minor {
			return change
		}
	}
	return Change{State: Refused}
}

// After is the first change that is still to come at a minor.
func (h History) After(minor int) (Change, bool) {
	index := slices.IndexFunc(h, func(c Change) bool { return c.First > minor })
	if index < 0 {
		return Change{}, false
	}
	return h[index], true
}

// Observe records the state at one minor. The history speaks for every minor up to known; later ones follow the
// observation, unless it foretells a change for them.
func (h History) Observe(minor int, state string, known int) History {
	states := map[int]string{minor: state}
	last := max(minor, known)
	for _, change := range h {
		last = max(last, change.Last)
	}
	for m := 1; m <= last; m++ {
		change := h.At(m)
		certain := m >= change.Last && (m <= known || m == change.Last)
		if m != minor && certain {
			states[m] = change.State
		}
	}
	var observed History
	previous := 0
	for m := 1; m <= last; m++ {
		if state, ok := states[m]; ok {
			if state != observed.At(m).State {
				observed = append(observed, Change{previous + 1, m, state})
			}
			previous = m
		}
	}
	return observed
}
