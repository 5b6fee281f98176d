package source

import (
	"errors"
	"fmt"
	"strconv"

	"go.yaml.in/yaml/v3"
)

// Limits on one YAML document, far above what a manifest needs.
const (
	maxYAMLDepth = 200
	// maxAliasedValues bounds what aliases may add, since a few lines of them can stand for billions of values.
	maxAliasedValues = 1_000_000
)

// errNotMapping is for a document that is empty, a list or a scalar.
var errNotMapping = errors.New("the document is not a mapping")

// ParseYAML reads the first document of a text.
func ParseYAML(text []byte) (Fields, error) {
	var document yaml.Node
	if err := yaml.Unmarshal(text, &document); err != nil {
		return nil, err
	}
	return FieldsOf(&document)
}

// FieldsOf reads a YAML mapping as Kubernetes tools do: keys are text, the last of two equal keys wins, and null is absent.
func FieldsOf(node *yaml.Node) (Fields, error) {
	value, err := new(yamlReader).value(node, 0, false)
	fields, ok := value.(map[string]any)
	if err == nil && !ok {
		return nil, errNotMapping
	}
	return fields, err
}

type yamlReader struct{ aliasedValues int }

func (r *yamlReader) value(node *yaml.Node, depth int, aliased bool) (any, error) {
	if aliased {
		r.aliasedValues++
	}
	switch {
	case depth > maxYAMLDepth:
		return nil, fmt.Errorf("line %d: nesting is over the limit of %d levels", node.Line, maxYAMLDepth)
	case aliased && r.aliasedValues > maxAliasedValues:
		return nil, fmt.Errorf("line %d: aliases expand to over the limit of %d values", node.Line, maxAliasedValues)
	}
	switch node.Kind {
	case yaml.DocumentNode:
		return r.value(node.Content[0], depth, aliased)
	case yaml.AliasNode:
		return r.value(node.Alias, depth+1, true)
	case yaml.MappingNode:
		return r.mapping(node, depth, aliased)
	case yaml.SequenceNode:
		list := make([]any, 0, len(node.Content))
		for _, child := range node.Content {
			element, err := r.value(child, depth+1, aliased)
			if err != nil {
				return nil, err
			}
			list = append(list, element)
		}
		return list, nil
	default:
		return scalar(node), nil
	}
}

func (r *yamlReader) mapping(node *yaml.Node, depth int, aliased bool) (map[string]any, error) {
	mapping := make(map[string]any, len(node.Content)/2)
	for i := 0; i+1 < len(node.Content); i += 2 {
		key := node.Content[i]
		value, err := r.value(node.Content[i+1], depth+1, aliased)
		switch {
		case err != nil:
			return nil, err
		case key.Kind != yaml.ScalarNode:
			return nil, fmt.Errorf("line %d: a key is not text", key.Line)
		case key.ShortTag() == "!!merge":
			merge(mapping, value)
		case value == nil:
			delete(mapping, key.Value)
		default:
			mapping[key.Value] = value
		}
	}
	return mapping, nil
}

func merge(into map[string]any, merged any) {
	for _, mapping := range append(entries[map[string]any](merged), entries[map[string]any]([]any{merged})...) {
		for key, value := range mapping {
			if _, set := into[key]; !set {
				into[key] = value
			}
		}
	}
}

// oldBooleans are truth values in YAML 1.1, which Kubernetes reads.
var oldBooleans = map[string]bool{
	"yes": true, "Yes": true, "YES": true, "on": true, "On": true, "ON": true,
	"no": false, "No": false, "NO": false, "off": false, "Off": false, "OFF": false,
}

func scalar(node *yaml.Node) any {
	switch node.ShortTag() {
	case "!!str":
		if truth, ok := oldBooleans[node.Value]; ok && node.Style == 0 {
			return truth
		}
	case "!!null":
		return nil
	case "!!bool":
		if truth, err := strconv.ParseBool(node.Value); err == nil {
			return truth
		}
	case "!!int":
		if whole, err := strconv.ParseInt(node.Value, 0, 64); err == nil {
			return whole
		}
	case "!!float":
		if number, err := strconv.ParseFloat(node.Value, 64); err == nil {
			return number
		}
	}
	return node.Value
}
