package ui

import (
	"cmp"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"
)

// binding is one row of the table that yields key handling, the hint line and the help.
type binding struct {
	// keys are Bubble Tea's names, divided by spaces.
	keys string
	// label stands for the keys on screen; the default is the first of them.
	label string
	// hint and help are empty for a binding that is left out there.
	hint, help string
	// rank decides which hints stay when the line is short: the highest.
	rank int
	// off means that the binding makes no sense just now.
	off bool
	run func() tea.Cmd
}

const (
	rankExtra = iota
	rankUsual
	rankMain
	rankAlways
)

type keyTable []binding

func (t keyTable) find(key string) (binding, bool) {
	if key == " " {
		key = "space"
	}
	for _, b := range t {
		if !b.off && slices.Contains(strings.Fields(b.keys), key) {
			return b, true
		}
	}
	return binding{}, false
}

func (b binding) shown() string {
	first, _, _ := strings.Cut(b.keys, " ")
	return cmp.Or(b.label, first)
}

// do binds an action that starts no background work.
func do(action func()) func() tea.Cmd {
	return func() tea.Cmd {
		action()
		return nil
	}
}

func quitKey() binding {
	return binding{keys: "q", hint: "quit", help: "quit; every mark is saved already", rank: rankAlways, run: func() tea.Cmd { return tea.Quit }}
}

// far is further than any list is long.
const far = 1 << 30

// moveKeys are the keys of anything that has a cursor or scrolls.
func moveKeys(hint string, page int, move func(by int)) keyTable {
	by := func(n int) func() tea.Cmd { return do(func() { move(n) }) }
	return keyTable{
		{keys: "down j", label: "↑↓", hint: hint, help: "move or scroll; also j and k", run: by(1)},
		{keys: "up k", run: by(-1)},
		{keys: "pgdown ctrl+d ctrl+f", label: "PgUp PgDn", help: "move by a page", run: by(page)},
		{keys: "pgup ctrl+u ctrl+b", run: by(-page)},
		{keys: "home g", label: "g G", help: "go to the top, the end", run: by(-far)},
		{keys: "end G", run: by(far)},
	}
}

// hints offers the keys that work here and now, as many as fit.
func (m *model) hints(table keyTable) string {
	offered := slices.DeleteFunc(table, func(b binding) bool { return b.off || b.hint == "" })
	size := func(b binding) int { return widthOf(b.shown()) + widthOf(b.hint) + 3 }
	total := -1
	for _, b := range offered {
		total += size(b)
	}
	for total > m.width && len(offered) > 0 {
		least := 0
		for i, b := range offered {
			if b.rank <= offered[least].rank {
				least = i
			}
		}
		total -= size(offered[least])
		offered = slices.Delete(offered, least, least+1)
	}
	parts := make([]string, len(offered))
	for i, b := range offered {
		parts[i] = m.in(accent, b.shown()) + " " + b.hint
	}
	return " " + strings.Join(parts, "  ")
}
