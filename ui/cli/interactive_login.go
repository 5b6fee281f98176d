package cli

import (
	"context"
	"sync"

	"github.com/kubestep/kubestep/planner/cluster"
	"github.com/kubestep/kubestep/ui"
)

// logins remembers whose credential plugins have had the terminal, so that none runs first beneath the UI.
type logins struct {
	mu sync.Mutex
	// failures has an entry for each context that tried. The next read takes the error, and leaves nil.
	failures map[string]error
}

// login runs a context's credential plugin, if it has one, while the terminal is the user's.
func (w *wiring) login(ctx context.Context, kubeContext string) {
	cluster.ShareTerminal(true)
	defer cluster.ShareTerminal(false)
	client, err := cluster.Connect(w.clusterOptions(kubeContext))
	if err != nil || !client.HasPlugin() {
		return // the next read tells
	}
	w.say("logging in to %s ...", kubeContext)
	_, err = client.Source(cluster.Quick).Identify(ctx)

	w.logins.mu.Lock()
	defer w.logins.mu.Unlock()
	if w.logins.failures == nil {
		w.logins.failures = map[string]error{}
	}
	w.logins.failures[kubeContext] = err
}

// client reads the kubeconfig afresh, so that credentials which were renewed in another window count.
func (w *wiring) client(kubeContext string) (*cluster.Client, error) {
	client, err := cluster.Connect(w.clusterOptions(kubeContext))
	if err != nil || !client.HasPlugin() {
		return client, err
	}
	w.logins.mu.Lock()
	defer w.logins.mu.Unlock()
	failure, tried := w.logins.failures[kubeContext]
	if !tried {
		return nil, ui.ErrLoginFirst
	}
	w.logins.failures[kubeContext] = nil
	return client, failure
}
