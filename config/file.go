package config

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"

	"github.com/kubestep/kubestep/catalog"
	"github.com/kubestep/kubestep/planner"
)

// file is the settings file. Its values are kept as they were typed, since YAML takes 1.30 for the number 1.3.
type file struct {
	path string
	// values holds a string or a []string for each key, as viper wants them.
	values   map[string]any
	lines    map[string]int
	ignore   []planner.IgnoreRule
	warnings []string
}

// defaultPath is never in the working folder: a cloned repository must not get to choose the kubeconfig,
// and with it a program to run.
func defaultPath() string {
	folder := os.Getenv("XDG_CONFIG_HOME")
	if folder == "" {
		folder, _ = os.UserConfigDir() // without one there is no default file
	}
	if folder == "" {
		return ""
	}
	return filepath.Join(folder, "kubestep", "config.yaml")
}

func readFile(named string) (file, error) {
	f := file{path: named, values: map[string]any{}, lines: map[string]int{}}
	if named == "" {
		f.path = defaultPath()
	}
	content, err := os.ReadFile(f.path)
	if named == "" && errors.Is(err, fs.ErrNotExist) {
		return f, nil
	} else if err != nil {
		return f, fmt.Errorf("cannot read the settings: %w; check --config and $KUBESTEP_CONFIG", err)
	}
	for decoder := yaml.NewDecoder(bytes.NewReader(content)); ; {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return f, nil
		} else if err != nil {
			return f, errors.New(catalog.SyntaxProblem(f.path, content, err).String())
		}
		if err := f.eachKey(document.Content[0], f.set); err != nil {
			return f, err
		}
	}
}

func (f *file) errorAt(node *yaml.Node, format string, args ...any) error {
	return fmt.Errorf("%s:%d: %s", f.path, node.Line, fmt.Sprintf(format, args...))
}

func resolved(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}

func isNull(node *yaml.Node) bool { return node.ShortTag() == "!!null" }

func (f *file) eachKey(mapping *yaml.Node, visit func(key, value *yaml.Node) error) error {
	if mapping = resolved(mapping); mapping.Kind != yaml.MappingNode && !isNull(mapping) {
		return f.errorAt(mapping, "expected YAML keys and values, as in `to: \"1.31\"`")
	}
	seen := map[string]bool{}
	for i := 0; i+1 < len(mapping.Content); i += 2 {
		key := mapping.Content[i]
		if seen[key.Value] {
			return f.errorAt(key, "%s is set twice: keep one", key.Value)
		}
		seen[key.Value] = true
		if err := visit(key, resolved(mapping.Content[i+1])); err != nil {
			return err
		}
	}
	return nil
}

func (f *file) set(key, value *yaml.Node) error {
	if key.Value == "ignore" {
		return f.readRules(value)
	}
	s, known := settingNamed(key.Value)
	f.lines[s.key] = key.Line
	switch {
	case !known || s.key == "config":
		return f.errorAt(key, "unknown key %q: the keys are %s", key.Value, fileKeys())
	case isNull(value):
	case value.Kind == yaml.ScalarNode:
		f.values[s.key] = strings.TrimSpace(value.Value)
	case value.Kind == yaml.SequenceNode && s.shape == repeated:
		var entries []string
		if err := value.Decode(&entries); err != nil {
			return f.errorAt(value, "%s takes a list of texts", s.key)
		}
		f.values[s.key] = entries
	default:
		return f.errorAt(value, "%s takes one value", s.key)
	}
	return nil
}

func fileKeys() string {
	var keys []string
	for _, s := range settings {
		if s.key != "config" {
			keys = append(keys, s.key)
		}
	}
	return strings.Join(append(keys, "ignore"), ", ")
}

func (f *file) readRules(list *yaml.Node) error {
	if list.Kind != yaml.SequenceNode && !isNull(list) {
		return f.errorAt(list, "ignore takes a list of rules, each starting with a dash")
	}
	for _, entry := range list.Content {
		var rule planner.IgnoreRule
		err := f.eachKey(entry, func(key, value *yaml.Node) error { return f.setRuleField(&rule, key, value) })
		switch {
		case err != nil:
			return err
		case rule.Reason == "":
			return f.errorAt(entry, "an ignore rule needs a reason")
		case rule.Step+rule.Kind+rule.Namespace+rule.Name == "":
			return f.errorAt(entry, "an ignore rule needs a step, kind, namespace or name: this one would accept everything")
		}
		if rule.Expired(time.Now()) {
			f.warnings = append(f.warnings, f.errorAt(entry, "this ignore rule expired on %s, and accepts nothing", rule.Expires.Format(time.DateOnly)).Error())
		}
		f.ignore = append(f.ignore, rule)
	}
	return nil
}

func (f *file) setRuleField(rule *planner.IgnoreRule, key, value *yaml.Node) error {
	text := strings.TrimSpace(value.Value)
	pattern := map[string]*string{"step": &rule.Step, "kind": &rule.Kind, "namespace": &rule.Namespace, "name": &rule.Name}[key.Value]
	switch {
	case pattern == nil && key.Value != "reason" && key.Value != "expires":
		return f.errorAt(key, "unknown key %q: an ignore rule has step, kind, namespace, name, reason, expires", key.Value)
	// An empty pattern would widen the rule without a word.
	case value.Kind != yaml.ScalarNode || isNull(value) || text == "":
		return f.errorAt(key, "%s takes one value: write a rule for each, or use * as a wildcard", key.Value)
	case key.Value == "reason":
		rule.Reason = text
	case key.Value == "expires":
		day, err := time.Parse(time.DateOnly, text)
		if err != nil {
			if day, err = time.Parse(time.RFC3339, text); err != nil {
				return f.errorAt(value, "expires is %q: write the day as year-month-day, as in 2027-03-31", text)
			}
		}
		rule.Expires = time.Date(day.Year(), day.Month(), day.Day(), 0, 0, 0, 0, time.UTC)
	default:
		if _, err := path.Match(text, ""); err != nil {
			return f.errorAt(value, "%s is %q, which is no pattern: use * and ?, and close each [", key.Value, text)
		}
		*pattern = text
	}
	return nil
}
