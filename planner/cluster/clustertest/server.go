// Package clustertest is a stand-in API server for tests: for versions that have no binary, and for faults.
package clustertest

import (
	"cmp"
	"encoding/json"
	"encoding/pem"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"sync"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/client-go/tools/clientcmd/api"

	"github.com/kubestep/kubestep/planner/source"
)

// Server answers reads from a list of objects, each at the version that it is written in.
type Server struct {
	*httptest.Server
	gitVersion string
	objects    []source.Fields

	mu        sync.Mutex
	intercept func(http.ResponseWriter, *http.Request) bool
	requests  []string
}

// Start serves objects on loopback until Close. Helm's records are served as they are, content included.
func Start(gitVersion string, objects []source.Fields) *Server {
	s := &Server{gitVersion: gitVersion, objects: objects}
	s.Server = httptest.NewTLSServer(s)
	return s
}

// Intercept sees each request first, and returns true for one that it has answered.
func (s *Server) Intercept(handler func(http.ResponseWriter, *http.Request) bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.intercept = handler
}

// Requests lists the method and URI of each request so far.
func (s *Server) Requests() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.requests)
}

// AddTo adds a cluster, a user and a context of one name to a kubeconfig file, making the file if need be.
func (s *Server) AddTo(kubeconfig, name string, user api.AuthInfo) error {
	config, err := clientcmd.LoadFromFile(kubeconfig)
	if err != nil {
		config = api.NewConfig()
	}
	authority := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: s.Certificate().Raw})
	config.Clusters[name] = &api.Cluster{Server: s.URL, CertificateAuthorityData: authority}
	config.AuthInfos[name], config.Contexts[name] = &user, &api.Context{Cluster: name, AuthInfo: name}
	config.CurrentContext = cmp.Or(config.CurrentContext, name)
	return clientcmd.WriteToFile(*config, kubeconfig)
}

// ServeHTTP answers one request.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	s.requests = append(s.requests, r.Method+" "+r.URL.RequestURI())
	intercept := s.intercept
	s.mu.Unlock()
	if intercept == nil || !intercept(w, r) {
		s.Answer(w, r)
	}
}

// Answer is what the server does without an interceptor.
func (s *Server) Answer(w http.ResponseWriter, r *http.Request) {
	var body any
	switch r.URL.Path {
	case "/version":
		body = map[string]string{"gitVersion": s.gitVersion}
	case "/metrics":
		body = "# TYPE up gauge\nup 1\n"
	case "/healthz", "/readyz", "/livez":
		body = "ok"
	case "/apis":
		body = s.groups()
	default:
		body = s.resource(r)
	}
	switch body := body.(type) {
	case nil:
		http.NotFound(w, r)
	case string:
		_, _ = w.Write([]byte(body))
	default:
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(body)
	}
}

// kinds lists the kinds by API version: those of the objects, and those that every cluster has.
func (s *Server) kinds() map[string]map[string]bool {
	kinds := map[string]map[string]bool{
		"v1": {
			"Namespace": false, "Node": false, "PersistentVolume": false, "Pod": true, "ConfigMap": true, "Secret": true,
			"Service": true, "Endpoints": true, "PersistentVolumeClaim": true,
		},
		"apps/v1": {"Deployment": true, "DaemonSet": true, "StatefulSet": true, "ReplicaSet": true},
	}
	if strings.HasPrefix(s.gitVersion, "v1.8.") {
		kinds["apps/v1beta2"] = kinds["apps/v1"]
		delete(kinds, "apps/v1")
	}
	for _, o := range s.objects {
		if kinds[o.String("apiVersion")] == nil {
			kinds[o.String("apiVersion")] = map[string]bool{}
		}
		kinds[o.String("apiVersion")][o.String("kind")] = o.Has("metadata", "namespace")
	}
	return kinds
}

func (s *Server) groups() metav1.APIGroupList {
	versions := map[string][]metav1.GroupVersionForDiscovery{}
	for apiVersion := range s.kinds() {
		if group, version, ok := strings.Cut(apiVersion, "/"); ok {
			versions[group] = append(versions[group], metav1.GroupVersionForDiscovery{GroupVersion: apiVersion, Version: version})
		}
	}
	var list metav1.APIGroupList
	for group := range versions {
		list.Groups = append(list.Groups, metav1.APIGroup{Name: group, Versions: versions[group]})
	}
	return list
}

func (s *Server) resource(r *http.Request) any {
	for apiVersion, kinds := range s.kinds() {
		root := "/apis/" + apiVersion + "/"
		if apiVersion == "v1" {
			root = "/api/v1/"
		}
		rest, ok := strings.CutPrefix(r.URL.Path+"/", root)
		if !ok {
			continue
		}
		switch parts := strings.Split(strings.TrimSuffix(rest, "/"), "/"); {
		case rest == "":
			return resourceList(kinds)
		case len(parts) == 1:
			return s.list(r, apiVersion, parts[0], "")
		case len(parts) == 2 && parts[0] == "namespaces":
			return s.namespace(parts[1])
		case len(parts) == 3:
			return s.list(r, apiVersion, parts[2], parts[1])
		}
	}
	return nil
}

func resourceList(kinds map[string]bool) metav1.APIResourceList {
	var list metav1.APIResourceList
	for kind, namespaced := range kinds {
		list.APIResources = append(list.APIResources,
			metav1.APIResource{Name: source.Plural(kind), Kind: kind, Namespaced: namespaced, Verbs: []string{"get", "list"}})
	}
	return list
}

func (s *Server) namespace(name string) any {
	for _, o := range s.objects {
		if o.String("kind") == "Namespace" && o.String("metadata", "name") == name {
			return o
		}
	}
	return nil
}

func (s *Server) list(r *http.Request, apiVersion, resource, namespace string) any {
	query := r.URL.Query()
	selector, err := labels.Parse(query.Get("labelSelector"))
	if err != nil {
		return nil
	}
	items := []source.Fields{}
	for _, o := range s.objects {
		if o.String("apiVersion") == apiVersion && source.Plural(o.String("kind")) == resource &&
			(namespace == "" || namespace == o.String("metadata", "namespace")) &&
			selector.Matches(labels.Set(o.StringMap("metadata", "labels"))) {
			items = append(items, o)
		}
	}
	start, _ := strconv.Atoi(query.Get("continue"))
	items = items[start:]
	var meta metav1.ListMeta
	if limit, _ := strconv.Atoi(query.Get("limit")); limit > 0 && limit < len(items) {
		meta.Continue, meta.RemainingItemCount = strconv.Itoa(start+limit), new(int64(len(items)-limit))
		items = items[:limit]
	}
	return map[string]any{"metadata": meta, "items": items}
}
