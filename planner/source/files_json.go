package source

import (
	"errors"
	"io"
	"regexp"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	"go.yaml.in/yaml/v3"
)

// jsonStart tells JSON from a template's braces and from most of YAML's flow style.
var jsonStart = regexp.MustCompile(`^\s*(\[\s*)?\{\s*"`)

// readJSON reads a document that is one JSON value, or a stream of them, and reports whether it is. After a broken
// value it goes on at the next line that opens an object.
func (m *manifestFile) readJSON(d document) bool {
	if !jsonStart.MatchString(d.text) {
		return false
	}
	lines := lineCounter{text: d.text, line: d.line}
	for start := 0; ; {
		end, err := m.readJSONValues(d.text, start, &lines)
		if err == nil {
			return true
		}
		if start == 0 && end == 0 && isYAML(d) {
			return false
		}
		at := len(d.text)
		if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
			at = min(at, start+int(syntax.ByteOffset))
		}
		m.fault(lines.at(at), jsonProblem(err), header{})
		at = min(max(at-1, start+1), len(d.text))
		next := strings.Index(d.text[at:], "\n{")
		if next < 0 {
			return true
		}
		start = at + next + 1
	}
}

func isYAML(d document) bool {
	_, err := d.parse()
	return err == nil
}

// jsonProblem quotes nothing, since the parser's own message may show part of a secret.
func jsonProblem(err error) string {
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return "cannot be read as JSON: it ends too soon"
	case strings.Contains(err.Error(), "exceeded max depth"):
		return "cannot be read as JSON: nesting is over the limit of 10000 levels"
	default:
		return "cannot be read as JSON: its syntax is wrong here"
	}
}

// readJSONValues adds the values from an offset on, and says where the last good one ended. One reader gives a
// value, and a second follows it to find its lines.
func (m *manifestFile) readJSONValues(text string, start int, lines *lineCounter) (end int, err error) {
	values, places := NewJSONReader(strings.NewReader(text[start:])), NewJSONReader(strings.NewReader(text[start:]))
	for end = start; !(document{text: text[end:]}).blank(); end = start + int(values.InputOffset()) {
		value, err := values.value()
		if err != nil {
			return end, err
		}
		node, err := places.outline(func() int { return lines.at(start + int(places.InputOffset())) })
		if err != nil {
			return end, err
		}
		m.add(value, node, 0)
	}
	return end, nil
}

// outline skips the next value, and gives its line and those of its items.
func (r *JSONReader) outline(line func() int) (*yaml.Node, error) {
	node := &yaml.Node{Line: line()}
	switch r.PeekKind() {
	case '[':
		return node, r.Elements(func() error {
			item, err := r.outline(line)
			node.Content = append(node.Content, item)
			return err
		})
	case '{':
		return node, r.only(readers{"items": func() error {
			items, err := r.outline(line)
			node.Content = listNode(0, items.Content).Content
			return err
		}})()
	default:
		return node, r.SkipValue()
	}
}

// lineCounter turns rising offsets into line numbers.
type lineCounter struct {
	text         string
	offset, line int
}

// at is the line of the first token at or after an offset.
func (c *lineCounter) at(offset int) int {
	if rest := strings.TrimLeft(c.text[offset:], " \t\n,:"); rest != "" {
		offset = len(c.text) - len(rest)
	}
	if offset > c.offset {
		c.line, c.offset = c.line+strings.Count(c.text[c.offset:offset], "\n"), offset
	}
	return c.line
}
