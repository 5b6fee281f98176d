package check

import (
	"cmp"
	"strings"

	"github.com/kubestep/kubestep/catalog"
	"github.com/kubestep/kubestep/planner/source"
)

// describeCluster completes n.cluster before any judge runs.
func describeCluster(n *needs) {
	n.cluster.Distribution = n.options.Distribution
	if n.onFiles() {
		return
	}
	nodes := use(n, nodeTable)
	distribution := catalog.Other
	n.each(systemConfigMaps, func(o *source.Object) {
		if o.Name == "kubeadm-config" {
			distribution = catalog.Kubeadm
		}
	})
	n.then(func() {
		if strings.Contains(n.cluster.GitVersion, "-eks-") {
			distribution = catalog.EKS
		}
		n.cluster.Distribution = cmp.Or(n.options.Distribution, distribution)
		n.cluster.Nodes, n.cluster.OldestKubelet = len(nodes.all), nodes.oldestKubelet()
	})
}
