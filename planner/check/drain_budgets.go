package check

import (
	"fmt"
	"maps"
	"slices"

	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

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
	selector        labels.Selector
}

// readBudget gives nil for a budget that the eviction API passes over.
func readBudget(o *source.Object, server catalog.Version) (*budget, error) {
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
	return &budget{o.Namespace, o.Name, int64(fields.Int("metadata", "generation")), typed.Spec, typed.Status, selector}, nil
}

// refusal follows the eviction API, for a pod that this budget alone selects. It is empty when the pod may go.
func (b *budget) refusal(pod *evictedPod, server catalog.Version) string {
	status, policy := b.status, b.spec.UnhealthyPodEvictionPolicy
	enoughHealthy := status.CurrentHealthy >= status.DesiredHealthy && status.DesiredHealthy > 0
	switch {
	case !pod.ready && policy != nil && *policy == policyv1.AlwaysAllow,
		!pod.ready && enoughHealthy && server.Has(catalog.EvictsUnreadyPods):
		return ""
	case status.ObservedGeneration < b.generation:
		return "its status is out of date"
	case status.DisruptionsAllowed > 0:
		return ""
	case b.spec.MaxUnavailable != nil && slices.Contains([]string{"0", "0%"}, b.spec.MaxUnavailable.String()):
		return "maxUnavailable is " + b.spec.MaxUnavailable.String()
	}
	return fmt.Sprintf("it needs %s and has %d", planner.Count(int(status.DesiredHealthy), "healthy pod"), status.CurrentHealthy)
}

// budgetIndex finds a pod's budgets without trying each one of its namespace.
type budgetIndex struct {
	// byLabel files a budget under one label that it requires, or under none.
	byLabel map[budgetLabel][]*budget
	keys    map[string][]string
}

type budgetLabel struct{ namespace, key, value string }

func indexBudgets(budgets []*budget) budgetIndex {
	choices := make([][][]budgetLabel, len(budgets))
	frequency := map[budgetLabel]int{}
	for i, b := range budgets {
		choices[i] = requiredLabels(b)
		for _, label := range slices.Concat(choices[i]...) {
			frequency[label]++
		}
	}
	index := budgetIndex{map[budgetLabel][]*budget{}, map[string][]string{}}
	for i, b := range budgets {
		rarest := []budgetLabel{{namespace: b.namespace}}
		if len(choices[i]) > 0 {
			rarest = slices.MinFunc(choices[i], func(x, y []budgetLabel) int { return frequency[x[0]] - frequency[y[0]] })
		}
		for _, label := range rarest {
			index.byLabel[label] = append(index.byLabel[label], b)
		}
		if key := rarest[0].key; !slices.Contains(index.keys[b.namespace], key) {
			index.keys[b.namespace] = append(index.keys[b.namespace], key)
		}
	}
	return index
}

// requiredLabels lists sets of labels. A pod that the budget selects has one label of every set.
func requiredLabels(b *budget) [][]budgetLabel {
	var sets [][]budgetLabel
	for key, value := range b.spec.Selector.MatchLabels {
		sets = append(sets, []budgetLabel{{b.namespace, key, value}})
	}
	for _, expression := range b.spec.Selector.MatchExpressions {
		if expression.Operator != metav1.LabelSelectorOpIn {
			continue
		}
		var set []budgetLabel
		for _, value := range slices.Compact(slices.Sorted(slices.Values(expression.Values))) {
			set = append(set, budgetLabel{b.namespace, expression.Key, value})
		}
		sets = append(sets, set)
	}
	return sets
}

func (x budgetIndex) selecting(pod *evictedPod) []*budget {
	var matches []*budget
	namespace := pod.group.owner.namespace
	for _, key := range x.keys[namespace] {
		for _, b := range x.byLabel[budgetLabel{namespace, key, pod.Get(key)}] {
			if b.selector.Matches(pod) {
				matches = append(matches, b)
			}
		}
	}
	return matches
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
}

var budgetTable = &table[budgetHolds]{func(n *needs) *budgetHolds {
	// Nodes are drained once the control plane has moved, so it is the next release that answers.
	server := n.cluster.Version + 1
	pods, holds := use(n, drainPodTable), &budgetHolds{held: map[heldKey]*heldPods{}}
	var budgets []*budget
	n.each(source.All("poddisruptionbudgets.policy"), func(o *source.Object) {
		holds.budgets++
		if b, err := readBudget(o, server); err != nil {
			n.gap("%s cannot be read: %v", about(o, "").Object(), err)
		} else if b != nil {
			budgets = append(budgets, b)
		}
	})
	n.then(func() {
		index := indexBudgets(budgets)
		for i := range pods.pods {
			if pod := &pods.pods[i]; !pod.pending || !server.Has(catalog.EvictsPendingPods) {
				holds.evict(pod, pods.workloadOf(pod), index.selecting(pod), server)
			}
		}
	})
	return holds
}}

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
		return found(findings).because("%d of %s", len(blocking), planner.Count(holds.budgets, "budget"))
	}
}
