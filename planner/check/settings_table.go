package check

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/kubestep/kubestep/catalog"
	"github.com/kubestep/kubestep/planner"
	"github.com/kubestep/kubestep/planner/source"
)

// componentSettings holds every component's settings, wherever the source shows them. In a judge, ask `of` for
// them, and `unseen` for what an empty answer is worth.
type componentSettings struct {
	cluster     *planner.Cluster
	nodes       *nodeList
	byComponent map[catalog.Component][]*settings
	// shown holds the nodes on which a component's flags can be read.
	shown      map[catalog.Component]map[string]bool
	unreadable map[catalog.Component][]string
}

var settingsTable = &table[componentSettings]{func(n *needs) *componentSettings {
	t := &componentSettings{
		cluster: n.cluster, nodes: use(n, nodeTable), byComponent: map[catalog.Component][]*settings{},
		shown: map[catalog.Component]map[string]bool{}, unreadable: map[catalog.Component][]string{},
	}
	namespace := systemPods.Namespace
	if n.onFiles() {
		namespace = ""
		n.each(source.Everything, t.addDocument)
	}
	eachPod(n, podsQuery.In(namespace), t.addPod)
	n.each(source.All("daemonsets.apps").In(namespace), t.addDaemonSet)
	n.each(systemConfigMaps.In(namespace), t.addConfigMap)
	n.then(func() {
		for _, node := range t.nodes.all {
			t.addNodeArgs(node)
		}
		if n.options.Configz && !n.onFiles() {
			t.readConfigz(n)
		}
		n.then(t.finish)
	})
	return t
}}

func (t *componentSettings) add(s *settings) {
	t.byComponent[s.component] = append(t.byComponent[s.component], s)
	if s.form == commandLine || s.form == nodeArgs {
		t.markShown(s.component, s.node)
	}
}

func (t *componentSettings) markShown(component catalog.Component, node string) {
	if t.shown[component] == nil {
		t.shown[component] = map[string]bool{}
	}
	t.shown[component][node] = true
}

// cannotRead records a gap. kubeadm's configuration speaks for the control plane too.
func (t *componentSettings) cannotRead(component catalog.Component, o *source.Object, part string) {
	affected := []catalog.Component{component}
	if component == catalog.KubeadmTool {
		affected = slices.Concat(affected, controlPlaneComponents, []catalog.Component{catalog.Etcd})
	}
	for _, c := range affected {
		t.unreadable[c] = append(t.unreadable[c], fmt.Sprintf("%s: %s cannot be read", about(o, "").Object(), part))
	}
}

func (t *componentSettings) finish() {
	for _, all := range t.byComponent {
		slices.SortStableFunc(all, func(a, b *settings) int {
			return cmp.Or(cmp.Compare(a.form, b.form), cmp.Compare(a.node, b.node), cmp.Compare(a.place.ID(), b.place.ID()),
				cmp.Compare(a.place.Evidence, b.place.Evidence))
		})
	}
	if t.cluster.Origin != planner.Files {
		t.dropOldKubeletConfigs()
	}
}

// dropOldKubeletConfigs keeps the ConfigMaps that an upgrade may read. kubeadm left one behind for every release.
func (t *componentSettings) dropOldKubeletConfigs() {
	versionOf := func(s *settings) catalog.Version {
		v, _ := catalog.ParseVersion(strings.TrimPrefix(s.place.Name, "kubelet-config-")) // zero for any other name
		return v
	}
	var newest catalog.Version
	for _, s := range withForm(t.byComponent[catalog.Kubelet], configDocument) {
		if s.place.Name == "kubelet-config" {
			newest = t.cluster.Version
		}
		newest = max(newest, min(versionOf(s), t.cluster.Version))
	}
	t.byComponent[catalog.Kubelet] = slices.DeleteFunc(t.byComponent[catalog.Kubelet], func(s *settings) bool {
		return s.place.Kind == "ConfigMap" && versionOf(s) != 0 && versionOf(s) < newest
	})
}

// providerOwns reports whether someone other than the cluster's operator chooses a component's settings.
// On EKS the nodes' arguments and kube-proxy are the operator's.
func providerOwns(distribution catalog.Distribution, component catalog.Component) bool {
	if distribution == catalog.EKS && (component == catalog.Kubelet || component == catalog.KubeProxy) {
		return false
	}
	return distribution.Managed() || distribution == catalog.OpenShift
}

// of lists a component's settings, command lines first and by node. What could not be parsed becomes a gap of n.
func (t *componentSettings) of(n *needs, component catalog.Component) []*settings {
	if providerOwns(t.cluster.Distribution, component) {
		return nil
	}
	for _, problem := range t.unreadable[component] {
		n.gap("%s", problem)
	}
	return t.byComponent[component]
}

// running lists the command lines of a component: its pods, with their nodes and images, or its DaemonSet.
func (t *componentSettings) running(n *needs, component catalog.Component) []*settings {
	return withForm(t.of(n, component), commandLine)
}

func withForm(all []*settings, forms ...settingsForm) []*settings {
	return slices.DeleteFunc(slices.Clone(all), func(s *settings) bool { return !slices.Contains(forms, s.form) })
}

// spelling is how a setting can be given.
type spelling struct{ flag, field bool }

// unseen is the outcome of finding nothing in a component's settings: a pass only when they could be seen.
func (t *componentSettings) unseen(component catalog.Component, as spelling) outcome {
	all := t.byComponent[component]
	switch {
	case providerOwns(t.cluster.Distribution, component):
		return notApplicable("the platform chooses the settings of " + string(component))
	case len(all) == 0 && t.mayBeAbsent(component):
		return notApplicable("no settings of " + string(component) + " are here")
	case slices.ContainsFunc(all, func(s *settings) bool { return s.partial }):
		return manual(string(component) + " takes arguments from a variable or a script: look at the running process")
	case t.cluster.Origin == planner.Files, component == catalog.KubeadmTool:
		return found(nil)
	}
	configured := len(withForm(all, configDocument)) > 0
	// A kubelet's configuration is the one place meant for what has both spellings.
	if component == catalog.Kubelet && as.field && configured {
		return found(nil)
	}
	if hidden := t.hiddenFlags(component); hidden != "" {
		return manual(hidden)
	}
	// A control-plane component's file holds no gates, and gives way to its flags.
	fileMatters := as.field && (component == catalog.KubeProxy || component == catalog.Kubelet || !as.flag)
	if fileMatters && !configured && slices.ContainsFunc(all, func(s *settings) bool { return s.hasFlag("config") }) {
		return manual("the configuration file of " + string(component) + " is on the host")
	}
	return found(nil)
}

// mayBeAbsent reports whether a component of which nothing shows can be taken not to exist.
func (t *componentSettings) mayBeAbsent(component catalog.Component) bool {
	replaceable := component == catalog.KubeProxy && t.cluster.Distribution != catalog.Other
	return t.cluster.Origin == planner.Files || component == catalog.KubeadmTool || replaceable
}

// hiddenFlags says where a component's flags cannot be read, and is empty when they all can.
func (t *componentSettings) hiddenFlags(component catalog.Component) string {
	shown := t.shown[component]
	if len(shown) == 0 {
		return "the flags of " + string(component) + " are on the hosts, where the API cannot show them"
	}
	if shown[""] || component == catalog.KubeProxy || component == catalog.Etcd {
		return ""
	}
	var lacking []string
	for _, node := range t.nodes.all {
		if !shown[node.name] && (component == catalog.Kubelet || node.controlPlane()) {
			lacking = append(lacking, node.name)
		}
	}
	if len(lacking) == 0 {
		return ""
	}
	return "the flags of " + string(component) + " cannot be seen on " + planner.Some(lacking, 3)
}
