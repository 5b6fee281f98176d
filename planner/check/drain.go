package check

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/kubestep/kubestep/planner"
)

func barePods(n *needs, _ hop) judge {
	pods := use(n, drainPodTable)
	return func() outcome {
		var findings []planner.Finding
		for i := range pods.pods {
			if owner := pods.pods[i].group.owner; owner.kind == "Pod" {
				finding := owner.finding("has no controller, so nothing brings it back")
				finding.Evidence = "metadata.ownerReferences"
				findings = append(findings, finding)
			}
		}
		return found(findings)
	}
}

func strandedPods(n *needs, _ hop) judge {
	t := use(n, strandingTable)
	return func() outcome {
		type fault struct {
			owner workload
			why   obstacle
		}
		counts := map[fault]int{}
		for pod, why := range t.stranded {
			owner := t.pods.workloadOf(pod)
			// Every workload of a lone node has the same fault, and it is the node's.
			if why == noOtherNode {
				owner = workload{kind: "Node", name: pod.node}
			}
			counts[fault{owner, why}]++
		}
		var findings []planner.Finding
		for f, count := range counts {
			finding := f.owner.finding(fmt.Sprintf("%s would stay pending: %s", planner.Count(count, "pod"), obstacleTexts[f.why]))
			finding.Subject, finding.Evidence = obstacleTexts[f.why], "a rehearsal of each node's drain"
			findings = append(findings, finding)
		}
		return found(findings)
	}
}

// drainCost is what a drain costs a workload, although it goes through.
type drainCost struct {
	pods int
	// node is where all of its pods run, or empty.
	node      string
	localData []string
}

func drainCosts(pods *drainPods) map[workload]*drainCost {
	costs := map[workload]*drainCost{}
	for i := range pods.pods {
		pod := &pods.pods[i]
		owner := pods.workloadOf(pod)
		cost := costs[owner]
		if cost == nil {
			cost = &drainCost{node: pod.node}
			costs[owner] = cost
		}
		if cost.pods++; cost.node != pod.node {
			cost.node = ""
		}
		for _, volume := range pod.group.localData {
			if !slices.Contains(cost.localData, volume) {
				cost.localData = append(cost.localData, volume)
			}
		}
	}
	return costs
}

func (c *drainCost) goesDown(owner workload) bool {
	return c.node != "" && !slices.Contains([]string{"Pod", "Job", "CronJob"}, owner.kind)
}

func drainDowntime(n *needs, _ hop) judge {
	pods := use(n, drainPodTable)
	return func() outcome {
		var findings []planner.Finding
		for owner, cost := range drainCosts(pods) {
			var details []string
			if cost.goesDown(owner) && cost.pods == 1 {
				details = append(details, "has a single replica")
			} else if cost.goesDown(owner) {
				details = append(details, fmt.Sprintf("has all %d replicas on one node", cost.pods))
			}
			if slices.Sort(cost.localData); len(cost.localData) > 0 {
				details = append(details, "loses the local data in emptyDir "+planner.Some(cost.localData, 3))
			}
			if len(details) > 0 {
				finding := owner.finding(strings.Join(details, ", and "))
				finding.Evidence = "its pods"
				findings = append(findings, finding)
			}
		}
		return found(findings)
	}
}

// drainByNode turns the findings of the other drain steps, which are by workload, into a row for each node.
func drainByNode(n *needs, _ hop) judge {
	holds, room := use(n, budgetTable), use(n, strandingTable)
	return func() outcome {
		header := []string{"Node", "Stopped by", "Needs --force for", "Left pending", "Goes down"}
		cells := map[string][]map[string]bool{}
		add := func(node string, column int, w workload) {
			if cells[node] == nil {
				cells[node] = []map[string]bool{{}, {}, {}, {}}
			}
			cells[node][column][w.namespace+"/"+w.name] = true
		}
		for key, held := range holds.held {
			for node := range held.nodes {
				add(node, 0, workload{namespace: key.budget.namespace, name: key.budget.name})
			}
		}
		for i := range room.pods.pods {
			if pod := &room.pods.pods[i]; pod.group.owner.kind == "Pod" {
				add(pod.node, 1, pod.group.owner)
			}
		}
		for pod := range room.stranded {
			add(pod.node, 2, room.pods.workloadOf(pod))
		}
		for owner, cost := range drainCosts(room.pods) {
			if cost.goesDown(owner) {
				add(cost.node, 3, owner)
			}
		}
		if len(cells) == 0 {
			return found(nil)
		}
		o := manual(planner.Count(len(cells), "node") + " with something in the way")
		o.table = &planner.Table{Header: header}
		for _, node := range slices.Sorted(maps.Keys(cells)) {
			row := []string{node}
			for _, names := range cells[node] {
				row = append(row, planner.Some(slices.Sorted(maps.Keys(names)), 2))
			}
			o.table.Rows = append(o.table.Rows, row)
		}
		return o
	}
}
