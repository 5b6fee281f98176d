//go:build realserver

package realserver

import "testing"

// 1.9 has no aggregated discovery, no metadata-only lists, no /readyz, and serves much of today's API in other groups.
func TestOldestRealServerIsReadWhole(t *testing.T) {
	cp := start(t, "1.9")
	cp.plant(`
apiVersion: extensions/v1beta1
kind: Deployment
metadata: {name: old-web, namespace: default}
spec: {template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: "registry.invalid/app:1"}]}}}
plant: {how: apply}
---
apiVersion: v1
kind: Pod
metadata:
  name: kube-apiserver-cp-1
  namespace: kube-system
  annotations: {kubernetes.io/config.mirror: a}
spec:
  nodeName: cp-1
  containers: [{name: kube-apiserver, image: "k8s.gcr.io/kube-apiserver-amd64:v1.9.8", command: [sh, -c, "exec kube-apiserver --etcd-quorum-read true"]}]
`)
	r := cp.check("--to", "1.16")
	var refusesFlag bool
	for _, step := range r.steps() {
		if step.Verdict == "unknown" {
			t.Errorf("%s is unknown: %s", step.Key, step.Reason)
		}
		refusesFlag = refusesFlag || step.Verdict == "fail" && step.names("--etcd-quorum-read")
	}
	if removed := r.step(t, "1.16/api-removed"); r.code != 2 || !refusesFlag || removed.Verdict != "fail" || !removed.names("old-web") {
		t.Errorf("exit code %d, flag found: %v, %+v", r.code, refusesFlag, removed)
	}
}
