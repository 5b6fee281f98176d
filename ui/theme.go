package ui

import (
	"strings"

	"github.com/charmbracelet/lipgloss"
)

// tone is what a piece of text means. Every tone goes with a word or a sign, so none is needed to read the screen.
type tone int

const (
	normal tone = iota
	strong
	accent
	code
	good
	warn
	bad
	alarm
	selected
	tones
)

// theme keeps to the terminal's own foreground, background and palette, so it suits light and dark alike.
type theme struct{ styles [tones]lipgloss.Style }

func newTheme(renderer *lipgloss.Renderer, noColor bool) theme {
	plain := renderer.NewStyle()
	coloured := func(colour lipgloss.ANSIColor) lipgloss.Style {
		if noColor {
			return plain
		}
		return plain.Foreground(colour)
	}
	const red, green, yellow, cyan = 1, 2, 3, 6
	return theme{[tones]lipgloss.Style{
		normal:   plain,
		strong:   plain.Bold(true),
		accent:   coloured(cyan).Bold(true),
		code:     coloured(cyan),
		good:     coloured(green),
		warn:     coloured(yellow).Bold(true),
		bad:      coloured(red).Bold(true),
		alarm:    coloured(red).Bold(true).Reverse(true),
		selected: plain.Reverse(true),
	}}
}

// in sets one line in a tone.
func (t *theme) in(tone tone, line string) string {
	if tone == normal || line == "" {
		return line
	}
	return t.styles[tone].Render(line)
}

// paint sets lines in a tone, in place.
func (t *theme) paint(tone tone, lines []string) []string {
	for i, line := range lines {
		lines[i] = t.in(tone, line)
	}
	return lines
}

// choice draws a row of a list, in reverse video under the cursor.
func (t *theme) choice(text string, width int, underCursor bool) string {
	if underCursor {
		return t.in(selected, fit("> "+unstyled(text), width))
	}
	return "  " + text
}

// bar draws how much of something is done.
func (t *theme) bar(done, total, width int) string {
	filled := 0
	if total > 0 {
		filled = clamp(done*width/total, 0, width)
	}
	return t.in(code, strings.Repeat("█", filled)) + strings.Repeat("░", width-filled)
}

// box is a border with words in it.
type box struct {
	title, corner, foot string
	width, height       int
	focused             bool
}

// frame draws lines in a box, which they are cut or padded to fill.
func (t *theme) frame(b box, lines []string) []string {
	edge, title := normal, strong
	if b.focused {
		edge, title = code, accent
	}
	spaced := func(text string, room int) string {
		if text == "" {
			return ""
		}
		return " " + cut(oneLine(text), room-2) + " "
	}
	rule := func(open, left, right, end string) string {
		right = spaced(right, b.width/2)
		left = spaced(left, b.width-4-widthOf(right))
		gap := strings.Repeat("─", max(0, b.width-4-widthOf(left)-widthOf(right)))
		return t.in(edge, open+"─") + t.in(title, left) + t.in(edge, gap) + right + t.in(edge, "─"+end)
	}
	side := t.in(edge, "│")
	framed := []string{rule("╭", b.title, b.corner, "╮")}
	for i := range b.height - 2 {
		line := ""
		if i < len(lines) {
			line = lines[i]
		}
		framed = append(framed, side+fit(line, b.width-2)+side)
	}
	return append(framed, rule("╰", "", b.foot, "╯"))
}
