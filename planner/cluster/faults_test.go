package cluster

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"k8s.io/client-go/tools/clientcmd/api"

	"github.com/kubestep/kubestep/planner/cluster/clustertest"
	"github.com/kubestep/kubestep/planner/source"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func services(count int) []source.Fields {
	objects := make([]source.Fields, count)
	for i := range objects {
		objects[i] = source.Fields{"apiVersion": "v1", "kind": "Service", "metadata": map[string]any{"namespace": "shop", "name": fmt.Sprint("s", i)}}
	}
	return objects
}

func serve(t testing.TB, version string, objects []source.Fields) *clustertest.Server {
	server := clustertest.Start(version, objects)
	t.Cleanup(server.Close)
	return server
}

func connectAs(t testing.TB, server *clustertest.Server, user api.AuthInfo, timeout time.Duration) *Client {
	t.Helper()
	kubeconfig := filepath.Join(t.TempDir(), "kubeconfig")
	must(t, server.AddTo(kubeconfig, "test", user))
	client, err := Connect(Options{Kubeconfig: kubeconfig, Timeout: timeout, Version: "1.2.3"})
	must(t, err)
	return client
}

func connect(t testing.TB, server *clustertest.Server) *Client {
	return connectAs(t, server, api.AuthInfo{Token: "test"}, 0)
}

func names(t testing.TB, src source.Source, query source.Query) (names []string, err error) {
	err = src.List(t.Context(), query, func(o *source.Object) { names = append(names, o.Name) })
	return names, err
}

func isServiceList(r *http.Request) bool { return r.URL.Path == "/api/v1/services" }

// cutShort sends half of the true answer, and drops the connection.
func cutShort(server *clustertest.Server, w http.ResponseWriter, r *http.Request) {
	whole := httptest.NewRecorder()
	server.Answer(whole, r)
	_, _ = w.Write(whole.Body.Bytes()[:whole.Body.Len()/2])
	w.(http.Flusher).Flush()
	panic(http.ErrAbortHandler)
}

func TestListSurvivesPassingFaults(t *testing.T) {
	const count = 1200
	faults := map[string]func(server *clustertest.Server, w http.ResponseWriter, r *http.Request){
		"429 with Retry-After": func(_ *clustertest.Server, w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Retry-After", "0")
			w.WriteHeader(http.StatusTooManyRequests)
		},
		"410":                     func(_ *clustertest.Server, w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusGone) },
		"a connection that drops": cutShort,
		"a server that ignores limit": func(server *clustertest.Server, w http.ResponseWriter, r *http.Request) {
			r.URL.RawQuery = ""
			server.Answer(w, r)
		},
	}
	for name, fault := range faults {
		for _, page := range []int32{1, 2} {
			t.Run(fmt.Sprint(name, " on page ", page), func(t *testing.T) {
				server := serve(t, "v1.29.4", services(count))
				var pages atomic.Int32
				server.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
					faulty := isServiceList(r) && pages.Add(1) == page
					if faulty {
						fault(server, w, r)
					}
					return faulty
				})
				got, err := names(t, connect(t, server).Source(Quick), source.All("services"))
				must(t, err)
				slices.Sort(got)
				if len(got) != count || len(slices.Compact(got)) != count || pages.Load() < page {
					t.Errorf("got %d objects in %d pages, not %d once each", len(got), pages.Load(), count)
				}
			})
		}
	}
}

func TestListFailsOnLastingFaults(t *testing.T) {
	status := func(code int, body string) func(*clustertest.Server, http.ResponseWriter, *http.Request) {
		return func(_ *clustertest.Server, w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Retry-After", "0")
			w.WriteHeader(code)
			_, _ = w.Write([]byte(body))
		}
	}
	for want, fault := range map[string]func(*clustertest.Server, http.ResponseWriter, *http.Request){
		"list services is forbidden":         status(http.StatusForbidden, ""),
		"credentials are expired or wrong":   status(http.StatusUnauthorized, ""),
		"list services was not found":        status(http.StatusNotFound, ""),
		"429 Too Many Requests":              status(http.StatusTooManyRequests, ""),
		"410 Gone":                           status(http.StatusGone, ""),
		"500 Internal Server Error: no etcd": status(http.StatusInternalServerError, `{"message":"no etcd"}`),
		"302 Found":                          status(http.StatusFound, ""),
		"it is no list":                      status(http.StatusOK, `{"kind":"Status"}`),
		"unreadable":                         status(http.StatusOK, "<html>log in</html>"),
		"same page again":                    status(http.StatusOK, `{"metadata":{"continue":"a"},"items":[]}`),
		"cut short":                          cutShort,
		"timed out: no answer":               func(_ *clustertest.Server, _ http.ResponseWriter, r *http.Request) { <-r.Context().Done() },
		"timed out: the answer stalled": func(_ *clustertest.Server, w http.ResponseWriter, r *http.Request) {
			_, _ = w.Write([]byte(`{"items":[`))
			w.(http.Flusher).Flush()
			<-r.Context().Done()
		},
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			server := serve(t, "v1.29.4", services(10))
			server.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
				if isServiceList(r) {
					fault(server, w, r)
				}
				return isServiceList(r)
			})
			src := connectAs(t, server, api.AuthInfo{Token: "test"}, 2*time.Second).Source(Quick)
			if _, err := names(t, src, source.All("services")); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v", err)
			}
		})
	}
}

func TestScanStopsAskingADeadServer(t *testing.T) {
	server := serve(t, "v1.29.4", services(1))
	src := connect(t, server).Source(Quick)
	_, err := names(t, src, source.All("services"))
	must(t, err)
	server.Intercept(func(http.ResponseWriter, *http.Request) bool { panic(http.ErrAbortHandler) })
	before := len(server.Requests())
	for range 30 {
		if _, err := names(t, src, source.All("services")); source.CauseOf(err) != source.Unreachable {
			t.Fatalf("got %v", err)
		}
	}
	if sent := len(server.Requests()) - before; sent > 2*breakAfter {
		t.Errorf("%d requests went to a dead server", sent)
	}
}

func TestCancelEndsARequestThatHangs(t *testing.T) {
	server := serve(t, "v1.29.4", nil)
	ctx, cancel := context.WithCancel(t.Context())
	server.Intercept(func(_ http.ResponseWriter, r *http.Request) bool {
		cancel()
		<-r.Context().Done()
		return true
	})
	if _, err := connectAs(t, server, api.AuthInfo{Token: "test"}, time.Hour).Source(Quick).Identify(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestBrokenAggregatedAPIFailsOnlyItsOwnReads(t *testing.T) {
	metrics := source.Fields{"apiVersion": "metrics.k8s.io/v1beta1", "kind": "Sample", "metadata": map[string]any{"name": "a"}}
	server := serve(t, "v1.21.2", append(services(1), metrics))
	server.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
		broken := strings.Contains(r.URL.Path, "metrics.k8s.io")
		if broken {
			w.WriteHeader(http.StatusServiceUnavailable)
		}
		return broken
	})
	src := connect(t, server).Source(Quick)
	if _, err := names(t, src, source.All("samples.metrics.k8s.io")); err == nil {
		t.Error("a group that could not be read counts as empty")
	}
	if got, err := names(t, src, source.All("services")); err != nil || len(got) != 1 {
		t.Errorf("got %v, %v", got, err)
	}
	if got, err := names(t, src, source.All("prometheusrules.monitoring.coreos.com")); err != nil || len(got) != 0 {
		t.Errorf("a resource that is not served gave %v, %v", got, err)
	}
}

func TestDiscoveryThatFailsProvesNothingAbsent(t *testing.T) {
	for _, body := range []string{"", "{}", `{"groups":[]}`} {
		server := serve(t, "v1.29.4", nil)
		server.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
			if r.URL.Path == "/apis" {
				_, _ = w.Write([]byte(body))
			}
			return r.URL.Path == "/apis"
		})
		if _, err := names(t, connect(t, server).Source(Quick), source.All("poddisruptionbudgets.policy")); err == nil {
			t.Errorf("after discovery answered %q, budgets count as not served", body)
		}
	}
}

func TestAServerThatIsStartingProvesNothingAbsent(t *testing.T) {
	for failing, starting := range map[string]bool{"poststarthook/crd-informer-synced": true, "autoregister-completion": true, "kms-providers": false} {
		server := serve(t, "v1.29.4", nil)
		server.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
			if r.URL.Path == "/healthz" {
				http.Error(w, "[+]ping ok\n[-]"+failing+" failed: reason withheld", http.StatusInternalServerError)
			}
			return r.URL.Path == "/healthz"
		})
		if _, err := names(t, connect(t, server).Source(Quick), source.All("prometheusrules.monitoring.coreos.com")); (err != nil) != starting {
			t.Errorf("while %s fails: %v", failing, err)
		}
	}
}

func TestOnlyAListKnownToBeHarmlessComesFromTheCache(t *testing.T) {
	huge := services(3000)
	for _, service := range huge[:firstPage] {
		service["spec"] = strings.Repeat("x", 70<<10)
	}
	for name, c := range map[string]struct {
		objects   []source.Fields
		freshness Freshness
		cached    bool
	}{
		"long": {services(3000), Quick, true}, "short": {services(900), Quick, false},
		"a recheck": {services(3000), Consistent, false}, "too large": {huge, Quick, false},
	} {
		server := serve(t, "v1.29.4", c.objects)
		got, err := names(t, connect(t, server).Source(c.freshness), source.All("services"))
		unbounded := slices.ContainsFunc(server.Requests(), func(r string) bool { return strings.Contains(r, "services") && !strings.Contains(r, "limit=") })
		if err != nil || len(got) != len(c.objects) || unbounded != c.cached {
			t.Errorf("%s: %d objects, %v, requests %v", name, len(got), err, server.Requests())
		}
	}
}

func TestACacheThatLagsHidesNoObject(t *testing.T) {
	server, lagging := serve(t, "v1.29.4", services(3000)), serve(t, "v1.29.4", services(2990))
	server.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
		cached := r.URL.Query().Has("resourceVersion")
		if cached {
			lagging.Answer(w, r)
		}
		return cached
	})
	if got, err := names(t, connect(t, server).Source(Quick), source.All("services")); err != nil || len(got) != 3000 {
		t.Errorf("got %d objects, %v", len(got), err)
	}
}

func TestScanStopsAskingAServerWhoseAnswersStall(t *testing.T) {
	server := serve(t, "v1.29.4", services(1))
	client := connect(t, server)
	src := client.Source(Quick)
	_, err := names(t, src, source.All("services"))
	must(t, err)
	server.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
		w.(http.Flusher).Flush()
		<-r.Context().Done()
		return true
	})
	before := len(server.Requests())
	client.timeout = 100 * time.Millisecond
	for range 30 {
		_, err := names(t, src, source.All("services"))
		expectError(t, err, "timed out")
	}
	if sent := len(server.Requests()) - before; sent > 2*breakAfter {
		t.Errorf("%d requests were waited out", sent)
	}
}

func TestAnEndlessObjectIsRefused(t *testing.T) {
	server := serve(t, "v1.29.4", nil)
	server.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
		if isServiceList(r) {
			_, err := w.Write([]byte(`{"items":[{"spec":"`))
			for filler := []byte(strings.Repeat("x", 1<<20)); err == nil; {
				_, err = w.Write(filler)
			}
		}
		return isServiceList(r)
	})
	_, err := names(t, connect(t, server).Source(Quick), source.All("services"))
	expectError(t, err, "over the limit of 64 MiB")
}
