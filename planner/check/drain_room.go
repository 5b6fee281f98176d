package check

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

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
	byRequests
)

var obstacleTexts = []string{
	noOtherNode:    "no other node takes pods",
	bySelector:     "no other node matches its node selector or affinity",
	byTaints:       "the other nodes have taints that it does not tolerate",
	byVolume:       "its volume is bound to its node",
	byAntiAffinity: "its anti-affinity or host port rules out the other nodes",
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
	apart    *podGroup
	domains  string
	requests *requests
}

// rehearsal drains each node in turn, and gives its pods to the first other node that would take them.
type rehearsal struct {
	*strandings
	hosts hostIndex
	bound map[claim]*placementRules
	lists map[listKey]*hostList
	// occupied holds the values of a node label at which an owner has a pod.
	occupied map[ownerDomain]bool
}

type ownerDomain struct {
	owner      workload
	key, value string
}

func newRehearsal(t *strandings, bound map[claim]*placementRules) *rehearsal {
	return &rehearsal{t, indexHosts(t.nodes, t.pods), bound, map[listKey]*hostList{}, map[ownerDomain]bool{}}
}

func (r *rehearsal) drainEach() {
	byNode := map[string][]*evictedPod{}
	for i := range r.pods.pods {
		pod := &r.pods.pods[i]
		node := r.nodes.byName[pod.node]
		if node == nil {
			continue
		}
		byNode[pod.node] = append(byNode[pod.node], pod)
		for _, key := range pod.group.apart {
			if value, ok := node.labels[key]; ok {
				r.occupied[ownerDomain{pod.group.owner, key, value}] = true
			}
		}
	}
	for _, pods := range byNode {
		r.drain(pods)
	}
}

// drain places the largest pods first.
func (r *rehearsal) drain(pods []*evictedPod) {
	slices.SortStableFunc(pods, func(a, b *evictedPod) int {
		return cmp.Or(slices.Compare(b.requests.amounts[:2], a.requests.amounts[:2]), cmp.Compare(a.group.owner.name, b.group.owner.name))
	})
	left := map[*host]*amounts{}
	for _, pod := range pods {
		elsewhere := func(h *host) bool { return h.typed.Name != pod.node }
		target := r.listFor(pod, byRequests).first(func(h *host) bool {
			return elsewhere(h) && (left[h] == nil || left[h].covers(&pod.requests.amounts))
		})
		if target != nil {
			if left[target] == nil {
				left[target] = new(target.free)
			}
			left[target].add(pod.requests.amounts, -1)
			continue
		}
		why := noOtherNode
		for why < byRequests && r.listFor(pod, why).first(elsewhere) != nil {
			why++
		}
		r.stranded[pod] = why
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

// listFor is the hosts that put none of the obstacles up to one in the pod's way.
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
	if upTo >= byAntiAffinity && len(pod.group.apart) > 0 {
		key.apart, key.domains = pod.group, strings.Join(r.freedDomains(pod), "\n")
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
	case upTo == byAntiAffinity && len(pod.group.apart) > 0:
		freed := r.freedDomains(pod)
		return &hostList{source: r.listFor(pod, byVolume), keep: func(h *host) bool { return !r.crowds(pod.group, freed, h) }}
	case upTo == byRequests:
		hosts, freed := r.listFor(pod, byVolume), r.freedDomains(pod)
		if !hosts.ceiling().covers(&pod.requests.amounts) {
			return &hostList{}
		}
		return &hostList{source: hosts, keep: func(h *host) bool { return h.free.covers(&pod.requests.amounts) && !r.crowds(pod.group, freed, h) }}
	}
	return r.listFor(pod, upTo-1)
}

// freedDomains gives, for each label that keeps a pod apart, the value that its eviction frees, such as its zone.
// Its hostname is of no use to it, and leaving that out lets all its siblings share one list.
func (r *rehearsal) freedDomains(pod *evictedPod) []string {
	freed := make([]string, len(pod.group.apart))
	for i, key := range pod.group.apart {
		if key != corev1.LabelHostname {
			freed[i] = r.nodes.byName[pod.node].labels[key]
		}
	}
	return freed
}

func (r *rehearsal) crowds(group *podGroup, freed []string, h *host) bool {
	for i, key := range group.apart {
		if value := h.typed.Labels[key]; value != freed[i] && r.occupied[ownerDomain{group.owner, key, value}] {
			return true
		}
	}
	return false
}
