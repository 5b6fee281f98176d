package cli

import "github.com/kubestep/kubestep/ui"

// addLiveServices adds what only a live cluster allows.
func (w *wiring) addLiveServices(connection *ui.Connection, kubeContext string) {
}
