package check

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/kubestep/kubestep/catalog"
	"github.com/kubestep/kubestep/planner"
	"github.com/kubestep/kubestep/planner/source"
)

// startResults scans one step id in every hop of a plan, and returns the results by hop.
func startResults(t *testing.T, src source.Source, from, to catalog.Version, options Options, id string) map[catalog.Version]planner.Result {
	t.Helper()
	var keys []string
	for v := from + 1; v <= to; v++ {
		keys = append(keys, v.String()+"/"+id)
	}
	results := map[catalog.Version]planner.Result{}
	for hop, step := range scanPlan(t, src, from, to, options, keys...).Steps() {
		if step.ID() == id {
			results[hop.To] = step.Result
		}
	}
	return results
}

func expectFailingHops(t *testing.T, results map[catalog.Version]planner.Result, want ...catalog.Version) {
	t.Helper()
	for v, result := range results {
		if failing := result.Verdict == planner.Fail; failing != slices.Contains(want, v) {
			t.Errorf("%s is %s (%s); want only %v to fail\n%s", v, result.Verdict, result.Reason, want, findingsText(result))
		}
	}
}

func withoutObjects(cluster *source.Memory, names ...string) *source.Memory {
	cluster.Objects = slices.DeleteFunc(cluster.Objects, func(o *source.Object) bool { return slices.Contains(names, o.Name) })
	return cluster
}

func TestHealthyClusterStartsAtEveryRelease(t *testing.T) {
	for from := catalog.Version(8); (from + 1).SettingsKnown(); from++ {
		for _, id := range []string{"start-control-plane", "start-nodes", "start-kubeadm-drift"} {
			if result := scanStep(t, healthyKubeadm(t, from), (from+1).String()+"/"+id); result.Verdict != planner.Pass {
				t.Errorf("%s/%s is %s (%s)\n%s", from+1, id, result.Verdict, result.Reason, findingsText(result))
			}
		}
	}
}

func TestReleaseBeyondTheTablesNeverPasses(t *testing.T) {
	last := catalog.Version(8)
	for (last + 1).SettingsKnown() {
		last++
	}
	if _, newest := (&catalog.Catalog{}).Range(); newest == last {
		t.Skip("the tables cover every release")
	}
	if result := scanStep(t, healthyKubeadm(t, last), (last+1).String()+"/start-control-plane"); result.Verdict != planner.Manual {
		t.Errorf("got %s (%s)", result.Verdict, result.Reason)
	}
}

func TestSettingIsReportedAtTheFirstHopThatRefusesIt(t *testing.T) {
	cluster := healthyKubeadm(t, 27)
	// Locked in 1.29, and removed in 1.31.
	addFlags(t, cluster, "kube-apiserver", "--feature-gates=APIPriorityAndFairness=false")
	expectFailingHops(t, startResults(t, cluster, 27, 33, Options{}, "start-control-plane"), 29)
}

func TestLaggingKubeletIsReportedOnce(t *testing.T) {
	cluster := healthyKubeadm(t, 25)
	addFlags(t, cluster, "kubelet", "--network-plugin=cni")
	objectNamed(t, cluster, "Node", "worker-1").Map("status", "nodeInfo")["kubeletVersion"] = "v1.23.6"
	expectFailingHops(t, startResults(t, cluster, 25, 27, Options{}, "start-nodes"), 26)
	expectFailingHops(t, startResults(t, cluster, 23, 27, Options{}, "start-nodes"), 24)
}

func TestKubeadmDropsItsOwnFlagsAndConvertsItsConfiguration(t *testing.T) {
	cluster := healthyKubeadm(t, 21)
	addFlags(t, cluster, "kube-apiserver", "--insecure-port=0")
	addFlags(t, cluster, "kube-scheduler", "--port=0")
	expectFailingHops(t, startResults(t, cluster, 21, 28, Options{}, "start-control-plane"))
	expectFailingHops(t, startResults(t, cluster, 21, 22, Options{}, "start-kubeadm-drift"))
	expectFailingHops(t, startResults(t, cluster, 21, 28, Options{Distribution: catalog.Other}, "start-control-plane"), 24)

	addConfig(t, cluster, "kubeadm", source.Fields{"scheduler": map[string]any{"extraArgs": map[string]any{"port": "0"}}})
	expectFailingHops(t, startResults(t, cluster, 21, 28, Options{}, "start-control-plane"), 24)
}

func TestRequiredFlagsAreAskedOnlyWhereNoInstallerAddsThem(t *testing.T) {
	cluster := healthyKubeadm(t, 19)
	expectFailingHops(t, startResults(t, cluster, 19, 21, Options{}, "start-control-plane"))
	expectFailingHops(t, startResults(t, cluster, 19, 21, Options{Distribution: catalog.Other}, "start-control-plane"), 20)
	addFlags(t, cluster, "kube-apiserver", "--service-account-issuer=a", "--service-account-signing-key-file=b", "--service-account-key-file=c")
	expectFailingHops(t, startResults(t, cluster, 19, 21, Options{Distribution: catalog.Other}, "start-control-plane"))
}

func TestWhatCannotBeSeenNeverPasses(t *testing.T) {
	const controlPlane, nodes = "start-control-plane", "start-nodes"
	for name, c := range map[string]struct {
		id      string
		options Options
		change  func(*source.Memory)
		want    planner.Verdict
		reason  string
	}{
		"no mirror pod": {controlPlane, Options{}, func(m *source.Memory) { withoutObjects(m, "kube-scheduler-cp-1") }, planner.Manual, "kube-scheduler"},
		"a node without one": {controlPlane, Options{}, func(m *source.Memory) {
			objectNamed(t, m, "Node", "worker-2").Map("metadata", "labels")["node-role.kubernetes.io/control-plane"] = ""
		}, planner.Manual, "worker-2"},
		"a variable": {controlPlane, Options{}, func(m *source.Memory) { addFlags(t, m, "kube-apiserver", "$(EXTRA)") }, planner.Manual, "variable"},
		"a broken ConfigMap": {controlPlane, Options{}, func(m *source.Memory) {
			objectNamed(t, m, "ConfigMap", "kubeadm-config").Map("data")["ClusterConfiguration"] = "a: ["
		}, planner.Unknown, "kubeadm-config"},
		"forbidden pods": {controlPlane, Options{}, func(m *source.Memory) {
			m.Errors["pods"] = &source.ReadError{Verb: "list", What: "pods", Cause: source.Forbidden}
		}, planner.Unknown, "forbidden"},
		"a vendor's flag": {controlPlane, Options{}, func(m *source.Memory) {
			addFlags(t, m, "kube-apiserver", "--vendor-mode")
			objectNamed(t, m, "Pod", "kube-apiserver-cp-1").List("spec", "containers")[0]["image"] = "kube-apiserver:v1.29.4-vendor.1"
		}, planner.Manual, "vendor"},
		"no kubelet configuration": {nodes, Options{}, func(m *source.Memory) { withoutObjects(m, "kubelet-config") }, planner.Manual, "kubelet"},
		"no configz":               {nodes, Options{Configz: true}, func(*source.Memory) {}, planner.Unknown, "configz"},
		"OpenShift":                {controlPlane, Options{Distribution: catalog.OpenShift}, func(*source.Memory) {}, planner.NotApplicable, ""},
		"GKE":                      {nodes, Options{Distribution: catalog.GKE}, func(*source.Memory) {}, planner.NotApplicable, ""},
	} {
		t.Run(name, func(t *testing.T) {
			cluster := healthyKubeadm(t, 29)
			c.change(cluster)
			if got := startResults(t, cluster, 29, 30, c.options, c.id)[30]; got.Verdict != c.want || !strings.Contains(got.Reason, c.reason) {
				t.Errorf("got %s (%s), want %s (%s)", got.Verdict, got.Reason, c.want, c.reason)
			}
		})
	}
}

func TestRKE2IsJudgedByWhatItsOperatorAdds(t *testing.T) {
	cluster, rke2 := healthyKubeadm(t, 29), Options{Distribution: catalog.RKE2}
	addFlags(t, cluster, "kube-apiserver", "--feature-gates=ExpandedDNSConfig=true")
	expectFailingHops(t, startResults(t, cluster, 29, 31, rke2, "start-control-plane"), 30)
	objectNamed(t, cluster, "Node", "cp-1").Map("metadata")["annotations"] = map[string]any{
		rke2NodeArgs: `["server","--kube-controller-manager-arg","volume-host-cidr-denylist=127.0.3.0/24"]`,
	}
	expectFailingHops(t, startResults(t, cluster, 29, 31, rke2, "start-control-plane"), 31)
}

func TestConfigzShowsEachKubelet(t *testing.T) {
	cluster := healthyKubeadm(t, 29)
	for node, gate := range map[string]string{"cp-1": "SidecarContainers", "worker-1": "SidecarContainers", "worker-2": "ExpandedDNSConfig"} {
		cluster.Texts["/api/v1/nodes/"+node+"/proxy/configz"] = `{"kubeletconfig":{"featureGates":{"` + gate + `":true}}}`
	}
	expectFailingHops(t, startResults(t, cluster, 29, 30, Options{}, "start-nodes"))
	result := startResults(t, cluster, 29, 30, Options{Configz: true}, "start-nodes")[30]
	if len(result.Findings) != 1 || result.Findings[0].Name != "worker-2" || len(result.Gaps) > 0 {
		t.Errorf("got %v\n%s", result.Gaps, findingsText(result))
	}
}

func TestSettingsInFiles(t *testing.T) {
	for _, c := range []struct {
		id       string
		hop      catalog.Version
		document string
	}{
		{"start-control-plane", 29, `{apiVersion: kubescheduler.config.k8s.io/v1beta3, kind: KubeSchedulerConfiguration}`},
		{"start-control-plane", 24, `{apiVersion: audit.k8s.io/v1beta1, kind: Policy}`},
		{"start-control-plane", 27, `{apiVersion: kubeadm.k8s.io/v1beta2, kind: InitConfiguration}`},
		{"start-control-plane", 26, `{apiVersion: v1, kind: Pod, metadata: {name: a}, spec: {containers: [{command: [kube-scheduler, --logtostderr]}]}}`},
		{"start-nodes", 27, `{apiVersion: kubeadm.k8s.io/v1beta3, kind: JoinConfiguration, nodeRegistration: {kubeletExtraArgs: {cloud-provider: aws}}}`},
		{"start-nodes", 27, `{apiVersion: kubestep/v1, kind: KubeletFlags, metadata: {name: a.env}, args: "--v=2 --container-runtime=remote"}`},
		{"start-nodes", 28, `{apiVersion: kubelet.config.k8s.io/v1beta1, kind: KubeletConfiguration, featureGates: {PodSecurity: true}}`},
		{"start-nodes", 25, `{apiVersion: kubelet.config.k8s.io/v1beta1, kind: KubeletConfiguration, featureGates: {PodSecurity: no}}`},
		{"start-nodes", 26, `{apiVersion: kubeproxy.config.k8s.io/v1alpha1, kind: KubeProxyConfiguration, mode: userspace}`},
		{"start-nodes", 0, `{apiVersion: kubelet.config.k8s.io/v1, kind: CredentialProviderConfig}`},
	} {
		objects := parseObjects(t, c.document)
		objects[0].File, objects[0].Line = "host/config.yaml", 7
		results := startResults(t, &source.Memory{Cluster: planner.Cluster{Origin: planner.Files}, Objects: objects}, 23, 30, Options{}, c.id)
		expectFailingHops(t, results, c.hop)
		if findings := results[c.hop].Findings; c.hop != 0 && (len(findings) != 1 || findings[0].File != "host/config.yaml" || findings[0].Line != 7) {
			t.Errorf("%s: got %+v", c.document, findings)
		}
	}
}

func TestEachSchedulerPluginIsReportedWhereItGoes(t *testing.T) {
	files := manifestsFrom(t, `{apiVersion: kubescheduler.config.k8s.io/v1, kind: KubeSchedulerConfiguration, profiles: [
  {plugins: {score: {enabled: [{name: SelectorSpread}, {name: OurOwn}]}, filter: {enabled: [{name: EBSLimits}, {name: CinderLimits}]}}},
  {plugins: {multiPoint: {enabled: [{name: GCEPDLimits}, {name: NodeVolumeLimits}], disabled: [{name: AzureDiskLimits}]}}}]}`, "-")
	want := map[catalog.Version]string{29: "SelectorSpread", 31: "CinderLimits EBSLimits", 32: "GCEPDLimits"}
	for hop, result := range startResults(t, files, 28, 33, Options{}, "start-control-plane") {
		var named []string
		for _, finding := range result.Findings {
			named = append(named, strings.TrimPrefix(finding.Subject, "kube-scheduler "))
		}
		if slices.Sort(named); strings.Join(named, " ") != want[hop] {
			t.Errorf("%s names %q, want %q", hop, named, want[hop])
		}
	}
}

func TestEmulationReachesBackThreeReleases(t *testing.T) {
	for value, hop := range map[string]catalog.Version{"1.31": 35, "other=1.2,kube=1.32": 36, "other=1.31,kube=1.34": 0} {
		cluster := healthyKubeadm(t, 34)
		addFlags(t, cluster, "kube-apiserver", "--emulated-version="+value)
		expectFailingHops(t, startResults(t, cluster, 34, 37, Options{}, "start-control-plane"), hop)
	}
}

// kube-apiserver 1.31.4 gave these answers.
func TestCORSPatternsMustBePinned(t *testing.T) {
	for value, hop := range map[string]catalog.Version{
		".*": 31, "//example.com": 31, "example.com$": 31, "//a.com$,.*": 31,
		"^.*$": 0, "https://example.com(:|$)": 0, "//a.com:": 0, "": 0, "$(ORIGINS)": 0,
	} {
		cluster := healthyKubeadm(t, 29)
		addFlags(t, cluster, "kube-apiserver", "--cors-allowed-origins="+value)
		expectFailingHops(t, startResults(t, cluster, 29, 32, Options{}, "start-control-plane"), hop)
	}
}

// The rules are from the binaries. Those of 1.20 and 1.29 are dated by the source, since no binary ran the release before.
func TestValuesThatAReleaseIsTheFirstToRefuse(t *testing.T) {
	const server, manager, flowControl = "kube-apiserver", "kube-controller-manager", "flowcontrol.apiserver.k8s.io"
	for _, c := range []struct {
		component string
		hop       catalog.Version
		refused   []string
		accepted  []string
	}{
		{
			server, 20,
			[]string{"--runtime-config=api/beta=false", "--runtime-config=api/all=false,api/ga=true"},
			[]string{
				"--runtime-config=api/alpha=false", "--runtime-config=api/beta=false," + flowControl + "/v1beta1=true",
				"--runtime-config=api/beta=false --enable-priority-and-fairness=False",
				"--runtime-config=api/beta=false --feature-gates=APIPriorityAndFairness=false",
			},
		},
		{
			server, 23,
			[]string{"--advertise-address=127.0.0.01", "--bind-address=127.010.0.1"},
			[]string{"--advertise-address=127.0.0.100", "--bind-address=0.0.0.0", "--bind-address=0000::1"},
		},
		{server, 24, []string{"--runtime-config=apps/v1/Deployments=true"}, []string{"--runtime-config=apps/v1/deployments=True"}},
		{"kube-scheduler", 24, []string{"--log-flush-frequency=0", "--log-flush-frequency=0s"}, []string{"--log-flush-frequency=0.5s"}},
		{
			manager, 25,
			[]string{"--log-json-split-stream", "--log-json-info-buffer-size=1Ki"},
			[]string{
				"--log-json-split-stream=false", "--log-json-info-buffer-size=0",
				"--log-json-split-stream --feature-gates=LoggingAlphaOptions=true", "--log-json-split-stream --feature-gates=AllAlpha=true",
			},
		},
		{
			server, 29,
			[]string{"--runtime-config=api/all=false,api/beta=true", "--runtime-config=api/ga=false --enable-priority-and-fairness"},
			[]string{"--runtime-config=api/beta=false", "--runtime-config=api/ga=false --runtime-config=" + flowControl + "/v1=true"},
		},
		{
			server, 29,
			[]string{
				"--oidc-groups-claim=groups", "--oidc-username-claim=$(CLAIM)", "--oidc-issuer-url= --oidc-client-id=",
				"--oidc-issuer-url=https://localhost/a?p=b --oidc-client-id=a", "--oidc-issuer-url=https://me@localhost --oidc-client-id=a",
			},
			[]string{
				"--oidc-issuer-url=https://localhost/@a --oidc-client-id=a --oidc-groups-claim=",
				"--oidc-issuer-url=$(ISSUER) --oidc-client-id=a",
			},
		},
		{
			server, 31,
			[]string{"--goaway-chance=0.05", "--goaway-chance=.021", "--goaway-chance=1", "--max-requests-inflight=-1", "--request-timeout=-1s"},
			[]string{"--goaway-chance=0.020", "--goaway-chance=0.001", "--goaway-chance=1e-3", "--goaway-chance=0", "--max-requests-inflight=0"},
		},
		{
			server, 31,
			[]string{"--strict-transport-security-directives=max-age=1,includesubdomains"},
			[]string{"--strict-transport-security-directives=max-age=1,includeSubDomains,preload", "--strict-transport-security-directives="},
		},
		{
			server, 31,
			[]string{"--feature-gates=ServiceAccountTokenNodeBindingValidation=false"},
			[]string{"--feature-gates=ServiceAccountTokenNodeBindingValidation=false,ServiceAccountTokenNodeBinding=false"},
		},
		{
			server, 32,
			[]string{"--feature-gates=AuthorizeWithSelectors=false"},
			[]string{"--feature-gates=AuthorizeWithSelectors=false,AuthorizeNodeWithSelectors=false", "--feature-gates=AuthorizeWithSelectors=false,AllBeta=false"},
		},
		{manager, 32, []string{"--cidr-allocator-type=CloudAllocator"}, []string{"--cidr-allocator-type=RangeAllocator"}},
		{server, 34, []string{"--etcd-servers-overrides=/events#a:1;b:1;"}, []string{"--etcd-servers-overrides=/events#a:1;b:1"}},
	} {
		for _, flags := range slices.Concat(c.refused, c.accepted) {
			cluster := healthyKubeadm(t, c.hop-1)
			addFlags(t, cluster, c.component, strings.Fields(flags)...)
			got := startResults(t, cluster, c.hop-1, c.hop, Options{}, "start-control-plane")[c.hop]
			if want := map[bool]planner.Verdict{true: planner.Fail, false: planner.Pass}[slices.Contains(c.refused, flags)]; got.Verdict != want {
				t.Errorf("%s %s at %s: got %s, want %s\n%s", c.component, flags, c.hop, got.Verdict, want, findingsText(got))
			}
		}
	}
}

func TestHiddenMetricsMayNameOnlyTheReleaseBefore(t *testing.T) {
	for value, hop := range map[string]catalog.Version{"1.29": 31, "1.30": 32, "": 0} {
		cluster := healthyKubeadm(t, 30)
		addFlags(t, cluster, "kube-scheduler", "--show-hidden-metrics-for-version="+value)
		addConfig(t, cluster, "kube-proxy", source.Fields{"showHiddenMetricsForVersion": value})
		for _, id := range []string{"start-control-plane", "start-nodes"} {
			expectFailingHops(t, startResults(t, cluster, 30, 33, Options{}, id), hop)
		}
	}
}

func TestBackportedGateNamesItsPatchAndNeitherBlocksNorPasses(t *testing.T) {
	cluster := healthyKubeadm(t, 29)
	addFlags(t, cluster, "kube-apiserver", "--feature-gates=OrderedNamespaceDeletion=true")
	results := startResults(t, cluster, 29, 32, Options{}, "start-control-plane")
	for hop, patch := range map[catalog.Version]string{30: "1.30.11", 31: "1.31.7"} {
		if got := results[hop]; got.Verdict != planner.Manual || !strings.Contains(findingsText(got), patch) {
			t.Errorf("%s is %s\n%s", hop, got.Verdict, findingsText(got))
		}
	}
	if results[32].Verdict != planner.Pass {
		t.Errorf("1.32 is %s", results[32].Verdict)
	}
}

func TestHostSearchIsForHostsOfOnesOwn(t *testing.T) {
	for distribution, want := range map[catalog.Distribution]planner.Verdict{
		catalog.Kubeadm: planner.Manual, catalog.EKS: planner.Manual, catalog.GKE: planner.NotApplicable, catalog.OpenShift: planner.NotApplicable,
	} {
		if got := startResults(t, healthyKubeadm(t, 29), 29, 30, Options{Distribution: distribution}, "start-host-files")[30]; got.Verdict != want {
			t.Errorf("%s: got %s, want %s", distribution, got.Verdict, want)
		}
	}
}

// The commands run as they are shown, but without sudo and on a folder that stands for the host.
func TestHostSearchFindsThatHopsSettings(t *testing.T) {
	if _, err := exec.LookPath("grep"); err != nil {
		t.Skip("needs a shell and grep")
	}
	root := t.TempDir()
	for name, content := range map[string]string{
		"var/lib/kubelet/kubeadm-flags.env":            `KUBELET_KUBEADM_ARGS="--network-plugin=cni --port=10250 --container-runtime=remote"`,
		"var/lib/kubelet/config.yaml":                  "port: 10250\nfeatureGates:\n  PodOverhead: false\n  IndexedJob: true\n",
		"etc/rancher/k3s/config.yaml":                  "kubelet-arg:\n  - \"cni-bin-dir=/secret\"\n",
		"etc/kubernetes/scheduler.env":                 "--log-flush-frequency=0s\n--log-flush-frequency=0.5s\nshowHiddenMetricsForVersion: \"\"\n",
		"etc/kubernetes/audit.yaml":                    "apiVersion: audit.k8s.io/v1beta1\n",
		"etc/kubernetes/manifests/kube-apiserver.yaml": "- --insecure-port=0\n- --secure-port=6443\n- port: 1\n- --feature-gates=HugePageStorageMediumSize=true\n",
	} {
		path := filepath.Join(root, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	const key = "1.24/start-host-files"
	_, step := scanPlan(t, healthyKubeadm(t, 23), 23, 24, Options{}, key).Find(key)
	step.FillCommands(&planner.Cluster{Distribution: catalog.Kubeadm})
	var output string
	for _, command := range step.Commands {
		shell := exec.CommandContext(t.Context(), "sh", "-c", strings.NewReplacer("sudo ", "", " /", " ./").Replace(command.Run))
		shell.Dir = root
		printed, _ := shell.CombinedOutput() // grep fails for the files that this host lacks
		output += string(printed)
	}
	want := []string{"network-plugin", "PodOverhead", "cni-bin-dir", "audit.k8s.io/v1beta1", "insecure-port", "HugePageStorageMediumSize", "frequency=0s"}
	for _, name := range want {
		if !strings.Contains(output, name) {
			t.Errorf("the search misses %s", name)
		}
	}
	if strings.Count(output, "\n") != len(want) || strings.Contains(output, "secret") {
		t.Errorf("the search printed:\n%s", output)
	}
}

func TestFilesWithKubeadmsConfigurationSpareItsOwnFlags(t *testing.T) {
	const manifest = `{apiVersion: v1, kind: Pod, metadata: {name: kube-scheduler},
  spec: {containers: [{name: kube-scheduler, image: "k8s.gcr.io/kube-scheduler:v1.22.4", command: [kube-scheduler, --port=0]}]}}
---
{apiVersion: kubeadm.k8s.io/v1beta3, `
	for rest, want := range map[string]planner.Verdict{
		"kind: ClusterConfiguration}":                                      planner.Pass,
		"kind: ClusterConfiguration, scheduler: {extraArgs: {port: '0'}}}": planner.Fail,
		"kind: JoinConfiguration}":                                         planner.Fail,
	} {
		const key = "1.24/start-control-plane"
		if _, step := scanPlan(t, manifestsFrom(t, manifest+rest, "-"), 22, 24, Options{}, key).Find(key); step.Result.Verdict != want {
			t.Errorf("%s: got %s", rest, step.Result.Verdict)
		}
	}
}
