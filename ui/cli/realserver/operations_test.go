//go:build realserver

package realserver

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/base64"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/kubestep/kubestep/planner"
	"github.com/kubestep/kubestep/planner/source"
)

// TestServerAgrees plants each case in a namespace of its own, and asks both kubestep and the API server about it.
func TestServerAgrees(t *testing.T) {
	for _, c := range []struct{ from, to, policy string }{{"1.9", "1.10", "v1beta1"}, {"1.21", "1.22", "v1"}, {"1.29", "1.30", "v1"}} {
		t.Run(c.from, func(t *testing.T) {
			cp := start(t, c.from)
			t.Run("evictions", func(t *testing.T) { cp.expectEvictionsAgree(t, c.to, c.policy) })
			if c.policy == "v1" {
				t.Run("admission", func(t *testing.T) { cp.expectAdmissionAgrees(t, c.to) })
			}
		})
	}
}

const (
	readyPod   = `{phase: Running, conditions: [{type: Ready, status: "True"}]}`
	unreadyPod = `{phase: Running, conditions: [{type: Ready, status: "False"}]}`
	selectsDB  = "selector: {matchLabels: {app: db}}"
)

type plantedBudget struct {
	spec                               string
	allowed, healthy, needed, observed int
	beta                               bool
}

var evictionCases = map[string]struct {
	pod     string
	budgets []plantedBudget
}{
	"none-allowed":      {readyPod, []plantedBudget{{selectsDB, 0, 1, 1, 1, false}}},
	"one-allowed":       {readyPod, []plantedBudget{{selectsDB, 1, 2, 1, 1, false}}},
	"overlap":           {readyPod, []plantedBudget{{selectsDB, 1, 2, 1, 1, false}, {selectsDB, 1, 2, 1, 1, false}}},
	"overlap-unready":   {unreadyPod, []plantedBudget{{selectsDB, 1, 2, 1, 1, false}, {selectsDB, 1, 2, 1, 1, false}}},
	"selects-nothing":   {readyPod, []plantedBudget{{"selector: {matchLabels: {app: gone}}", 0, 0, 1, 1, false}}},
	"by-expression":     {readyPod, []plantedBudget{{"selector: {matchExpressions: [{key: app, operator: Exists}]}", 0, 1, 1, 1, false}}},
	"empty-selector":    {readyPod, []plantedBudget{{"selector: {}", 0, 1, 1, 1, false}}},
	"empty-in-beta":     {readyPod, []plantedBudget{{"selector: {}", 0, 1, 1, 1, true}}},
	"no-selector":       {readyPod, []plantedBudget{{"selector: null", 0, 1, 1, 1, false}}},
	"stale":             {readyPod, []plantedBudget{{selectsDB, 1, 2, 1, 0, false}}},
	"no-status":         {readyPod, []plantedBudget{{selectsDB, 0, 0, 0, 0, false}}},
	"pending":           {"{phase: Pending}", []plantedBudget{{selectsDB, 0, 0, 1, 1, false}}},
	"unready-spare":     {unreadyPod, []plantedBudget{{selectsDB, 0, 1, 1, 1, false}}},
	"unready-needed":    {unreadyPod, []plantedBudget{{selectsDB, 0, 0, 1, 1, false}}},
	"always-allow":      {unreadyPod, []plantedBudget{{selectsDB + ", unhealthyPodEvictionPolicy: AlwaysAllow", 0, 0, 1, 1, false}}},
	"always-allow-sane": {readyPod, []plantedBudget{{selectsDB + ", unhealthyPodEvictionPolicy: AlwaysAllow", 0, 1, 1, 1, false}}},
}

func (cp *controlPlane) plantNamespace(name string) {
	cp.plant(fmt.Sprintf("{apiVersion: v1, kind: Namespace, metadata: {name: %s, labels: {case: %[1]s}}}", name))
}

func (cp *controlPlane) expectEvictionsAgree(t *testing.T, to, policy string) {
	betaServed, _ := cp.send(call{method: http.MethodGet, path: "/apis/policy/v1beta1"})
	for name, c := range evictionCases {
		cp.plantNamespace(name)
		cp.plant(fmt.Sprintf(`{apiVersion: v1, kind: Pod, metadata: {name: db, namespace: %s, labels: {app: db}},
  spec: {nodeName: worker, containers: [{name: main, image: app}]}, status: %s}`, name, c.pod))
		for i, b := range c.budgets {
			version := policy
			if b.beta && betaServed == http.StatusOK {
				version = "v1beta1"
			}
			cp.plant(fmt.Sprintf(`{apiVersion: policy/%s, kind: PodDisruptionBudget, metadata: {name: guard-%d, namespace: %s}, spec: {minAvailable: 1, %s},
  status: {disruptionsAllowed: %d, currentHealthy: %d, desiredHealthy: %d, observedGeneration: %d}}`, version, i, name, b.spec, b.allowed, b.healthy, b.needed, b.observed))
		}
	}
	step, refusals := cp.check("--to", to).step(t, to+"/drain-budgets"), 0
	for name := range evictionCases {
		eviction := source.Fields{"apiVersion": "policy/v1beta1", "kind": "Eviction", "metadata": source.Fields{"name": "db", "namespace": name}}
		code, body := cp.send(call{method: http.MethodPost, path: "/api/v1/namespaces/" + name + "/pods/db/eviction", body: eviction})
		refused := code == http.StatusTooManyRequests || code == http.StatusInternalServerError
		blocks := slices.ContainsFunc(step.Findings, func(f planner.Finding) bool { return f.Namespace == name })
		if blocks != refused || !refused && code >= 300 {
			t.Errorf("%s: kubestep says blocked: %v; the server says %d %s", name, blocks, code, body.String("message"))
		}
		if refused {
			refusals++
		}
	}
	if refusals == 0 || refusals == len(evictionCases) {
		t.Errorf("the server refused %d of %d", refusals, len(evictionCases))
	}
}

const createsPods = `apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]`

// admissionCases name a Service, a rule and any other fields of a webhook.
var admissionCases = map[string][3]string{
	"serving":         {"up", createsPods},
	"expired-ca":      {"expired", createsPods},
	"no-endpoints":    {"down", createsPods},
	"no-service":      {"gone", createsPods},
	"fails-open":      {"down", createsPods, "failurePolicy: Ignore,"},
	"other-objects":   {"down", createsPods, "objectSelector: {matchLabels: {inject: always}},"},
	"not-opted-out":   {"down", createsPods, "objectSelector: {matchExpressions: [{key: skip, operator: DoesNotExist}]},"},
	"cluster-scope":   {"down", createsPods + ", scope: Cluster"},
	"subresources":    {"down", strings.Replace(createsPods, "[pods]", `["pods/*"]`, 1)},
	"other-version":   {"down", strings.Replace(createsPods, "[v1]", "[v1beta1]", 1)},
	"other-resource":  {"down", strings.Replace(createsPods, "[pods]", "[secrets]", 1)},
	"condition-false": {"down", createsPods, `matchConditions: [{name: c, expression: 'request.namespace == "elsewhere"'}],`},
	"condition-true":  {"down", createsPods, `matchConditions: [{name: c, expression: '!("system:nodes" in request.userInfo.groups)'}],`},
}

// serveWebhook admits everything. It listens on the Service's own address, which is on loopback.
func (cp *controlPlane) serveWebhook(t *testing.T, name, ip string, notAfter time.Time) (client string) {
	public, private, err := ed25519.GenerateKey(nil)
	must(t, err)
	template := &x509.Certificate{DNSNames: []string{name + ".default.svc"}, NotBefore: notAfter.AddDate(-2, 0, 0), NotAfter: notAfter}
	der, err := x509.CreateCertificate(rand.Reader, template, template, public, private)
	must(t, err)
	listener, err := net.Listen("tcp", ip+":0")
	must(t, err)
	admit := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var review struct{ Request struct{ UID string } }
		_ = json.NewDecoder(r.Body).Decode(&review) // without the UID the server refuses the answer
		_, _ = fmt.Fprintf(w, `{"apiVersion": "admission.k8s.io/v1", "kind": "AdmissionReview", "response": {"uid": %q, "allowed": true}}`, review.Request.UID)
	})
	server := &httptest.Server{
		Listener: listener, Config: &http.Server{Handler: admit, ErrorLog: log.New(io.Discard, "", 0)},
		TLS: &tls.Config{Certificates: []tls.Certificate{{Certificate: [][]byte{der}, PrivateKey: private}}},
	}
	server.StartTLS()
	t.Cleanup(server.Close)
	port := listener.Addr().(*net.TCPAddr).Port
	// The API server dials the Service, never its endpoint, which may not be a loopback address.
	cp.plant(fmt.Sprintf(`{apiVersion: v1, kind: Service, metadata: {name: %s, namespace: default}, spec: {clusterIP: %s, ports: [{port: %d}]}}
---
{apiVersion: discovery.k8s.io/v1, kind: EndpointSlice, metadata: {name: %[1]s, namespace: default, labels: {kubernetes.io/service-name: %[1]s}},
  addressType: FQDN, endpoints: [{addresses: [webhook.example.invalid]}]}`, name, ip, port))
	bundle := base64.StdEncoding.EncodeToString(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der}))
	return fmt.Sprintf("{service: {namespace: default, name: %s, port: %d}, caBundle: %s}", name, port, bundle)
}

func (cp *controlPlane) expectAdmissionAgrees(t *testing.T, to string) {
	clients := map[string]string{
		"up":      cp.serveWebhook(t, "up", "127.96.0.51", time.Now().AddDate(1, 0, 0)),
		"expired": cp.serveWebhook(t, "expired", "127.96.0.52", time.Now().AddDate(0, 0, -1)),
		"down":    "{service: {namespace: default, name: down, port: 1}}",
		"gone":    "{service: {namespace: default, name: gone}}",
	}
	cp.plant("{apiVersion: v1, kind: Service, metadata: {name: down, namespace: default}, spec: {clusterIP: 127.96.0.53, ports: [{port: 1}]}}")
	plant := func(name string, c [3]string) {
		cp.plantNamespace(name)
		cp.plant(fmt.Sprintf(`{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, metadata: {name: %s},
  webhooks: [{name: check.example.invalid, sideEffects: None, admissionReviewVersions: [v1], namespaceSelector: {matchLabels: {case: %[1]s}},
    clientConfig: %s, %s rules: [{%s}]}]}`, name, clients[c[0]], c[2], c[1]))
	}
	create := func(namespace string) (code int, message string) {
		pod := source.Fields{"metadata": source.Fields{"name": "probe"}, "spec": source.Fields{"containers": []source.Fields{{"name": "main", "image": "app"}}}}
		code, body := cp.send(call{method: http.MethodPost, path: "/api/v1/namespaces/" + namespace + "/pods?dryRun=All", body: pod})
		return code, body.String("message")
	}
	for name, c := range admissionCases {
		plant(name, c)
	}
	plant("last", admissionCases["no-endpoints"])
	eventually(t, "the last webhook to take effect", func() bool {
		_, message := create("last")
		return strings.Contains(message, "webhook")
	})

	live := cp.check("--to", to)
	step := live.step(t, to+"/webhook-down")
	for name := range admissionCases {
		code, message := create(name)
		blocks := slices.ContainsFunc(step.Findings, func(f planner.Finding) bool { return f.Name == name })
		if blocks != strings.Contains(message, "webhook") || !blocks && code != http.StatusCreated {
			t.Errorf("%s: kubestep says blocked: %v; the server says %d %s", name, blocks, code, message)
		}
	}
	expectSameVerdicts(t, live, cp.checkDump(t, to))
}
