package ui

import (
	"errors"
	"fmt"
	"io/fs"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/kubestep/kubestep/catalog"
)

func (b *board) askExport() tea.Cmd {
	span := func(text string, hop, from, to catalog.Version) entry {
		return entry{text: fmt.Sprintf("%s, %s to %s", text, from, to), run: func() tea.Cmd {
			return b.askExportPath(hop, fmt.Sprintf("upgrade-%s-to-%s.md", from, to))
		}}
	}
	all := span("Every hop", 0, b.list.From, b.list.To)
	if len(b.list.Hops) == 1 {
		return all.run()
	}
	hop := b.hop()
	return b.show(&menu{model: b.model, title: "Export", verb: "go on", entries: []entry{all, span("This hop", hop.To, hop.From, hop.To)}})
}

func (b *board) askExportPath(hop catalog.Version, path string) tea.Cmd {
	return b.ask(prompt{
		title: "Export to", intro: "Markdown, for a change ticket. A name that ends in .json gets JSON.", verb: "export",
		submit: func(path string) (tea.Cmd, error) {
			if path == "" {
				return nil, errors.New("name a file")
			}
			return b.export(hop, path, false), nil
		},
	}, path)
}

func (b *board) export(hop catalog.Version, path string, replace bool) tea.Cmd {
	list := b.list.Clone()
	// The write is short, and a q straight after it must not cut it off.
	var err error
	write := b.finishing(func() { err = b.Export(list, hop, path, replace) })
	return background(func() sequel {
		write()
		return func() tea.Cmd {
			switch {
			case err == nil:
				return b.say(good, "Exported to %s", path)
			case errors.Is(err, fs.ErrExist) && b.dialog == nil:
				return b.askToReplace(hop, path)
			default:
				return b.say(bad, "Not exported: %v", err)
			}
		}
	})
}

// askToReplace is asked of our own exports too: one may hold ticks that were never imported.
func (b *board) askToReplace(hop catalog.Version, path string) tea.Cmd {
	return b.show(&menu{model: b.model, title: "The file exists", intro: path + " is there already.", verb: "go on", entries: []entry{
		{text: "Keep it, and choose another name", run: func() tea.Cmd { return b.askExportPath(hop, path) }},
		{text: "Replace it", run: func() tea.Cmd { return b.export(hop, path, true) }},
	}})
}
