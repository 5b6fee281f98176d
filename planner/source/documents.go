package source

import (
	"iter"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// document is one part of a YAML stream, and the line of the stream on which it starts.
type document struct {
	text string
	line int
}

// splitDocuments cuts a stream at its markers, so that a fault in one document leaves the others readable.
func splitDocuments(stream string) iter.Seq[document] {
	return func(yield func(document) bool) {
		start, startLine, offset, number := 0, 1, 0, 0
		for line := range strings.Lines(stream) {
			number++
			if isMarker(line) {
				if !yield(document{stream[start:offset], startLine}) {
					return
				}
				start, startLine = offset+len("---"), number
			}
			offset += len(line)
		}
		yield(document{stream[start:], startLine})
	}
}

func isMarker(line string) bool {
	if !strings.HasPrefix(line, "---") && !strings.HasPrefix(line, "...") {
		return false
	}
	return len(line) == 3 || strings.IndexByte(" \t\r\n#", line[3]) >= 0
}

// blank reports whether the document holds only comments and directives.
func (d document) blank() bool {
	rest := strings.TrimSpace(d.text)
	for strings.HasPrefix(rest, "#") || strings.HasPrefix(rest, "%YAML") || strings.HasPrefix(rest, "%TAG") {
		_, rest, _ = strings.Cut(rest, "\n")
		rest = strings.TrimSpace(rest)
	}
	return rest == ""
}

// parse gives the document's top node, whose lines count from the start of the document.
func (d document) parse() (top *yaml.Node, err error) {
	defer func() {
		if recover() != nil {
			top, err = nil, errParserFault
		}
	}()
	var root yaml.Node
	if err := yaml.Unmarshal([]byte(d.text), &root); err != nil || len(root.Content) == 0 {
		return &root, err
	}
	return root.Content[0], nil
}

// member is an object of a document, and the node that it was read from. JSON has no nodes.
type member struct {
	fields Fields
	node   *yaml.Node
}

// unwrap gives the items of a List or a typed list, or else the object itself.
func (m member) unwrap() []member {
	kind, isList := strings.CutSuffix(m.fields.String("kind"), "List")
	items, hasItems := m.fields["items"].([]any)
	if !isList && slices.ContainsFunc(entries[map[string]any](items), describesObject) {
		// kubectl opens whatever has items, whether or not its kind says so.
		kind, isList = "", true
	}
	if !isList || !hasItems && (kind != "" || m.fields.Has("items")) {
		return []member{m}
	}
	var members []member
	nodes := itemNodes(m.node)
	for i, item := range items {
		fields, _ := item.(map[string]any)
		if kind != "" && fields != nil {
			merge(fields, map[string]any{"apiVersion": m.fields.String("apiVersion"), "kind": kind})
		}
		inner := member{fields, m.node}
		if len(nodes) == len(items) {
			inner.node = nodes[i]
		}
		members = append(members, inner.unwrap()...)
	}
	return members
}

func itemNodes(list *yaml.Node) (items []*yaml.Node) {
	for i := 0; list != nil && i+1 < len(list.Content); i += 2 {
		if list.Content[i].Value == "items" {
			items = list.Content[i+1].Content
		}
	}
	return items
}
