package export

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/kubestep/kubestep/catalog"
	"github.com/kubestep/kubestep/planner"
	"github.com/kubestep/kubestep/planner/checklist"
)

const sarifSchema = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"

type (
	sarifLog struct {
		Schema  string     `json:"$schema"`
		Version string     `json:"version"`
		Runs    []sarifRun `json:"runs"`
	}
	sarifRun struct {
		Tool struct {
			Driver sarifDriver `json:"driver"`
		} `json:"tool"`
		Invocations []sarifInvocation `json:"invocations"`
		Results     []sarifResult     `json:"results"`
	}
	sarifDriver struct {
		Name    string      `json:"name"`
		Version string      `json:"version,omitempty"`
		Rules   []sarifRule `json:"rules"`
	}
	sarifRule struct {
		ID               string    `json:"id"`
		ShortDescription sarifText `json:"shortDescription"`
		FullDescription  sarifText `json:"fullDescription"`
		Help             sarifText `json:"help"`
		HelpURI          string    `json:"helpUri,omitempty"`
		Default          struct {
			Level string `json:"level"`
		} `json:"defaultConfiguration"`
	}
	sarifText struct {
		Text string `json:"text"`
	}
	sarifInvocation struct {
		Successful    bool                `json:"executionSuccessful"`
		Notifications []sarifNotification `json:"toolExecutionNotifications"`
	}
	sarifNotification struct {
		Level   string    `json:"level"`
		Message sarifText `json:"message"`
	}
	sarifResult struct {
		RuleID       string             `json:"ruleId"`
		RuleIndex    int                `json:"ruleIndex"`
		Level        string             `json:"level"`
		Message      sarifText          `json:"message"`
		Locations    []sarifLocation    `json:"locations"`
		Fingerprints map[string]string  `json:"partialFingerprints"`
		Suppressions []sarifSuppression `json:"suppressions"`
	}
	sarifLocation struct {
		Physical sarifPhysical  `json:"physicalLocation,omitzero"`
		Logical  []sarifLogical `json:"logicalLocations"`
	}
	sarifPhysical struct {
		Artifact struct {
			URI string `json:"uri"`
		} `json:"artifactLocation"`
		Region struct {
			StartLine int `json:"startLine"`
		} `json:"region,omitzero"`
	}
	sarifLogical struct {
		Name          string `json:"name"`
		QualifiedName string `json:"fullyQualifiedName"`
		Kind          string `json:"kind"`
	}
	sarifSuppression struct {
		Kind          string `json:"kind"`
		Justification string `json:"justification"`
	}
)

var sarifLevels = map[catalog.Severity]string{catalog.Blocker: "error", catalog.Warning: "warning", catalog.Note: "note"}

func newSARIF(c *checklist.Checklist, options Options) sarifLog {
	run := sarifRun{Invocations: []sarifInvocation{newInvocation(c)}, Results: []sarifResult{}}
	rules := []sarifRule{}
	for _, step := range c.Steps() {
		status, before := step.Status(), len(run.Results)
		for i, id := range planner.FindingIDs(status.Findings) {
			finding := status.Findings[i]
			// The findings of a manual step inform, and are no faults.
			if !step.Frozen && (status.Verdict == planner.Fail || status.Verdict == planner.Pass && finding.IsAccepted()) {
				run.Results = append(run.Results, newResult(step, len(rules), finding, id))
			}
		}
		if len(run.Results) > before {
			rules = append(rules, newRule(step))
		}
	}
	run.Tool.Driver = sarifDriver{Name: "kubestep", Version: options.ToolVersion, Rules: rules}
	return sarifLog{Schema: sarifSchema, Version: "2.1.0", Runs: []sarifRun{run}}
}

func newInvocation(c *checklist.Checklist) sarifInvocation {
	gaps, keys := unseen(c)
	invocation := sarifInvocation{Successful: len(gaps) == 0, Notifications: []sarifNotification{}}
	for _, gap := range gaps {
		message := fmt.Sprintf("Could not check %s: %s", planner.Some(keys[gap], 5), gap)
		invocation.Notifications = append(invocation.Notifications, sarifNotification{"error", sarifMessage(message)})
	}
	return invocation
}

func newRule(step *planner.Step) sarifRule {
	rule := sarifRule{
		ID: step.Key, ShortDescription: sarifText{step.Title},
		FullDescription: sarifText{oneLine(step.Why)}, Help: sarifText{oneLine(cmp.Or(step.Fix, step.Why))},
	}
	rule.Default.Level = sarifLevels[step.Severity]
	if len(step.Links) > 0 {
		rule.HelpURI = step.Links[0]
	}
	return rule
}

func newResult(step *planner.Step, rule int, f planner.Finding, id string) sarifResult {
	location := sarifLocation{Logical: []sarifLogical{{f.Name, joined("/", f.Kind, f.Namespace, f.Name), "resource"}}}
	if f.File != "" {
		location.Physical.Artifact.URI, location.Physical.Region.StartLine = fileURI(f.File), f.Line
	}
	result := sarifResult{
		RuleID: step.Key, RuleIndex: rule, Level: sarifLevels[step.Severity],
		Message:      sarifMessage(joined(". ", joined(": ", f.Object(), remarks(f)), f.Fix)),
		Locations:    []sarifLocation{location},
		Fingerprints: map[string]string{"kubestepFinding/v1": fmt.Sprintf("%x", sha256.Sum256([]byte(step.Key+"|"+id)))},
		Suppressions: []sarifSuppression{},
	}
	if f.IsAccepted() || step.Mark.State == planner.Waived {
		result.Suppressions = []sarifSuppression{{"external", cmp.Or(f.Accepted, step.Mark.Note)}}
	}
	return result
}

// sarifMessage keeps a viewer from reading brackets as a link, or braces as a placeholder.
func sarifMessage(text string) sarifText {
	return sarifText{strings.NewReplacer("[", `\[`, "]", `\]`, "{", "{{", "}", "}}").Replace(oneLine(text))}
}

// fileURI is relative to the working folder wherever the file is under it, which is how a pull request names files.
func fileURI(file string) string {
	if folder, err := os.Getwd(); err == nil && filepath.IsAbs(file) {
		if relative, err := filepath.Rel(folder, file); err == nil && filepath.IsLocal(relative) {
			file = relative
		}
	}
	uri := url.URL{Path: filepath.ToSlash(filepath.Clean(file))}
	if filepath.IsAbs(file) {
		uri.Scheme, uri.Path = "file", "/"+strings.TrimPrefix(uri.Path, "/")
	}
	return uri.String()
}
