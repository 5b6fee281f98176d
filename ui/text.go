package ui

import (
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"

	"github.com/kubestep/kubestep/planner"
)

// Text from a cluster, a catalog or a person reaches the screen only through oneLine or wrap, which make it plain.

func oneLine(text string) string { return strings.ReplaceAll(planner.Plain(text), "\n", " ") }

// wrap breaks text at spaces alone, so that a --long-flag stays whole. A word that is too long is broken anywhere.
func wrap(text string, width int) []string {
	var lines []string
	for line := range strings.SplitSeq(strings.TrimRight(planner.Plain(text), "\n"), "\n") {
		words := strings.TrimLeft(line, " ")
		margin := min(len(line)-len(words), width/2)
		lines = append(lines, indent(strings.Repeat(" ", max(margin, 0)), wrapLine(words, max(width-margin, 2)))...)
	}
	return lines
}

func wrapLine(text string, width int) []string {
	var lines []string
	line, used := "", -1
	for word := range strings.SplitSeq(text, " ") {
		size := widthOf(word)
		switch {
		case used < 0:
			line, used = word, size
		case used+1+size <= width || size > width && used < width/2:
			line, used = line+" "+word, used+1+size
		default:
			lines, line, used = append(lines, line), word, size
		}
		if used > width {
			pieces := strings.Split(ansi.Hardwrap(line, width, true), "\n")
			lines, line = append(lines, pieces[:len(pieces)-1]...), pieces[len(pieces)-1]
			used = widthOf(line)
		}
	}
	return append(lines, line)
}

var listItemPattern = regexp.MustCompile(`^\s*([-*]|\d+\.) `)

// prose wraps the catalog's text afresh. Paragraphs, list items and indented blocks keep their own lines.
func prose(text string, width int) []string {
	var paragraphs []string
	for line := range strings.SplitSeq(strings.TrimSpace(text), "\n") {
		last := len(paragraphs) - 1
		continues := last >= 0 && line != "" && paragraphs[last] != "" && !listItemPattern.MatchString(line) &&
			(listItemPattern.MatchString(paragraphs[last]) || line[0] != ' ' && paragraphs[last][0] != ' ')
		if continues {
			paragraphs[last] += " " + strings.TrimSpace(line)
		} else {
			paragraphs = append(paragraphs, line)
		}
	}
	var lines []string
	for _, paragraph := range paragraphs {
		bullet := listItemPattern.FindString(paragraph)
		lines = append(lines, hang(oneLine(bullet), paragraph[len(bullet):], width)...)
	}
	return lines
}

// hang wraps text behind a lead, such as a bullet.
func hang(lead, text string, width int) []string {
	margin := widthOf(lead)
	lines := wrap(text, width-margin)
	return append([]string{lead + lines[0]}, indent(strings.Repeat(" ", margin), lines[1:])...)
}

// indent works in place.
func indent(margin string, lines []string) []string {
	for i, line := range lines {
		lines[i] = margin + line
	}
	return lines
}

// clip keeps the first lines, and shows that there were more.
func clip(lines []string, most int) []string {
	if most <= 0 {
		return nil
	}
	if len(lines) <= most {
		return lines
	}
	last := lines[most-1]
	return append(lines[:most-1], ansi.Truncate(last, widthOf(last)-1, "")+"…")
}

func widthOf(line string) int { return ansi.StringWidth(line) }

func unstyled(line string) string { return ansi.Strip(line) }

func cut(line string, width int) string { return ansi.Truncate(line, max(width, 0), "…") }

// cutAtComma drops the last parts of a list whole, unless that would drop most of the line.
func cutAtComma(line string, width int) string {
	if widthOf(line) <= width {
		return line
	}
	short := ansi.Truncate(line, width-1, "")
	if comma := strings.LastIndex(short, ", "); comma >= 0 && widthOf(short[:comma]) > width*2/3 {
		return short[:comma] + ", …"
	}
	return cut(line, width)
}

// cutMiddle keeps both ends of a name, since contexts and paths differ at either.
func cutMiddle(line string, width int) string {
	size := widthOf(line)
	if size <= width {
		return line
	}
	head := ansi.Truncate(line, max(width-1, 0)/2, "") + "…"
	// A wide character may straddle the cut.
	for drop := size - width + widthOf(head); drop < size; drop++ {
		if short := head + ansi.TruncateLeft(line, drop, ""); widthOf(short) <= width {
			return short
		}
	}
	return head
}

// fit cuts or pads a line to a width.
func fit(line string, width int) string {
	line = cut(line, width)
	return line + strings.Repeat(" ", max(0, width-widthOf(line)))
}

// spread puts two texts at the ends of a line. The left one gives way.
func spread(left, right string, width int) string {
	if right == "" {
		return cut(left, width)
	}
	return fit(left, width-widthOf(right)-1) + " " + right
}

// dotted joins the parts that are not empty.
func dotted(parts ...string) string {
	var kept []string
	for _, part := range parts {
		if part != "" {
			kept = append(kept, part)
		}
	}
	return strings.Join(kept, " · ")
}

func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

func ago(now, then time.Time) string {
	switch age := now.Sub(then); {
	case age < time.Minute:
		return "just now"
	case age < time.Hour:
		return fmt.Sprintf("%dm ago", age/time.Minute)
	case age < 48*time.Hour:
		return fmt.Sprintf("%dh ago", age/time.Hour)
	default:
		return fmt.Sprintf("%dd ago", age/(24*time.Hour))
	}
}

func clamp(n, low, high int) int { return max(low, min(n, high)) }

// centred is the first of the rows to show so that the cursor is in the middle.
func centred(cursor, rows, height int) int { return clamp(cursor-height/2, 0, rows-height) }
