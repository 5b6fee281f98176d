package ui

import (
	"context"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/kubestep/kubestep/planner"
)

type tester interface {
	Helper()
	Fatalf(format string, args ...any)
}

// driver plays Bubble Tea's part, on one goroutine: a command runs when the one before it is over.
type driver struct {
	*world
	t tester
	m *model
	// paused keeps commands in the queue, as a slow network or disk would.
	paused bool
	queue  []tea.Cmd
	quit   bool
}

func newDriver(t tester, width, height int) *driver {
	d := &driver{world: newWorld(), t: t}
	d.m = newModel(context.Background(), d.services())
	d.resize(width, height)
	return d
}

func (d *driver) start() *driver {
	d.run(d.m.Init())
	return d
}

func (d *driver) send(msg tea.Msg) {
	switch msg := msg.(type) {
	case tea.BatchMsg:
		d.queue = append(d.queue, msg...)
	case tea.QuitMsg:
		d.quit = true
	default:
		_, cmd := d.m.Update(msg)
		d.run(cmd)
	}
}

func (d *driver) run(cmd tea.Cmd) {
	if cmd != nil {
		d.queue = append(d.queue, cmd)
	}
	for !d.paused && len(d.queue) > 0 {
		d.runOne()
	}
}

func (d *driver) runOne() {
	next := d.queue[0]
	d.queue = d.queue[1:]
	d.send(next())
}

func (d *driver) resume() {
	d.paused = false
	d.run(nil)
}

// startMidScan stops when two steps of each hop have their verdicts.
func (d *driver) startMidScan() {
	d.paused = true
	for d.start(); d.m.board == nil; {
		d.runOne()
	}
	b, cluster := d.m.board, d.cluster
	d.send(sequel(do(func() {
		b.record([]planner.Update{{Cluster: &cluster, Results: d.resultsFor(&b.list.Plan, "skew", "webhooks"), Done: 9, Total: 24, Reading: "pods"}})
	})))
}

func (d *driver) resize(width, height int) { d.send(tea.WindowSizeMsg{Width: width, Height: height}) }

// wait lets enough heartbeats pass for all that is timed.
func (d *driver) wait() {
	for range syncEvery {
		d.send(heartbeat{})
	}
}

var namedKeys = map[string]tea.KeyType{
	"enter": tea.KeyEnter, "esc": tea.KeyEsc, "space": tea.KeySpace, "tab": tea.KeyTab, "up": tea.KeyUp, "down": tea.KeyDown,
	"left": tea.KeyLeft, "right": tea.KeyRight, "pgup": tea.KeyPgUp, "pgdown": tea.KeyPgDown, "backspace": tea.KeyBackspace,
	"ctrl+c": tea.KeyCtrlC, "ctrl+u": tea.KeyCtrlU,
}

// press takes keys divided by spaces. A word that names no key is typed.
func (d *driver) press(keys string) *driver {
	for _, key := range strings.Fields(keys) {
		switch kind, named := namedKeys[key]; {
		case kind == tea.KeySpace:
			d.send(tea.KeyMsg{Type: kind, Runes: []rune{' '}})
		case named:
			d.send(tea.KeyMsg{Type: kind})
		default:
			d.send(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(key)})
		}
	}
	return d
}

func (d *driver) paste(text string) *driver {
	d.send(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(text), Paste: true})
	return d
}

// goTo moves the cursor down to a step of the hop in view.
func (d *driver) goTo(id string) *driver {
	d.t.Helper()
	d.press("g")
	for range d.m.board.rows {
		if step := d.m.board.step(); step != nil && step.ID() == id {
			return d
		}
		d.press("j")
	}
	d.t.Fatalf("no row for %s in\n%s", id, d.screen())
	return d
}

func (d *driver) screen() string { return unstyled(d.m.View()) }

func (d *driver) see(texts ...string) *driver {
	d.t.Helper()
	for _, text := range texts {
		if !strings.Contains(d.screen(), text) {
			d.t.Fatalf("%q is not in\n%s", text, d.screen())
		}
	}
	return d
}

func (d *driver) seeNo(text string) *driver {
	d.t.Helper()
	if strings.Contains(d.screen(), text) {
		d.t.Fatalf("%q is in\n%s", text, d.screen())
	}
	return d
}
