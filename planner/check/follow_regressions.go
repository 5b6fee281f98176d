package check

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/kubestep/kubestep/catalog"
	"github.com/kubestep/kubestep/planner"
)

// regressions takes the baseline while its hop is the next, and compares with it once the API server has arrived.
func regressions(n *needs, h hop) judge {
	later := waiting("checked once the API server runs " + h.to.String())
	switch {
	case h.next:
		all, running := use(n, censusTable), use(n.optionally(), runningTable)
		return func() outcome {
			// Behind a load balancer an old API server may answer when the upgrade has begun.
			begun := slices.ContainsFunc(running.controlPlane, func(i instance) bool { return i.minor >= h.to })
			if !begun || h.saved.Baseline == nil {
				later.baseline = baselineOf(*all...)
			}
			return later
		}
	case n.cluster.Version < h.to:
		return always(later)
	}
	baseline, nodes := baselineBefore(h), use(n, nodeTable)
	compare := always(manual("the checklist holds no scan from before the upgrade to compare with"))
	if len(baseline) > 0 {
		all := use(n, censusTable)
		compare = func() outcome { return compareWith(n, baseline, *all) }
	}
	return func() outcome {
		if stranded := leftOutOfSkew(nodes, n.cluster.Distribution, h); len(stranded) > 0 {
			return combine(compare(), found(stranded))
		}
		return compare()
	}
}

// leftOutOfSkew finds the kubelets that this hop took out of the supported skew. That needs no baseline.
func leftOutOfSkew(nodes *nodeList, rules catalog.Distribution, h hop) []planner.Finding {
	var findings []planner.Finding
	for _, node := range kubelets(nodes) {
		if node.kubelet != 0 && firstRefusal(rules, node.kubelet, h.from) == h.to {
			finding := node.finding(fmt.Sprintf("runs kubelet %s, which is too far behind %s", node.kubelet, h.to))
			finding.Subject, finding.Evidence = "skew", "its status"
			findings = append(findings, finding)
		}
	}
	return findings
}

// baselineBefore falls back on an earlier hop's, for a cluster that made two hops between scans.
func baselineBefore(h hop) (baseline planner.Baseline) {
	for _, earlier := range h.plan.Hops {
		if earlier.To <= h.to && len(earlier.Baseline) > 0 {
			baseline = earlier.Baseline
		}
	}
	return baseline
}

func compareWith(n *needs, baseline planner.Baseline, all []census) outcome {
	var findings []planner.Finding
	var unrecorded, deleted []string
	compared := 0
	for _, today := range all {
		before, recorded := baseline[today.resource]
		switch gaps := today.needs.gaps(); {
		case !recorded:
			unrecorded = append(unrecorded, today.resource)
		case len(gaps) > 0:
			n.gap("%s", gaps[0])
		default:
			findings, compared = append(findings, today.worseThan(before)...), compared+len(before.Objects)
			deleted = append(deleted, today.deletedWorkloads(before)...)
		}
	}
	aside := ""
	if len(deleted) > 0 {
		aside = "; deleted or scaled to zero since, and not counted: " + planner.Some(deleted, 3)
	}
	switch {
	case len(findings) > 0:
		return found(findings).because("%s got worse%s", planner.Count(len(findings), "object"), aside)
	case len(unrecorded) > 0:
		return manual("nothing else got worse, but these could not be read before the upgrade: " + strings.Join(unrecorded, ", ") + aside)
	}
	return found(nil).because("%s compared, and none is worse%s", planner.Count(compared, "object"), aside)
}

// deletedWorkloads are named and not blamed: an upgrade deletes none by itself, and people do so every day.
func (c census) deletedWorkloads(before planner.Census) []string {
	var deleted []string
	for name, was := range before.Objects {
		if _, there := c.objects[name]; c.broken == "" && was.Ready > 0 && !there {
			deleted = append(deleted, c.kind+" "+name)
		}
	}
	slices.Sort(deleted)
	return deleted
}

func (c census) worseThan(before planner.Census) []planner.Finding {
	names := maps.Clone(c.objects)
	maps.Copy(names, before.Objects)
	var findings []planner.Finding
	for name := range names {
		if detail := c.decline(before.Objects[name], c.objects[name]); detail != "" {
			finding := planner.Finding{Kind: c.kind, Name: name, Detail: detail, Evidence: "compared with the scan of " + planner.Moment(before.TakenAt)}
			if namespace, own, namespaced := strings.Cut(name, "/"); namespaced {
				finding.Namespace, finding.Name = namespace, own
			}
			findings = append(findings, finding)
		}
	}
	return findings
}

// decline is empty for what is no worse. The zero Health stands for an object that is not there.
func (r censusRule) decline(was, is planner.Health) string {
	switch {
	case is.Wanted == 0 && r.mustStay && was.Ready > 0:
		return "was there before the upgrade, and is not back"
	case is.Ready >= is.Wanted:
		return ""
	case was.Wanted == 0 && r.blamesNew:
		return "is new, and " + r.broken
	case is.Ready >= was.Ready, is.Wanted-is.Ready <= was.Wanted-was.Ready && is.Ready > 0:
		// It is as broken as it was, or was scaled.
		return ""
	case r.broken != "":
		return r.broken + ", unlike before the upgrade"
	default:
		return fmt.Sprintf("has %d of %s ready, and had %d of %d", is.Ready, planner.Count(is.Wanted, "pod"), was.Ready, was.Wanted)
	}
}
