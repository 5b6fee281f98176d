//go:build realserver

package realserver

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/kubestep/kubestep/catalog"
)

// auditLog is the API server's own record of what it was asked.
type auditLog struct {
	path  string
	flags []string
}

func newAuditLog(t *testing.T) auditLog {
	folder := t.TempDir()
	log, policy := filepath.Join(folder, "audit.log"), filepath.Join(folder, "policy.yaml")
	rules := "apiVersion: audit.k8s.io/v1\nkind: Policy\nomitStages: [RequestReceived]\nrules: [{level: Metadata, users: [admin]}]\n"
	must(t, os.WriteFile(policy, []byte(rules), 0o600))
	return auditLog{log, []string{"--audit-log-path=" + log, "--audit-policy-file=" + policy}}
}

func (a auditLog) expectOnlyReads(t *testing.T, version string) {
	running, err := catalog.ParseVersion(version)
	must(t, err)
	content, err := os.ReadFile(a.path)
	must(t, err)
	ours := 0
	for line := range bytes.Lines(content) {
		var event struct {
			Verb, UserAgent, RequestURI string
			ObjectRef                   struct{ APIGroup, APIVersion, Resource string }
			Annotations                 map[string]string
		}
		must(t, json.Unmarshal(line, &event))
		// The tests' own calls end in /v1. Any other agent would be a request of kubestep's under a wrong name.
		if strings.HasSuffix(event.UserAgent, "/v1") {
			continue
		}
		if ours++; event.UserAgent != "kubestep/test" || event.Verb != "get" && event.Verb != "list" {
			t.Errorf("%s sent %s %s", event.UserAgent, event.Verb, event.RequestURI)
		}
		ref := event.ObjectRef
		servedElsewhere := slices.ContainsFunc(catalog.APIs(), func(api catalog.API) bool {
			return api.Resource == ref.Resource && api.ServedAt(running) && !strings.Contains(api.Version, "alpha") &&
				(api.Deprecated == 0 || api.Deprecated > running) && (api.Group != ref.APIGroup || api.Version != ref.APIVersion)
		})
		if event.Annotations["k8s.io/deprecated"] == "true" && servedElsewhere {
			t.Errorf("%s is deprecated, and another version serves it", event.RequestURI)
		}
	}
	if ours < 20 {
		t.Errorf("the audit log holds only %d requests of kubestep", ours)
	}
}

const viewerBinding = `
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: viewer-%[1]s}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: %[1]s}
subjects: [{apiGroup: rbac.authorization.k8s.io, kind: User, name: viewer}]
`

// expectRightsHonoured gives the user viewer more and more rights, and compares each report with the administrator's.
func (cp *controlPlane) expectRightsHonoured(t *testing.T, to string, full report) {
	asViewer := func() report { return cp.check("--context", "viewer", "--to", to) }

	none := asViewer()
	if unknown := expectNoFalsePass(t, full, none); none.code != 3 || !strings.Contains(unknown, "list nodes is forbidden") {
		t.Errorf("without rights: exit code %d, unknown:\n%s", none.code, unknown)
	}

	// No controller runs to gather the rules of `view`, so this binds the role that holds them.
	cp.grant(t, "system:aggregate-to-view", "pods")
	view := asViewer()
	if unknown := expectNoFalsePass(t, full, view); view.code == 0 || strings.Contains(unknown, "list pods is") || !strings.Contains(unknown, "list nodes is forbidden") {
		t.Errorf("with view: exit code %d, unknown:\n%s", view.code, unknown)
	}
	cp.do(call{method: http.MethodDelete, path: "/apis/rbac.authorization.k8s.io/v1/clusterrolebindings/viewer-system:aggregate-to-view"})

	cp.plant(kubestep(t, "rbac").stdout)
	cp.grant(t, "kubestep", "nodes")
	unknown := expectNoFalsePass(t, full, asViewer())
	for line := range strings.Lines(unknown) {
		if !strings.Contains(line, "list secrets is forbidden") {
			t.Errorf("with the least role: %s", line)
		}
	}
	if unknown == "" {
		t.Error("without Secrets, no check is unknown")
	}

	cp.plant(kubestep(t, "rbac", "--secrets", "--name", "kubestep-all").stdout)
	cp.grant(t, "kubestep-all", "secrets")
	expectSameVerdicts(t, full, asViewer())
}

// grant binds a role to viewer, and waits until the server lets viewer list a resource.
func (cp *controlPlane) grant(t *testing.T, role, resource string) {
	cp.plant(fmt.Sprintf(viewerBinding, role))
	review := map[string]any{"spec": map[string]any{"user": "viewer", "resourceAttributes": map[string]any{"verb": "list", "resource": resource}}}
	eventually(t, "the binding of "+role, func() bool {
		return cp.do(call{method: http.MethodPost, path: "/apis/authorization.k8s.io/v1/subjectaccessreviews", body: review}).Bool("status", "allowed")
	})
}

// expectNoFalsePass fails where fewer rights make a failing step look fine, and returns the unknown steps, one to a line.
func expectNoFalsePass(t *testing.T, full, limited report) (unknown string) {
	t.Helper()
	for _, step := range limited.steps() {
		if step.Verdict == "unknown" {
			unknown += step.Key + ": " + step.Reason + "\n"
		} else if truth := full.step(t, step.Key); truth.Verdict == "fail" && step.Verdict != "fail" {
			t.Errorf("%s fails, and with fewer rights is %s (%s)", step.Key, step.Verdict, step.Reason)
		}
	}
	return unknown
}
