package check

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/kubestep/kubestep/catalog"
	"github.com/kubestep/kubestep/planner"
)

// refusedSettings finds every setting that keeps one of the components from starting at the hop's version.
func refusedSettings(components []catalog.Component) check {
	return func(n *needs, h hop) judge {
		table := use(n, settingsTable)
		return func() outcome {
			outcomes := make([]outcome, len(components))
			for i, component := range components {
				outcomes[i] = (&startReview{n, h, table, table.of(n, component)}).outcome(component)
			}
			o := combine(outcomes...)
			if o.verdict == planner.Pass && !h.to.SettingsKnown() {
				return manual("all that " + h.to.String() + " refuses is not known yet: read its final notes")
			}
			if o.verdict == planner.Pass && !n.onFiles() {
				return o.because("nothing refused in the settings that the API shows")
			}
			return o
		}
	}
}

// startReview judges one component at one hop.
type startReview struct {
	n     *needs
	hop   hop
	table *componentSettings
	all   []*settings
}

func (r *startReview) outcome(component catalog.Component) outcome {
	var certain, doubtful []planner.Finding
	var doubts []string
	for _, s := range r.all {
		for _, refusal := range r.firstRefusals(s) {
			f := s.finding(refusal.Subject, refusal.Problem)
			f.Fix = refusal.Fix + " Make the change in " + s.whereToEdit() + "."
			if refusal.Unheard && s.vendorBuilt() {
				refusal.Doubt = "a vendor's build may have settings of its own: check these against its notes"
			}
			if refusal.Doubt == "" {
				certain = append(certain, f)
			} else {
				doubtful, doubts = append(doubtful, f), append(doubts, refusal.Doubt)
			}
		}
	}
	switch {
	case len(certain) > 0:
		return found(certain)
	case len(doubtful) > 0:
		slices.Sort(doubts)
		return manual(strings.Join(slices.Compact(doubts), "; ")).showing(doubtful)
	}
	return r.table.unseen(component, spelling{flag: true, field: true})
}

// firstRefusals leaves out what an earlier hop of the plan reports.
func (r *startReview) firstRefusals(s *settings) []catalog.Refusal {
	reached := r.reached(s)
	if r.hop.to <= reached || r.rewrittenByDistribution(s) {
		return nil
	}
	given := r.given(s)
	refusals := given.RefusedAt(r.hop.to)
	for v := max(reached, r.hop.plan.From) + 1; v < r.hop.to && len(refusals) > 0; v++ {
		for _, earlier := range given.RefusedAt(v) {
			refusals = slices.DeleteFunc(refusals, func(refusal catalog.Refusal) bool {
				return refusal.Subject == earlier.Subject && earlier.Doubt == ""
			})
		}
	}
	return refusals
}

// reached is the last release whose hop is over for these settings. A hop stays open while any kubelet is behind it.
func (r *startReview) reached(s *settings) catalog.Version {
	cluster := r.n.cluster
	running := cmp.Or(s.version, cluster.Version)
	if s.version == 0 && s.component == catalog.Kubelet {
		running = cluster.OldestKubelet
	}
	return min(cluster.Version, max(running, cmp.Or(cluster.OldestKubelet, cluster.Version)))
}

// rewrittenByDistribution holds for RKE2's pods: it writes their flags anew, and adds only those in its node-args.
func (r *startReview) rewrittenByDistribution(s *settings) bool {
	node := r.table.nodes.byName[s.node]
	return s.form == commandLine && node != nil && node.annotations[rke2NodeArgs] != "" && r.n.cluster.Distribution == catalog.RKE2
}

// settingNamePattern keeps out variables, and whatever else is no name and so should not be printed.
var settingNamePattern = regexp.MustCompile(`^[A-Za-z][\w./-]{0,99}$`)

func isNoSettingName(name string) bool { return !settingNamePattern.MatchString(name) }

// given is what the hop's release will get from a place.
func (r *startReview) given(s *settings) *catalog.Settings {
	distribution := r.n.cluster.Distribution
	given := &catalog.Settings{
		Component: s.component, Flags: map[string]string{}, Gates: s.gates(), Field: s.field,
		// Every installer adds what a release requires.
		AllFlags: s.form == commandLine && !s.partial && !r.writtenByKubeadm() && (distribution == catalog.Other || distribution == ""),
	}
	for _, f := range s.flags {
		if !isNoSettingName(f.name) && !r.droppedByKubeadm(s, f.name) {
			given.Flags[f.spelled], _ = s.flag(f.name)
		}
	}
	maps.DeleteFunc(given.Gates, func(name, _ string) bool { return isNoSettingName(name) })
	if s.component == catalog.APIServer {
		for _, flag := range []string{"admission-control", "enable-admission-plugins", "disable-admission-plugins"} {
			if r.hop.next || !r.droppedByKubeadm(s, flag) {
				given.Plugins = append(given.Plugins, slices.DeleteFunc(s.flagEntries(flag), isNoSettingName)...)
			}
		}
		given.RuntimeConfig = slices.DeleteFunc(slices.Sorted(maps.Keys(s.flagPairs("runtime-config"))), isNoSettingName)
	}
	given.ConfigVersion = r.configVersion(s)
	return given
}

// writtenByKubeadm holds where kubeadm's configuration shows what the next manifests will have.
func (r *startReview) writtenByKubeadm() bool {
	return (r.n.cluster.Distribution == catalog.Kubeadm || r.n.onFiles()) &&
		slices.ContainsFunc(r.table.byComponent[catalog.KubeadmTool], isClusterConfiguration)
}

// droppedByKubeadm holds for a flag that kubeadm wrote unasked, and that the hop's kubeadm no longer writes.
func (r *startReview) droppedByKubeadm(s *settings, flag string) bool {
	if s.form != commandLine || !r.writtenByKubeadm() {
		return false
	}
	_, wrote := cmp.Or(s.version, r.n.cluster.Version).KubeadmWrites(s.component, flag)
	_, writes := r.hop.to.KubeadmWrites(s.component, flag)
	return wrote && !writes && !slices.ContainsFunc(r.all, func(other *settings) bool { return other.form == kubeadmArgs && other.hasFlag(flag) })
}

// configVersion is empty where a document's version is not the component's to refuse.
func (r *startReview) configVersion(s *settings) string {
	kind, version := s.config.String("kind"), s.config.String("apiVersion")
	judged := configKinds[kind] != "" || s.component == catalog.KubeadmTool || s.component == catalog.APIServer
	switch {
	case !judged || isNoSettingName(version):
		return ""
	case r.n.onFiles():
		return version
	}
	// Each upgrade saves a cluster's ConfigMaps in the newest version, so only today's can be too old, and only now.
	tooOld := (&catalog.Settings{Component: s.component, ConfigVersion: version}).RefusedAt(r.hop.to)
	if r.hop.next && len(tooOld) > 0 && !tooOld[0].Unheard {
		return version
	}
	return ""
}

// vendorBuilt holds for a build that says that it is not upstream's, as v1.30.4-eks-1 does.
func (s *settings) vendorBuilt() bool {
	return s.form == nodeArgs || s.form == commandLine && strings.ContainsAny(s.image.tag, "-+_")
}
