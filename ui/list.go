package ui

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/kubestep/kubestep/catalog"
	"github.com/kubestep/kubestep/planner"
)

var phaseTitles = map[catalog.Phase]string{
	catalog.Before: "BEFORE THE UPGRADE", catalog.ControlPlanePhase: "CONTROL PLANE", catalog.NodesPhase: "NODES", catalog.After: "AFTERWARDS",
}

var foldTitles = map[planner.Fold]string{
	planner.FoldPassed:        "checked, nothing found",
	planner.FoldNotes:         "for your information",
	planner.FoldWaiting:       "to check when this hop is next",
	planner.FoldNotApplicable: "not for this cluster",
}

func (b *board) foldTitle(fold planner.Fold) string {
	if fold == planner.FoldWaiting && b.notesOnly() {
		return "to check on a cluster, as for every hop"
	}
	return foldTitles[fold]
}

func (b *board) drawList(height int) []string {
	width, top := b.listWidth()-2, b.topFor(height-2)
	var lines []string
	for _, r := range b.rows[top:min(top+height-2, len(b.rows))] {
		lines = append(lines, b.drawRow(r, width))
	}
	if len(b.rows) == 0 {
		lines = indent(" ", wrap("\nNo step of this hop matches. Esc shows them all.", width-2))
	}
	ids, at := b.stops()
	foot := when(at >= 0, fmt.Sprintf("%d of %d", at+1, len(ids))) + when(top+height-2 < len(b.rows), " ↓")
	return b.frame(box{
		title: "Steps to " + b.hop().To.String(), corner: b.filterLabel(), foot: foot,
		width: width + 2, height: height, focused: !b.reading && b.dialog == nil,
	}, lines)
}

func (b *board) drawRow(r row, width int) string {
	switch r.kind {
	case phaseRow:
		done := 0
		for _, step := range r.steps {
			if step.Settled() {
				done++
			}
		}
		return spread(" "+b.in(strong, phaseTitles[r.phase]), fmt.Sprintf("%d/%d", done, len(r.steps)), width-1)
	case foldRow:
		sign := "+"
		if b.unfolded[r.fold] {
			sign = "-"
		}
		return b.choice(fmt.Sprintf("%s %d %s", b.in(accent, sign), len(r.steps), b.foldTitle(r.fold)), width, r.id == b.cursor)
	case stepRow:
		step := r.steps[0]
		word, tone := b.verdictWord(step)
		text := spread(markBox(step)+" "+fit(b.in(tone, word), 4)+" "+oneLine(step.Title), b.badges(step), width-3)
		return b.choice(text, width, r.id == b.cursor)
	default:
		return ""
	}
}

// markBox is the operator's word. A step that needs none has no box.
func markBox(step *planner.Step) string {
	switch verdict := step.Status().Verdict; {
	case step.Mark.State == planner.Done:
		return "[x]"
	case step.Mark.State == planner.Waived:
		return "[~]"
	case step.Frozen, verdict == planner.Pass, verdict == planner.NotApplicable:
		return "   "
	default:
		return "[ ]"
	}
}

// verdictWord is the machine's word, in four columns.
func (b *board) verdictWord(step *planner.Step) (string, tone) {
	status := step.Status()
	if status.Pending() {
		return when(step.Automatic && !b.notesOnly(), "…"), normal
	}
	word, tone := "", normal
	switch status.Verdict {
	case planner.Fail:
		if word, tone = "warn", warn; step.Severity == catalog.Blocker {
			word, tone = "FAIL", bad
		}
		if step.Frozen {
			word = "past"
		}
		if !step.Fails() {
			tone = normal
		}
	case planner.Unknown:
		word, tone = "?", warn
	case planner.Pass:
		word, tone = "ok", good
	case planner.Wait:
		word = "wait"
	case planner.NotApplicable:
		word = "n/a"
	case planner.Manual:
	}
	return word, tone
}

// badges end a step's row: what changed, and how many findings it has.
func (b *board) badges(step *planner.Step) string {
	var badges []string
	status := step.Status()
	switch fresh := countNew(status.Findings); {
	case step.Mark.Reopened != "":
		badges = append(badges, b.in(warn, "reopened"))
	case step.Changed:
		badges = append(badges, b.in(warn, "changed"))
	case step.Frozen:
	case fresh > 0:
		badges = append(badges, b.in(bad, fmt.Sprintf("(%d new)", fresh)))
	case len(step.Fixed) > 0 && status.Verdict == planner.Fail:
		badges = append(badges, b.in(good, fmt.Sprintf("(%d fixed)", len(step.Fixed))))
	case len(step.Fixed) > 0:
		badges = append(badges, b.in(good, "fixed"))
	}
	if step.Mark.Note != "" {
		badges = append(badges, "*")
	}
	if status.Verdict == planner.Fail && len(status.Findings) > 0 {
		badges = append(badges, strconv.Itoa(len(status.Findings)))
	}
	return strings.Join(badges, " ")
}

func countNew(findings []planner.Finding) (n int) {
	for i := range findings {
		if findings[i].New {
			n++
		}
	}
	return n
}
