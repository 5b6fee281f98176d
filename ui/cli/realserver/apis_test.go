//go:build realserver

package realserver

import (
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kubestep/kubestep/catalog"
	"github.com/kubestep/kubestep/planner/source"
)

const betaIngress = `
apiVersion: extensions/v1beta1
kind: Ingress
metadata: {name: storefront, namespace: default, annotations: {example.invalid/cache: "on"}}
spec:
  backend: {serviceName: fallback, servicePort: http}
  tls: [{hosts: [shop.example.invalid], secretName: shop-tls}]
  rules:
    - host: shop.example.invalid
      http:
        paths:
          - {path: /api, backend: {serviceName: api, servicePort: 8080}}
          - {path: /assets, pathType: Prefix, backend: {resource: {apiGroup: example.invalid, kind: Bucket, name: assets}}}
`

var sampleChart = map[string]string{
	"Chart.yaml":  "{apiVersion: v2, name: sample, version: 0.3.1}",
	"values.yaml": "{rbac: v1beta1, password: helm-value-canary}",
	"templates/all.yaml": `apiVersion: rbac.authorization.k8s.io/{{ .Values.rbac }}
kind: Role
metadata:
  name: {{ .Release.Name }}-reader
  annotations: {password: {{ .Values.password }} }
rules: []
---
apiVersion: rbac.authorization.k8s.io/{{ .Values.rbac }}
kind: Role
metadata: {name: {{ .Release.Name }}-farewell, annotations: {helm.sh/hook: pre-delete}}
`,
}

// helm runs the real Helm on the sample chart.
func (cp *controlPlane) helm(driver, verb, release string, args ...string) (output string, err error) {
	chart := cp.file("chart")
	for name, content := range sampleChart {
		must(cp.t, os.MkdirAll(filepath.Dir(filepath.Join(chart, name)), 0o700))
		must(cp.t, os.WriteFile(filepath.Join(chart, name), []byte(content), 0o600))
	}
	command := exec.Command(binary(cp.t, "tools", "helm"), append([]string{verb, release, chart, "--disable-openapi-validation"}, args...)...)
	command.Env = []string{"HOME=" + cp.dir, "KUBECONFIG=" + cp.kubeconfig, "HELM_DRIVER=" + driver}
	combined, err := command.CombinedOutput()
	return string(combined), err
}

func TestRemovedAPIsAcrossAnUpgrade(t *testing.T) {
	audit := newAuditLog(t)
	cp := start(t, "1.21", audit.flags...)
	cp.expectAPITable(t, 21)
	cp.plant(betaIngress)
	for _, args := range [][]string{
		{"secret", "install", "stuck"}, {"configmap", "install", "plain"},
		{"secret", "install", "mended"}, {"secret", "upgrade", "mended", "--set", "rbac=v1"},
	} {
		if output, err := cp.helm(args[0], args[1], args[2], args[3:]...); err != nil {
			t.Fatalf("helm %v: %s", args, output)
		}
	}
	before := cp.check("--to", "1.22", "--audit-log", audit.path)
	var held []string
	for _, finding := range before.step(t, "1.22/api-helm-releases").Findings {
		held = append(held, finding.Object())
	}
	if diff := cmp.Diff([]string{"Role default/plain-farewell", "Role default/plain-reader", "Role default/stuck-farewell", "Role default/stuck-reader"}, held); diff != "" {
		t.Error(diff)
	}
	if step := before.step(t, "1.22/api-helm-releases"); !step.names("chart sample-0.3.1") || step.names("helm-value-canary") {
		t.Errorf("the releases are misread: %+v", step)
	}
	if step := before.step(t, "1.22/api-callers"); !step.names("ingresses.v1beta1.extensions (create) from kubectl-create/v1") {
		t.Errorf("the audit log names no caller: %+v", step)
	}
	manifest := filepath.Join(t.TempDir(), "ingress.yaml")
	must(t, os.WriteFile(manifest, []byte(betaIngress), 0o600))
	fromFile := parseReport(t, kubestep(t, "check", "-o", "json", "-f", manifest, "--from", "1.21", "--to", "1.22"))

	cp.swap("1.22")
	cp.expectAPITable(t, 22)
	cp.expectConversionApplies(t, "from-cluster", before)
	cp.expectConversionApplies(t, "from-file", fromFile)
	if output, err := cp.helm("secret", "upgrade", "stuck", "--set", "rbac=v1"); err == nil || !strings.Contains(output, "v1beta1") {
		t.Errorf("the release that was reported upgrades: %s", output)
	}
	if output, err := cp.helm("secret", "upgrade", "mended", "--set", "rbac=v1"); err != nil {
		t.Errorf("the release that was spared does not upgrade: %s", output)
	}
	if step := cp.check("--to", "1.23").step(t, "1.23/api-helm-releases"); !step.names("helm mapkubeapis stuck") {
		t.Errorf("the stuck release is forgotten after the hop: %+v", step)
	}
}

// expectConversionApplies creates the converted Ingress, and compares it with the server's own conversion.
func (cp *controlPlane) expectConversionApplies(t *testing.T, name string, r report) {
	findings := r.step(t, "1.22/api-removed").Findings
	if len(findings) != 1 {
		t.Fatalf("%s: want the Ingress alone, got %+v", name, findings)
	}
	converted, err := source.ParseYAML([]byte(findings[0].Manifest))
	must(t, err)
	converted.Map("metadata")["name"] = name
	created := cp.do(call{method: http.MethodPost, path: pathOf(converted), body: converted})
	stored := cp.do(call{method: http.MethodGet, path: pathOf(converted) + "/storefront"})
	for _, path := range [][]string{{"spec"}, {"metadata", "annotations"}} {
		if diff := cmp.Diff(stored.Map(path...), created.Map(path...)); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

// expectAPITable compares the catalog's table with discovery. Alpha APIs are off by default.
func (cp *controlPlane) expectAPITable(t *testing.T, running catalog.Version) {
	want, got := map[source.API]bool{}, map[source.API]bool{}
	for _, api := range catalog.APIs() {
		if api.Group != "" && api.ServedAt(running) && !strings.Contains(api.Version, "alpha") {
			want[source.API{Resource: source.Resource{Group: api.Group, Name: api.Resource}, Version: api.Version, Kind: api.Kind, Namespaced: api.Namespaced}] = true
		}
	}
	for _, group := range cp.do(call{method: http.MethodGet, path: "/apis"}).List("groups") {
		for _, version := range group.List("versions") {
			for _, r := range cp.do(call{method: http.MethodGet, path: "/apis/" + version.String("groupVersion")}).List("resources") {
				if resource := (source.Resource{Group: group.String("name"), Name: r.String("name")}); !strings.Contains(resource.Name, "/") {
					got[source.API{Resource: resource, Version: version.String("version"), Kind: r.String("kind"), Namespaced: r.Bool("namespaced")}] = true
				}
			}
		}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("the API table differs from %s:\n%s", running, diff)
	}
}
