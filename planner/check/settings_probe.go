package check

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/kubestep/kubestep/catalog"
	"github.com/kubestep/kubestep/planner"
)

func findSettings(probe *catalog.SettingsProbe) check {
	p := settingsProbe{probe}
	return func(n *needs, h hop) judge {
		table := use(n, settingsTable)
		return func() outcome {
			if h.excusing && slices.ContainsFunc(probe.Components, func(c catalog.Component) bool { return !p.holdsEverywhere(n, table, c) }) {
				return found(nil)
			}
			var outcomes []outcome
			for _, component := range probe.Components {
				all, look := table.of(n, component), p.present
				if probe.Absent {
					look = p.lacking
				}
				o := found(look(all))
				if o.verdict == planner.Pass && slices.ContainsFunc(all, p.leftToVariable) {
					o = manual(string(component) + " takes --" + probe.Flag + " from a variable: look at the running process")
				} else if o.verdict == planner.Pass {
					o = table.unseen(component, p.spelling(component))
				}
				outcomes = append(outcomes, o)
			}
			return combine(outcomes...)
		}
	}
}

type settingsProbe struct{ *catalog.SettingsProbe }

func (p settingsProbe) spelling(component catalog.Component) spelling {
	gateInFile := slices.Contains([]catalog.Component{catalog.Kubelet, catalog.KubeProxy, catalog.KubeadmTool}, component)
	return spelling{
		flag:  p.Field == "" && component != catalog.KubeadmTool || p.Flag != "",
		field: p.Field != "" || p.Gate != "" && gateInFile,
	}
}

// name is the setting as a place spells it.
func (p settingsProbe) name(s *settings) string {
	switch {
	case p.Gate != "":
		return "the gate " + p.Gate
	case p.Plugin != "":
		return "the admission plugin " + p.Plugin
	case p.Flag == "" || p.Field != "" && s.form == configDocument:
		return p.Field
	default:
		return "--" + p.Flag
	}
}

// values lists what the setting holds, entry by entry, and nothing when it is not set.
func (p settingsProbe) values(s *settings) []string {
	switch {
	case p.Gate != "":
		if value, set := s.gates()[p.Gate]; set {
			return []string{value}
		}
	case p.Plugin != "":
		if slices.Contains(s.plugins(), p.Plugin) {
			return []string{"true"}
		}
	case s.form == configDocument && p.Field != "":
		// kubeadm writes out every field, so an empty one is not set.
		return slices.DeleteFunc(s.field(p.Field), func(value string) bool { return value == "" && !slices.Contains(p.Values, "") })
	default:
		if value, set := s.flag(strings.ReplaceAll(p.Flag, "_", "-")); set {
			if entries := listEntries(value); len(entries) > 0 && !slices.Contains(p.Values, value) && !slices.Contains(p.Except, value) {
				return entries
			}
			return []string{value}
		}
	}
	return nil
}

// leftToVariable holds where the probe looks for certain values of a flag, and the value cannot be read.
func (p settingsProbe) leftToVariable(s *settings) bool {
	return p.Flag != "" && len(p.Values) > 0 && slices.ContainsFunc(p.values(s), catalog.HoldsVariable)
}

// credentialPattern matches the names, and the values, of what may be a credential.
var credentialPattern = regexp.MustCompile(`(?i)token|secret|password|key|[@?\s]`)

// match gives a value that the probe itself names, or a plain one of a field. Any other could be a credential.
func (p settingsProbe) match(s *settings) (named string, matched bool) {
	for _, value := range p.values(s) {
		same := func(wanted string) bool {
			return wanted == value || (wanted == "true" || wanted == "false") && wanted == plainTruth(value)
		}
		if index := slices.IndexFunc(p.Values, same); index >= 0 {
			return p.Values[index], true
		}
		if len(p.Values) == 0 && !slices.ContainsFunc(p.Except, same) {
			if s.form != configDocument || len(p.Except) == 0 || credentialPattern.MatchString(p.Field+value) {
				value = ""
			}
			return value, true
		}
	}
	return "", false
}

func (p settingsProbe) present(all []*settings) []planner.Finding {
	var findings []planner.Finding
	for _, s := range all {
		if value, matched := p.match(s); matched {
			findings = append(findings, p.finding(s, "sets "+strings.TrimSuffix(p.name(s)+"="+value, "=")))
		}
	}
	return findings
}

// holdsEverywhere reports whether each instance of a component will be as the probe says. One API server's gate does
// nothing for the others.
func (p settingsProbe) holdsEverywhere(n *needs, table *componentSettings, component catalog.Component) bool {
	all, onControlPlane := table.of(n, component), slices.Contains(controlPlaneComponents, component)
	if extra := withForm(all, kubeadmArgs); onControlPlane && len(extra) > 0 && !p.Absent {
		// kubeadm writes every new manifest from these.
		all = extra
	} else if onControlPlane && !n.onFiles() && table.hiddenFlags(component) != "" {
		return false
	}
	setOn := map[string]bool{}
	for _, s := range all {
		instance := s.node
		if onControlPlane && s.form != configDocument {
			instance += s.place.File
		}
		if _, matched := p.match(s); matched || !onControlPlane || s.form != configDocument {
			setOn[instance] = setOn[instance] || matched
		}
	}
	return len(setOn) > 0 && !slices.Contains(slices.Collect(maps.Values(setOn)), p.Absent)
}

// lacking finds the places that should hold the setting. Extra arguments are not among them: a tool adds its own.
func (p settingsProbe) lacking(all []*settings) []planner.Finding {
	// The kubelet and kube-proxy have a setting when either their flags or their configuration does.
	heldOn := map[string]bool{}
	for _, s := range all {
		if _, matched := p.match(s); matched && (s.component == catalog.Kubelet || s.component == catalog.KubeProxy) {
			heldOn[s.node] = heldOn[s.node] || s.form != configDocument
		}
	}
	var findings []planner.Finding
	for _, s := range all {
		if _, matched := p.match(s); !matched && p.shouldHold(s) && !heldOn[s.node] && !heldOn[""] {
			wanted := p.name(s)
			if len(p.Values) > 0 {
				wanted += "=" + strings.Join(p.Values, " or ")
			}
			findings = append(findings, p.finding(s, "lacks "+wanted))
		}
	}
	return findings
}

func (p settingsProbe) shouldHold(s *settings) bool {
	as := p.spelling(s.component)
	switch s.form {
	case commandLine:
		return as.flag && !s.partial && (!as.field || !s.hasFlag("config"))
	case configDocument:
		kind := s.config.String("kind")
		return as.field && (kind == "" || configKinds[kind] != "" || isClusterConfiguration(s))
	default:
		return false
	}
}

func isClusterConfiguration(s *settings) bool {
	kind := s.config.String("kind")
	return s.component == catalog.KubeadmTool && (kind == "ClusterConfiguration" || kind == "MasterConfiguration" || kind == "")
}

func (p settingsProbe) finding(s *settings, fact string) planner.Finding {
	f := s.finding(p.name(s), withDetail(fact, p.Detail))
	f.Fix = "Make the change in " + s.whereToEdit() + "."
	return f
}
