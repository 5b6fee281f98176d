package source

import (
	"bytes"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// cleanText gives a file's text as UTF-8 with plain line ends, however it was saved.
func cleanText(content []byte) string {
	if saved := encodingOf(content); saved != nil {
		content, _ = saved.NewDecoder().Bytes(content) // these decoders replace what they cannot read
	}
	text := string(content)
	if strings.Contains(text, "\r") {
		text = lineEnds.Replace(text)
	}
	// Files that were joined keep their byte-order marks, and DOS ends a file with Ctrl-Z.
	return strings.TrimRight(strings.ReplaceAll(text, "\ufeff", ""), "\x00\x1a")
}

// encodingOf is nil for UTF-8. Without a byte-order mark, the zeros around a first ASCII character tell.
func encodingOf(content []byte) encoding.Encoding {
	start := string(content[:min(len(content), 4)]) + "    "
	switch {
	case start[:2] == "\x00\x00":
		return utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM)
	case start[2:4] == "\x00\x00":
		return utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM)
	case start[:2] == "\xfe\xff", start[0] == 0:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case start[:2] == "\xff\xfe", start[1] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case utf8.Valid(content):
		return nil
	case bytes.HasPrefix(content, []byte("\ufeff")):
		return unicode.UTF8
	default:
		return charmap.Windows1252
	}
}

var kubeletVariable = regexp.MustCompile(`(?m)^(?:export +)?(KUBELET_(?:KUBEADM|EXTRA)_ARGS) *= *(?:"((?:[^"\\]|\\(?s:.))*)"|'([^']*)'|((?:\\\n|.)*))`)

// readKubeletFlags reads an environment file of the kubelet's unit, and reports whether the text is one.
func (m *manifestFile) readKubeletFlags(text string) bool {
	if !strings.Contains(text, "KUBELET_") || strings.Contains(text, "apiVersion") {
		return false
	}
	matches := kubeletVariable.FindAllStringSubmatchIndex(text, -1)
	last := map[string]int{}
	for i, match := range matches {
		last[text[match[2]:match[3]]] = i
	}
	for i, match := range matches {
		if last[text[match[2]:match[3]]] != i {
			continue
		}
		args := string(kubeletVariable.ExpandString(nil, "$2$3$4", text, match))
		args = strings.NewReplacer("\\\n", "", `\"`, `"`).Replace(args)
		m.keep(NewObject(Fields{
			"apiVersion": "kubestep/v1", "kind": "KubeletFlags", "metadata": map[string]any{"name": m.name}, "args": strings.TrimSpace(args),
		}), 1+strings.Count(text[:match[0]], "\n"))
	}
	return len(matches) > 0
}
