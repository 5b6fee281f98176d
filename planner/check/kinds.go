package check

import "github.com/kubestep/kubestep/catalog"

// builtins lists the checks that a catalog names with `builtin`, by subject.
func builtins() []map[string]check {
	return []map[string]check{
		releaseChecks, startChecks, apiChecks, operationChecks, platformChecks, followChecks,
	}
}

func builtin(name string) (check, bool) {
	for _, checks := range builtins() {
		if c, ok := checks[name]; ok {
			return c, true
		}
	}
	return nil, false
}

func checkFor(probe catalog.Probe) check {
	switch {
	case probe.Objects != nil:
		return findObjects(probe.Objects)
	case probe.Pods != nil:
		return findPods(probe.Pods)
	case probe.Settings != nil:
		return findSettings(probe.Settings)
	case probe.Volumes != nil:
		return findVolumes(probe.Volumes)
	case probe.Images != nil:
		return findImages(probe.Images)
	case probe.Metrics != nil:
		return findMetrics(probe.Metrics)
	case probe.Mentions != nil:
		return findMentions(probe.Mentions)
	}
	if c, ok := builtin(probe.Builtin); ok {
		return c
	}
	return func(n *needs, _ hop) judge {
		n.gap("this kubestep has no check %q", probe.Builtin)
		return always(outcome{})
	}
}
