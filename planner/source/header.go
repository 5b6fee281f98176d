package source

import (
	"errors"
	"strings"
)

var errParserFault = errors.New("the YAML parser failed on it")

// header is what names an object.
type header struct{ apiVersion, kind, namespace, name string }

func headerOf(f Fields) header {
	return header{f.String("apiVersion"), f.String("kind"), f.String("metadata", "namespace"), f.String("metadata", "name")}
}

// skimHeader reads a header from the lines of a document, a hundred times faster than a parser does. It is sure only
// of the plain block style that charts are written in.
func skimHeader(text string) (h header, sure bool) {
	inMetadata, metadataIndent, sawMetadata := false, 0, false
	for line := range strings.Lines(text) {
		if line[0] == ' ' && !inMetadata {
			continue
		}
		content := strings.TrimLeft(line, " ")
		indent := len(line) - len(content)
		if content = strings.TrimRight(content, " \r\n"); content == "" || content[0] == '#' || indent == 0 && content[0] == '-' {
			continue
		}
		key, value, _ := strings.Cut(content, ":")
		if indent > 0 && metadataIndent == 0 {
			metadataIndent = indent
		}
		var into *string
		switch {
		case indent > metadataIndent:
			continue
		case !isWord(key):
			return h, false
		case indent > 0:
			into = pick(key, "name", &h.name, "namespace", &h.namespace)
		case key == "metadata" && (sawMetadata || value != ""):
			return h, false
		default:
			inMetadata = key == "metadata"
			sawMetadata = sawMetadata || inMetadata
			into = pick(key, "apiVersion", &h.apiVersion, "kind", &h.kind)
		}
		if into != nil {
			if *into != "" || !strings.HasPrefix(value, " ") {
				return h, false
			}
			if *into = literal(value); *into == "" {
				return h, false
			}
		}
	}
	return h, h.apiVersion != "" && h.kind != "" && h.name != "" && !strings.HasSuffix(h.kind, "List")
}

func pick(key, first string, a *string, second string, b *string) *string {
	switch key {
	case first:
		return a
	case second:
		return b
	}
	return nil
}

// literal is a value that is one word, quoted or not. It is empty for any other.
func literal(value string) string {
	value, _, _ = strings.Cut(value, " #")
	value = strings.TrimSpace(value)
	if n := len(value); n >= 2 && (value[0] == '"' || value[0] == '\'') && value[n-1] == value[0] {
		value = value[1 : n-1]
	}
	if !isWord(value) || value == "null" {
		return ""
	}
	return strings.Clone(value) // a part would keep the whole manifest in memory
}

func isWord(text string) bool {
	return text != "" && !strings.ContainsFunc(text, func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < 'A' || r > 'Z') && (r < '0' || r > '9') && !strings.ContainsRune("-./:_", r)
	})
}
