package source

import (
	"encoding/base64"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

// manifestFile is one file, and what was read from it.
type manifestFile struct {
	name string
	// named means that the operator asked for this file, rather than for a folder above it.
	named, piped bool
	unopened     error

	objects, faults []*Object
	skipped         int
	// yaml is one for the whole file, so that the limit on aliases is too.
	yaml yamlReader
}

const unrenderedProblem = "is an unrendered template; render it first, as in `helm template CHART | kubestep check -f -`"

func (m *manifestFile) parse(content []byte) {
	text := cleanText(content)
	switch {
	case m.readKubeletFlags(text):
	case m.foreign(text):
		m.skipped++
	case strings.Contains(text, "\x00"):
		m.fault(0, "is not text; unpack or convert it first", header{})
	default:
		for d := range splitDocuments(text) {
			if !d.blank() && !m.readJSON(d) {
				m.readYAML(d)
			}
		}
	}
}

// foreign reports whether the file is of a sort that repositories are full of, and cannot hold an object.
func (m *manifestFile) foreign(text string) bool {
	if flagsFileName.MatchString(filepath.Base(m.name)) {
		return !strings.Contains(text, "apiVersion")
	}
	return !m.named && strings.EqualFold(filepath.Ext(m.name), ".json") && !strings.Contains(text, "apiVersion") && !strings.Contains(text, `"kind"`)
}

func (m *manifestFile) readYAML(d document) {
	node, err := d.parse()
	var value any
	if err == nil {
		value, err = m.yaml.value(node, 0, false)
	}
	if err == nil {
		m.add(value, node, d.line-1)
		return
	}
	recovered, start := recoverHeader(d)
	line, problem := yamlProblem(err)
	if templateAction.MatchString(d.text) {
		m.fault(start, unrenderedProblem, recovered)
	} else {
		m.fault(max(start, d.line-1+line), "cannot be read as YAML: "+problem, recovered)
	}
}

var (
	yamlErrorPattern = regexp.MustCompile(`(?s)^(?:yaml: )?(?:line (\d+): )?(.*)`)
	// The library counts lines from 0 in its parser's errors, and from 1 in its scanner's.
	zeroBasedYAMLError = regexp.MustCompile(`^did not find expected (key|node content|'-'|','|<)`)
	templateAction     = regexp.MustCompile(`\{\{|\{%`)
	headerLine         = regexp.MustCompile(`^( *)(apiVersion|kind|metadata|name|namespace): *(.*?)\s*$`)
)

func yamlProblem(err error) (line int, problem string) {
	match := yamlErrorPattern.FindStringSubmatch(err.Error())
	line, _ = strconv.Atoi(match[1]) // some errors have no line
	switch problem = match[2]; {
	case strings.Contains(problem, "anchor '"):
		// The parser quotes the name, which may be a password that starts with a star.
		problem = "an alias has no anchor"
	case zeroBasedYAMLError.MatchString(problem):
		line++
	case strings.Contains(problem, "exceeded max depth"):
		problem = "nesting is over the limit of " + strconv.Itoa(maxYAMLDepth) + " levels"
	}
	return line, problem
}

// recoverHeader finds what a document that cannot be parsed says literally, and its first line with content. A
// template that chooses between versions or kinds gives none.
func recoverHeader(d document) (h header, start int) {
	values := map[string][]string{}
	inMetadata, metadataIndent, number := false, "", d.line-1
	for line := range strings.Lines(d.text) {
		number++
		content := strings.TrimSpace(line)
		if content == "" || content[0] == '#' {
			continue
		}
		if start == 0 {
			start = number
		}
		if line[0] != ' ' && line[0] != '{' {
			inMetadata = strings.HasPrefix(line, "metadata:")
		}
		if inMetadata && metadataIndent == "" && content[0] != '{' {
			metadataIndent = line[:len(line)-len(strings.TrimLeft(line, " "))]
		}
		match := headerLine.FindStringSubmatch(line)
		if match == nil {
			continue
		}
		if isName := strings.HasPrefix(match[2], "name"); isName && inMetadata && match[1] == metadataIndent || !isName && match[1] == "" {
			values[match[2]] = append(values[match[2]], match[3])
		}
	}
	only := func(key string) string {
		if distinct := slices.Compact(values[key]); len(distinct) == 1 {
			return literal(distinct[0])
		}
		return ""
	}
	return header{only("apiVersion"), only("kind"), only("namespace"), only("name")}, start
}

// add takes a document's value. The lines of its nodes count from offset.
func (m *manifestFile) add(value any, node *yaml.Node, offset int) {
	fields, _ := value.(map[string]any)
	if list, ok := value.([]any); ok && slices.ContainsFunc(entries[map[string]any](list), describesObject) {
		// A bare array of objects is what `jq .items` leaves of a List.
		fields, node = map[string]any{"kind": "List", "items": list}, listNode(node.Line, node.Content)
	}
	for _, item := range (member{fields, node}).unwrap() {
		m.addObject(item.fields, offset+item.node.Line)
	}
}

func describesObject(fields map[string]any) bool {
	h := headerOf(fields)
	return h.apiVersion != "" && h.kind != "" && fields["metadata"] != nil
}

func listNode(line int, items []*yaml.Node) *yaml.Node {
	return &yaml.Node{Line: line, Content: []*yaml.Node{{Value: "items"}, {Content: items}}}
}

func (m *manifestFile) addObject(fields Fields, line int) {
	h := headerOf(fields)
	switch {
	case (h.apiVersion == "") != (h.kind == "") && h.name != "":
		m.fault(line, "has a name, but lacks its apiVersion or kind", header{})
	case h.apiVersion == "" || h.kind == "":
		m.skipped++
	case strings.Contains(h.apiVersion+h.kind, "$"), templateAction.MatchString(h.apiVersion + " " + h.kind + " " + h.namespace + " " + h.name):
		m.fault(line, unrenderedProblem, header{h.apiVersion, h.kind, literal(h.namespace), literal(h.name)})
	case h.apiVersion == "v1" && h.kind == "Pod" && !validPod(fields):
		// Every check of pods would otherwise stumble over it.
		m.fault(line, "is a Pod with a field of the wrong type; `kubectl apply --dry-run=server` names it", header{})
	default:
		m.keep(objectOrRelease(fields, h), line)
	}
}

func validPod(fields Fields) bool {
	_, err := NewObject(fields).Pod()
	return err == nil
}

// objectOrRelease wraps an object, or summarises it when it is one of Helm's records.
func objectOrRelease(fields Fields, h header) *Object {
	payload := []byte(fields.String("data", "release"))
	if h.apiVersion != "v1" || len(payload) == 0 || fields.String("metadata", "labels", "owner") != "helm" {
		return NewObject(fields)
	}
	if h.kind == "Secret" {
		payload, _ = base64.StdEncoding.AppendDecode(nil, payload) // what is left of a damaged one is unreadable
	}
	return HelmRelease(h.kind, h.namespace, h.name, fields.StringMap("metadata", "labels"), payload)
}

func (m *manifestFile) keep(o *Object, line int) {
	o.File, o.Line = m.name, line
	m.objects = append(m.objects, o)
}

func (m *manifestFile) fault(line int, problem string, h header) {
	o := NewObject(Fields{
		"apiVersion": "kubestep/v1", "kind": "FileFault", "problem": problem,
		"header": map[string]any{"apiVersion": h.apiVersion, "kind": h.kind, "namespace": h.namespace, "name": h.name},
	})
	o.File, o.Line = m.name, line
	m.faults = append(m.faults, o)
}
