package check

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/version"

	"github.com/kubestep/kubestep/catalog"
	"github.com/kubestep/kubestep/planner"
	"github.com/kubestep/kubestep/planner/source"
)

// installedAddon is one version of an add-on in one namespace, however many workloads run it.
type installedAddon struct {
	*catalog.Addon
	// version is nil when nothing tells it.
	version *version.Version
	place   planner.Finding
	// bundled means that the distribution installs and upgrades it.
	bundled bool
}

func (a *installedAddon) versionText() string {
	if a.version == nil {
		return "unknown"
	}
	return a.version.String()
}

// addonSighting is a container that runs an add-on.
type addonSighting struct {
	addon *catalog.Addon
	image image
	spec  podSpec
	marks addonMarks
}

// addonMarks is what the labels of a workload or a pod say of its add-on.
type addonMarks struct {
	version  string
	provided bool
}

func readAddonMarks(object source.Fields) addonMarks {
	labels := object.Map("metadata", "labels")
	return addonMarks{
		labels.String("app.kubernetes.io/version"),
		labels.Has("addonmanager.kubernetes.io/mode") || labels.Has("kubernetes.azure.com/managedby"),
	}
}

// addonOfImage prefers the longest name, so that a team's own row outranks a built-in one.
func addonOfImage(addons []catalog.Addon, i image) (match *catalog.Addon) {
	longest, last := 0, "-"+path.Base(i.repository)
	for a := range addons {
		for _, name := range addons[a].Images {
			// Some mirrors flatten a path with hyphens.
			flattened := strings.Contains(name, "/") && strings.HasSuffix(last, "-"+strings.ReplaceAll(name, "/", "-"))
			if len(name) >= longest && (flattened || i.is(name)) {
				match, longest = &addons[a], len(name)
			}
		}
	}
	return match
}

// addonOfWorkload is for a mirror that keeps only the last part of a name, such as pilot or node. That alone says
// little, so the workload must be named after the add-on, and the tag must be one of its releases.
func addonOfWorkload(addons []catalog.Addon, i image, name string) *catalog.Addon {
	for a := range addons {
		if strings.Contains(name, addons[a].Name) && slices.ContainsFunc(addons[a].Images, func(known string) bool { return i.is(path.Base(known)) }) {
			if _, row := addons[a].Fit(tagVersion(i.tag), 0); row.Basis != "" {
				return &addons[a]
			}
		}
	}
	return nil
}

var addonTable = &table[[]*installedAddon]{func(n *needs) *[]*installedAddon {
	addons, tops := n.options.Catalog.Addons(), use(n.optionally(), ownerTable)
	var sightings []addonSighting
	byRepository, marks := map[string]*catalog.Addon{}, map[workload]addonMarks{}
	eachPodSpec(n, func(spec podSpec) {
		for _, container := range spec.containers() {
			image := parseImage(container.String("image"))
			addon, asked := byRepository[image.repository]
			if !asked {
				addon = addonOfImage(addons, image)
				byRepository[image.repository] = addon
			}
			if addon == nil {
				addon = addonOfWorkload(addons, image, spec.owner.name)
			}
			if addon != nil {
				place := podSpec{owner: spec.owner, running: spec.running, file: spec.file, line: spec.line}
				sightings = append(sightings, addonSighting{addon, image, place, readAddonMarks(spec.pod)})
			}
		}
	})
	for _, resource := range []string{"deployments.apps", "daemonsets.apps", "statefulsets.apps"} {
		n.each(source.All(resource).Metadata(), func(o *source.Object) {
			if m := readAddonMarks(o.Fields()); m != (addonMarks{}) {
				marks[workload{o.Kind, o.Namespace, o.Name}] = m
			}
		})
	}
	nodes, installed := &nodeList{}, new([]*installedAddon)
	if !n.onFiles() {
		nodes = use(n, nodeTable)
	}
	n.then(func() {
		for _, s := range sightings {
			s.spec.owner = tops.top(s.spec.owner)
			*installed = append(*installed, s.installed(marks[s.spec.owner], n.cluster.Distribution))
		}
		*installed = distinctAddons(append(*installed, installedRuntimes(addons, nodes, n.cluster.Distribution)...))
	})
	return installed
}}

func (s addonSighting) installed(workloadMarks addonMarks, distribution catalog.Distribution) *installedAddon {
	a := &installedAddon{Addon: s.addon, place: s.spec.owner.finding("")}
	a.place.Subject, a.place.File, a.place.Line, a.place.Evidence = a.Name, s.spec.file, s.spec.line, "its image's tag"
	if a.VersionFrom != "label" {
		a.version = tagVersion(s.image.tag)
	}
	if label := cmp.Or(workloadMarks.version, s.marks.version); a.version == nil && a.VersionFrom != "tag" && label != "" {
		a.version, a.place.Evidence = tagVersion(label), "its label app.kubernetes.io/version"
	}
	switch distribution {
	case catalog.GKE, catalog.AKS:
		a.bundled = workloadMarks.provided || s.marks.provided
	case catalog.K3s, catalog.RKE2:
		a.bundled = strings.Contains("/"+s.image.repository, "/rancher/") && slices.Contains([]string{"kube-system", "calico-system"}, a.place.Namespace)
	default:
	}
	return a
}

// ownRuntime lists the distributions that leave the container runtime to the operator.
var ownRuntime = []catalog.Distribution{catalog.Kubeadm, catalog.Kops, catalog.Other}

func installedRuntimes(addons []catalog.Addon, nodes *nodeList, distribution catalog.Distribution) []*installedAddon {
	var installed []*installedAddon
	for i := range addons {
		byVersion := map[string][]string{}
		for _, node := range nodes.all {
			if name, tag, _ := strings.Cut(node.info.ContainerRuntimeVersion, "://"); name != "" && name == addons[i].Runtime {
				text := (&installedAddon{version: tagVersion(tag)}).versionText()
				byVersion[text] = append(byVersion[text], node.name)
			}
		}
		for text, names := range byVersion {
			where := "every node"
			if len(names) < len(nodes.all) {
				where = planner.Some(names, 5)
			}
			installed = append(installed, &installedAddon{
				Addon: &addons[i], version: tagVersion(text), bundled: !distribution.Among(ownRuntime),
				place: planner.Finding{Kind: "Runtime", Name: addons[i].Name, Subject: text, Evidence: "status.nodeInfo of " + where},
			})
		}
	}
	return installed
}

// distinctAddons sorts, and keeps one workload for each add-on, version and namespace: a pod only if there is no other.
func distinctAddons(all []*installedAddon) []*installedAddon {
	same := func(a, b *installedAddon) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.versionText(), b.versionText()), cmp.Compare(a.place.Namespace, b.place.Namespace))
	}
	rank := func(a *installedAddon) int { return slices.Index([]string{"ReplicaSet", "Pod"}, a.place.Kind) }
	slices.SortFunc(all, func(a, b *installedAddon) int {
		return cmp.Or(same(a, b), cmp.Compare(rank(a), rank(b)), cmp.Compare(a.place.Name, b.place.Name), cmp.Compare(a.place.ID(), b.place.ID()), cmp.Compare(a.place.Line, b.place.Line))
	})
	return slices.CompactFunc(all, func(a, b *installedAddon) bool { return same(a, b) == 0 })
}
