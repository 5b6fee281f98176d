package ui

import (
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/kubestep/kubestep/planner"
)

// maxCopyFindings keeps the menu short. A search narrows the findings to any that lie beyond.
const maxCopyFindings = 100

func (b *board) askCopy() tea.Cmd {
	step := b.workOn()
	copies := &menu{model: b.model, title: "Copy", verb: "copy"}
	offered := map[string]bool{}
	offer := func(label, note, text string) {
		if text = planner.Plain(text); !offered[text] {
			offered[text] = true
			copies.entries = append(copies.entries, entry{label, when(note != "", "# "+note+"\n") + text, func() tea.Cmd { return b.copy(text) }})
		}
	}
	// A command goes without a last line break, which would make a shell run it as it is pasted.
	command := func(note, run string) { offer("$ "+run, note, strings.TrimSpace(run)) }

	findings := b.shownFindings(step)
	for _, finding := range findings[:min(len(findings), maxCopyFindings)] {
		for _, run := range finding.Commands {
			command(finding.Object(), run)
		}
		if finding.Manifest != "" {
			offer("The corrected manifest of "+finding.Object(), "", finding.Manifest)
		}
	}
	for _, c := range step.Commands {
		command(c.Note, c.Run)
	}
	for _, option := range step.Options {
		for _, c := range option.Commands {
			command(dotted(option.Title, c.Note), c.Run)
		}
	}
	for _, link := range step.Links {
		offer(link, "", link)
	}
	offer("The step's key", "", step.Key)
	return b.show(copies)
}

func (b *board) copy(text string) tea.Cmd {
	return background(func() sequel {
		err := b.Copy(text)
		return func() tea.Cmd {
			if err != nil {
				return b.say(bad, "Not copied: %v", err)
			}
			return b.say(good, "Sent to the terminal's clipboard: %s", cut(oneLine(text), b.width-38))
		}
	})
}
