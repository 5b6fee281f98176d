package ui

import (
	"strings"

	"github.com/charmbracelet/bubbles/cursor"
	"github.com/charmbracelet/bubbles/textinput"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"
)

// prompt is a dialog that asks for a line of text.
type prompt struct {
	*model
	// verb is what enter does.
	title, intro, verb string
	input              textinput.Model
	// submit may refuse the text, which keeps the prompt open.
	submit func(text string) (tea.Cmd, error)
	// changed, if set, hears of every edit, and of esc as an empty text.
	changed func(text string)
}

func (m *model) ask(p prompt, text string) tea.Cmd {
	p.model, p.input = m, textinput.New()
	p.input.KeyMap.Paste.SetEnabled(false) // it would run a program; the terminal's own paste works
	p.input.Cursor.SetMode(cursor.CursorStatic)
	p.input.SetValue(oneLine(text))
	p.input.Focus()
	return m.show(&p)
}

func (p *prompt) keys() keyTable {
	submit := func() tea.Cmd {
		p.closeDialog()
		cmd, err := p.submit(strings.TrimSpace(p.input.Value()))
		if err != nil {
			p.show(p)
			return p.say(bad, "%v", err)
		}
		return cmd
	}
	return keyTable{
		{keys: "enter ctrl+j", hint: p.verb, run: submit},
		{keys: "ctrl+u", hint: "clear", run: do(p.clear)},
		{keys: "esc", hint: "cancel", run: func() tea.Cmd {
			p.clear()
			return p.closeDialog()
		}},
	}
}

func (p *prompt) clear() {
	p.input.Reset()
	p.tell()
}

func (p *prompt) edit(key tea.KeyMsg) {
	p.input, _ = p.input.Update(key) // a static cursor starts no command
	p.tell()
}

func (p *prompt) tell() {
	if p.changed != nil {
		p.changed(p.input.Value())
	}
}

// view draws the text itself, since the input's own view does not wrap and miscounts wide characters.
func (p *prompt) view(maxHeight int) []string {
	const maxTextLines = 3
	width := p.width - 4
	var lines []string
	if p.intro != "" {
		lines = clip(wrap(p.intro, width), min(5, maxHeight-2-maxTextLines))
	}
	runes, at := []rune(p.input.Value()+" "), p.input.Position()
	before, under := "> "+oneLine(string(runes[:at])), oneLine(string(runes[at]))
	cursorLine := strings.Count(ansi.Hardwrap(before+under, width, true), "\n")
	text := strings.Split(ansi.Hardwrap(before+p.in(selected, under)+oneLine(string(runes[at+1:])), width, true), "\n")
	top := centred(cursorLine, len(text), maxTextLines)
	lines = append(lines, text[top:min(top+maxTextLines, len(text))]...)
	return p.frame(box{title: p.title, width: p.width, height: len(lines) + 2, focused: true}, indent(" ", lines))
}
