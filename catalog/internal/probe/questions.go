package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/kubestep/kubestep/catalog"
	"github.com/kubestep/kubestep/catalog/internal/history"
)

var (
	flagInHelpPattern    = regexp.MustCompile(`(?m)^ {2}(?:-\w, | {4})--([\w.-]+)`)
	gateInHelpPattern    = regexp.MustCompile(`(\w+)=true\|false`)
	pluginsInHelpPattern = regexp.MustCompile(`Comma-delimited list of admission plugins: ([\w,\s]+)`)

	unknownGatePattern   = regexp.MustCompile(`unrecognized feature gate: (\w+)`)
	lockedGatePattern    = regexp.MustCompile(`cannot set feature gate (\w+) to`)
	unknownPluginPattern = regexp.MustCompile(`plugin "(\w+)" is unknown`)
	unknownAPIPattern    = regexp.MustCompile(`group version (\S+) that has not been registered|unknown api groups ([\w.,]+)`)
)

// windowsFlags are missing from the Linux binaries, which so say nothing about them.
var windowsFlags = []string{"windows-service", "windows-priorityclass", "source-vip", "network-name", "enable-dsr",
	"root-hnsendpoint-name", "forward-healthcheck-vip"}

func (r *release) askAll(t *tables) ([]answer, error) {
	var all []answer
	questions := []func(*tables) ([]answer, error){r.gates, r.plugins, r.runtimeConfig, r.kubeadmGates}
	for _, component := range []catalog.Component{catalog.APIServer, catalog.ControllerManager, catalog.Scheduler, catalog.Kubelet, catalog.KubeProxy} {
		questions = append(questions, func(t *tables) ([]answer, error) { return r.flags(t, component) })
	}
	for _, ask := range questions {
		answers, err := ask(t)
		if err != nil {
			return nil, err
		}
		all = append(all, answers...)
	}
	return all, nil
}

// captures lists, sorted, the names that a pattern's groups match. A group may hold a list.
func captures(pattern *regexp.Regexp, text string) []string {
	var names []string
	for _, match := range pattern.FindAllStringSubmatch(text, -1) {
		names = append(names, strings.Fields(strings.ReplaceAll(strings.Join(match[1:], " "), ",", " "))...)
	}
	return union(names)
}

func union(lists ...[]string) []string {
	names := slices.Concat(lists...)
	slices.Sort(names)
	return slices.Compact(names)
}

func stateOf(accepted bool) string {
	if accepted {
		return history.Accepted
	}
	return history.Refused
}

// flags tries each known flag that --help leaves out, since a hidden flag still works.
func (r *release) flags(t *tables, component catalog.Component) ([]answer, error) {
	help, err := r.run(component, "--help")
	listed := captures(flagInHelpPattern, help)
	if err != nil || len(listed) == 0 {
		return nil, unexpected(component, help, err)
	}
	var answers []answer
	for _, name := range union(listed, t.candidates(flagsTable, string(component), r.minor)) {
		accepted := slices.Contains(listed, name)
		if !accepted && slices.Contains(windowsFlags, name) {
			continue
		}
		if !accepted {
			// The second flag ends the parse, so that nothing ever starts.
			output, err := r.run(component, "--"+name+"=1", "--no-such-flag")
			if err != nil {
				return nil, err
			}
			accepted = strings.Contains(output, "unknown flag: --no-such-flag") || strings.Contains(output, `invalid argument "1"`)
			if !accepted && !strings.Contains(output, "unknown flag: --") {
				return nil, unexpected(component, output, nil)
			}
		}
		answers = append(answers, answer{setting{flagsTable, string(component), name}, stateOf(accepted)})
	}
	return answers, nil
}

func unexpected(component catalog.Component, output string, err error) error {
	if err != nil {
		return err
	}
	return fmt.Errorf("%s gave an answer that probe does not know; teach it the new wording:\n%s", component, output[max(0, len(output)-600):])
}

// sift gives the API server all the names at once, takes out those that it objects to, and tries again until it
// objects to none. It returns what it printed on the way.
func (r *release) sift(flag, suffix string, names []string, objections ...*regexp.Regexp) (said, last string, err error) {
	for names = slices.Clone(names); ; {
		if last, err = r.startAPIServer("--" + flag + "=" + strings.Join(names, suffix+",") + suffix); err != nil {
			return "", "", err
		}
		said += last
		count := len(names)
		for _, pattern := range objections {
			objected := captures(pattern, last)
			names = slices.DeleteFunc(names, func(name string) bool { return among(objected, name) })
		}
		if len(names) == count {
			return said, last, nil
		}
	}
}

// among also finds an API by its group.
func among(names []string, name string) bool {
	group, _, _ := strings.Cut(name, "/")
	return slices.Contains(names, name) || slices.Contains(names, group)
}

// gates tries both values of every gate, since --help leaves out those that are stable or locked.
func (r *release) gates(t *tables) ([]answer, error) {
	help, err := r.run(catalog.APIServer, "--help")
	if err != nil {
		return nil, err
	}
	names := union(captures(gateInHelpPattern, help), t.candidates(gatesTable, "", r.minor))
	const control = "NoSuchGate"
	states := map[string]string{}
	for _, values := range [][2]string{{"true", "false"}, {"false", "true"}} {
		said, _, err := r.sift("feature-gates", "="+values[0], append(slices.Clone(names), control), unknownGatePattern, lockedGatePattern)
		unknown := captures(unknownGatePattern, said)
		if err != nil || !slices.Contains(unknown, control) {
			return nil, unexpected(catalog.APIServer, said, err)
		}
		for _, name := range captures(lockedGatePattern, said) {
			states[name] = values[1]
		}
		for _, name := range unknown {
			states[name] = history.Refused
		}
	}
	answers := make([]answer, len(names))
	for i, name := range names {
		if answers[i] = (answer{setting{gatesTable, "", name}, states[name]}); states[name] == "" {
			answers[i].state = history.Accepted
		}
	}
	return answers, nil
}

func (r *release) plugins(t *tables) ([]answer, error) {
	help, err := r.run(catalog.APIServer, "--help")
	if err != nil {
		return nil, err
	}
	names := union(captures(pluginsInHelpPattern, help), t.candidates(pluginsTable, string(catalog.APIServer), r.minor))
	return r.acceptedByAPIServer(pluginsTable, "enable-admission-plugins", "", names, unknownPluginPattern)
}

// runtimeConfig asks about every API, since the server goes on accepting the names of most that it no longer serves.
func (r *release) runtimeConfig(t *tables) ([]answer, error) {
	names := t.candidates(apisTable, string(catalog.APIServer), r.minor)
	for _, api := range catalog.APIs() {
		if api.Group != "" && api.ServedAt(catalog.Version(r.minor)) {
			names = append(names, api.APIVersion())
		}
	}
	// Keys such as api/all name no API, and switch others on.
	names = slices.DeleteFunc(union(names), func(name string) bool { return strings.HasPrefix(name, "api/") })
	return r.acceptedByAPIServer(apisTable, "runtime-config", "=true", names, unknownAPIPattern)
}

func (r *release) acceptedByAPIServer(table, flag, suffix string, names []string, objection *regexp.Regexp) ([]answer, error) {
	said, last, err := r.sift(flag, suffix, names, objection)
	if err != nil || !strings.Contains(last, missingFile) {
		return nil, unexpected(catalog.APIServer, last, err)
	}
	refused := captures(objection, said)
	answers := make([]answer, len(names))
	for i, name := range names {
		answers[i] = answer{setting{table, string(catalog.APIServer), name}, stateOf(!among(refused, name))}
	}
	return answers, nil
}

func (r *release) kubeadmGates(t *tables) ([]answer, error) {
	help, err := r.run(catalog.KubeadmTool, "init", "--help")
	if err != nil {
		return nil, err
	}
	var answers []answer
	for _, name := range union(captures(gateInHelpPattern, help), t.candidates(gatesTable, string(catalog.KubeadmTool), r.minor)) {
		output, err := r.run(catalog.KubeadmTool, "config", "images", "list", "--kubernetes-version="+r.version, "--feature-gates="+name+"=true")
		if err != nil {
			return nil, err
		}
		accepted := !strings.Contains(output, "unrecognized feature-gate key")
		answers = append(answers, answer{setting{gatesTable, string(catalog.KubeadmTool), name}, stateOf(accepted)})
	}
	return answers, nil
}
