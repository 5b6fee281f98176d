package ui

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/kubestep/kubestep/catalog"
	"github.com/kubestep/kubestep/planner"
	"github.com/kubestep/kubestep/planner/checklist"
)

const (
	twoPaneWidth = 90
	// syncEvery is how many heartbeats pass between looks at the store, and at a cluster that is watched.
	syncEvery = 3
)

// board is the main screen: one checklist, a hop at a time.
type board struct {
	*model
	connection Connection
	list       *checklist.Checklist
	hopIndex   int
	// reading means that the detail pane has the keys, and on a narrow screen the place of the list.
	reading bool
	beats   int

	stepList
	filter
	detailPane
	scanner
	saver
}

func (m *model) openBoard(connection Connection, list *checklist.Checklist, store Store) tea.Cmd {
	b := &board{model: m, connection: connection, list: list, saver: saver{store: store}}
	m.page, m.board, m.dialog = b, b, nil
	b.showHop(b.workingHop())
	if b.notesOnly() {
		b.unfolded[planner.FoldNotes] = true
		return nil
	}
	return b.scan()
}

// notesOnly reports whether there is nothing to check the plan against.
func (b *board) notesOnly() bool { return b.connection.Scan == nil }

func (b *board) hop() *planner.Hop { return &b.list.Hops[b.hopIndex] }

// workingHop is the first hop with anything left to do.
func (b *board) workingHop() int {
	for h := range b.list.Hops {
		if hop := &b.list.Hops[h]; !b.list.Finished(hop) || countSteps(hop, (*planner.Step).Open) > 0 {
			return h
		}
	}
	return len(b.list.Hops) - 1
}

func countSteps(hop *planner.Hop, counts func(*planner.Step) bool) (n int) {
	for s := range hop.Steps {
		if counts(&hop.Steps[s]) {
			n++
		}
	}
	return n
}

func (b *board) showHop(index int) {
	b.hopIndex = clamp(index, 0, len(b.list.Hops)-1)
	b.cursor, b.listTop, b.steered = "", 0, false
}

func (b *board) beat() tea.Cmd {
	if b.beats++; b.beats%syncEvery != 0 {
		return nil
	}
	if watching, ok := b.dialog.(*watch); ok {
		return tea.Batch(b.sync(), watching.poll())
	}
	return b.sync()
}

func (b *board) twoPanes() bool { return b.width >= twoPaneWidth }

func (b *board) listWidth() int {
	if !b.twoPanes() {
		return b.width
	}
	return clamp(b.width*48/100, 44, 84)
}

func (b *board) detailWidth() int {
	if !b.twoPanes() {
		return max(b.width, minWidth)
	}
	return b.width - b.listWidth()
}

func (b *board) body(height int) []string {
	switch {
	case b.twoPanes():
		lines := b.drawList(height)
		for i, right := range b.drawDetail(height) {
			lines[i] += right
		}
		return lines
	case b.reading:
		return b.drawDetail(height)
	default:
		return b.drawList(height)
	}
}

func (b *board) alerts() []notice {
	var alerts []notice
	if b.saveFailure != nil {
		alerts = append(alerts, notice{alarm, "NOT SAVED, trying again: " + b.saveFailure.Error()})
	}
	if b.scanFailure != nil {
		alerts = append(alerts, notice{bad, "The scan failed: " + b.scanFailure.Error()})
	}
	return append(alerts, startsTooLate(b.list.Cluster, b.list.From)...)
}

func (b *board) keys() keyTable {
	return slices.Concat(b.paneKeys(), b.stepKeys(), b.planKeys(), keyTable{
		{keys: "?", hint: "help", help: "show this help", rank: rankAlways, run: b.showHelp},
		quitKey(),
	})
}

func (b *board) paneKeys() keyTable {
	page := b.room() - 3
	moves := moveKeys("", page, b.moveCursor)
	if b.reading {
		moves = moveKeys("scroll", page, b.scrollDetail)
		moves[0].rank = rankUsual
	}
	onFold := b.row().kind == foldRow
	enter := "read"
	switch {
	case onFold && b.unfolded[b.row().fold]:
		enter = "fold"
	case onFold:
		enter = "unfold"
	}
	back := "back"
	if !b.reading {
		back = "show all"
	}
	return append(moves,
		binding{keys: "enter right l", hint: enter, help: "read the step, or open a fold", rank: rankMain, off: b.reading || b.cursor == "", run: do(b.enter)},
		binding{keys: "esc left h", hint: back, help: "go back to the list, or drop the filter", rank: rankMain, off: !b.reading && !b.filtering(), run: do(b.back)},
		binding{keys: "tab shift+tab", help: "switch between the list and the step", run: do(func() { b.reading = !b.reading })},
		binding{keys: "J", label: "J K", help: "scroll the step from the list", run: do(func() { b.scrollDetail(3) })},
		binding{keys: "K", run: do(func() { b.scrollDetail(-3) })},
	)
}

func (b *board) enter() {
	if row := b.row(); row.kind == foldRow {
		b.unfolded[row.fold], b.steered = !b.unfolded[row.fold], true
		return
	}
	b.reading = true
}

func (b *board) back() {
	if !b.reading {
		b.filter = filter{}
	}
	b.reading = false
}

func (b *board) stepKeys() keyTable {
	step := b.step()
	none := step == nil
	if none {
		step = &planner.Step{}
	}
	tick := "done"
	switch {
	case step.Mark.State != planner.Unmarked:
		tick = "reopen"
	case len(step.Options) > 0:
		tick = "decide"
	}
	findings := "all findings"
	if b.allFindings {
		findings = "fewer findings"
	}
	return keyTable{
		{keys: "n", hint: "next open", rank: rankMain, help: "go to the next open step; N goes back", run: func() tea.Cmd { return b.nextOpen(1) }},
		{keys: "N", run: func() tea.Cmd { return b.nextOpen(-1) }},
		{keys: "space x", hint: tick, help: "tick the step, decide it, or reopen it", rank: rankMain, off: none, run: b.toggle},
		{keys: "o", hint: when(tick != "decide", "options"), help: "choose among a decision's options", off: len(step.Options) == 0, run: b.askOption},
		{keys: "w", hint: when(step.Fails(), "waive"), help: "waive the step, with a reason", rank: rankUsual, off: none, run: b.askWaiver},
		{keys: "m", hint: "note", help: "write a note", off: none, run: b.askNote},
		{keys: "f", hint: when(b.reading, findings), help: "list all of a step's findings", off: len(step.Status().Findings) <= fewFindings && len(step.Fixed) <= fewFindings, run: do(b.toggleFindings)},
		{keys: "y", hint: "copy", help: "copy a command, a manifest or a link", rank: rankUsual, off: none, run: b.askCopy},
	}
}

func (b *board) planKeys() keyTable {
	turn := func(by int) func() tea.Cmd { return do(func() { b.showHop(b.hopIndex + by) }) }
	loggedOut := b.scanFailure != nil && b.NeedsLogin(b.scanFailure)
	step := b.step()
	atBackup := step != nil && step.ID() == planner.BackupStep && !step.Frozen
	underWay := step != nil && (step.Phase == catalog.ControlPlanePhase || step.Phase == catalog.NodesPhase)
	return keyTable{
		{keys: "r", hint: "recheck", help: "check the cluster again", rank: rankMain, off: b.notesOnly() || b.scanning, run: b.scan},
		{keys: "L", hint: "log in", help: "log in again, once credentials have expired", rank: rankAlways, off: !loggedOut, run: func() tea.Cmd { return b.login(b.scan) }},
		{keys: "]", label: "[ ]", hint: "hop", help: "show the previous hop, the next", off: len(b.list.Hops) == 1, run: turn(1)},
		{keys: "[", run: turn(-1)},
		{keys: "/", hint: "find", help: "find steps by their text or findings", run: b.askSearch},
		{keys: "a", help: "show one area, such as storage", run: b.askArea},
		{keys: "e", hint: "export", help: "export this hop or all, as markdown", rank: rankUsual, run: b.askExport},
		{keys: "b", hint: when(atBackup && b.connection.Backup != nil, "back up"), help: "back up etcd, after asking", rank: rankAlways, run: b.askBackup},
		{keys: "W", hint: when(underWay && b.connection.Rollout != nil, "watch"), help: "watch the control plane and nodes upgrade", rank: rankAlways, run: b.showWatch},
		{keys: "v", help: "choose other versions", run: b.chooseVersions},
	}
}

func (b *board) chooseVersions() tea.Cmd {
	return background(func() sequel {
		releases := b.Releases()
		return func() tea.Cmd {
			if b.busy() {
				return b.say(warn, "Other versions can be chosen once the work under way is done and saved.")
			}
			if b.page == b && b.dialog == nil {
				connection := b.connection
				connection.From, connection.To = b.list.From, b.list.To
				if b.list.Scanned() {
					connection.Cluster = b.list.Cluster
				}
				b.page = newPicker(b.model, connection, releases)
			}
			return nil
		}
	})
}

func (b *board) busy() bool { return b.scanning || len(b.unsaved) > 0 }
