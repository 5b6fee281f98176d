package check

import (
	"context"

	"github.com/kubestep/kubestep/planner/source"
)

// followChecks carry an upgrade through: what to keep before a hop, and the proof after it.
var followChecks = map[string]check{
	"etcd-to-back-up":      liveOnly(etcdToBackUp),
	"verify-control-plane": liveOnly(controlPlaneArrived),
	"verify-nodes":         liveOnly(nodesArrived),
	"verify-regressions":   liveOnly(regressions),
	"alpha-webhooks":       alphaWebhooks,
	"webhooks-restored":    liveOnly(webhooksRestored),
}

// gather makes the reads of one table or check outside a scan of a plan, and returns what could not be read.
func gather(ctx context.Context, src source.Source, ask func(*needs)) (gaps []string, err error) {
	cluster, err := src.Identify(ctx)
	if err != nil {
		return nil, err
	}
	s := newScan(ctx, src, &cluster, Options{})
	n := &needs{scan: s}
	ask(n)
	if err := s.run(func() { n.settle() }); err != nil {
		return nil, err
	}
	return n.gaps(), nil
}
