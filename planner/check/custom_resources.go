package check

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/kubestep/kubestep/catalog"
	"github.com/kubestep/kubestep/planner"
	"github.com/kubestep/kubestep/planner/source"
)

func findMetrics(probe *catalog.MetricsProbe) check {
	alternatives := make([]string, len(probe.Names))
	for i, name := range probe.Names {
		alternatives[i] = strings.ReplaceAll(regexp.QuoteMeta(name), `\*`, `\w*`)
	}
	// A colon marks the name of a recording rule, which is no metric of Kubernetes.
	pattern := regexp.MustCompile(`(?:^|[^\w:])((?:` + strings.Join(alternatives, "|") + `)(?:_bucket|_sum|_count)?)(?:$|[^\w:])`)
	return func(n *needs, _ hop) judge {
		var findings []planner.Finding
		n.each(source.All("prometheusrules.monitoring.coreos.com"), func(o *source.Object) {
			for _, group := range o.Fields().List("spec", "groups") {
				for _, rule := range group.List("rules") {
					for _, match := range pattern.FindAllStringSubmatch(rule.String("expr"), -1) {
						name := rule.String("alert") + rule.String("record")
						finding := about(o, withDetail("rule "+name+" uses "+match[1], probe.Detail))
						finding.Subject, finding.Evidence = name+" "+match[1], "group "+group.String("name")
						findings = append(findings, finding)
					}
				}
			}
		})
		return func() outcome { return found(findings) }
	}
}

func findMentions(probe *catalog.MentionsProbe) check {
	return func(n *needs, _ hop) judge {
		var findings []planner.Finding
		eachCustomResource(n, func(o *source.Object) {
			for _, key := range slices.Sorted(maps.Keys(o.Fields())) {
				if path, ok := mention(o.Fields()[key], probe.Text, probe.Successor); ok && key != "metadata" && key != "status" {
					finding := about(o, withDetail("mentions "+probe.Text, probe.Detail))
					finding.Evidence = key + path
					findings = append(findings, finding)
					return
				}
			}
		})
		return func() outcome { return found(findings) }
	}
}

// idleKeyPattern matches the fields whose content selects nothing.
var idleKeyPattern = regexp.MustCompile(`(?i)(tolerations|taints|description)$`)

// mention finds the path to the first key or value that depends on a text.
func mention(value any, text, successor string) (path string, ok bool) {
	switch value := value.(type) {
	case string:
		return "", strings.Contains(value, text) && !offersSuccessor(strings.Split(value, "||"), text, successor)
	case []any:
		for _, element := range value {
			if path, ok := mention(element, text, successor); ok {
				return "[]" + path, true
			}
		}
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			terms, _ := value[key].([]any)
			switch {
			case strings.Contains(key, text):
				return "", true
			case idleKeyPattern.MatchString(key), key == "nodeSelectorTerms" && offersSuccessor(terms, text, successor):
				continue
			}
			if path, ok := mention(value[key], text, successor); ok {
				return "." + key + path, true
			}
		}
	}
	return "", false
}

// offersSuccessor reports whether one of a selector's alternatives gets by with the successor alone.
func offersSuccessor[T any](alternatives []T, text, successor string) bool {
	return successor != "" && slices.ContainsFunc(alternatives, func(alternative T) bool {
		words := fmt.Sprint(alternative)
		return strings.Contains(words, successor) && !strings.Contains(words, text)
	})
}

// eachCustomResource visits the objects of every CustomResourceDefinition. Files may hold such objects without one.
func eachCustomResource(n *needs, visit func(*source.Object)) {
	if n.onFiles() {
		n.each(source.Everything, func(o *source.Object) {
			if group := o.Group(); strings.Contains(group, ".") && !strings.HasSuffix(group, ".k8s.io") {
				visit(o)
			}
		})
		return
	}
	var names []string
	n.each(crdsQuery.Metadata(), func(o *source.Object) { names = append(names, o.Name) })
	n.then(func() {
		for _, name := range names {
			n.each(source.All(name), visit)
		}
	})
}
