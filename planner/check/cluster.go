package check

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/kubestep/kubestep/catalog"
)

// describeCluster completes n.cluster before any judge runs.
func describeCluster(n *needs) {
	n.cluster.Distribution = n.options.Distribution
	if n.onFiles() {
		return
	}
	marks, components := readMarks(n), use(n.optionally(), settingsTable)
	n.then(func() {
		cluster, nodes := n.cluster, marks.nodes
		cluster.Distribution = cmp.Or(n.options.Distribution, marks.distribution(len(n.gaps()) == 0))
		cluster.Nodes, cluster.OldestKubelet = len(nodes.all), nodes.oldestKubelet()
		cluster.Groups = nodeGroups(nodes, cluster.Distribution)
		cluster.Values = providerValues(cluster.Distribution, cluster.Name, nodes)
		maps.Copy(cluster.Values, etcdValues(components))
		if first := cluster.Groups[catalog.FirstControlPlane]; len(first) > 0 {
			cluster.Values["node-ip"] = nodes.byName[first[0]].internalIP
		}
	})
}

// poolLabels name the set of nodes that a distribution upgrades as one.
var poolLabels = map[catalog.Distribution]string{
	catalog.EKS:  "eks.amazonaws.com/nodegroup",
	catalog.GKE:  "cloud.google.com/gke-nodepool",
	catalog.AKS:  "kubernetes.azure.com/agentpool",
	catalog.Kops: "kops.k8s.io/instancegroup",
}

// nodeGroups leaves out a group that the nodes do not tell, so that its commands are shown with a blank to fill in.
func nodeGroups(nodes *nodeList, distribution catalog.Distribution) map[catalog.Group][]string {
	var controlPlane, workers []string
	pools := map[string]bool{}
	for _, n := range nodes.all {
		if n.controlPlane() {
			controlPlane = append(controlPlane, n.name)
			continue
		}
		workers = append(workers, n.name)
		if pool := n.labels[poolLabels[distribution]]; pool != "" {
			pools[pool] = true
		}
	}
	groups := map[catalog.Group][]string{}
	if len(nodes.all) > 0 {
		groups[catalog.Workers] = workers
	}
	if len(controlPlane) > 0 {
		groups[catalog.EveryControlPlane] = controlPlane
		groups[catalog.FirstControlPlane], groups[catalog.OtherControlPlane] = controlPlane[:1], controlPlane[1:]
	}
	if len(pools) > 0 {
		groups[catalog.Pools] = slices.Sorted(maps.Keys(pools))
	}
	return groups
}

// contextPatterns read the names that each provider's tool gives to a kubeconfig context.
var contextPatterns = map[catalog.Distribution][]*regexp.Regexp{
	catalog.EKS: {
		regexp.MustCompile(`^arn:aws[a-z-]*:eks:(?P<region>[a-z][a-z0-9-]*):\d+:cluster/(?P<cluster>\w[\w-]*)$`),
		regexp.MustCompile(`(?:^|@)(?P<cluster>\w[\w-]*)\.(?P<region>[a-z][a-z0-9-]*)\.eksctl\.io$`),
	},
	catalog.GKE: {regexp.MustCompile(`^gke_(?P<project>[a-z][^_]*)_(?P<region>[a-z][^_]*)_(?P<cluster>[a-z][^_]*)$`)},
}

var (
	gceInstancePattern = regexp.MustCompile(`^gce://(?P<project>[a-z][^/]*)/`)
	// A name with an underscore of its own cannot be split for sure, and is left blank.
	aksGroupPattern = regexp.MustCompile(`^MC_(?P<resource_group>\w[^_]*)_(?P<cluster>\w[^_]*)_(?P<region>[^_]+)$`)
)

// providerValues finds what a provider's command line calls the cluster. What it cannot tell is left out.
func providerValues(distribution catalog.Distribution, context string, nodes *nodeList) map[string]string {
	values := map[string]string{}
	set := func(name, value string) {
		if values[name] == "" && value != "" {
			values[name] = value
		}
	}
	capture := func(pattern *regexp.Regexp, text string) {
		for i, value := range pattern.FindStringSubmatch(text) {
			if name := pattern.SubexpNames()[i]; name != "" {
				set(strings.ReplaceAll(name, "_", "-"), value)
			}
		}
	}
	for _, pattern := range contextPatterns[distribution] {
		capture(pattern, context)
	}
	for _, n := range nodes.all {
		switch distribution {
		case catalog.EKS:
			set("cluster", n.labels["alpha.eksctl.io/cluster-name"])
			set("region", n.labels["topology.kubernetes.io/region"])
		case catalog.GKE:
			capture(gceInstancePattern, n.spec.ProviderID)
		case catalog.AKS:
			capture(aksGroupPattern, n.labels[aksClusterLabel])
		default:
		}
	}
	return values
}
