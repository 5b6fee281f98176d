package ui

import (
	"sync"

	"github.com/kubestep/kubestep/planner"
)

// feed carries a scan's updates to the UI's loop. The scan never waits for the screen, and the screen takes all that
// has piled up at once.
type feed struct {
	mu   sync.Mutex
	news news
	wake chan struct{}
}

type news struct {
	updates []planner.Update
	ended   bool
	err     error
}

func newFeed() *feed { return &feed{wake: make(chan struct{}, 1)} }

func (f *feed) report(update planner.Update) {
	f.post(func() { f.news.updates = append(f.news.updates, update) })
}

func (f *feed) end(err error) { f.post(func() { f.news.ended, f.news.err = true, err }) }

func (f *feed) post(write func()) {
	f.mu.Lock()
	defer f.mu.Unlock()
	write()
	select {
	case f.wake <- struct{}{}:
	default:
	}
}

// take waits for news.
func (f *feed) take() news {
	<-f.wake
	f.mu.Lock()
	defer f.mu.Unlock()
	taken := f.news
	f.news.updates = nil
	return taken
}
