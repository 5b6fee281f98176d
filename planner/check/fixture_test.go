package check

import (
	"errors"
	"io"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"go.yaml.in/yaml/v3"

	"github.com/kubestep/kubestep/catalog"
	"github.com/kubestep/kubestep/planner"
	"github.com/kubestep/kubestep/planner/source"
)

var testNow = time.Date(2026, 12, 1, 12, 0, 0, 0, time.UTC)

// asOf picks the value of the newest release that is not after v.
func asOf(v catalog.Version, values map[catalog.Version]string) string {
	for ; v > 0 && values[v] == ""; v-- {
	}
	return values[v]
}

// healthyKubeadm is a cluster at v with nothing wrong.
func healthyKubeadm(t testing.TB, v catalog.Version) *source.Memory {
	t.Helper()
	template, err := os.ReadFile("../../testdata/clusters/healthy-kubeadm.yaml")
	if err != nil {
		t.Fatal(err)
	}
	gitVersion := "v" + v.NewestPatch()
	byRelease := map[string]map[catalog.Version]string{
		"VERSION":     {8: gitVersion},
		"ROLE":        {8: "master", 20: "control-plane"},
		"REGISTRY":    {8: "k8s.gcr.io", 22: "registry.k8s.io"},
		"RUNTIME":     {8: "containerd://1.4.6", 22: "containerd://1.6.28", 26: "containerd://1.7.28", 33: "containerd://2.1.5", 35: "containerd://2.3.0"},
		"ETCD":        {8: "3.1.12", 11: "3.2.24", 14: "3.3.15", 17: "3.4.13", 22: "3.5.32", 34: "3.6.11", 37: "3.7.1"},
		"KUBEADM_API": {8: "v1alpha1", 11: "v1alpha2", 12: "v1alpha3", 13: "v1beta1", 15: "v1beta2", 22: "v1beta3", 31: "v1beta4"},
	}
	text := os.Expand(string(template), func(name string) string { return asOf(v, byRelease[name]) })
	return &source.Memory{
		Cluster: planner.Cluster{Origin: planner.Live, Name: "test", UID: "test-uid", GitVersion: gitVersion, Version: v},
		Objects: parseObjects(t, text),
		Texts:   map[string]string{"/metrics": "# TYPE up gauge\nup 1\n", "/readyz": "ok", "/healthz": "ok"},
		Errors:  map[string]*source.ReadError{},
	}
}

// parseObjects reads a stream of YAML documents.
func parseObjects(t testing.TB, text string) []*source.Object {
	t.Helper()
	var objects []*source.Object
	for decoder := yaml.NewDecoder(strings.NewReader(text)); ; {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return objects
		} else if err != nil {
			t.Fatal(err)
		}
		objects = append(objects, source.NewObject(fieldsOf(t, &document)))
	}
}

func fieldsOf(t testing.TB, node *yaml.Node) source.Fields {
	t.Helper()
	fields, err := source.FieldsOf(node)
	if err != nil {
		t.Fatalf("line %d: %v", node.Line, err)
	}
	return fields
}

// put adds objects to a cluster, in place of those of the same kind and name.
func put(cluster *source.Memory, objects ...*source.Object) {
	for _, o := range objects {
		cluster.Objects = append(slices.DeleteFunc(cluster.Objects, func(old *source.Object) bool {
			return old.Group() == o.Group() && old.Kind == o.Kind && old.Namespace == o.Namespace && old.Name == o.Name
		}), o)
	}
}

func objectNamed(t testing.TB, cluster *source.Memory, kind, name string) source.Fields {
	t.Helper()
	for _, o := range cluster.Objects {
		if o.Kind == kind && o.Name == name {
			return o.Fields()
		}
	}
	t.Fatalf("the cluster has no %s %s", kind, name)
	return nil
}

// scanPlan scans the steps with the given keys, or all of them, and returns the plan with their results.
func scanPlan(t testing.TB, src source.Source, from, to catalog.Version, options Options, keys ...string) *planner.Plan {
	t.Helper()
	if options.Catalog == nil {
		options.Catalog = &catalog.Catalog{}
	}
	plan, err := planner.New(options.Catalog, from, to)
	if err != nil {
		t.Fatal(err)
	}
	for _, step := range plan.Steps() {
		if len(keys) > 0 && !slices.Contains(keys, step.Key) {
			step.Item = nil
		}
	}
	options.Now = func() time.Time { return testNow }
	var updates []planner.Update
	if err := Scan(t.Context(), src, &plan, options, func(u planner.Update) { updates = append(updates, u) }); err != nil {
		t.Fatal(err)
	}
	for _, update := range updates {
		for key, result := range update.Results {
			_, step := plan.Find(key)
			step.Result = result
		}
	}
	return &plan
}

// scanStep gives the result of one step, such as 1.30/drain-budgets, in a plan of its hop alone.
func scanStep(t testing.TB, src source.Source, key string) planner.Result {
	t.Helper()
	hop, _, _ := strings.Cut(key, "/")
	to, err := catalog.ParseVersion(hop)
	if err != nil {
		t.Fatal(err)
	}
	if _, step := scanPlan(t, src, to-1, to, Options{}, key).Find(key); step != nil {
		return step.Result
	}
	t.Fatalf("the catalog has no step %s", key)
	return planner.Result{}
}

// findingsText is every word of a result's findings.
func findingsText(result planner.Result) string {
	var text strings.Builder
	for _, f := range result.Findings {
		text.WriteString(strings.Join(append([]string{f.Object(), f.Detail, f.Evidence, f.Fix, f.Manifest}, f.Commands...), " | ") + "\n")
	}
	return text.String()
}
