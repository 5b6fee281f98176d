package catalog

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/kubestep/kubestep/catalog/internal/history"
)

// settingKind is a kind of named setting, and the name of its table.
type settingKind string

const (
	flagKind          settingKind = "flags"
	gateKind          settingKind = "gates"
	pluginKind        settingKind = "plugins"
	runtimeConfigKind settingKind = "runtime-config"
	configVersionKind settingKind = "config-versions"
)

var settingKinds = []settingKind{flagKind, gateKind, pluginKind, runtimeConfigKind, configVersionKind}

type settingKey struct {
	kind settingKind
	// component is empty for a gate of every component but kubeadm.
	component Component
	name      string
}

// settingFact says which releases accept a setting.
type settingFact struct {
	settingKey
	history history.History
	// source is the pull request that removed the setting, and advice what to do about that. Both may be empty.
	source, advice string
}

func (f *settingFact) at(v Version) history.Change { return f.history.At(int(v)) }

// valueFact is a value that is refused although its flag stays.
type valueFact struct {
	components []string
	// Without flags, the field is a list and the values are entries of it.
	flags []string
	field string
	// values are refused, or with inverted all others are. required means that the flag's absence is, anyValue its presence.
	values []string
	// matching stands in place of values, where those are too many to list.
	matching                     *regexp.Regexp
	inverted, required, anyValue bool
	// until is the last release that refuses the value, or zero.
	since, until Version
	// unless lists ways to keep the value working. Each joins with commas what it takes: Gate=value, --flag=entry or --flag.
	unless         []string
	source, advice string
}

// gateNeed is a gate that may be on only while another is. Its states are the two defaults, as in on/off.
type gateNeed struct {
	gate, needs string
	history     history.History
}

type kubeadmFlag struct {
	history history.History
	value   string
}

type startIndex struct {
	facts        []*settingFact
	byKey        map[settingKey]*settingFact
	values       []valueFact
	needs        []gateNeed
	kubeadmFlags map[settingKey]kubeadmFlag
	// backports lists, by a flag's or a gate's name, the patches that brought it to older releases.
	backports map[string][]string
	// complete is the newest release whose binaries or source were read.
	complete Version
}

func (r row) history() history.History {
	h, err := history.Parse(r["history"])
	if err != nil {
		panic(fmt.Sprintf("embedded table, row %v: %v", r, err))
	}
	return h
}

func (r row) list(column string) []string {
	return strings.FieldsFunc(r[column], func(c rune) bool { return c == ',' })
}

// forEachRelease repeats a row whose values name the release before, once for each release that it holds in.
func (r row) forEachRelease() (rows []row) {
	const previous = "{previous}"
	if !strings.Contains(r["values"], previous) {
		return []row{r}
	}
	for _, dates := range calendar() {
		if v := dates.Version; v >= r.version("since") {
			one := maps.Clone(r)
			one["since"], one["until"] = v.String(), v.String()
			one["values"] = strings.ReplaceAll(r["values"], previous, (v - 1).String())
			one["advice"] = strings.ReplaceAll(r["advice"], previous, (v - 1).String())
			rows = append(rows, one)
		}
	}
	return rows
}

func (r row) valueFact() valueFact {
	values, inverted := strings.CutPrefix(r["values"], "!")
	fact := valueFact{
		components: r.list("components"), flags: r.list("flag"), field: r["field"], values: strings.Split(values, ","),
		inverted: inverted, required: values == "required", anyValue: values == "any",
		since: r.version("since"), until: r.version("until"), unless: strings.Fields(r["unless"]),
		source: r["source"], advice: r["advice"],
	}
	if pattern, isPattern := strings.CutPrefix(values, "~"); isPattern {
		fact.values, fact.matching = nil, regexp.MustCompile(pattern)
	}
	return fact
}

var startTables = sync.OnceValue(func() *startIndex {
	index := &startIndex{byKey: map[settingKey]*settingFact{}, kubeadmFlags: map[settingKey]kubeadmFlag{}, backports: map[string][]string{}}
	for _, kind := range settingKinds {
		for _, r := range readTable("start/" + string(kind) + ".tsv") {
			fact := &settingFact{settingKey{kind, Component(r["component"]), r["name"]}, r.history(), r["source"], r["advice"]}
			index.facts, index.byKey[fact.settingKey] = append(index.facts, fact), fact
		}
	}
	for _, r := range readTable("start/values.tsv") {
		for _, r := range r.forEachRelease() {
			index.values = append(index.values, r.valueFact())
		}
	}
	for _, r := range readTable("start/backports.tsv") {
		index.backports[r["name"]] = r.list("patches")
	}
	for _, r := range readTable("start/gate-needs.tsv") {
		index.needs = append(index.needs, gateNeed{r["gate"], r["needs"], r.history()})
	}
	for _, r := range readTable("start/kubeadm-flags.tsv") {
		index.kubeadmFlags[settingKey{flagKind, Component(r["component"]), r["name"]}] = kubeadmFlag{r.history(), r["value"]}
	}
	for _, r := range readTable("start/evidence.tsv") {
		if r["evidence"] != "notes" {
			index.complete = max(index.complete, r.version("minor"))
		}
	}
	return index
})

// findSetting is nil for a name that no release of the component is known to have had.
func findSetting(kind settingKind, component Component, name string) *settingFact {
	byKey := startTables().byKey
	switch fact := byKey[settingKey{kind, component, name}]; {
	case fact != nil:
		return fact
	case kind == flagKind:
		return byKey[settingKey{kind, component, strings.ReplaceAll(name, "_", "-")}]
	case kind == gateKind && component != KubeadmTool:
		return byKey[settingKey{kind, "", name}]
	}
	return nil
}

func (f *valueFact) concerns(component Component) bool {
	return slices.Contains(f.components, string(component))
}

func (f *valueFact) holdsAt(v Version) bool { return v >= f.since && (f.until == 0 || v <= f.until) }

func (f *valueFact) refuses(value string) bool {
	return (slices.Contains(f.values, value) || f.matching != nil && f.matching.MatchString(value)) != f.inverted
}

// backport is the patch of a release that gained a setting from a later one, or empty.
func backport(name string, v Version) string {
	for _, patch := range startTables().backports[name] {
		if strings.HasPrefix(patch, v.String()+".") {
			return patch
		}
	}
	return ""
}

// SettingsKnown reports whether the tables hold all that a release refuses. Otherwise they hold its early notes at most.
func (v Version) SettingsKnown() bool { return v <= startTables().complete }

// KubeadmWrites reports whether a release's kubeadm may give a component a flag unasked. The value is empty when it
// depends on the cluster.
func (v Version) KubeadmWrites(component Component, flag string) (value string, writes bool) {
	own := startTables().kubeadmFlags[settingKey{flagKind, component, flag}]
	change := own.history.At(int(v))
	return own.value, change.State == history.Accepted || int(v) < change.Last
}
