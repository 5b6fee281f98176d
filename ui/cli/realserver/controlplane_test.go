//go:build realserver

// Package realserver tests the whole program against real etcd and kube-apiserver binaries, on loopback.
// `.ci/real-servers` installs them and runs it. No kubelet or controller runs: tests write status themselves.
package realserver

import (
	"cmp"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/client-go/tools/clientcmd/api"
	"k8s.io/client-go/util/cert"

	"github.com/kubestep/kubestep/catalog"
)

// binary finds a program of a release, such as ("1.29", "kube-apiserver"), or of the tools, such as ("tools", "helm").
func binary(t testing.TB, release, name string) string {
	t.Helper()
	home, _ := os.UserHomeDir() // without one, nothing is found
	root := cmp.Or(os.Getenv("K8S_BINARIES"), filepath.Join(home, ".cache", "k8s-binaries"))
	for _, folder := range []string{release + ".*", release} {
		if paths, _ := filepath.Glob(filepath.Join(root, folder, "bin", name)); len(paths) > 0 {
			return paths[0]
		}
	}
	t.Fatalf("%s of %s is not under %s: run .ci/real-servers", name, release, root)
	return ""
}

// process is a server that a test started.
type process struct {
	cmd    *exec.Cmd
	log    string
	exited chan struct{}
}

// launch starts a program, which is stopped when the test ends.
func launch(t testing.TB, path string, args ...string) *process {
	t.Helper()
	log, err := os.CreateTemp(t.TempDir(), filepath.Base(path)+"-*.log")
	must(t, err)
	defer log.Close()
	p := &process{cmd: exec.Command(path, args...), log: log.Name(), exited: make(chan struct{})}
	p.cmd.Stdout, p.cmd.Stderr = log, log
	must(t, p.cmd.Start())
	go func() {
		_ = p.cmd.Wait() // servers end by being killed
		close(p.exited)
	}()
	t.Cleanup(p.stop)
	return p
}

func (p *process) stop() {
	_ = p.cmd.Process.Kill() // it may be gone already
	<-p.exited
}

func (p *process) running() bool {
	select {
	case <-p.exited:
		return false
	default:
		return true
	}
}

func (p *process) output() string {
	content, _ := os.ReadFile(p.log) // only for a message
	return string(content)
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// eventually waits for what a server does in its own time.
func eventually(t testing.TB, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(3 * time.Minute); !done(); time.Sleep(100 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

func freeAddress(t testing.TB) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer listener.Close()
	return listener.Addr().String()
}

// startEtcd starts a member without TLS on a data folder, and returns its URL. Later flags override earlier ones.
func startEtcd(t testing.TB, dataDir string, flags ...string) (string, *process) {
	t.Helper()
	client, peer := "http://"+freeAddress(t), "http://"+freeAddress(t)
	return client, launch(t, "etcd", slices.Concat([]string{
		"--data-dir=" + dataDir, "--listen-client-urls=" + client, "--advertise-client-urls=" + client, "--listen-peer-urls=" + peer,
		"--initial-advertise-peer-urls=" + peer, "--initial-cluster=default=" + peer, "--quota-backend-bytes=8589934592",
	}, flags)...)
}

// controlPlane is an API server on an etcd. Its kubeconfig has the contexts admin and viewer; the user viewer may do
// only what a test binds to it.
type controlPlane struct {
	t          testing.TB
	dir        string
	kubeconfig string
	etcdURL    string
	address    string
	apiServer  *process
	client     *http.Client
}

// start brings up a new cluster of a minor version. flags go to kube-apiserver.
func start(t testing.TB, version string, flags ...string) *controlPlane {
	t.Helper()
	etcdURL, _ := startEtcd(t, t.TempDir())
	return startOn(t, etcdURL, version, flags...)
}

// startOn brings up an API server on an etcd that runs already.
func startOn(t testing.TB, etcdURL, version string, flags ...string) *controlPlane {
	t.Helper()
	cp := &controlPlane{t: t, dir: t.TempDir(), etcdURL: etcdURL, address: freeAddress(t)}
	cp.writeCredentials()
	cp.swap(version, flags...)
	return cp
}

func (cp *controlPlane) file(name string) string { return filepath.Join(cp.dir, name) }

func (cp *controlPlane) writeCredentials() {
	certificate, key, err := cert.GenerateSelfSignedCertKey("127.0.0.1", nil, nil)
	must(cp.t, err)
	tokens := "admin-token,admin,1,\"system:masters\"\nviewer-token,viewer,2\n"
	for name, content := range map[string][]byte{"server.crt": certificate, "server.key": key, "tokens.csv": []byte(tokens)} {
		must(cp.t, os.WriteFile(cp.file(name), content, 0o600))
	}
	config := api.NewConfig()
	config.Clusters["local"] = &api.Cluster{Server: "https://" + cp.address, CertificateAuthorityData: certificate}
	for _, user := range []string{"admin", "viewer"} {
		config.AuthInfos[user], config.Contexts[user] = &api.AuthInfo{Token: user + "-token"}, &api.Context{Cluster: "local", AuthInfo: user}
	}
	config.CurrentContext, cp.kubeconfig = "admin", cp.file("kubeconfig")
	must(cp.t, clientcmd.WriteToFile(*config, cp.kubeconfig))

	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM(certificate)
	cp.client = &http.Client{Timeout: time.Minute, Transport: &http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots}, MaxIdleConnsPerHost: 8}}
}

// swap restarts the API server at another version, on the same etcd and address.
func (cp *controlPlane) swap(version string, flags ...string) {
	cp.t.Helper()
	if !cp.trySwap(version, flags...) {
		output := cp.apiServer.output()
		cp.t.Fatalf("kube-apiserver %s did not start:\n%s", version, output[max(0, len(output)-2000):])
	}
}

// trySwap is swap for flags that the version may refuse. cp.apiServer.output() then says why.
func (cp *controlPlane) trySwap(version string, flags ...string) (started bool) {
	cp.t.Helper()
	if cp.apiServer != nil {
		cp.apiServer.stop()
	}
	cp.apiServer = launch(cp.t, binary(cp.t, version, "kube-apiserver"), slices.Concat(cp.baseFlags(version), flags)...)
	eventually(cp.t, "kube-apiserver "+version, func() bool { return !cp.apiServer.running() || cp.serving() })
	return cp.apiServer.running()
}

func (cp *controlPlane) serving() bool {
	for _, path := range []string{"/healthz", "/api/v1/namespaces/default", "/api/v1/namespaces/kube-system"} {
		if code, _, err := cp.try(call{method: http.MethodGet, path: path}); err != nil || code != http.StatusOK {
			return false
		}
	}
	return true
}

func (cp *controlPlane) baseFlags(version string) []string {
	minor, err := catalog.ParseVersion(version)
	must(cp.t, err)
	_, port, _ := strings.Cut(cp.address, ":")
	flags := []string{
		"--etcd-servers=" + cp.etcdURL, "--bind-address=127.0.0.1", "--advertise-address=127.0.0.1", "--secure-port=" + port,
		"--endpoint-reconciler-type=none", "--cert-dir=" + cp.dir, "--tls-cert-file=" + cp.file("server.crt"),
		"--tls-private-key-file=" + cp.file("server.key"), "--service-account-key-file=" + cp.file("server.key"),
		"--token-auth-file=" + cp.file("tokens.csv"), "--authorization-mode=RBAC", "--allow-privileged=true",
		// Whatever Service the API server dials, for a webhook or an APIService, is on loopback too.
		"--service-cluster-ip-range=127.96.0.0/16",
	}
	if minor >= 10 {
		flags = append(flags, "--disable-admission-plugins=ServiceAccount")
	}
	if minor < 20 {
		return append(flags, "--insecure-port=0")
	}
	return append(flags, fmt.Sprintf("--service-account-signing-key-file=%s", cp.file("server.key")), "--service-account-issuer=local")
}
