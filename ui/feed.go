package ui

import (
	"sync"

	tea "github.com/charmbracelet/bubbletea"
)

// feed carries a long job's news to the UI's loop. The job never waits for the screen, and the screen takes
// all that has piled up at once.
type feed[T any] struct {
	mu    sync.Mutex
	news  []T
	ended bool
	err   error
	wake  chan struct{}
}

// follow runs a job in the background. It calls hear with each batch of news, and then end.
func follow[T any](job func(report func(T)) error, hear func([]T), end func(error) tea.Cmd) tea.Cmd {
	f := &feed[T]{wake: make(chan struct{}, 1)}
	run := func() tea.Msg {
		err := job(func(item T) { f.post(func() { f.news = append(f.news, item) }) })
		f.post(func() { f.ended, f.err = true, err })
		return nil
	}
	return tea.Batch(run, f.listen(hear, end))
}

func (f *feed[T]) post(write func()) {
	f.mu.Lock()
	defer f.mu.Unlock()
	write()
	select {
	case f.wake <- struct{}{}:
	default:
	}
}

func (f *feed[T]) listen(hear func([]T), end func(error) tea.Cmd) tea.Cmd {
	return background(func() sequel {
		<-f.wake
		f.mu.Lock()
		defer f.mu.Unlock()
		news, ended, err := f.news, f.ended, f.err
		f.news = nil
		return func() tea.Cmd {
			if len(news) > 0 {
				hear(news)
			}
			if ended {
				return end(err)
			}
			return f.listen(hear, end)
		}
	})
}
