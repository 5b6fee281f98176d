package cluster

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"k8s.io/client-go/tools/clientcmd/api"

	"github.com/kubestep/kubestep/planner/cluster/clustertest"
	"github.com/kubestep/kubestep/planner/source"
)

// guarded is a server that lets one token in.
func guarded(t *testing.T, token string) *clustertest.Server {
	server := serve(t, "v1.29.4", services(1))
	server.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
		refused := r.Header.Get("Authorization") != "Bearer "+token || r.UserAgent() != "kubestep/1.2.3"
		if refused {
			w.WriteHeader(http.StatusUnauthorized)
		}
		return refused
	})
	return server
}

func identify(t *testing.T, client *Client) error {
	_, err := client.Source(Quick).Identify(t.Context())
	return err
}

func TestKubeconfigFollowsKubectlsRules(t *testing.T) {
	folder := t.TempDir()
	first, second := filepath.Join(folder, "first"), filepath.Join(folder, "second")
	must(t, serve(t, "v1.28.5-eks-5e0fdde", nil).AddTo(first, "staging", api.AuthInfo{Token: "a"}))
	must(t, serve(t, "v1.31.4+rke2r1", nil).AddTo(second, "prod", api.AuthInfo{Token: "b"}))
	t.Setenv("KUBECONFIG", first+string(os.PathListSeparator)+second)
	for options, want := range map[Options]string{{}: "staging 1.28", {Context: "prod"}: "prod 1.31", {Kubeconfig: second}: "prod 1.31"} {
		client, err := Connect(options)
		must(t, err)
		cluster, err := client.Source(Quick).Identify(t.Context())
		if got := fmt.Sprint(cluster.Name, " ", cluster.Version); err != nil || got != want {
			t.Errorf("%+v: got %s, %v", options, got, err)
		}
	}
	for options, want := range map[Options]string{
		{Context: "prd"}: `no context "prd": choose one with --context (there are: prod, staging)`,
		{Kubeconfig: filepath.Join(folder, "none")}: "cannot read the kubeconfig",
	} {
		if _, err := Connect(options); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v", options, err)
		}
	}
}

func TestTransportRefusesToWrite(t *testing.T) {
	server := serve(t, "v1.29.4", nil)
	client := connect(t, server)
	for _, method := range []string{http.MethodPost, http.MethodPut, http.MethodPatch, http.MethodDelete} {
		request, err := http.NewRequestWithContext(t.Context(), method, server.URL+"/api/v1/pods", nil)
		must(t, err)
		if response, err := client.http.Do(request); err == nil {
			response.Body.Close()
			t.Errorf("%s was sent", method)
		}
	}
	if got := server.Requests(); len(got) > 0 {
		t.Errorf("the server saw %v", got)
	}
}

func TestErrorsNameContextCauseAndNextStep(t *testing.T) {
	server := guarded(t, "good")
	client := connectAs(t, server, api.AuthInfo{Token: "expired"}, 0)
	err := identify(t, client)
	if !NeedsLogin(err) || !strings.Contains(err.Error(), "context test at "+server.URL+": the credentials are expired or wrong; log in again") {
		t.Errorf("got %v", err)
	}
	server.Close()
	if err := identify(t, client); NeedsLogin(err) || !strings.Contains(err.Error(), "refused; check that the cluster is up") {
		t.Errorf("got %v", err)
	}
}

func plugin(t *testing.T, mode api.ExecInteractiveMode, script string) api.AuthInfo {
	if runtime.GOOS == "windows" {
		t.Skip("the plugin is a shell script")
	}
	const grant = `grant() { echo '{"apiVersion":"client.authentication.k8s.io/v1","kind":"ExecCredential","status":{"token":"'$1'"}}'; }; `
	return api.AuthInfo{Exec: &api.ExecConfig{
		APIVersion: "client.authentication.k8s.io/v1", Command: "sh", Args: []string{"-c", grant + script, t.TempDir()}, InteractiveMode: mode,
	}}
}

func TestPluginIsAskedAgainWhenItsTokenIsRefused(t *testing.T) {
	user := plugin(t, api.NeverExecInteractiveMode, `if [ -e "$0/asked" ]; then grant fresh; else touch "$0/asked"; grant stale; fi`)
	must(t, identify(t, connectAs(t, guarded(t, "fresh"), user, 0)))
}

func TestPluginBeneathTheUIFailsWithItsReason(t *testing.T) {
	ShareTerminal(false)
	defer ShareTerminal(true)
	for want, user := range map[string]api.AuthInfo{
		"it said: the SSO session has ended": plugin(t, api.NeverExecInteractiveMode, "echo the SSO session has ended >&2; exit 1"),
		"it said: Password:":                 plugin(t, api.IfAvailableExecInteractiveMode, "printf Password: >&2; read -r password && grant good"),
		"not found (See our wiki.)": {Exec: &api.ExecConfig{
			APIVersion: "client.authentication.k8s.io/v1", Command: "no-such-plugin", InstallHint: "See our\nwiki.", InteractiveMode: api.NeverExecInteractiveMode,
		}},
		"cannot support interactive mode": plugin(t, api.AlwaysExecInteractiveMode, "grant good"),
	} {
		if err := identify(t, connectAs(t, guarded(t, "good"), user, 0)); !NeedsLogin(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func TestPluginThatHangsIsGivenUpOnAndCanBeTriedAgain(t *testing.T) {
	ShareTerminal(false)
	defer ShareTerminal(true)
	// The first run lasts until the test's folder is gone.
	user := plugin(t, api.NeverExecInteractiveMode, `[ -e "$0/mended" ] || while [ -d "$0" ]; do sleep 0.1; done; grant good`)
	server := guarded(t, "good")
	if err := identify(t, connectAs(t, server, user, time.Second)); !NeedsLogin(err) || !strings.Contains(err.Error(), "did not finish") {
		t.Fatalf("got %v", err)
	}
	must(t, os.WriteFile(filepath.Join(user.Exec.Args[2], "mended"), nil, 0o600))
	must(t, identify(t, connectAs(t, server, user, 0)))
}

func TestPluginThatHangsAfterARefusalIsBlamed(t *testing.T) {
	ShareTerminal(false)
	defer ShareTerminal(true)
	user := plugin(t, api.NeverExecInteractiveMode, `while [ -e "$0/asked" ]; do sleep 0.1; done; touch "$0/asked" 2>&-; grant stale`)
	expectError(t, identify(t, connectAs(t, guarded(t, "good"), user, time.Second)), "plugin sh did not finish")
}

func TestOldServersAreReadWhereTheyServe(t *testing.T) {
	ingress := source.Fields{"apiVersion": "extensions/v1beta1", "kind": "Ingress", "metadata": map[string]any{"namespace": "shop", "name": "web"}}
	got, err := names(t, connect(t, serve(t, "v1.8.15", []source.Fields{ingress})).Source(Quick), source.All("ingresses.networking.k8s.io"))
	if err != nil || !slices.Equal(got, []string{"web"}) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestSecretsLoseTheirContentEvenWhereTheServerSendsIt(t *testing.T) {
	secret := source.Fields{"apiVersion": "v1", "kind": "Secret", "data": map[string]any{"password": "canary"}, "metadata": map[string]any{
		"namespace": "shop", "name": "db", "annotations": map[string]any{source.LastApplied: `{"data":{"password":"canary"}}`},
	}}
	var seen string
	err := connect(t, serve(t, "v1.9.8", []source.Fields{secret})).Source(Quick).List(t.Context(), source.All("secrets"), func(o *source.Object) {
		seen += fmt.Sprint(o.Fields())
	})
	if err != nil || !strings.Contains(seen, "db") || strings.Contains(seen, "canary") {
		t.Errorf("got %s, %v", seen, err)
	}
}

func TestBrokenKubeconfigIsNotQuoted(t *testing.T) {
	for _, users := range []string{
		"[{name: a, user: {token: canary}}, {name: a, user: {token: canary}}]",
		"[{name: a, user: {password: *canary}}]",
		"[{name: a, user: canary}]",
	} {
		path := filepath.Join(t.TempDir(), "kubeconfig")
		must(t, os.WriteFile(path, []byte("apiVersion: v1\nkind: Config\nusers: "+users), 0o600))
		if _, err := Connect(Options{Kubeconfig: path}); err == nil || strings.Contains(err.Error(), "canary") {
			t.Errorf("%s: got %v", users, err)
		}
	}
}
