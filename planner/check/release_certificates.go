package check

import (
	"fmt"

	"github.com/kubestep/kubestep/planner"
)

// certificateCalls finds the API server's calls to backends with a faulty certificate. The API does not show what a
// backend serves, but the server counts such calls in the release before it refuses them.
func certificateCalls(counter, fault string) check {
	backends := map[string]string{"apiserver_webhooks_" + counter: "a webhook", "apiserver_kube_aggregator_" + counter: "an aggregated API"}
	return liveOnly(func(n *needs, h hop) judge {
		var findings []planner.Finding
		counted := false
		n.text(metricsPath, func(body []byte, err error) error {
			for metric, backend := range backends {
				calls, exported := largestSample(body, metric)
				if counted = counted || exported; calls > 0 {
					findings = append(findings, planner.Finding{
						Kind: "Metric", Name: metric, Detail: fmt.Sprintf("counts %s to %s whose certificate %s", planner.Count(int(calls), "call"), backend, fault),
						Evidence: "one API server's metrics, which name no backend and reset when it restarts",
					})
				}
			}
			return err
		})
		return func() outcome {
			switch {
			case len(findings) > 0:
				return found(findings)
			case counted:
				return found(nil).because("no such call by this API server since it started")
			case !h.next:
				return waiting("checked once the cluster runs " + h.from.String())
			}
			return manual("this API server does not count such calls")
		}
	})
}
