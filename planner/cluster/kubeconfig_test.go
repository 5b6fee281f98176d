package cluster

import (
	"encoding/base64"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/client-go/tools/clientcmd/api"

	"github.com/kubestep/kubestep/planner/cluster/clustertest"
	"github.com/kubestep/kubestep/planner/source"
)

// writeKubeconfig writes one context, named test, after edit has had its say.
func writeKubeconfig(t *testing.T, server *clustertest.Server, edit func(*api.Config)) Options {
	path := filepath.Join(t.TempDir(), "kubeconfig")
	must(t, server.AddTo(path, "test", api.AuthInfo{Token: "good"}))
	config, err := clientcmd.LoadFromFile(path)
	must(t, err)
	edit(config)
	must(t, clientcmd.WriteToFile(*config, path))
	return Options{Kubeconfig: path, Version: "1.2.3"}
}

// reach lists services through a new client.
func reach(t *testing.T, options Options) error {
	client, err := Connect(options)
	if err == nil {
		err = identify(t, client)
	}
	if err == nil {
		_, err = names(t, client.Source(Quick), source.All("services"))
	}
	return err
}

func expectError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("want %q, got %v", want, err)
	}
}

func TestTheServiceAccountServesOnlyWhereNothingNamesACluster(t *testing.T) {
	server, home := guarded(t, "good"), clientcmd.RecommendedHomeFile
	t.Cleanup(func() { serviceAccount, clientcmd.RecommendedHomeFile = rest.InClusterConfig, home })
	t.Setenv("KUBECONFIG", "")
	clientcmd.RecommendedHomeFile = filepath.Join(t.TempDir(), "none")
	token, failure := "good", error(nil)
	serviceAccount = func() (*rest.Config, error) {
		return &rest.Config{Host: server.URL, BearerToken: token, TLSClientConfig: rest.TLSClientConfig{Insecure: true}}, failure
	}
	inPod := Options{Version: "1.2.3"}
	must(t, reach(t, inPod))
	for want, edit := range map[string]func(*api.Config){
		"no kubeconfig was found in":       func(c *api.Config) { *c = api.Config{} },
		"no current context":               func(c *api.Config) { c.CurrentContext = "" },
		`no server for its cluster "test"`: func(c *api.Config) { clear(c.Clusters) },
		"gke-gcloud-auth-plugin":           func(c *api.Config) { c.AuthInfos["test"].AuthProvider = &api.AuthProviderConfig{Name: "gcp"} },
	} {
		expectError(t, reach(t, writeKubeconfig(t, server, edit)), want)
	}
	token = "revoked"
	expectError(t, reach(t, inPod), "check that the pod's service account still exists")
	failure = fs.ErrNotExist
	expectError(t, reach(t, inPod), "automountServiceAccountToken")
}

func TestPathPrefixServerNameImpersonationAndTokenFile(t *testing.T) {
	server := serve(t, "v1.29.4", services(1))
	server.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
		path, prefixed := strings.CutPrefix(r.URL.Path, "/k8s/clusters/c-1/")
		allowed := prefixed && r.TLS.ServerName == "example.com" && r.Header.Get("Authorization") == "Bearer from-file" &&
			r.Header.Get("Impersonate-User") == "auditor"
		if r.URL.Path = "/" + path; !allowed {
			w.WriteHeader(http.StatusForbidden)
		}
		return !allowed
	})
	as := func(user string) Options {
		options := writeKubeconfig(t, server, func(c *api.Config) {
			c.Clusters["test"].Server, c.Clusters["test"].TLSServerName = server.URL+"/k8s/clusters/c-1/", "example.com"
			c.AuthInfos["test"] = &api.AuthInfo{TokenFile: "token", Impersonate: user}
		})
		must(t, os.WriteFile(filepath.Join(filepath.Dir(options.Kubeconfig), "token"), []byte("from-file\n"), 0o600))
		return options
	}
	must(t, reach(t, as("auditor")))
	expectError(t, reach(t, as("root")), "check that you may impersonate root")
}

func TestProxyURLIsUsedAndNamedWhenItFails(t *testing.T) {
	server := guarded(t, "good")
	var tunnels atomic.Int32
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		tunnels.Add(1)
		far, err := net.Dial("tcp", server.Listener.Addr().String())
		if err != nil {
			return
		}
		defer func() { _ = far.Close() }()
		near, _, _ := http.NewResponseController(w).Hijack()
		defer func() { _ = near.Close() }()
		_, _ = io.WriteString(near, "HTTP/1.1 200 OK\r\n\r\n")
		go func() { _, _ = io.Copy(far, near) }()
		_, _ = io.Copy(near, far)
	}))
	options := writeKubeconfig(t, server, func(c *api.Config) { c.Clusters["test"].ProxyURL = strings.Replace(proxy.URL, "//", "//me:canary@", 1) })
	if err := reach(t, options); err != nil || tunnels.Load() == 0 {
		t.Errorf("%d tunnels, %v", tunnels.Load(), err)
	}
	proxy.Close()
	expectError(t, reach(t, options), "through the proxy "+proxy.Listener.Addr().String()+":")
}

func idToken(lasts time.Duration) string {
	return "e30." + base64.RawURLEncoding.EncodeToString(fmt.Appendf(nil, `{"exp":%d}`, time.Now().Add(lasts).Unix())) + ".c2ln"
}

func TestOIDCRefreshesItsTokenAndFollowsTheKubeconfig(t *testing.T) {
	fresh := idToken(time.Hour)
	server := guarded(t, fresh)
	issuer := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		if r.Method == http.MethodPost && r.FormValue("refresh_token") != "good" {
			w.WriteHeader(http.StatusBadRequest)
		}
		_, _ = fmt.Fprintf(w, `{"token_endpoint":"http://%s/token","access_token":"a","id_token":%q}`, r.Host, fresh)
	}))
	defer issuer.Close()
	with := func(refreshToken string) Options {
		return writeKubeconfig(t, server, func(c *api.Config) {
			c.AuthInfos["test"] = &api.AuthInfo{AuthProvider: &api.AuthProviderConfig{Name: "oidc", Config: map[string]string{
				"idp-issuer-url": issuer.URL, "client-id": "test", "id-token": idToken(-time.Hour), "refresh-token": refreshToken,
			}}}
		})
	}
	expectError(t, reach(t, with("revoked")), "the oidc token could not be refreshed")
	options := with("good") // as after a login in another window
	must(t, reach(t, options))
	if saved, _ := os.ReadFile(options.Kubeconfig); !strings.Contains(string(saved), fresh) {
		t.Error("the new token was not saved")
	}
}
