package check

import (
	"fmt"
	"maps"
	"slices"

	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/kubestep/kubestep/catalog"
	"github.com/kubestep/kubestep/planner"
	"github.com/kubestep/kubestep/planner/source"
)

// budget is a PodDisruptionBudget that can select a pod.
type budget struct {
	namespace, name string
	generation      int64
	spec            policyv1.PodDisruptionBudgetSpec
	status          policyv1.PodDisruptionBudgetStatus
	// running counts the pods that it selects and that are not pending, and ready those of them that are ready.
	running, ready int
}

// readBudget gives nil for a budget that the eviction API passes over.
func readBudget(o *source.Object, server catalog.Version) (*selection[*budget], error) {
	var typed policyv1.PodDisruptionBudget
	fields := o.Fields()
	if err := (source.Fields{"spec": fields.Get("spec"), "status": fields.Get("status")}).Into(&typed); err != nil {
		return nil, err
	}
	selector, invalid := metav1.LabelSelectorAsSelector(typed.Spec.Selector)
	selectsAll := o.APIVersion == policyv1.SchemeGroupVersion.String() && server.Has(catalog.EmptyBudgetSelectsAll)
	if usable := invalid == nil && typed.Spec.Selector != nil && (selectsAll || !selector.Empty()); !usable {
		return nil, nil
	}
	b := &budget{namespace: o.Namespace, name: o.Name, generation: int64(fields.Int("metadata", "generation")), spec: typed.Spec, status: typed.Status}
	return &selection[*budget]{b, o.Namespace, typed.Spec.Selector, selector}, nil
}

// unobserved holds until a controller first writes the status.
func (b *budget) unobserved() bool {
	s := b.status
	return b.generation > 0 && s.ObservedGeneration == 0 && s.ExpectedPods == 0 && s.CurrentHealthy == 0 && s.DesiredHealthy == 0 && s.DisruptionsAllowed == 0
}

// statusFor is what the controller would write for so many pods.
func (b *budget) statusFor(expected, healthy int) policyv1.PodDisruptionBudgetStatus {
	// The API server has validated both numbers.
	desired, _ := intstr.GetScaledValueFromIntOrPercent(b.spec.MinAvailable, expected, true)
	if b.spec.MaxUnavailable != nil {
		unavailable, _ := intstr.GetScaledValueFromIntOrPercent(b.spec.MaxUnavailable, expected, true)
		desired = max(0, expected-unavailable)
	}
	return policyv1.PodDisruptionBudgetStatus{
		ObservedGeneration: b.generation, CurrentHealthy: int32(healthy), DesiredHealthy: int32(desired), DisruptionsAllowed: int32(max(0, healthy-desired)),
	}
}

// refusal follows the eviction API, for a pod that this budget alone selects. It is empty when the pod may go.
func (b *budget) refusal(pod *evictedPod, server catalog.Version) string {
	status, policy := b.status, b.spec.UnhealthyPodEvictionPolicy
	if b.unobserved() {
		status = b.statusFor(b.running, b.ready)
	}
	enoughHealthy := status.CurrentHealthy >= status.DesiredHealthy && status.DesiredHealthy > 0
	switch {
	case !pod.ready && policy != nil && *policy == policyv1.AlwaysAllow,
		!pod.ready && enoughHealthy && server.Has(catalog.EvictsUnreadyPods):
		return ""
	case status.ObservedGeneration < b.generation:
		return "the controller manager has not processed its last change"
	}
	return b.shortage(status)
}

// shortage says why a status allows no disruption. It is empty if it allows one.
func (b *budget) shortage(status policyv1.PodDisruptionBudgetStatus) string {
	switch {
	case status.DisruptionsAllowed > 0:
		return ""
	case b.spec.MaxUnavailable != nil && slices.Contains([]string{"0", "0%"}, b.spec.MaxUnavailable.String()):
		return "maxUnavailable is " + b.spec.MaxUnavailable.String()
	}
	return fmt.Sprintf("it needs %s and has %d", planner.Count(int(status.DesiredHealthy), "healthy pod"), status.CurrentHealthy)
}

// heldPods is the pods that one budget keeps from being evicted, for one reason.
type heldPods struct {
	pods int
	// refusal is empty when the reason is that other budgets select the pods too.
	refusal   string
	others    map[string]bool
	workloads map[workload]bool
	nodes     map[string]bool
}

type heldKey struct {
	budget  *budget
	overlap bool
}

// budgetHolds is the eviction API's answer for every pod.
type budgetHolds struct {
	budgets int
	held    map[heldKey]*heldPods
	index   selectionIndex[*budget]
	// unobserved counts the budgets that have running pods and no status.
	unobserved int
}

var budgetTable = &table[budgetHolds]{func(n *needs) *budgetHolds {
	// Nodes are drained once the control plane has moved, so it is the next release that answers.
	server := n.cluster.Version + 1
	pods, holds := use(n, drainPodTable), &budgetHolds{held: map[heldKey]*heldPods{}}
	var budgets []*selection[*budget]
	n.each(source.All("poddisruptionbudgets.policy"), func(o *source.Object) {
		holds.budgets++
		if b, err := readBudget(o, server); err != nil {
			n.gap("%s cannot be read: %v", about(o, "").Object(), err)
		} else if b != nil {
			budgets = append(budgets, b)
		}
	})
	n.then(func() {
		holds.index = indexSelections(budgets)
		holds.eachGuarded(pods, server, holds.count)
		holds.eachGuarded(pods, server, func(pod *evictedPod, budgets []*budget) { holds.evict(pod, pods.workloadOf(pod), budgets, server) })
	})
	return holds
}}

// eachGuarded visits the pods whose eviction depends on budgets.
func (h *budgetHolds) eachGuarded(pods *drainPods, server catalog.Version, visit func(*evictedPod, []*budget)) {
	for i := range pods.pods {
		if pod := &pods.pods[i]; !pod.pending || !server.Has(catalog.EvictsPendingPods) {
			if budgets := h.index.selecting(pod.group.owner.namespace, pod); len(budgets) > 0 {
				visit(pod, budgets)
			}
		}
	}
}

func (h *budgetHolds) count(pod *evictedPod, budgets []*budget) {
	for _, b := range budgets {
		if b.running++; b.running == 1 && b.unobserved() {
			h.unobserved++
		}
		if pod.ready {
			b.ready++
		}
	}
}

func (h *budgetHolds) evict(pod *evictedPod, owner workload, budgets []*budget, server catalog.Version) {
	for _, b := range budgets {
		if refusal := b.refusal(pod, server); refusal != "" {
			h.hold(heldKey{b, false}, pod, owner).refusal = refusal
		}
		if len(budgets) == 1 {
			continue
		}
		held := h.hold(heldKey{b, true}, pod, owner)
		for _, other := range budgets {
			if other != b {
				held.others[other.name] = true
			}
		}
	}
}

func (h *budgetHolds) hold(key heldKey, pod *evictedPod, owner workload) *heldPods {
	held := h.held[key]
	if held == nil {
		held = &heldPods{others: map[string]bool{}, workloads: map[workload]bool{}, nodes: map[string]bool{}}
		h.held[key] = held
	}
	held.pods++
	held.workloads[owner], held.nodes[pod.node] = true, true
	return held
}

func (h *heldPods) finding(key heldKey) planner.Finding {
	var names []string
	for owner := range h.workloads {
		if owner.kind != "Pod" {
			names = append(names, owner.kind+" "+owner.name)
		}
	}
	pods := planner.Count(h.pods, "pod")
	if slices.Sort(names); len(names) > 0 {
		pods += " of " + planner.Some(names, 3)
	}
	pods += " on " + planner.Count(len(h.nodes), "node")
	b := key.budget
	finding := planner.Finding{
		Kind: "PodDisruptionBudget", Namespace: b.namespace, Name: b.name,
		Detail: fmt.Sprintf("allows no eviction of %s: %s", pods, h.refusal), Evidence: "its status",
		Commands: []string{fmt.Sprintf("kubectl -n %s describe pdb %s", planner.Quote(b.namespace), planner.Quote(b.name))},
	}
	if b.unobserved() {
		finding.Evidence = "its spec and its pods"
	}
	if key.overlap {
		finding.Subject, finding.Evidence = "overlap", "its selector"
		finding.Detail = fmt.Sprintf("shares %s with %s, and a pod under two budgets cannot be evicted", pods, planner.Some(slices.Sorted(maps.Keys(h.others)), 3))
		finding.Fix = "Delete one of the budgets, or narrow its selector."
	}
	return finding
}

func blockingBudgets(n *needs, _ hop) judge {
	holds := use(n, budgetTable)
	return func() outcome {
		var findings []planner.Finding
		blocking := map[*budget]bool{}
		for key, held := range holds.held {
			findings, blocking[key.budget] = append(findings, held.finding(key)), true
		}
		// One fault, however many budgets wait for it. Those that would block all the same are named above.
		if holds.unobserved > 0 {
			return found(append(findings, planner.Finding{
				Kind: "Controller", Name: "disruption", Evidence: "status.observedGeneration",
				Detail:   fmt.Sprintf("has written no status for %s, and until it does the API server refuses to evict their pods", planner.Count(holds.unobserved, "budget")),
				Fix:      "Scan again if they are new. Otherwise see that kube-controller-manager runs, with its disruption controller.",
				Commands: []string{"kubectl get pdb -A -o custom-columns=NAMESPACE:.metadata.namespace,NAME:.metadata.name,OBSERVED:.status.observedGeneration"},
			}))
		}
		return found(findings).because("%d of %s", len(blocking), planner.Count(holds.budgets, "budget"))
	}
}

// idleBudgets finds the budgets that hold no pod today, and will hold every replica of a workload once it runs.
func idleBudgets(n *needs, _ hop) judge {
	holds := use(n, budgetTable)
	type template struct {
		namespace string
		labels    labels.Set
		replicas  int
	}
	var templates []template
	for _, resource := range []string{"deployments.apps", "statefulsets.apps"} {
		n.each(source.All(resource), func(o *source.Object) {
			templates = append(templates, template{o.Namespace, templateOf(o).StringMap("metadata", "labels"), o.Fields().Int("spec", "replicas")})
		})
	}
	return func() outcome {
		replicas := map[*budget]int{}
		for _, t := range templates {
			for _, b := range holds.index.selecting(t.namespace, t.labels) {
				replicas[b] += t.replicas
			}
		}
		var findings []planner.Finding
		for b, count := range replicas {
			if shortage := b.shortage(b.statusFor(count, count)); b.running == 0 && count > 0 && shortage != "" {
				findings = append(findings, planner.Finding{
					Kind: "PodDisruptionBudget", Namespace: b.namespace, Name: b.name, Evidence: "its spec and the workloads that it selects",
					Detail: fmt.Sprintf("will allow no eviction with %s running: %s", planner.Count(count, "replica"), shortage),
				})
			}
		}
		return found(findings)
	}
}
