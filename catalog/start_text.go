package catalog

import (
	"regexp"
	"slices"
	"strings"

	"github.com/kubestep/kubestep/catalog/internal/history"
)

var (
	controlPlaneComponents = []Component{APIServer, ControllerManager, Scheduler, KubeadmTool}
	nodeComponents         = []Component{Kubelet, KubeProxy}
)

var startFacts = map[string]func(Version) string{
	"control-plane-refuses":  func(to Version) string { return newlyRefused(to, controlPlaneComponents).text() },
	"nodes-refuse":           func(to Version) string { return newlyRefused(to, nodeComponents).text() },
	"control-plane-patterns": func(to Version) string { return newlyRefused(to, controlPlaneComponents).patterns() },
	"node-patterns":          func(to Version) string { return newlyRefused(to, nodeComponents).patterns() },
}

// refused is what one release is the first to refuse.
type refused struct {
	version Version
	facts   []*settingFact
	values  []valueFact
}

func newlyRefused(to Version, components []Component) refused {
	r := refused{version: to}
	for _, fact := range startTables().facts {
		change := fact.at(to)
		concerned := fact.component == "" || slices.Contains(components, fact.component)
		if concerned && change.First == int(to) && change.State != history.Accepted && fact.at(to-1).State != history.Refused {
			r.facts = append(r.facts, fact)
		}
	}
	for _, fact := range startTables().values {
		fact.components = slices.DeleteFunc(slices.Clone(fact.components), func(c string) bool { return !slices.Contains(components, Component(c)) })
		if fact.since == to && len(fact.components) > 0 {
			r.values = append(r.values, fact)
		}
	}
	return r
}

// RefusesSettings reports whether a release is the first to refuse any setting of these components.
func (v Version) RefusesSettings(components ...Component) bool {
	r := newlyRefused(v, components)
	return len(r.facts)+len(r.values) > 0
}

// group gathers the facts' names under their labels, in the order of the tables.
func (r refused) group(label func(*settingFact) string, name func(*settingFact) string) (labels []string, names map[string][]string) {
	names = map[string][]string{}
	for _, fact := range r.facts {
		key := label(fact)
		if names[key] == nil {
			labels = append(labels, key)
		}
		if !slices.Contains(names[key], name(fact)) {
			names[key] = append(names[key], name(fact))
		}
	}
	return labels, names
}

func (r refused) text() string {
	var lines []string
	labels, names := r.group(r.heading, func(fact *settingFact) string {
		if fact.kind == flagKind {
			return "`--" + fact.name + "`"
		}
		return "`" + fact.name + "`"
	})
	for _, label := range labels {
		lines = append(lines, "- "+label+": "+strings.Join(names[label], ", "))
	}
	for _, fact := range r.values {
		lines = append(lines, "- "+strings.Join(fact.components, ", ")+": "+fact.text())
	}
	opening := r.version.String() + " is the first to refuse:"
	switch {
	case !r.version.SettingsKnown() && len(lines) == 0:
		return "kubestep's tables do not cover " + r.version.String() + "."
	case !r.version.SettingsKnown():
		opening = "By its early notes, which the final release may add to, " + opening
	case len(lines) == 0:
		return r.version.String() + " refuses nothing new."
	}
	return opening + "\n\n" + strings.Join(lines, "\n")
}

func (r refused) heading(fact *settingFact) string {
	heading := map[settingKind]string{
		flagKind: "flags", gateKind: "gates", pluginKind: "admission plugins",
		runtimeConfigKind: "runtime-config entries", configVersionKind: "configuration versions",
	}[fact.kind]
	if fact.component != "" {
		heading += " of " + string(fact.component)
	}
	change := fact.at(r.version)
	switch {
	case change.State != history.Refused:
		return "These " + heading + ", unless " + change.State
	case change.First != change.Last:
		return "Perhaps these " + heading + ", known only to go in the range " + change.When()
	default:
		return "These " + heading
	}
}

func (f *valueFact) text() string {
	flags, values := "`--"+strings.Join(f.flags, "`, `--")+"`", "`"+strings.Join(f.values, "`, `")+"`"
	switch {
	case len(f.flags) == 0:
		return values + " at `" + f.field + "`"
	case f.required:
		return "a command line without " + flags
	case f.anyValue:
		return flags + ", without a value in `" + strings.Join(f.unless, "` or `") + "`"
	case f.matching != nil && f.field != "":
		return "some values of " + flags + " or `" + f.field + "`. " + f.advice
	case f.matching != nil:
		return "some values of " + flags + ". " + f.advice
	case f.inverted:
		return flags + " other than " + values
	case len(f.unless) > 1:
		return flags + " with " + values + ". " + f.advice
	case len(f.unless) == 1:
		return flags + " with " + values + ", without `" + f.unless[0] + "`"
	default:
		return flags + " with " + values
	}
}

// Parts of extended regular expressions for grep. A flag follows two dashes, or starts an argument that k3s passes on.
const (
	flagStart = `(--|arg[= ][[:punct:]]?|- [[:punct:]]?)`
	nameEnd   = `([^[:alnum:]:_-]|$)`
	assigned  = `"?[=:] *"?`
)

// patterns gives grep's arguments. None matches a value that the tables lack, but for numbers, so `grep -o` shows no credential.
func (r refused) patterns() string {
	templates, names := r.group(r.pattern, func(fact *settingFact) string { return regexp.QuoteMeta(fact.name) })
	var patterns []string
	for _, template := range templates {
		patterns = append(patterns, strings.Replace(template, "NAMES", strings.Join(names[template], "|"), 1))
	}
	for _, fact := range r.values {
		if pattern := fact.pattern(); pattern != "" && !slices.Contains(patterns, pattern) {
			patterns = append(patterns, pattern)
		}
	}
	if len(patterns) == 0 {
		patterns = []string{"a^"} // matches nothing
	}
	return "-e '" + strings.Join(patterns, "' -e '") + "'"
}

func (r refused) pattern(fact *settingFact) string {
	switch state := fact.at(r.version).State; {
	case fact.kind == flagKind:
		return flagStart + "(NAMES)" + nameEnd
	case fact.kind != gateKind:
		return `\b(NAMES)\b`
	case state == history.Refused:
		return `\b(NAMES)"?[=:]`
	case state == "true":
		return `\b(NAMES)` + assigned + "[Ff0][[:alpha:]]*"
	default:
		return `\b(NAMES)` + assigned + "[Tt1][[:alpha:]]*"
	}
}

func (f *valueFact) pattern() string {
	values := "(" + strings.ReplaceAll(regexp.QuoteMeta(strings.Join(f.values, ",")), ",", "|") + ")"
	flags, field := strings.Join(f.flags, "|"), f.field[strings.LastIndex(f.field, ".")+1:]
	switch {
	case f.required:
		return ""
	case flags == "":
		return `\b` + values + `\b`
	case f.matching != nil && !f.inverted && strings.HasPrefix(f.matching.String(), "^"):
		// The name alone would list a flag as common as --bind-address on every host.
		return flagStart + "(" + flags + `)[= ]"?` + strings.NewReplacer("^", "", "$", `([^[:alnum:].:]|$)`).Replace(f.matching.String())
	case f.matching != nil && field != "":
		return flagStart + "(" + flags + ")" + nameEnd + `|\b` + field + `"?: *"?[0-9]`
	case f.matching != nil, f.anyValue:
		return flagStart + "(" + flags + ")" + nameEnd
	case f.inverted:
		return flagStart + "(" + flags + `)[= ]"?[^` + strings.Join(f.values, "") + `"]`
	case flags == "feature-gates", flags == "runtime-config":
		return strings.ReplaceAll(values, "=", assigned)
	}
	if field != "" {
		flags += "|" + field
	}
	return `\b(` + flags + `)"?[=: ] *"?` + values + `\b`
}
