package check

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kubestep/kubestep/planner"
	"github.com/kubestep/kubestep/planner/source"
)

// webhookRisk is the worst that an admission webhook can do to an upgrade. Each is a step of its own.
type webhookRisk int

const (
	harmless webhookRisk = iota
	// downInTheWay is down, and catches what an upgrade needs. downElsewhere is down, and catches none of it.
	downInTheWay
	downElsewhere
	// deadlocks goes down with one node, and then keeps itself from coming back.
	deadlocks
	// overreaches catches its own pods or the system's writes, but outlives the drain of one node.
	overreaches
	// unprobed is in the way, and runs where the API cannot show its health.
	unprobed
)

type webhookRisks struct {
	webhooks int
	findings map[webhookRisk][]planner.Finding
}

var webhookRiskTable = &table[webhookRisks]{func(n *needs) *webhookRisks {
	backends, risks := use(n, webhookBackendTable), &webhookRisks{findings: map[webhookRisk][]planner.Finding{}}
	// Namespaces and pods matter only once a webhook fails closed.
	surroundings := n.optionally()
	scene := use(surroundings, admissionSceneTable)
	n.then(func() {
		risks.webhooks = len(backends.admission)
		closed := slices.DeleteFunc(slices.Clone(backends.admission), func(w *webhook) bool { return !w.failsClosed || w.managedByProvider(n.cluster) })
		if len(closed) > 0 {
			n.children = append(n.children, surroundings)
		}
		for _, w := range closed {
			risk, finding := assessWebhook(n, w, backends, scene)
			finding.Commands = []string{"kubectl edit " + strings.ToLower(finding.Kind) + " " + planner.Quote(finding.Name)}
			risks.findings[risk] = append(risks.findings[risk], finding)
		}
		for _, w := range backends.conversion {
			if b := backends.services[w.service]; (b == nil || b.external) && w.ca.fault(n.now) == "" {
				finding := w.finding("runs outside the cluster")
				finding.Evidence = "its clientConfig"
				risks.findings[unprobed] = append(risks.findings[unprobed], finding)
			}
		}
	})
	return risks
}}

func assessWebhook(n *needs, w *webhook, backends *webhookBackends, scene *admissionScene) (webhookRisk, planner.Finding) {
	finding := func(evidence, format string, args ...any) planner.Finding {
		f := w.finding(fmt.Sprintf(format, args...))
		f.Evidence = evidence
		return f
	}
	system, vital := scene.systemCatch(w)
	fault, evidence := backends.outage(n, w)
	b := backends.services[w.service]
	if fault != "" || b == nil || b.external {
		caught := system
		if namespaces := scene.podNamespaces(w); len(namespaces) > 0 {
			caught = slices.Insert(caught, 0, "pods in "+someNamespaces(namespaces))
		}
		switch {
		case fault != "" && len(caught) > 0:
			return downInTheWay, finding(evidence, "fails closed and %s, so it refuses %s", fault, planner.Some(caught, 3))
		case fault != "" && w.watchesMoreThanPods():
			return downElsewhere, finding(evidence, "fails closed and %s; it catches nothing that an upgrade writes", fault)
		case len(caught) > 0:
			return unprobed, finding("its clientConfig", "fails closed, runs outside the cluster, and catches %s", planner.Some(caught, 3))
		}
		return harmless, planner.Finding{}
	}
	if scene.catchesPods(w, scene.podsIn(systemPods.Namespace)) {
		system = slices.Insert(system, 0, "pods in kube-system")
	}
	if scene.catchesOwnPods(w, b) {
		system, vital = slices.Insert(system, 0, "its own pods"), true
	}
	switch {
	case vital && len(b.nodes) == 1:
		return deadlocks, finding("its rules and endpoints", "fails closed, runs on one node only, and catches %s", planner.Some(system, 3))
	case len(system) > 0:
		return overreaches, finding("its rules and selectors", "fails closed and catches %s", planner.Some(system, 3))
	}
	return harmless, planner.Finding{}
}

func someNamespaces(names []string) string {
	if len(names) == 1 {
		return names[0]
	}
	return planner.Count(len(names), "namespace")
}

func webhookCheck(risk webhookRisk) check {
	return func(n *needs, _ hop) judge {
		risks := use(n, webhookRiskTable)
		return func() outcome {
			return found(risks.findings[risk]).because("%d of %s", len(risks.findings[risk]), planner.Count(risks.webhooks, "webhook"))
		}
	}
}

func brokenConversions(n *needs, _ hop) judge {
	backends := use(n, webhookBackendTable)
	return func() outcome {
		var findings []planner.Finding
		for _, w := range backends.conversion {
			if fault, evidence := backends.outage(n, w); fault != "" {
				finding := w.finding("cannot be called: " + fault)
				finding.Evidence = evidence
				findings = append(findings, finding)
			}
		}
		return found(findings)
	}
}

func unavailableAPIServices(n *needs, _ hop) judge {
	var findings []planner.Finding
	n.each(apiServicesQuery, func(o *source.Object) {
		for _, condition := range o.Fields().List("status", "conditions") {
			if condition.String("type") == "Available" && condition.String("status") != "True" {
				finding := about(o, withDetail("is not available", condition.String("reason")))
				finding.Evidence, finding.Commands = "its Available condition", []string{"kubectl describe apiservice " + planner.Quote(o.Name)}
				findings = append(findings, finding)
			}
		}
	})
	return func() outcome { return found(findings) }
}

func oldStoredVersions(n *needs, _ hop) judge {
	var findings []planner.Finding
	n.each(crdsQuery, func(o *source.Object) {
		storage := o.Fields().String("spec", "version")
		for _, version := range o.Fields().List("spec", "versions") {
			if version.Bool("storage") {
				storage = version.String("name")
			}
		}
		old := slices.DeleteFunc(o.Fields().Strings("status", "storedVersions"), func(version string) bool { return version == storage })
		if len(old) == 0 || storage == "" {
			return
		}
		name := planner.Quote(o.Name)
		finding := about(o, fmt.Sprintf("stores %s, but objects may remain as %s", storage, strings.Join(old, ", ")))
		finding.Evidence, finding.Commands = "status.storedVersions", []string{
			fmt.Sprintf("kubectl get %s -A -o json | kubectl replace -f -", name),
			fmt.Sprintf("kubectl patch crd %s --subresource=status --type=merge -p %s", name, planner.Quote(fmt.Sprintf(`{"status":{"storedVersions":[%q]}}`, storage))),
		}
		findings = append(findings, finding)
	})
	return func() outcome { return found(findings) }
}
