package config

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/spf13/pflag"
	"golang.org/x/text/encoding/unicode"

	"github.com/kubestep/kubestep/planner"
)

// load reads settings with content as the default file, whose folder it returns too.
func load(t *testing.T, content string, args ...string) (Config, string, error) {
	t.Helper()
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	folder := filepath.Dir(defaultPath())
	if err := os.MkdirAll(folder, 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(defaultPath(), []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	flags := pflag.NewFlagSet("test", pflag.ContinueOnError)
	for _, s := range settings {
		AddFlags(flags, s.key)
	}
	if err := flags.Parse(args); err != nil {
		t.Fatal(err)
	}
	c, err := Load(flags)
	return c, folder, err
}

func TestFlagsBeatVariablesWhichBeatTheFile(t *testing.T) {
	t.Setenv("KUBESTEP_TO", "1.31")
	t.Setenv("KUBESTEP_BACKUP_MAX_AGE", "2d")
	t.Setenv("KUBESTEP_CONTEXT", "a,b")
	t.Setenv("KUBESTEP_TOO", "1.33")
	c, folder, err := load(t, "from: 1.20\nto: 1.30\nbackup-max-age: 1h\ncatalog: team\nconfigz: yes\n", "--to", "v1.32.1", "--audit-log", "a,b.log")
	switch {
	case err != nil:
		t.Fatal(err)
	case c.From != 20 || c.To != 32 || c.BackupMaxAge != 48*time.Hour || c.Timeout != 30*time.Second || !c.Configz,
		!slices.Equal(c.Contexts, []string{"a", "b"}), !slices.Equal(c.AuditLogs, []string{"a,b.log"}),
		!slices.Equal(c.Catalogs, []string{filepath.Join(folder, "team")}),
		!slices.Contains(c.Warnings, "KUBESTEP_TOO is no setting, and is ignored"):
		t.Errorf("got %+v", c)
	}
}

func TestAStrongerSourceReplacesAWeakerOne(t *testing.T) {
	if c, _, err := load(t, "context: prod", "--demo"); err != nil || !c.Demo || len(c.Contexts) > 0 {
		t.Errorf("got %+v, %v", c, err)
	}
	if c, _, err := load(t, "demo: true", "--context", "prod"); err != nil || c.Demo || len(c.Contexts) != 1 {
		t.Errorf("got %+v, %v", c, err)
	}
	if _, _, err := load(t, "", "--demo", "-f", "x"); err == nil || !strings.Contains(err.Error(), "--filename: cannot be used with --demo") {
		t.Errorf("got %v", err)
	}
}

func TestFileReadsAsPeopleSaveIt(t *testing.T) {
	const clean = "---\nto: 1.30 # the target\nignore:\n  - step: 1.30/api-removed\n    name: web-*\n    reason: 来月移行\n    expires: 2027-03-31\n"
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	if err != nil {
		t.Fatal(err)
	}
	want := []planner.IgnoreRule{{Step: "1.30/api-removed", Name: "web-*", Reason: "来月移行", Expires: time.Date(2027, 3, 31, 0, 0, 0, 0, time.UTC)}}
	asJSON := `{"to": 1.30, "ignore": [{"step": "1.30/api-removed", "name": "web-*", "reason": "来月移行", "expires": "2027-03-31"}]}`
	for _, content := range []string{clean, "\ufeff" + clean, strings.ReplaceAll(clean, "\n", "\r\n"), utf16, clean + "---\n", asJSON} {
		c, _, err := load(t, content)
		if diff := cmp.Diff(want, c.Ignore); err != nil || c.To != 30 || diff != "" {
			t.Errorf("%q: to %s, %v\n%s", content, c.To, err, diff)
		}
	}
}

func TestFileErrorsNameTheLine(t *testing.T) {
	for content, want := range map[string]string{
		"to: 1.30\ntarget: 1.31":      `config.yaml:2: unknown key "target"`,
		"to: 1.30\nto: 1.31":          "config.yaml:2: to is set twice",
		"\nto: newest":                `config.yaml:2: to: "newest" is not a Kubernetes version`,
		"to: [1.30]":                  "config.yaml:1: to takes one value",
		"timeout: 30":                 `config.yaml:1: timeout: "30" is not a time`,
		"distribution: minikube":      `"minikube" is not one of`,
		"configz: maybe":              "neither true nor false",
		"- to":                        "config.yaml:1: expected YAML keys and values",
		"to: 'x":                      "not valid YAML",
		"ignore:\n- name: *-web":      "config.yaml:2: not valid YAML: put quotes around",
		"ignore:\n- name: *":          "config.yaml:2: not valid YAML: put quotes around",
		"ignore:\n\t- name: a":        "config.yaml:2: not valid YAML: indent with spaces",
		"from:\u00a01.29\nto: 1.30":   "config.yaml:1: not valid YAML: this line has a no-break space",
		"to: 1.30\nuser: Ren\xe9e":    "config.yaml:2: not valid YAML: this line is not UTF-8",
		"```yaml\nto: 1.30\n```":      "config.yaml:1: not valid YAML: remove the lines of backticks",
		"ignore: {kind: Pod}":         "config.yaml:1: ignore takes a list",
		"ignore:\n- kind: Pod":        "config.yaml:2: an ignore rule needs a reason",
		"ignore:\n- reason: all":      "would accept everything",
		"ignore:\n- namespaces: a":    `config.yaml:2: unknown key "namespaces"`,
		"ignore:\n- name:\n  kind: a": "config.yaml:2: name takes one value",
		"ignore:\n- name: 'a['":       "no pattern",
		"ignore:\n- expires: 1/2/27":  "write the day as year-month-day",
	} {
		if _, _, err := load(t, content); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v", content, err)
		}
	}
	if _, _, err := load(t, "", "--config", "missing.yaml"); err == nil {
		t.Error("a named file that is missing is no error")
	}
}

func TestAnEmptyPathDoesNotFallBackOnTheCluster(t *testing.T) {
	for _, args := range [][]string{{"-f", ""}, {"-f", "a", "-f", ""}, {"--dump="}} {
		if _, _, err := load(t, "", args...); err == nil || !strings.Contains(err.Error(), "the path is empty") {
			t.Errorf("%q: got %v", args, err)
		}
	}
}

func TestAnExpiredRuleDrawsAWarning(t *testing.T) {
	c, _, err := load(t, "ignore:\n- {name: a, reason: b, expires: 2020-01-31}\n- {name: a, reason: b}")
	if err != nil || len(c.Warnings) != 1 || !strings.Contains(c.Warnings[0], "config.yaml:2: this ignore rule expired on 2020-01-31") {
		t.Errorf("got %q, %v", c.Warnings, err)
	}
}
