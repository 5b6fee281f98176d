package check

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"

	"github.com/kubestep/kubestep/catalog"
	"github.com/kubestep/kubestep/planner"
	"github.com/kubestep/kubestep/planner/source"
)

// scanEveryHop scans some steps at each hop of a plan.
func scanEveryHop(t *testing.T, cluster source.Source, from, to catalog.Version, options Options, ids ...string) *planner.Plan {
	t.Helper()
	var keys []string
	for v := from + 1; v <= to; v++ {
		for _, id := range ids {
			keys = append(keys, v.String()+"/"+id)
		}
	}
	return scanPlan(t, cluster, from, to, options, keys...)
}

func failingKeys(plan *planner.Plan) (keys []string) {
	for _, step := range plan.Steps() {
		if step.Result.Verdict == planner.Fail {
			keys = append(keys, step.Key)
		}
	}
	return keys
}

func expectRows(t *testing.T, plan *planner.Plan, key string, want ...[]string) {
	t.Helper()
	_, step := plan.Find(key)
	if step.Result.Table == nil {
		t.Fatalf("%s has no table: %s, %s", key, step.Result.Verdict, step.Result.Reason)
	}
	if diff := gocmp.Diff(want, step.Result.Table.Rows); diff != "" {
		t.Error(diff)
	}
}

func withKubelet(t *testing.T, cluster *source.Memory, version string) *source.Memory {
	objectNamed(t, cluster, "Node", "worker-1").Map("status", "nodeInfo")["kubeletVersion"] = version
	return cluster
}

func TestSkewOverSeveralHops(t *testing.T) {
	for name, c := range map[string]struct {
		cluster, from, to catalog.Version
		kubelet           string
		distribution      catalog.Distribution
		want              []string
	}{
		"current nodes follow":               {21, 21, 37, "v1.21.2", catalog.Kubeadm, nil},
		"three behind is allowed":            {29, 29, 31, "v1.28.15", catalog.Kubeadm, nil},
		"once, at the first hop":             {29, 29, 35, "v1.27.16", catalog.Kubeadm, []string{"1.31/skew-kubelets"}},
		"once, although kubeadm relents":     {27, 27, 31, "v1.26.1", catalog.Kubeadm, []string{"1.28/skew-kubelets"}},
		"broken already":                     {29, 29, 31, "v1.22.1", catalog.Kubeadm, []string{"1.30/skew-kubelets"}},
		"GKE allows two":                     {29, 29, 32, "v1.28.15-gke.1", catalog.GKE, []string{"1.31/skew-kubelets"}},
		"the kubelet's version picks a rule": {25, 25, 28, "v1.24.17-eks-1", catalog.EKS, []string{"1.27/skew-kubelets"}},
		"in the middle of a hop":             {30, 29, 35, "v1.29.4", catalog.Kubeadm, nil},
		"in the middle of a strict hop":      {26, 25, 28, "v1.25.4", catalog.Kubeadm, []string{"1.27/skew-kubelets"}},
	} {
		t.Run(name, func(t *testing.T) {
			cluster := withKubelet(t, healthyKubeadm(t, c.cluster), c.kubelet)
			plan := scanEveryHop(t, cluster, c.from, c.to, Options{Distribution: c.distribution}, "skew-kubelets", "skew-kube-proxy")
			if got := failingKeys(plan); !slices.Equal(got, c.want) {
				t.Errorf("fails at %v, want %v", got, c.want)
			}
		})
	}
	plan := scanEveryHop(t, withKubelet(t, healthyKubeadm(t, 29), "v1.28.15"), 29, 33, Options{}, "skew-schedule")
	expectRows(t, plan, "1.30/skew-schedule", []string{"1.28", "1.32", "worker-1"}, []string{"1.29", "1.33", "cp-1, worker-2"})
}

func TestKubeletWithoutAVersionIsUnknown(t *testing.T) {
	if result := scanStep(t, withKubelet(t, healthyKubeadm(t, 29), ""), "1.30/skew-kubelets"); result.Verdict != planner.Unknown {
		t.Errorf("got %s", result.Verdict)
	}
}

func TestEtcdOverSeveralHops(t *testing.T) {
	cluster := healthyKubeadm(t, 32)
	objectNamed(t, cluster, "Pod", "etcd-cp-1").List("spec", "containers")[0]["image"] = "registry.k8s.io/etcd:3.5.16-0"
	expect := func(want map[string]planner.Verdict) {
		t.Helper()
		plan := scanEveryHop(t, cluster, 32, 37, Options{}, "etcd-version")
		for hop, verdict := range want {
			if _, step := plan.Find(hop + "/etcd-version"); step.Result.Verdict != verdict {
				t.Errorf("%s is %s, want %s", step.Key, step.Result.Verdict, verdict)
			}
		}
	}
	expect(map[string]planner.Verdict{"1.33": planner.Pass, "1.34": planner.Fail, "1.35": planner.NotApplicable, "1.37": planner.Wait})
	cluster.Objects = slices.DeleteFunc(cluster.Objects, func(o *source.Object) bool { return o.Name == "etcd-cp-1" })
	expect(map[string]planner.Verdict{"1.33": planner.NotApplicable, "1.34": planner.Manual, "1.37": planner.Manual})
}

func withImages(t *testing.T, v catalog.Version, images ...string) *source.Memory {
	cluster := healthyKubeadm(t, v)
	for i, image := range images {
		put(cluster, parseObjects(t, fmt.Sprintf(`{apiVersion: apps/v1, kind: Deployment, metadata: {name: addon-%d, namespace: shop},
  spec: {template: {spec: {containers: [{name: main, image: %q}]}}}}`, i, image))...)
	}
	return cluster
}

var addonSteps = []string{"addon-unsupported", "addon-untested", "addon-after", "addon-no-data", "addon-overview"}

func TestAddonsOverSeveralHops(t *testing.T) {
	cluster := withImages(t, 29, "quay.io/jetstack/cert-manager-controller:v1.13.6", "quay.io/argoproj/argocd:v3.0.1", "quay.io/argoproj/argocd:v3.0.1",
		"velero/velero:latest", "registry.k8s.io/metrics-server/metrics-server:v0.7.1")
	plan := scanEveryHop(t, cluster, 29, 32, Options{}, addonSteps...)
	if got, want := failingKeys(plan), []string{"1.30/addon-unsupported", "1.32/addon-unsupported"}; !slices.Equal(got, want) {
		t.Errorf("fails at %v, want %v", got, want)
	}
	expectRows(t, plan, "1.30/addon-overview",
		[]string{"argo-cd", "3.0.1", "tested", "tested", "tested"},
		[]string{"cert-manager", "1.13.6", "unsupported: 1.14 before", "unsupported: 1.14 fits", "unsupported: 1.15 before"},
		[]string{"containerd", "1.7.28", "tested", "tested", "tested"},
		[]string{"metrics-server", "0.7.1", "no limit stated", "no limit stated", "no limit stated"},
		[]string{"velero", "unknown", "no data", "no data", "no data"})
}

func TestAddonWithoutDataIsSaid(t *testing.T) {
	for image, hop := range map[string]catalog.Version{
		"quay.io/jetstack/cert-manager-controller:v1.21.0": 37, // the table ends at 1.36
		"calico/node:v3.20.0":                              30,
		"kedacore/keda:4f2a9c1":                            30,
	} {
		plan := scanEveryHop(t, withImages(t, hop-1, image), hop-1, hop, Options{}, addonSteps...)
		_, step := plan.Find(hop.String() + "/addon-no-data")
		if step.Result.Verdict != planner.Manual || !strings.Contains(findingsText(step.Result), "addon-0") || len(failingKeys(plan)) > 0 {
			t.Errorf("%s: %s, and %v fail\n%s", image, step.Result.Verdict, failingKeys(plan), findingsText(step.Result))
		}
	}
	if result := scanStep(t, withImages(t, 29, "calico/node:v3.28.0"), "1.30/addon-no-data"); result.Verdict != planner.Pass {
		t.Errorf("with data: %s", result.Verdict)
	}
}

func TestEveryAddonIsRecognisedBehindAMirror(t *testing.T) {
	addons := (&catalog.Catalog{}).Addons()
	byImage := 0
	for i, addon := range addons {
		byImage += min(1, len(addon.Images))
		for _, name := range addon.Images {
			if got := addonOfImage(addons, parseImage("mirror.invalid:5000/hub/"+name+":v1.2.3-x@sha256:abc")); got != &addons[i] {
				t.Errorf("%s is not taken for %s", name, addon.Name)
			}
			if got := addonOfImage(addons, parseImage(name+"-crds:v1.2.3")); got != nil {
				t.Errorf("%s-crds is taken for %s", name, got.Name)
			}
		}
	}
	if byImage < 20 {
		t.Errorf("only %d add-ons have images", byImage)
	}
}

func TestATeamsAddonRows(t *testing.T) {
	dir, team := t.TempDir(), &catalog.Catalog{}
	rows := `addons:
  - {name: billing, images: [acme/billing], releases: [{version: 2.10, min: 1.27, max: 1.29}, {version: 2.11, min: 1.29, max: 1.30}]}
  - {name: cert-manager, releases: [{version: 1.13.6, min: 1.25, max: 1.30, basis: tested}]}`
	if err := os.WriteFile(filepath.Join(dir, "addons.yaml"), []byte(rows), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, problems := team.AddDir(dir); len(problems) > 0 {
		t.Fatal(problems)
	}
	cluster := withImages(t, 29, "registry.invalid/acme/billing:2.10.3", "jetstack/cert-manager-controller:v1.13.6", "jetstack/cert-manager-controller:v1.13.5")
	expectRows(t, scanEveryHop(t, cluster, 29, 30, Options{Catalog: team}, addonSteps...), "1.30/addon-overview",
		[]string{"billing", "2.10.3", "unsupported: 2.11 before"},
		[]string{"cert-manager", "1.13.5", "unsupported: 1.13.6 before"},
		[]string{"cert-manager", "1.13.6", "tested"},
		[]string{"containerd", "1.7.28", "tested"})
	if text := findingsText(scanStep(t, cluster, "1.30/addon-unsupported")); !strings.Contains(text, "1.13.6 supports") {
		t.Errorf("the team's rows reached the built-in catalog:\n%s", text)
	}
}
