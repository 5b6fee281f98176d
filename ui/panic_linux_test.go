package ui

import (
	"context"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/kubestep/kubestep/catalog"
	"github.com/kubestep/kubestep/planner"
	"github.com/kubestep/kubestep/ui/internal/ptytest"
)

const intendedFault = "a fault, as this test intends"

// The test runs itself again on a terminal, as the program that panics.
func TestAPanicRestoresTheTerminalAndStaysReadable(t *testing.T) {
	if place := os.Getenv("PANIC_IN"); place != "" {
		if _, err := Run(t.Context(), faultyServices(place)); err != nil {
			os.Exit(1)
		}
		return
	}
	for place, keys := range map[string]string{"Update": " ", "a command": "v", "the scan": "r", "the watch": "W", "the backup": "b\r"} {
		t.Run(place, func(t *testing.T) {
			self := exec.Command(os.Args[0], "-test.run=^TestAPanicRestores")
			self.Env = append(os.Environ(), "PANIC_IN="+place)
			terminal := ptytest.Start(t, self)
			terminal.Await("NOT READY", "saved ")
			terminal.Press(keys)
			if code, left := terminal.End(); code != 1 || !strings.Contains(left, intendedFault) || !strings.Contains(left, "faultyServices") {
				t.Errorf("exit code %d, and the screen shows\n%s", code, left)
			}
		})
	}
}

func faultyServices(place string) Services {
	w := newWorld()
	services := w.services()
	reach := func(here string) {
		if here == place {
			panic(intendedFault)
		}
	}
	services.Releases = func() []Release { reach("a command"); return nil }
	services.Now = func() time.Time {
		if stack := make([]byte, 1<<14); strings.Contains(string(stack[:runtime.Stack(stack, false)]), ".press(") {
			reach("Update")
		}
		return noon
	}
	connect := services.Connect
	services.Connect = func(ctx context.Context, mode Mode, name string) (Connection, error) {
		connection, err := connect(ctx, mode, name)
		scan, scanned := connection.Scan, false
		connection.Scan = func(ctx context.Context, plan *planner.Plan, report func(planner.Update)) error {
			if scanned {
				reach("the scan")
			}
			scanned = true
			return scan(ctx, plan, report)
		}
		connection.Rollout = func(context.Context, catalog.Version) (planner.Rollout, error) {
			reach("the watch")
			return planner.Rollout{}, nil
		}
		connection.Backup = func(context.Context, string, string, func(int64, int64)) (*planner.Backup, string, error) {
			reach("the backup")
			return nil, "", nil
		}
		return connection, err
	}
	return services
}
