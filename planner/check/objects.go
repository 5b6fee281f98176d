package check

import (
	"cmp"

	"github.com/kubestep/kubestep/catalog"
	"github.com/kubestep/kubestep/planner"
	"github.com/kubestep/kubestep/planner/source"
)

func findObjects(probe *catalog.ObjectsProbe) check {
	return func(n *needs, _ hop) judge {
		predicate, err := compilePredicate(objectEnv(), probe.Where, probe.Detail)
		if err != nil {
			n.gap("%v", err)
			return always(outcome{})
		}
		var findings []planner.Finding
		for _, resource := range probe.Resources {
			n.each(source.All(resource).In(probe.Namespace), func(o *source.Object) {
				switch matched, detail, err := predicate.match(objectVariables(o.Fields())); {
				case err != nil:
					n.gap("%s could not be examined: %v", about(o, "").Object(), err)
				case matched:
					finding := about(o, cmp.Or(detail, "matches"))
					finding.Evidence = "the object's own fields"
					findings = append(findings, finding)
				}
			})
		}
		return func() outcome { return found(findings) }
	}
}

func objectVariables(object source.Fields) map[string]any {
	return map[string]any{"object": map[string]any(object)}
}

func findPods(probe *catalog.PodsProbe) check {
	return func(n *needs, _ hop) judge {
		predicate, err := compilePredicate(podEnv(), probe.Where, probe.Detail)
		if err != nil {
			n.gap("%v", err)
			return always(outcome{})
		}
		findings := newWorkloadFindings(n)
		eachPodSpec(n, func(spec podSpec) {
			switch matched, detail, err := predicate.match(podVariables(spec)); {
			case err != nil:
				n.gap("%s could not be examined: %v", spec.owner, err)
			case matched:
				findings.add(spec, "", cmp.Or(detail, "matches"))
			}
		})
		return func() outcome { return found(findings.list()) }
	}
}

func podVariables(spec podSpec) map[string]any {
	var containers []any
	for _, container := range spec.containers() {
		containers = append(containers, map[string]any(container))
	}
	return map[string]any{
		"pod": map[string]any(spec.pod), "containers": containers,
		"owner": map[string]any{"kind": spec.owner.kind, "namespace": spec.owner.namespace, "name": spec.owner.name},
	}
}
