package check

import (
	"regexp"
	"slices"
	"strings"

	"github.com/kubestep/kubestep/catalog"
	"github.com/kubestep/kubestep/planner"
	"github.com/kubestep/kubestep/planner/source"
)

const aksClusterLabel = "kubernetes.azure.com/cluster"

// distributionMarks is what tells how a cluster was installed.
type distributionMarks struct {
	cluster       *planner.Cluster
	nodes         *nodeList
	kubeadmConfig bool
	openShiftAPI  bool
}

func readMarks(n *needs) *distributionMarks {
	marks := &distributionMarks{cluster: n.cluster, nodes: use(n, nodeTable)}
	n.each(systemConfigMaps.Metadata(), func(o *source.Object) {
		marks.kubeadmConfig = marks.kubeadmConfig || o.Name == "kubeadm-config"
	})
	marks.openShiftAPI = slices.ContainsFunc(n.optionally().served("config.openshift.io"), func(api source.API) bool {
		return api.Name == "clusterversions"
	})
	return marks
}

var aksServerPattern = regexp.MustCompile(`\.azmk8s\.io(:\d+)?(/|$)`)

// distribution goes from the surest mark to the weakest. Without one it is `other` only if all could be read.
func (m *distributionMarks) distribution(allRead bool) catalog.Distribution {
	version := m.cluster.GitVersion
	ownControlPlane := slices.ContainsFunc(m.nodes.all, (*node).controlPlane)
	signs := []struct {
		seen bool
		is   catalog.Distribution
	}{
		{strings.Contains(version, "+k3s"), catalog.K3s},
		{strings.Contains(version, "+rke2"), catalog.RKE2},
		// The providers' builds also run on their customers' own machines, installed by kubeadm or kops.
		{m.kubeadmConfig && ownControlPlane, catalog.Kubeadm},
		{m.labelled(poolLabels[catalog.Kops]), catalog.Kops},
		{strings.Contains(version, "-eks-"), catalog.EKS},
		{strings.Contains(version, "-gke."), catalog.GKE},
		{aksServerPattern.MatchString(m.cluster.Server), catalog.AKS},
		{m.openShiftAPI || m.labelled("node.openshift.io/os_id"), catalog.OpenShift},
		{m.annotated("cluster.talos.dev/node-id") || slices.ContainsFunc(m.nodes.all, runsTalos), catalog.Talos},
		{m.kubeadmConfig, catalog.Kubeadm},
		{!ownControlPlane && (m.labelled(aksClusterLabel) || m.labelled(poolLabels[catalog.AKS])), catalog.AKS},
		{!ownControlPlane && (m.labelled(poolLabels[catalog.EKS]) || m.labelled("eks.amazonaws.com/compute-type")), catalog.EKS},
		{!ownControlPlane && m.labelled(poolLabels[catalog.GKE]), catalog.GKE},
		{m.annotated("k3s.io/node-args"), catalog.K3s},
		{m.annotated("rke2.io/node-args"), catalog.RKE2},
		{m.annotated("kubeadm.alpha.kubernetes.io/cri-socket"), catalog.Kubeadm},
		{allRead, catalog.Other},
	}
	for _, sign := range signs {
		if sign.seen {
			return sign.is
		}
	}
	return ""
}

func runsTalos(n *node) bool { return strings.HasPrefix(n.info.OSImage, "Talos") }

func (m *distributionMarks) labelled(key string) bool {
	return slices.ContainsFunc(m.nodes.all, func(n *node) bool { return n.labels[key] != "" })
}

func (m *distributionMarks) annotated(key string) bool {
	return slices.ContainsFunc(m.nodes.all, func(n *node) bool { return n.annotations[key] != "" })
}
