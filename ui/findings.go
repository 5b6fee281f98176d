package ui

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/kubestep/kubestep/planner"
)

// fewFindings are shown until all are asked for, so that a long list does not bury what to do about it.
const fewFindings = 5

// shownFindings puts the new ones first. A search that names some of them leaves out the rest.
func (b *board) shownFindings(step *planner.Step) []*planner.Finding {
	findings := step.Status().Findings
	var fresh, known, named []*planner.Finding
	for i := range findings {
		switch finding := &findings[i]; {
		case b.query != "" && b.mentionedBy(finding):
			named = append(named, finding)
		case finding.New:
			fresh = append(fresh, finding)
		default:
			known = append(known, finding)
		}
	}
	if len(named) > 0 {
		return named
	}
	return append(fresh, known...)
}

func (s sheet) writeFindings(step *planner.Step) {
	status := step.Status()
	if findings := s.shownFindings(step); len(findings) > 0 {
		title := "IN THIS CLUSTER"
		if status.Verdict == planner.Fail {
			title = "FOUND"
		}
		if len(findings) < len(status.Findings) {
			title += fmt.Sprintf(" (the %d of %d that match)", len(findings), len(status.Findings))
		} else if len(findings) > 1 {
			title += fmt.Sprintf(" (%d)", len(findings))
		}
		s.heading(title)
		s.some(len(findings), func(i int) []string {
			sameObject := i > 0 && findings[i].Object() == findings[i-1].Object()
			return s.finding(findings[i], !sameObject)
		})
	}
	if len(step.Fixed) > 0 {
		s.heading("GONE SINCE THE SCAN BEFORE")
		s.some(len(step.Fixed), func(i int) []string {
			return hang(" "+s.in(good, "fixed")+" ", dotted(step.Fixed[i].Object(), step.Fixed[i].Subject), s.width)
		})
	}
}

func (s sheet) some(count int, draw func(int) []string) {
	shown := count
	if !s.allFindings {
		shown = min(count, fewFindings)
	}
	for i := range shown {
		s.add(func() []string { return draw(i) })
	}
	if shown < count {
		s.addLines(fmt.Sprintf(" %s %d more: %s lists them all", s.in(accent, "+"), count-shown, s.in(accent, "f")))
	}
}

// finding leaves the object's name out when the one before it gave that already.
func (s sheet) finding(f *planner.Finding, named bool) []string {
	var lines []string
	if named {
		lines = s.paint(strong, hang(" ", f.Object(), s.width))
	}
	lines = append(lines, hang(" - "+when(f.New, s.in(bad, "new:")+" "), f.Detail, s.width)...)
	place := f.File + when(f.Line > 0, ":"+strconv.Itoa(f.Line))
	if strings.Contains(f.Evidence, place) {
		place = ""
	}
	for _, part := range [][2]string{{"seen: ", dotted(f.Evidence, place)}, {"accepted: ", f.Accepted}, {"fix: ", f.Fix}} {
		if part[1] != "" {
			lines = append(lines, indent("   ", wrap(part[0]+part[1], s.width-3))...)
		}
	}
	for _, run := range f.Commands {
		lines = append(lines, s.command("   ", run)...)
	}
	if f.Manifest != "" {
		lines = append(lines, "   "+s.in(accent, "y")+" copies the corrected manifest")
	}
	return lines
}

// writeTable draws columns where they fit, and otherwise each row as a short list.
func (s sheet) writeTable(table *planner.Table) {
	if table == nil || len(table.Header) == 0 {
		return
	}
	widths, total := make([]int, len(table.Header)), 0
	for _, cells := range append([][]string{table.Header}, table.Rows...) {
		for c, cell := range cells[:min(len(cells), len(widths))] {
			widths[c] = max(widths[c], widthOf(oneLine(cell))+2)
		}
	}
	for _, width := range widths {
		total += width
	}
	columns := func(cells []string) string {
		var line strings.Builder
		for c, cell := range cells[:min(len(cells), len(widths))] {
			line.WriteString(fit(oneLine(cell), widths[c]))
		}
		return " " + strings.TrimRight(line.String(), " ")
	}
	s.addLines("")
	fits := total-1 <= s.width
	if fits {
		s.addLines(s.in(strong, columns(table.Header)))
	}
	for _, cells := range table.Rows {
		s.add(func() []string {
			if fits || len(cells) == 0 {
				return []string{columns(cells)}
			}
			return s.rowOnItsSide(table.Header, cells)
		})
	}
}

// rowOnItsSide gives each cell a line, for a table that is too wide.
func (s sheet) rowOnItsSide(header, cells []string) []string {
	labelWidth := 0
	for _, label := range header[1:] {
		labelWidth = max(labelWidth, min(widthOf(oneLine(label)), s.width/3))
	}
	lines := s.paint(strong, hang(" ", cells[0], s.width))
	for c := 1; c < min(len(cells), len(header)); c++ {
		if cells[c] != "" {
			lines = append(lines, hang("   "+fit(oneLine(header[c]), labelWidth)+"  ", cells[c], s.width)...)
		}
	}
	return lines
}
