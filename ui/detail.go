package ui

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kubestep/kubestep/catalog"
	"github.com/kubestep/kubestep/planner"
)

// detailPane is how far one row's detail has been read.
type detailPane struct {
	detailOf    string
	detailTop   position
	allFindings bool
}

// maxTextWidth keeps lines short enough to read on a very wide screen.
const maxTextWidth = 110

func (b *board) scrollDetail(by int) {
	b.detailTop, b.steered = b.detail().scroll(b.detailTop, by, b.room()-2), true
}

func (b *board) toggleFindings() {
	b.detailTop, b.allFindings = position{}, !b.allFindings
	b.reading = b.reading || b.allFindings
}

func (b *board) drawDetail(height int) []string {
	lines, more := b.detail().window(b.detailTop, height-2)
	title := ""
	if step := b.step(); step != nil {
		title = step.Key
	}
	return b.frame(box{title: title, foot: more, width: b.detailWidth(), height: height, focused: b.reading && b.dialog == nil}, lines)
}

// sheet writes the detail of a row.
type sheet struct {
	*board
	*document
}

func (b *board) detail() *document {
	s := sheet{b, &document{width: min(b.detailWidth()-4, maxTextWidth)}}
	switch r := b.row(); r.kind {
	case stepRow:
		s.writeStep(r.steps[0])
	case foldRow:
		s.text(strong, fmt.Sprintf("%s %s", planner.Count(len(r.steps), "step"), b.foldTitle(r.fold)))
		s.addLines("")
		for _, step := range r.steps {
			s.add(func() []string { return hang("- ", step.Title, s.width) })
		}
	default:
	}
	return s.document
}

func (s sheet) text(tone tone, text string) {
	if text != "" {
		s.add(func() []string { return s.paint(tone, wrap(text, s.width)) })
	}
}

func (s sheet) heading(title string) { s.addLines("", s.in(strong, title)) }

func (s sheet) paragraphs(text string) {
	if text != "" {
		s.add(func() []string { return indent(" ", prose(text, s.width-1)) })
	}
}

// writeStep puts evidence before explanation.
func (s sheet) writeStep(step *planner.Step) {
	status := step.Status()
	s.text(strong, step.Title)
	s.writeVerdict(step)
	s.writeMark(step)
	if len(status.Gaps) > 0 {
		s.heading("COULD NOT BE SEEN")
		for _, gap := range status.Gaps {
			s.add(func() []string { return hang(" "+s.in(warn, "?")+" ", gap, s.width) })
		}
	}
	s.writeFindings(step)
	s.writeTable(status.Table)
	s.heading("WHY IT MATTERS")
	s.paragraphs(step.Why)
	if step.Fix != "" || len(step.Commands) > 0 {
		s.heading("WHAT TO DO")
		s.paragraphs(step.Fix)
		s.writeCommands(" ", step.Commands)
	}
	s.writeOptions(step)
	if len(step.Links) > 0 {
		s.heading("SOURCES")
		s.add(func() []string { return indent(" ", wrap(strings.Join(step.Links, "\n"), s.width-1)) })
	}
}

func (s sheet) writeVerdict(step *planner.Step) {
	status := step.Status()
	word, tone := s.verdictWord(step)
	switch {
	case status.Pending():
		word = "not checked"
	case status.Verdict == planner.Fail:
		word = "FAIL"
	case status.Verdict == planner.Unknown:
		word = "could not be checked"
	case status.Verdict == planner.Manual:
		word = "manual"
	case status.Verdict == planner.NotApplicable:
		word = "does not apply"
	}
	facts := dotted(string(step.Severity), string(step.Area), when(step.Announced, "announced"), when(status.SeenOn != "" && step.Automatic, "seen on "+status.SeenOn))
	s.add(func() []string { return hang(s.in(tone, word)+" · ", facts, s.width) })
	if saidBelow := slices.Contains(status.Gaps, status.Reason) || status.Reason == planner.Count(len(status.Findings), "finding"); !saidBelow {
		s.text(normal, status.Reason)
	}
	if step.Phase == catalog.Before && step.FixFrom > max(s.list.Cluster.Version, s.list.From) {
		s.text(normal, "The fix is possible only from "+step.FixFrom.String()+" on.")
	}
	s.text(normal, when(step.Frozen, "The cluster is past this step: what follows is the record of it."))
}

func (s sheet) writeMark(step *planner.Step) {
	mark := step.Mark
	if !mark.Touched() && !step.Changed {
		return
	}
	s.addLines("")
	s.text(warn, when(mark.Reopened != "", "Reopened: "+mark.Reopened))
	s.text(warn, when(step.Changed, "The catalog changed this step after it was marked: read it again."))
	signed := when(mark.By != "", " by "+mark.By) + when(!mark.At.IsZero(), ", "+planner.Moment(mark.At))
	switch {
	case mark.State == planner.Done:
		s.text(good, "Done"+signed)
		s.text(warn, when(step.Fails(), "A tick does not override the check: fix it, or waive it."))
	case mark.State == planner.Waived:
		s.text(warn, "Waived"+signed)
	case mark.Note != "":
		s.text(normal, "Note"+signed)
	}
	for _, option := range step.Options {
		s.text(normal, when(option.ID == mark.Choice, "Chosen: "+option.Title))
	}
	if mark.Note != "" {
		s.add(func() []string { return indent(s.in(code, "│ "), wrap(mark.Note, s.width-2)) })
	}
}

func (s sheet) writeCommands(margin string, commands []planner.Command) {
	for i, command := range commands {
		s.add(func() []string {
			var lines []string
			if i == 0 || command.Note != "" {
				lines = append(lines, "")
			}
			if command.Note != "" {
				lines = append(lines, hang(margin+"# ", command.Note, s.width)...)
			}
			return append(lines, s.command(margin, command.Run)...)
		})
	}
}

func (s sheet) command(margin, run string) []string {
	return s.paint(code, hang(margin+"$ ", run, s.width))
}

func (s sheet) writeOptions(step *planner.Step) {
	if len(step.Options) == 0 {
		return
	}
	s.heading("OPTIONS")
	for i, option := range step.Options {
		if i > 0 {
			s.addLines("")
		}
		lead := " ( ) "
		if option.ID == step.Mark.Choice {
			lead = " (*) "
		}
		s.add(func() []string { return s.paint(strong, hang(lead, option.Title, s.width)) })
		if option.Detail != "" {
			s.add(func() []string { return indent("     ", prose(option.Detail, s.width-5)) })
		}
		s.writeCommands("     ", option.Commands)
	}
}
