package check

import (
	"cmp"
	"maps"
	"slices"

	"github.com/kubestep/kubestep/catalog"
	"github.com/kubestep/kubestep/planner"
)

// kubeadmDrift compares the control plane's pods with the configuration that kubeadm will write the next ones from.
func kubeadmDrift(n *needs, _ hop) judge {
	table := use(n, settingsTable)
	return func() outcome {
		configs := table.of(n, catalog.KubeadmTool)
		if len(configs) == 0 {
			return notApplicable("the cluster has no kubeadm-config")
		}
		var outcomes []outcome
		for _, component := range append(slices.Clone(controlPlaneComponents), catalog.Etcd) {
			extra := &settings{}
			if all := withForm(table.of(n, component), kubeadmArgs); len(all) > 0 {
				extra = all[0]
			}
			var findings []planner.Finding
			for _, pod := range table.running(n, component) {
				findings = append(findings, drift{pod, extra, configs[0], cmp.Or(pod.version, n.cluster.Version)}.findings()...)
			}
			if hidden := table.hiddenFlags(component); len(findings) == 0 && hidden != "" && component != catalog.Etcd {
				outcomes = append(outcomes, manual(hidden))
			}
			outcomes = append(outcomes, found(findings))
		}
		return combine(outcomes...)
	}
}

// drift is one pod beside its extraArgs, and the configuration that holds them.
type drift struct {
	pod, extra, config *settings
	version            catalog.Version
}

func (d drift) findings() []planner.Finding {
	var findings []planner.Finding
	for _, f := range slices.Concat(d.pod.flags, d.extra.flags) {
		if problem, fix := d.compare(f.name); problem != "" && !isNoSettingName(f.name) {
			finding := d.pod.finding("--"+f.name, problem)
			finding.Fix = fix
			findings = append(findings, finding)
		}
	}
	return findings
}

// compare never quotes a value: any of them could be a credential.
func (d drift) compare(name string) (problem, fix string) {
	running, inPod := d.pod.flag(name)
	wanted, inConfig := d.extra.flag(name)
	usual, own := d.version.KubeadmWrites(d.pod.component, name)
	if name == "feature-gates" && d.pod.component != catalog.Etcd {
		if maps.Equal(d.chosenGates(d.pod), d.chosenGates(d.extra)) {
			return "", ""
		}
	}
	switch {
	case !inPod:
		return "runs without --" + name + ", which kubeadm-config will add", "Remove it from extraArgs, or try it in the manifest first."
	case inConfig && !sameEntries(running, wanted):
		return "runs with another value of --" + name + " than kubeadm-config will give it", "Put the value that should run into extraArgs."
	case !inConfig && !own:
		return "runs with --" + name + ", which kubeadm-config lacks: the upgrade drops it", "Add it to extraArgs, or remove it from the manifest."
	case !inConfig && usual != "" && !sameEntries(running, usual):
		return "runs with its own value of --" + name + ", which kubeadm-config lacks: the upgrade resets it", "Add it to extraArgs."
	}
	return "", ""
}

// chosenGates leaves out kubeadm's own gates, some of which it hands on to the components.
func (d drift) chosenGates(s *settings) map[string]string {
	gates := s.gates()
	for name := range d.config.gates() {
		delete(gates, name)
	}
	return gates
}

func sameEntries(a, b string) bool {
	sorted := func(list string) []string {
		entries := listEntries(plainTruth(list))
		slices.Sort(entries)
		return slices.Compact(entries)
	}
	return slices.Equal(sorted(a), sorted(b))
}
