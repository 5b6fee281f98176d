//go:build realserver

package realserver

import (
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"k8s.io/client-go/tools/clientcmd/api"

	"github.com/kubestep/kubestep/planner/cluster/clustertest"
	"github.com/kubestep/kubestep/planner/source"
)

const followedObjects = `
{apiVersion: v1, kind: Namespace, metadata: {name: shop}}
---
{apiVersion: v1, kind: Node, metadata: {name: worker-1}, status: {conditions: [{type: Ready, status: "True"}], nodeInfo: {kubeletVersion: v1.29.4}}}
---
{apiVersion: v1, kind: Node, metadata: {name: long-dead}, status: {conditions: [{type: Ready, status: "False"}], nodeInfo: {kubeletVersion: v1.29.4}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  replicas: 3
  selector: {matchLabels: {app: web}}
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: web, image: registry.invalid/web:1}]}}
status: {replicas: 3, readyReplicas: 3}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: policy, labels: {team: security}}
webhooks:
  - name: check.policy.invalid
    admissionReviewVersions: [v1]
    sideEffects: None
    failurePolicy: Ignore
    clientConfig: {service: {namespace: shop, name: policy}}
    rules: [{operations: [CREATE], apiGroups: [policy.invalid], apiVersions: [v1], resources: [widgets]}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata: {name: defaults}
webhooks:
  - {name: fill.policy.invalid, admissionReviewVersions: [v1], sideEffects: None, failurePolicy: Ignore, clientConfig: {service: {namespace: shop, name: policy}}}
`

const registrations = "/apis/admissionregistration.k8s.io/v1/"

func succeeded(t *testing.T, r run) string {
	t.Helper()
	if r.code != 0 {
		t.Fatalf("exit code %d: %s%s", r.code, r.stdout, r.stderr)
	}
	return r.stdout
}

func (r report) expectStep(t *testing.T, key, verdict, mark string, names ...string) {
	t.Helper()
	step := r.step(t, key)
	if step.Verdict != verdict || step.Mark != mark || verdict == "fail" && len(step.Findings) != len(names) {
		t.Errorf("%s should be %s and %s: %+v", key, verdict, mark, step)
	}
	for _, name := range names {
		if !step.names(name) {
			t.Errorf("%s does not name %s: %+v", key, name, step)
		}
	}
}

func (cp *controlPlane) setStatus(path string, status source.Fields) {
	cp.do(call{method: http.MethodPatch, path: path + "/status", body: source.Fields{"status": status}, contentType: mergePatch})
}

func (cp *controlPlane) upgradeKubelet(node, version string) {
	cp.setStatus("/api/v1/nodes/"+node, source.Fields{"nodeInfo": source.Fields{"kubeletVersion": version}})
}

func TestOneChecklistFollowsTwoHops(t *testing.T) {
	const web = "/apis/apps/v1/namespaces/shop/deployments/web"
	cp := start(t, "1.29")
	cp.plant(followedObjects)
	list := "--checklist=" + cp.file("upgrade.json")
	r := cp.check("--to", "1.31", list)
	r.expectStep(t, "1.30/verify-control-plane", "wait", "open")
	r.expectStep(t, "1.31/drain-budgets", "wait", "open")

	succeeded(t, cp.kubestep("backup", "etcd", "--file", cp.file("before-1.30.db"), "--endpoints", cp.etcdURL, list))
	succeeded(t, kubestep(t, "mark", "1.31/etcd-backup", "done", list))
	succeeded(t, cp.kubestep("backup", "webhooks", "--file", cp.file("webhooks.yaml")))
	before := cp.do(call{method: http.MethodGet, path: registrations + "validatingwebhookconfigurations/policy"})
	cp.do(call{method: http.MethodDelete, path: registrations + "validatingwebhookconfigurations/policy"})
	cp.do(call{method: http.MethodDelete, path: registrations + "mutatingwebhookconfigurations/defaults"})
	cp.check(list).expectStep(t, "1.30/etcd-backup", "manual", "done", "before-1.30.db", "snapshot restore")

	cp.swap("1.30")
	cp.setStatus(web, source.Fields{"readyReplicas": 1})
	r = cp.check(list)
	r.expectStep(t, "1.30/verify-control-plane", "pass", "open")
	r.expectStep(t, "1.30/verify-nodes", "fail", "open", "worker-1", "long-dead")
	r.expectStep(t, "1.30/verify-regressions", "fail", "open", "web", "policy", "defaults")
	r.expectStep(t, "1.30/etcd-backup", "manual", "done", "before-1.30.db")
	r.expectStep(t, "1.31/etcd-backup", "manual", "open")
	r.expectStep(t, "1.31/drain-budgets", "pass", "open")

	cp.plantFile(cp.file("webhooks.yaml"))
	if after := cp.do(call{method: http.MethodGet, path: registrations + "validatingwebhookconfigurations/policy"}); string(cp.marshal(after["webhooks"])) != string(cp.marshal(before["webhooks"])) {
		t.Errorf("the webhooks came back as %v", after["webhooks"])
	}
	cp.setStatus(web, source.Fields{"readyReplicas": 3})
	cp.do(call{method: http.MethodDelete, path: "/api/v1/nodes/long-dead"})
	cp.upgradeKubelet("worker-1", "v1.30.3")
	if out := succeeded(t, cp.kubestep("backup", "etcd", "--file", cp.file("before-1.31.db"), "--endpoints", cp.etcdURL, list)); !strings.Contains(out, "1.31/etcd-backup is done") {
		t.Error(out)
	}
	cp.check(list).expectStep(t, "1.30/verify-regressions", "pass", "open")

	watched := make(chan run)
	cp.apiServer.stop()
	go func() { watched <- cp.kubestep("watch", "--to", "1.31", "--interval", "200ms", "--for", "3m") }()
	cp.swap("1.31")
	cp.upgradeKubelet("worker-1", "v1.31.4")
	if out := succeeded(t, <-watched); !strings.Contains(out, "waiting for the API server") || !strings.Contains(out, "nodes 1/1 at 1.31") {
		t.Error(out)
	}
	r = cp.check(list)
	for _, id := range []string{"verify-control-plane", "verify-nodes", "verify-regressions"} {
		r.expectStep(t, "1.30/"+id, "pass", "open")
		r.expectStep(t, "1.31/"+id, "pass", "open")
	}
	if ticket := succeeded(t, kubestep(t, "export", list)); r.code != 0 || !strings.Contains(ticket, "UPGRADED to 1.31") {
		t.Errorf("exit code %d:\n%s", r.code, ticket)
	}
}

func TestRegistrationsOf18ApplyTo19(t *testing.T) {
	alpha, err := source.ParseYAML([]byte(`
apiVersion: admissionregistration.k8s.io/v1alpha1
kind: ExternalAdmissionHookConfiguration
metadata: {name: images, uid: u-1, resourceVersion: "9", selfLink: /old}
externalAdmissionHooks:
  - name: images.policy.invalid
    failurePolicy: Ignore
    clientConfig: {service: {namespace: policy, name: images}, caBundle: Y2E=}
    rules: [{operations: [CREATE], apiGroups: [policy.invalid], apiVersions: [v1], resources: [widgets]}]`))
	must(t, err)
	cp := start(t, "1.9")
	old := clustertest.Start("v1.8.15", []source.Fields{alpha})
	defer old.Close()
	must(t, old.AddTo(cp.kubeconfig, "old", api.AuthInfo{Token: "test"}))
	succeeded(t, cp.kubestep("backup", "webhooks", "--context", "old", "--file", cp.file("webhooks.yaml")))

	cp.plantFile(cp.file("webhooks.yaml"))
	hooks := cp.do(call{method: http.MethodGet, path: "/apis/admissionregistration.k8s.io/v1beta1/validatingwebhookconfigurations/images"}).List("webhooks")
	if len(hooks) != 1 || hooks[0].String("clientConfig", "caBundle") != "Y2E=" || len(hooks[0].List("rules")) != 1 {
		t.Errorf("1.9 holds %v", hooks)
	}
}

func TestASnapshotOverMutualTLSRestores(t *testing.T) {
	folder := t.TempDir()
	file := func(name string) string { return filepath.Join(folder, name) }
	writeEtcdCertificates(t, file)
	endpoint := "https://" + freeAddress(t)
	_, etcd := startEtcd(t, file("data"), "--listen-client-urls="+endpoint, "--advertise-client-urls="+endpoint, "--client-cert-auth",
		"--trusted-ca-file="+file("ca.crt"), "--cert-file="+file("etcd.crt"), "--key-file="+file("etcd.key"))
	access := []string{"--etcd-cafile=" + file("ca.crt"), "--etcd-certfile=" + file("etcd.crt"), "--etcd-keyfile=" + file("etcd.key")}
	cp := startOn(t, endpoint, "1.29", access...)
	manifest := `{apiVersion: v1, kind: Pod, metadata: {name: kube-apiserver-cp-1, namespace: kube-system, labels: {component: kube-apiserver}},
  spec: {containers: [{name: kube-apiserver, image: "registry.invalid/kube-apiserver:v1.29.4",
    command: [kube-apiserver, "--etcd-servers=` + endpoint + `", "` + strings.Join(access, `", "`) + `"]}]}}`
	cp.plant(manifest + "\n---\n{apiVersion: v1, kind: ConfigMap, metadata: {name: keep-me, namespace: default}, data: {answer: kept}}")
	must(t, os.WriteFile(file("kube-apiserver.yaml"), []byte(manifest), 0o600))

	succeeded(t, cp.kubestep("backup", "etcd", "--file", file("from-the-cluster.db")))
	refused := kubestep(t, "backup", "etcd", "--file", file("refused.db"), "--endpoints", endpoint, "--cacert", file("ca.crt"))
	if _, err := os.Stat(file("refused.db")); refused.code != 1 || err == nil || !strings.Contains(refused.stderr, "--cert and --key") {
		t.Errorf("without a client certificate: %+v", refused)
	}

	cp.apiServer.stop()
	out := succeeded(t, cp.kubestep("backup", "etcd", "--file", file("etcd.db"), "--manifests", folder))
	succeeded(t, kubestep(t, "backup", "etcd", "--verify", file("etcd.db")))
	etcd.stop()

	command := strings.Replace(out[strings.LastIndex(out, "\n  "):], "/var/lib/etcd-restored", file("restored"), 1)
	if output, err := exec.Command("sh", "-c", command).CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", command, err, output)
	}
	restoredURL, _ := startEtcd(t, file("restored"))
	restored := startOn(t, restoredURL, "1.29")
	if got := restored.do(call{method: http.MethodGet, path: "/api/v1/namespaces/default/configmaps/keep-me"}); got.String("data", "answer") != "kept" {
		t.Errorf("the restored cluster holds %v", got)
	}
}
