package check

import (
	"cmp"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubestep/kubestep/planner/source"
)

// obstacle is why an evicted pod has no other node. A pod gets the first that applies.
type obstacle int

const (
	noOtherNode obstacle = iota
	bySelector
	byTaints
	byVolume
	byAntiAffinity
	byAffinity
	bySpread
	byRequests
)

var obstacleTexts = []string{
	noOtherNode:    "no other node takes pods",
	bySelector:     "no other node matches its node selector or affinity",
	byTaints:       "the other nodes have taints that it does not tolerate",
	byVolume:       "its volume is bound to its node",
	byAntiAffinity: "anti-affinity or a host port rules out the other nodes",
	byAffinity:     "no other node is near the pods that its affinity asks for",
	bySpread:       "its topology spread rules out the other nodes",
	byRequests:     "no other node has room for its requests",
}

// strandings is what a drain of each node, alone, would leave pending.
type strandings struct {
	pods     *drainPods
	nodes    *nodeList
	stranded map[*evictedPod]obstacle
}

var strandingTable = &table[strandings]{func(n *needs) *strandings {
	t := &strandings{pods: use(n, drainPodTable), nodes: use(n, nodeTable), stranded: map[*evictedPod]obstacle{}}
	whole := &needs{scan: n.scan, children: slices.Clone(n.children)}
	bound, known := map[claim]*placementRules{}, map[string]*placementRules{}
	n.each(volumesQuery, func(o *source.Object) {
		required := o.Fields().Map("spec", "nodeAffinity", "required")
		if required == nil {
			return
		}
		var selector corev1.NodeSelector
		if err := required.Into(&selector); err != nil {
			n.gap("%s cannot be read: %v", about(o, "").Object(), err)
			return
		}
		bound[claimOfVolume(o.Fields())] = internRules(known, &corev1.PodSpec{Affinity: requiring(&selector)})
	})
	n.then(func() {
		// With some nodes or pods missing, there may be room that cannot be seen.
		if len(whole.gaps()) == 0 {
			newRehearsal(t, bound).drainEach()
		}
	})
	return t
}}

// hostList yields the hosts of another list that pass a test, and tests no more of them than it is asked for.
// That keeps the rehearsal linear: most pods fit one of the first hosts, and equal pods share a list.
type hostList struct {
	source *hostList
	tried  int
	keep   func(*host) bool
	kept   []*host
	most   *amounts
}

func (l *hostList) at(i int) *host {
	for i >= len(l.kept) && l.source != nil {
		h := l.source.at(l.tried)
		if h == nil {
			l.source = nil
		} else if l.tried++; l.keep(h) {
			l.kept = append(l.kept, h)
		}
	}
	if i < len(l.kept) {
		return l.kept[i]
	}
	return nil
}

func (l *hostList) first(accept func(*host) bool) *host {
	for i := 0; ; i++ {
		if h := l.at(i); h == nil || accept(h) {
			return h
		}
	}
}

// ceiling is the most that any host has free of each resource. In a full cluster it spares trying them one by one.
func (l *hostList) ceiling() *amounts {
	if l.most == nil {
		l.most = &amounts{}
		l.first(func(h *host) bool {
			for i, free := range h.free {
				l.most[i] = max(l.most[i], free)
			}
			return false
		})
	}
	return l.most
}

// listKey names a hostList by all that narrowed it.
type listKey struct {
	upTo     obstacle
	rules    *placementRules
	volumes  string
	requests *requests
}

// rehearsal drains each node in turn, and gives its pods to the first other node that would take them.
type rehearsal struct {
	*strandings
	hosts hostIndex
	bound map[claim]*placementRules
	lists map[listKey]*hostList
	terms selectionIndex[*podTerm]
	// domains counts the nodes of each domain of a topology spread.
	domains map[termKey]map[string]int
}

func newRehearsal(t *strandings, bound map[claim]*placementRules) *rehearsal {
	return &rehearsal{
		t, indexHosts(t.nodes, t.pods), bound, map[listKey]*hostList{}, indexSelections(t.pods.terms.selections), map[termKey]map[string]int{},
	}
}

func (r *rehearsal) neighbour(pod *evictedPod) neighbour {
	return neighbour{pod, append(r.terms.selecting(pod.group.owner.namespace, pod), r.terms.selecting(metav1.NamespaceAll, pod)...)}
}

func (r *rehearsal) drainEach() {
	for i := range r.pods.staying {
		if h := r.hosts.byName[r.pods.staying[i].node]; h != nil {
			r.neighbour(&r.pods.staying[i]).settle(h, 1)
		}
	}
	byNode := map[*host][]neighbour{}
	for i := range r.pods.pods {
		if h := r.hosts.byName[r.pods.pods[i].node]; h != nil {
			pod := r.neighbour(&r.pods.pods[i])
			pod.settle(h, 1)
			byNode[h] = append(byNode[h], pod)
		}
	}
	for h, pods := range byNode {
		r.drain(h, pods)
	}
}

// drain places the largest pods first, and leaves the counts of the terms as it found them.
func (r *rehearsal) drain(drained *host, pods []neighbour) {
	slices.SortStableFunc(pods, func(a, b neighbour) int {
		return cmp.Or(slices.Compare(b.requests.amounts[:2], a.requests.amounts[:2]), cmp.Compare(a.group.owner.name, b.group.owner.name))
	})
	for _, pod := range pods {
		pod.settle(drained, -1)
	}
	left, targets := map[*host]*amounts{}, make([]*host, len(pods))
	// A pod that waits for another gets a new try once that has a place.
	for placed := true; placed; {
		placed = false
		for i, pod := range pods {
			if targets[i] == nil {
				targets[i] = r.place(pod, left)
				placed = placed || targets[i] != nil && len(pod.selectedBy) > 0
			}
		}
	}
	for i, pod := range pods {
		if targets[i] == nil {
			why := noOtherNode
			for why < byRequests && r.listFor(pod.evictedPod, min(why, byVolume)).first(r.accepts(pod, why)) != nil {
				why++
			}
			r.stranded[pod.evictedPod] = why
		}
	}
	for i, pod := range pods {
		if pod.settle(drained, 1); targets[i] != nil {
			pod.settle(targets[i], -1)
		}
	}
}

// place takes the pod's requests from what is left on its new host.
func (r *rehearsal) place(pod neighbour, left map[*host]*amounts) *host {
	accepts := r.accepts(pod, byRequests)
	target := r.listFor(pod.evictedPod, byRequests).first(func(h *host) bool {
		return accepts(h) && (left[h] == nil || left[h].covers(&pod.requests.amounts))
	})
	if target != nil {
		if left[target] == nil {
			left[target] = new(target.free)
		}
		left[target].add(pod.requests.amounts, -1)
		pod.settle(target, 1)
	}
	return target
}

// accepts tests a host for the obstacles that change as pods move, which no shared list can hold.
func (r *rehearsal) accepts(pod neighbour, upTo obstacle) func(*host) bool {
	limits := r.spreadLimits(pod)
	return func(h *host) bool {
		return h.typed.Name != pod.node && (upTo < byAntiAffinity || !pod.repelled(h)) &&
			(upTo < byAffinity || !pod.lonely(h)) && (upTo < bySpread || !pod.skews(h, limits))
	}
}

func (r *rehearsal) volumesOf(pod *evictedPod) []*placementRules {
	var volumes []*placementRules
	for _, name := range pod.claims {
		if rules := r.bound[claim{pod.group.owner.namespace, name}]; rules != nil {
			volumes = append(volumes, rules)
		}
	}
	return volumes
}

// listFor is the hosts that put none of the fixed obstacles up to one in the pod's way.
func (r *rehearsal) listFor(pod *evictedPod, upTo obstacle) *hostList {
	key, volumes := listKey{upTo: upTo}, r.volumesOf(pod)
	if upTo >= bySelector {
		key.rules = pod.group.rules
	}
	if upTo >= byVolume {
		for _, volume := range volumes {
			key.volumes += fmt.Sprintf("%p", volume)
		}
	}
	if upTo >= byRequests {
		key.requests = pod.requests
	}
	if r.lists[key] == nil {
		r.lists[key] = r.newList(pod, upTo, volumes)
	}
	return r.lists[key]
}

func (r *rehearsal) newList(pod *evictedPod, upTo obstacle, volumes []*placementRules) *hostList {
	rules := pod.group.rules
	switch {
	case upTo == noOtherNode:
		return &hostList{kept: r.hosts.all}
	case upTo == bySelector:
		return &hostList{source: &hostList{kept: r.hosts.candidates(rules)}, keep: rules.selects}
	case upTo == byTaints:
		return &hostList{source: r.listFor(pod, bySelector), keep: rules.tolerates}
	case upTo == byVolume && len(volumes) > 0:
		return &hostList{source: &hostList{kept: r.hosts.candidates(volumes[0])}, keep: func(h *host) bool {
			return rules.selects(h) && rules.tolerates(h) && !slices.ContainsFunc(volumes, func(v *placementRules) bool { return !v.selects(h) })
		}}
	case upTo == byRequests:
		hosts := r.listFor(pod, byVolume)
		if !hosts.ceiling().covers(&pod.requests.amounts) {
			return &hostList{}
		}
		return &hostList{source: hosts, keep: func(h *host) bool { return h.free.covers(&pod.requests.amounts) }}
	}
	return r.listFor(pod, upTo-1)
}
