package check

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/kubestep/kubestep/catalog"
	"github.com/kubestep/kubestep/planner"
)

// firstRefusal is the first release from `start` on whose API server is too far ahead of a component.
func firstRefusal(rules catalog.Distribution, component, start catalog.Version) catalog.Version {
	server := start
	for int(server-component) <= rules.AllowedSkew(server, component) {
		server++
	}
	return server
}

// skewFault words what is wrong with a kubelet or kube-proxy, at the first hop that it would break and at no other.
func skewFault(cluster *planner.Cluster, h hop, rules catalog.Distribution, component catalog.Version) string {
	next := h.plan.NextHop(cluster.Version)
	// What has kept up so far goes on doing so, in each hop's own step for the nodes. In the middle of a plan the
	// nodes are one minor behind for a while, which matters to the next hop alone.
	keepsUp := component >= cluster.Version || !h.next && component == cluster.Version-1 && component >= h.plan.From
	switch {
	case h.next && component > h.to:
		return fmt.Sprintf("%s is newer than the API server, even at %s", component, h.to)
	case next == nil, keepsUp, firstRefusal(rules, component, next.To) != h.to:
		return ""
	}
	allowed, who := rules.AllowedSkew(h.to, component), "Kubernetes"
	if allowed < catalog.Other.AllowedSkew(h.to, component) {
		who = string(rules)
	}
	return fmt.Sprintf("%s would be %d minors behind %s; %s allows %d", component, h.to-component, h.to, who, allowed)
}

func skewFix(h hop, component catalog.Version) string {
	if component > h.to {
		return "Take it back to " + h.from.String() + "."
	}
	return fmt.Sprintf("Upgrade it to %s before the control plane goes to %s.", h.from, h.to)
}

// kubelets leaves out virtual nodes, which report the version of a library.
func kubelets(nodes *nodeList) []*node {
	return slices.DeleteFunc(slices.Clone(nodes.all), func(n *node) bool { return n.labels["type"] == "virtual-kubelet" })
}

func kubeletSkew(n *needs, h hop) judge {
	nodes := use(n, nodeTable)
	return func() outcome {
		var findings []planner.Finding
		for _, node := range kubelets(nodes) {
			if node.kubelet == 0 {
				n.gap("node %s does not tell its kubelet's version", node.name)
			} else if fault := skewFault(n.cluster, h, n.cluster.Distribution, node.kubelet); fault != "" {
				finding := node.finding("kubelet " + fault)
				finding.Evidence, finding.Fix = "status.nodeInfo.kubeletVersion", skewFix(h, node.kubelet)
				findings = append(findings, finding)
			}
		}
		if len(findings) > 0 {
			return found(findings).because("%d of %s", len(findings), planner.Count(len(nodes.all), "node"))
		}
		if oldest := nodes.oldestKubelet(); oldest != 0 && h.to > n.cluster.Version && firstRefusal(n.cluster.Distribution, oldest, n.cluster.Version+1) <= h.to {
			return found(nil).because("provided that the nodes on %s have moved in an earlier hop", oldest)
		}
		return found(nil)
	}
}

func nodesAhead(n *needs, h hop) judge {
	nodes, all := use(n, nodeTable), use(n.optionally(), settingsTable)
	return func() outcome {
		oldest := n.cluster.Version
		for _, server := range all.byComponent[catalog.APIServer] {
			oldest = min(oldest, cmp.Or(server.version, oldest))
		}
		var findings []planner.Finding
		for _, node := range kubelets(nodes) {
			if node.kubelet > oldest && node.kubelet <= h.to {
				finding := node.finding(fmt.Sprintf("kubelet %s is newer than an API server, which runs %s", node.kubelet, oldest))
				finding.Evidence = "status.nodeInfo.kubeletVersion"
				findings = append(findings, finding)
			}
		}
		return found(findings)
	}
}

// skewSchedule says before which hop each node must move at the latest.
func skewSchedule(n *needs, h hop) judge {
	if !h.next {
		return always(notApplicable("shown in the next hop"))
	}
	nodes := use(n, nodeTable)
	return func() outcome {
		byVersion := map[catalog.Version][]string{}
		for _, node := range kubelets(nodes) {
			if node.kubelet != 0 {
				byVersion[node.kubelet] = append(byVersion[node.kubelet], node.name)
			}
		}
		o := found(nil).because("no node has to move before %s", h.plan.To)
		o.table = &planner.Table{Header: []string{"Kubelet", "Must move before", "Nodes"}}
		earliest := h.plan.To + 1
		for _, v := range slices.Sorted(maps.Keys(byVersion)) {
			deadline := firstRefusal(n.cluster.Distribution, v, h.to)
			o.table.Rows = append(o.table.Rows, []string{v.String(), deadline.String(), planner.Some(byVersion[v], 10)})
			if deadline < earliest {
				earliest = deadline
				o.verdict, o.reason = planner.Manual, fmt.Sprintf("%s on %s must move before %s", planner.Count(len(byVersion[v]), "node"), v, deadline)
			}
		}
		return o
	}
}

// kubeProxySkew reads images, since a node's kubeProxyVersion is only the kubelet's guess.
func kubeProxySkew(n *needs, h hop) judge {
	all := use(n, settingsTable)
	return func() outcome {
		if providerOwns(n.cluster.Distribution, catalog.KubeProxy) {
			return notApplicable("the platform upgrades kube-proxy")
		}
		proxies := withForm(all.byComponent[catalog.KubeProxy], commandLine)
		if len(proxies) == 0 {
			return notApplicable("no kube-proxy runs as a pod")
		}
		var findings, unversioned []planner.Finding
		for _, proxy := range proxies {
			finding := proxy.place
			finding.Evidence = "its image's tag"
			if proxy.version == 0 {
				finding.Detail = "its image's tag does not tell its version"
				unversioned = append(unversioned, finding)
			} else if fault := skewFault(n.cluster, h, "", proxy.version); fault != "" {
				finding.Detail, finding.Fix = "kube-proxy "+fault, skewFix(h, proxy.version)
				findings = append(findings, finding)
			}
		}
		if len(findings) == 0 && len(unversioned) > 0 && h.next {
			return manual("an image's tag does not tell its version").showing(unversioned)
		}
		return found(findings)
	}
}

func controlPlaneSkew(n *needs, h hop) judge {
	all := use(n, settingsTable)
	return func() outcome {
		floor := min(h.from, n.cluster.Version)
		var findings []planner.Finding
		seen, unversioned := 0, 0
		compare := func(place planner.Finding, component catalog.Component, v catalog.Version) {
			seen++
			place.Subject = string(component)
			switch {
			case v == 0:
				unversioned++
				return
			case v < floor:
				place.Detail = fmt.Sprintf("%s still runs %s, so the upgrade to %s is not finished", component, v, floor)
			case v > h.to:
				place.Detail = fmt.Sprintf("%s runs %s, which is beyond %s", component, v, h.to)
			default:
				return
			}
			findings = append(findings, place)
		}
		for _, component := range controlPlaneComponents {
			for _, s := range withForm(all.byComponent[component], commandLine) {
				place := s.place
				place.Evidence = "its image's tag"
				compare(place, component, s.version)
			}
		}
		// k3s is one program, so a server's kubelet tells the version of its API server.
		for _, node := range all.nodes.all {
			if n.cluster.Distribution == catalog.K3s && node.controlPlane() {
				compare(node.finding(""), catalog.APIServer, node.kubelet)
			}
		}
		if len(findings) == 0 && (seen == 0 || unversioned > 0) {
			return manual("the API does not show the version of every control-plane component")
		}
		return found(findings)
	}
}
