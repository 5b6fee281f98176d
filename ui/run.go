package ui

import (
	"context"
	"errors"
	"fmt"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/kubestep/kubestep/ui/internal/noquery"
)

func init() { noquery.Restore() }

// Run shows the UI until the operator quits or ctx ends. Whatever ends it, the terminal is restored and every mark is
// saved. It returns the path of the checklist, if one was saved.
func Run(ctx context.Context, services Services, options ...tea.ProgramOption) (saved string, err error) {
	work, stop := context.WithCancel(ctx)
	defer stop()
	m := newModel(work, services)
	// Signals arrive through ctx, and end the program as q does.
	program := tea.NewProgram(m, append([]tea.ProgramOption{tea.WithAltScreen(), tea.WithoutSignalHandler()}, options...)...)
	go pace(work, program)
	_, err = program.Run()
	stop()
	for _, finish := range m.lastWork {
		finish()
	}
	if m.board == nil {
		return "", err
	}
	saved, unsaved := m.board.close()
	if unsaved != nil {
		unsaved = fmt.Errorf("the last changes were not saved: %w", unsaved)
	}
	return saved, errors.Join(err, unsaved)
}

func pace(ctx context.Context, program *tea.Program) {
	ticker := time.NewTicker(time.Second)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			program.Send(heartbeat{})
		case <-ctx.Done():
			program.Quit()
			return
		}
	}
}
