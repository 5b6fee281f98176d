package check

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/kubestep/kubestep/catalog"
	"github.com/kubestep/kubestep/planner"
	"github.com/kubestep/kubestep/planner/source"
)

// settingsForm is the kind of place that shows settings.
type settingsForm int

const (
	// commandLine is all of a component's flags, from a pod or a pod template.
	commandLine settingsForm = iota
	// kubeadmArgs and nodeArgs are flags that kubeadm, or k3s and RKE2, add to their own.
	kubeadmArgs
	nodeArgs
	// kubeletFlagsFile is kubeadm-flags.env, or a file like it.
	kubeletFlagsFile
	// configDocument is a configuration, from a ConfigMap, a file or a kubelet's configz.
	configDocument
)

// settings is what one place shows of one component. A value may be a credential: print only those that you know.
type settings struct {
	component catalog.Component
	form      settingsForm
	// place is the object that holds the settings, and its Evidence the part of it.
	place planner.Finding
	// node is empty for what concerns every node.
	node  string
	image image
	// version is the release that runs, or zero. For etcd, read the image.
	version catalog.Version
	flags   []flagSetting
	// partial means that the command line takes arguments from somewhere that cannot be read.
	partial bool
	config  source.Fields
}

// flagSetting is one flag. Its name has dashes, even where it was spelled with underscores.
type flagSetting struct{ name, spelled, value string }

// listFlags add up when repeated. Of any other flag, the last one counts.
var listFlags = []string{"feature-gates", "runtime-config", "admission-control", "enable-admission-plugins",
	"disable-admission-plugins", "authorization-mode", "controllers", "etcd-servers", "tls-cipher-suites",
	"service-account-issuer", "api-audiences", "node-labels", "register-with-taints", "cors-allowed-origins",
	"strict-transport-security-directives", "etcd-servers-overrides", "emulated-version"}

// flag is the value in effect. A flag without a value is "true".
func (s *settings) flag(name string) (value string, set bool) {
	for _, f := range s.flags {
		switch {
		case f.name != name:
		case set && slices.Contains(listFlags, name):
			value += "," + f.value
		default:
			value, set = f.value, true
		}
	}
	return value, set
}

func (s *settings) hasFlag(name string) bool {
	_, set := s.flag(name)
	return set
}

// flagEntries splits a flag that holds a list.
func (s *settings) flagEntries(name string) []string {
	value, _ := s.flag(name)
	return listEntries(value)
}

func listEntries(list string) []string {
	var entries []string
	for entry := range strings.SplitSeq(list, ",") {
		if entry = strings.Trim(entry, " \t\n\"'"); entry != "" {
			entries = append(entries, entry)
		}
	}
	return entries
}

// flagPairs reads a flag that holds key=value entries.
func (s *settings) flagPairs(name string) map[string]string {
	pairs := map[string]string{}
	for _, entry := range s.flagEntries(name) {
		key, value, _ := strings.Cut(entry, "=")
		pairs[strings.TrimSpace(key)] = plainTruth(strings.TrimSpace(value))
	}
	return pairs
}

// plainTruth spells True, T, 1 and their opposites one way.
func plainTruth(value string) string {
	if truth, err := strconv.ParseBool(value); err == nil {
		return strconv.FormatBool(truth)
	}
	return value
}

// yamlTruths are the words that Kubernetes, which reads YAML 1.1, takes for true and false.
var yamlTruths = map[string]string{"yes": "true", "y": "true", "on": "true", "no": "false", "n": "false", "off": "false"}

// gates maps each feature gate that is set to "true" or "false".
func (s *settings) gates() map[string]string {
	gates := map[string]string{}
	// The first configurations spelled the gates as the flag does.
	inText := settings{flags: []flagSetting{{name: "gates", value: s.config.String("featureGates")}}}
	maps.Copy(gates, inText.flagPairs("gates"))
	for name, value := range s.config.Map("featureGates") {
		text := fmt.Sprint(value)
		gates[name] = cmp.Or(yamlTruths[strings.ToLower(text)], plainTruth(text))
	}
	for name, value := range s.flagPairs("feature-gates") {
		gates[strings.TrimPrefix(strings.TrimPrefix(name, "kube:"), ":")] = value
	}
	return gates
}

// plugins lists the admission plugins that are switched on by name.
func (s *settings) plugins() []string {
	return slices.Concat(s.flagEntries("enable-admission-plugins"), s.flagEntries("admission-control"))
}

// field lists the values at a dotted path of the configuration. The path leads through lists, and * is any key.
func (s *settings) field(path string) []string {
	return valuesAt(map[string]any(s.config), strings.Split(path, "."))
}

func valuesAt(value any, path []string) []string {
	switch value := value.(type) {
	case nil:
		return nil
	case []any:
		var values []string
		for _, entry := range value {
			values = append(values, valuesAt(entry, path)...)
		}
		return values
	case map[string]any:
		if len(path) == 0 {
			return slices.Sorted(maps.Keys(value))
		}
		if path[0] != "*" {
			return valuesAt(value[path[0]], path[1:])
		}
		var values []string
		for _, key := range slices.Sorted(maps.Keys(value)) {
			values = append(values, valuesAt(value[key], path[1:])...)
		}
		return values
	}
	if len(path) > 0 {
		return nil
	}
	return []string{fmt.Sprint(value)}
}

// finding says of the component, as in "kubelet on worker-1 sets --x", what is wrong with one subject.
func (s *settings) finding(subject, predicate string) planner.Finding {
	f, who := s.place, string(s.component)
	if s.node != "" {
		who += " on " + s.node
	}
	f.Subject, f.Detail = string(s.component)+" "+subject, who+" "+predicate
	return f
}

// whereToEdit names the place where a change to the settings lasts.
func (s *settings) whereToEdit() string {
	switch {
	case s.place.File != "":
		return "this file"
	case s.form == nodeArgs:
		return "the node's config.yaml under /etc/rancher, or its service's arguments"
	case s.place.Kind == "Node":
		return "the kubelet's configuration file or flags on the node"
	case s.place.Kind == "Pod":
		return "the pod's manifest, and in whatever writes that manifest"
	default:
		return s.place.Object()
	}
}
