//go:build realserver

package realserver

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// scenario is a cluster with planted hazards and decoys; testdata/scenarios/README.md describes it.
type scenario struct {
	From, To string
	Flags    []string `json:"apiserver_flags"`
	Hazards  []struct {
		Match, Severity string
		BreaksAt        string `json:"breaks_at"`
	}
	Decoys []struct {
		Match      string
		AdvisoryOK bool `json:"advisory_ok"`
	}
}

func TestScenarios(t *testing.T) {
	folders, err := filepath.Glob("../../../testdata/scenarios/*-to-*")
	must(t, err)
	if len(folders) == 0 {
		t.Fatal("there are no scenarios")
	}
	for _, folder := range folders {
		t.Run(filepath.Base(folder), func(t *testing.T) {
			content, err := os.ReadFile(filepath.Join(folder, "expected.json"))
			must(t, err)
			var s scenario
			must(t, json.Unmarshal(content, &s))
			audit := newAuditLog(t)
			cp := start(t, s.From, slices.Concat(s.Flags, audit.flags)...)
			cp.plantFile(filepath.Join(folder, "objects.yaml"))

			live := cp.check("--to", s.To)
			t.Run("hazards", func(t *testing.T) { s.expectHazards(t, live) })
			t.Run("decoys", func(t *testing.T) { s.expectDecoysSpared(t, live) })
			t.Run("a second scan agrees", func(t *testing.T) { expectSameVerdicts(t, live, cp.check("--to", s.To)) })
			t.Run("its dump agrees", func(t *testing.T) { expectSameVerdicts(t, live, cp.checkDump(t, s.To)) })
			t.Run("only reads", func(t *testing.T) { audit.expectOnlyReads(t, s.From) })
			t.Run("rights", func(t *testing.T) { cp.expectRightsHonoured(t, s.To, live) })
		})
	}
}

func (s scenario) expectHazards(t *testing.T, r report) {
	if r.code != 2 || r.Verdict != "blocked" {
		t.Errorf("exit code %d, verdict %s", r.code, r.Verdict)
	}
	for _, hazard := range s.Hazards {
		var seen []string
		found := false
		for _, step := range r.steps() {
			if step.Verdict != "fail" || !step.names(hazard.Match) {
				continue
			}
			seen = append(seen, step.Key+" "+step.Severity)
			atItsHop := strings.HasPrefix(step.Key, hazard.BreaksAt+"/")
			found = found || atItsHop && (step.Severity == "blocker" || step.Severity == hazard.Severity)
			if step.Severity == "blocker" && step.Key < hazard.BreaksAt {
				t.Errorf("%s blocks at %s, before it breaks at %s", hazard.Match, step.Key, hazard.BreaksAt)
			}
		}
		if !found {
			t.Errorf("%s is no %s at %s; it is in %v", hazard.Match, hazard.Severity, hazard.BreaksAt, seen)
		}
	}
	for _, step := range r.steps() {
		if step.Verdict == "unknown" {
			t.Errorf("%s is unknown: %s", step.Key, step.Reason)
		}
	}
}

func (s scenario) expectDecoysSpared(t *testing.T, r report) {
	for _, decoy := range s.Decoys {
		for _, step := range r.steps() {
			if step.names(decoy.Match) && (!decoy.AdvisoryOK || step.Severity == "blocker" && step.Verdict == "fail") {
				t.Errorf("%s (%s, %s) names the decoy %s", step.Key, step.Severity, step.Verdict, decoy.Match)
			}
		}
	}
}

func (cp *controlPlane) checkDump(t *testing.T, to string) report {
	path := filepath.Join(t.TempDir(), "dump.json")
	if r := cp.kubestep("dump", path); r.code != 0 {
		t.Fatalf("dump: %s", r.stderr)
	}
	content, err := os.ReadFile(path)
	must(t, err)
	for _, secret := range []string{"helm-value-canary", "admin-token", "H4sI"} {
		if strings.Contains(string(content), secret) {
			t.Errorf("the dump holds %s", secret)
		}
	}
	return parseReport(t, kubestep(t, "check", "-o", "json", "--dump", path, "--to", to))
}

func expectSameVerdicts(t *testing.T, want, got report) {
	t.Helper()
	if diff := cmp.Diff(want.steps(), got.steps()); diff != "" || want.code != got.code {
		t.Errorf("exit codes %d and %d; steps differ:\n%s", want.code, got.code, diff)
	}
}
