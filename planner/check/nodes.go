package check

import (
	"cmp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/kubestep/kubestep/catalog"
	"github.com/kubestep/kubestep/planner"
	"github.com/kubestep/kubestep/planner/source"
)

// node is what checks need of a Node.
type node struct {
	name                string
	labels, annotations map[string]string
	spec                corev1.NodeSpec
	info                corev1.NodeSystemInfo
	allocatable         corev1.ResourceList
	// kubelet is zero when the node's version cannot be read.
	kubelet catalog.Version
	ready   bool
	// conditions holds the other conditions that are true.
	conditions []string
	internalIP string
}

type nodeList struct {
	// all is sorted by name.
	all    []*node
	byName map[string]*node
}

var nodeTable = &table[nodeList]{func(n *needs) *nodeList {
	nodes := &nodeList{byName: map[string]*node{}}
	n.each(nodesQuery, func(o *source.Object) {
		summary, err := summariseNode(o)
		if err != nil {
			n.gap("node %s cannot be read: %v", o.Name, err)
			return
		}
		nodes.all, nodes.byName[o.Name] = append(nodes.all, summary), summary
	})
	n.then(func() { slices.SortFunc(nodes.all, func(a, b *node) int { return cmp.Compare(a.name, b.name) }) })
	return nodes
}}

func summariseNode(o *source.Object) (*node, error) {
	fields, status := o.Fields(), o.Fields().Map("status")
	summary := &node{name: o.Name, labels: fields.StringMap("metadata", "labels"), annotations: fields.StringMap("metadata", "annotations")}
	for _, condition := range status.List("conditions") {
		if kind, holds := condition.String("type"), condition.String("status") == "True"; holds && kind == "Ready" {
			summary.ready = true
		} else if holds {
			summary.conditions = append(summary.conditions, kind)
		}
	}
	for _, address := range status.List("addresses") {
		if address.String("type") == "InternalIP" {
			summary.internalIP = cmp.Or(summary.internalIP, address.String("address"))
		}
	}
	// The list of images is most of a node, and no check needs it.
	var typed corev1.Node
	err := source.Fields{
		"spec":   fields.Get("spec"),
		"status": map[string]any{"nodeInfo": status.Get("nodeInfo"), "allocatable": status.Get("allocatable")},
	}.Into(&typed)
	summary.spec, summary.info, summary.allocatable = typed.Spec, typed.Status.NodeInfo, typed.Status.Allocatable
	summary.kubelet, _ = catalog.ParseVersion(summary.info.KubeletVersion) // zero says so
	return summary, err
}

func (n *node) controlPlane() bool {
	for label := range n.labels {
		role, _ := strings.CutPrefix(label, "node-role.kubernetes.io/")
		if role != label && (role == "control-plane" || role == "master" || role == "controlplane") {
			return true
		}
	}
	return n.labels["kubernetes.io/role"] == "master"
}

func (n *node) finding(detail string) planner.Finding {
	return planner.Finding{Kind: "Node", Name: n.name, Detail: detail}
}

func (l *nodeList) oldestKubelet() (oldest catalog.Version) {
	for _, n := range l.all {
		if n.kubelet != 0 && (oldest == 0 || n.kubelet < oldest) {
			oldest = n.kubelet
		}
	}
	return oldest
}
